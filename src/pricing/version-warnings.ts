// Why a version's prices may not hold for the question that is asked of it.

import type { Keyed } from "../engine/paths.ts";
import { listed } from "../report/figures.ts";
import { changedAbilityNotes } from "./formula/definitions.ts";
import type { Formula } from "./formula/formula.ts";
import { strayNameNotes } from "./formula/legal.ts";
import { definedIn } from "./game/abilities.ts";
import type { Card } from "./game/card.ts";
import type { Game } from "./game/game.ts";
import { MIXED_KEYS, rulingsOfMix } from "./mix.ts";

/** A card's worth differs widely among missions and terrains, so a version that was fitted to several needs them all. */
function missingPlayNotes(game: Game, { version, fittedOn }: Formula, params: Keyed): string[] {
  const recorded = String(fittedOn?.play ?? "").split(", ");
  const rulings = rulingsOfMix(game, params);
  return MIXED_KEYS.flatMap((key) => {
    const then = recorded.filter((each) => each.startsWith(`${key} `)).map((each) => each.slice(key.length + 1));
    const now = rulings.filter(({ name }) => name === key).map(({ value }) => String(value));
    return then.length > 1 && then.some((each) => !now.includes(each))
      ? `${version} was fitted to ${listed(then)} together, and this plays ${listed(now)}. For the same, add --${key} ${then.join(",")}.`
      : [];
  });
}

/** For new prices that are fitted beside pinned ones, from games of this `playRecord`. */
export function otherPlay({ play = "" }: { play?: string }, { version, fittedOn }: Formula): string[] {
  const [now, then] = [play, String(fittedOn?.play ?? "")].map((each) => each.split(", "));
  const under = (rulings: string[], name: string): string[] => rulings.filter((each) => each.startsWith(`${name} `));
  const names = [...new Set(now.map((each) => each.split(" ")[0]))].filter(
    (name) => under(then, name).length > 0 && String(under(then, name).sort()) !== String(under(now, name).sort()),
  );
  const [here, there] = [now, then].map((rulings) => listed(names.flatMap((name) => under(rulings, name))));
  return names.length > 0
    ? [`the games were played with ${here}, and ${version}'s pinned prices were fitted with ${there}.`]
    : [];
}

/** For a question that plays battles under a version's prices and list rules. */
export function versionWarnings(game: Game, formula: Formula, params: Keyed & { roster?: Card[] }): string[] {
  return [
    ...changedAbilityNotes(game, formula, definedIn(game, params)),
    ...(params.roster ? strayNameNotes(formula.legal, params.roster) : []),
    ...missingPlayNotes(game, formula, params),
  ];
}
