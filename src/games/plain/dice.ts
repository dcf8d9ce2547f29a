// Kind `dice`: the distribution of any dice expression.

import * as z from "zod";
import { fractionText, toNumber } from "../../dice/exact/fraction.ts";
import { mean } from "../../dice/exact/mean.ts";
import { type Outcome, weightOf } from "../../dice/exact/odds.ts";
import { solve } from "../../dice/exact/solve.ts";
import { DIALECTS } from "../../dice/notation/dialects.ts";
import { DICE_LIMITS } from "../../dice/notation/limits.ts";
import { rollerOf, VALUE } from "../../dice/notation/roller.ts";
import { inWords } from "../../dice/notation/words.ts";
import { InputError } from "../../engine/errors.ts";
import { choice, decimal, flag, text } from "../../engine/fields.ts";
import { checkLimit, LIMITS } from "../../engine/limits.ts";
import { defineModel, type FullSolution, type Model, type Player } from "../../engine/model.ts";
import type { Metric } from "../../engine/result.ts";
import { type Band, bandNotes, bandsSchema, isInBand, rangeInWords } from "./bands.ts";
import { narrateDice } from "./narrate.ts";
import { faultAt, type OtherReading, otherReadings, read, type Written } from "./reading.ts";
import { type Summary, summarise } from "./summary.ts";

export interface DiceParams extends Written {
  bands?: Band[];
  fractions?: boolean;
}

/** Whole numbers are given as text, since few of them fit in a double. */
export interface Fractions {
  /** Left out where dice that explode leave it inexact. */
  mean?: string;
  outOf: string;
  /** [total, weight]: the total has the chance weight / outOf. */
  weights: [string, string][];
  bands: Record<string, string>;
}

export interface DiceDetails {
  reading: string;
  /** Where no dialect is named, the tools that would read the expression otherwise. */
  otherReadings?: OtherReading[];
  /** The notes on dice or bands that were probably meant otherwise. */
  warnings?: string[];
  summary?: Summary;
  fractions?: Fractions;
}

/** About 20 MB of digits. */
const MOST_FRACTION_BITS = 70_000_000;

const schema = z
  .strictObject({
    expression: text(DICE_LIMITS.characters).describe("Dice as typed in Roll20 or Foundry, such as 4d6kh3+1."),
    values: z
      .record(z.string(), decimal(-1e12, 1e12))
      .optional()
      .describe("Numbers that the expression names as @name."),
    dialect: choice("a dialect", DIALECTS)
      .optional()
      .describe("Whose reading to take where Roll20 and Foundry read the same text differently."),
    bands: bandsSchema.optional().describe('rpg, or ranges of totals such as "miss: 6 or less, hit: 7+".'),
    fractions: flag().optional().describe("Also give the chances and the mean as exact fractions."),
  })
  .check(({ value, issues }) => {
    try {
      if (issues.length === 0) read(value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      issues.push({ code: "custom", message: error.reason, path: [...error.path], input: value.expression });
    }
  });

const bandWeight = (band: Band, outcomes: readonly Outcome[]): bigint =>
  weightOf(outcomes.filter(({ value }) => isInBand(band, toNumber(value))));

function exact(params: DiceParams): FullSolution<"mean"> {
  const { tree, tooLarge } = read(params);
  if (tooLarge)
    throw faultAt(params.expression, tooLarge, "this is past the limits of an exact answer. Use --method simulate.");
  const odds = solve(tree);
  const chance = (weight: bigint): number => toNumber({ above: weight, below: odds.outOf });
  const bands = (params.bands ?? []).map((band) => [band.name, chance(bandWeight(band, odds.outcomes))]);
  const points = odds.outcomes.map(({ value, weight }): [number, number] => [toNumber(value), chance(weight)]);
  return {
    metrics: { mean: mean(tree, odds).value, ...Object.fromEntries(bands) },
    distributions: { total: { points, tail: chance(odds.outOf - weightOf(odds.outcomes)) } },
  };
}

function fractionsOf(params: DiceParams): Fractions | undefined {
  const { tree, tooLarge, weightBits } = read(params);
  if (tooLarge || weightBits > MOST_FRACTION_BITS) return undefined;
  const odds = solve(tree);
  const { exactly } = mean(tree, odds);
  return {
    ...(exactly && { mean: fractionText(exactly) }),
    outOf: String(odds.outOf),
    weights: odds.outcomes.map(({ value, weight }) => [fractionText(value), String(weight)]),
    bands: Object.fromEntries((params.bands ?? []).map((band) => [band.name, String(bandWeight(band, odds.outcomes))])),
  };
}

function prepare(params: DiceParams): Player<"mean"> {
  const { tree, throws } = read(params);
  checkLimit(throws, DICE_LIMITS.throws, "throws in a simulated roll, with rerolls and explosions,", ["expression"]);
  const { roll, last } = rollerOf(tree);
  const { bands = [] } = params;
  return {
    trial(rng, out, inBand) {
      roll(rng);
      out.mean = last[VALUE];
      for (let i = 0; i < bands.length; i++) inBand[i] = Number(isInBand(bands[i], last[VALUE]));
    },
  };
}

function bandMetric(band: Band): [string, Metric] {
  const range = rangeInWords(band);
  return [band.name, { label: band.name === range ? range : `${band.name} (${range})`, type: "probability" }];
}

export const dice: Model<DiceParams, "mean"> = defineModel({
  kind: "dice",
  title: "Dice odds",
  schema,
  metrics: { mean: { label: "Mean total", type: "mean" } },
  extraMetrics: ({ bands = [] }) => Object.fromEntries(bands.map(bandMetric)),
  distributions: { total: "mean" },
  played: (params) => ({
    part: { ...params, values: read(params).tree },
    reason: `the expression ${params.expression} does not name it with an @.`,
  }),
  // The work is in long weights, not in states. Too much of it sends `auto` to simulate, and leaves `exact` to say where it lies.
  states: (params) => (read(params).tooLarge ? LIMITS.exactStates : 1),
  exact,
  prepare,
  narrate: narrateDice,
  details(params, row): DiceDetails {
    const summary = summarise(row.distributions.total, row.metrics.mean.value);
    const fractions = params.fractions ? fractionsOf(params) : undefined;
    const others = otherReadings(params);
    const { tree, surprises } = read(params);
    const warnings = [...surprises, ...bandNotes(params.bands ?? [])];
    return {
      reading: inWords(tree),
      ...(others.length > 0 && { otherReadings: others }),
      ...(warnings.length > 0 && { warnings }),
      ...(summary && { summary }),
      ...(fractions && { fractions }),
    };
  },
  notes(params) {
    const { notes, tooLarge, weightBits } = read(params);
    const isTooLong = params.fractions && (tooLarge || weightBits > MOST_FRACTION_BITS);
    const ofFractions = isTooLong ? [`The fractions of ${params.expression} are too long to give.`] : [];
    return [...notes, ...bandNotes(params.bands ?? []), ...ofFractions];
  },
});
