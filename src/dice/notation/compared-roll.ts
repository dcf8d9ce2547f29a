// A roll that is compared with a number, where each die or a range may have been meant. 8d10>=7>=3 asks for three
// successes or more, but 5d10>=7=10 is how people guess that a 10 is made to count twice.

import { type Fraction, toNumber } from "../exact/fraction.ts";
import { constantOf } from "./constant.ts";
import { DiceError, type Expression } from "./expression.ts";
import { leavesOneDie } from "./lone-group.ts";
import { meets } from "./rules.ts";
import type { Scanner } from "./scanner.ts";

type Roll = Extract<Expression, { keeps: unknown }>;

const ADVICE = "If a face counts twice, write 5d10>=7ds10. To compare the count, put it in brackets: (5d10>=7)=2.";

/** The most successes that a roll can have, or more. */
function mostSuccesses(roll: Roll): number {
  const each = roll.double ? 2 : 1;
  if (roll.type === "group") return each * roll.items.length;
  const count = constantOf(roll.count);
  return !count || roll.steps || (roll.explode && !roll.explode.compounds) ? Infinity : each * toNumber(count);
}

/** Whether a roll has several dice, one of which could show the number. */
function couldCount(roll: Roll, number: number): boolean {
  if (roll.type === "group") return roll.items.length > 1 && roll.keeps.at(-1)?.count !== 1;
  const sides = roll.sides.type === "faces" ? undefined : constantOf(roll.sides);
  const highest = roll.sides.type === "faces" ? Math.max(...roll.sides.faces) : sides && toNumber(sides);
  return !leavesOneDie(roll) && number <= (highest ?? Infinity);
}

/** As in 10<=1d20<=15, where `bound` and `comparator` stand before the roll, from `at`. */
export function checkRange(scanner: Scanner, roll: Expression, bound: Fraction, comparator: string, at: number): void {
  if (!("keeps" in roll) || roll.success?.comparator[0] !== comparator[0] || !"<>".includes(comparator[0])) return;
  const doubt = `${toNumber(bound)} is compared with the number of successes. For a range of totals, give a band, as in --bands 'in: 10-15'.`;
  if (toNumber(bound) > mostSuccesses(roll)) throw new DiceError(doubt, scanner.since(at));
  scanner.note(doubt, scanner.since(at));
}

/** Refuses a `target` that can only be a face, and notes one that may be. `isAlone` if nothing is added to the count. */
export function checkComparedRoll(scanner: Scanner, roll: Expression, target: Fraction, isAlone: boolean): void {
  if (!("keeps" in roll) || scanner.isAnyDice) return;
  const [number, span] = [toNumber(target), scanner.since(roll.at)];
  if (!roll.success) {
    const counting = scanner.dialect ? "8d10>=@target" : "8d10cs>=@target";
    if (couldCount(roll, number))
      scanner.note(`the total is compared, as in (2d6)>=@target. To count successes, write ${counting}.`, span);
    return;
  }
  if (isAlone && number > mostSuccesses(roll))
    throw new DiceError(
      `this compares the number of successes with ${number}, which it never reaches. ${ADVICE}`,
      span,
    );
  if (meets(number, roll.success)) scanner.note(`the number of successes is compared with ${number}. ${ADVICE}`, span);
}
