// The monsters on the field, and which of them a hero engages.

import type { Rng } from "../../../dice/rng.ts";
import { fight, foes } from "./field.ts";

// A target's order is one integer, made so that the one to engage is the least: engaged last, then by rank, by HP
// and as listed. Finding it takes no branch, and a branch that cannot be foreseen costs about as much as an
// exchange. It is an enum because the bundler writes an enum's values into the loop.
enum Order {
  Place = 511,
  HpShift = 9,
  RankShift = 23,
  EngagedShift = 30,
  Last = 0x7fffffff,
}

/** The part of a monster's order that never changes. Heroes engage the least `rank` first, which is under 128. */
export const precedenceOf = (foe: number, rank: number): number => (rank << Order.RankShift) | foe;

/** Stands every monster up, unhurt. */
export function renewPack(): void {
  const { fullHp, hp, engagedIn } = foes;
  const count = fight.foes;
  for (let foe = 0; foe < count; foe++) {
    hp[foe] = fullHp[foe];
    engagedIn[foe] = 0;
  }
  fight.living = fight.strength = count;
  fight.fled = fight.awaited = fight.shocks = fight.isRetreating = 0;
}

/** Takes a monster off the field. */
export const slay = (foe: number): void => {
  foes.hp[foe] = 0;
  fight.living--;
};

/** Takes a blow off a living monster's HP. It has no branch, since a kill cannot be foreseen. */
export const wound = (foe: number, blow: number): void => {
  const left = (foes.hp[foe] - blow) | 0;
  foes.hp[foe] = left & ~(left >> 31);
  fight.living = (fight.living + ((left - 1) >> 31)) | 0;
};

/** Gives HP back to a living monster. */
export function heal(foe: number, hp: number): void {
  foes.hp[foe] = Math.min(foes.fullHp[foe], foes.hp[foe] + hp);
}

/** The HP of all the living. */
export function packHp(): number {
  const { hp } = foes;
  let sum = 0;
  for (let foe = 0; foe < fight.foes; foe++) sum += hp[foe];
  return sum;
}

const isFree = (foe: number): boolean => foes.hp[foe] > 0 && foes.engagedIn[foe] !== fight.rounds;

/** How many of the living have made no exchange in this round. */
export function countFree(): number {
  let free = 0;
  for (let foe = 0; foe < fight.foes; foe++) free += +isFree(foe);
  return free;
}

/** The next living monster that has made no exchange in this round. There must be one. */
export const nextFree = (round: number): number => {
  const { hp, engagedIn } = foes;
  let foe = fight.lookFrom;
  while (engagedIn[foe] === round || hp[foe] === 0) foe++;
  fight.lookFrom = foe + 1;
  return foe;
};

/** The living monster that a hero engages: one that nobody has engaged in this round, if there is any. */
export const firstTarget = (round: number): number => {
  const { precedence, hp, engagedIn } = foes;
  const count = fight.foes;
  let least: number = Order.Last;
  // The dead are looked at too, since a loop that is always as long is foreseen. Their HP less 1 sets every high bit.
  for (let foe = 0; foe < count; foe++) {
    const order =
      (precedence[foe] | ((hp[foe] - 1) << Order.HpShift) | (+(engagedIn[foe] === round) << Order.EngagedShift)) &
      Order.Last;
    const gap = (order - least) | 0;
    least = (least + (gap & (gap >> 31))) | 0;
  }
  return least & Order.Place;
};

/** The same, but at random. */
export function anyTarget(rng: Rng): number {
  if (fight.foes === 1) return 0;
  const free = countFree();
  let skipped = rng.small(free || fight.living);
  for (let foe = 0; ; foe++) if ((free === 0 ? foes.hp[foe] > 0 : isFree(foe)) && skipped-- === 0) return foe;
}
