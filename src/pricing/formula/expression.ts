// Turns a designer's expression into a function. jsep parses it, and only the arithmetic listed here
// has a meaning, so a formula file can never run code.

import jsep from "jsep";
import { InputError, messageOf } from "../../engine/errors.ts";
import { nearest, unknownWord } from "../../engine/suggest.ts";
import { type Card, isSameName } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { Stat } from "../game/stat.ts";

export const LONGEST_EXPRESSION = 1000;
const MOST_COEFFICIENTS = 40;

interface Scope {
  card: Card;
  /** The values of the free coefficients, in order. */
  numbers: readonly number[];
  /** The cost of the card's abilities together. */
  abilities: number;
  /** Which of the card's parts, such as its weapons. */
  part: number;
}

type Evaluate = (scope: Scope) => number;

const OPERATORS = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["**", (a, b) => a ** b],
]);

const FUNCTIONS = new Map<string, { takes: number; apply(...values: number[]): number }>([
  ["sqrt", { takes: 1, apply: Math.sqrt }],
  ["log", { takes: 1, apply: Math.log }],
  ["exp", { takes: 1, apply: Math.exp }],
  ["min", { takes: 2, apply: Math.min }],
  ["max", { takes: 2, apply: Math.max }],
]);

/** Functions that work out their argument for each of a card's parts. */
const OVER_PARTS = new Map<string, (a: number, b: number) => number>([
  ["sum", (a, b) => a + b],
  ["best", (a, b) => Math.max(a, b)],
]);

const refusal = (reason: string): InputError => new InputError(reason, { path: ["expression"] });

/** What compiling has met so far. */
interface Met {
  game: Game;
  stats: Set<string>;
  coefficients: string[];
  hasAbilities: boolean;
  /** Whether a part's stat stands outside `sum` and `best`. */
  hasBarePart: boolean;
}

/** A stat's level as a number: itself, 1 for true, or for a word its steps above the worst. A card with no parts has 0. */
function figureOf(stat: Stat): Evaluate {
  return ({ card, part }) => {
    const level = stat.get(card)[stat.isOfParts ? part : 0] ?? 0;
    return typeof level === "string" ? stat.steps(level) : Number(level);
  };
}

function compileName(name: string, met: Met, isPerPart: boolean): Evaluate {
  const word = name.toLowerCase();
  const stat = Object.values(met.game.stats).find((each) => isSameName(each.name, name));
  met.hasBarePart ||= stat?.isOfParts === true && !isPerPart;
  if (stat) {
    met.stats.add(stat.name);
    return figureOf(stat);
  }
  if (word === "abilities" && met.game.abilities) {
    met.hasAbilities = true;
    return ({ abilities }) => abilities;
  }
  const stats = [
    ...Object.keys(met.game.stats).filter((each) => !each.includes(" ")),
    ...(met.game.abilities ? ["abilities"] : []),
  ];
  const meant = nearest(word, stats);
  // A name of three letters is a slip only if it is a stat less its last.
  const isLong =
    word.length > 3 || (!met.game.definition.shapes && word.length === 3 && word === meant?.slice(0, -1).toLowerCase());
  if (meant && isLong && word.length <= meant.length + 1 && word[0] === meant[0] && word !== "rate") {
    throw refusal(`${unknownWord(name, "a stat", stats)} If it is a coefficient, give it a name less like a stat's.`);
  }
  if (!/^[a-z]\w*$/i.test(name) || name in Object.prototype) throw refusal(`"${name}" cannot name a coefficient.`);
  if (!met.coefficients.includes(name)) met.coefficients.push(name);
  const index = met.coefficients.indexOf(name);
  return ({ numbers }) => numbers[index];
}

/** `without` serves for a card that has no parts. */
function overParts(
  { game }: Met,
  evaluate: Evaluate,
  join: (a: number, b: number) => number,
  without: Evaluate,
): Evaluate {
  const stat = Object.values(game.stats).find(({ isOfParts }) => isOfParts);
  if (!stat) return evaluate;
  return (scope) => {
    const each = stat.get(scope.card).map((_, part) => evaluate({ ...scope, part }));
    return each.length > 0 ? each.reduce((a, b) => join(a, b)) : without(scope);
  };
}

