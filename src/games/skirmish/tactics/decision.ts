// One decision of the standard tactic: the action of most worth, counting what it does and where it leaves the miniature.

import type { Effect } from "../abilities/effects.ts";
import { perform } from "../actions.ts";
import type { Battlefield, Miniature } from "../battlefield.ts";
import { isWithin, type Point } from "../geometry.ts";
import { type Action, ARMS_LENGTH } from "../kit.ts";
import { landingOf } from "../movement.ts";
import { canAttack } from "../strikes.ts";
import { offerAttacks } from "./attacks.ts";
import { type Deed, deeds, forgetDeeds, goFor } from "./deeds.ts";
import { footing, weighFooting } from "./footing.ts";
import { goTo, nextMover, plan } from "./goals.ts";
import { post } from "./markers.ts";
import type { Menu } from "./menu.ts";
import { outlook, SLACK } from "./outlook.ts";
import { isRash } from "./patience.ts";
import { findPosition, position } from "./positions.ts";
import { prepareFirst } from "./preparation.ts";
import { offerStanding, offerSupport } from "./supports.ts";

/** The worth of the deed that is ahead so far, with the footing where it ends, less that `here`. */
const choice = { worth: 0.5, here: 0.5, post: -1 };

/** A shooter that has a target gives up its distance only for an attack that is worth this many times as much. */
const STANDING_OFF = 2.5;

/** Whether a deed that needs a move can be done, and is better than the choice so far. If so, it becomes the choice. */
function prefersMoving(field: Battlefield, me: Miniature, deed: Deed): boolean {
  const isWeighed = outlook.hasFooting;
  const { action, target, weapon } = deed;
  if (!action || !target || (!isWeighed && deed.worth <= choice.worth)) return false;
  // Not even the best marker would make it the better.
  if (isWeighed && !outlook.hasOwnFooting && deed.worth + post.most - choice.here <= choice.worth) return false;
  const isAttack = action.strikes.length > 0;
  const mayBeRash = isAttack && outlook.isOpening;
  // With nothing in the way, a move towards the target is sure to bring it into range.
  const isSure = isAttack && field.table.pieces.length === 0 && !isWithin(me, target, action.strikes[weapon].min);
  if (isWeighed || mayBeRash || !isSure) {
    goFor(field, me, action, deed);
    const at = landingOf(field, me, plan);
    if (isAttack && !isSure && !canAttack(field, at, target, action.strikes[weapon])) return false;
    if (mayBeRash && isRash(me, at)) return false;
    if (isWeighed) weighFooting(field, me, at);
  }
  const worth = isWeighed ? deed.worth + footing.worth - choice.here : deed.worth;
  if (worth <= choice.worth) return false;
  choice.worth = worth;
  if (isWeighed) choice.post = post.marker;
  return true;
}

/** What only guards or heals the miniature itself is as good after a move, and wins no battle in place of one. */
const canWait = ({ strikes, effects }: Action): boolean => strikes.length === 0 && effects.every(isForItself);
const isForItself = ({ whom, what }: Effect): boolean => whom === "self" && what !== "place";

const isAway = ({ x, y }: Point): boolean => Math.abs(position.goal.x - x) + Math.abs(position.goal.y - y) > SLACK;

/** Whether the move to `position` should come before what the miniature could do where it stands, or in its place. */
const isWalkFirst = (me: Miniature): boolean => {
  const { action, target, worth } = deeds.standing;
  if (!isAway(me)) return false;
  if (!action || canWait(action)) return true;
  // With an action to spare it can do both, unless the move may bring it a better use for that one.
  if (me.actionsLeft > 1) return !target && worth < deeds.moving.worth;
  return position.gain + (target ? position.escape : position.closing) > worth;
};

/** Moves as far as the deed needs, and then takes its action. */
function doMoving(field: Battlefield, me: Miniature, action: Action, deed: Deed, { preparations }: Menu): void {
  const { target, weapon, travel } = deed;
  goFor(field, me, action, deed);
  plan.target = target;
  plan.weapon = weapon;
  const mover = travel > action.move ? nextMover(me, action.spends) : undefined;
  if (mover) perform(field, me, mover, plan);
  // With an action to spare for a preparation, or after any but a plain move, the miniature decides again.
  if (mover && preparations.length > 0 && me.actionsLeft > 1 && action.move === 0) return;
  const isThere = !mover || (travel <= action.move + mover.move && !field.hasTriggers && mover.effects.length === 0);
  if (isThere && me.actionsLeft > 0) perform(field, me, action, plan);
}

