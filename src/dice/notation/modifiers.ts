// Reads what may follow dice, a group or a bracket: keeps, rerolls, explosions, bounds and counts.

import { fromDecimal } from "../exact/fraction.ts";
import {
  isAtCondition,
  needCondition,
  readComparator,
  readCondition,
  readTarget,
  WHOLE_OR_NAME,
} from "./conditions.ts";
import { constantOf } from "./constant.ts";
import { countReader } from "./counts.ts";
import {
  type Dice,
  DiceError,
  type Expression,
  FATE,
  type Group,
  isKeep,
  type Keep,
  type Rethrow,
  type Retry,
  type Step,
} from "./expression.ts";
import type { Scanner } from "./scanner.ts";

const REROLL = /r[or]?(?!ou)/y;

function readKeep(scanner: Scanner): Keep | undefined {
  const { at } = scanner;
  const token = scanner.take(/[kd][hl]|k|d(?=\s*(?:\d|$|[-+*/,)}]))/y);
  if (!token) return undefined;
  const action = token[0] === "k" ? "keep" : "drop";
  const side = token === "k" || token[1] === "h" ? "highest" : "lowest";
  const count = scanner.peek(WHOLE_OR_NAME) ? Math.floor(readTarget(scanner)) : 1;
  if (count < 0) throw new DiceError(`${count} dice cannot be kept or dropped. Give 0 or more.`, scanner.since(at));
  if (count === 0) scanner.differs("none", scanner.since(at));
  return { action, side, count: count === 0 && scanner.dialect === "foundry" ? 1 : count };
}

/** Whether the reroll just taken, which was spelt `token`, is made only once. */
function isOnce(scanner: Scanner, token: string, at: number): boolean {
  if (token === "r") scanner.differs("reroll", scanner.since(at));
  return token === "ro" || (token === "r" && scanner.dialect === "foundry");
}

/** Reads one roll's modifiers in the order typed, then puts them in the order that the dialect gives them. */
class DiceModifiers {
  private readonly scanner: Scanner;
  private readonly dice: Dice;
  private readonly steps: Step[] = [];
  private compounds = false;
  /** A reroll or explosion typed after the dice were counted or bounded. */
  private late: Rethrow | undefined;
  private margin: { target: number; isUnder: boolean } | undefined;

  constructor(scanner: Scanner, dice: Dice) {
    this.scanner = scanner;
    this.dice = dice;
  }

  read(): Expression {
    const { scanner, dice } = this;
    const readCount = countReader(scanner, dice);
    while (
      this.explosion() ||
      this.reroll() ||
      this.keep() ||
      this.countBeforeDrop() ||
      readCount() ||
      this.bound() ||
      this.marginOfSuccess() ||
      // Sorting changes how a roll is shown, never its total.
      scanner.take(/s[ad]?/y)
    );
    const { at, end } = Object.assign(dice, scanner.since(dice.at));
    this.arrange();
    if (!this.margin) return dice;
    const target: Expression = { type: "number", value: fromDecimal(String(this.margin.target)), at, end };
    const [left, right] = this.margin.isUnder ? [target, dice] : [dice, target];
    return { type: "arithmetic", operator: "-", left, right, at, end };
  }

  private keep(): boolean {
    // In AnyDice, 2d6d4 rolls 2d6 dice.
    const keep = this.scanner.isAnyDice && this.scanner.peek(/d\s*\d/y) ? undefined : readKeep(this.scanner);
    if (keep) this.steps.push(keep);
    return keep !== undefined;
  }

  /** Whether a condition comes that runs into a `d`, as in `4d6!>5d1`, and is to be read as the tools read it. */
  private isConditionBeforeDrop(): boolean {
    const { scanner, dice } = this;
    const ahead = scanner.isAnyDice ? undefined : scanner.peek(/(?<=\S)[<>=]+\d+d\d+/y);
    const count = constantOf(dice.count);
    // Nobody drops all their dice, so 1d20>1d20 is a contest in any dialect.
    if (!ahead || !count || BigInt(ahead.split("d")[1]) * count.below >= count.above) return false;
    scanner.differs("drop", { at: scanner.at, end: scanner.at + ahead.length });
    return scanner.dialect !== undefined;
  }

  private countBeforeDrop(): boolean {
    if (this.dice.success || !this.isConditionBeforeDrop()) return false;
    this.dice.success = needCondition(this.scanner);
    return true;
  }

  /** In Foundry's `r2<3` and `x2>=5`, the 2 is the most dice that are thrown again. */
  private checkForCap(token: string, at: number): void {
    const { scanner } = this;
    const ahead = /^(?:rr?|xo?)$/.test(token) && scanner.peek(/\d+[<>=]+\d+/y);
    if (!ahead) return;
    const span = { at, end: scanner.at + ahead.length };
    if (scanner.dialect === "foundry")
      throw new DiceError(
        "to Foundry the first number is the most dice that may be thrown again, which is not read. Leave it out, or to count successes write cs, as in 8d10r1cs>=7.",
        span,
      );
    scanner.differs("cap", span);
  }

  private add(token: string, step: Rethrow): true {
    const { success, deduct, least, most } = this.dice;
    // Foundry has no !, so 8d10>=7! has only Roll20's reading.
    if (token[0] !== "!" && (success ?? deduct ?? least ?? most) !== undefined) this.late ??= step;
    this.steps.push(step);
    return true;
  }

