// Dice that can be rolled as they are written, but were probably meant otherwise.

import { toNumber } from "../../dice/exact/fraction.ts";
import { constantOf } from "../../dice/notation/constant.ts";
import { type Dice, diceIn, type Expression, isKeep } from "../../dice/notation/expression.ts";
import { dropped, faceRuns, facesOf, meets, score } from "../../dice/notation/rules.ts";

/** Whether a count of successes is the same whatever is rolled, as in `2d6>=7`, where the total was surely meant. */
function isForegone(dice: Dice, sides: number): boolean {
  const { success, explode } = dice;
  if (!success || explode?.compounds || dice.failure) return false;
  const within = (face: number, from: number, to: number): number => Math.min(to, Math.max(from, face));
  const faces = faceRuns(dice, sides).flatMap(({ from, to }) =>
    [from, from + 1, to, Math.round(success.target)].map((face) => within(face, from, to)),
  );
  return new Set(faces.map((face) => score(dice, face))).size === 1;
}

/** Whether a reroll or explosion names a face that the die lacks, as Foundry's reading of `2d6x10` does. */
function hasIdleCondition(dice: Dice, sides: number): boolean {
  const stepped = (dice.steps ?? []).map((step) => (isKeep(step) ? undefined : step.when));
  const conditions = [...(dice.reroll?.when ?? []), dice.explode?.when, ...stepped].filter((when) => when);
  const faces = conditions.length > 0 ? facesOf(dice, sides) : [];
  return conditions.some((when) => !faces.some((face) => meets(face, when)));
}

/** How many dice are kept, if that is always the same. */
function keptOf({ count, keeps, explode }: Dice): number | undefined {
  const fixed = constantOf(count);
  const size = fixed && !explode ? toNumber(fixed) : 0;
  return size > 0 ? size - dropped(keeps, size, "lowest") - dropped(keeps, size, "highest") : undefined;
}

/** The rulebooks' d66 is two d6, read as tens and units; so are d44, d88 and d666. */
function digitDice(sides: number): string | undefined {
  const [digits, die] = /^([468])\1{1,2}$/.exec(String(sides)) ?? [];
  if (!digits) return undefined;
  const [places, sum] = digits.length === 2 ? ["tens", ""] : ["hundreds, tens", `100*d${die}+`];
  return `this is one die of ${sides} sides. For ${places} and units, write ${sum}10*d${die}+d${die}.`;
}

/**
 * As in `3+1d20>=15` or `1d20+2d4>=15`, where one die's success is added to the rest, or successes to the faces of other
 * dice. Brackets, or a `cs`, show that this was meant.
 */
function isCountInSum(dice: Dice, whole: Expression, text: string): boolean {
  const count = constantOf(dice.count);
  const isMeant = /^\(.*\)$|cs/is.test(text.slice(dice.at, dice.end));
  const own = diceIn(dice);
  const others = diceIn(whole).filter((each) => !own.includes(each));
  const isOnly = dice.success !== undefined && others.every(({ success }) => !success);
  const isOneDie = keptOf(dice) === 1 || (count !== undefined && toNumber(count) === 1);
  return whole.type === "arithmetic" && isOnly && (isOneDie || others.length > 0) && !isMeant;
}

/** Dice usually explode on their highest face, and `!=` is typed with no space before it. */
function mayMeanUnequal(dice: Dice, sides: number | undefined, text: string): boolean {
  const typed = text.slice(dice.at, dice.end);
  return /\s!=/.test(typed) || (/[^!]!=/.test(typed) && dice.explode?.when?.target !== sides);
}

/** Of some dice in the `whole` expression, which was read from `text`. */
export function surprisesIn(dice: Dice, whole: Expression, text: string): string[] {
  const size = dice.sides.type === "faces" ? undefined : constantOf(dice.sides);
  const sides = dice.sides.type === "faces" ? dice.sides.faces.length : size && toNumber(size);
  return [
    sides &&
      isForegone(dice, sides) &&
      "this counts successes die by die, and every face counts the same. To compare a total, put it in brackets, as in (2d6)>=7.",
    sides &&
      hasIdleCondition(dice, sides) &&
      "no face meets the condition to reroll or explode, which is put on each die. To reroll a total write (3d6)rr<10, and to multiply, *.",
    isCountInSum(dice, whole, text) &&
      "this is compared first, die by die, and the number of successes goes into the arithmetic. To compare totals, put them in brackets, as in (3+1d20)>=15.",
    mayMeanUnequal(dice, sides, text) &&
      "this says when to explode. For a total that is not equal, put it in brackets, as in (1d20)!=1.",
    keptOf(dice) === 0 && "every die is dropped, so this is always 0. To add dice, write +.",
    size && digitDice(toNumber(size)),
  ].filter((surprise) => typeof surprise === "string");
}
