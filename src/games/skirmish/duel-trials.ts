// A duel, played: each Attack is one draw from its table.

import { type DrawTable, draw } from "../../dice/draw-table.ts";
import type { Rng } from "../../dice/rng.ts";
import type { Player } from "../../engine/model.ts";
import type { Tally } from "../../engine/tally.ts";
import type { Duellist } from "./duellists.ts";
import { type First, rollForFirst } from "./first.ts";
import { tellAttack } from "./tell-attack.ts";

// The metrics' numbers in a tally.
const WIN = 0;
const ATTACKS = 1;

/** All that a trial reads of a duellist. */
interface Racer extends DrawTable {
  hitsNeeded: number;
}

/** Plays a duel and returns how many Attacks it took. The starter has won if that is odd. */
function playDuel(starter: Racer, second: Racer, rng: Rng): number {
  let starterNeeds = starter.hitsNeeded;
  let secondNeeds = second.hitsNeeded;
  for (let attacks = 1; ; attacks += 2) {
    starterNeeds -= draw(starter, rng.next());
    if (starterNeeds <= 0) return attacks;
    secondNeeds -= draw(second, rng.next());
    if (secondNeeds <= 0) return attacks + 1;
  }
}

/** Duels shorter than this are counted by length and tallied once a block. */
const USUAL_ATTACKS = 128;
const byLength = new Int32Array(USUAL_ATTACKS);

function playBlock(racers: Racer[], first: First, rng: Rng, from: number, count: number, tally: Tally): void {
  let wins = 0;
  for (let trial = from; trial < from + count; trial++) {
    rng.start(trial);
    const starter = rollForFirst(first, rng);
    const attacks = playDuel(racers[starter], racers[1 - starter], rng);
    wins += (attacks & 1) ^ starter;
    if (attacks < USUAL_ATTACKS) byLength[attacks]++;
    else tally.add(ATTACKS, attacks, 1);
  }
  tally.add(WIN, 1, wins);
  for (let attacks = 1; attacks < USUAL_ATTACKS; attacks++) tally.add(ATTACKS, attacks, byLength[attacks]);
  byLength.fill(0);
}

export function duelPlayer(duellists: readonly Duellist[], first: First): Player<"win" | "attacks"> {
  const racers = duellists.map(({ table: { draws }, hitsNeeded }) => ({
    limits: draws.limits,
    guide: draws.guide,
    hitsNeeded,
  }));
  return {
    trial(rng, out) {
      const starter = rollForFirst(first, rng);
      const attacks = playDuel(racers[starter], racers[1 - starter], rng);
      out.win = (attacks & 1) ^ starter;
      out.attacks = attacks;
    },
    block: (rng, from, count, tally) => playBlock(racers, first, rng, from, count, tally),
  };
}

/** Tells the duel that a trial plays on the same dice. */
export function tellDuel(duellists: readonly Duellist[], first: First, rng: Rng): string[] {
  const colour = rng.aside();
  const [a, b] = duellists.map(({ kit }) => kit.card);
  const names = a.name === b.name ? [`${a.name} (a)`, `${b.name} (b)`] : [a.name, b.name];
  const health = [a.health, b.health];
  let side: number = rollForFirst(first, rng);
  const lines = [`${names[0]} has ${a.health} health and ${names[1]} ${b.health}. ${names[side]} starts.`];
  for (let attacks = 1; ; attacks++, side = 1 - side) {
    const { strike, table } = duellists[side];
    const hits = draw(table.draws, rng.next());
    const defender = { name: names[1 - side], defense: duellists[1 - side].kit.defense, health: health[1 - side] };
    const told = strike ? `with ${strike.weapon}, ${tellAttack(strike, defender, hits, colour)}` : "can do no damage.";
    lines.push(`${attacks}. ${names[side]}${strike ? "," : ""} ${told}`);
    health[1 - side] -= hits * (strike?.damage ?? 0);
    if (health[1 - side] <= 0) return [...lines, `${names[side]} wins with ${health[side]} health left.`];
  }
}