  private reroll(): boolean {
    const { scanner } = this;
    const { at } = scanner;
    const token = scanner.take(REROLL);
    if (!token) return false;
    this.checkForCap(token, at);
    const when = readCondition(scanner);
    if (!when && this.dice.sides === FATE && scanner.peek(/(?<=\S)-1(?![\d.d])/y))
      scanner.note(`the -1 is taken from the total. To name the face, write ${token}=-1.`, { at, end: scanner.at + 2 });
    return this.add(token, { action: "reroll", once: isOnce(scanner, token, at), when, ...scanner.since(at) });
  }

  private explosion(): boolean {
    const { scanner } = this;
    const { at } = scanner;
    if (scanner.peek(/!=/y) && (scanner.isAnyDice || !isAtCondition(scanner))) return false;
    if (scanner.peek(scanner.dialect === "foundry" ? /x(?:\s+[\d@]|\s*\()|(?<=\s)x[\d@]/y : /x\s*[\d(@]/y))
      throw new DiceError(
        "x could mean two things here. Write * to multiply or ! to explode, or use --dialect foundry.",
        { at, end: at + 1 },
      );
    if (scanner.peek(/(?:!!?|x)p/y)) scanner.fail("dice that penetrate are not read. The nearest is ! or !!.");
    if (scanner.peek(/!!?o/y)) scanner.fail("to explode only once, write xo.");
    const token = scanner.take(/!!|!|xo?/y);
    if (!token) return false;
    this.checkForCap(token, at);
    const hasCondition = scanner.peek(WHOLE_OR_NAME) || isAtCondition(scanner) || this.isConditionBeforeDrop();
    const when = hasCondition ? readCondition(scanner) : undefined;
    this.compounds ||= token === "!!";
    return this.add(token, { action: "explode", once: token === "xo", when, ...scanner.since(at) });
  }

  /** Avrae writes `mi` and `ma`. */
  private bound(): boolean {
    const token = this.scanner.take(/(?:min?|max?)(?=\s*\d+(?![\d.]))/y);
    if (token) this.dice[token[1] === "i" ? "least" : "most"] = readTarget(this.scanner);
    return token !== undefined;
  }

  /** Foundry's `ms>10` is the total less 10, and `ms<10` is 10 less the total. */
  private marginOfSuccess(): boolean {
    const { scanner } = this;
    if (this.margin || !scanner.take(/ms/y)) return false;
    this.margin = { isUnder: readComparator(scanner)?.[0] === "<", target: readTarget(scanner) };
    return true;
  }

  private arrange(): void {
    const { scanner, dice, steps, late } = this;
    const rethrows = steps.filter((step): step is Rethrow => !isKeep(step));
    // Only Foundry explodes once, and only Roll20 compounds.
    const explodesOnce = rethrows.some(({ action, once }) => action === "explode" && once);
    if (explodesOnce && this.compounds) throw new DiceError("a roll may use !! or xo, but not both.", dice);
    const isFoundry = explodesOnce || (scanner.dialect === "foundry" && !this.compounds);
    const doesOrderMatter = rethrows.some((step) => step !== steps[0]);
    const isBoundedCount = (dice.success ?? dice.deduct) && (dice.least ?? dice.most) !== undefined;
    if (!isFoundry) {
      if ((doesOrderMatter || late) && !this.compounds) scanner.differs("order", dice);
      if (isBoundedCount) scanner.differs("boundedCount", dice);
    } else if (late)
      throw new DiceError(
        "Foundry would add the new dice at face value, as they come after the count or bound. Put this first, as in 8d10x10cs>=7.",
        late,
      );
    else if (isBoundedCount)
      throw new DiceError("Foundry lets one of a bound and a count undo the other. Leave one out.", dice);
    if (isFoundry && (doesOrderMatter || explodesOnce)) dice.steps = steps;
    else for (const step of steps) this.merge(step);
  }

  private merge(step: Step): void {
    const { dice, compounds } = this;
    if (isKeep(step)) {
      dice.keeps.push(step);
      return;
    }
    const { at, end, once, when } = step;
    if (step.action === "explode") {
      if (dice.explode) throw new DiceError("these dice already explode. Give one condition, such as !>=5.", step);
      dice.explode = { at, end, compounds, when };
    } else if (dice.reroll && dice.reroll.once !== once)
      throw new DiceError("a roll may use r or ro, but not both.", step);
    else dice.reroll = { at: dice.reroll?.at ?? at, end, once, when: [...(dice.reroll?.when ?? []), when] };
  }
}

/** The roll that `dice` and the modifiers after them make. */
export const readDiceModifiers = (scanner: Scanner, dice: Dice): Expression => new DiceModifiers(scanner, dice).read();

export function readGroupModifiers(scanner: Scanner, group: Group): void {
  const readCount = countReader(scanner, group);
  for (;;) {
    const keep = readKeep(scanner);
    if (keep) group.keeps.push(keep);
    else if (!readCount()) break;
  }
  Object.assign(group, scanner.since(group.at));
}

/** A roll in brackets or braces, with any rerolls of its whole total. */
export function readRetries(scanner: Scanner, of: Expression): Expression {
  let retry: Retry | undefined;
  while (scanner.peek(REROLL)) {
    const { at } = scanner;
    const token = scanner.need(REROLL, "r");
    const when = [...(retry?.when ?? []), needCondition(scanner)];
    const once = isOnce(scanner, token, at);
    if (retry && retry.once !== once) throw new DiceError("a roll may use r or ro, but not both.", scanner.since(at));
    retry = { type: "retry", of, once, when, ...scanner.since(of.at) };
  }
  return retry ?? of;
}
