// Where to go with a move that no deed needs.

import type { Battlefield, Miniature } from "../battlefield.ts";
import { atLeastZero, lesser } from "../branchless.ts";
import { between, Spot } from "../geometry.ts";
import { ARMS_LENGTH } from "../kit.ts";
import { landingOf } from "../movement.ts";
import { aimAt } from "./deeds.ts";
import { follows, footing, weighFooting } from "./footing.ts";
import { goAway, goNear, goTo, plan } from "./goals.ts";
import { findPost, post } from "./markers.ts";
import { distances, outlook, quarryOf, SLACK } from "./outlook.ts";
import { CLEARANCE, stopShort } from "./patience.ts";

/** Filled in by `findPosition`. */
export const position = {
  goal: new Spot(),
  /** The worth of standing at the goal, less that of staying. */
  gain: 0.5,
  /** The worth of the attack that it is closing in for, or backing away from. */
  closing: 0.5,
  /** The worth of the attack that it gets clear of. */
  escape: 0.5,
};

const keepGoal = (): void => {
  position.goal.x = plan.goal.x;
  position.goal.y = plan.goal.y;
};

/** Against a better footing, closing in counts for this share of the attack that it leads to. */
const PROGRESS = 0.3;
/** Backing away saves about this share of a miniature. */
const BACKING_AWAY = 0.25;

/** Of the enemies that it outranges, or outreaches and can get clear of, the one that is nearest to catching it. */
function pursuerOf(me: Miniature): Miniature | undefined {
  const { line, living } = me.side.enemy;
  const { range, reach } = me.profile;
  let pursuer: Miniature | undefined;
  let least = 0;
  for (let i = 0; i < living; i++) {
    const foe = line[i].profile;
    const distance = distances[i];
    // One that outranges an enemy starts to back away a turn early.
    const margin = distance - foe.reach - CLEARANCE - lesser(atLeastZero(range - foe.reach), foe.pace);
    if (margin >= least || foe.reach === 0) continue;
    const isOutranged = range === 0 || (range > ARMS_LENGTH && range > foe.range);
    if (!isOutranged && (foe.reach >= reach || distance + plan.inches <= foe.reach)) continue;
    least = margin;
    pursuer = line[i];
  }
  return pursuer;
}

function goForQuarry(field: Battlefield, me: Miniature, quarry: Miniature): void {
  const { main, range, reach, movers } = me.profile;
  // A second move runs down a shooter, but stops short of any other enemy, which would strike first.
  const hasMoved = movers.length > 1 && field.active === me && (me.unspent & movers[0].bit) === 0;
  const isSecond = hasMoved && quarry.profile.range <= range;
  plan.keep = isSecond ? reach - CLEARANCE : range;
  if (main && !isSecond) aimAt(field, me, quarry, main);
  else goNear(me, quarry);
  if (plan.goal.x === me.x && plan.goal.y === me.y) return;
  const whole = plan.inches;
  stopShort(field, me);
  if (plan.inches < whole) goTo(landingOf(field, me, plan));
  plan.inches = whole;
}

/** One that has attacked, or cannot, backs away from whatever would catch it. The rest close on their quarry. */
function goToFight(field: Battlefield, me: Miniature): void {
  const { range } = me.profile;
  const own = outlook.worthOfRemoving(me);
  const pursuer = me.isFighting || range === 0 ? pursuerOf(me) : undefined;
  const quarry = pursuer || (me.isFighting && outlook.nearest <= range + SLACK) ? undefined : quarryOf(me);
  if (pursuer) {
    position.closing = BACKING_AWAY * own;
    const { reach, threat } = pursuer.profile;
    const margin = between(me, pursuer).inches - reach;
    if (margin <= 0 && margin + plan.inches > 0) position.escape = own * Math.min(1, threat / me.health);
    plan.keep = Math.max(range, reach + CLEARANCE);
    goAway(field, me, pursuer);
  } else if (quarry) {
    position.closing = outlook.blow;
    goForQuarry(field, me, quarry);
  } else goTo(me);
}

const best = { worth: 0.5, here: 0.5 };

/** Takes the plan's goal in place of the position's if its footing is better than the best so far. */
function tryGoal(field: Battlefield, me: Miniature): void {
  weighFooting(field, me, landingOf(field, me, plan));
  if (footing.worth <= best.worth) return;
  best.worth = footing.worth;
  position.gain = Math.max(0, footing.worth - best.here);
  position.closing = position.escape = 0;
  keepGoal();
}

/** Tries the middle of those that it follows, and a point behind the one that matters most for its distance. */
function tryCompany(field: Battlefield, me: Miniature): void {
  const { line, living, facing } = me.side;
  const { helpRange } = me.profile;
  let x = 0;
  let y = 0;
  let total = 0;
  let strongest = 0;
  let leader: Miniature | undefined;
  for (let i = 0; i < living; i++) {
    const friend = line[i];
    if (!follows(me, friend)) continue;
    const { threat } = friend.profile;
    x += friend.x * threat;
    y += friend.y * threat;
    total += threat;
    const pull = threat / (1 + helpRange + between(me, friend).inches);
    if (pull <= strongest) continue;
    strongest = pull;
    leader = friend;
  }
  if (!leader) return;
  plan.goal.x = x / total;
  plan.goal.y = y / total;
  tryGoal(field, me);
  plan.goal.x = leader.x;
  plan.goal.y = leader.y - (facing * helpRange) / 2;
  tryGoal(field, me);
}

/** Sets the plan's goal against staying and against the places by its friends, and keeps the best. */
function weighAlternatives(field: Battlefield, me: Miniature): void {
  weighFooting(field, me, landingOf(field, me, plan));
  position.gain = Math.max(0, footing.worth - best.here);
  best.worth = footing.worth + PROGRESS * position.closing;
  if (best.here > best.worth) {
    best.worth = best.here;
    position.closing = position.escape = 0;
    goTo(me);
    keepGoal();
  }
  if (me.profile.help > 0) tryCompany(field, me);
}

/** Finds the goal for a move of up to `plan.inches`. Its `gain` is over `footing`, which should be that of staying. */
export function findPosition(field: Battlefield, me: Miniature): void {
  const { markers, reach } = field.mission;
  best.here = footing.worth;
  position.gain = position.closing = position.escape = 0;
  if (markers.length > 0) {
    post.inches = plan.inches;
    findPost(field, me, me);
    me.post = post.marker;
    position.gain = post.worth - best.here;
  }
  plan.keep = reach;
  if (me.post >= 0) goNear(me, markers[me.post]);
  else goToFight(field, me);
  keepGoal();
  if (outlook.hasOwnFooting) weighAlternatives(field, me);
}
