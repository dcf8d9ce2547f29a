// Healing and guarding.

import { mayTake, patientOf, perform } from "../actions.ts";
import type { Battlefield, Miniature, Side } from "../battlefield.ts";
import type { Action } from "../kit.ts";
import { between } from "../table.ts";
import { goTo } from "./goals.ts";
import { plan } from "./plan.ts";

function isThreatened({ enemy }: Side, me: Miniature): boolean {
  for (let i = 0; i < enemy.living; i++) {
    const foe = enemy.line[i];
    if (between(me, foe).inches <= foe.profile.longestReach) return true;
  }
  return false;
}

/** Heals before anything else, if that is the best that the card can do and a friend needs all of it. */
export function giveFirstAid(field: Battlefield, side: Side, me: Miniature, action: Action): void {
  const patient = patientOf(side, me, action);
  if (!patient || patient.kit.card.health - patient.health < action.heal || !mayTake(me, action)) return;
  goTo(me);
  perform(field, side, me, action, plan);
}

/** Heals where a friend in range is wounded, and guards where an enemy could attack, keeping `reserved` actions back. */
export function support(field: Battlefield, side: Side, me: Miniature, reserved: number): void {
  const { supports } = me.profile;
  for (let i = 0; i < supports.length && me.actionsLeft > reserved; i++) {
    const action = supports[i];
    // What also moves is saved for the move while one may follow.
    if (!mayTake(me, action) || (action.move > 0 && reserved > 0)) continue;
    const heals = action.heal > 0 && patientOf(side, me, action) !== undefined;
    // A guard taken before moving would be judged from the wrong place.
    if (!heals && !(action.guard > 0 && reserved === 0 && isThreatened(side, me))) continue;
    goTo(me);
    perform(field, side, me, action, plan);
  }
}
