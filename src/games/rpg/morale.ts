// Who leads the monsters, and how much each can bear.

import { entryOfEach, type Monster } from "./monster.ts";
import type { RpgRulings } from "./rulings.ts";

/** The score of every monster under `morale: check`, and of one that has none under `score`. */
export const USUAL_MORALE = 7;

/** On a monster from a bestiary, a warning for a scenario that plays its score. Schemas do not see a symbol. */
export const MORALE_DOUBT = Symbol("morale");

/** Their places among the creatures. With none marked, `morale: leader` takes the first with the most HP. */
export function leadersOf(monsters: readonly Monster[], ruling: RpgRulings["morale"]): number[] {
  if (ruling === "never" || ruling === "half") return [];
  const each = entryOfEach(monsters).map((entry) => monsters[entry]);
  const marked = each.flatMap(({ leader }, place) => (leader ? place : []));
  if (marked.length > 0 || ruling !== "leader") return marked;
  const most = Math.max(...each.map(({ hp }) => hp));
  return [each.findIndex(({ hp }) => hp === most)];
}
