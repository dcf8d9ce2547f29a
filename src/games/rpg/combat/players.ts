// Plays fights for the engine: any fight through `Encounter`, and the plainest through a loop of its own.

import type { Rng } from "../../../dice/rng.ts";
import type { Player } from "../../../engine/model.ts";
import { metricNumbers, type Tally } from "../../../engine/tally.ts";
import { FIGHT_METRICS, type FightMetric } from "../fight-metrics.ts";
import type { FightParams } from "../fight-params.ts";
import { FIXED_STANCES } from "../hero.ts";
import { dealtIn, takenIn } from "../matchup.ts";
import { hpAfter, injuriesIn, saveTable } from "../saves.ts";
import { matchupOf, statesOf } from "../solve/one-on-one.ts";
import { Counts } from "./counts.ts";
import { Encounter } from "./encounter.ts";
import { Party } from "./party.ts";
import { tacticsFor } from "./tactics.ts";
import type { Teller } from "./teller.ts";

const at = metricNumbers(FIGHT_METRICS);
const FIRST_HERO_RISK = Object.keys(FIGHT_METRICS).length;

// A block empties these before it returns, so every row can share them.
const rounds = new Counts(at.rounds);
const exchanges = new Counts(at.exchanges);
const roundsAndExchanges = new Counts(at.rounds, at.exchanges);
const deaths = new Counts(at.deaths);
const saves = new Counts(at.deathSaves);
const injuries = new Counts(at.injuries);

export function encounterOf(params: FightParams, teller?: Teller): Encounter {
  return new Encounter(params, new Party(params.heroes, params.rulings, teller), tacticsFor(params));
}

function playTrial(encounter: Encounter, rng: Rng, out: Record<FightMetric, number>, risks: Float64Array): void {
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
  for (let i = 0; i < risks.length; i++) risks[i] = +(party.fighters[i].hp === 0);
}

/** `fallen` has a cell for each hero with a metric of their own. */
function playBlock(
  encounter: Encounter,
  fallen: Int32Array,
  rng: Rng,
  from: number,
  count: number,
  tally: Tally,
): void {
  const { party } = encounter;
  let deadly = 0;
  let wipes = 0;
  let wins = 0;
  fallen.fill(0);
  for (let trial = from; trial < from + count; trial++) {
    rng.start(trial);
    party.renew();
    encounter.play(rng);
    deadly += +(party.deaths > 0);
    wipes += +party.isWipedOut;
    wins += +encounter.isWon;
    deaths.add(party.deaths, tally);
    rounds.add(encounter.rounds, tally);
    exchanges.add(encounter.exchanges, tally);
    saves.add(party.saves, tally);
    injuries.add(party.injuries, tally);
    for (let i = 0; i < fallen.length; i++) fallen[i] += +(party.fighters[i].hp === 0);
  }
  tally.add(at.death, 1, deadly);
  tally.add(at.wipe, 1, wipes);
  tally.add(at.win, 1, wins);
  for (const counts of [deaths, rounds, exchanges, saves, injuries]) counts.flush(tally);
  for (let i = 0; i < fallen.length; i++) tally.add(FIRST_HERO_RISK + i, 1, fallen[i]);
}

/** One against one, where every exchange and every death save is drawn from the same two tables. */
function isPlain(params: FightParams): boolean {
  const { heroes, surprise, rulings } = params;
  const isUnchanging = heroes[0].stance !== "best" && surprise === "none" && rulings.deathSaves === "unlimited";
  return isUnchanging && rulings.partial === "simultaneous" && statesOf(params) < Infinity;
}

/** Returns how many of the fights the hero died in. */
function playPlain(
  blows: Int32Array,
  rises: Int32Array,
  heroHp: number,
  monsterHp: number,
  rng: Rng,
  from: number,
  count: number,
  tally: Tally,
): number {
  let died = 0;
  for (let trial = from, end = (from + count) | 0; trial < end; trial++) {
    rng.start(trial);
    let hero = heroHp;
    let monster = monsterHp;
    let length = 0;
    let saved = 0;
    let injured = 0;
    do {
      const outcome = blows[rng.small(blows.length)];
      length++;
      monster -= dealtIn(outcome);
      hero -= takenIn(outcome);
      if (hero <= 0) {
        const save = rises[rng.small(rises.length)];
        saved++;
        injured += injuriesIn(save);
        hero = Math.min(heroHp, hpAfter(save));
      }
      // Both signs in one test, since a branch that cannot be foreseen costs more than an exchange.
    } while (((hero - 1) | (monster - 1)) >= 0);
    died += +(hero === 0);
    roundsAndExchanges.add(length, tally);
    saves.add(saved, tally);
    injuries.add(injured, tally);
  }
  return died;
}

function plainBlock(params: FightParams): Player["block"] {
  const [[hero], [monster]] = [params.heroes, params.monsters];
  const blows = matchupOf(params).table((FIXED_STANCES as readonly string[]).indexOf(hero.stance), 0, 0);
  const rises = saveTable(hero.deathSaveModifier);
  return (rng, from, count, tally) => {
    const died = playPlain(blows, rises, hero.hp | 0, monster.hp | 0, rng, from, count, tally);
    tally.add(at.death, 1, died);
    tally.add(at.deaths, 0, count - died);
    tally.add(at.deaths, 1, died);
    tally.add(at.wipe, 1, died);
    tally.add(at.win, 1, count - died);
    roundsAndExchanges.flush(tally);
    saves.flush(tally);
    injuries.flush(tally);
  };
}

export function fightPlayer(params: FightParams): Player<FightMetric> {
  // Built on first use, which for a plain fight is only a replay.
  let built: Encounter | undefined;
  const encounter = (): Encounter => {
    built ??= encounterOf(params);
    return built;
  };
  const trial: Player<FightMetric>["trial"] = (rng, out, risks) => playTrial(encounter(), rng, out, risks);
  if (isPlain(params)) return { trial, block: plainBlock(params) };
  const { length } = encounter().party.fighters;
  const fallen = new Int32Array(length > 1 ? length : 0);
  return { trial, block: (rng, from, count, tally) => playBlock(encounter(), fallen, rng, from, count, tally) };
}
