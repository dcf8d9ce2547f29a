// A duel, played: each round, an Attack and its answer, is one draw from the product of their two tables.

import { type DrawTable, draw, drawTable } from "../../dice/draw-table.ts";
import type { Rng } from "../../dice/rng.ts";
import type { Player } from "../../engine/model.ts";
import type { Tally } from "../../engine/tally.ts";
import type { Duellist } from "./duellists.ts";
import { rollForFirst, type Starter } from "./first.ts";
import { tellAttack } from "./record/tell-attack.ts";

// The metrics' numbers in a tally.
const WIN = 0;
const ATTACKS = 1;

/** A duel with its starter settled. An outcome is the starter's hits in the bits above `shift` and the answer's below. */
interface Race extends DrawTable {
  shift: number;
  starterNeeds: number;
  secondNeeds: number;
}

function raceOf(starter: Duellist, second: Duellist): Race {
  const shift = 32 - Math.clz32(second.table.odds.length - 1);
  const weights = new Float64Array(starter.table.odds.length << shift);
  starter.table.odds.forEach((chance, hits) => {
    for (const [answer, then] of second.table.odds.entries()) weights[(hits << shift) | answer] = chance * then;
  });
  const { limits, guide } = drawTable(weights);
  return { limits, guide, shift, starterNeeds: starter.hitsNeeded, secondNeeds: second.hitsNeeded };
}

/** Plays a duel and returns how many Attacks it took. The starter has won if that is odd. */
function playDuel(race: Race, rng: Rng): number {
  const { shift } = race;
  let { starterNeeds, secondNeeds } = race;
  let attacks = 0;
  do {
    const round = draw(race, rng.next());
    starterNeeds -= round >> shift;
    secondNeeds -= round & ((1 << shift) - 1);
    attacks += 2;
    // Both still need a hit: one test, so one branch to mispredict.
  } while (((starterNeeds - 1) | (secondNeeds - 1)) >= 0);
  // If the starter has landed its last hit, the answer was never made.
  return attacks - ((starterNeeds - 1) >>> 31);
}

/** Duels shorter than this are counted by length and tallied once a block. */
const USUAL_ATTACKS = 128;
const byLength = new Int32Array(USUAL_ATTACKS);

function playBlock(races: Race[], first: Starter, rng: Rng, from: number, count: number, tally: Tally): void {
  // At the start, since Ctrl-C can cut a block short.
  byLength.fill(0);
  let wins = 0;
  for (let trial = from; trial < from + count; trial++) {
    rng.start(trial);
    const starter = rollForFirst(first, rng);
    const attacks = playDuel(races[starter], rng);
    wins += (attacks & 1) ^ starter;
    if (attacks < USUAL_ATTACKS) byLength[attacks]++;
    else tally.add(ATTACKS, attacks, 1);
  }
  tally.add(WIN, 1, wins);
  for (let attacks = 1; attacks < USUAL_ATTACKS; attacks++) tally.add(ATTACKS, attacks, byLength[attacks]);
}

export function duelPlayer([a, b]: readonly Duellist[], first: Starter): Player<"win" | "attacks"> {
  const races = [raceOf(a, b), raceOf(b, a)];
  return {
    trial(rng, out) {
      const starter = rollForFirst(first, rng);
      const attacks = playDuel(races[starter], rng);
      out.win = (attacks & 1) ^ starter;
      out.attacks = attacks;
    },
    block: (rng, from, count, tally) => playBlock(races, first, rng, from, count, tally),
  };
}

/** Tells the duel that a trial plays on the same dice. */
export function tellDuel(duellists: readonly Duellist[], first: Starter, rng: Rng): string[] {
  const colour = rng.aside();
  const [a, b] = duellists.map(({ kit }) => kit.card);
  const names = a.name === b.name ? [`${a.name} (a)`, `${b.name} (b)`] : [a.name, b.name];
  const health = [a.health, b.health];
  let side = rollForFirst(first, rng);
  const lines = [`${names[0]} has ${a.health} health and ${names[1]} ${b.health}. ${names[side]} starts.`];
  const race = raceOf(duellists[side], duellists[1 - side]);
  let round = 0;
  for (let attacks = 1; ; attacks++, side = 1 - side) {
    const { strike } = duellists[side];
    const isAnswer = attacks % 2 === 0;
    if (!isAnswer) round = draw(race, rng.next());
    const hits = isAnswer ? round & ((1 << race.shift) - 1) : round >> race.shift;
    const defender = { name: names[1 - side], defense: duellists[1 - side].kit.defense, health: health[1 - side] };
    const told = strike ? `with ${strike.weapon}, ${tellAttack(strike, defender, hits, colour)}` : "can do no damage.";
    lines.push(`${attacks}. ${names[side]}${strike ? "," : ""} ${told}`);
    health[1 - side] -= hits * (strike?.damage ?? 0);
    if (health[1 - side] <= 0) return [...lines, `${names[side]} wins with ${health[side]} health left.`];
  }
}
