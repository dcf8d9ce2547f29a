// Dice notation as Roll20 and Foundry users type it, by recursive descent:
//
//   comparison = sum [comparator sum]          product = signed {(* | /) signed}
//   sum        = product {(+ | -) product}     signed  = {+ | -} term
//   term       = [operand] d sides modifiers | operand | {list} modifiers | function(list)
//   operand    = number | @name | (comparison)

import { fromDecimal, ONE, whole } from "../exact/fraction.ts";
import { type Dice, DiceError, type Expression, type Group, type Operator, type Rounding } from "./expression.ts";
import { DICE_LIMITS } from "./limits.ts";
import { readComparator, readDiceModifiers, readGroupModifiers } from "./modifiers.ts";
import { Scanner } from "./scanner.ts";

class Parser {
  private readonly scanner: Scanner;
  private readonly values: ReadonlyMap<string, number>;
  private depth = 0;

  constructor(text: string, values: Record<string, number>) {
    this.scanner = new Scanner(text);
    this.values = new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]));
  }

  all(): Expression {
    const { scanner } = this;
    scanner.take(/\/(?:roll|r)\b/y);
    const expression = this.comparison();
    if (scanner.peek(/[)}]/y)) scanner.fail("this bracket closes nothing.");
    if (!scanner.isDone) scanner.fail("expected + - * /, a comparison, or after dice a modifier such as kh, ! or r.");
    return expression;
  }

  private comparison(): Expression {
    const { scanner } = this;
    const { at } = scanner;
    const left = this.sum();
    const comparator = readComparator(scanner);
    if (!comparator) return left;
    const right = this.sum();
    if (scanner.peek(/[<>=≤≥≠]|!=/y)) scanner.fail("comparisons cannot be chained. Put one in brackets.");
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
    if (scanner.take(/\{/y)) return this.group(at);
    const name = scanner.take(/(?:min|max|floor|ceil|round|abs)\b/y);
    if (name) return this.call(name, at);
    const count = this.operand();
    if (scanner.take(/d/y)) return this.dice(count ?? { type: "number", value: ONE, at, end: at }, at);
    return (
      count ?? scanner.fail("expected a number, dice such as 2d6, a bracket, or min, max, floor, ceil, round or abs.")
    );
  }

  private operand(): Expression | undefined {
    const { scanner } = this;
    const { at } = scanner;
    const bracket = scanner.take(/\(|\[\[/y);
    if (bracket) {
      const inner = this.nested();
      if (bracket === "(") scanner.need(/\)/y, "a closing )");
      else scanner.need(/\]\]/y, "a closing ]]");
      return { ...inner, ...scanner.since(at) };
    }
    const digits = scanner.peek(/@/y) ? this.namedValue() : scanner.take(/\d+(?:\.\d+)?|\.\d+/y);
    return digits === undefined ? undefined : { type: "number", value: fromDecimal(digits), ...scanner.since(at) };
  }

  private namedValue(): string {
    const { at } = this.scanner;
    const name = this.scanner.need(/@[a-z]\w*/y, "a name after @").slice(1);
    const value = this.values.get(name);
    if (value !== undefined) return String(value);
    throw new DiceError(`it has no value. Give one, as in values.${name}=3.`, this.scanner.since(at));
  }

  private dice(count: Expression, at: number): Dice {
    const dice: Dice = { type: "dice", count, sides: this.sides(), keeps: [], at, end: at };
    readDiceModifiers(this.scanner, dice);
    return { ...dice, ...this.scanner.since(at) };
  }

  private sides(): Dice["sides"] {
    const { scanner } = this;
    const { at } = scanner;
    if (scanner.take(/f/y)) return "fate";
    if (scanner.take(/%/y)) return { type: "number", value: whole(100), ...scanner.since(at) };
    return this.operand() ?? scanner.fail("expected the die's sides, as in d6, d% or dF.");
  }

  private group(at: number): Group {
    const { scanner } = this;
    const group: Group = { type: "group", items: this.list(), keeps: [], at, end: at };
    scanner.need(/\}/y, "a comma or a closing }");
    readGroupModifiers(scanner, group);
    // Roll20 would keep among the dice inside, and Foundry the one total.
    if (group.items.length === 1 && group.keeps.length > 0)
      throw new DiceError(
        "to keep dice, write 4d6kh3; to keep rolls, list them, as in {1d6,1d8}kh1.",
        scanner.since(at),
      );
    return { ...group, ...scanner.since(at) };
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
    return { type: "group", items, keeps: [{ action: "keep", side, count: 1 }], ...span };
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

/** Reads an expression, in which `@name` stands for one of `values`. Throws a DiceError. */
export function parse(text: string, values: Record<string, number> = {}): Expression {
  const { characters } = DICE_LIMITS;
  if (text.length > characters)
    throw new DiceError(`it is past the limit of ${characters} characters.`, { at: characters, end: text.length });
  return new Parser(text, values).all();
}
