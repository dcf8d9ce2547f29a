// A figure that is either fixed or rolled: 2, D3, D6+1.

import * as z from "zod";
import { type DrawTable, draw, drawTable } from "../../dice/draw-table.ts";
import { toNumber } from "../../dice/exact/fraction.ts";
import { measure } from "../../dice/exact/measure.ts";
import { solve } from "../../dice/exact/solve.ts";
import { DiceError } from "../../dice/notation/expression.ts";
import { parse } from "../../dice/notation/parse.ts";
import type { Rng } from "../../dice/rng.ts";
import { lenient, readNumber, whole } from "../../engine/fields.ts";
import { quoted } from "../../engine/suggest.ts";
import { SKIRMISH_LIMITS } from "./limits.ts";

/** A whole number, or dice in our notation. `amountPlus` puts its bonus after a space. */
export type Amount = number | string;

interface Spread {
  /** The chance of each value, from 0. */
  odds: number[];
  mean: number;
  draws: DrawTable;
}

const MOST_STEPS = 1_000_000;
const MOST_CACHED = 1000;
const spreads = new Map<Amount, Spread>();

/** Each value of some dice with its chance, or undefined if they are too many to list. */
function outcomesOf(dice: string): [value: number, chance: number][] | undefined {
  const tree = parse(dice);
  const { tooLarge, steps } = measure(tree);
  if (tooLarge || steps > MOST_STEPS) return undefined;
  const { outcomes, outOf } = solve(tree);
  return outcomes.map(({ value, weight }) => [toNumber(value), toNumber({ above: weight, below: outOf })]);
}

/** A penalty never takes a figure below 1, and a bonus never past `most`. */
const changed = (value: number, bonus: number, most: number): number =>
  Math.min(most, Math.max(Math.min(1, value), value + bonus));

function rolledOutcomes(amount: string): [value: number, chance: number][] {
  const [dice, bonus = 0] = amount.split(" ");
  const outcomes = outcomesOf(dice) ?? [];
  return outcomes.map(([value, chance]) => [changed(value, Number(bonus), SKIRMISH_LIMITS.rolled), chance]);
}

export function spreadOf(amount: Amount): Spread {
  let spread = spreads.get(amount);
  if (spread) return spread;
  const outcomes = typeof amount === "number" ? [[amount, 1]] : rolledOutcomes(amount);
  const odds = new Array<number>(Math.max(...outcomes.map(([value]) => value)) + 1).fill(0);
  for (const [value, chance] of outcomes) odds[value] += chance;
  // Rounded so that the mean of a D3 is exactly 2, and finds that level in a formula's table.
  const mean = Number(outcomes.reduce((sum, [value, chance]) => sum + value * chance, 0).toPrecision(12));
  spread = { odds, mean, draws: drawTable(odds) };
  if (spreads.size >= MOST_CACHED) spreads.clear();
  spreads.set(amount, spread);
  return spread;
}

export const meanOf = (amount: Amount): number => (typeof amount === "number" ? amount : spreadOf(amount).mean);

/** A fixed amount rolls no dice. */
export function rollAmount(amount: Amount, rng: Rng): number {
  return typeof amount === "number" ? amount : draw(spreadOf(amount).draws, rng.next());
}

/** `most` is the limit for a fixed amount. */
export function amountPlus(amount: Amount, bonus: number, most: number): Amount {
  if (bonus === 0) return amount;
  return typeof amount === "number" ? changed(amount, bonus, most) : `${amount} ${bonus}`;
}

/** Only sums of plain dice: `2D6+1`. Other notation on a card is more likely a slip than a rule. */
const PLAIN_DICE = /^(?=.*D)(\d*D\d+|\d+)([+-](\d*D\d+|\d+))*$/;

function faultOfDice(dice: string): string | undefined {
  const most = SKIRMISH_LIMITS.rolled;
  if (!PLAIN_DICE.test(dice)) return "is not a whole number, or dice such as D3 or D6+1.";
  try {
    const values = outcomesOf(dice)?.map(([value]) => value) ?? [Infinity];
    if (values.some((value) => value < 0)) return "can come to less than 0.";
    return values.some((value) => value > most) ? `can come to more than the limit of ${most}.` : undefined;
  } catch (error) {
    if (error instanceof DiceError) return `cannot be rolled: ${error.message}`;
    throw error;
  }
}

/** `d6 + 1` and `1W6+1` are both `D6+1`. */
function readAmount(input: unknown): unknown {
  const figure = readNumber(input);
  if (typeof figure !== "string" || !/[dw]\s*\d/i.test(figure)) return figure;
  const dice = figure.toUpperCase().replace(/\s/g, "").replace(/[−–]/g, "-").replaceAll("W", "D");
  return PLAIN_DICE.test(dice) ? dice.replace(/(?<!\d)1D/g, "D") : figure;
}

export function amount(least: number, most: number): z.ZodType<Amount> {
  const fixed = whole(least, most);
  const checked = (given: unknown, context: z.RefinementCtx): unknown => {
    // A parse within a parse would double the time that a large roster takes to check.
    if (Number.isInteger(given) && Number(given) >= least && Number(given) <= most) return given;
    if (typeof given !== "string") {
      const { error } = fixed.safeParse(given, { reportInput: true });
      for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
      return error ? z.NEVER : given;
    }
    const fault = spreads.has(given) ? undefined : faultOfDice(given);
    if (fault) context.addIssue({ code: "custom", message: `${quoted(given)} ${fault}` });
    return fault ? z.NEVER : given;
  };
  return lenient(readAmount, z.preprocess(checked, z.union([z.int().min(least).max(most), z.string()])), []);
}
