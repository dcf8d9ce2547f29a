// The kind `fit`: fits a formula to simulated battles, then measures it and its baseline on cards and dice that it never saw.

import { mean } from "simple-statistics";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import { defineAnalysis } from "../../engine/analysis.ts";
import { InputError } from "../../engine/errors.ts";
import { checkLimit, grouped } from "../../engine/limits.ts";
import type { Estimate } from "../../engine/result.ts";
import type { Card } from "../../games/skirmish/card.ts";
import { describeSetting } from "../../games/skirmish/setting.ts";
import { type CardSpace, describeSpace, drawCards, hasHeldOutCards, limitsOf } from "./card-space.ts";
import { estimateFairPrices } from "./fair-prices.ts";
import { type FitParams, fitSchema } from "./fit-params.ts";
import { type Effort, effortOf } from "./fitting/effort.ts";
import { type FittedFormula, fitFormula } from "./fitting/fit-formula.ts";
import { type Brief, planFit } from "./fitting/plan.ts";
import { type Formula, isSameName, shapeOf } from "./formula/formula.ts";
import { canPrice, priceCard, whyUnpriced } from "./formula/price.ts";
import { IMBALANCE_METRICS, type Imbalance, imbalanceRow, measureImbalance } from "./imbalance.ts";
import type { Referee } from "./pairs.ts";
import { battleReferee } from "./referee.ts";

const FITTED = "fitted";
const MOST_TRIALS = 20_000_000;
/** Enough that few cards turn up in two of the yardstick's pairs. */
const MEASURED_CARDS = 6000;
/** Of the measured cards, when a new ability is priced without a roster. */
const NEW_ABILITY_SHARE = 0.3;

export interface FitDetails extends FittedFormula {
  rule: string[];
  space: string;
  /** Whether the formulas were measured on cards that the fit never saw; a roster has none to spare. */
  isUnseen: boolean;
  yardstick: Effort["yardstick"] & { noise: number };
  /** A sample of the measured cards. The fair prices have the same mean as their costs. */
  cards: { card: string; cost: number; fair: Estimate }[];
  /** The yardstick with a free price for each of those cards: about the best that any formula could do. */
  floor?: Imbalance["metrics"];
}

const isPricedBy = ({ abilities }: Formula, name: string): boolean =>
  Object.keys(abilities).some((other) => isSameName(other, name));

/** The baseline, with the abilities that it does not price thrown in free. */
function priceByBaseline(baseline: Formula, cards: readonly Card[]): { costs: Map<Card, number>; notes: string[] } {
  const plain = (card: Card): Card => ({
    ...card,
    abilities: card.abilities.filter((name) => isPricedBy(baseline, name)),
  });
  const priced = cards.filter((card) => canPrice(plain(card), baseline));
  if (priced.length < Math.min(2, cards.length)) {
    const reason = cards.map((card) => whyUnpriced(plain(card), baseline)).find(Boolean);
    throw new InputError(
      `${baseline.version} prices too few of the cards to be compared with. Use --baseline v1. (${reason})`,
    );
  }
  const unpriced = new Set(cards.flatMap((card) => card.abilities.filter((name) => !isPricedBy(baseline, name))));
  const notes = [];
  if (unpriced.size > 0)
    notes.push(`${baseline.version} has no price for ${[...unpriced].join(", ")}; in its row they cost nothing.`);
  if (priced.length < cards.length)
    notes.push(
      `${baseline.version} does not price the stats of ${grouped(cards.length - priced.length)} cards, which its row leaves out.`,
    );
  return { costs: new Map(priced.map((card) => [card, priceCard(plain(card), baseline)])), notes };
}

/** The user's space; or, if only abilities are fitted, that space with some cards that have them. */
function measuredSpace(brief: Brief): CardSpace {
  const { ledger, free } = planFit(brief);
  const abilities = ledger.entries.filter(({ group }) => group === "abilities");
  if (brief.roster || free[0] < (abilities[0]?.first ?? Infinity)) return brief;
  const found = abilities.filter(({ first }) => free.includes(first));
  const shares = Object.fromEntries(found.map(({ name }) => [name, NEW_ABILITY_SHARE / found.length]));
  return { limits: { ...brief.limits, abilities: { ...shares, ...brief.limits?.abilities } } };
}

