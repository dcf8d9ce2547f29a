// Plays fights for the engine: a trial at a time, or a block of them counted as they end.

import type { Rng } from "../../../dice/rng.ts";
import type { Player } from "../../../engine/model.ts";
import type { Tally } from "../../../engine/tally.ts";
import { FIGHT_METRICS, type FightMetric } from "../fight-metrics.ts";
import type { FightParams } from "../fight-params.ts";
import { mayEndEarly, mayEscape } from "../fight-tallies.ts";
import { type Block, countFight, countFurther, type Further, flush, flushFights, startingEmpty } from "./counts.ts";
import { Encounter } from "./encounter.ts";
import { Party } from "./party.ts";
import { playFight } from "./rounds.ts";
import { singleBlock } from "./single.ts";
import type { Teller } from "./teller.ts";

export function encounterOf(params: FightParams, teller?: Teller): Encounter {
  return new Encounter(params, new Party(params.heroes, params.abilities, teller));
}

const OWN_METRICS = Object.keys(FIGHT_METRICS).length;

function playTrial(encounter: Encounter, rng: Rng, out: Record<FightMetric, number>): void {
  const { party } = encounter;
  party.renew();
  encounter.play(rng);
  out.death = +(party.deaths > 0);
  out.deaths = party.deaths;
  out.wipe = +party.isWipedOut;
  out.win = +encounter.isWon;
  out.rounds = encounter.rounds;
  out.exchanges = encounter.exchanges;
  out.deathSaves = party.saves;
  out.injuries = party.injuries;
}

function recordExtra(
  { party, ending }: Encounter,
  { first, hasEndings, hasEscapes, slots }: Further,
  extra: Float64Array,
): void {
  let at = 0;
  for (; at < first - OWN_METRICS; at++) extra[at] = +(party.fighters[at].hp === 0);
  if (hasEndings) {
    extra[at++] = +(ending === "rout");
    extra[at++] = +(ending === "retreat");
  }
  if (hasEscapes) extra[at++] = +party.isOverrun;
  for (let i = 0; i < slots.length; i++) extra[at++] = party.uses[slots[i]];
}

const sizeOf = ({ hasEndings, hasEscapes, slots }: Further): number => 2 * +hasEndings + +hasEscapes + slots.length;

/** Nothing follows the loop: V8 compiles it before it has first ended, and would leave that code at every block's end. */
function playFights(encounter: Encounter, further: Further, rng: Rng, from: number, end: number, tally: Tally): void {
  const more = sizeOf(further);
  for (let trial = from; trial < end; trial++) {
    rng.start(trial);
    playFight(encounter, rng);
    countFight(tally);
    if (more > 0) countFurther(further, tally);
  }
}

/** Every trial starts from the same fresh party, so it goes onto the field once and the figures are read there. */
function encounterBlock(encounter: Encounter, further: Further): Block {
  return (rng, from, trials, tally) => {
    const end = (from + trials) | 0;
    encounter.party.renew();
    encounter.deploy();
    playFights(encounter, further, rng, from, end, tally);
    for (let i = 0; i < sizeOf(further); i++) flush(further.first + i, trials, tally);
    flushFights(trials, tally);
  };
}

export function fightPlayer(params: FightParams): Player<FightMetric> {
  const encounter = encounterOf(params);
  const size = encounter.party.fighters.length;
  const further = {
    first: OWN_METRICS + (size > 1 ? size : 0),
    hasEndings: mayEndEarly(params),
    hasEscapes: mayEscape(params),
    slots: encounter.slots,
  };
  return {
    trial(rng, out, extra) {
      playTrial(encounter, rng, out);
      recordExtra(encounter, further, extra);
    },
    block: startingEmpty(singleBlock(encounter) ?? encounterBlock(encounter, further)),
    talliesWholeNumbers: true,
  };
}
