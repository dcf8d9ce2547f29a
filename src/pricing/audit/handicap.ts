// The kind `handicap`: how many points would even the game between two warbands.

import { mean, shuffle, sum } from "simple-statistics";
import * as z from "zod";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler, type Sampler } from "../../dice/sampler.ts";
import type { Analysis } from "../../engine/analysis.ts";
import { answerRows } from "../../engine/answer.ts";
import { InputError } from "../../engine/errors.ts";
import { checkLimit } from "../../engine/limits.ts";
import { type Estimate, exactly } from "../../engine/result.ts";
import { BATTLE_METRICS, type BattleParams, battleOf, checkWarbands } from "../battle.ts";
import { changedAbilityNotes } from "../formula/definitions.ts";
import type { Formula } from "../formula/formula.ts";
import { pricesInUse } from "../formula/in-use.ts";
import { describeListRules, legalSize } from "../formula/legal.ts";
import { pricerOf } from "../formula/price.ts";
import { checkListRules, checkWarband } from "../formula/refusals.ts";
import { formulaSchemaOf } from "../formula/schema.ts";
import { definedIn, inputsOf } from "../game/abilities.ts";
import { type Card, miniatureCount, miniaturesOf } from "../game/card.ts";
import { type Game, settingIn, settingKeys } from "../game/game.ts";
import { SIDES, type Side } from "../game/warband.ts";
import { meanScore } from "../pairs.ts";
import { battleReferee } from "../referee.ts";
import { HIGHEST_RATIO, levelPoint } from "./level-point.ts";

const MOST_MINIATURES = 60;
/** On each rung of the ladder. */
const REINFORCEMENTS = 100;
const GAMES = 20;

export interface HandicapDetails {
  names: Record<Side, string>;
  weaker: Side;
  /** The mean cost of one of the weaker side's miniatures. */
  miniature: number;
  /** Even the highest handicap tried was not enough. */
  isBeyondReach: boolean;
}

type HandicapParams = BattleParams & { formula: Formula };

function schemaOf(game: Game): z.ZodType<HandicapParams> {
  const formula = formulaSchemaOf(game).describe(
    "The version that counts the points. By default the warbands' own, or v2.",
  );
  return z
    .strictObject({ ...game.key, a: game.warbandSchema, b: game.warbandSchema, formula, ...settingKeys(game) })
    .superRefine((params, context) => checkWarbands(game, params, context), {
      when: ({ issues }) => issues.length === 0,
    });
}

/**
 * A warband with more of its own miniatures, in a random order. The last is added with the chance that the
 * points left over would pay for, so that `points` is spent on average.
 */
export function reinforced(
  warband: readonly Card[],
  points: number,
  costOf: (card: Card) => number,
  sampler: Sampler,
): Card[] {
  const order = shuffle([...warband], sampler.fraction);
  const grown = [...warband];
  for (let left = points, i = 0; left > 0; i++) {
    const card = order[i % order.length];
    if (sampler.fraction() * costOf(card) < left) grown.push(card);
    left -= costOf(card);
  }
  return grown;
}

export const handicapKind = (game: Game): Analysis<HandicapParams, HandicapDetails> => ({
  game: game.name,
  kind: "handicap",
  title: "Evening a game",
  schema: schemaOf(game),
  inputs: inputsOf(game, { a: "warband", b: "warband" }, { formula: "warbandFormula" }),
  defaults: () => ({ precision: 0.01 }),
  rulings: game.rulings,
  played: (params) => pricesInUse(game, params, ["formula"], [...params.a.cards, ...params.b.cards]),
  async run(params, settings, host) {
    if (legalSize(game))
      throw new InputError(`A handicap adds miniatures, and ${game.name} limits how many an army may have.`);
    const pricer = pricerOf(game, params.formula);
    const notes = changedAbilityNotes(game, params.formula, definedIn(game, params));
    const rules = describeListRules(params.formula.legal);
    if (rules.length > 0) notes.push(`The extra miniatures may break the list rules: ${rules.join("; ")}.`);
    for (const side of SIDES) {
      checkWarband(params[side], pricer, side);
      notes.push(...checkListRules(params[side], params.formula, side));
      checkLimit(miniatureCount(params[side].cards), MOST_MINIATURES, "miniatures", [side]);
    }
    const [row] = await answerRows(
      battleOf(game),
      [{ params: { ...settingIn(game, params), a: params.a, b: params.b } }],
      settings,
      host,
    );
    const { score } = row.metrics;
    const weaker = score.value < 0.5 ? "a" : "b";
    const { costOf } = pricer;
    const sides = { a: miniaturesOf(params.a.cards), b: miniaturesOf(params.b.cards) };
    const totals = { a: sum(sides.a.map(costOf)), b: sum(sides.b.map(costOf)) };

    const referee = battleReferee(game, params, host);
    const sampler = createSampler(deriveSeed(settings.seed, "reinforcements"));
    const strongerScore = async (ratio: number): Promise<Estimate> => {
      const pairs = Array.from({ length: REINFORCEMENTS }, () => ({
        ...sides,
        [weaker]: reinforced(sides[weaker], (ratio - 1) * totals[weaker], costOf, sampler),
      }));
      const outcomes = await referee(pairs, GAMES, deriveSeed(settings.seed, ratio), { keepsSeats: true });
      return meanScore(outcomes.map((outcome) => (weaker === "b" ? outcome.score : 1 - outcome.score)));
    };
    const ratio = await levelPoint(strongerScore, 1, 1);
    const pointsAt = (end: keyof Estimate): number => (ratio[end] - 1) * totals[weaker];

    const details: HandicapDetails = {
      names: { a: params.a.name ?? "Side a", b: params.b.name ?? "Side b" },
      weaker,
      miniature: mean(sides[weaker].map(costOf)),
      isBeyondReach: ratio.value >= HIGHEST_RATIO,
    };
    const points = { value: pointsAt("value"), low: pointsAt("low"), high: pointsAt("high") };
    return {
      metrics: {
        points: { label: "Points that the weaker side needs", type: "mean", unit: "points" },
        score: BATTLE_METRICS.score,
        costA: { label: "Cost of side a", type: "value", unit: "points" },
        costB: { label: "Cost of side b", type: "value", unit: "points" },
      },
      rows: [
        {
          ...row,
          metrics: { points, score, costA: exactly(totals.a), costB: exactly(totals.b) },
          labels: { weaker },
          distributions: {},
        },
      ],
      details,
      notes: [
        "The weaker side spends its extra points on more of its own miniatures, picked at random. A better choice would need fewer.",
        ...notes,
      ],
    };
  },
});
