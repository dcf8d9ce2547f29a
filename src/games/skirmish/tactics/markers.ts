// Which marker a miniature should hold, in a mission that has them.

import type { Battlefield, Miniature, Side } from "../battlefield.ts";
import { countAt, MARKER_REACH } from "../missions.ts";
import { between, isWithin, type Point } from "../table.ts";
import { goNear, nextMover, stepToGoal } from "./goals.ts";
import { plan } from "./plan.ts";

/** Near enough to the centre to fight those around it without leaving. */
const STAND_WITHIN = 1.5;
/** Another marker must be worth this many times as much, or a miniature would spend its turns walking between them. */
const LOYALTY = 1.5;

/** How many more of the side than of the enemy have claimed or reached the marker, leaving this miniature out. */
function leadAt(marker: Point, side: Side, me: Miniature): number {
  let friends = 0;
  for (let i = 0; i < side.living; i++) if (side.line[i] !== me && side.line[i].post === marker) friends++;
  return friends - countAt(marker, side.enemy);
}

/** Claims the marker where one more miniature counts for most, for the turns that are left after walking there. */
export function claimMarker(field: Battlefield, side: Side, me: Miniature): void {
  const { markers, turns } = field.mission;
  const stride = me.kit.move.move + 0.01;
  const held = me.post;
  let best = 0;
  me.post = undefined;
  for (let i = 0; i < markers.length; i++) {
    // Each side takes them from its own left, so that ties fall the same way for both.
    const marker = markers[side.facing > 0 ? i : markers.length - 1 - i];
    const walk = Math.max(0, between(me, marker).inches - MARKER_REACH) / stride;
    const scoringTurns = turns - field.turn + 1 - Math.max(0, Math.ceil(walk) - 1);
    const lead = leadAt(marker, side, me);
    // It swings the marker if the others trail by one or are level; beyond that it only adds weight.
    const need = lead > 0 ? 0.3 / lead : lead < -1 ? 0.6 / -lead : 1;
    const worth = (scoringTurns * need * (marker === held ? LOYALTY : 1)) / (1 + walk / 4);
    if (worth <= best) continue;
    best = worth;
    me.post = marker;
  }
}

/** Moves until the miniature is at its marker, or can move no more. */
export function goToMarker(field: Battlefield, side: Side, me: Miniature, marker: Point): void {
  while (!isWithin(me, marker, MARKER_REACH)) {
    const mover = nextMover(me, 0);
    plan.keep = STAND_WITHIN;
    goNear(me, marker);
    if (!mover || !stepToGoal(field, side, me, mover)) return;
  }
}
