// Reads a scenario's expression, and words what is wrong or surprising in it.

import { toNumber } from "../../dice/exact/fraction.ts";
import { type Measures, measure } from "../../dice/exact/measure.ts";
import { type Dice, DiceError, diceIn, type Expression, type Span } from "../../dice/notation/expression.ts";
import { parse } from "../../dice/notation/parse.ts";
import { FATE_SIDES, faceRuns, score } from "../../dice/notation/rules.ts";
import { InputError } from "../../engine/errors.ts";
import { quoted } from "../../engine/suggest.ts";

export interface Written {
  expression: string;
  values?: Record<string, number>;
}

export interface Reading extends Measures {
  tree: Expression;
}

/** `"1d6r<7", at character 4 ("r<7"): every face is rerolled…` */
export function faultAt(expression: string, { at, end }: Span, reason: string): InputError {
  const part = expression.slice(at, end);
  const place =
    part === expression
      ? ""
      : part
        ? `, at character ${at + 1} (${quoted(part)})`
        : `, at its end (character ${at + 1})`;
  return new InputError(`${quoted(expression)}${place}: ${reason}`, { path: ["expression"] });
}

export function read({ expression, values }: Written): Reading {
  try {
    const tree = parse(expression, values);
    return { tree, ...measure(tree) };
  } catch (error) {
    throw error instanceof DiceError ? faultAt(expression, error.span, error.message) : error;
  }
}

/** Whether a count of successes is the same whatever is rolled, as in `2d6>=7`, where the total was surely meant. */
function isForegone(dice: Dice): boolean {
  const { sides, success, explode } = dice;
  if (!success || explode?.compounds || (sides !== "fate" && sides.type !== "number")) return false;
  const runs = faceRuns(dice, sides === "fate" ? FATE_SIDES : toNumber(sides.value));
  const faces = runs.flatMap(({ from, to }) => [from, to, Math.min(to, Math.max(from, Math.round(success.target)))]);
  return !dice.failure && new Set(faces.map((face) => score(dice, face))).size === 1;
}

function isStrict({ reroll, explode, success, failure }: Dice): boolean {
  return [...(reroll?.when ?? []), explode?.when, success, failure].some((when) =>
    /^[<>]$/.test(when?.comparator ?? ""),
  );
}

/** Warnings where the reading may not be the one that was meant. */
export function notesOn({ expression }: Written, tree: Expression): string[] {
  const rolls = diceIn(tree);
  const foregone = rolls.filter(isForegone).map(({ at, end }) => expression.slice(at, end));
  return [
    ...foregone.map(
      (roll) =>
        `${roll} counts successes die by die, and every face counts the same. To compare a total, put it in brackets, as in (2d6)>=7.`,
    ),
    ...(rolls.some(isStrict) ? ["On a die, > and < are strict, as in Foundry. Roll20 reads them as >= and <=."] : []),
  ];
}
