// The kind `audit`: how fair a version of the formula is, and what breaks it.

import type { Analysis } from "../../engine/analysis.ts";
import { difference } from "../../engine/difference.ts";
import type { Host } from "../../engine/host.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Estimate, Metric, Row } from "../../engine/result.ts";
import { sideBySide } from "../../engine/side-by-side.ts";
import { type AbilityUse, measureAbilityUses } from "../ability-uses.ts";
import { describeSpace, isSingle, limitsOf, searchedSize, sizeNotes } from "../card-space.ts";
import { estimateFairPrices, type FairPrices } from "../fair-prices.ts";
import { MOST_PRICES } from "../fitting/free-prices.ts";
import { changedAbilityNotes, withFrozen } from "../formula/definitions.ts";
import type { Formula } from "../formula/formula.ts";
import { pricesInUse } from "../formula/in-use.ts";
import { pricerOf } from "../formula/price.ts";
import { abilitiesAmong, definedIn, inputsOf } from "../game/abilities.ts";
import type { Card } from "../game/card.ts";
import { type Game, settingIn } from "../game/game.ts";
import {
  IMBALANCE_METRICS,
  type Imbalance,
  imbalanceRow,
  measureImbalance,
  sizeOf,
  type Yardstick,
  type YardstickSize,
} from "../imbalance.ts";
import { notesOfMix, rulingsOfMix, type SettingFigures, settingNames, settingsIn } from "../mix.ts";
import { gamesIn, type Referee } from "../pairs.ts";
import { battleReferee, expectBattles } from "../referee.ts";
import { seatsIn, seatWarnings } from "../seats.ts";
import { stagesOf } from "../stages.ts";
import { versionWarnings } from "../version-warnings.ts";
import { auditedCards } from "./audited-cards.ts";
import { knownExploitsFor, writerOf } from "./card-writer.ts";
import { auditStages, type Effort, effortOf, fairPriceGames, type RetestEffort, retestEffort } from "./effort.ts";
import { type Exploits, findExploits, type Search } from "./exploits.ts";
import { measureFirstPlayer } from "./first-player.ts";
import { type Matchup, MOST_MATCHUP_CARDS, playMatchups } from "./matchups.ts";
import { comparePlaytests, type PlaytestCheck } from "./playtests.ts";
import { type PriceChanges, priceChanges } from "./price-changes.ts";
import { rehearse } from "./rehearsal.ts";
import { mostBattlesUnder, priceMoves, type Retest, retestSettings } from "./retests.ts";
import { type AuditParams, auditSchemaOf } from "./schema.ts";
import { describeSearch, narrowFieldWarnings, searchNotes } from "./search-scope.ts";
import { measureStatSteps, type StatStep } from "./stat-steps.ts";

export interface VersionAudit<OfGame = Card> {
  /** As in its row's `params.formula`. */
  name: string;
  /** Fair prices are on this version's scale. */
  prices: { card: string; cost: number; fair: Estimate }[];
  exploits: Exploits<OfGame>;
}

export interface AuditDetails<OfGame = Card> {
  space: string;
  /** What the min-maxer could choose from. */
  searched?: string;
  /** Why the version's prices may not hold here, such as an ability that has changed. */
  warnings?: string[];
  /** The size of the imbalance's measurement, and what a perfect formula would show at that size. */
  yardstick: YardstickSize;
  /** In the order of the rows: the earlier version, if any, then the audited one. */
  versions: VersionAudit<OfGame>[];
  /** Whether the audited version is a list. An older Result says so only in its scenario. */
  isList?: boolean;
  /** Every army has as many units, so prices may all be shifted alike. */
  isOneSize?: true;
  /** Under a mix of missions or terrains. */
  bySetting?: SettingFigures[];
  /** The score of the side that starts, between identical warbands. */
  firstPlayer: Estimate;
  /** Under each setting of a mix, whose edges may cancel. */
  firstPlayerIn?: { setting: string; score: Estimate }[];
  /** The game does not say who starts, so that score is the one of side a. */
  isFirstSeat?: true;
  statSteps: StatStep[];
  /** If the cards have abilities, and the game counts their uses. */
  abilityUses?: AbilityUse[];
  retests: Retest[];
  matchups?: Matchup[];
  /** From the earlier version to the audited one. */
  changes?: PriceChanges & { imbalance: Estimate };
  playtests?: PlaytestCheck;
}

const METRICS = {
  ...IMBALANCE_METRICS,
  exploit: { label: "Best exploit's score", type: "mean", unit: "%" },
  handicap: { label: "Extra points to draw level with it", type: "mean", unit: "%", isRatio: true },
} satisfies Record<string, Metric>;

