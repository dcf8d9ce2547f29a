// Whom an effect goes to.

import { type Battlefield, type Miniature, NONE } from "../battlefield.ts";
import { isWithin, type Point } from "../geometry.ts";
import { canSee } from "../line-of-sight.ts";
import { strikeAt } from "../strikes.ts";
import { takesIn } from "./conditions.ts";
import type { Effect } from "./effects.ts";

const lostBy = ({ kit, health }: Miniature): number => kit.card.health - health;

export const isPicked = ({ whom }: Effect): boolean => whom === "friend" || whom === "target";

/** Only a target, or one that is attacked, has to be in sight. Nobody is pushed away from itself. */
function isOpenTo(field: Battlefield, me: Miniature, effect: Effect, from: Point, other: Miniature): boolean {
  if (effect.what === "attack") return strikeAt(field, me, effect, from, other) !== undefined;
  if (effect.whom === "target") return canSee(from, other, field.table.obstacles);
  return effect.what !== "push" || other !== me;
}

/** Itself or the friend in range that has lost most health; the first in line on a tie. */
function mostWounded(me: Miniature, effect: Effect, from: Point): Miniature | undefined {
  const { line, living } = me.side;
  let worst: Miniature | undefined;
  for (let i = 0; i < living; i++) {
    const other = line[i];
    const isWorse = other.health > 0 && lostBy(other) > (worst ? lostBy(worst) : 0);
    if (isWorse && (other === me || isWithin(from, other, effect.range))) worst = other;
  }
  return worst;
}

function allInRange(field: Battlefield, me: Miniature, effect: Effect, from: Point): readonly Miniature[] {
  const found: Miniature[] = [];
  for (const { line, living } of [me.side, me.side.enemy]) {
    for (let i = 0; i < living; i++) {
      const other = line[i];
      const isOne = effect.whom === "friend" ? other.side === me.side : takesIn(effect, me, other);
      if (!isOne || other.health === 0 || (other !== me && !isWithin(from, other, effect.range))) continue;
      if (isOpenTo(field, me, effect, from, other)) found.push(other);
    }
  }
  return found;
}

/** All that an effect goes to if its owner stands at `from`; or, where the player picks one, all that may be picked. */
export const inRangeOf = (field: Battlefield, me: Miniature, effect: Effect, from: Point): readonly Miniature[] => {
  if (effect.whom === "self") return me.alone;
  return effect.whom === "wounded"
    ? (mostWounded(me, effect, from)?.alone ?? NONE)
    : allInRange(field, me, effect, from);
};

/** An ability that opens with an effect on its target does nothing without one, so a drain is no plain healing. */
export const lacksTarget = (field: Battlefield, me: Miniature, effects: readonly Effect[], from: Point): boolean =>
  effects.length > 1 && effects[0].whom === "target" && inRangeOf(field, me, effects[0], from).length === 0;
