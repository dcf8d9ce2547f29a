// Plays abilities. Any of them is a rule whose effects are applied, in order, to those that they go to.

import { rollAmount } from "../amount.ts";
import { rollNeeded } from "../attack.ts";
import { type Battlefield, bringOn, type Miniature, NONE, remove, type Side } from "../battlefield.ts";
import { isWithin } from "../geometry.ts";
import { inchesOf, isWeapon, type Strike } from "../kit.ts";
import { pushedTo, standAt } from "../movement.ts";
import { move, shift } from "../moves.ts";
import { answer, attack, strikeAt } from "../strikes.ts";
import { afflict, spreadAuras } from "./conditions.ts";
import type { Effect, EffectOf, Rule } from "./effects.ts";
import { inRangeOf, isPicked, lacksTarget } from "./recipients.ts";
import type { When } from "./schema.ts";

/** How far in front of its summoner a miniature is placed. */
const PLACED_AHEAD = 1;

export function hasUseLeft({ turn }: Battlefield, me: Miniature, rule: Rule): boolean {
  let [inBattle, inTurn] = [0, 0];
  for (const use of me.uses) {
    if (use.rule !== rule) continue;
    inBattle++;
    if (use.turn === turn) inTurn++;
  }
  return inBattle < rule.uses && inTurn < rule.perTurn;
}

/** Counts a use of the ability, and makes its roll if it has one. Returns whether it works; `ended` is due either way. */
export function begin(field: Battlefield, me: Miniature, rule: Rule): boolean {
  if (rule.uses < Infinity || rule.perTurn < Infinity) me.uses = me.uses.concat({ rule, turn: field.turn });
  const face = rule.roll === undefined ? undefined : field.rng.die(6);
  field.observer?.began?.(me, rule, face);
  return face === undefined || face >= rollNeeded(rule.roll ?? 0);
}

/** Takes those at 0 health off the table, and plays what their removal sets off. */
export function removeFallen(field: Battlefield, first: Side): void {
  const fallen: Miniature[] | undefined = field.hasTriggers ? [] : undefined;
  if (takeOff(first, fallen) + takeOff(first.enemy, fallen) === 0) return;
  spreadAuras(field);
  if (fallen) for (const miniature of fallen) trigger(field, miniature, "on-removal");
}

/** Returns how many were removed, and adds them to `fallen`. */
function takeOff(side: Side, fallen: Miniature[] | undefined): number {
  const { line, living } = side;
  for (let i = living - 1; i >= 0; i--) {
    if (line[i].health > 0) continue;
    fallen?.push(line[i]);
    remove(side, i);
  }
  return living - side.living;
}

function changeHealth(field: Battlefield, me: Miniature, bearer: Miniature, effect: EffectOf<"damage" | "heal">): void {
  const rolled = rollAmount(effect.amount, field.rng);
  if (effect.what === "damage") {
    field.observer?.damaged?.(me, bearer, rolled);
    bearer.health = Math.max(0, bearer.health - rolled);
    return;
  }
  const regained = Math.min(rolled, bearer.kit.card.health - bearer.health);
  bearer.health += regained;
  if (regained > 0) field.observer?.healed?.(me, bearer, regained);
}

function place(field: Battlefield, me: Miniature, effect: Effect): void {
  const { side } = me;
  const placed = side.miniatures.find(
    ({ summoner, hasEntered }) => !hasEntered && summoner?.miniature === me && summoner.effect === effect,
  );
  if (!placed) return;
  bringOn(placed);
  standAt(field.table, placed, { x: me.x, y: me.y + side.facing * PLACED_AHEAD });
  field.observer?.placed?.(placed);
  spreadAuras(field);
  trigger(field, placed, "deployment");
}

/** Does one effect to one miniature. Returns false for an attack that did not hit. */
function apply(field: Battlefield, me: Miniature, effect: Effect, to: Miniature, target?: Miniature): boolean {
  if (effect.what === "attack") {
    const strike = strikeAt(field, me, effect, me, to);
    if (!strike) return false;
    me.isFighting ||= field.active === me;
    return (effect.isAnswer ? answer : attack)(field, me, to, strike);
  }
  if (effect.what === "move") {
    const inches = inchesOf(effect.distance, to.kit.move.move);
    move(field, to, { goal: to.side.tactic.steer(field, to, inches), inches });
  } else if (effect.what === "push") {
    const from = to === me ? target : me;
    if (from) shift(field, to, pushedTo(field, to, from, effect.inches), true);
  } else if (effect.what === "place") place(field, me, effect);
  else if (effect.what === "change" || effect.lasts > 0) afflict(field, me, to, effect);
  else changeHealth(field, me, to, effect);
  return true;
}

/** Those that an effect goes to, or that may be picked for it, once it is known whether the ability has a target. */
function allowedFor(field: Battlefield, me: Miniature, effect: Effect, target?: Miniature): readonly Miniature[] {
  if (effect.whom !== "target" || !target) return inRangeOf(field, me, effect, me);
  return isWithin(me, target, effect.range) ? target.alone : NONE;
}