/** What the parts of one audit share. */
interface AuditContext {
  game: Game;
  params: AuditParams;
  effort: Effort;
  setting: Keyed;
  /** Under the audited version; Infinity for a card that it does not price. */
  costOf(card: Card): number;
  host: Host;
  referee: Referee;
  /** All the cards, with the imbalance's pairs and games. */
  yardstick: Yardstick;
  /** The cards that get a fair price. */
  priced: Card[];
}

function fairPricesOn({ costOf, effort, yardstick, priced }: AuditContext, referee: Referee): Promise<FairPrices> {
  return estimateFairPrices(priced, costOf, { ...yardstick, ...fairPriceGames(effort, priced.length) }, referee);
}

function searchOf({ game, params, effort, yardstick }: AuditContext, formula: Formula): Search {
  const space = { game, limits: params.limits, roster: params.roster && [...yardstick.cards], legal: formula.legal };
  const writer = writerOf(space, formula, definedIn(game, params));
  const [{ designs }, mayEndEarly] = [params, params.search === undefined];
  return {
    space,
    writer,
    suspects: knownExploitsFor(game, writer),
    designs,
    battles: effort.search,
    mayEndEarly,
    seed: yardstick.seed,
  };
}

/** On the scale of the version whose costs these are. */
function pricesUnder(context: AuditContext, costOf: (card: Card) => number, fair: FairPrices): VersionAudit["prices"] {
  const scale = 1 / priceChanges(context.priced, costOf, context.costOf).scale;
  return fair.prices.map(({ card, fair: { value, low, high } }) => ({
    card: card.name,
    cost: costOf(card),
    fair: { value: value * scale, low: low * scale, high: high * scale },
  }));
}

interface RetestPlan extends RetestEffort {
  change: string;
  setting: Keyed;
}

function planRetests({ game, params, effort, priced }: AuditContext): RetestPlan[] {
  return [...retestSettings(game, params)].map(([change, changed]) => ({
    change,
    setting: changed,
    ...retestEffort(effort, priced.length, mostBattlesUnder(game, changed)),
  }));
}

async function retest(context: AuditContext, plan: RetestPlan, usual: Promise<FairPrices>): Promise<Retest> {
  const { game, yardstick, costOf, priced } = context;
  const referee = battleReferee(game, plan.setting, context.host);
  const [{ metrics, outcomes }, { prices, battles }, before] = await sideBySide([
    measureImbalance(costOf, { ...yardstick, ...plan.yardstick }, referee),
    estimateFairPrices(priced, costOf, { ...yardstick, ...plan.fairPrices }, referee),
    usual,
  ]);
  return {
    change: plan.change,
    battles: gamesIn(outcomes) + battles,
    imbalance: metrics.imbalance,
    ...priceMoves(before.prices, prices),
  };
}

function rowOf({ name, exploits }: VersionAudit, imbalance: Imbalance): Row {
  const row = imbalanceRow({ formula: name }, imbalance);
  const [best] = exploits.found;
  if (!best) return row;
  const { value, low, high } = best.level;
  const handicap = { value: value - 1, low: low - 1, high: high - 1 };
  return { ...row, metrics: { ...row.metrics, exploit: best.score, handicap } };
}

/** The versions to measure, each under a name of its own. */
function versionsOf({ formula, against }: AuditParams): [string, Formula][] {
  if (!against) return [[formula.version, formula]];
  const earlier = against.version === formula.version ? `${against.version} (earlier)` : against.version;
  return [
    [earlier, against],
    [formula.version, formula],
  ];
}

function changesOf(
  { game, params, yardstick, priced, costOf }: AuditContext,
  against: Formula,
  imbalances: readonly Imbalance[],
): AuditDetails["changes"] {
  const [before, after] = imbalances.map(({ metrics, outcomes }) => ({
    estimate: metrics.imbalance,
    trials: outcomes.length,
  }));
  const { value, low, high } = difference(before, after, "mean");
  const cards = params.roster ? yardstick.cards : priced;
  return { ...priceChanges(cards, pricerOf(game, against).costOrInfinity, costOf), imbalance: { value, low, high } };
}

