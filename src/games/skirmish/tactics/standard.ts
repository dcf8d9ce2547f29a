// The default tactic. docs/methods/tactics.md describes it, and measures it against the others.

import type { Battlefield, Miniature, Tactic } from "../battlefield.ts";
import { between, type Point, Spot, TOLERANCE } from "../geometry.ts";
import { isPinned, landingOf } from "../movement.ts";
import { takeBest } from "./decision.ts";
import { weighFooting } from "./footing.ts";
import { goAway, goTo, plan } from "./goals.ts";
import { weighMarkers } from "./markers.ts";
import { menuOf } from "./menu.ts";
import { mostUrgent } from "./order-of-play.ts";
import { outlook, survey, takeStock } from "./outlook.ts";
import { CLEARANCE, isOpening, stopShort } from "./patience.ts";
import { findPosition, position } from "./positions.ts";
import { FOR_ANNIHILATION, FOR_MARKERS, type Weights } from "./weights.ts";
import { pickBest } from "./worth.ts";

const lookRound = (field: Battlefield, me: Miniature, weights: Weights): void => {
  takeStock(field, weights);
  outlook.isOpening = isOpening(field, me);
  if (outlook.hasMarkers) weighMarkers(field, me);
};

export function takeActions(field: Battlefield, me: Miniature, weights: Weights): void {
  const { enemy } = me.side;
  const isPlain = !field.hasTriggers && field.auras.length === 0 && !me.profile.isShifting;
  let foes = -1;
  let { x, y, kit } = me;
  while (me.actionsLeft > 0) {
    const menu = menuOf(me, !isPinned(field, me));
    if (menu.isEmpty) return;
    // A removal reorders the enemy's line and may free a marker, and an ability may have changed anything.
    const isStale = foes !== enemy.living || !isPlain;
    if (isStale) lookRound(field, me, weights);
    if (isStale || x !== me.x || y !== me.y || kit !== me.kit) survey(field, me);
    foes = enemy.living;
    x = me.x;
    y = me.y;
    kit = me.kit;
    if (!takeBest(field, me, menu)) return;
  }
}

export const weightsFor = ({ mission }: Battlefield): Weights =>
  mission.markers.length > 0 ? FOR_MARKERS : FOR_ANNIHILATION;

/** One that may move in an enemy's activation gets clear of that enemy's next attack, if it can and has no marker. */
function dodge(field: Battlefield, me: Miniature): void {
  const { active } = field;
  if (active?.side !== me.side.enemy || active.actionsLeft <= 0 || me.post >= 0) return;
  const { attacks } = menuOf(active, !isPinned(field, active));
  const reach = Math.max(0, ...attacks.map(({ strike, farthest }) => strike.max + farthest));
  const margin = between(me, active).inches - reach;
  if (reach === 0 || margin > TOLERANCE || margin + plan.inches <= CLEARANCE) return;
  plan.keep = reach + CLEARANCE;
  goAway(field, me, active);
}

function steer(field: Battlefield, me: Miniature, inches: number): Point {
  lookRound(field, me, weightsFor(field));
  survey(field, me);
  weighFooting(field, me, me);
  plan.inches = inches;
  // Whatever the mission, nobody deploys within an enemy's reach.
  if (field.turn === 0) stopShort(field, me);
  findPosition(field, me);
  goTo(position.goal);
  dodge(field, me);
  const { x, y } = landingOf(field, me, plan);
  return new Spot(x, y);
}

export const standard: Tactic = {
  meaning:
    "takes the action of most worth; waits for enemies that have to come, and strikes and steps away when it can",
  choose: (field, side) => mostUrgent(field, side, weightsFor(field)),
  activate: (field, me) => takeActions(field, me, weightsFor(field)),
  pick(field, me, effect, allowed) {
    takeStock(field, weightsFor(field));
    return pickBest(field, me, effect, allowed);
  },
  steer,
};
