// Why a version's prices may not hold for the question that is asked of it.

import * as z from "zod";
import type { Keyed } from "../engine/paths.ts";
import { listed } from "../report/figures.ts";
import { changedAbilityNotes } from "./formula/definitions.ts";
import type { Formula } from "./formula/formula.ts";
import { strayNameNotes } from "./formula/legal.ts";
import { definedIn } from "./game/abilities.ts";
import type { Card } from "./game/card.ts";
import type { Game } from "./game/game.ts";
import { MIXED_KEYS } from "./mix.ts";
import { changesToFitted, playRecord, valuesIn } from "./play-record.ts";

/** A card's worth differs widely among missions and terrains, so a version needs all those that it was fitted to. */
function missingPlay(game: Game, params: Keyed, formula: Formula): string[] {
  const records = [playRecord(game, params).play, formula.fittedOn?.play].map(valuesIn);
  const changes = changesToFitted(game, params, formula);
  return MIXED_KEYS.flatMap((key) => {
    const [now, then] = records.map((values) => (values.get(key) ?? []).map(String));
    // One that is not the default was asked for, and is meant to differ.
    const isOverlooked = key in changes && params[key] === z.safeParse(game.setting[key], undefined).data;
    return (then.length > 1 || isOverlooked) && then.some((each) => !now.includes(each))
      ? `${formula.version} was fitted to ${listed(then)}${then.length > 1 ? " together" : ""}, and this plays ${listed(now)}. For the same, add --${key} ${then.join(",")}.`
      : [];
  });
}

/** For new prices that are fitted beside pinned ones, from games of this `playRecord`. */
export function otherPlay({ play }: { play?: string }, { version, fittedOn }: Formula): string[] {
  const [now, then] = [play, fittedOn?.play].map(valuesIn);
  const keys = [...now.keys()].filter((key) => then.has(key) && String(then.get(key)) !== String(now.get(key)));
  // The rest may only follow from the mission.
  const told = keys.includes("mission") ? keys.filter((key) => MIXED_KEYS.includes(key)) : keys;
  const [here, there] = [now, then].map((values) =>
    listed(told.flatMap((key) => (values.get(key) ?? []).map((value) => `${key} ${value}`))),
  );
  return keys.length > 0
    ? [`the games were played with ${here}, and ${version}'s pinned prices were fitted with ${there}.`]
    : [];
}

/** The same for a fit that plays its own games, and so can be told what to add. */
export function pinnedPlay(game: Game, formula: Formula, params: Keyed): string[] {
  const missing = missingPlay(game, params, formula);
  return missing.length > 0 ? missing : otherPlay(playRecord(game, params), formula);
}

/** For a question that plays battles under a version's prices and list rules. */
export function versionWarnings(game: Game, formula: Formula, params: Keyed & { roster?: Card[] }): string[] {
  return [
    ...changedAbilityNotes(game, formula, definedIn(game, params)),
    ...(params.roster
      ? strayNameNotes(
          formula.legal,
          params.roster.map(({ name }) => name),
          "the roster",
        )
      : []),
    ...missingPlay(game, params, formula),
  ];
}