export const auditKind = (game: Game): Analysis<AuditParams, AuditDetails> => ({
  game: game.name,
  kind: "audit",
  hasOwnEffort: true,
  title: "Audit of a point-cost formula",
  schema: auditSchemaOf(game),
  inputs: inputsOf(
    game,
    { roster: "roster", playtests: "playtests" },
    { formula: "auditedFormula", against: "formula" },
  ),
  rulings: (params) => rulingsOfMix(game, params),
  played: (params) => pricesInUse(game, params, ["formula", "against"], params.roster),
  async run(given, { seed, trials }, host) {
    const formulas = versionsOf(given).map(([, formula]) => formula);
    const params = withFrozen(game, given, formulas.toReversed());
    const { formula, against, roster, playtests } = params;
    if (!params.quick) await expectBattles(game, host);
    const effort = effortOf(game, params, trials);
    const setting = settingIn(game, params);
    const settings = settingsIn(game, setting);
    const referee = battleReferee(game, setting, host);
    const { cards, pick, notes } = auditedCards(game, params, seed);
    const yardstick = {
      ...effort.yardstick,
      cards,
      seed,
      size: limitsOf({ ...params, game, legal: formula.legal }).warband,
    };
    const costOf = pricerOf(game, formula).costOrInfinity;
    const context: AuditContext = {
      game,
      costOf,
      params,
      effort,
      setting,
      host,
      referee,
      yardstick,
      priced: pick(formula.shape === "list" ? MOST_PRICES : effort.fairPrices.cards),
    };

    const plans = planRetests(context);
    // Armies of one size cannot be made up to equal points from one card each.
    const matched = roster && !isSingle(searchedSize(game)) ? pick(MOST_MATCHUP_CARDS) : undefined;
    const begin = stagesOf(
      host,
      auditStages(effort, {
        priced: context.priced.length,
        versions: formulas.length,
        steps: game.steps(cards).length,
        retests: plans,
        matched: matched?.length ?? 0,
        playtests: playtests?.length ?? 0,
      }),
    );

    begin("Auditing");
    const costs = formulas.map((each) => pricerOf(game, each).costOrInfinity);
    const searches = formulas.map((each) => searchOf(context, each));
    const played = [setting, ...plans.map((plan) => plan.setting)].flatMap((each) => settingsIn(game, each));
    const rehearsal = params.quick ? undefined : rehearse(game, searches[0].writer, yardstick, played, host);
    const uses = measureAbilityUses(game, abilitiesAmong(game, cards), yardstick, settings, host);
    const pricing = fairPricesOn(context, referee);
    const [, abilityUses, fair, imbalances, exploits, firstPlayer, statSteps, retests] = await sideBySide([
      rehearsal,
      uses,
      pricing,
      sideBySide(costs.map((each) => measureImbalance(each, yardstick, referee))),
      sideBySide(costs.map((each, i) => findExploits(each, searches[i], referee))),
      measureFirstPlayer(game, { ...yardstick, ...effort.firstPlayer }, settings, host),
      measureStatSteps(game, costOf, { ...yardstick, ...effort.statStep }, referee, definedIn(game, setting)),
      sideBySide(plans.map((plan) => retest(context, plan, pricing))),
    ]);
    const versions = versionsOf(params).map(([name], i) => ({
      name,
      prices: pricesUnder(context, costs[i], fair),
      exploits: exploits[i],
    }));
    const details: AuditDetails = {
      space: describeSpace({ ...params, game, roster: roster && cards }),
      yardstick: sizeOf(yardstick, imbalances[imbalances.length - 1]),
      searched: describeSearch({ ...params, game, legal: formula.legal }, params.designs),
      warnings: [
        ...seatWarnings(seatsIn(imbalances[imbalances.length - 1].outcomes)),
        ...narrowFieldWarnings(exploits[exploits.length - 1]),
        ...versionWarnings(game, formula, params),
        ...(against ? changedAbilityNotes(game, against, definedIn(game, params)) : []),
      ],
      ...(isSingle(yardstick.size) && { isOneSize: true }),
      versions,
      isList: formula.shape === "list",
      firstPlayer: firstPlayer.score,
      ...(settings.length > 1 && {
        firstPlayerIn: settingNames(game, setting).map((name, s) => ({ setting: name, score: firstPlayer.parts[s] })),
      }),
      ...(!game.metrics?.starter && { isFirstSeat: true }),
      statSteps,
      retests,
    };
    if (settings.length > 1)
      details.bySetting = settingNames(game, setting).flatMap((name, s) =>
        versions.map(({ name: formula, exploits }, i) => ({
          setting: name,
          formula,
          imbalance: imbalances[i].parts[s],
          exploit: exploits.found[0]?.parts?.[s],
        })),
      );
    if (abilityUses) details.abilityUses = abilityUses;
    begin("Playing matchups");
    if (matched)
      details.matchups = await playMatchups(
        matched,
        costOf,
        { games: effort.matchupGames, seed, size: searchedSize(game) },
        referee,
      );
    if (against) details.changes = changesOf(context, against, imbalances);
    if (playtests) {
      const plan = { games: effort.playtestGames, seed, steepness: fair.steepness };
      details.playtests = await comparePlaytests(playtests, costOf, plan, referee);
    }
    return {
      metrics: METRICS,
      rows: versions.map((version, i) => rowOf(version, imbalances[i])),
      details,
      notes: [
        ...notes,
        ...sizeNotes(yardstick.size),
        ...searchNotes({ ...params, game }, formula, definedIn(game, params)),
        ...(params.quick ? ["This is a quick audit: its intervals are wide and its search is short."] : []),
        ...notesOfMix(game, cards, setting),
      ],
    };
  },
});
