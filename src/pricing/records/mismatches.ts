// Where recorded games were played with other cards, abilities or rules than a refit is given. It prices what was played.

import { listed } from "../../report/figures.ts";
import { changedAbilities, recordedAbilities } from "../formula/definitions.ts";
import type { Formula } from "../formula/formula.ts";
import { someNames } from "../formula/refusals.ts";
import { abilitiesOn } from "../game/abilities.ts";
import { type Card, nameKey } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import { haveStats } from "./recorded-game.ts";
import type { NamedCard, Records } from "./records.ts";

export function otherCards(game: Game, played: readonly Card[], roster: readonly NamedCard[]): string[] {
  const statsOf = (card: Card): string =>
    JSON.stringify([
      ...Object.values(game.stats).map((stat) => stat.get(card)),
      abilitiesOn(game, card).map(nameKey).sort(),
    ]);
  const byName = new Map(roster.map((card) => [nameKey(card.name), card]));
  const changed = played.filter((card) => {
    const given = byName.get(nameKey(card.name));
    const now = given && haveStats(game, [given]) ? game.cardSchema.safeParse(given).data : undefined;
    return now !== undefined && statsOf(now) !== statsOf(card);
  });
  return changed.length > 0
    ? [
        `the games were played with other stats for ${someNames(changed)} than the roster has, and the prices are for those. To price the roster's, fit without --games.`,
      ]
    : [];
}

export function otherAbilities(game: Game, records: Records, version: Formula): string[] {
  const changes = changedAbilities(game, records, recordedAbilities(game, version));
  return changes.length > 0
    ? [
        `the games were played with another ${listed(changes.map(({ name, how }) => `${name} (${how} in ${version.version})`))}, and the prices found are for what was played.`,
      ]
    : [];
}

/** A model that is given to a refit is never played, and the records do not show what its rules were. */
export function modelNotes({ module, name }: Game, { game = name, simulated }: Records): string[] {
  if (!module) return [];
  if (game !== name) return [`The model of ${name} was not used, as the games are of ${game}.`];
  return simulated
    ? ["The model was not played. If its rules have changed since these games were kept, fit without --games."]
    : [];
}
