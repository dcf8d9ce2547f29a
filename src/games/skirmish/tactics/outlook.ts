// What the miniature that is deciding sees of the battle. There is one outlook, filled afresh for each decision:
// fractions travel between the tactic's functions in its fields, as V8 would box any that was passed or returned.

import type { Battlefield, Miniature } from "../battlefield.ts";
import { atLeastZero, either, lesser } from "../branchless.ts";
import { TOLERANCE } from "../geometry.ts";
import type { Strike } from "../kit.ts";
import { SKIRMISH_LIMITS } from "../limits.ts";
import { placeOf } from "../shares.ts";
import { FOR_ANNIHILATION, type Weights } from "./weights.ts";

/** Plans count on only half of the rules' tolerance, so that rounding never loses an attack. */
export const SLACK = TOLERANCE / 2;

/** Between equal targets, the nearer: each inch away costs this share of a target's worth. */
export const COST_OF_AN_INCH = 0.002;

/** Each inch that it would have to walk to an enemy costs about twice this share. */
const HASTE = 0.1;

/** Farther than any two miniatures can be. */
export const OFF_THE_TABLE = 10_000;

/** A place past the end of any line. Its entry in each list of worths stays 0. */
export const NOBODY = 4 * SKIRMISH_LIMITS.placed;

export const forEachFoe = (): Float64Array => new Float64Array(NOBODY + 1);

// For each enemy, by its place in the line.
export const distances = forEachFoe();
/** What its removal is worth for the marker at which it stands. */
export const holdings = forEachFoe();
/** What an attack on it is worth; and the same, for the walk to it. */
const blows = forEachFoe();
const pulls = forEachFoe();

/** The places of the enemies that are near enough to be attacked in this activation. */
export const inReach = new Int32Array(NOBODY);

class Outlook {
  weights: Weights = FOR_ANNIHILATION;
  /** What a miniature is worth beside its threat, and how much threats count with the turns that are left. */
  body = 0.5;
  fighting = 0.5;
  hasMarkers = false;
  /** Whether one point can be worth more than another; and for more than its markers. To most cards, none is. */
  hasFooting = false;
  hasOwnFooting = false;
  /** Whether the fighting has yet to begin, and the enemy may still come. */
  isOpening = false;
  finish = 0.5;
  denial = 0.5;

  /** How many enemies are in reach, and how far away the nearest of all is. */
  inReach = 0;
  nearest = 0.5;

  /** The result of the latest `weighBlow`. */
  blow = 0.5;

  /** What the enemy gains by removing a miniature, in the unit of every worth. */
  worthOfRemoving(miniature: Miniature): number {
    return (miniature.threat + this.body) * this.fighting;
  }
}

export const outlook = new Outlook();

/**
 * An attack is worth the enemy's value times the share of its remaining health that it can expect to take. So the
 * wounded are finished first, and heavy blows are not wasted on the weak.
 */
export const weighBlow = (foe: Miniature, index: number, strike: Strike, defense: number): void =>
  weighShares(foe, index, strike.shares, placeOf(strike, foe.health, defense + strike.pierce));

/** The same, from the share of its health at a place in a list, and next to it the chance of taking all. */
export const weighShares = (foe: Miniature, index: number, shares: Float64Array, place: number): void => {
  const share = shares[place];
  const removal = shares[place + 1];
  const bonus = outlook.finish + outlook.denial * +(index < foe.side.waiting);
  outlook.blow = (foe.threat + outlook.body) * outlook.fighting * (share + bonus * removal);
  if (outlook.hasMarkers) outlook.blow += holdings[index] * (share + removal);
};

export const takeStock = ({ mission, turn, usualThreat }: Battlefield, weights: Weights): void => {
  outlook.weights = weights;
  outlook.finish = weights.finish;
  outlook.denial = weights.denial;
  outlook.body = weights.body * usualThreat;
  outlook.hasMarkers = mission.markers.length > 0;
  outlook.fighting = outlook.hasMarkers ? Math.min(1, (mission.turns - turn + 0.4) / 2) : 1;
};

export function survey({ table }: Battlefield, me: Miniature): void {
  outlook.hasOwnFooting = me.profile.help > 0 || table.leavingMelee === "attacked";
  outlook.hasFooting = outlook.hasMarkers || outlook.hasOwnFooting;
  const { line, living } = me.side.enemy;
  const { x, y } = me;
  const reach = me.profile.reach + SLACK;
  let count = 0;
  let nearest = OFF_THE_TABLE;
  for (let i = 0; i < living; i++) {
    const foe = line[i];
    const inches = Math.sqrt((foe.x - x) * (foe.x - x) + (foe.y - y) * (foe.y - y));
    distances[i] = inches;
    inReach[count] = i;
    count += +(inches <= reach);
    nearest = lesser(nearest, inches);
  }
  outlook.inReach = count;
  outlook.nearest = nearest;
}

/** The enemy to make for, if any can be hurt: the best target, for the walk to it. Leaves that target's worth in `blow`. */
export function quarryOf(me: Miniature): Miniature | undefined {
  const { line, living } = me.side.enemy;
  const { main, range, threat, help } = me.profile;
  if (range === 0) return undefined;
  let quarry = NOBODY;
  for (let i = 0; i < living; i++) {
    const foe = line[i];
    const distance = distances[i];
    if (main) weighBlow(foe, i, main, foe.kit.defense);
    else outlook.blow = outlook.worthOfRemoving(foe) * lesser(1, (threat - help) / foe.health);
    const walk = 1 + HASTE * atLeastZero(distance - range) + COST_OF_AN_INCH * distance;
    const pull = outlook.blow / (walk * walk);
    pulls[i] = pull;
    blows[i] = outlook.blow;
    quarry = either(+(pull > pulls[quarry]), i, quarry);
  }
  outlook.blow = blows[quarry];
  return quarry === NOBODY ? undefined : line[quarry];
}
