// The kind `fit`: fits a formula to simulated battles, then measures it and its baseline on cards and dice that it never saw.

import { sum } from "simple-statistics";
import { deriveSeed } from "../dice/rng.ts";
import { createSampler } from "../dice/sampler.ts";
import type { Analysis } from "../engine/analysis.ts";
import { InputError } from "../engine/errors.ts";
import type { Estimate } from "../engine/result.ts";
import { sideBySide } from "../engine/side-by-side.ts";
import { measureAbilityUses } from "./ability-uses.ts";
import { writerOf } from "./audit/card-writer.ts";
import { rehearse } from "./audit/rehearsal.ts";
import { describeSpace, drawCards, hasHeldOutCards, isSingle, limitsOf, sizeNotes } from "./card-space.ts";
import { estimateFairPrices } from "./fair-prices.ts";
import type { FitDetails } from "./fit-details.ts";
import { type FitParams, fitSchemaOf, PLAYTEST_WEIGHT } from "./fit-params.ts";
import { checkLegal, checkList, earlierCosts, measuredSpace, specOf, trainingOf } from "./fit-set-up.ts";
import { priceByBaseline } from "./fitting/baseline.ts";
import { flatStats, unusedStatNotes } from "./fitting/blind-spots.ts";
import { type Effort, effortOf, fitStages } from "./fitting/effort.ts";
import { fitFormula, type Trained } from "./fitting/fit-formula.ts";
import { fitList } from "./fitting/fit-list.ts";
import { isOnScale } from "./fitting/free-prices.ts";
import { droppedCardNotes } from "./fitting/list-version.ts";
import { pinNotes } from "./fitting/pins.ts";
import { abilitiesFitted, type FitSpec, planFit } from "./fitting/plan.ts";
import { changedAbilityNotes } from "./formula/definitions.ts";
import { type Formula, shapeOf } from "./formula/formula.ts";
import { pricesInUse } from "./formula/in-use.ts";
import { pricerOf } from "./formula/price.ts";
import { abilitiesAmong, abilitiesOn, drawbacksAmong, inputsOf } from "./game/abilities.ts";
import { type Card, nameKey } from "./game/card.ts";
import type { Game } from "./game/game.ts";
import { IMBALANCE_METRICS, imbalanceRow, measureImbalance, sizeOf, type Yardstick } from "./imbalance.ts";
import { notesOfMix, rulingsOfMix, settingNames, settingsIn } from "./mix.ts";
import { type Referee, together } from "./pairs.ts";
import { playRecord } from "./play-record.ts";
import { keptRecords } from "./records/keep.ts";
import { outcomeOf } from "./records/playtests.ts";
import { battleReferee, expectBattles } from "./referee.ts";
import { seatsIn, seatWarnings } from "./seats.ts";
import { stagesOf } from "./stages.ts";
import { pinnedPlay } from "./version-warnings.ts";

const FITTED = "fitted";
/** Enough that no card turns up in many of the yardstick's pairs. */
const CARDS_A_PAIR = 5;
/** The share of the cards that a baseline must price for its imbalance to be of the same warbands. */
const COMPARABLE = 0.99;

/** Fair prices for some of the yardstick's cards, and the floor that they make if it is asked for. */
async function priceSample(
  costOf: (card: Card) => number,
  yardstick: Yardstick,
  { fairPrices, floor }: Effort,
  referee: Referee,
): Promise<Pick<FitDetails, "cards" | "floor">> {
  const sample = [...new Set(yardstick.cards)].slice(0, fairPrices.cards);
  const { prices } = await estimateFairPrices(sample, costOf, { ...yardstick, ...fairPrices }, referee);
  const cards = prices.map(({ card, cost, fair }) => ({ card: card.name, cost, fair }));
  if (!floor) return { cards };
  const fair = new Map(prices.map(({ card, fair }) => [card, fair.value]));
  const { metrics } = await measureImbalance(
    (card) => fair.get(card) ?? 0,
    { ...yardstick, ...floor, cards: sample },
    referee,
  );
  return { cards, floor: metrics };
}

/** A list's cards, with their prices in an `earlier` list if that is on the same scale. */
function listedCards(
  cards: readonly Card[],
  costOf: (card: Card) => number,
  fair: readonly Estimate[],
  earlier?: Map<Card, number>,
): FitDetails["cards"] {
  const before = cards.map((card) => earlier?.get(card));
  const isComparable = isOnScale({ start: fair.map(({ value }) => value) }, before);
  return cards.map((card, i) => ({
    card: card.name,
    cost: costOf(card),
    fair: fair[i],
    ...(isComparable && { before: before[i] }),
  }));
}

function playtestsOf({ playtests, playtestWeight }: FitParams): FitDetails["playtests"] {
  return playtests && { games: sum(playtests.map((playtest) => outcomeOf(playtest).games)), weight: playtestWeight };
}

function drawbacksPlayed({ game, abilities }: FitSpec, played: Trained["played"]): string[] {
  const keys = new Set(
    played.flatMap(({ a, b }) => [...a, ...b].flatMap((card) => abilitiesOn(game, card).map(nameKey))),
  );
  return drawbacksAmong(abilities).filter((name) => keys.has(nameKey(name)));
}

function provenance(game: Game, params: FitParams, battles: number, seed: number): Formula["fittedOn"] {
  const playtests = playtestsOf(params);
  return {
    cards: describeSpace({ ...params, game }),
    ...(params.from && { from: params.from.version }),
    battles,
    ...(playtests && { playtests: `${playtests.games}, each as ${playtests.weight} battles` }),
    ...playRecord(game, params),
    seed,
  };
}

