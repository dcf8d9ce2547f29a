// Weighs the actions that do not attack, and offers them as deeds.

import { type Effect, isFriendly } from "../abilities/effects.ts";
import type { Battlefield, Miniature } from "../battlefield.ts";
import { between, TOLERANCE } from "../geometry.ts";
import type { Action } from "../kit.ts";
import { deeds, offered, placeForMove } from "./deeds.ts";
import { goNear, plan } from "./goals.ts";
import type { SupportItem } from "./menu.ts";
import { estimate, weighEffect, weighEffects } from "./worth.ts";

export function offerStanding(field: Battlefield, me: Miniature, action: Action): void {
  weighEffects(field, me, action.effects, me, undefined);
  const { standing } = deeds;
  if (estimate.worth <= standing.worth) return;
  standing.worth = estimate.worth;
  standing.action = action;
  standing.target = undefined;
}

/** Of those that a move would bring into an effect's range, the one on whom it is worth most. */
function worthAWalk(field: Battlefield, me: Miniature, effect: Effect, item: SupportItem): Miniature | undefined {
  const { line, living } = isFriendly(effect.whom) ? me.side : me.side.enemy;
  let best = 0;
  let found: Miniature | undefined;
  for (let i = 0; i < living; i++) {
    const way = between(me, line[i]).inches - effect.range;
    if (way <= TOLERANCE || way > item.farthest) continue;
    weighEffect(field, me, effect, line[i], me);
    if (estimate.worth <= best) continue;
    best = estimate.worth;
    found = line[i];
  }
  return found;
}

/** Where it stands; and from beside the miniature that would gain or lose most, if a move brings that into range. */
export function offerSupport(field: Battlefield, me: Miniature, item: SupportItem): void {
  const { action, ranged } = item;
  offerStanding(field, me, action);
  const target = ranged && worthAWalk(field, me, ranged, item);
  if (!target) return;
  plan.keep = ranged.range;
  goNear(me, target);
  weighEffects(field, me, action.effects, plan.goal, undefined);
  offered.worth = estimate.worth;
  const deed = placeForMove(target);
  if (!deed) return;
  deed.worth = offered.worth;
  deed.action = action;
  deed.target = target;
  deed.travel = item.farthest;
}