function briefOf(params: FitParams, baseline: Formula, seed: number): Brief {
  const { from, version, pin, free, abilities, roster, limits } = params;
  const shape = params.shape ?? (params.expression === undefined ? (from?.shape ?? "sum") : "expression");
  const expression = params.expression ?? (shape === "expression" ? from?.expression : undefined);
  const sample = drawCards(params, MEASURED_CARDS, createSampler(deriveSeed(seed, "scale")), "fitting");
  const points = params.points ?? mean([...priceByBaseline(baseline, sample).costs.values()]);
  return { shape, expression, version, from, pin, free, abilities, roster, limits, points, others: [] };
}

/** Fair prices for some of the cards; for `best`, from enough battles to show the floor. */
async function sampleFairly(
  cards: readonly Card[],
  formula: Formula,
  effort: Effort,
  size: [number, number],
  seed: number,
  referee: Referee,
): Promise<Pick<FitDetails, "cards" | "floor">> {
  const sample = cards.slice(0, effort.fairPrices.cards);
  const hasFloor = formula.shape === "best";
  const games = { ...effort.fairPrices, pairs: effort.fairPrices.pairs * (hasFloor ? 2 : 1), seed, size };
  const { prices } = await estimateFairPrices(sample, (card) => priceCard(card, formula), games, referee);
  const found = { cards: prices.map(({ card, cost, fair }) => ({ card: card.name, cost, fair })) };
  if (!hasFloor) return found;
  const fair = new Map(prices.map(({ card, fair }) => [card, fair.value]));
  const yardstick = { ...effort.yardstick, pairs: Math.ceil(effort.yardstick.pairs / 2), cards: sample, seed, size };
  return { ...found, floor: (await measureImbalance((card) => fair.get(card) ?? 0, yardstick, referee)).metrics };
}

function provenance(params: FitParams, { battles }: FittedFormula, seed: number): Formula["fittedOn"] {
  const setting = describeSetting(params).map(({ name, value }) => `${name} ${value}`);
  return {
    cards: describeSpace(params),
    ...(params.from && { from: params.from.version }),
    battles,
    play: setting.join(", "),
    seed,
  };
}

export const fit = defineAnalysis<FitParams>({
  kind: "fit",
  title: "A fitted point-cost formula",
  schema: fitSchema,
  inputs: { abilities: "cardAbilities", roster: "roster", from: "formula", baseline: "baseline" },
  rulings: describeSetting,
  async run(params, settings, host) {
    if (settings.method === "exact")
      throw new InputError("a fit has no exact solver. Use auto or simulate.", { path: ["method"] });
    checkLimit(settings.trials ?? 0, MOST_TRIALS, "trials for a fit's row", ["trials"]);
    const { seed } = settings;
    const baseline = params.baseline ?? params.from;
    if (!baseline) throw new InputError("is missing; give a formula to compare with.", { path: ["baseline"] });
    const [effort, referee, size] = [effortOf(params, settings), battleReferee(params, host), limitsOf(params).warband];
    const brief = briefOf(params, baseline, seed);
    const cards = drawCards(measuredSpace(brief), MEASURED_CARDS, createSampler(deriveSeed(seed, "measured cards")));
    const { costs, notes } = priceByBaseline(baseline, cards);

    const fitted = await fitFormula(brief, { ...effort.training, seed }, referee);
    const formula = { ...fitted.formula, fittedOn: provenance(params, fitted, seed) };
    const yardstick = { ...effort.yardstick, seed, size };
    const before = await measureImbalance(
      (card) => costs.get(card) ?? 0,
      { ...yardstick, cards: [...costs.keys()] },
      referee,
    );
    const after = await measureImbalance((card) => priceCard(card, formula), { ...yardstick, cards }, referee);
    const details: FitDetails = {
      ...fitted,
      formula,
      rule: shapeOf(formula).rule,
      space: describeSpace(params),
      isUnseen: hasHeldOutCards(params),
      yardstick: { ...effort.yardstick, noise: after.noise },
      ...(await sampleFairly(cards, formula, effort, size, seed, referee)),
    };
    if (params.quick)
      notes.push("This is a quick fit, from few battles. Run it in full before you publish the version.");
    const baselineName = baseline.version === FITTED ? `${FITTED} (baseline)` : baseline.version;
    const rows = [imbalanceRow({ formula: baselineName }, before), imbalanceRow({ formula: FITTED }, after)];
    return { metrics: IMBALANCE_METRICS, rows, details, notes };
  },
});
