// A version of the point-cost formula, as plain data.

import { InputError } from "../../engine/errors.ts";
import type { Keyed } from "../../engine/paths.ts";
import { isSameName } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { Legal } from "./legal.ts";
import { expressionShape } from "./shapes/expression.ts";
import { listShape } from "./shapes/list.ts";
import type { Shape } from "./shapes/shape.ts";

/** The version of the formula file's format that this release writes. */
export const FORMULA_FORMAT = 1;

/** The version that stands for the cards' own points. */
export const OWN_POINTS = "roster";

/** One number, or a number for each level of a stat. */
export type Coefficient = number | Record<string, number>;

export interface Formula {
  format: typeof FORMULA_FORMAT;
  version: string;
  /** A version that names none serves whichever game it is used with. */
  game?: string;
  about?: string;
  shape: string;
  expression?: string;
  /** For the shape `list`: the cost of each card, by name. */
  prices?: Record<string, number>;
  coefficients: Record<string, Coefficient>;
  /** A table goes by the stat that the game's abilities follow. */
  abilities: Record<string, Coefficient>;
  /** By ability, what it adds to parts of the shape besides. */
  effects?: Record<string, Record<string, number>>;
  /** The abilities that may lower a price. A formula names them, as it is often used without their definitions. */
  drawbacks?: string[];
  /** What each ability was when its price was fitted. */
  definitions?: Record<string, Keyed>;
  legal?: Legal;
  /** A card's cost is rounded to a multiple of this; 0 leaves it as it is. */
  rounding: number;
  fittedOn?: Record<string, string | number>;
}

export function isDrawback({ drawbacks = [] }: Pick<Formula, "drawbacks">, ability: string): boolean {
  return drawbacks.some((name) => isSameName(name, ability));
}

export function shapeNames(game: Game): [string, ...string[]] {
  const [first, ...others] = Object.keys(game.shapes);
  return [first, ...others, "expression", "list"];
}

export function shapeOf(game: Game, formula: Pick<Formula, "version" | "shape" | "expression" | "prices">): Shape {
  const { shape, expression } = formula;
  if (shape === "list") return listShape(formula);
  if (shape !== "expression") return game.shapes[shape];
  if (expression !== undefined) return expressionShape(game, expression);
  throw new InputError(`is missing; give one such as a * ${Object.keys(game.stats)[0]}^b.`, {
    path: ["expression"],
  });
}

/** A formula of the shape `list`, whose prices stand as they are. */
export function listFormula(version: string, game: string | undefined, prices: Record<string, number>): Formula {
  return {
    format: FORMULA_FORMAT,
    version,
    ...(game && { game }),
    shape: "list",
    prices,
    coefficients: {},
    abilities: {},
    rounding: 0,
  };
}
