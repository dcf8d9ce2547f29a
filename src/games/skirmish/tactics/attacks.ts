// Weighs an attack against each enemy in reach, and offers the best as deeds.

import { against } from "../attack.ts";
import type { Battlefield, Miniature } from "../battlefield.ts";
import { atLeastZero, either } from "../branchless.ts";
import { isWithin, TOLERANCE } from "../geometry.ts";
import { type Sight, traceSight } from "../line-of-sight.ts";
import { placeOf } from "../shares.ts";
import { defenseOf } from "../strikes.ts";
import { deeds, offered, placeForMove, STEP_INSIDE } from "./deeds.ts";
import type { AttackItem } from "./menu.ts";
import { COST_OF_AN_INCH, distances, forEachFoe, inReach, NOBODY, outlook, SLACK, weighBlow } from "./outlook.ts";
import { estimate, LEAST_SHARE, weighEffects, worthOfMoment } from "./worth.ts";

// For each enemy in reach, by its place in the line: what the attack is worth, and how far away its range is.
const worths = forEachFoe();
const ways = forEachFoe();
// The same, where there are abilities or terrain: the walk to get sight of it, the defense that its cover makes, and
// what the attack is worth beyond its damage.
const toSight = forEachFoe();
const defenses = new Int32Array(NOBODY);
const extras = forEachFoe();

/** Adds what an attack is worth beyond its damage to the target: its area, and all that a hit or a removal sets off. */
function weighSideEffects(field: Battlefield, me: Miniature, { onHit, strike }: AttackItem, index: number): void {
  const { line, living } = me.side.enemy;
  const foe = line[index];
  let worth = extras[index];
  if (onHit.length > 0 || field.hasTriggers) {
    const hit = 1 - against(strike.tables, foe.kit.defense + strike.pierce).odds[0];
    const removal = strike.shares[placeOf(strike, foe.health, foe.kit.defense + strike.pierce) + 1];
    weighEffects(field, me, onHit, me, foe);
    worth += hit * estimate.worth;
    if (field.hasTriggers) {
      worth +=
        (hit - removal) *
        (worthOfMoment(field, me, "on-hit", foe, strike) - worthOfMoment(field, foe, "when-hit", me, strike));
      worth -= removal * worthOfMoment(field, foe, "on-removal", me, strike);
    }
  }
  for (let i = 0; i < living && strike.area > 0; i++) {
    // Most are ruled out by how far each stands from the attacker, which is known already.
    const isNear = Math.abs(distances[i] - distances[index]) <= strike.area + 2 * TOLERANCE;
    if (!isNear || i === index || !isWithin(foe, line[i], strike.area)) continue;
    weighBlow(line[i], i, strike, line[i].kit.defense);
    worth += outlook.blow;
  }
  extras[index] = worth;
}

const sight: Sight = { blockedAt: 0 };

function weighSurroundings(field: Battlefield, me: Miniature, item: AttackItem): void {
  const { line } = me.side.enemy;
  const { obstacles } = field.table;
  const { anyway } = item;
  if (anyway.length > 0) weighEffects(field, me, anyway, me, undefined);
  const ofAnyway = anyway.length > 0 ? estimate.worth : 0;
  for (let n = 0; n < outlook.inReach; n++) {
    const i = inReach[n];
    toSight[i] = extras[i] = 0;
    if (distances[i] > item.strike.max + item.farthest + SLACK) continue;
    if (obstacles.length > 0) {
      traceSight(me, line[i], obstacles, sight);
      if (sight.blockedAt > 0) toSight[i] = sight.blockedAt * distances[i] + STEP_INSIDE;
    }
    defenses[i] = defenseOf(field, me, line[i]);
    extras[i] = ofAnyway;
    if (item.hasSideEffects || field.hasTriggers) weighSideEffects(field, me, item, i);
  }
}

/** A move is worth making only for a better attack than can be made standing, unless it is a charge that may gain a marker. */
function offerMove(me: Miniature, { action, weapon, withOneMove, farthest }: AttackItem, index: number): void {
  offered.worth = worths[index];
  if (offered.worth <= deeds.standing.worth && !(outlook.hasMarkers && action.move > 0)) return;
  const target = me.side.enemy.line[index];
  const deed = placeForMove(target);
  if (!deed) return;
  deed.worth = offered.worth;
  deed.action = action;
  deed.target = target;
  deed.weapon = weapon;
  deed.travel = ways[index] <= action.move ? action.move : ways[index] <= withOneMove ? withOneMove : farthest;
}

function offerRunnerUp(me: Miniature, item: AttackItem, best: number): void {
  let second = NOBODY;
  for (let n = 0; n < outlook.inReach; n++) {
    const i = inReach[n];
    const isOne = +(i !== best) & +(ways[i] > 0) & +(ways[i] <= item.farthest);
    second = either(isOne & +(worths[i] > worths[second]), i, second);
  }
  if (second !== NOBODY) offerMove(me, item, second);
}

/** `isChoosy` asks for a second attack that needs a move, in case the first would end in a bad place. */
export function offerAttacks(field: Battlefield, me: Miniature, item: AttackItem, isChoosy: boolean): void {
  const isPlain = !item.hasSideEffects && !field.hasTriggers && field.table.pieces.length === 0;
  if (!isPlain) weighSurroundings(field, me, item);
  const { line } = me.side.enemy;
  const { actionsLeft } = me;
  const { action, strike, withOneMove, farthest, attacks } = item;
  const { move } = action;
  const max = strike.max + SLACK;
  const min = strike.min - SLACK;
  let standing = NOBODY;
  let moving = NOBODY;
  for (let n = 0; n < outlook.inReach; n++) {
    const i = inReach[n];
    const foe = line[i];
    const distance = distances[i];
    let way = atLeastZero(distance - max) + atLeastZero(min - distance);
    if (!isPlain) way = Math.max(way, toSight[i]);
    weighBlow(foe, i, strike, isPlain ? foe.kit.defense : defenses[i]);
    const moves = either(+(way > withOneMove), actionsLeft - 1, +(way > move));
    let worth = attacks > 1 ? outlook.blow * Math.min(attacks, actionsLeft - moves) : outlook.blow;
    if (!isPlain) worth = Math.max(item.isCostly ? 0 : LEAST_SHARE * worth, worth + extras[i]);
    worth /= 1 + COST_OF_AN_INCH * (distance + moves);
    worths[i] = worth;
    ways[i] = way;
    standing = either(+(way <= 0) & +(worth > worths[standing]), i, standing);
    moving = either(+(way > 0) & +(way <= farthest) & +(worth > worths[moving]), i, moving);
  }
  if (worths[standing] > deeds.standing.worth && item.mayStand) {
    deeds.standing.worth = worths[standing];
    deeds.standing.action = action;
    deeds.standing.target = line[standing];
    deeds.standing.weapon = item.weapon;
  }
  if (moving === NOBODY) return;
  offerMove(me, item, moving);
  if (isChoosy && deeds.moving.worth > 0) offerRunnerUp(me, item, moving);
}
