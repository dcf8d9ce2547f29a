// The best things that a miniature can do with an action: where it stands, and after moving.

import type { Battlefield, Miniature } from "../battlefield.ts";
import { type Action, ARMS_LENGTH, type Strike } from "../kit.ts";
import { type Sight, traceSight } from "../line-of-sight.ts";
import { goRound, keepInSight } from "./go-round.ts";
import { goAway, goNear, plan } from "./goals.ts";
import { rangedEffectOf } from "./menu.ts";

export class Deed {
  /** 0 while none has been found, and the rest then means nothing. */
  worth = 0.5;
  action: Action | undefined = undefined;
  /** The enemy to attack; or for a support, the miniature to get near. */
  target: Miniature | undefined = undefined;
  weapon = 0;
  /** How far the miniature may go for it. */
  travel = 0.5;
}

/** What is best from where it stands, and the two best that need a move. */
export const deeds = { standing: new Deed(), moving: new Deed(), runnerUp: new Deed() };

export const forgetDeeds = (): void => {
  deeds.standing.worth = deeds.moving.worth = deeds.runnerUp.worth = 0;
  deeds.standing.action = deeds.standing.target = deeds.moving.target = undefined;
};

/** What `placeForMove` is asked about. */
export const offered = { worth: 0.5 };

/** Where to write down a deed that needs a move, if it is one of the best two. They have different targets. */
export const placeForMove = (target: Miniature): Deed | undefined => {
  const { moving, runnerUp } = deeds;
  const isOther = moving.target !== target;
  if (offered.worth <= moving.worth) return isOther && offered.worth > runnerUp.worth ? runnerUp : undefined;
  if (isOther && moving.worth > 0) demote();
  return moving;
};

function demote(): void {
  const { moving, runnerUp } = deeds;
  runnerUp.worth = moving.worth;
  runnerUp.action = moving.action;
  runnerUp.target = moving.target;
  runnerUp.weapon = moving.weapon;
  runnerUp.travel = moving.travel;
}

/** A miniature sees out of terrain once it is this far inside. */
export const STEP_INSIDE = 0.05;
const sight: Sight = { blockedAt: 0 };

/**
 * Sets the plan's goal to the point from which to attack. A shooter keeps its full range. A fighter presses closer
 * than it must, to get inside a shooter's minimum range.
 */
export function aimAt(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): void {
  const { min, max } = strike;
  const dx = target.x - me.x;
  const dy = target.y - me.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (distance < min) {
    plan.keep = max;
    goAway(field, me, target);
    if (field.table.obstacles.length > 0) keepInSight(field, me, target, strike);
    return;
  }
  let keep = max > ARMS_LENGTH ? max : max / 2;
  if (field.table.obstacles.length > 0) {
    traceSight(me, target, field.table.obstacles, sight);
    if (sight.blockedAt > 0) keep = Math.min(keep, distance * (1 - sight.blockedAt) - STEP_INSIDE);
  }
  const isHiddenAtMin = keep < min && max > ARMS_LENGTH;
  if (keep < min) keep = min;
  const share = distance > keep ? 1 - keep / distance : 0;
  plan.goal.x = me.x + dx * share;
  plan.goal.y = me.y + dy * share;
  if (isHiddenAtMin || field.table.routes?.isOpen(plan.goal) === false) goRound(field, me, target, strike);
}

/** Sets the plan's goal for a deed that needs a move. */
export const goFor = (field: Battlefield, me: Miniature, action: Action, { target, weapon, travel }: Deed): void => {
  plan.inches = travel;
  if (!target) return;
  if (action.strikes.length > 0) aimAt(field, me, target, action.strikes[weapon]);
  else {
    plan.keep = rangedEffectOf(action)?.range ?? 0;
    goNear(me, target);
  }
};
