// Whether to change itself before the attack that is at hand. That takes an action, which may have a better use.

import type { Battlefield, Miniature } from "../battlefield.ts";
import { type Action, isUnder } from "../kit.ts";
import { deeds } from "./deeds.ts";
import { weighFooting } from "./footing.ts";
import { plan } from "./goals.ts";
import type { Menu } from "./menu.ts";
import { findPosition, position } from "./positions.ts";
import { estimate, weighEffects } from "./worth.ts";

const improvesAttack = ({ form, kit }: Miniature, { effects }: Action): boolean =>
  effects.some(
    (effect) =>
      effect.what === "change" &&
      effect.whom === "self" &&
      !isUnder(kit, effect) &&
      form.with(effect).gain.striking > 0,
  );

/** What the move that it would make after its attack is worth: a marker, or getting clear. */
function worthOfLeaving(field: Battlefield, me: Miniature, mover: Action): number {
  const { isFighting, post } = me;
  me.isFighting = true;
  weighFooting(field, me, me);
  plan.inches = mover.move;
  findPosition(field, me);
  me.isFighting = isFighting;
  me.post = post;
  return position.gain + position.escape;
}

/** Puts the best preparation in place of the standing attack, if it is worth more than the action that it crowds out. */
export function prepareFirst(field: Battlefield, me: Miniature, { attacks, mover, preparations }: Menu): void {
  const { standing } = deeds;
  const blows = attacks.find(({ action }) => action === standing.action)?.attacks ?? 1;
  const spare = me.actionsLeft - blows;
  const isFree = spare > Number(mover !== undefined);
  let most = 0;
  if (spare <= 0) most = standing.worth / me.actionsLeft;
  else if (mover && !isFree) most = worthOfLeaving(field, me, mover);
  for (const action of preparations) {
    if (!isFree && !improvesAttack(me, action)) continue;
    weighEffects(field, me, action.effects, me, undefined);
    if (estimate.worth <= most) continue;
    most = estimate.worth;
    standing.action = action;
    standing.target = undefined;
  }
}
