import type { Defined } from "../../game/abilities.ts";
import type { Card } from "../../game/card.ts";
import type { Level } from "../../game/stat.ts";

/** A formula's numbers, as a shape reads them. */
export interface Rates {
  /** A coefficient that is one number. */
  flat(name: string): number;
  /** A coefficient that follows a stat, at one level of it. */
  at(name: string, level: Level): number;
  /** An ability's number, on this card. */
  ability(name: string, card: Card): number;
  /** What an ability adds to one of the shape's `effects`; mostly 0. */
  effect(name: string, effect: string): number;
}

/** One line of a card's bill. Read from the top, starting at 0, the lines come to its cost. */
export interface Item {
  item: string;
  /** What lines of one kind are called together: "health", "weapons". */
  part: string;
  operation: "add" | "multiply";
  amount: number;
}

/** The mean cost of a card that a shape's guesses, limits and steps are written for. */
export const TYPICAL_POINTS = 50;

/** One of a shape's coefficients. */
export interface Term {
  /** The stat that it follows, if it is not one number. */
  stat?: string;
  /** Points grow with the scale of the formula; a factor does not. */
  unit: "points" | "factor";
  /** If a formula may leave it out, the value that it then has. */
  absent?: number;
  /** It may be negative, and a fit may take it this low. */
  lowest?: number;
  /** A level that a fit holds still, because the other coefficients could undo any change to the whole table. */
  anchor?: Level | ((worstFirst: readonly Level[]) => Level);
  /** A lone number, which counts for each step, would make no sense of it. */
  isTable?: true;
  /** Where a fit starts. */
  guess(level: Level): number;
  /** Changes a card so that it matters, if ordinary cards would not show it. */
  vary?(card: Card, another: () => Card): Card;
}

/**
 * A way to work out a cost from coefficients. Each only adds, multiplies and takes the greater of
 * numbers that never fall as a stat improves, multiplying none that is negative, so no better stat can cost less.
 */
export interface Shape {
  /** The sum in words, for the head of a formula file and for reports. */
  rule: string[];
  terms: Record<string, Term>;
  /** `least` is the number of an ability that is worth nothing. With `stat`, each is fitted as a table by that. */
  ability: { unit: Term["unit"]; least: number; guess: number; stat?: string };
  /** What else an ability may add to. A fit gives it a number for each that it `has`, by its definition. */
  effects?: Record<string, Pick<Term, "unit" | "guess"> & { has(ability: Defined): boolean }>;
  /** How many times a fit plays against the min-maxer, unless it is told. */
  exploits?: number;
  /** It is about as fair as a formula can be, so a fit shows the floor beside it. */
  isFairest?: true;
  /** Its guesses are known to be near what its game's fits find, so a fit is slower to give them up. */
  hasTriedGuesses?: true;
  /** What a fit rounds to. Without `factor`, factors keep three significant digits. */
  steps: { points: number; factor?: number };
  /** A fit's mean cost, unless it is given one, as a multiple of that under the game's own baseline. By default 1. */
  scale?: number;
  /** What no card costs less than, if not 1. */
  leastCost?: number;
  /** The cost before rounding. Which rates it reads, and in what order, depends on the card alone. */
  price(card: Card, rates: Rates, bill?: Item[]): number;
}

/** A drawback is one number: a table may never fall as its stat improves, so it could not show a growing harm. */
export function abilityTerm({ ability: { unit, stat, least, guess } }: Shape, isDrawback = false): Term {
  return isDrawback ? { unit, guess: () => least - (guess - least) } : { unit, stat, guess: () => guess };
}

/** The least that a formula may give an ability. A negative factor would turn the order of the stats round. */
export function leastForAbility({ ability: { unit, least } }: Shape, isDrawback: boolean): number {
  if (!isDrawback) return least;
  return unit === "points" ? -Infinity : 0;
}

export function added(part: string, amount: number, item: string = part): Item {
  return { item, part, operation: "add", amount };
}

export function times(part: string, amount: number, item: string = part): Item {
  return { item, part, operation: "multiply", amount };
}
