// Braces round one roll. Foundry sees one total in them. Roll20 sees the dice inside: {4d6+3d8}kh4 keeps four of the
// seven, and {3d20+5}>=21 adds 5 to each die and tests it.

import { type Fraction, fromDecimal, negate, ONE, plus, toNumber, ZERO } from "../exact/fraction.ts";
import { constantOf } from "./constant.ts";
import { type Condition, type Dice, DiceError, diceIn, type Expression, type Group, partsOf } from "./expression.ts";
import { DICE_LIMITS } from "./limits.ts";

/** The parts that were written as [[inline rolls]], which Roll20 turns to numbers before it sees the braces. */
export type Inline = ReadonlySet<Expression>;

function looseDice(node: Expression, inline: Inline): Dice[] {
  if (inline.has(node) || node.type === "group" || node.type === "retry") return [];
  return node.type === "dice" ? [node] : partsOf(node).flatMap((part) => looseDice(part, inline));
}

const joinsPool = ({ explode, steps }: Dice): boolean => steps !== undefined || (!!explode && !explode.compounds);

export function leavesOneDie(dice: Dice): boolean {
  const last = dice.keeps.at(-1);
  if (last?.action === "keep" && last.count === 1) return true;
  return !last && !joinsPool(dice) && dice.count.type === "number" && toNumber(dice.count.value) === 1;
}

/** Whether testing or keeping each die in a group can differ from doing so to its total. */
export function hasSeveralDice({ items, keeps, success }: Group, inline: Inline): boolean {
  if (items.length > 1 || (keeps.length === 0 && !success)) return false;
  const dice = looseDice(items[0], inline);
  return keeps.length > 0 ? dice.length > 0 : dice.length > 1 || !dice.every(leavesOneDie);
}

/** A sum as its dice and what is added to them. Undefined if it is anything else. */
function termsOf(node: Expression): { dice: Dice[]; added: Fraction } | undefined {
  const added = constantOf(node);
  if (added) return { dice: [], added };
  if (node.type === "dice")
    return node.success || node.deduct || node.steps ? undefined : { dice: [node], added: ZERO };
  if (node.type !== "arithmetic" || !"+-".includes(node.operator)) return undefined;
  const [left, right] = [termsOf(node.left), termsOf(node.right)];
  if (!left || !right || (node.operator === "-" && right.dice.length > 0)) return undefined;
  const more = node.operator === "-" ? negate(right.added) : right.added;
  return { dice: [...left.dice, ...right.dice], added: plus(left.added, more) };
}

/** Each die of several rolls as a roll of its own. */
function singly(rolls: readonly Dice[], group: Group): Dice[] {
  let all = 0;
  return rolls.flatMap((dice) => {
    const count = constantOf(dice.count);
    if (count?.below !== 1n || count.above < 1n || dice.keeps.length > 0 || joinsPool(dice) || diceIn(dice).length > 1)
      throw new DiceError(
        "dice of several sorts can be kept together only if their number is fixed. Use !! for !.",
        dice,
      );
    all += toNumber(count);
    if (all > DICE_LIMITS.mixedDice)
      throw new DiceError(`this is past the limit of ${DICE_LIMITS.mixedDice} dice of several sorts.`, group);
    const one: Dice = { ...dice, count: { ...dice.count, type: "number", value: ONE } };
    return new Array<Dice>(toNumber(count)).fill(one);
  });
}

/** A group of one roll, with its keeps and counts applied die by die. */
export function dieByDie(group: Group, inline: Inline): Expression {
  const { items, keeps, success, failure, double, at, end } = group;
  const terms = termsOf(items[0]);
  const isPlain = terms?.dice.length === looseDice(items[0], inline).length;
  if (!terms || !isPlain || (success && keeps.length === 0 && terms.dice.length > 1))
    throw new DiceError(
      "only one sort of dice, plus or minus a number, can be taken die by die. List the rolls, as in {1d20*2,1d20*2}>=21, or test a total in round brackets, as in (1d20+1d4)>=15.",
      group,
    );
  const { dice, added } = terms;
  const lowered = (when: Condition | undefined): Condition | undefined =>
    when && { ...when, target: toNumber(plus(fromDecimal(String(when.target)), negate(added))) };
  const counts = { success: lowered(success), failure: lowered(failure), double: lowered(double) };
  const pool: Expression =
    dice.length === 1
      ? { ...dice[0], ...counts, keeps: [...dice[0].keeps, ...keeps], at, end }
      : { ...group, ...counts, items: singly(dice, group) };
  if (success || added.above === 0n) return pool;
  return { type: "arithmetic", operator: "+", left: pool, right: { type: "number", value: added, at, end }, at, end };
}
