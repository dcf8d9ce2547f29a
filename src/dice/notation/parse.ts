// Dice notation as Roll20 and Foundry users type it, by recursive descent:
//
//   comparison = sum [comparator sum]          product = signed {(* | /) signed}
//   sum        = product {(+ | -) product}     signed  = {+ | -} term
//   term       = [operand] d sides modifiers | operand rerolls | {list} modifiers rerolls | function(list)
//              | b[list] | w[list] | [highest 2 of dice] | [lowest of sum and sum]
//   operand    = number | @name | (comparison) | [[comparison]]

import { fromDecimal, ONE, whole, ZERO } from "../exact/fraction.ts";
import { checkComparedRoll, checkRange } from "./compared-roll.ts";
import { againstTarget, readComparator } from "./conditions.ts";
import { constantOf } from "./constant.ts";
import {
  type Dice,
  DiceError,
  type Expression,
  FATE,
  type Group,
  type Keep,
  type Operator,
  type Rounding,
} from "./expression.ts";
import { readFaces } from "./faces.ts";
import { DICE_LIMITS } from "./limits.ts";
import { dieByDie, hasSeveralDice } from "./lone-group.ts";
import { readDiceModifiers, readGroupModifiers, readRetries } from "./modifiers.ts";
import { Scanner, type ScanOptions } from "./scanner.ts";

