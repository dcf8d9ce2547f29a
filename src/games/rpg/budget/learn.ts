// Chooses the encounters to fit to. Nearly all random ones are hopeless, so each round's points pick the next
// round's, as many for each verdict.

import { deriveSeed } from "../../../dice/rng.ts";
import { createSampler, type Sampler } from "../../../dice/sampler.ts";
import type { Estimate } from "../../../engine/result.ts";
import type { Arena } from "../lethality/arena.ts";
import { HOPELESS, severityOf } from "../lethality/danger.ts";
import { VERDICTS } from "../verdict.ts";
import {
  bandOf,
  encounterDrawer,
  groupOf,
  type Picks,
  type Played,
  type PointScale,
  type StatLines,
  totalOf,
} from "./encounters.ts";
import { PointFit } from "./fit-points.ts";
import { type WholeScale, wholePoints } from "./whole-points.ts";

/** Each round's share of the encounters. */
const ROUNDS = [0.2, 0.3, 0.5];
/** The errors of many encounters cancel, so none needs more. */
const FIT_TRIALS = 2400;
const MOST_DRAWS_AN_ENCOUNTER = 100;
/** A total this many times the last edge is hopeless under any likely points, and teaches nothing. */
const FAR_PAST = 1.4;

export interface Learned extends Omit<WholeScale, "factor" | "worst"> {
  /** Each stat line's points before rounding. */
  fair: Estimate[];
  /** The different encounters that were fitted to. */
  played: Played[];
}

/** Up to `quota` encounters that the scale puts at each verdict. */
function drawEvenly(
  lines: StatLines,
  most: number,
  { points, edges }: PointScale,
  quota: number,
  sampler: Sampler,
): Picks[] {
  const draw = encounterDrawer(lines, points, most, sampler);
  const byBand = VERDICTS.map((): Picks[] => []);
  const isFull = (): boolean => byBand.every(({ length }) => length >= quota);
  for (let left = MOST_DRAWS_AN_ENCOUNTER * quota * byBand.length; left > 0 && !isFull(); left--) {
    const picks = draw();
    const total = totalOf(picks, points);
    const band = byBand[bandOf(total, edges)];
    if (band.length < quota && total < FAR_PAST * edges[HOPELESS - 1]) band.push(picks);
  }
  return byBand.flat();
}

/** Gives each verdict the same weight in all, however few different encounters earn it. */
function balanced(known: ReadonlyMap<string, Played>): Played[] {
  const played = [...known.values()];
  const totals = VERDICTS.map(() => 0);
  for (const { danger, weight } of played) totals[severityOf(danger)] += weight;
  const share = played.length / totals.filter(Boolean).length;
  return played.map((each) => ({ ...each, weight: (each.weight * share) / totals[severityOf(each.danger)] }));
}

export const trialsToFit = (arena: Arena): number => Math.min(FIT_TRIALS, arena.mostTrials());

export async function learnPoints(arena: Arena, lines: StatLines, most: number, encounters: number): Promise<Learned> {
  const sampler = createSampler(deriveSeed(arena.settings.seed, "encounters to fit"));
  const known = new Map<string, Played>();
  const play = async (drawn: readonly Picks[], trials = trialsToFit(arena)): Promise<Played[]> => {
    const fresh = drawn.filter((picks) => !known.has(`${picks}`));
    const dangers = await arena.settle(
      fresh.map((picks) => groupOf(picks, lines)),
      trials,
      "fit",
    );
    for (const [i, picks] of fresh.entries()) known.set(`${picks}`, { picks, danger: dangers[i], weight: 0 });
    const played = drawn.flatMap((picks) => known.get(`${picks}`) ?? []);
    for (const each of played) each.weight = Math.hypot(each.weight, 1);
    return played;
  };

  arena.host.onStage?.("Playing packs of each monster");
  let packs = await play(
    lines.monsters.map((_, place) => [place]),
    arena.mostTrials(),
  );
  for (let size = 1; size < most; ) {
    size = Math.min(most, 2 * size);
    const bearable = packs.filter(({ danger }) => severityOf(danger) < HOPELESS);
    packs = await play(bearable.map(({ picks }) => new Array<number>(size).fill(picks[0])));
  }
  const fit = new PointFit(lines.monsters);
  let fitted = fit.fit([...known.values()]);
  for (const [round, share] of ROUNDS.entries()) {
    arena.host.onStage?.(`Fitting to mixed encounters, round ${round + 1} of ${ROUNDS.length}`);
    await play(drawEvenly(lines, most, fitted, Math.ceil((share * encounters) / VERDICTS.length), sampler));
    fitted = fit.fit(balanced(known));
  }
  const played = balanced(known);
  const { factor, worst, ...scale } = wholePoints(fitted, played, most);
  return { ...scale, fair: fit.intervals(factor, worst), played };
}