function recipientsOf(field: Battlefield, me: Miniature, effect: Effect, target?: Miniature): readonly Miniature[] {
  const allowed = allowedFor(field, me, effect, target);
  if (!isPicked(effect) || allowed.length === 0 || (effect.whom === "target" && target)) return allowed;
  return me.side.tactic.pick(field, me, effect, allowed)?.alone ?? NONE;
}

/** Range is measured once for a run of effects, so those that one pushes out of it still suffer the next. */
function goTogether(one: Effect, next: Effect): boolean {
  return one.whom === next.whom && one.range === next.range && one.what !== "attack" && next.what !== "attack";
}

/** After an attack on the target, only a further attack goes to it unless it was hit. */
const needsHit = ({ whom, what }: Effect): boolean => whom === "target" && what !== "attack";

/**
 * An ability has one target: the one given, or else the first that is picked. `wasHit` is false after a miss.
 * `isMidAttack` leaves removals to the attack, which makes them once all its hits have had their effects.
 */
export function resolve(
  field: Battlefield,
  me: Miniature,
  effects: readonly Effect[],
  given: Miniature | undefined,
  wasHit: boolean,
  isMidAttack = false,
): void {
  if (!given && lacksTarget(field, me, effects, me)) return;
  const wasStanding = me.health > 0;
  let target = given;
  let isHit = wasHit;
  let recipients: readonly Miniature[] | undefined;
  for (let i = 0; i < effects.length; i++) {
    const effect = effects[i];
    if (!isHit && needsHit(effect)) continue;
    if (!recipients || !goTogether(effects[i - 1], effect)) recipients = recipientsOf(field, me, effect, target);
    let isDone = false;
    for (let j = 0; j < recipients.length; j++) {
      const to = recipients[j];
      if (effect.what === "attack" && wasStanding && me.health === 0) break;
      if (to.health > 0 || effect.what === "place") isDone = apply(field, me, effect, to, target);
    }
    if (effect.whom === "target" && (!target || effect.what === "attack")) {
      target ??= recipients[0];
      isHit = isDone;
    }
    if (effect.what === "damage" && !isMidAttack) removeFallen(field, me.side.enemy);
  }
}

function canAffect(field: Battlefield, me: Miniature, effect: Effect, to: Miniature): boolean {
  if (effect.what === "place") return true;
  if (to.health === 0) return false;
  if (effect.what === "attack") return !(effect.isAnswer && field.isAnswering) && !!strikeAt(field, me, effect, me, to);
  return effect.what !== "heal" || effect.lasts > 0 || to.health < to.kit.card.health;
}

/** Whether an ability has anyone to affect. If not, it does not happen, and is not used up. */
function hasPoint(field: Battlefield, me: Miniature, { effects }: Rule, target?: Miniature): boolean {
  if (!target && lacksTarget(field, me, effects, me)) return false;
  let mayHit = true;
  for (const effect of effects) {
    if (!mayHit && needsHit(effect)) continue;
    if (allowedFor(field, me, effect, target).some((to) => canAffect(field, me, effect, to))) return true;
    if (effect.whom === "target" && effect.what === "attack") mayHit = false;
  }
  return false;
}

/** Plays each of a miniature's abilities that happens at this moment. At a hit, the target is the other party to it. */
export function trigger(field: Battlefield, me: Miniature, when: When, target?: Miniature, strike?: Strike): void {
  for (const rule of me.kit.triggers) {
    if (rule.when !== when || (me.health === 0 && when !== "on-removal") || !hasUseLeft(field, me, rule)) continue;
    if ((strike && !isWeapon(strike.weapon, strike.printed, rule.weapon)) || !hasPoint(field, me, rule, target))
      continue;
    if (begin(field, me, rule)) resolve(field, me, rule.effects, target, true, when === "on-hit");
    field.observer?.ended?.();
  }
}

/** The same for every miniature on the table, those of `first` before the others. */
export function triggerAll(field: Battlefield, first: Side, when: When): void {
  const { enemy } = first;
  // With flatMap, which V8 does not optimise, a battle takes a sixth longer.
  const standing = first.line.slice(0, first.living).concat(enemy.line.slice(0, enemy.living));
  for (const miniature of standing) trigger(field, miniature, when);
}

/** Damage and healing that last happen as each of a miniature's activations starts. */
export function sufferConditions(field: Battlefield, me: Miniature): void {
  const { conditions } = me;
  for (let i = 0; i < conditions.length; i++) {
    const { effect, from } = conditions[i];
    if ((effect.what !== "damage" && effect.what !== "heal") || me.health === 0) continue;
    field.observer?.began?.(from, { name: effect.name, when: "always", roll: undefined });
    changeHealth(field, from, me, effect);
    field.observer?.ended?.();
  }
  if (me.health === 0) removeFallen(field, me.side);
}
