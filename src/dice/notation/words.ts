// An expression read back in words, so that a user sees which of the tools' readings was taken.

import { toNumber } from "../exact/fraction.ts";
import type { Comparator, Condition, Dice, Expression, Group, Operator, Rounding, Scoring } from "./expression.ts";

const OPERATORS: Record<Operator, string> = { "+": "plus", "-": "minus", "*": "times", "/": "divided exactly by" };
const ROUNDINGS: Record<Rounding, string> = {
  floor: "rounded down",
  ceil: "rounded up",
  round: "rounded, halves up",
  abs: "without its sign",
};
const RELATIONS: Record<Comparator, string> = {
  "<": "less than",
  "<=": "at most",
  "=": "exactly",
  "!=": "anything but",
  ">=": "at least",
  ">": "more than",
};

export function conditionInWords({ comparator, target }: Condition): string {
  return comparator === "=" ? String(target) : `${RELATIONS[comparator]} ${target}`;
}

function scoringClauses({ keeps, success, failure }: Scoring): string[] {
  const keeping = keeps.map(({ action, side, count }) => `${action} the ${side}${count === 1 ? "" : ` ${count}`}`);
  return [
    ...(keeps.length > 0 ? [keeping.join(", then ")] : []),
    ...(success ? [`count those that show ${conditionInWords(success)}`] : []),
    ...(failure ? [`take 1 off for each that shows ${conditionInWords(failure)}`] : []),
  ];
}

function throwingClauses({ reroll, explode, least, most }: Dice): string[] {
  const clauses: string[] = [];
  if (reroll) {
    const faces = reroll.when.map((when) => (when ? conditionInWords(when) : "the lowest face")).join(" or ");
    clauses.push(`reroll ${faces} ${reroll.once ? "once" : "as often as it comes"}`);
  }
  if (explode) {
    const again = explode.compounds ? "roll again and add to the same die" : "roll one more die into the pool";
    clauses.push(`on ${explode.when ? conditionInWords(explode.when) : "the highest face"}, ${again}`);
  }
  if (least !== undefined) clauses.push(`each counts as at least ${least}`);
  if (most !== undefined) clauses.push(`each counts as at most ${most}`);
  return clauses;
}

const withClauses = (subject: string, clauses: readonly string[]): string =>
  clauses.length > 0 ? `${subject} (${clauses.join("; ")})` : subject;

function diceInWords(dice: Dice): string {
  const figure = (node: Expression): string => (node.type === "number" ? inWords(node) : `[${inWords(node)}]`);
  const count = figure(dice.count);
  const noun = count === "1" ? "die" : "dice";
  const subject = dice.sides === "fate" ? `${count} Fate ${noun}` : `${count} ${noun} of ${figure(dice.sides)} sides`;
  return withClauses(subject, [...throwingClauses(dice), ...scoringClauses(dice)]);
}

function groupInWords(group: Group): string {
  const items = `[${group.items.map(inWords).join(", ")}]`;
  const [keep, ...others] = group.keeps;
  if (keep?.action === "keep" && keep.count === 1 && others.length === 0 && !group.success)
    return `the ${keep.side} of ${items}`;
  return withClauses(`the rolls ${items}`, scoringClauses(group));
}

/** How tightly a part holds together: a looser one needs brackets inside a tighter. */
function grip(node: Expression): number {
  if (node.type === "comparison") return 0;
  if (node.type === "arithmetic") return "+-".includes(node.operator) ? 1 : 2;
  return 3;
}

const held = (node: Expression, least: number): string => (grip(node) < least ? `[${inWords(node)}]` : inWords(node));

export function inWords(node: Expression): string {
  switch (node.type) {
    case "number":
      return String(toNumber(node.value));
    case "dice":
      return diceInWords(node);
    case "group":
      return groupInWords(node);
    case "negation":
      return `minus ${held(node.of, 3)}`;
    case "rounding":
      return `[${inWords(node.of)}, ${ROUNDINGS[node.rounding]}]`;
    case "arithmetic":
      return `${held(node.left, grip(node))} ${OPERATORS[node.operator]} ${held(node.right, grip(node) + 1)}`;
    case "comparison":
      return `1 if ${held(node.left, 1)} is ${RELATIONS[node.comparator]} ${held(node.right, 1)}, otherwise 0`;
  }
}
