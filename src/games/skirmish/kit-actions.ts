// A card's actions, each cut into the parts that the rules play and the tactics weigh.

import { type Effect, type EffectOf, type Rule, ruleOf } from "./abilities/effects.ts";
import { type Action, type Changed, inchesOf, isUnder, strikesOf, totalOf } from "./kit.ts";
import type { SkirmishRulings } from "./rulings.ts";

const MOVE = ruleOf({ name: "Move", source: "game", move: "full" });
const ATTACK = ruleOf({ name: "Attack", source: "game", attack: true });
const NO_EFFECTS: Effect[] = [];

function fullMoveOf({ card, changes }: Changed): number {
  let strides = 0;
  for (let i = 0; i < changes.length; i++) strides += inchesOf(changes[i].stride ?? 0, card.move);
  return Math.max(0, card.move + strides + totalOf(changes, "move"));
}

const isChange = (effect: Effect): effect is EffectOf<"change"> => effect.what === "change";
const isOpening = ({ whom, what }: Effect): boolean =>
  whom === "self" && (what === "change" || what === "heal" || what === "damage");

function actionOf(rule: Rule, index: number, kit: Changed): Action {
  let start = 0;
  while (start < rule.effects.length && isOpening(rule.effects[start])) start++;
  if (start > 0) {
    const opening = rule.effects.slice(0, start);
    const changes = kit.changes.concat(opening.filter(isChange).filter((change) => !isUnder(kit, change)));
    const opened = actionFrom(start, rule, index, { card: kit.card, changes });
    if (opened.strikes.length > 0) return opened;
  }
  return actionFrom(0, rule, index, kit);
}

/** `start` is the length of its opening. */
function actionFrom(start: number, rule: Rule, index: number, kit: Changed): Action {
  const first = rule.effects[start];
  const isMove = first?.what === "move" && first.whom === "self";
  const next = start + Number(isMove);
  const attack = rule.effects[next];
  const isAttack = attack?.what === "attack" && attack.whom === "target";
  const strikes = isAttack ? strikesOf(attack, kit) : [];
  const rest = rule.effects.slice(next + Number(isAttack));
  return {
    name: rule.name,
    index,
    bit: 1 << index,
    spends: 1 << index,
    rule: index > 1 ? rule : undefined,
    opening: start > 0 ? rule.effects.slice(0, start) : NO_EFFECTS,
    // A charge ends in an attack, so a card with no weapon cannot make one.
    move: isMove && (!isAttack || strikes.length > 0) ? inchesOf(first.distance, fullMoveOf(kit)) : 0,
    strikes,
    // With no weapon for its attack, it has no target either.
    effects: isAttack && strikes.length === 0 ? rest.filter(({ whom }) => whom !== "target") : rest,
  };
}

/** Any ability that moves and then attacks, as Charge does, however far the card can move. */
function isCharge({ rule }: Action): boolean {
  const effects = rule?.effects ?? [];
  const moveAt = effects.findIndex(({ what, whom }) => what === "move" && whom === "self");
  return moveAt >= 0 && effects.slice(moveAt).some(({ what }) => what === "attack");
}

/** Under the ruling that a charge uses up both the Move and the Attack, which leaves neither for another charge. */
function replaceWithCharges(actions: readonly Action[]): void {
  const [move, attack] = actions;
  const charges = actions.filter(isCharge);
  const bits = charges.reduce((all, { bit }) => all | bit, 0);
  for (const action of charges) action.spends |= move.bit | attack.bit | bits;
  move.spends |= bits;
  attack.spends |= bits;
}

/** Move, Attack, then each of the rules that takes an action. */
export function actionsOf(rules: readonly Rule[], kit: Changed, charge: SkirmishRulings["charge"]): Action[] {
  const actions = [actionOf(MOVE, 0, kit), actionOf(ATTACK, 1, kit)];
  for (let i = 0; i < rules.length; i++)
    if (rules[i].when === "action") actions.push(actionOf(rules[i], actions.length, kit));
  if (charge === "replaces") replaceWithCharges(actions);
  return actions;
}
