// What an ability's effects are worth to its owner, here and now, from their data alone.

import type { Effect, EffectOf } from "../abilities/effects.ts";
import { inRangeOf, isPicked, lacksTarget } from "../abilities/recipients.ts";
import { hasUseLeft } from "../abilities/resolve.ts";
import type { When } from "../abilities/schema.ts";
import { type Amount, meanOf, spreadOf } from "../amount.ts";
import { against } from "../attack.ts";
import type { Battlefield, Miniature } from "../battlefield.ts";
import { atLeastZero } from "../branchless.ts";
import { between, isWithin, type Point, TOLERANCE } from "../geometry.ts";
import { inchesOf, isWeapon, type Strike } from "../kit.ts";
import { pushedTo } from "../movement.ts";
import { defenseOf, strikeAt } from "../strikes.ts";
import { atPost, weighHolding, worthOfAHolder } from "./markers.ts";
import { outlook, weighBlow, weighShares } from "./outlook.ts";
import { chanceOf, LIFE, type Profile, plainThreatOf, WORTH_OF_AN_INCH } from "./profile.ts";

/** Each activation that an effect has to wait leaves this much of its worth. */
const DISCOUNT = 0.7;
/** How often a miniature that could be attacked is. */
const TARGETED = 0.5;

/**
 * An attack is never worth less than this share of its damage, whatever it sets off: a battle has to be won. That goes
 * for what it costs too, on a card that has no other.
 */
export const LEAST_SHARE = 0.2;

/** The result of the latest weighing. */
export const estimate = { worth: 0.5 };

/** So many activations from the next, each discounted for its wait. Past the last entry, more add nothing. */
const DISCOUNTED = Float64Array.from({ length: 32 }, (_, count) => (1 - DISCOUNT ** count) / (1 - DISCOUNT));
const discounted = (count: number): number => DISCOUNTED[Math.max(0, Math.min(31, count))];

/** The activations that an effect would add for its bearer, counting what is left of the present one. */
const activationsAdded = ({ active }: Battlefield, bearer: Miniature, effect: Effect): number => {
  const isActive = active === bearer;
  for (let i = 0; i < bearer.conditions.length; i++) {
    const { effect: borne, left } = bearer.conditions[i];
    if (borne === effect) return discounted(effect.lasts) - discounted(left - Number(isActive));
  }
  return discounted(effect.lasts) + Number(isActive && bearer.actionsLeft > 1 && effect.what === "change");
};

/** Whether it has no need to move: it has any marker that there is to hold, and an enemy within this reach. */
function isInPlace({ mission }: Battlefield, me: Miniature, { reach }: Profile): boolean {
  const { line, living } = me.side.enemy;
  const hasPost = mission.markers.length === 0 || (me.post >= 0 && atPost(mission, me) === 1);
  return hasPost && line.slice(0, living).some((foe) => isWithin(me, foe, reach));
}

/** A better attack counts if an enemy is in reach, and a better defense by the worst blow that could be struck at it. */
function weighChange(field: Battlefield, bearer: Miniature, effect: EffectOf<"change">, { x, y }: Point): void {
  const { line, living } = bearer.side.enemy;
  let inReach = 0;
  let blow = 0;
  for (let i = 0; i < living; i++) {
    const foe = line[i];
    const distance = Math.sqrt((foe.x - x) * (foe.x - x) + (foe.y - y) * (foe.y - y)) - TOLERANCE;
    const isThreat = +(distance <= foe.profile.reach);
    inReach |= isThreat | +(distance <= bearer.profile.reach);
    blow += atLeastZero(isThreat * foe.profile.threat - blow);
  }
  const { gain, profile } = bearer.form.with(effect);
  const { striking, blocking, moving } = gain;
  // A better attack is no use to one that it keeps from getting anywhere.
  if (moving < 0 && striking > 0 && effect.whom === "self" && !isInPlace(field, bearer, profile)) inReach = 0;
  const each =
    Math.max(-1, moving + inReach * striking) / LIFE + blocking * Math.min(1, blow / bearer.health) * TARGETED;
  estimate.worth = each * activationsAdded(field, bearer, effect);
}

