// Reads what may follow dice or a group: keeps, rerolls, explosions and counts of successes.

import { type Comparator, type Condition, type Dice, DiceError, type Scoring } from "./expression.ts";
import { DICE_LIMITS } from "./limits.ts";
import type { Scanner } from "./scanner.ts";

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
const WHOLE = /\d+/y;
/** A comparator and a number that is not the start of another roll: `>7`, but not the `>1` of `>1d20`. */
const CONDITION = new RegExp(`(?:${COMPARATOR.source})\\s*${TARGET.source}(?![\\d.]|\\s*d\\s*[\\d%f(@])`, "y");

export function readComparator(scanner: Scanner): Comparator | undefined {
  const token = scanner.take(COMPARATOR);
  return token === undefined ? undefined : (SPELLINGS[token] ?? (token as Comparator));
}

function readTarget(scanner: Scanner): number {
  const { at } = scanner;
  const target = Number(scanner.need(TARGET, "a number to compare each die with").replace(/\s/g, ""));
  if (Math.abs(target) > DICE_LIMITS.value) throw new DiceError("this number is too large.", scanner.since(at));
  return target;
}

/** `>=5`, or a bare `5` for `=5`. */
function readCondition(scanner: Scanner): Condition | undefined {
  const comparator = scanner.peek(WHOLE) ? "=" : readComparator(scanner);
  return comparator && { comparator, target: readTarget(scanner) };
}

function needCondition(scanner: Scanner): Condition {
  return readCondition(scanner) ?? scanner.fail("expected a condition, such as >=7 or 1.");
}

function readKeep(scanner: Scanner, { keeps }: Scoring): boolean {
  const token = scanner.take(/[kd][hl]|k|d(?=\s*\d)/y);
  if (!token) return false;
  const action = token[0] === "k" ? "keep" : "drop";
  const side = token === "k" || token[1] === "h" ? "highest" : "lowest";
  keeps.push({ action, side, count: scanner.peek(WHOLE) ? Math.floor(readTarget(scanner)) : 1 });
  return true;
}

function readCount(scanner: Scanner, scoring: Scoring): boolean {
  if (!scoring.success && (scanner.take(/cs/y) || scanner.peek(CONDITION))) scoring.success = needCondition(scanner);
  else if (scoring.success && !scoring.failure && scanner.take(/f/y)) scoring.failure = needCondition(scanner);
  else return false;
  return true;
}

function readReroll(scanner: Scanner, dice: Dice): boolean {
  const { at } = scanner;
  const token = scanner.take(/r[or]?(?!ou)/y);
  if (!token) return false;
  const once = token === "ro";
  const when = [...(dice.reroll?.when ?? []), readCondition(scanner)];
  if (dice.reroll && dice.reroll.once !== once)
    throw new DiceError("a roll may use r or ro, but not both.", scanner.since(at));
  dice.reroll = { ...scanner.since(dice.reroll?.at ?? at), once, when };
  return true;
}

function readExplosion(scanner: Scanner, dice: Dice): boolean {
  const { at } = scanner;
  if (scanner.peek(/!=/y) && !scanner.peek(CONDITION)) return false;
  if (scanner.peek(/x\s*[\d(]/y)) scanner.fail("x could mean two things here. Write * to multiply or ! to explode.");
  if (scanner.peek(/(?:!!?|x)[op]/y))
    scanner.fail("dice that penetrate or explode only once are not read. Use ! or !!.");
  const token = scanner.take(/!!|!|x/y);
  if (!token) return false;
  const when = scanner.peek(WHOLE) || scanner.peek(CONDITION) ? readCondition(scanner) : undefined;
  if (dice.explode)
    throw new DiceError("these dice already explode. Give one condition, such as !>=5.", scanner.since(at));
  dice.explode = { ...scanner.since(at), compounds: token === "!!", when };
  return true;
}

function readBound(scanner: Scanner, dice: Dice): boolean {
  const token = scanner.take(/(?:min|max)(?=\s*\d+(?![\d.]))/y);
  if (token) dice[token === "min" ? "least" : "most"] = readTarget(scanner);
  return token !== undefined;
}

export function readGroupModifiers(scanner: Scanner, scoring: Scoring): void {
  while (readKeep(scanner, scoring) || readCount(scanner, scoring));
}

export function readDiceModifiers(scanner: Scanner, dice: Dice): void {
  const readers = [readExplosion, readReroll, readKeep, readCount, readBound];
  // Sorting (s, sa, sd) changes how a roll is shown, never its total.
  while (readers.some((read) => read(scanner, dice)) || scanner.take(/s[ad]?/y));
}
