// The opposed roll, from the character sheet: 2d6 + modifier each, and the higher total wins.

import { signed } from "../../dice/modifier.ts";
import type { Rng } from "../../dice/rng.ts";
import type { ThrumRulings } from "./rulings.ts";

export interface Opposed {
  attack: number;
  defense: number;
  /** The attacker's Boons less its Banes. */
  boons: number;
}

/** By rising margin. */
export const DEGREES = ["loss", "tie", "win", "critical"] as const;
export type Degree = (typeof DEGREES)[number];

const CRITICAL_MARGIN = 5;
const FACES = [1, 2, 3, 4, 5, 6];

function degreeOf(margin: number): Degree {
  if (margin >= CRITICAL_MARGIN) return "critical";
  return margin > 0 ? "win" : margin === 0 ? "tie" : "loss";
}

export function succeeds(degree: Degree, ties: ThrumRulings["ties"]): boolean {
  return degree === "tie" ? ties === "attacker" : degree !== "loss";
}

/** Boons keep the best two dice and Banes the worst two. */
function keptOf(dice: readonly number[], boons: number): number[] {
  return dice.toSorted((a, b) => (boons < 0 ? a - b : b - a)).slice(0, 2);
}

/** Each Boon or Bane left after cancelling adds a die. */
const diceFor = (boons: number): number => 2 + Math.abs(boons);

const sum = (dice: readonly number[]): number => dice.reduce((so, die) => so + die, 0);

const waysByBoons = new Map<number, number[]>();

/** How many rolls give each total. Dice are added one by one, and only the two kept so far are remembered. */
function waysOfTotals(boons: number): number[] {
  const known = waysByBoons.get(boons);
  if (known) return known;
  let hands = [{ kept: [] as number[], ways: 1 }];
  for (let die = 0; die < diceFor(boons); die++) {
    const next = new Map<string, (typeof hands)[number]>();
    for (const hand of hands) {
      for (const face of FACES) {
        const kept = keptOf([...hand.kept, face], boons);
        next.set(kept.join(), { kept, ways: hand.ways + (next.get(kept.join())?.ways ?? 0) });
      }
    }
    hands = [...next.values()];
  }
  const totals = new Array<number>(13).fill(0);
  for (const { kept, ways } of hands) totals[sum(kept)] += ways;
  waysByBoons.set(boons, totals);
  return totals;
}

/** How many of the equally likely rolls end in each degree. */
export function waysOfDegrees({ attack, defense, boons }: Opposed): Record<Degree, number> {
  const ways = { loss: 0, tie: 0, win: 0, critical: 0 };
  const [attacker, defender] = [waysOfTotals(boons), waysOfTotals(0)];
  for (let own = 2; own <= 12; own++) {
    for (let other = 2; other <= 12; other++) {
      ways[degreeOf(own + attack - (other + defense))] += attacker[own] * defender[other];
    }
  }
  return ways;
}

/**
 * Dice that end in the degree `drawn`, as words: "[6 4] +3 = 13 against [2 5] +1 = 8". A trial draws
 * only the degree, so these are rolled until they agree with it, which makes each as likely as it should be.
 */
export function tellRoll({ attack, defense, boons }: Opposed, drawn: Degree, colour: Rng): string {
  const roll = (modifier: number, extra: number): { total: number; words: string } => {
    const dice = Array.from({ length: diceFor(extra) }, () => colour.die(6));
    const kept = keptOf(dice, extra);
    const total = sum(kept) + modifier;
    return {
      total,
      words: `[${dice.join(" ")}]${extra ? ` keeps [${kept.join(" ")}]` : ""} ${signed(modifier)} = ${total}`,
    };
  };
  for (;;) {
    const [own, other] = [roll(attack, boons), roll(defense, 0)];
    if (degreeOf(own.total - other.total) === drawn) return `${own.words} against ${other.words}`;
  }
}
