// What a formula file may say. The checks here are what keep a better stat from costing less.

import * as z from "zod";
import { InputError, type Path } from "../../engine/errors.ts";
import { choice, decimal, lenient, oneOrMany, readNumber, text } from "../../engine/fields.ts";
import { isKeyed } from "../../engine/paths.ts";
import { quoted, unknownWord } from "../../engine/suggest.ts";
import { isSameName, MOST_POINTS, nameKey } from "../game/card.ts";
import { type Game, perGame } from "../game/game.ts";
import { describeLevel, levelsIn, type Stat } from "../game/stat.ts";
import { recordedAbilities } from "./definitions.ts";
import { LONGEST_EXPRESSION } from "./expression.ts";
import { type Coefficient, FORMULA_FORMAT, type Formula, isDrawback, shapeNames, shapeOf } from "./formula.ts";
import { statFollowed } from "./ledger.ts";
import { legalSchemaOf, legalSize } from "./legal.ts";
import { checkOrder } from "./order.ts";
import { leastForAbility, type Shape } from "./shapes/shape.ts";

const LARGEST_COEFFICIENT = 1_000_000;
const MOST_ENTRIES = 1000;

function readFraction(input: unknown): unknown {
  const [, above, below] = (typeof input === "string" && input.match(/^\s*(\d+)\s*\/\s*([1-9]\d*)\s*$/)) || [];
  return below ? Number(above) / Number(below) : readNumber(input);
}

function readCoefficient(input: unknown): unknown {
  if (!isKeyed(input)) return readFraction(input);
  return Object.fromEntries(Object.entries(input).map(([level, value]) => [level, readFraction(value)]));
}

const amount = z.number().min(-LARGEST_COEFFICIENT).max(LARGEST_COEFFICIENT);
const coefficient = lenient(
  readCoefficient,
  z.union([amount, z.record(z.string(), amount)], {
    error: "give a number, or a number for each level such as { 1: 0, 2: 4 }, none past 1,000,000.",
  }),
);
const coefficients = z
  .record(z.string().max(200), coefficient)
  .refine((given) => Object.keys(given).length <= MOST_ENTRIES, "lists more than the limit of 1,000.");

/** The table with its levels as the stat spells them: `4+` is 4. */
function checkedTable(given: Record<string, number>, stat: Stat, path: Path): Record<string, number> {
  const keys = Object.keys(given);
  if (keys.length === 0 || keys.length > MOST_ENTRIES) throw new InputError("give 1 to 1,000 levels.", { path });
  const stray = keys.find((key) => stat.read(key) === undefined);
  const wanted = typeof stat.levels[0] === "number" ? "a number" : `one of ${stat.levels.join(", ")}`;
  if (stray !== undefined) throw new InputError(`"${stray}" is not a level of ${stat.name}; give ${wanted}.`, { path });
  const table = Object.fromEntries(keys.map((key) => [String(stat.read(key)), given[key]]));
  const lost = keys.find((key) => table[String(stat.read(key))] !== given[key]);
  if (lost !== undefined) {
    const spellings = keys.filter((key) => stat.read(key) === stat.read(lost)).map(quoted);
    throw new InputError(`${spellings.join(" and ")} are the same level of ${stat.name}. Keep one.`, { path });
  }
  const levels = levelsIn(stat, table);
  const costs = levels.map((level) => table[String(level)]);
  const fall = costs.findIndex((cost, i) => i > 0 && cost < costs[i - 1]);
  if (fall < 0) return table;
  const [worse, better] = [fall - 1, fall].map((i) => `${describeLevel(stat, levels[i])} (${costs[i]})`);
  throw new InputError(`${better} is cheaper than ${worse}, and a better stat never costs less.`, { path });
}

function checkedCoefficient(
  given: Coefficient,
  stat: Stat | undefined,
  least: number,
  path: Path,
  advice = "",
): Coefficient {
  if (typeof given !== "number" && !stat) throw new InputError("give one number, as it follows no stat.", { path });
  const checked = typeof given !== "number" && stat ? checkedTable(given, stat, path) : given;
  const lowest = typeof given === "number" ? given : Math.min(...Object.values(given));
  if (lowest < least) throw new InputError(`${lowest} is too low: it must be at least ${least}.${advice}`, { path });
  return checked;
}

function checkList({ shape, prices, coefficients, abilities, rounding }: Formula): void {
  const path = ["prices"];
  if (shape !== "list") {
    if (prices) throw new InputError("goes with shape: list.", { path });
    return;
  }
  const names = Object.keys(prices ?? {});
  if (names.length === 0) throw new InputError("is missing; give each card's price, such as { Archer: 18 }.", { path });
  const seen = new Set<string>();
  const twice = names.find((name) => seen.size === seen.add(nameKey(name)).size);
  if (twice) throw new InputError("is priced twice.", { path: [...path, twice] });
  const [stray] =
    Object.entries({ coefficients, abilities, rounding }).find(([, given]) =>
      isKeyed(given) ? Object.keys(given).length : given,
    ) ?? [];
  if (stray) throw new InputError("has no place in a list, whose prices stand as they are.", { path: [stray] });
}

/** A list needs no name for its version, and is not rounded. */
function withListDefaults(given: unknown): unknown {
  const isList = isKeyed(given) && isSameName(String(given.shape), "list");
  return isList ? { version: "list", rounding: 0, ...given } : given;
}

