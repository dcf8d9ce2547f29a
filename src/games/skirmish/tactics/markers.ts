// What it is worth to stand at each marker, in a mission that has them.

import type { Battlefield, Bearings, Miniature } from "../battlefield.ts";
import { atLeastZero, lesser } from "../branchless.ts";
import type { Point } from "../geometry.ts";
import { SKIRMISH_LIMITS } from "../limits.ts";
import type { Mission } from "../missions.ts";
import { holdings, outlook, SLACK } from "./outlook.ts";

/**
 * What one more miniature at a marker is worth, in points, by the lead that its side has there without it: from three
 * behind to three ahead. It swings the marker if the others trail by one or are level; otherwise it only adds weight.
 */
const NEED = Float64Array.of(0.45, 0.5, 1.15, 1, 0.4, 0.09, 0.01);
/** How much of one who is there, a friend who is on the way counts for; and an enemy that could arrive in this turn. */
const FRIEND_COMING = 0.15;
const FOE_COMING = 0.27;
/** What the removal of an enemy at a marker is worth, in points. */
const HOLDER = 0.4;
/** What a marker that cannot be reached yet is worth for each turn that will be left after the walk, up to four. */
const TURN_AHEAD = 0.125;
const COST_OF_A_WALK = 0.12;
const COST_OF_AN_INCH = 0.003;
/** Each worth is varied at random by up to this share, or like sides would play out one line, and a trifle could tip it. */
const WHIM = 0.15;

const worths = new Float64Array(SKIRMISH_LIMITS.markers);

function takeBearings({ markers, reach }: Mission, { x, y, profile, bearings }: Miniature): void {
  const within = reach + SLACK;
  const far = within + profile.pace;
  let at = 0;
  let near = 0;
  for (let m = 0; m < markers.length; m++) {
    const marker = markers[m];
    const squared = (marker.x - x) * (marker.x - x) + (marker.y - y) * (marker.y - y);
    at |= +(squared <= within * within) << m;
    near |= +(squared <= far * far) << m;
  }
  bearings.x = x;
  bearings.y = y;
  bearings.pace = profile.pace;
  bearings.at = at;
  bearings.near = near;
}

/** Between one decision and the next, hardly anyone has moved. */
const bearingsOf = (mission: Mission, miniature: Miniature): Bearings => {
  const { bearings } = miniature;
  if (bearings.y !== miniature.y || bearings.x !== miniature.x || bearings.pace !== miniature.profile.pace)
    takeBearings(mission, miniature);
  return bearings;
};

/** 1 if a miniature that has a post is there, and otherwise 0. */
export const atPost = (mission: Mission, me: Miniature): number => (bearingsOf(mission, me).at >> me.post) & 1;

/** `inches` is how far the miniature may still move in this turn, and `most` the worth of the best marker. */
export const post = { inches: 0.5, most: 0.5, marker: -1, worth: 0.5 };

/** What a miniature counts for at a marker: if it is on its way, and if it is there. */
const FRIEND = Float64Array.of(FRIEND_COMING, 1);
const FOE = Float64Array.of(FOE_COMING, 1);

export function weighMarkers({ mission, usualThreat, rng }: Battlefield, me: Miniature): void {
  const count = mission.markers.length;
  const { side } = me;
  const { line, living, waiting } = side.enemy;
  const point = outlook.weights.marker * usualThreat;
  for (let m = 0; m < count; m++) worths[m] = 3;
  for (let i = 0; i < side.living; i++) {
    const friend = side.line[i];
    if (friend !== me && friend.post >= 0) worths[friend.post] += FRIEND[atPost(mission, friend)];
  }
  for (let i = 0; i < living; i++) {
    const { at, near } = bearingsOf(mission, line[i]);
    let held = 0;
    for (let left = i < waiting ? near : at; left !== 0; left &= left - 1) {
      const m = 31 - Math.clz32(left & -left);
      held += (at >> m) & 1;
      worths[m] -= FOE[(at >> m) & 1];
    }
    holdings[i] = held * HOLDER * point;
  }
  let most = 0;
  for (let n = 0; n < count; n++) {
    // Each side takes them from its own left, so that the dice and any ties fall the same way for both.
    const m = side.facing > 0 ? n : count - 1 - n;
    const lead = lesser(5.99, atLeastZero(worths[m]));
    const below = lead | 0;
    const need = NEED[below] + (NEED[below + 1] - NEED[below]) * (lead - below);
    worths[m] = point * need * (1 + (WHIM / 2 ** 31) * rng.next());
    most += atLeastZero(worths[m] - most);
  }
  post.most = most;
}

export const worthOfAHolder = ({ usualThreat }: Battlefield): number => HOLDER * (outlook.weights.marker * usualThreat);

/** Fills in one enemy's entry in `holdings`, for a choice that is made in the middle of an action. */
export function weighHolding(field: Battlefield, foe: Miniature, index: number): void {
  let held = 0;
  for (let { at } = bearingsOf(field.mission, foe); at !== 0; at &= at - 1) held++;
  holdings[index] = held * worthOfAHolder(field);
}

/** The marker that is worth most to a miniature if it stands at a point. */
export function findPost({ mission, turn, table }: Battlefield, me: Miniature, at: Point): void {
  const { markers } = mission;
  const { x, y } = at;
  const reach = mission.reach + SLACK;
  const turnsLeft = mission.turns - turn;
  const turnsAnInch = 1 / (me.profile.pace + SLACK);
  // The best so far is `best / bestCost`: a division for each marker would hold up the next.
  let best = 0;
  let bestCost = 1;
  let found = -1;
  for (let n = 0; n < markers.length; n++) {
    const m = me.side.facing > 0 ? n : markers.length - 1 - n;
    if (worths[m] * bestCost <= best) continue;
    const marker = markers[m];
    let way = Math.sqrt((marker.x - x) * (marker.x - x) + (marker.y - y) * (marker.y - y)) - reach;
    if (table.routes && way > 0 && !me.kit.isFlying) way += table.routes.detour(at, marker);
    let worth = worths[m];
    let cost = 1;
    if (way > post.inches) {
      const walk = (way - post.inches) * turnsAnInch;
      worth *= TURN_AHEAD * Math.min(4, turnsLeft + 1 - Math.ceil(walk));
      cost += COST_OF_A_WALK * walk;
    } else worth *= 1 - COST_OF_AN_INCH * Math.min(100, Math.max(0, way));
    if (worth * bestCost <= best * cost) continue;
    best = worth;
    bestCost = cost;
    found = m;
  }
  post.marker = found;
  post.worth = best / bestCost;
}
