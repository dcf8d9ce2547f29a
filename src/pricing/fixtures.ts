// Plays a few games each of many pairs, on whichever thread it is given them.

import { deriveSeed, Rng } from "../dice/rng.ts";
import type { Pace } from "../engine/pace.ts";
import type { Keyed } from "../engine/paths.ts";
import type { Card } from "./game/card.ts";
import type { Game } from "./game/game.ts";
import type { Manner, Pair } from "./pairs.ts";

/** An ability, and the seed of the battles in which its uses are counted. */
export interface Watched {
  ability: string;
  seed: number;
}

export interface Fixtures extends Manner {
  /** Each pair's games are shared among these. */
  settings: readonly Keyed[];
  pairs: readonly Pair[];
  /** The number of the first pair. Each plays on the dice of its number, whichever batch it travels in. */
  first: number;
  games: number;
  seed: number;
  /** In place of who wins: the uses of some abilities, whose pairs take turns; or the score of the side that starts. */
  wanted?: { usesOf: Watched[] } | "starter";
}

/** What stands for the uses of an ability that is always on. */
export const ALWAYS = -1;

export function unitsOf(cards: Card[]): Card[] {
  return cards.every(({ count }) => count === 1) ? cards : cards.flatMap((card) => Array<Card>(card.count).fill(card));
}

/** How many of a pair's games go to one of the settings. Those left over go to each setting in turn. */
export function gamesUnder(setting: number, settings: number, pair: number, games: number, manner?: Manner): number {
  if (manner?.isDuplicate) return 2 * gamesUnder(setting, settings, pair, games / 2);
  const place = (((setting - pair * games) % settings) + settings) % settings;
  return Math.ceil((games - place) / settings);
}

/** Where a game writes its metrics, which start each game at 0. */
function metricsOf(game: Game): { out: Record<string, number>; clear(): void } {
  const names = Object.keys(game.metrics ?? {});
  const out = Object.preventExtensions(Object.fromEntries(names.map((name) => [name, 0])));
  const clear = (): void => {
    for (let i = 0; i < names.length; i++) out[names[i]] = 0;
  };
  return { out, clear };
}

/**
 * What is counted for each pair under each setting: the wins of side a, the draws, and the meter's reading; then the
 * games, wins and draws with the seats swapped.
 */
export const FIGURES = 6;

/**
 * Those figures, pair by pair and setting by setting. Half of a pair's games are played with the seats swapped, so that
 * a game may favour either; an odd one goes to each seat in turn.
 */
function results(game: Game, fixtures: Fixtures, pace?: Pace): Float64Array {
  const { settings, pairs, first, games, seed, reading, isDuplicate, keepsSeats } = fixtures;
  const { isSymmetric } = game;
  const isEven = settings.map((setting) => (typeof isSymmetric === "function" ? isSymmetric(setting) : isSymmetric));
  const figures = new Float64Array(FIGURES * pairs.length * settings.length);
  const { out, clear } = metricsOf(game);

  const playLeg = (i: number, s: number, a: Card[], b: Card[], win: 0 | 1, from: number, to: number): void => {
    const metered = reading && game.prepareWithLuck?.(unitsOf(a), unitsOf(b), settings[s]);
    const play = metered?.play ?? game.prepare(unitsOf(a), unitsOf(b), settings[s]);
    const rng = new Rng(seed + first + i);
    const at = FIGURES * (i * settings.length + s);
    let wins = 0;
    let draws = 0;
    for (let trial = from; trial < to; trial++) {
      rng.start(trial);
      clear();
      const score = play(rng, out);
      wins += +(score === win);
      draws += +(score === 0.5);
      if (metered) figures[at + 2] += (2 * win - 1) * (reading === "luck" ? metered.meter.luck : metered.meter.edge());
      pace?.passed(1);
    }
    figures[at] += wins;
    figures[at + 1] += draws;
    if (win === 0) figures.set([to - from, wins, draws], at + 3);
  };

  for (let i = 0; i < pairs.length; i++) {
    const { a, b } = pairs[i];
    const turn = Math.floor((first + i) / settings.length) % 2;
    for (let s = 0, from = 0; s < settings.length; s++) {
      const own = gamesUnder(s, settings.length, first + i, isDuplicate ? games / 2 : games);
      const straight = isEven[s] || isDuplicate || keepsSeats ? own : Math.ceil((own - turn) / 2);
      const swappedFrom = isDuplicate ? 0 : straight;
      if (straight > 0) playLeg(i, s, a, b, 1, from, from + straight);
      if (swappedFrom < own) playLeg(i, s, b, a, 0, from + swappedFrom, from + own);
      from += own;
    }
  }
  return figures;
}

/** How often side a used an ability, in one game of each pair. */
function uses({ abilities }: Game, { settings, pairs, first }: Fixtures, watched: readonly Watched[]): Float64Array {
  return Float64Array.from(pairs, ({ a, b }, i) => {
    const { ability, seed } = watched[(first + i) % watched.length];
    const battle = Math.floor((first + i) / watched.length);
    const used =
      abilities?.countUses?.(a, b, settings[battle % settings.length], new Rng(seed, battle)).get(ability) ?? 0;
    return used === "always" ? ALWAYS : used;
  });
}

/** Each pair's mean score for the side that starts, or for side a if the game does not say which that is. */
function starterScores(game: Game, { settings, pairs, first, games, seed }: Fixtures, pace?: Pace): Float64Array {
  const { out, clear } = metricsOf(game);
  return Float64Array.from(pairs, ({ a, b }, i) => {
    const play = game.prepare(unitsOf(a), unitsOf(b), settings[(first + i) % settings.length]);
    const rng = new Rng(deriveSeed(seed, `mirror dice ${first + i}`));
    let total = 0;
    for (let trial = 0; trial < games; trial++) {
      rng.start(trial);
      clear();
      const score = play(rng, out);
      total += out.starter ?? score;
      pace?.passed(1);
    }
    return total / games;
  });
}

export function playFixtures(game: Game, fixtures: Fixtures, pace?: Pace): Float64Array {
  const { wanted } = fixtures;
  if (wanted === undefined) return results(game, fixtures, pace);
  return wanted === "starter" ? starterScores(game, fixtures, pace) : uses(game, fixtures, wanted.usesOf);
}
