// A dice expression once it has been read: one form for every spelling.

import type { Fraction } from "../exact/fraction.ts";

/** Where a part stands in the text: from `at` up to `end`, counting from 0. */
export interface Span {
  at: number;
  end: number;
}

export type Comparator = "<" | "<=" | "=" | "!=" | ">=" | ">";
export type Operator = "+" | "-" | "*" | "/";
export type Rounding = "floor" | "ceil" | "round" | "abs";

/** A condition on one die, such as `>=7`. */
export interface Condition {
  comparator: Comparator;
  target: number;
}

export interface Keep {
  action: "keep" | "drop";
  side: "highest" | "lowest";
  count: number;
}

/** How several rolled values become one number. */
export interface Scoring {
  keeps: Keep[];
  /** Where given, the result is a count of successes less failures, not a sum. */
  success?: Condition;
  failure?: Condition;
}

export interface Dice extends Span, Scoring {
  type: "dice";
  count: Expression;
  /** Fate dice show −1, 0 or 1. */
  sides: Expression | "fate";
  /** With no condition in `when`, the lowest face is rerolled. */
  reroll?: Span & { once: boolean; when: (Condition | undefined)[] };
  /** With no condition, the highest face explodes. A compounding die adds to itself; otherwise a new die joins the pool. */
  explode?: Span & { compounds: boolean; when?: Condition };
  least?: number;
  most?: number;
}

/** Several rolls in braces. `min` and `max` are groups that keep one. */
export interface Group extends Span, Scoring {
  type: "group";
  items: Expression[];
}

export type Expression =
  | Dice
  | Group
  | (Span & { type: "number"; value: Fraction })
  | (Span & { type: "negation"; of: Expression })
  | (Span & { type: "rounding"; rounding: Rounding; of: Expression })
  | (Span & { type: "arithmetic"; operator: Operator; left: Expression; right: Expression })
  | (Span & { type: "comparison"; comparator: Comparator; left: Expression; right: Expression });

/** The expressions directly inside one. */
export function partsOf(node: Expression): Expression[] {
  if (node.type === "dice") return node.sides === "fate" ? [node.count] : [node.count, node.sides];
  if (node.type === "group") return node.items;
  if (node.type === "number") return [];
  return "of" in node ? [node.of] : [node.left, node.right];
}

/** Every roll of dice in an expression. */
export function diceIn(node: Expression): Dice[] {
  return [...partsOf(node).flatMap(diceIn), ...(node.type === "dice" ? [node] : [])];
}

/** A fault in an expression, and the part of the text that is to blame. */
export class DiceError extends Error {
  override readonly name = "DiceError";
  readonly span: Span;

  constructor(reason: string, { at, end }: Span) {
    super(reason);
    this.span = { at, end };
  }
}
