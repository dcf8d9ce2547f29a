// A first game's way to play, kept as the measure that the other tactics must beat.

import type { Effect } from "../abilities/effects.ts";
import { inRangeOf } from "../abilities/recipients.ts";
import { mayTake, perform } from "../actions.ts";
import type { Battlefield, Miniature, Tactic } from "../battlefield.ts";
import { between, type Point, Spot } from "../geometry.ts";
import { canSee } from "../line-of-sight.ts";
import { landingOf } from "../movement.ts";
import { canAttack } from "../strikes.ts";
import { goNear, goTo, nextMover, plan } from "./goals.ts";

/** A shorter move is not worth an action. */
const LEAST_MOVE = 0.1;

/** The nearest of the first `count` points, taken from the last if `isReversed`; the first found on a tie. */
function nearest<T extends Point>(me: Point, points: readonly T[], count: number, isReversed: boolean): T | undefined {
  let found: T | undefined;
  for (let i = 0; i < count; i++) {
    const point = points[isReversed ? count - 1 - i : i];
    if (!found || between(me, point).inches < between(me, found).inches) found = point;
  }
  return found;
}

/** Attacks the nearest enemy with every action and the first weapon that can. A charge runs straight at it. */
function attackNearest(field: Battlefield, me: Miniature): void {
  const { attackers } = me.profile;
  const { enemy } = me.side;
  for (let i = 0; i < attackers.length; i++) {
    const action = attackers[i];
    const target = nearest(me, enemy.line, enemy.living, false);
    for (let weapon = 0; target && weapon < action.strikes.length && mayTake(me, action); weapon++) {
      plan.keep = Math.max(action.strikes[weapon].max, between(me, target).inches - action.move);
      goNear(me, target);
      if (action.move === 0) goTo(me);
      plan.inches = action.move;
      const from = field.table.routes ? landingOf(field, me, plan) : plan.goal;
      if (!canAttack(field, from, target, action.strikes[weapon])) continue;
      plan.target = target;
      plan.weapon = weapon;
      perform(field, me, action, plan);
    }
  }
}

/** Sets the plan's goal: the nearest marker, or else the nearest enemy. */
function goOn({ mission: { markers }, table }: Battlefield, me: Miniature): void {
  const { enemy, facing } = me.side;
  const marker = nearest(me, markers, markers.length, facing < 0);
  const goal = marker ?? nearest(me, enemy.line, enemy.living, false) ?? me;
  plan.keep = marker || !canSee(me, goal, table.obstacles) ? 1 : (me.profile.firstRange ?? me.profile.range);
  goNear(me, goal);
}

function isThreatened(me: Miniature): boolean {
  const { line, living } = me.side.enemy;
  for (let i = 0; i < living; i++) if (between(me, line[i]).inches <= line[i].profile.reach) return true;
  return false;
}

const isWounded = ({ health, kit }: Miniature): boolean => health < kit.card.health;

/** It heals the wounded, changes itself when an enemy could attack, and does anything else to whoever is in range. */
function isWanted(field: Battlefield, me: Miniature, effect: Effect): boolean {
  if (effect.what === "change" && effect.whom === "self") return isThreatened(me);
  const bearers = inRangeOf(field, me, effect, me);
  return effect.what === "heal" ? bearers.some(isWounded) : bearers.length > 0;
}

function activate(field: Battlefield, me: Miniature): void {
  attackNearest(field, me);
  for (let mover = nextMover(me, 0); mover; mover = nextMover(me, 0)) {
    goOn(field, me);
    if (between(me, plan.goal).inches < LEAST_MOVE) break;
    perform(field, me, mover, plan);
    attackNearest(field, me);
  }
  const { supports } = me.profile;
  for (let i = 0; i < supports.length; i++) {
    const { effects } = supports[i];
    let isUsed = false;
    for (let j = 0; j < effects.length && mayTake(me, supports[i]); j++) isUsed ||= isWanted(field, me, effects[j]);
    goTo(me);
    if (isUsed) perform(field, me, supports[i], plan);
  }
}

export const naive: Tactic = {
  meaning: "activates in line order, walks at the nearest enemy or marker, attacks the nearest and never backs away",
  choose: (_, side) => side.waiting - 1,
  activate,
  pick(_field, me, _effect, allowed) {
    const others = allowed.filter((each) => each !== me);
    return nearest(me, others, others.length, false) ?? me;
  },
  steer(field, me) {
    goOn(field, me);
    return new Spot(plan.goal.x, plan.goal.y);
  },
};
