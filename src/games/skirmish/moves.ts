// Moving a miniature, with what the rulings and auras make of that.

import { spreadAuras } from "./abilities/conditions.ts";
import type { Battlefield, Miniature } from "./battlefield.ts";
import type { Point } from "./geometry.ts";
import { ARMS_LENGTH, type Strike } from "./kit.ts";
import { isInMelee, isPinned, landingOf, type Stride } from "./movement.ts";
import { answer, bestStrike } from "./strikes.ts";

const PARTING_BLOW = { name: "Parting blow", when: "always", roll: undefined } as const;

export const shift = (field: Battlefield, me: Miniature, to: Point, isPushed: boolean): void => {
  if (to.x === me.x && to.y === me.y) return;
  field.observer?.moved?.(me, to, isPushed);
  me.x = to.x;
  me.y = to.y;
  if (field.auras.length > 0) spreadAuras(field);
};

/** What `foe` strikes with if a miniature leaves it for `to`, under the ruling that it may. */
export function partingBlow(field: Battlefield, foe: Miniature, me: Miniature, to: Point): Strike | undefined {
  if (me.kit.isFlying || !isInMelee(foe, me) || isInMelee(foe, to)) return undefined;
  const melee = foe.kit.attack.strikes.filter(({ printed }) => printed <= ARMS_LENGTH);
  return bestStrike(field, melee, foe, me);
}

function runGauntlet(field: Battlefield, me: Miniature, to: Point): void {
  const { line, living } = me.side.enemy;
  for (const foe of line.slice(0, living)) {
    const strike = me.health > 0 && foe.health > 0 && !field.isAnswering && partingBlow(field, foe, me, to);
    if (!strike) continue;
    field.observer?.began?.(foe, PARTING_BLOW);
    answer(field, foe, me, strike);
    field.observer?.ended?.();
  }
}

/** A move under a ruling that leaving melee is not free. */
function breakAway(field: Battlefield, me: Miniature, stride: Stride): void {
  if (isPinned(field, me)) return;
  if (field.table.leavingMelee === "attacked") {
    // What the blows set off may plan moves of its own, in the same scratch points.
    const kept = { goal: { ...stride.goal }, inches: stride.inches };
    runGauntlet(field, me, { ...landingOf(field, me, kept) });
    if (me.health > 0) shift(field, me, landingOf(field, me, kept), false);
  } else shift(field, me, landingOf(field, me, stride), false);
}

export function move(field: Battlefield, me: Miniature, stride: Stride): void {
  if (stride.goal.x === me.x && stride.goal.y === me.y) return;
  if (field.table.leavingMelee === "free") shift(field, me, landingOf(field, me, stride), false);
  else breakAway(field, me, stride);
}