/**
 * A push counts if it takes its bearer on to or off a marker, or pulls an enemy into range. Keeping an enemy off counts
 * only a little, and only for one who outranges it: any other would have to walk after it, and be struck first.
 */
function goodOfPush(field: Battlefield, me: Miniature, bearer: Miniature, inches: number, from: Point): number {
  const to = pushedTo(field, bearer, from, inches);
  const { markers, reach } = field.mission;
  const holds = (point: Point): number => Number(markers.some((marker) => isWithin(point, marker, reach)));
  const { range } = me.profile;
  const isEnemy = bearer.side !== me.side;
  const isPulledIn = isEnemy && isWithin(to, from, range) && !isWithin(bearer, from, range);
  const farther = isEnemy && range > bearer.profile.range ? between(to, from).inches - between(bearer, from).inches : 0;
  return (holds(to) - holds(bearer) - Number(isPulledIn) - WORTH_OF_AN_INCH * farther) / LIFE;
}

const shareOf = ({ tables, pierce, damage }: Strike, { kit, health }: Miniature): number =>
  Math.min(1, (against(tables, kit.defense + pierce).mean * Math.min(damage, health)) / health);

function weighHealth(field: Battlefield, bearer: Miniature, effect: EffectOf<"damage" | "heal">): void {
  const amount = meanOf(effect.amount) * (effect.lasts > 0 ? DISCOUNT * activationsAdded(field, bearer, effect) : 1);
  const whole = bearer.kit.card.health;
  if (effect.what === "damage") estimate.worth = -Math.min(1, amount / bearer.health);
  else estimate.worth = (DISCOUNT * Math.min(amount, whole - bearer.health)) / whole;
}

/** The good that any other effect of `me`, standing at `from`, does to its bearer, as a share of the bearer's value. */
function goodOf(field: Battlefield, me: Miniature, effect: Effect, bearer: Miniature, from: Point): number {
  if (effect.what === "push") return bearer === me ? 0 : goodOfPush(field, me, bearer, effect.inches, from);
  if (effect.what === "move") return (WORTH_OF_AN_INCH * inchesOf(effect.distance, bearer.kit.move.move)) / LIFE;
  const strike = effect.what === "attack" && strikeAt(field, me, effect, from, bearer);
  return strike ? -shareOf(strike, bearer) : 0;
}

function worthOfPlacing({ side }: Miniature, effect: Effect): number {
  const placed = side.miniatures.find(({ summoner }) => summoner?.effect === effect);
  return placed ? outlook.worthOfRemoving(placed) : 0;
}

const shares = new Float64Array(2);

function sharesOfDamage(amount: Amount, { health }: Miniature): Float64Array {
  const { odds } = spreadOf(amount);
  shares.fill(0);
  for (let done = 1; done < odds.length; done++) {
    shares[0] += odds[done] * Math.min(1, done / health);
    if (done >= health) shares[1] += odds[done];
  }
  return shares;
}

const isBlow = ({ what, lasts }: Effect): boolean => what === "attack" || (what === "damage" && lasts === 0);

/** In its own activation, a blow by an effect has to be weighed as its Attack is, or the worse of the two may be taken. */
function weighOwnBlow(field: Battlefield, me: Miniature, effect: Effect, foe: Miniature, from: Point): void {
  const index = foe.side.line.indexOf(foe);
  const strike = effect.what === "attack" && strikeAt(field, me, effect, from, foe);
  weighHolding(field, foe, index);
  if (strike) weighBlow(foe, index, strike, defenseOf(field, from, foe));
  else weighShares(foe, index, sharesOfDamage(effect.what === "damage" ? effect.amount : 0, foe), 0);
  estimate.worth = outlook.blow;
}

