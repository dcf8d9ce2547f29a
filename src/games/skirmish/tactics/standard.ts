// The default tactic. docs/methods/tactics.md describes it, and measures it against the others.

import type { Battlefield, Miniature, Side, Tactic } from "../battlefield.ts";
import { lesser } from "../branchless.ts";
import type { Action } from "../kit.ts";
import { between } from "../table.ts";
import { attackAll } from "./engage.ts";
import { nextMover, stepToGoal } from "./goals.ts";
import { claimMarker, goToMarker } from "./markers.ts";
import { SLACK } from "./plan.ts";
import { choosePosition } from "./position.ts";
import { giveFirstAid, support } from "./support.ts";

/** Farther than any two miniatures can be. */
const OFF_THE_TABLE = 10_000;

function measureGaps({ line, waiting, enemy }: Side): void {
  for (let i = 0; i < waiting; i++) line[i].gap = OFF_THE_TABLE;
  // Enemy by enemy, so that neighbouring steps do not wait for each other's square roots.
  for (let j = 0; j < enemy.living; j++) {
    const { x, y } = enemy.line[j];
    for (let i = 0; i < waiting; i++) {
      const me = line[i];
      me.gap = lesser(me.gap, Math.sqrt((x - me.x) * (x - me.x) + (y - me.y) * (y - me.y)));
    }
  }
}

/**
 * First those that can attack, the most dangerous and fragile before the rest. Then those farthest from the enemy,
 * which leaves the nearer ones to answer whatever comes into their reach. Gaps are measured afresh once a turn, and
 * after that only against the enemy that has just moved, so that a battle costs no more than the square of its numbers.
 */
function choose(side: Side): number {
  if (side.waiting === 1) return 0;
  if (side.waiting === side.living) measureGaps(side);
  const { latest } = side.enemy;
  const mover = latest !== undefined && latest.health > 0 ? latest : undefined;
  let chosen = 0;
  let best = -OFF_THE_TABLE;
  for (let i = 0; i < side.waiting; i++) {
    const me = side.line[i];
    if (mover) me.gap = lesser(me.gap, between(me, mover).inches);
    const { longestReach, threat } = me.profile;
    const beyondReach = me.gap - longestReach;
    const urgency = beyondReach <= SLACK ? OFF_THE_TABLE + threat / me.health : beyondReach;
    if (urgency <= best) continue;
    best = urgency;
    chosen = i;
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
  if (me.profile.firstAid) giveFirstAid(field, side, me, me.profile.firstAid);
  attackAll(field, side, me);
  support(field, side, me, 1);
  if (post) {
    goToMarker(field, side, me, post);
    attackAll(field, side, me);
  }
  for (let mover = nextMover(me, 0); mover; mover = nextMover(me, 0)) {
    position(field, side, me, mover);
    if (!stepToGoal(field, side, me, mover)) break;
  }
  support(field, side, me, 0);
}

export const standard: Tactic = {
  meaning: "attacks where it removes the most threat; fighters close, shooters keep their distance",
  choose,
  activate: (field, side, me) => takeActions(field, side, me, choosePosition),
};
