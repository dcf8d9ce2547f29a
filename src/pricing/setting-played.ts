// A game may leave part of its setting out of play, and then no kind should take a sweep or an override of it.

import type { Question } from "../engine/kind.ts";
import type { Keyed } from "../engine/paths.ts";
import { playedParts } from "../engine/reach.ts";
import type { Game } from "./game/game.ts";
import { settingsIn } from "./mix.ts";

/** `others` gives any further settings that the kind plays. */
export function withSettingPlayed<Params extends Keyed, Kind extends Question<Params>>(
  game: Game,
  kind: Kind & Question<Params>,
  others: (params: Params) => Keyed[] = () => [],
): Kind {
  const { played } = game;
  if (!played) return kind;
  return {
    ...kind,
    played(params: Params) {
      const all = [params, ...others(params)]
        .flatMap((each) => settingsIn(game, each))
        .map((setting) => played(setting));
      const rest = Object.entries(params).filter(([key]) => !Object.hasOwn(game.setting, key));
      const part = [Object.fromEntries(rest), all.map((each) => each.part)];
      return [...playedParts(kind, params), { part, reason: all[0].reason }];
    },
  };
}
