// From a `fit` scenario's keys to what the fit is asked for.

import { mean } from "simple-statistics";
import { createSampler } from "../dice/sampler.ts";
import { InputError } from "../engine/errors.ts";
import { quoted } from "../engine/suggest.ts";
import { type CardSpace, drawCards } from "./card-space.ts";
import { type FitParams, legalOf, shapeToFit } from "./fit-params.ts";
import { priceByBaseline } from "./fitting/baseline.ts";
import type { Effort } from "./fitting/effort.ts";
import type { Training } from "./fitting/fit-formula.ts";
import { checkNamesApart } from "./fitting/fit-list.ts";
import { type FitSpec, planFit } from "./fitting/plan.ts";
import type { Formula } from "./formula/formula.ts";
import { cardBreach } from "./formula/legal.ts";
import { TYPICAL_POINTS } from "./formula/shapes/shape.ts";
import { definedIn } from "./game/abilities.ts";
import { type Card, isSameName } from "./game/card.ts";
import type { Game } from "./game/game.ts";
import { outcomeOf } from "./records/playtests.ts";

/** For the mean cost under the baseline. */
const SCALE_CARDS = 2000;

/** Of the measured cards, when a new ability is priced without a roster. */
const NEW_ABILITY_SHARE = 0.3;

export function checkList({ roster, exploits }: FitParams): void {
  if (!roster)
    throw new InputError("a list prices named cards. Give them with --roster, or give games with --games.", {
      path: ["shape"],
    });
  if (exploits) throw new InputError("cannot be fed back into a list. Give another shape.", { path: ["exploits"] });
  checkNamesApart(roster);
}

export function checkLegal({ game, legal, roster = [] }: FitSpec): void {
  for (const [i, card] of roster.entries()) {
    const breach = cardBreach(game, legal, card);
    if (!breach) continue;
    const reason = `${quoted(card.name)} would not be legal under this version, which does not allow ${breach}. Remove the card, or widen --legal.`;
    throw new InputError(reason, { path: ["roster", i] });
  }
}

/** The mean cost of a card under a fit that is not told one. */
function usualPoints(game: Game, params: FitParams, baseline: Formula): number {
  const first = game.formulas.baseline;
  const isFirst = isSameName(baseline.version, typeof first === "string" ? first : first.version);
  // A point a step is only a yardstick. On its small scale, weak cards would all come to the least cost.
  if (isFirst && !game.definition.formulas) return TYPICAL_POINTS;
  const sample = drawCards({ ...params, game, legal: legalOf(params) }, SCALE_CARDS, createSampler(0), "fitting");
  const scale = (isFirst && game.shapes[shapeToFit(params).shape]?.scale) || 1;
  return scale * mean([...priceByBaseline(game, baseline, sample).costs.values()]);
}

export function specOf(game: Game, params: FitParams, baseline: Formula): FitSpec {
  const { from, version, pin, free, roster, limits, playtests = [] } = params;
  const points = params.points ?? usualPoints(game, params, baseline);
  const others = playtests.flatMap(({ a, b }) => [...a.cards, ...b.cards]);
  return {
    ...shapeToFit(params),
    game,
    version,
    from,
    pin,
    free,
    abilities: definedIn(game, params),
    roster,
    limits,
    legal: legalOf(params),
    points,
    isScaleAsked: params.points !== undefined,
    others,
  };
}

export function trainingOf(params: FitParams, { training, exploits }: Effort, seed: number): Training {
  const playtests = params.playtests?.map((playtest) => ({ ...outcomeOf(playtest), weight: params.playtestWeight }));
  return { ...training, seed, playtests, exploits };
}

/** The user's space; or, if only abilities are fitted, that space with some cards that have them. */
export function measuredSpace(spec: FitSpec): CardSpace {
  if (spec.shape === "list") return spec;
  const { ledger, free } = planFit(spec);
  const abilities = ledger.entries.filter(({ group }) => group === "abilities");
  if (spec.roster || free[0] < (abilities[0]?.first ?? Infinity)) return spec;
  const found = abilities.filter(({ first }) => free.includes(first));
  const shares = Object.fromEntries(found.map(({ name }) => [name, NEW_ABILITY_SHARE / found.length]));
  return {
    game: spec.game,
    legal: spec.legal,
    limits: { ...spec.limits, abilities: { ...shares, ...spec.limits?.abilities } },
  };
}

/** What a list starts from: the costs under the version given as `from`, or else under the baseline. */
export function earlierCosts(
  { game, from }: FitSpec,
  cards: readonly Card[],
  baseline: ReadonlyMap<Card, number>,
): (number | undefined)[] {
  const costs = from ? priceByBaseline(game, from, cards).costs : baseline;
  return cards.map((card) => costs.get(card));
}
