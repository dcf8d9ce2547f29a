import { type Cut, dispatch } from "../engine/dispatch.ts";
import type { Host } from "../engine/host.ts";
import { checkLimit, LIMITS } from "../engine/limits.ts";
import type { Model } from "../engine/model.ts";
import type { Keyed } from "../engine/paths.ts";
import { battleOf } from "./battle.ts";
import { FIGURES, type Fixtures, gamesUnder } from "./fixtures.ts";
import type { Game } from "./game/game.ts";
import { settingsIn } from "./mix.ts";
import { type Outcome, type Referee, tallyOf, together } from "./pairs.ts";
import { parcelOf } from "./parcel.ts";

/** Shares some fixtures among the threads, and gives all that comes of them, in order. */
export async function playOnThreads(game: Game, fixtures: Omit<Fixtures, "first">, host: Host): Promise<number[]> {
  const { pairs, games } = fixtures;
  const total = pairs.length * games;
  checkLimit(total, LIMITS.totalTrials, "trials in all rows");
  const batches: Float64Array[] = [];
  const receive: Cut["receive"] = ({ totals }) => void batches.push(totals);
  let taken = 0;
  const take = (wanted: number): Cut => {
    const first = taken;
    // No more than a share of them, so that every thread has some.
    taken += Math.ceil(Math.min(wanted / games, pairs.length / host.executor.capacity));
    const own = pairs.slice(first, taken);
    return { work: { batch: parcelOf({ ...fixtures, pairs: own, first }) }, trials: own.length * games, receive };
  };
  const supply = {
    total,
    take,
    get isEmpty() {
      return taken >= pairs.length;
    },
  };
  await dispatch(battleOf(game) as Model, supply, host);
  return batches.flatMap((figures) => Array.from(figures));
}

/** Settles pairs by simulated battles, under the setting or the mix of settings among `params`. */
export function battleReferee(game: Game, params: Keyed, host: Host): Referee {
  const settings = settingsIn(game, params);
  return async (pairs, games, seed, manner) => {
    const figures = await playOnThreads(game, { settings, pairs, games, seed, ...manner }, host);
    const reading = game.prepareWithLuck && manner?.reading;
    return pairs.map(({ a, b }, i) => {
      let read = 0;
      const parts = settings.map((_, s) => {
        const at = FIGURES * (i * settings.length + s);
        read += figures[at + 2];
        const tally = tallyOf(gamesUnder(s, settings.length, i, games, manner), figures[at], figures[at + 1]);
        return figures[at + 3] > 0
          ? { ...tally, swapped: tallyOf(figures[at + 3], figures[at + 4], figures[at + 5]) }
          : tally;
      });
      const outcome: Outcome = parts.length > 1 ? { a, b, ...together(parts), parts } : { a, b, ...parts[0] };
      // Rounded, so that a file of records can hold it exactly.
      const mean = Math.round((1000 * read) / games) / 1000 + 0;
      if (reading === "luck") outcome.luck = mean;
      if (reading === "edge") outcome.grade = 0.5 + mean;
      return outcome;
    });
  };
}

/** For an analysis that is sure to need the threads: they start while it draws its first cards. */
export function expectBattles(game: Game, host: Host): Promise<void> | undefined {
  return host.executor.expect?.(battleOf(game) as Model);
}