/** A blow to its own side costs what it would gain the enemy, or it would trade a miniature for a scratch. */
function weighOwnLoss(field: Battlefield, me: Miniature, amount: Amount, friend: Miniature): void {
  const [share, removal] = sharesOfDamage(amount, friend);
  // A great threat that it has only by paying is no reason not to pay.
  const threat = friend === me ? Math.min(me.threat, 2 * plainThreatOf(me.kit)) : friend.threat;
  const fight = (threat + outlook.body) * outlook.fighting * (share + (outlook.finish + outlook.denial) * removal);
  estimate.worth = -fight - worthOfAHolder(field) * (share + removal);
}

/** The worth to `me`, standing at `from`, of one effect on one miniature. */
export function weighEffect(field: Battlefield, me: Miniature, effect: Effect, bearer: Miniature, from: Point): void {
  if (effect.what === "place") {
    estimate.worth = worthOfPlacing(me, effect);
    return;
  }
  if (field.active === me && bearer.side !== me.side && isBlow(effect)) {
    weighOwnBlow(field, me, effect, bearer, from);
    return;
  }
  if (field.active === me && effect.what === "damage" && effect.lasts === 0) {
    weighOwnLoss(field, me, effect.amount, bearer);
    return;
  }
  if (effect.what === "change") weighChange(field, bearer, effect, bearer === me ? from : bearer);
  else if (effect.what === "heal" || effect.what === "damage") weighHealth(field, bearer, effect);
  else estimate.worth = goodOf(field, me, effect, bearer, from);
  estimate.worth *= outlook.worthOfRemoving(bearer) * (bearer.side === me.side ? 1 : -1);
}

/** The worth of some effects, if their owner stands at `from`. `target` is the enemy that an attack has hit, if one has. */
export function weighEffects(
  field: Battlefield,
  me: Miniature,
  effects: readonly Effect[],
  from: Point,
  target: Miniature | undefined,
): void {
  estimate.worth = 0;
  if (target === undefined && lacksTarget(field, me, effects, from)) return;
  let total = 0;
  let blows = 0;
  for (let i = 0; i < effects.length; i++) {
    const effect = effects[i];
    const isAimed = target !== undefined && effect.whom === "target";
    if (isAimed && !isWithin(from, target, effect.range)) continue;
    const bearers = isAimed ? target.alone : inRangeOf(field, me, effect, from);
    let worth = 0;
    for (let j = 0; j < bearers.length; j++) {
      weighEffect(field, me, effect, bearers[j], from);
      worth = j > 0 && isPicked(effect) ? Math.max(worth, estimate.worth) : worth + estimate.worth;
    }
    total += worth;
    if (effect.what === "attack") blows += worth;
  }
  estimate.worth = blows > 0 && me.kit.attack.strikes.length === 0 ? Math.max(total, LEAST_SHARE * blows) : total;
}

/** The worth to their owner of the abilities that a moment would set off. */
export function worthOfMoment(field: Battlefield, me: Miniature, when: When, other: Miniature, strike: Strike): number {
  let total = 0;
  for (const rule of me.kit.triggers) {
    if (rule.when !== when || !hasUseLeft(field, me, rule)) continue;
    if (when !== "on-removal" && !isWeapon(strike.weapon, strike.printed, rule.weapon)) continue;
    weighEffects(field, me, rule.effects, me, when === "on-removal" ? undefined : other);
    total += chanceOf(rule) * estimate.worth;
  }
  return total;
}

/** Of those that the player may pick, the one on whom an effect is worth most. */
export function pickBest(field: Battlefield, me: Miniature, effect: Effect, allowed: readonly Miniature[]): Miniature {
  const worths = allowed.map((bearer) => {
    weighEffect(field, me, effect, bearer, me);
    return estimate.worth;
  });
  return allowed[worths.indexOf(Math.max(...worths))];
}
