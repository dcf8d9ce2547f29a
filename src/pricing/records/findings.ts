// What recorded games say: of a list's prices, or of a formula's numbers.

import type { Findings } from "../../engine/analysis.ts";
import { exactly, recordsRow } from "../../engine/result.ts";
import type { PricedCardRow } from "../fit-details.ts";
import { unusedStatNotes } from "../fitting/blind-spots.ts";
import type { FittedFormula } from "../fitting/fitted.ts";
import { FormulaFit } from "../fitting/formula-fit.ts";
import {
  costsIn,
  isOnScale,
  type ListRequest,
  listSpec,
  type PriceSpec,
  roundedPrices,
  solvePrices,
} from "../fitting/free-prices.ts";
import { type ListOrigin, listVersion } from "../fitting/list-version.ts";
import { type FitSpec, planFit } from "../fitting/plan.ts";
import { type Evidence, unstacked } from "../fitting/problem.ts";
import type { Estimated } from "../fitting/solve.ts";
import { recordedAbilities } from "../formula/definitions.ts";
import { type Formula, isDrawback } from "../formula/formula.ts";
import { pricerOf } from "../formula/price.ts";
import { LIST_RULE } from "../formula/shapes/list.ts";
import { abilitiesAmong, type Defined, findAbility } from "../game/abilities.ts";
import type { Card } from "../game/card.ts";
import { gamesIn } from "../pairs.ts";
import { type Doubts, doubtsOf, recordsByCard, seatEdge } from "./doubts.ts";
import { priorPrice, withoutFixtures } from "./fixtures.ts";
import { fairPricesOf, judgedAgainst } from "./judged.ts";
import { type Baseline, compareMisses, overfitWarnings, TOLERANCE } from "./misses.ts";
import { confoundedNumbers, untried } from "./open-numbers.ts";
import type { Records } from "./records.ts";
import type { Scale } from "./scale.ts";
import { reversalWarnings, upsetWarnings } from "./slips.ts";

/** Before any game, a card is taken to be worth its earlier price, or the mean, to within a factor of about 4. */
const PRIOR_SPREAD = 1.5;
/** A formula's report sets it against a free price for each card, if there are no more than these. */
const MOST_COMPARED = 100;

const ONE_SIZE =
  "In all or nearly all games the two armies had as many units, so these prices hold only for such games. The games do not say how widely to spread them: they follow your own points in that, if they can.";

/** Of many, so many are fitted first. From there the solver needs few steps with them all. */
const FIRST = { matchups: 1200, cards: 1000 };

export interface Games {
  records: Records;
  cards: Card[];
  evidence: Evidence[];
  /** Each card's cost under the baseline, if it has one. */
  before: (number | undefined)[];
}

export interface RefitDetails
  extends Pick<
    FittedFormula,
    | "formula"
    | "numbers"
    | "outOfOrder"
    | "tooLow"
    | "isUnsettled"
    | "atLeastCost"
    | "ownScale"
    | "steepness"
    | "dispersion"
  > {
  rule: string[];
  records: { games: number; matchups: number; isSimulated: boolean };
  /** Each card's free price. For a shape other than `list`, it is empty past 100 cards. */
  cards: PricedCardRow[];
  /** The share of the games that were not drawn. */
  decided?: number;
  /** Why these games may not bear on these cards or on the version given, such as an ability that has changed. */
  warnings?: string[];
  /** Every army has as many units, so prices may all be shifted alike. */
  isOneSize?: true;
  /** For a list. */
  doubts?: Doubts;
  /** For another shape. */
  seat?: Doubts["seat"];
  /** Groups of its numbers that could be traded against each other with no change to the price of any card played. */
  confounded?: string[][];
}

function describeRecords({
  records,
  evidence,
}: Games): Pick<RefitDetails, "records"> & { fittedOn: Formula["fittedOn"] } {
  const [games, isSimulated] = [gamesIn(evidence), records.simulated === true];
  return {
    records: { games, matchups: evidence.length, isSimulated },
    fittedOn: { [isSimulated ? "battles" : "games"]: games, ...(records.play && { play: records.play }) },
  };
}

/** Simulated pairs were matched by price, and are many, so a second solve lets their steepness go by their points. */
function freePrices(spec: PriceSpec, { records, evidence }: Games): Estimated {
  const first = solvePrices(spec, evidence);
  return records.simulated ? solvePrices(spec, evidence, first) : first;
}

