// Plays the two versions of a scenario on the same trials.

import { trialsForPrecision } from "../../engine/blocks.ts";
import { InputError } from "../../engine/errors.ts";
import type { Host } from "../../engine/host.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Result } from "../../engine/result.ts";
import { lanesOf } from "../../engine/row-totals.ts";
import { playAgain } from "../play-again.ts";
import { changesOf } from "./changes.ts";
import type { RowPair } from "./match-rows.ts";
import { type Pair, type Playable, questionOf, type Version } from "./versions.ts";

/** Enough to find a move of 2 points among 100,000 figures, even where pairing does not help. */
const SECOND_LOOK_TRIALS = trialsForPrecision(0.003);

async function played(version: Version): Promise<Version> {
  if (!version.playable) return version;
  try {
    return { ...version, result: await version.playable.answer(version.playable.scenario) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { name: version.name, fault: error.message };
  }
}

/** The old scenario with the new one's effort. Its bounds are no longer the ones that count. */
function toMatch(old: Playable, fresh: Playable | undefined): Playable {
  const { trials, precision } = (fresh ?? old).scenario.settings;
  return {
    ...old,
    scenario: { ...old.scenario, expect: [], settings: { ...old.scenario.settings, trials, precision } },
  };
}

function areAlike({ scenario: a }: Playable, { scenario: b }: Playable): boolean {
  return a.settings.seed === b.settings.seed && questionOf(a.normalised) === questionOf(b.normalised);
}

/** The pair with its Results. What did not change is played once, and what has nothing to be compared with only if new. */
export async function firstLook({ before, after }: Pair): Promise<Pair> {
  const fresh = after && (await played(after));
  if (!before?.playable || !fresh?.result) return { before, after: fresh };
  if (fresh.playable && areAlike(before.playable, fresh.playable)) {
    return { before: { ...before, result: fresh.result }, after: fresh };
  }
  return { before: await played({ ...before, playable: toMatch(before.playable, fresh.playable) }), after: fresh };
}

/** The trials that a row should be played again with, or 0 if it will do as it is. */
function trialsWanted(pair: RowPair, { scenario, hasChosenEffort }: Playable, alpha: number): number {
  if (pair.before === pair.after) return 0;
  const full = scenario.settings.trials ?? Math.min(LIMITS.trials, trialsForPrecision(scenario.settings.precision));
  // Only where a figure is a model's own tally is it certain what more trials will do to it.
  const tallied = Object.entries(changesOf(pair, alpha)).flatMap(([name, change]) => {
    const sides = [pair.before, pair.after].filter((row) => lanesOf(row.metrics[name])).length;
    return sides > 0 ? { ...change, couldPair: sides === 2 && pair.hasSameSeed } : [];
  });
  if (!hasChosenEffort && full < SECOND_LOOK_TRIALS && tallied.some(({ unsettled }) => unsettled))
    return SECOND_LOOK_TRIALS;
  return tallied.some(({ couldPair, basis }) => couldPair && basis === "unpaired") ? full : 0;
}

/**
 * Plays again, on equal trials, the rows where `precision` stopped the sides at different looks, and
 * those too coarse to settle at the level `alpha`, unless the user chose the effort.
 */
export async function secondLook(pair: Pair, matched: readonly RowPair[], alpha: number, host: Host): Promise<Pair> {
  const { before, after } = pair;
  if (!before?.playable || !before.result || !after?.playable || !after.result) return pair;
  // These questions choose their own rows and trials.
  if ([before.playable, after.playable].some(({ scenario }) => scenario.solve || scenario.eachRuling)) return pair;
  const { playable } = after;
  const wanting = matched
    .map((rows) => ({ ...rows, trials: trialsWanted(rows, playable, alpha) }))
    .filter(({ trials }) => trials > 0);
  if (wanting.length === 0) return pair;
  const trials = wanting.reduce((most, rows) => Math.max(most, rows.trials), 0);
  const again = async ({ scenario }: Playable, result: Result, side: keyof Pair): Promise<Result> => {
    // A row that was aligned is a copy, and shares only its params.
    const params = new Set(wanting.map((rows) => rows[side].params));
    const wanted = new Set(result.rows.filter((row) => params.has(row.params)));
    const settings = { ...scenario.settings, trials };
    return { ...result, rows: await playAgain({ ...scenario, settings }, result.rows, wanted, host) };
  };
  return {
    before: { ...before, result: await again(before.playable, before.result, "before") },
    after: { ...after, result: await again(after.playable, after.result, "after") },
  };
}
