// The standard tactic, but looking one activation ahead for each side before it spends a spare move: it tries
// several places, and weighs the enemy's best replies there against its own best next attack.

import { landingOf } from "../actions.ts";
import { against, hitsToRemove } from "../attack.ts";
import type { Battlefield, Miniature, Side, Tactic } from "../battlefield.ts";
import type { Action } from "../kit.ts";
import { MARKER_REACH } from "../missions.ts";
import { between, EDGE, isWithin, type Point, TOLERANCE } from "../table.ts";
import { goTo } from "./goals.ts";
import { measureTo, plan } from "./plan.ts";
import { choosePosition } from "./position.ts";
import { standard, takeActions } from "./standard.ts";

const DIAGONAL = Math.sqrt(0.5);
const COMPASS_X = [0, 0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL];
const COMPASS_Y = [0, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL];

// Weights found by playing against the standard tactic.
/** An enemy that could attack here may well attack someone else. */
const CAUTION = 0.25;
/** The discount on an attack that has to wait, and on each further turn of waiting. */
const COST_OF_DELAY = 0.2;
const COST_OF_A_TURN = 0.2;
/** Another place must beat the standard tactic's choice by this share of the miniature's own threat. */
const LEAST_GAIN = 0.02;

/** The place being weighed, and what standing there is worth in threat removed less threat lost. */
const spot: Point = { x: 0.5, y: 0.5 };
const weighed = { worth: 0, share: 0 };

/** The share of the target's health that the attacker's main weapon can expect to take in one attack. */
function weighAttack(attacker: Miniature, target: Miniature): void {
  const strike = attacker.kit.attack.strikes[attacker.profile.mainWeapon];
  const hits = against(strike.tables, target.defense + strike.pierce).mean;
  weighed.share = Math.min(1, hits / hitsToRemove(target.health, strike.damage));
}

function weighSpot(field: Battlefield, { enemy }: Side, me: Miniature): void {
  const { reach, range, threat } = me.profile;
  const stride = me.kit.move.move + 1;
  let gain = 0;
  let loss = 0;
  for (let i = 0; i < enemy.living; i++) {
    const foe = enemy.line[i];
    measureTo(field, spot, foe, me.kit.attack.strikes[me.profile.mainWeapon]);
    const turnsAway = Math.max(0, plan.distance - reach, plan.toSight - (reach - range)) / stride;
    weighAttack(me, foe);
    gain = Math.max(
      gain,
      (foe.profile.threat * weighed.share) / (1 + turnsAway * COST_OF_A_TURN + (turnsAway > 0 ? COST_OF_DELAY : 0)),
    );
    const isExposed = plan.distance <= foe.profile.reach && plan.toSight <= foe.profile.reach - foe.profile.range;
    if (!isExposed || foe.profile.attackers.length === 0) continue;
    weighAttack(foe, me);
    loss += weighed.share;
  }
  weighed.worth = gain - CAUTION * threat * Math.min(1, loss);
}

/** Draws the spot in until it still holds the marker. */
function keepAtMarker(marker: Point): void {
  const share = Math.min(1, MARKER_REACH / (between(spot, marker).inches + TOLERANCE));
  spot.x = marker.x + (spot.x - marker.x) * share;
  spot.y = marker.y + (spot.y - marker.y) * share;
}

function chooseBestPosition(field: Battlefield, side: Side, me: Miniature, mover: Action): void {
  choosePosition(field, side, me, mover);
  if (me.profile.attackers.length === 0) return;
  const { x, y } = landingOf(me, mover, plan.goal);
  spot.x = x;
  spot.y = y;
  weighSpot(field, side, me);
  let best = weighed.worth + LEAST_GAIN * me.profile.threat;
  for (let i = 0; i < COMPASS_X.length; i++) {
    spot.x = Math.min(EDGE, Math.max(-EDGE, me.x + side.facing * COMPASS_X[i] * mover.move));
    spot.y = Math.min(EDGE, Math.max(-EDGE, me.y + side.facing * COMPASS_Y[i] * mover.move));
    if (me.post) keepAtMarker(me.post);
    if (!isWithin(me, spot, mover.move)) continue;
    weighSpot(field, side, me);
    if (weighed.worth <= best) continue;
    best = weighed.worth;
    goTo(spot);
  }
}

export const lookahead: Tactic = {
  meaning: "as standard, but weighs the enemy's replies and its own next attack before each spare move",
  choose: standard.choose,
  activate: (field, side, me) => takeActions(field, side, me, chooseBestPosition),
};
