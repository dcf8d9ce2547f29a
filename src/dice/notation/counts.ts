// Reads the modifiers that count dice: successes, failures and doubles, in each tool's spelling.

import { isAtCondition, needCondition, opposite, readCondition, readTarget, WHOLE_OR_NAME } from "./conditions.ts";
import { type Condition, type Dice, DiceError, type Group } from "./expression.ts";
import type { Scanner } from "./scanner.ts";

/** `ds9` is "double nines" as players mean it: 9 or better, which is 9 or less where low dice succeed. */
function readDouble(scanner: Scanner, { comparator }: Condition): Condition {
  if (!scanner.peek(WHOLE_OR_NAME)) return needCondition(scanner);
  const better = comparator[0] === "<" ? "<=" : comparator[0] === ">" ? ">=" : "=";
  return { comparator: better, target: readTarget(scanner) };
}

/** Foundry's `df` and `sf`. With no condition, the dice that `failures` names. */
function readDeduction(scanner: Scanner, dice: Dice, failures: Condition | undefined): boolean {
  const token = dice.deduct ? undefined : scanner.take(/[ds]f/y);
  if (!token) return false;
  const when = readCondition(scanner) ?? failures ?? needCondition(scanner);
  dice.deduct = { when, by: token === "df" ? "one" : "face" };
  return true;
}

/** Foundry's counts, each of which replaces any before it. */
function readNamedCount(scanner: Scanner, scoring: Dice | Group): string | undefined {
  const { at } = scanner;
  const token = scanner.take(scoring.type === "dice" ? /c[sf]|even|odd/y : /c[sf]/y);
  if (!token) return undefined;
  const when: Condition =
    token === "even" || token === "odd" ? { comparator: token, target: 0 } : needCondition(scanner);
  const span = scanner.since(at);
  if (token[0] === "c" && scoring.type === "dice") {
    if (scanner.dialect === "roll20") return "mark";
    scanner.differs("mark", span);
  }
  if (scoring.success || (scoring.type === "dice" && scoring.deduct)) {
    if (scanner.dialect !== "foundry")
      throw new DiceError(
        "these dice are already counted. To take failures off write 5d10>=7f1, and for doubles 5d10>=7ds10. If cs and cf only mark the roll, use --dialect roll20.",
        span,
      );
    scanner.note("in Foundry this replaces the count before it. To take failures off, write df.", span);
    Object.assign(scoring, { failure: undefined, double: undefined, deduct: undefined });
  }
  scoring.success = when;
  return token;
}

/** A reader of one count after another on the same dice or group. */
export function countReader(scanner: Scanner, scoring: Dice | Group): () => boolean {
  let failures: Condition | undefined;
  return () => {
    const named = readNamedCount(scanner, scoring);
    const { success } = scoring;
    if (named) failures = success && (named === "cf" ? success : opposite(success));
    // AnyDice compares the total.
    else if (!success && !scanner.isAnyDice && isAtCondition(scanner)) {
      scoring.success = needCondition(scanner);
      failures = opposite(scoring.success);
    } else if (success && !scoring.failure && scanner.take(/f/y)) scoring.failure = needCondition(scanner);
    // `t` is Sidekick's "twice".
    else if (success && !scoring.double && scanner.take(/ds|t(?=\d)/y)) scoring.double = readDouble(scanner, success);
    else return scoring.type === "dice" && readDeduction(scanner, scoring, failures);
    return true;
  };
}
