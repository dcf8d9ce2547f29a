// What a miniature may do in its activation. Tactics only ask; these rules decide what happens.

import { begin, hasUseLeft, resolve } from "./abilities/resolve.ts";
import type { Battlefield, Miniature } from "./battlefield.ts";
import type { Action } from "./kit.ts";
import type { Stride } from "./movement.ts";
import { move } from "./moves.ts";
import { attack, canAttack } from "./strikes.ts";

/** How a tactic wants an action carried out. `goal` is where to move, or to move towards. */
export interface Order extends Stride {
  target: Miniature | undefined;
  /** The position of the weapon among the action's strikes. */
  weapon: number;
}

/** An activation is up to `actions` different actions; none may be repeated. */
export const mayTake = (me: Miniature, action: Action): boolean =>
  me.actionsLeft > 0 && (me.unspent & action.bit) !== 0;

/** The bits of the actions that a miniature has as its activation starts: all but those with no use left. */
export function actionsOpenTo(field: Battlefield, me: Miniature): number {
  let open = ~0;
  for (const { rule, bit } of me.kit.actions) if (rule && !hasUseLeft(field, me, rule)) open &= ~bit;
  return open;
}

const carryOut = (field: Battlefield, me: Miniature, action: Action, order: Order): void => {
  const { target, weapon } = order;
  if (action.opening.length > 0) resolve(field, me, action.opening, undefined, true);
  order.inches = action.move;
  if (action.move > 0 && me.health > 0) move(field, me, order);
  if (me.health === 0) return;
  let isHit = action.strikes.length === 0;
  if (!isHit && target && target.health > 0) {
    // The move may have taken it into or out of an aura.
    const strike = me.kit.actions[action.index].strikes[weapon];
    const isAllowed = canAttack(field, me, target, strike);
    me.isFighting ||= isAllowed;
    isHit = isAllowed && attack(field, me, target, strike);
  }
  if (action.effects.length > 0 && me.health > 0)
    resolve(field, me, action.effects, action.strikes.length > 0 ? target : undefined, isHit);
};

function refuse(me: Miniature, action: Action): never {
  throw new Error(`${me.kit.card.name} may not take ${action.name} now.`);
}

/** Takes one action: its opening, its move, its attack, then its other effects. An attack that is not allowed is lost. */
export const perform = (field: Battlefield, me: Miniature, action: Action, order: Order): void => {
  if (!mayTake(me, action)) refuse(me, action);
  me.actionsLeft--;
  me.unspent &= ~action.spends;
  field.observer?.acted?.(me, action);
  const { rule } = action;
  if (!rule || begin(field, me, rule)) carryOut(field, me, action, order);
  if (rule) field.observer?.ended?.();
};
