// Attacks, and what their hits set off.

import { drawUnguided } from "../../dice/draw-table.ts";
import type { EffectOf } from "./abilities/effects.ts";
import { removeFallen, trigger } from "./abilities/resolve.ts";
import { against } from "./attack.ts";
import { type Battlefield, type Miniature, remove } from "./battlefield.ts";
import { between, isWithin, type Point, TOLERANCE } from "./geometry.ts";
import { type Kit, type Strike, strikesOf } from "./kit.ts";
import { canSee, hasCover } from "./line-of-sight.ts";

/** The target must be in range, ends included, and in line of sight. */
export const canAttack = ({ table }: Battlefield, from: Point, target: Point, { min, max }: Strike): boolean => {
  const distance = between(from, target).inches;
  return distance >= min - TOLERANCE && distance <= max + TOLERANCE && canSee(from, target, table.obstacles);
};

/** The target's defense against an attack from a point, before any pierce. */
export const defenseOf = ({ table }: Battlefield, from: Point, target: Miniature): number =>
  table.covers.length > 0 && hasCover(from, target, table.covers) ? target.kit.defense - 1 : target.kit.defense;

/** Of the strikes that can reach, the one that can expect to do most damage. */
export function bestStrike(
  field: Battlefield,
  strikes: readonly Strike[],
  from: Point,
  target: Miniature,
): Strike | undefined {
  const damageOf = ({ tables, pierce, damage }: Strike): number =>
    against(tables, target.kit.defense + pierce).mean * damage;
  let best: Strike | undefined;
  for (const strike of strikes)
    if (canAttack(field, from, target, strike) && (!best || damageOf(strike) > damageOf(best))) best = strike;
  return best;
}

const known = new WeakMap<Kit, Map<EffectOf<"attack">, Strike[]>>();

/** What an attack that is an ability's effect would strike the target with, if it can. */
export function strikeAt(
  field: Battlefield,
  me: Miniature,
  effect: EffectOf<"attack">,
  from: Point,
  target: Miniature,
): Strike | undefined {
  const byEffect = known.get(me.kit) ?? new Map<EffectOf<"attack">, Strike[]>();
  const strikes = byEffect.get(effect) ?? strikesOf(effect, me.kit);
  known.set(me.kit, byEffect.set(effect, strikes));
  return bestStrike(field, strikes, from, target);
}

/** Returns whether any hit got through. */
const rollAgainst = (field: Battlefield, me: Miniature, target: Miniature, strike: Strike): boolean => {
  const defense = defenseOf(field, me, target);
  const wounds = drawUnguided(against(strike.tables, defense + strike.pierce).limits, field.rng.next());
  field.observer?.attacked?.(me, target, strike, defense, wounds);
  field.meter?.addRoll(target, strike, defense, wounds);
  target.health = Math.max(0, target.health - wounds * strike.damage);
  return wounds > 0;
};

/** All are rolled against at once. Then come the attacker's abilities, any removals, and the survivors' abilities. */
function attackWithAbilities(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): boolean {
  const { line, living } = target.side;
  const isHit = rollAgainst(field, me, target, strike);
  // Who was hit is kept only if an ability may ask, so that a plain Blast makes no garbage.
  const hit = field.hasTriggers ? (isHit ? [target] : []) : undefined;
  for (let i = living - 1; i >= 0 && strike.area > 0; i--) {
    const other = line[i];
    const isCaught = other !== target && other.health > 0 && isWithin(target, other, strike.area);
    if (isCaught && rollAgainst(field, me, other, strike)) hit?.push(other);
  }
  if (hit) for (const victim of hit) trigger(field, me, "on-hit", victim, strike);
  removeFallen(field, target.side);
  if (hit) for (const victim of hit) trigger(field, victim, "when-hit", me, strike);
  return isHit;
}

/** Rolls against the target, and each other enemy in the strike's area. Returns whether the target was hit. */
export function attack(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): boolean {
  if (strike.area > 0 || field.hasTriggers || field.auras.length > 0)
    return attackWithAbilities(field, me, target, strike);
  const isHit = rollAgainst(field, me, target, strike);
  if (target.health === 0) remove(target.side, target.side.line.indexOf(target));
  return isHit;
}

/** An attack that a hit, a removal or a move sets off. It sets off no other, so that answers cannot go on for ever. */
export function answer(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): boolean {
  if (field.isAnswering) return false;
  field.isAnswering = true;
  const isHit = attack(field, me, target, strike);
  field.isAnswering = false;
  return isHit;
}