/** Roll20's and Foundry's commands to roll, to whomever they show it, and those of Discord's bots. */
const COMMAND = /(?:\/w\s+gm(?=\s*\[\[)|[/!.](?:(?:gm?|b|blind|s|self|p|public|private)?r(?:oll)?))(?![a-z])/y;

const keepOne = (side: Keep["side"]): Keep[] => [{ action: "keep", side, count: 1 }];

class Parser {
  private readonly scanner: Scanner;
  private readonly inline = new Set<Expression>();
  /** The last roll that was read with its modifiers. */
  private lastRoll: Expression | undefined;
  private depth = 0;

  constructor(text: string, options: ScanOptions) {
    this.scanner = new Scanner(text, options);
  }

  all(): Expression {
    const { scanner } = this;
    scanner.isAnyDice = scanner.take(/output\b/y) !== undefined;
    this.command();
    const expression = this.comparison();
    if (scanner.isAnyDice) scanner.take(/named\s*"[^"]*"/y);
    if (scanner.peek(/[)}]/y)) scanner.fail("this bracket closes nothing.");
    if (!scanner.isDone) scanner.fail("expected + - * /, a comparison, or after dice a modifier such as kh, ! or r.");
    return expression;
  }

  private command(): boolean {
    const isCommand = this.scanner.peek(COMMAND) !== undefined;
    this.scanner.isChat ||= isCommand;
    this.scanner.take(COMMAND);
    return isCommand;
  }

  private comparison(): Expression {
    const { scanner } = this;
    const { at } = scanner;
    const left = this.sum();
    const counted = this.lastRoll?.end === scanner.since(at).end ? this.lastRoll : undefined;
    const signAt = scanner.at;
    const typed = readComparator(scanner);
    if (!typed) return left;
    const right = this.sum();
    if (scanner.peek(/[<>=≤≥≠]|!=/y)) scanner.fail("comparisons cannot be chained. Put one in brackets.");
    const target = constantOf(right);
    // No tool compares two rolls, so only a target number takes a dialect's meaning.
    const comparator = target && !scanner.isAnyDice ? againstTarget(scanner, typed, signAt) : typed;
    if (counted && target) checkComparedRoll(scanner, counted, target, counted === left);
    const bound = constantOf(left);
    if (bound && right === this.lastRoll) checkRange(scanner, right, bound, typed, at);
    return { type: "comparison", comparator, left, right, ...scanner.since(at) };
  }

  private sum(): Expression {
    return this.chain(/[+-]/y, () => this.chain(/[*/]/y, () => this.signed()));
  }

  private chain(operators: RegExp, operand: () => Expression): Expression {
    const { scanner } = this;
    const { at } = scanner;
    let left = operand();
    while (scanner.peek(operators)) {
      const operator = scanner.take(operators) as Operator;
      left = { type: "arithmetic", operator, left, right: operand(), ...scanner.since(at) };
      // AnyDice has only whole numbers.
      if (operator === "/" && scanner.isAnyDice)
        left = { type: "rounding", rounding: "trunc", of: left, ...scanner.since(at) };
    }
    return left;
  }

  private signed(): Expression {
    const { scanner } = this;
    const { at } = scanner;
    let isNegative = false;
    while (scanner.peek(/[+-]/y)) if (scanner.take(/./y) === "-") isNegative = !isNegative;
    const of = this.term();
    return isNegative ? { type: "negation", of, ...scanner.since(at) } : of;
  }

  private term(): Expression {
    const { scanner } = this;
    const { at } = scanner;
    if (scanner.peek(/\{[\d.,\s]*\}\s*@/y))
      scanner.fail("to keep some of the dice, write 4d6kh3, or 3d6dh1dl1 for the middle one.");
    if (scanner.isAnyDice && scanner.peek(/\{/y)) scanner.fail("for one of these at random, write d{1,2,3}.");
    if (scanner.take(/\{/y)) return readRetries(scanner, this.group(at));
    const name = scanner.take(/(?:min|max|floor|ceil|round|trunc|abs)\b/y);
    if (name) return readRetries(scanner, this.call(name, at));
    const choice = scanner.take(/[bw]\s*\[/y);
    if (choice) return this.betterOrWorse(choice[0] === "b" ? "highest" : "lowest", at);
    const extreme = scanner.take(/\[\s*(?:highest|lowest)\b/y);
    if (extreme) return this.extreme(extreme.endsWith("highest") ? "highest" : "lowest", at);
    const isBracketed = scanner.peek(/[([]/y);
    const count = this.operand();
    const d = scanner.take(/d(?![abdeg-z])(?:\[(?=[^\]]*(?:,|\.\.)))?/y);
    if (d) return this.dice(count ?? { type: "number", value: ONE, at, end: at }, at, d === "d[");
    if (count) return isBracketed ? readRetries(scanner, count) : count;
    if (scanner.peek(/\[/y))
      scanner.fail("a [label] follows what it names, and is no part of the roll. To group, use ( ).");
    return scanner.fail("expected a number, dice such as 2d6, a bracket, or min, max, floor, ceil, round or abs.");
  }

  private operand(): Expression | undefined {
    const { scanner } = this;
    const { at } = scanner;
    const bracket = scanner.take(/\(|\[\[/y);
    if (bracket) {
      const isCommand = bracket === "[[" && this.command();
      const inner = this.nested();
      if (bracket === "(") scanner.need(/\)/y, "a closing )");
      else scanner.need(/\]\]/y, "a closing ]]");
      const bracketed = { ...inner, ...scanner.since(at) };
      if (bracket === "[[" || this.inline.has(inner)) this.inline.add(bracketed);
      // Foundry names the button of an inline roll: [[/r 1d20]]{Attack}.
      const nameAt = scanner.at;
      const name = isCommand && scanner.take(/\{[^}]*\}/y);
      if (name) scanner.passOver(name, nameAt, "label");
      return bracketed;
    }
    const digits = scanner.namedValue()?.toString() ?? scanner.take(/\d+(?:\.\d+)?|\.\d+/y);
    return digits === undefined ? undefined : { type: "number", value: fromDecimal(digits), ...scanner.since(at) };
  }

  private dice(count: Expression, at: number, isListOpen: boolean): Expression {
    const { scanner } = this;
    const sides = isListOpen ? readFaces(scanner, "]") : this.sides();
    const size = sides.type === "faces" ? undefined : constantOf(sides);
    if (scanner.isAnyDice && sides.type !== "faces" && !size)
      throw new DiceError("to AnyDice this is a die with those totals as its faces. List them, as in 2d{2..7}.", sides);
    this.lastRoll = readDiceModifiers(scanner, { type: "dice", count, sides, keeps: [], at, end: at });
    // Roll20 needs dice in every part of a group, so its users write 0d0+10 for 10.
    const isNothing = size?.above === 0n && constantOf(count)?.above === 0n && this.lastRoll.type === "dice";
    return isNothing ? { type: "number", value: ZERO, ...scanner.since(at) } : this.lastRoll;
  }

  private sides(): Dice["sides"] {
    const { scanner } = this;
    const { at } = scanner;
    if (scanner.take(/f/y)) return FATE;
    // Foundry's coin.
    if (scanner.take(/c(?![sf][<>=\d])/y)) return { type: "faces", faces: [0, 1] };
    if (scanner.take(/\{/y)) return readFaces(scanner, "}");
    if (scanner.take(/%/y)) return { type: "number", value: whole(100), ...scanner.since(at) };
    return this.operand() ?? scanner.fail("expected the die's sides, as in d6, d%, dF or d{0,1,1,2}.");
  }

  private group(at: number): Expression {
    const { scanner } = this;
    const group: Group = { type: "group", items: this.list(), keeps: [], at, end: at };
    scanner.need(/\}/y, "a comma or a closing }");
    readGroupModifiers(scanner, group);
    this.lastRoll = group;
    if (!hasSeveralDice(group, this.inline) || scanner.dialect === "foundry") return group;
    if (scanner.dialect === "roll20") {
      this.lastRoll = dieByDie(group, this.inline);
      return this.lastRoll;
    }
    if (group.keeps.length > 0)
      throw new DiceError(
        "Roll20 keeps among the dice inside, and Foundry the one total: say which with --dialect. Or to keep dice, write 4d6kh3; to keep rolls, list them, as in {1d6,1d8}kh1.",
        group,
      );
    scanner.differs("loneGroup", group);
    return group;
  }

  /** Dungeon World's b[2d10] and w[2d8]: the better or the worse die. */
  private betterOrWorse(side: Keep["side"], at: number): Expression {
    const items = this.list();
    this.scanner.need(/\]/y, "a closing ]");
    const group: Group = { type: "group", items, keeps: keepOne(side), ...this.scanner.since(at) };
    return hasSeveralDice(group, this.inline) ? dieByDie(group, this.inline) : group;
  }

  /** AnyDice's [highest 2 of 3d6] and [highest of 1d6 and 1d8]. */
  private extreme(side: Keep["side"], at: number): Expression {
    const { scanner } = this;
    const count = scanner.take(/\d{1,9}/y);
    scanner.need(/of/y, `"of", as in [${side} 2 of 3d6]`);
    const items = [this.nested()];
    if (!count) {
      scanner.need(/and/y, `"and", as in [${side} of 1d6 and 1d8]`);
      items.push(this.nested());
    }
    scanner.need(/\]/y, "a closing ]");
    const span = scanner.since(at);
    if (!count) return { type: "group", items, keeps: keepOne(side), ...span };
    const [dice] = items;
    if (dice.type !== "dice" || dice.success || dice.steps)
      throw new DiceError(`only plain dice may follow "of". Write 3d6k${side[0]}2+1.`, dice);
    return { ...dice, keeps: [...dice.keeps, { action: "keep", side, count: Number(count) }], ...span };
  }

  private call(name: string, at: number): Expression {
    const { scanner } = this;
    scanner.need(/\(/y, `( after ${name}`);
    const items = this.list();
    scanner.need(/\)/y, "a closing )");
    const span = scanner.since(at);
    if (name !== "min" && name !== "max") {
      if (items.length > 1) throw new DiceError(`${name} takes one value.`, span);
      return { type: "rounding", rounding: name as Rounding, of: items[0], ...span };
    }
    const side = name === "max" ? "highest" : "lowest";
    if (items.length === 1)
      throw new DiceError(`${name} takes two or more values. For the ${side} die, write 3d6k${side[0]}1.`, span);
    return { type: "group", items, keeps: keepOne(side), ...span };
  }

  private list(): Expression[] {
    const items = [this.nested()];
    while (this.scanner.take(/,/y)) items.push(this.nested());
    return items;
  }

  private nested(): Expression {
    if (++this.depth > DICE_LIMITS.nesting)
      this.scanner.fail(`brackets are nested past the limit of ${DICE_LIMITS.nesting}.`);
    const inner = this.comparison();
    this.depth--;
    return inner;
  }
}

/** Reads an expression. Throws a DiceError. */
export function parse(text: string, options: ScanOptions = {}): Expression {
  const { characters } = DICE_LIMITS;
  if (text.length > characters)
    throw new DiceError(`it is past the limit of ${characters} characters.`, { at: characters, end: text.length });
  return new Parser(text, options).all();
}