/** Takes the best action that needs no move, if there is one. */
function doStanding(field: Battlefield, me: Miniature, menu: Menu): boolean {
  const { standing, moving } = deeds;
  const { stances, preparations } = menu;
  // A miniature that guards or takes aim in place of attacking only loses more slowly.
  for (let i = 0; i < stances.length && !standing.target && !moving.target; i++) offerStanding(field, me, stances[i]);
  if (preparations.length > 0 && standing.target && me.actionsLeft > 1) prepareFirst(field, me, menu);
  const { action, target, weapon } = standing;
  if (!action) return false;
  goTo(me);
  plan.target = target;
  plan.weapon = weapon;
  perform(field, me, action, plan);
  return true;
}

function findDeeds(field: Battlefield, me: Miniature, { attacks, supports }: Menu): void {
  forgetDeeds();
  for (let i = 0; i < attacks.length && outlook.inReach > 0; i++) {
    const item = attacks[i];
    if (outlook.nearest > item.strike.max + item.farthest + SLACK) continue;
    const isChoosy =
      outlook.hasFooting || field.table.pieces.length > 0 || outlook.nearest < item.strike.min || outlook.isOpening;
    offerAttacks(field, me, item, isChoosy);
  }
  for (let i = 0; i < supports.length; i++) offerSupport(field, me, supports[i]);
}

/** Moves to `position`. Returns whether another action could be worth taking. */
const walk = (field: Battlefield, me: Miniature, mover: Action): boolean => {
  goTo(position.goal);
  perform(field, me, mover, plan);
  // Otherwise, any attack that this move could have led to has been weighed already.
  return outlook.hasFooting || me.profile.supports.length > 0 || me.profile.movers.length > 1;
};

/** A last action, which may be better spent on a footing or an escape than on an attack. */
const isLastChance = (me: Miniature): boolean =>
  me.actionsLeft === 1 && (outlook.hasFooting || (me.profile.range > ARMS_LENGTH && me.isFighting));

/** Sets the deeds against each other and against a walk, and takes the best. */
function weighUp(field: Battlefield, me: Miniature, menu: Menu): boolean {
  const { standing, moving, runnerUp } = deeds;
  const { mover } = menu;
  // An attack that is at hand comes before any walk, unless it gives up a marker.
  const isAtHand = standing.target !== undefined && !outlook.hasMarkers && !isLastChance(me);
  const mayWalk = mover !== undefined && !isAtHand;
  const isWeighed = outlook.hasFooting;
  choice.worth = isAtHand && me.profile.range > ARMS_LENGTH ? STANDING_OFF * standing.worth : standing.worth;
  choice.post = me.post;
  if (isWeighed) {
    weighFooting(field, me, me);
    choice.here = footing.worth;
    choice.post = post.marker;
  }
  if (mayWalk && isWeighed) {
    plan.inches = mover.move;
    findPosition(field, me);
    choice.worth = me.actionsLeft > 1 ? standing.worth + position.gain : Math.max(standing.worth, position.gain);
  }
  let deed = moving.worth > 0 && prefersMoving(field, me, moving) ? moving : undefined;
  if (runnerUp.worth > 0 && prefersMoving(field, me, runnerUp)) deed = runnerUp;
  if (mayWalk && !deed) {
    plan.inches = mover.move;
    if (!isWeighed) findPosition(field, me);
    if (isWalkFirst(me)) return walk(field, me, mover);
  }
  if (deed || standing.action) me.post = choice.post;
  if (!deed?.action) return doStanding(field, me, menu);
  doMoving(field, me, deed.action, deed, menu);
  return true;
}

/** Whether what it could do where it stands might give way to a walk, or wait for one. */
const mayGiveWay = (me: Miniature, action: Action): boolean =>
  action.strikes.length > 0 ? isLastChance(me) : me.actionsLeft === 1 || canWait(action);

/** Takes the best action, or the best move and action. Returns whether another could be worth taking. */
export const takeBest = (field: Battlefield, me: Miniature, menu: Menu): boolean => {
  findDeeds(field, me, menu);
  const { action } = deeds.standing;
  const { mover } = menu;
  if (deeds.moving.worth > 0 || (mover && action && mayGiveWay(me, action))) return weighUp(field, me, menu);
  // Most often there is nothing to weigh up: only a walk, or only a deed, or actions enough for both.
  if (mover && !action) {
    if (outlook.hasOwnFooting) weighFooting(field, me, me);
    plan.inches = mover.move;
    findPosition(field, me);
    if (isAway(me)) return walk(field, me, mover);
  }
  return doStanding(field, me, menu);
};