function compileCall({ callee, arguments: given }: jsep.CallExpression, met: Met, isPerPart: boolean): Evaluate {
  const name = callee.type === "Identifier" ? String(callee.name).toLowerCase() : "";
  const [join, plain] = [OVER_PARTS.get(name), FUNCTIONS.get(name)];
  if (!join && !plain) {
    const known = [...FUNCTIONS.keys(), ...OVER_PARTS.keys()];
    throw refusal(
      `${name ? unknownWord(name, "a function", known) : "Only a function can be called."} To multiply, use *.`,
    );
  }
  const takes = plain?.takes ?? 1;
  if (given.length !== takes) throw refusal(`${name} takes ${takes === 1 ? "one value" : "two values"}.`);
  if (join && isPerPart) throw refusal(`${name} cannot stand inside sum or best.`);
  const [first, second] = given.map((node) => compile(node, met, isPerPart || join !== undefined));
  if (!plain) return overParts(met, first, join ?? Math.max, () => 0);
  return second ? (scope) => plain.apply(first(scope), second(scope)) : (scope) => plain.apply(first(scope));
}

function compileBinary({ operator, left, right }: jsep.BinaryExpression, met: Met, isPerPart: boolean): Evaluate {
  const apply = OPERATORS.get(operator);
  if (!apply) throw refusal(`"${operator}" has no meaning in a formula. Use + - * / and ^.`);
  // jsep reads -a^2 as (-a)^2, where arithmetic reads -(a^2).
  if (operator === "**" && left.type === "UnaryExpression")
    throw refusal("A sign before a power can be read two ways. Write -(a^2), or (0 - a)^2.");
  const [a, b] = [compile(left, met, isPerPart), compile(right, met, isPerPart)];
  return (scope) => apply(a(scope), b(scope));
}

function compile(tree: jsep.Expression, met: Met, isPerPart: boolean): Evaluate {
  const node = tree as jsep.CoreExpression;
  if (node.type === "Identifier") return compileName(node.name, met, isPerPart);
  if (node.type === "BinaryExpression") return compileBinary(node, met, isPerPart);
  if (node.type === "CallExpression") return compileCall(node, met, isPerPart);
  if (node.type === "Literal" && typeof node.value === "number") return () => Number(node.value);
  if (node.type === "UnaryExpression" && (node.operator === "-" || node.operator === "+")) {
    const inner = compile(node.argument, met, isPerPart);
    return node.operator === "-" ? (scope) => -inner(scope) : inner;
  }
  if (node.type === "Compound") throw refusal("Two parts stand side by side with no operator. To multiply, use *.");
  throw refusal("It may hold only numbers, names, + - * / ^, brackets and functions such as sqrt.");
}

function parse(text: string): jsep.Expression {
  // jsep's ^ is JavaScript's, which binds less tightly than +; its ** is the power.
  const plain = text.replaceAll("^", "**").replace(/[×·]/g, "*").replace(/[−–]/g, "-").replaceAll("÷", "/");
  try {
    return jsep(plain);
  } catch (error) {
    throw refusal(`It cannot be read: ${messageOf(error).replace(/ at character \d+$/, "")}.`);
  }
}

/** Every name that is not a stat or a function is a free coefficient. */
export function compileExpression(
  game: Game,
  text: string,
): Pick<Met, "stats" | "coefficients" | "hasAbilities"> & { evaluate: Evaluate } {
  const met: Met = { game, stats: new Set(), coefficients: [], hasAbilities: false, hasBarePart: false };
  const whole = compile(parse(text), met, false);
  if (met.coefficients.length > MOST_COEFFICIENTS)
    throw refusal(`It has ${met.coefficients.length} coefficients, past the limit of ${MOST_COEFFICIENTS}.`);
  return { ...met, evaluate: met.hasBarePart ? overParts(met, whole, Math.max, whole) : whole };
}
