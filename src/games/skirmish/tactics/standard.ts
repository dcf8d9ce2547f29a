// The default tactic. docs/methods/tactics.md describes it, and measures it against the others.

import type { Battlefield, Miniature, Side, Tactic } from "../battlefield.ts";
import type { Action } from "../kit.ts";
import { squaredDistance } from "../table.ts";
import { attackAll } from "./engage.ts";
import { nextMover, stepToGoal } from "./goals.ts";
import { claimMarker, goToMarker } from "./markers.ts";
import { choosePosition } from "./position.ts";
import { support } from "./support.ts";

/**
 * Keeps `me.gap` near the truth at a constant cost for each activation: it is measured afresh once a turn, and
 * after that only against the enemy that has just moved.
 */
function updateGap(field: Battlefield, { enemy }: Side, me: Miniature): void {
  if (me.gapTurn === field.turn) {
    if (enemy.latest?.health) me.gap = Math.min(me.gap, squaredDistance(me, enemy.latest));
    return;
  }
  me.gapTurn = field.turn;
  me.gap = 1e9;
  for (let i = 0; i < enemy.living; i++) me.gap = Math.min(me.gap, squaredDistance(me, enemy.line[i]));
}

/**
 * First those that can attack, the most dangerous and fragile before the rest. Then those farthest from the
 * enemy, which leaves the nearer ones to answer whatever comes into their reach.
 */
function choose(field: Battlefield, side: Side): Miniature {
  let chosen = side.line[0];
  let best = -Infinity;
  for (let i = 0; i < side.living; i++) {
    const me = side.line[i];
    if (!me.isWaiting) continue;
    updateGap(field, side, me);
    const { longestReach, threat } = me.profile;
    const beyondReach = me.gap - longestReach * longestReach;
    const urgency = beyondReach <= 1e-3 ? threat / me.health : -1 / beyondReach;
    if (urgency <= best) continue;
    best = urgency;
    chosen = me;
  }
  return chosen;
}

/** Sets the goal of a move that no attack needs. */
export type Positioner = (field: Battlefield, side: Side, me: Miniature, mover: Action) => void;

/** Attacks if it can, then spends what is left on healing, moving and guarding. */
export function takeActions(field: Battlefield, side: Side, me: Miniature, position: Positioner): void {
  if (field.mission.markers.length > 0) claimMarker(field, side, me);
  const { post } = me;
  // A fighter with actions to spare first looks for an enemy on its marker, as attacking that takes it there too.
  if (post && (me.profile.isShooter || me.actionsLeft === 1)) goToMarker(field, side, me, post);
  attackAll(field, side, me);
  support(field, side, me, 1);
  if (post) {
    goToMarker(field, side, me, post);
    attackAll(field, side, me);
  } else {
    for (let mover = nextMover(me, 0); mover; mover = nextMover(me, 0)) {
      position(field, side, me, mover);
      if (!stepToGoal(field, side, me, mover)) break;
    }
  }
  support(field, side, me, 0);
}

export const standard: Tactic = {
  meaning: "attacks where it removes the most threat; fighters close, shooters keep their distance",
  choose,
  activate: (field, side, me) => takeActions(field, side, me, choosePosition),
};