/** Where a key did less than it may seem to. */
function requestNotes(params: FitParams, { exploits }: Effort): string[] {
  const { keep, playtests, playtestWeight, search, quick } = params;
  const notes = pinNotes(params);
  if (keep && playtests) notes.push("Only the simulated battles were kept. A refit to them leaves out the playtests.");
  if (!playtests && playtestWeight !== PLAYTEST_WEIGHT)
    notes.push("The playtests' weight was not used, as there were none. Add --playtests FILE.");
  if (search && exploits.rounds === 0)
    notes.push("The search was not used, as there were no rounds against the min-maxer. Add --exploits 8.");
  if (quick) notes.push("This is a quick fit, from few battles. Run it in full before you publish the version.");
  return notes;
}

export const fitKind = (game: Game): Analysis<FitParams, FitDetails> => ({
  game: game.name,
  kind: "fit",
  hasOwnEffort: true,
  title: "A fitted point-cost formula",
  schema: fitSchemaOf(game),
  inputs: inputsOf(game, { roster: "roster", playtests: "playtests", from: "formula" }, { baseline: "baseline" }),
  rulings: (params) => rulingsOfMix(game, params),
  played: (params) => pricesInUse(game, params, ["from", "baseline"], params.roster),
  async run(params, settings, host) {
    const { seed } = settings;
    const baseline = params.baseline ?? params.from;
    if (!params.quick) await expectBattles(game, host);
    if (!baseline) throw new InputError("is missing; give a formula to compare with.", { path: ["baseline"] });
    const [effort, referee, spec] = [
      effortOf(game, params, settings),
      battleReferee(game, params, host),
      specOf(game, params, baseline),
    ];
    if (spec.shape === "list") checkList(params);
    else checkLegal(spec);
    const count = Math.max(effort.fairPrices.cards, CARDS_A_PAIR * effort.yardstick.pairs);
    const cards = drawCards(measuredSpace(spec), count, createSampler(deriveSeed(seed, "measured cards")));
    const yardstick = { ...effort.yardstick, cards, seed, size: limitsOf(spec).warband };
    const { costs, notes } = priceByBaseline(game, baseline, cards);

    const begin = stagesOf(host, fitStages(effort, spec.shape === "list"));
    begin("Fitting");
    const plan = spec.shape === "list" ? undefined : planFit(spec);
    const priced = plan ? abilitiesFitted(plan) : abilitiesAmong(game, cards);
    const training = trainingOf(params, effort, seed);
    const train = async (): Promise<Trained & { fair?: Estimate[] }> =>
      spec.shape === "list"
        ? fitList(spec, cards, earlierCosts(spec, cards, costs), training, referee)
        : fitFormula(spec, training, referee);
    const mix = settingsIn(game, params);
    const [, abilityUses, { played, fair, ...fitted }] = await sideBySide([
      effort.exploits.rounds > 0 &&
        rehearse(game, writerOf(spec, plan?.ledger.formula, spec.abilities), yardstick, mix, host),
      measureAbilityUses(game, priced, yardstick, mix, host),
      train(),
    ]);
    const formula = { ...fitted.formula, fittedOn: provenance(game, params, fitted.battles, seed) };
    const { costOf } = pricerOf(game, formula);
    begin("Measuring the fit");
    const [before, after, sample] = await sideBySide([
      measureImbalance((card) => costs.get(card) ?? 0, { ...yardstick, cards: [...costs.keys()] }, referee),
      measureImbalance(costOf, yardstick, referee),
      fair
        ? { cards: listedCards(cards, costOf, fair, baseline.shape === "list" ? costs : undefined) }
        : priceSample(costOf, yardstick, effort, referee),
    ]);
    const flat = flatStats(game, fitted);
    notes.push(...unusedStatNotes(game, formula), ...sizeNotes(yardstick.size), ...notesOfMix(game, cards, params));
    const details: FitDetails = {
      ...fitted,
      formula,
      rule: shapeOf(game, formula).rule,
      space: describeSpace(spec),
      isUnseen: hasHeldOutCards(spec),
      yardstick: sizeOf(yardstick, after),
      ...(costs.size < COMPARABLE * new Set(cards).size && { isBaselinePartial: true }),
      ...(isSingle(yardstick.size) && { isOneSize: true }),
      ...sample,
      decided: 1 - together(played).draws,
      ...(training.asTellingAs && { isLessLuck: true }),
      warnings: [
        ...seatWarnings(seatsIn(after.outcomes)),
        ...changedAbilityNotes(game, formula, spec.abilities),
        ...(params.from && params.pin.length > 0 ? pinnedPlay(game, params.from, params) : []),
      ],
      exploits: effort.exploits.rounds,
      ...(params.playtests && { playtests: playtestsOf(params) }),
      ...(flat.length > 0 && { flat }),
      ...(abilityUses && { abilityUses }),
      ...(params.keep && {
        kept: keptRecords(
          game,
          played,
          costOf,
          { ...spec, points: fitted.ownScale?.mean ?? spec.points },
          drawbacksPlayed(spec, played),
          formula,
        ),
      }),
    };
    const baselineName = baseline.version === FITTED ? `${FITTED} (baseline)` : baseline.version;
    if (after.parts.length > 0)
      details.bySetting = settingNames(game, params).flatMap((setting, s) => [
        { setting, formula: baselineName, imbalance: before.parts[s] },
        { setting, formula: FITTED, imbalance: after.parts[s] },
      ]);
    notes.push(...droppedCardNotes(formula, params.from), ...requestNotes(params, effort));
    const rows = [imbalanceRow({ formula: baselineName }, before), imbalanceRow({ formula: FITTED }, after)];
    return { metrics: IMBALANCE_METRICS, rows, details, notes };
  },
});
