// The improvements whose worth an audit measures.

import { type Step, stepsOfAbilities, stepsOfStat } from "../../../pricing/audit/steps.ts";
import { altered } from "../../../pricing/game/card.ts";
import type { Stat } from "../../../pricing/game/stat.ts";
import type { Card, Weapon } from "../card.ts";
import { statNamed } from "./stats.ts";

const isRanged = ({ range }: Weapon): boolean => range[1] > 1;

/** A longer range is tried on ranged weapons only, which keep their minimum. */
const reach: Stat = {
  ...statNamed("range"),
  get: ({ weapons }: Card) => weapons.filter(isRanged).map(({ range }) => range[1]),
  set: (card: Card, far: number) =>
    altered(card, {
      weapons: card.weapons.map((weapon) =>
        isRanged(weapon) ? altered(weapon, { range: [Math.min(weapon.range[0], far), far] }) : weapon,
      ),
    }),
};

export function steps(cards: readonly Card[]): Step[] {
  const able = new Set<object>(cards.filter(({ abilities }) => abilities.length > 0));
  return [
    ...(["move", "skill", "defense", "health"] as const).flatMap((stat) => stepsOfStat(statNamed(stat), cards)),
    // An action is worth only what there is to spend it on.
    ...stepsOfStat(statNamed("actions"), cards, (card) => !able.has(card), ", with no ability"),
    ...stepsOfStat(statNamed("actions"), cards, (card) => able.has(card), ", with an ability"),
    ...[reach, statNamed("attacks"), statNamed("damage")].flatMap((stat) => stepsOfStat(stat, cards)),
    ...stepsOfAbilities(cards),
  ];
}
