// Reads comparators, and the conditions that modifiers put on a die.

import { type Comparator, type Condition, DiceError } from "./expression.ts";
import { DICE_LIMITS } from "./limits.ts";
import { NAME, type Scanner } from "./scanner.ts";

const COMPARATOR = /<=|>=|=<|=>|==|!=|<>|[<>=≤≥≠]/y;
const SPELLINGS: Record<string, Comparator> = {
  "=<": "<=",
  "≤": "<=",
  "=>": ">=",
  "≥": ">=",
  "==": "=",
  "<>": "!=",
  "≠": "!=",
};
const TARGET = /[+-]?\s*(?:\d+(?:\.\d+)?|\.\d+)/y;
/** What may stand for a count or a face. */
export const WHOLE_OR_NAME = /\d|@/y;
/** What makes a number the start of another roll. A `df` with a condition is Foundry's modifier, not Fate dice. */
const MORE_DICE = /\s*d\s*(?:[\d%({@c]|\[[-\d]|f(?![<>=]*\d))/;
/** A comparator and a number that is not the start of another roll: `>7`, but not the `>1` of `>1d20`. */
const CONDITION = new RegExp(`(?:${COMPARATOR.source})\\s*${TARGET.source}(?![\\d.]|${MORE_DICE.source})`, "y");

const NAMED_CONDITION = new RegExp(`(?:${COMPARATOR.source})\\s*(?:${NAME.source})(?!${MORE_DICE.source})`, "y");

/** Whether a condition on each die comes. The tools put in a name's number first; with no dialect, it tests the total. */
export function isAtCondition(scanner: Scanner): boolean {
  return (scanner.peek(CONDITION) ?? (scanner.dialect && scanner.peek(NAMED_CONDITION))) !== undefined;
}

export function readComparator(scanner: Scanner): Comparator | undefined {
  const token = scanner.take(COMPARATOR);
  return token === undefined ? undefined : (SPELLINGS[token] ?? (token as Comparator));
}

/** What a comparator means before the target just taken: Roll20's `>` and `<` include it. */
export function againstTarget(scanner: Scanner, comparator: Comparator, at: number): Comparator {
  if (comparator !== "<" && comparator !== ">") return comparator;
  scanner.differs("strict", scanner.since(at));
  return scanner.dialect === "roll20" ? `${comparator}=` : comparator;
}

export function readTarget(scanner: Scanner): number {
  const { at } = scanner;
  const target =
    scanner.namedValue() ?? Number(scanner.need(TARGET, "a number to compare each die with").replace(/\s/g, ""));
  if (Math.abs(target) > DICE_LIMITS.value) throw new DiceError("this number is too large.", scanner.since(at));
  return target;
}

/** `>=5`, or a bare `5` for `=5`. */
export function readCondition(scanner: Scanner): Condition | undefined {
  const { at } = scanner;
  const comparator = scanner.peek(WHOLE_OR_NAME) ? "=" : readComparator(scanner);
  if (!comparator) return undefined;
  const target = readTarget(scanner);
  return { comparator: againstTarget(scanner, comparator, at), target };
}

export function needCondition(scanner: Scanner): Condition {
  return readCondition(scanner) ?? scanner.fail("expected a condition, such as >=7 or 1.");
}

const OPPOSITES = {
  "<": ">=",
  "<=": ">",
  "=": "!=",
  "!=": "=",
  ">=": "<",
  ">": "<=",
  even: "odd",
  odd: "even",
} as const;

export const opposite = ({ comparator, target }: Condition): Condition => ({
  comparator: OPPOSITES[comparator],
  target,
});
