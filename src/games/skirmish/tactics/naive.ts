// A first game's way to play, kept as the measure that the other tactics must beat.

import { canAttack, mayTake, perform } from "../actions.ts";
import type { Battlefield, Miniature, Side, Tactic } from "../battlefield.ts";
import { canSee } from "../line-of-sight.ts";
import { between, type Point } from "../table.ts";
import { goNear, goTo, nextMover, stepToGoal } from "./goals.ts";
import { plan } from "./plan.ts";
import { support } from "./support.ts";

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
function attackNearest(field: Battlefield, side: Side, me: Miniature): void {
  const { attackers } = me.profile;
  for (let i = 0; i < attackers.length; i++) {
    const action = attackers[i];
    const target = nearest(me, side.enemy.line, side.enemy.living, false);
    for (let weapon = 0; target && weapon < action.strikes.length && mayTake(me, action); weapon++) {
      plan.keep = Math.max(action.strikes[weapon].max, between(me, target).inches - action.move);
      goNear(me, target);
      if (action.move === 0) goTo(me);
      if (!canAttack(field, plan.goal, target, action.strikes[weapon])) continue;
      plan.target = target;
      plan.weapon = weapon;
      perform(field, side, me, action, plan);
    }
  }
}

function activate(field: Battlefield, side: Side, me: Miniature): void {
  const { markers } = field.mission;
  attackNearest(field, side, me);
  for (let mover = nextMover(me, 0); mover; mover = nextMover(me, 0)) {
    const marker = nearest(me, markers, markers.length, side.facing < 0);
    const enemy = nearest(me, side.enemy.line, side.enemy.living, false);
    const goal = marker ?? enemy;
    if (!goal) break;
    plan.keep = marker || !canSee(me, goal, field.obstacles) ? 1 : me.profile.range;
    goNear(me, goal);
    if (!stepToGoal(field, side, me, mover)) break;
    attackNearest(field, side, me);
  }
  support(field, side, me, 0);
}

export const naive: Tactic = {
  meaning: "activates in line order, walks at the nearest enemy or marker, attacks the nearest and never backs away",
  choose: (side) => side.waiting - 1,
  activate,
};