function checkEffects(formula: Formula, { effects: known = {} }: Shape): void {
  const priced = Object.keys(formula.abilities);
  for (const [name, effects] of Object.entries(formula.effects ?? {})) {
    if (!priced.includes(name))
      throw new InputError(unknownWord(name, "an ability that this prices", priced), { path: ["effects", name] });
    for (const [effect, value] of Object.entries(effects)) {
      const path = ["effects", name, effect];
      if (!Object.hasOwn(known, effect))
        throw new InputError(unknownWord(effect, `an effect of the shape ${formula.shape}`, Object.keys(known)), {
          path,
        });
      if (value < 0 && !isDrawback(formula, name))
        throw new InputError(`${value} is too low: only a drawback may lower a price.`, { path });
    }
  }
}

/** Refuses a fault, and puts each table in its normal form. */
function checkFormula(game: Game, formula: Formula): void {
  const { shape, coefficients, abilities } = formula;
  if (shape !== "expression" && formula.expression !== undefined)
    throw new InputError("goes with shape: expression.", { path: ["expression"] });
  checkList(formula);
  const [least, most] = legalSize(game, formula.legal) ?? [0, 0];
  if (least > most)
    throw new InputError(`allows no army of ${game.name}, which has ${legalSize(game)?.join(" to ")} units.`, {
      path: ["legal", "miniatures"],
    });
  const rules = shapeOf(game, formula);
  const { terms } = rules;
  for (const [name, given] of Object.entries(coefficients)) {
    const path = ["coefficients", name];
    if (!Object.hasOwn(terms, name))
      throw new InputError(unknownWord(name, `a coefficient of this ${shape}`, Object.keys(terms)), { path });
    if (terms[name].isTable && typeof given === "number")
      throw new InputError(`give a factor for each level, such as { ${game.stats[name].levels[0]}: 0.8, … }.`, {
        path,
      });
    const least = shape === "expression" || terms[name].lowest !== undefined ? -Infinity : 0;
    coefficients[name] = checkedCoefficient(given, statFollowed(game, "coefficients", terms[name]), least, path);
  }
  const missing = Object.keys(terms).find((name) => terms[name].absent === undefined && !(name in coefficients));
  if (missing) throw new InputError(`has no "${missing}", which this ${shape} needs.`, { path: ["coefficients"] });
  const names = Object.keys(abilities);
  for (const [i, name] of names.entries()) {
    const [given, path] = [abilities[name], ["abilities", name]];
    if (names.findIndex((other) => isSameName(other, name)) < i) throw new InputError("is priced twice.", { path });
    abilities[name] = checkedCoefficient(
      given,
      statFollowed(game, "abilities", terms[name], given),
      leastForAbility(rules, isDrawback(formula, name)),
      path,
      isDrawback(formula, name) ? "" : ` Only a drawback may lower a price; if it is one, add drawbacks: [${name}].`,
    );
  }
  const stray = formula.drawbacks?.find((name) => !names.some((other) => isSameName(other, name)));
  if (stray) throw new InputError(unknownWord(stray, "an ability that this prices", names), { path: ["drawbacks"] });
  checkEffects(formula, rules);
  recordedAbilities(game, formula);
  if (shape === "expression") checkOrder(game, formula);
}

export const formulaSchemaOf = perGame(
  (game): z.ZodType<Formula> =>
    lenient(
      withListDefaults,
      z
        .strictObject({
          format: lenient(readNumber, z.literal(FORMULA_FORMAT), []).default(FORMULA_FORMAT),
          version: text(100).describe("The name that warbands know it by."),
          game: text()
            .refine((name) => isSameName(name, game.name), {
              error: ({ input }) =>
                `this formula is for the game ${quoted(input)}, not ${game.name}. A game of your own needs --model FILE.`,
            })
            .optional()
            .describe("The game that it prices."),
          about: text(1000).optional(),
          shape: choice("a shape", shapeNames(game)).describe("How the coefficients make a cost."),
          expression: text(LONGEST_EXPRESSION).optional().describe("The sum itself, for shape: expression."),
          prices: z
            .record(z.string().max(200), lenient(readFraction, z.number().positive().max(MOST_POINTS)))
            .optional()
            .describe("The cost of each card by name, for shape: list."),
          coefficients: coefficients.default({}).describe("A number, or a number for each level of a stat."),
          abilities: coefficients.default({}).describe("A number for each ability, or one for each level of actions."),
          effects: z
            .record(z.string().max(200), z.record(z.string(), lenient(readFraction, amount)))
            .optional()
            .describe("What each ability adds to parts of the shape besides, such as { Bomb: { shots: 4 } }."),
          drawbacks: oneOrMany(text(), 0, MOST_ENTRIES).optional().describe("The abilities that may lower a price."),
          definitions: z
            .record(z.string().max(200), z.record(z.string(), z.unknown()))
            .optional()
            .describe("What each ability was when its price was fitted."),
          legal: legalSchemaOf(game).optional().describe("Its legal cards, and its rules for a list of them."),
          rounding: decimal(0, 1000).default(1).describe("Costs are rounded to a multiple of this; 0 for not at all."),
          fittedOn: z
            .record(z.string(), z.union([z.string(), z.number()], { error: "must be text or a number." }))
            .optional()
            .describe("What it was fitted on, for the record."),
        })
        .check(({ value, issues }) => {
          if (issues.length > 0) return;
          try {
            checkFormula(game, value);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            issues.push({ code: "custom", message: error.reason, path: [...error.path], input: value });
          }
        }),
      [],
    ),
);
