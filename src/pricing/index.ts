// Pricing's manifest: the kinds that serve any game with points, and their readers.

import { type Manifest, presented } from "../analyses/manifest.ts";
import type { Analysis } from "../engine/analysis.ts";
import { InputError } from "../engine/errors.ts";
import { isKeyed, type Keyed } from "../engine/paths.ts";
import { unknownWord } from "../engine/suggest.ts";
import type { Reader } from "../read/reader.ts";
import type { FitDetails } from "./fit-details.ts";
import type { Game } from "./game/game.ts";
import { type GameEntry, isListOfNoGame } from "./game/manifest.ts";
import type { GameReader } from "./read/game-reader.ts";
import type { RefitDetails } from "./records/findings.ts";

/** `own` is the user's only game, which then takes the place of the default one. */
export function pricingFor(games: readonly GameEntry[], own?: string): Manifest {
  const find = (name: unknown): GameEntry | undefined =>
    games.find((game) =>
      name == null ? game.isDefault : game.name.toLowerCase() === String(name).trim().toLowerCase(),
    );
  const load = (name: unknown): Promise<Game> => {
    const entry = find(name);
    if (entry) return entry.load();
    const reason = unknownWord(
      name,
      "a game",
      games.map((game) => game.name),
    );
    throw new InputError(`${reason} A game of your own needs --model FILE.`, { path: ["game"] });
  };
  const gameOf = (scenario: Keyed): Promise<Game> => load(scenario.game ?? own);
  /** An analysis that plays battles under the scenario's setting, and under any `others`. */
  const playing = async <Params extends Keyed, Details>(
    scenario: Keyed,
    kindOf: (game: Game) => Analysis<Params, Details>,
    others?: (game: Game, params: Params) => Map<string, Keyed>,
  ): Promise<Analysis<Params, Details>> => {
    const [game, { withSettingPlayed }] = await Promise.all([gameOf(scenario), import("./setting-played.ts")]);
    return withSettingPlayed(game, kindOf(game), (params: Params) => [...(others?.(game, params).values() ?? [])]);
  };
  const reader = (loadReader: () => Promise<GameReader>) => async (): Promise<Reader> => {
    const read = await loadReader();
    return async (value, reading) => read(value, { ...reading, game: await load(reading.gameName) });
  };
  return {
    kinds: {
      battle: {
        load: async (scenario) => (await import("./battle.ts")).battleOf(await gameOf(scenario)),
        presenter: async (scenario) =>
          (await find(scenario.game)?.presenter?.(scenario)) ?? (await import("./report/battle.ts")).presentBattle,
        replayPresenter: async (scenario) => find(scenario.game)?.replayPresenter?.(scenario),
      },
      cost: presented(
        async (scenario) =>
          (await import("./cost.ts")).costKind(
            await gameOf(scenario),
            isListOfNoGame(scenario.formula) && (scenario.game ?? own) == null,
          ),
        async () => (await import("./report/cost.ts")).presentCost,
      ),
      fit: presented<FitDetails | RefitDetails>(
        async (scenario) =>
          scenario.games == null && !(isKeyed(scenario.sweep) && "games" in scenario.sweep)
            ? playing(scenario, (await import("./fit.ts")).fitKind)
            : (await import("./records/refit.ts")).refitKind(await gameOf(scenario), (name) => find(name)?.load()),
        async ({ game, games: records }) =>
          (await import("./report/present-fit.ts")).fitPresenter(
            await find((isKeyed(records) && records.game) || game)?.load(),
          ),
      ),
      audit: presented(
        async (scenario) =>
          playing(
            scenario,
            (await import("./audit/audit.ts")).auditKind,
            (await import("./audit/retests.ts")).retestSettings,
          ),
        async () => (await import("./report/audit/audit.ts")).presentAudit,
      ),
      handicap: presented(
        async (scenario) => playing(scenario, (await import("./audit/handicap.ts")).handicapKind),
        async () => (await import("./report/audit/handicap.ts")).presentHandicap,
      ),
      metagame: presented(
        async (scenario) => playing(scenario, (await import("./metagame/metagame.ts")).metagameKind),
        async () => (await import("./report/metagame/metagame.ts")).presentMetagame,
      ),
    },
    readers: {
      card: reader(async () => (await import("./read/cards.ts")).readCard),
      roster: reader(async () => (await import("./read/cards.ts")).readRoster),
      warband: reader(async () => (await import("./read/cards.ts")).readWarband),
      formula: reader(async () => (await import("./read/formula.ts")).readFormula),
      warbandFormula: reader(async () => (await import("./read/formula.ts")).readWarbandFormula),
      auditedFormula: reader(async () => (await import("./read/formula.ts")).readAuditedFormula),
      baseline: reader(async () => (await import("./read/formula.ts")).readBaseline),
      records: reader(async () => (await import("./read/records.ts")).readRecords),
      namedCards: reader(async () => (await import("./read/named-cards.ts")).readNamedCards),
      costedCards: reader(async () => (await import("./read/named-cards.ts")).readCostedCards),
      playtests: reader(async () => (await import("./read/playtests.ts")).readPlaytests),
    },
    diff: async () => (await import("./diff/report.ts")).cardsAddon(games),
  };
}
