// A battle's score says nothing of an ability that was never used in it, so the report names any such.

import { Rng } from "../dice/rng.ts";
import { type RowName, withValues } from "../engine/blame.ts";
import type { Keyed } from "../engine/paths.ts";
import { abilitiesAmong } from "./game/abilities.ts";
import { type Card, isSameName } from "./game/card.ts";
import type { Game } from "./game/game.ts";
import { SIDES } from "./game/warband.ts";

/** How many battles are watched. With fewer than the least, a useful ability could go unused by luck. */
const WATCHED = { least: 50, most: 200 };

/** Watches the row's first battles again, at most `spare` of them, until it has seen every ability used. */
export function unusedAbilityNotes(
  game: Game,
  [a, b, setting]: [Card[], Card[], Keyed],
  spare: number,
  row: RowName & { seed: number },
): string[] {
  const count = game.abilities?.countBothUses;
  if (!count || spare < WATCHED.least) return [];
  const battles = Math.min(spare, WATCHED.most);
  let unused = [a, b].map((cards) => abilitiesAmong(game, cards));
  for (let trial = 0; trial < battles && unused.flat().length > 0; trial++) {
    const used = count(a, b, setting, new Rng(row.seed, trial)).map((uses) => [...uses].filter(([, n]) => n !== 0));
    unused = unused.map((names, side) => names.filter((name) => !used[side].some(([each]) => isSameName(each, name))));
  }
  return unused.flatMap((names, side) =>
    names.length === 0
      ? []
      : `In the first ${battles} battles${withValues(row)}, side ${SIDES[side]} never used ${names.join(", ")}. The score does not show what ${names.length > 1 ? "they" : "it"} could be worth.`,
  );
}
