// How many battles each part of a fit plays. These are counts, never a clock, so that a seed always gives the same formula.

import { InputError } from "../../engine/errors.ts";
import { checkLimit } from "../../engine/limits.ts";
import type { Settings } from "../../engine/settings.ts";
import { type FitParams, shapeToFit } from "../fit-params.ts";
import type { Shape } from "../formula/shapes/shape.ts";
import type { Game } from "../game/game.ts";
import { battlesToMeasure } from "../imbalance.ts";
import { fewerForLuck } from "../luck.ts";
import { forCards, type PricingGames } from "../pairs.ts";
import { battlesIn } from "../stages.ts";
import { type ExploitSearch, ODDITY_GAMES } from "./min-maxer.ts";

const MOST_TRIALS = 10_000_000;
/** The fairest shapes have more numbers to find, and their floor needs closer fair prices. */
const MORE_FOR_BEST = { training: 1.15, fairPrices: 1.4 };

interface Games {
  pairs: number;
  /** For each pair. */
  games: number;
}

export interface Effort {
  training: PricingGames;
  exploits: ExploitSearch;
  /** For each formula that is measured. */
  yardstick: Games & { glance?: number };
  fairPrices: PricingGames & { cards: number };
  floor?: Pick<Games, "pairs">;
}

const QUICK: Effort = {
  training: { pairs: 1200, games: 3 },
  exploits: { rounds: 0, battles: 2000, finds: 4, games: 48, oddities: 100, weights: { find: 1, oddity: 0.2 } },
  yardstick: { pairs: 240, games: 25 },
  fairPrices: { cards: 30, pairs: 400, games: 3 },
};

const FULL: Effort = {
  training: { pairs: 6400, games: 2 },
  exploits: { rounds: 0, battles: 3000, finds: 6, games: 64, oddities: 150, weights: { find: 4, oddity: 0.3 } },
  yardstick: { pairs: 450, games: 200, glance: 20 },
  fairPrices: { cards: 80, pairs: 4900, games: 2 },
};

/** For a fit that is given its `pairs`, or playtests, whose weight is set against the number of battles. */
const THOROUGH = { pairs: 12_000, games: 12 };

/** `trials`, which are the battles behind each row, shared between pairs and their games. */
function yardstickOf(trials: number): Games {
  checkLimit(trials, MOST_TRIALS, "trials for a row of a fit", ["trials"]);
  const games = Math.min(400, Math.ceil(Math.sqrt(trials / 2)));
  return { pairs: Math.max(2, Math.ceil(trials / games)), games };
}

/** A plain shape cannot follow every find, and if pressed would lay each on whatever is rare in it, such as an ability. */
const SAY_IN_PLAIN_SHAPES = 0.15;

/** The min-maxer keeps its say however much else is played, and a longer search has more to show. */
function exploitsOf(
  { exploits, training: usual }: Effort,
  training: PricingGames,
  say: number,
  search = exploits.battles,
): ExploitSearch {
  const [longer, more] = [search / exploits.battles, (say * battlesIn(training)) / battlesIn(usual)];
  const { finds, games, oddities, weights } = exploits;
  const grown = (count: number): number => Math.ceil(count * Math.sqrt(longer));
  return {
    ...exploits,
    battles: search,
    finds: grown(finds),
    games: grown(games),
    oddities: Math.ceil(oddities * longer),
    weights: { find: (weights.find * more) / longer, oddity: (weights.oddity * more) / longer },
  };
}

export function effortOf(game: Game, params: FitParams, { trials, method }: Settings): Effort {
  if (method === "exact")
    throw new InputError("a fit has no exact solver. Use auto or simulate.", { path: ["method"] });
  const usual = params.quick ? QUICK : FULL;
  const shape: Partial<Shape> = game.shapes[shapeToFit(params).shape] ?? {};
  const isBest = shape.isFairest;
  const yardstick = trials ? yardstickOf(trials) : usual.yardstick;
  const forShape = <G extends Games>(games: G, more: number): G =>
    isBest ? { ...games, pairs: Math.round(more * games.pairs) } : games;
  const training = forShape(usual.training, MORE_FOR_BEST.training);
  const fairPrices = forShape(usual.fairPrices, MORE_FOR_BEST.fairPrices);
  const isThorough = !params.quick && Boolean(params.pairs || params.playtests);
  const { pairs, ...each } = isThorough ? THOROUGH : fewerForLuck(forCards(training, params), game, params);
  const trained = { ...each, pairs: params.pairs ?? pairs };
  return {
    training: trained,
    exploits: {
      ...exploitsOf(usual, trained, isBest ? 1 : SAY_IN_PLAIN_SHAPES, params.search),
      rounds: params.exploits ?? (params.quick ? 0 : (shape.exploits ?? 0)),
    },
    yardstick,
    fairPrices: fewerForLuck(forCards(fairPrices, params), game, params),
    floor: isBest ? { pairs: Math.ceil(yardstick.pairs / 2) + 1 } : undefined,
  };
}

/** The stages of a fit, with about how many battles each plays. A list's own prices are its fair prices. */
export function fitStages({ training, exploits, yardstick, fairPrices, floor }: Effort, isList: boolean) {
  return {
    Fitting:
      battlesIn(training) +
      exploits.rounds * (exploits.battles + 2 * exploits.finds * exploits.games + exploits.oddities * ODDITY_GAMES),
    "Measuring the fit":
      2 * battlesToMeasure(yardstick) +
      (isList ? 0 : battlesIn(fairPrices) + (floor ? battlesToMeasure({ ...yardstick, ...floor }) : 0)),
  } satisfies Record<string, number>;
}