export function refitList(given: Games, request: ListRequest & ListOrigin): Findings<RefitDetails> {
  const { cards } = given;
  const asked = listSpec(cards, request, PRIOR_SPREAD);
  const { evidence, played } = withoutFixtures(asked, given.evidence);
  let spec: PriceSpec = { ...asked, among: played, tolerance: TOLERANCE };
  const games = { ...given, evidence };
  let solution = freePrices(spec, games);
  const byCard = recordsByCard(cards, given.evidence);
  const doubts = doubtsOf(spec, evidence, solution, byCard);
  const before = isOnScale(spec, games.before) ? games.before : [];
  // Beside earlier prices, a card that the games leave open must not set the scale: all the others would look mispriced.
  const open = new Set([...doubts.confounded, ...doubts.neverLost, ...doubts.neverWon]);
  const among = [...before.keys()].filter((i) => before[i] !== undefined && !open.has(cards[i].name));
  if (among.length >= 2 && among.length < cards.length) {
    spec = { ...spec, among };
    solution = freePrices(spec, games);
  }
  const judged = judgedAgainst(before, spec, solution).map((each, i) =>
    played.includes(i) ? each : { before: each.before, fair: priorPrice(spec, i) },
  );
  const fair = judged.map((each) => each.fair);
  const order = [...cards.keys()].sort((i, j) => fair[i].value - fair[j].value);
  const rounded = roundedPrices(spec, fair);
  const prices = Object.fromEntries(order.map((i) => [cards[i].name, rounded[cards[i].name]]));
  const { records, fittedOn } = describeRecords(games);
  const isOneSize = solution.isSpreadChosen;
  const warnings = records.isSimulated
    ? []
    : [
        ...reversalWarnings(spec, evidence, solution),
        ...upsetWarnings(evidence, costsIn(spec, solution.values), solution.steepness),
      ];
  return {
    metrics: {
      fair: { label: "Fair price", type: "mean", unit: "points" },
      games: { label: "Games", type: "value" },
    },
    rows: order.map((i) =>
      recordsRow({ card: cards[i].name }, byCard[i].games, { fair: fair[i], games: exactly(byCard[i].games) }),
    ),
    details: {
      formula: { ...listVersion(request, prices), fittedOn },
      rule: LIST_RULE,
      numbers: [],
      steepness: solution.steepness,
      dispersion: solution.dispersion,
      records,
      cards: order.map((i) => ({
        card: cards[i].name,
        cost: prices[cards[i].name],
        ...judged[i],
      })),
      doubts,
      ...(warnings.length > 0 && { warnings }),
      ...(isOneSize && { isOneSize }),
    },
    notes: isOneSize ? [ONE_SIZE] : [],
  };
}

export function refitFormula(
  games: Games,
  request: Omit<FitSpec, "abilities" | "points">,
  scale: Scale,
  baseline: Baseline,
): Findings<RefitDetails> {
  const { cards, evidence } = games;
  const { game } = request;
  const drawbacks = [...(games.records.drawbacks ?? []), ...(request.from?.drawbacks ?? [])];
  const known = recordedAbilities(game, games.records);
  const abilities = abilitiesAmong(game, cards).map(
    (name): Defined => findAbility(name, known) ?? { name, drawback: isDrawback({ drawbacks }, name), isUnknown: true },
  );
  const spec = { ...request, abilities, points: scale.mean };
  const plan = planFit({ ...spec, points: scale.usual });
  const fit = new FormulaFit(spec, plan, scale.cards);
  const first = evidence.length > 2 * FIRST.matchups ? FIRST.matchups : 0;
  if (first > 0) fit.learn(evidence.slice(0, first), { scaleCards: FIRST.cards });
  fit.learn(evidence.slice(first));
  const { pairs: _, battles: _all, rounding: _loss, ...fitted } = fit.finish();
  const { formula, numbers, steepness, dispersion } = fitted;
  const costs = cards.map(pricerOf(game, formula).costOf);
  const free = { cards, start: costs, spread: PRIOR_SPREAD, tolerance: TOLERANCE };
  const fair = cards.length <= MOST_COMPARED ? fairPricesOf(free, freePrices(free, games)) : [];
  const { records, fittedOn } = describeRecords(games);
  const { misses, notes } = compareMisses(games, costs, baseline);
  const byCard = new Map(cards.map((card, i) => [card, costs[i]]));
  const costOf = (card: Card): number => byCard.get(unstacked(card)) ?? 0;
  // Simulated pairs swap seats, and an exploit always has seat a.
  const seat = !records.isSimulated && seatEdge(evidence, costOf, { steepness, dispersion });
  const warnings = [
    ...(records.isSimulated ? [] : upsetWarnings(evidence, costOf, steepness)),
    ...overfitWarnings(evidence.length, plan.free.length),
  ];
  const priced = cards.map(fit.priceOf);
  const read = new Set(priced.flatMap(({ slots }) => slots));
  const guessed = untried(plan, read);
  const isThin = cards.length < numbers.length;
  // A fit that kept its games has varied its cards to tell their numbers apart.
  const confounded = isThin || games.records.roster ? [] : confoundedNumbers(plan, priced, read);
  return {
    metrics: { miss: { label: "Typical error of a predicted score", type: "mean", unit: "%" } },
    rows: misses.map(({ name, games, miss }) => recordsRow({ formula: name }, games, { miss })),
    details: {
      ...fitted,
      formula: { ...formula, fittedOn },
      rule: plan.ledger.shape.rule,
      ...(confounded.length > 0 && { confounded }),
      records,
      cards: fair.map((each, i) => ({ card: cards[i].name, cost: costs[i], fair: each })),
      ...(seat && { seat }),
      ...(warnings.length > 0 && { warnings }),
    },
    notes: [
      ...notes,
      ...unusedStatNotes(game, formula),
      ...(guessed.length > 0
        ? [`No card in the games has these, so their numbers are guesses: ${guessed.join("; ")}.`]
        : []),
      ...(isThin
        ? [
            `The games have ${cards.length} different cards and the formula ${numbers.length} numbers to find, so many of those rest on its starting guesses. Trust it for these cards only, or use --shape list.`,
          ]
        : []),
    ],
  };
}
