// The report of a fit to recorded games. What those leave open stands in the headline.

import { grouped } from "../../engine/limits.ts";
import type { Result, Row } from "../../engine/result.ts";
import { barChart } from "../../report/charts/basic.ts";
import { counted, formatPercent, someOf } from "../../report/figures.ts";
import type { Block, Presentation } from "../../report/page.ts";
import { rowsTable } from "../../report/rows-table.ts";
import type { Game } from "../game/game.ts";
import { type Doubts, SETTLED_WITHIN } from "../records/doubts.ts";
import type { RefitDetails } from "../records/findings.ts";
import { boundWarnings } from "./ability-prices.ts";
import { caveats, shapeInWords } from "./audit/wording.ts";
import { fairPriceChart } from "./fair-price-chart.ts";
import { formulaBlocks, scatterSentence, solverWarnings, worstMisses } from "./fit.ts";
import { type Listed, mispricedSentence, rangeOfPrices, worthlessWarning } from "./mispriced.ts";
import { priceListChart, priceListTable } from "./price-list.ts";

const MOST_TIES = 20;
const WITHIN = formatPercent(SETTLED_WITHIN, 0);
const ONLY_GAPS =
  "the armies that met had as many units as each other, so the games show only how the gaps between prices compare. How widely they are spread is our choice, unless you pin two.";

function gamesOf({ games, isSimulated }: RefitDetails["records"]): string {
  return counted(games, isSimulated ? "simulated battle" : "recorded game");
}

function warnings({ confounded, neverLost, neverWon, denied, isSteepnessVague }: Doubts): string[] {
  const one = (names: readonly string[], single: string, several: string): string =>
    names.length > 1 ? several : single;
  return [
    denied !== undefined &&
      `The games deny the pinned ${one(denied, "price", "prices")} of ${someOf(denied, 8)}, which skews all the others. Fit without pins to see what they say.`,
    confounded.length > 0 &&
      `The games cannot tell apart the ${one(confounded, "price", "prices")} of ${someOf(confounded, 8)}${one(confounded, " from the others", "")}: other prices would fit as well. Field ${one(confounded, "it", "them")} in other numbers, and against the other cards.`,
    neverLost.length > 0 &&
      `${someOf(neverLost, 8)} never lost, and may be worth far more: try ${one(neverLost, "it", "them")} against larger armies.`,
    neverWon.length > 0 &&
      `${someOf(neverWon, 8)} never won, and may be worth far less: try ${one(neverWon, "it", "them")} against smaller armies.`,
    isSteepnessVague &&
      !denied &&
      "The games hardly show how much more points help, so the order of the prices is surer than the gaps. Play some at uneven points.",
  ].filter((sentence) => sentence !== false);
}

function confoundedWarnings({ confounded = [] }: RefitDetails): string[] {
  return confounded.map(
    (numbers) =>
      `the cards played cannot tell apart the numbers for ${someOf(numbers, 6)}: others would price them all the same, so these and their intervals rest on a guess. Add games of cards that have one without another, or pin one.`,
  );
}

function settling({ confounded, neverLost, neverWon, denied, more }: Doubts, cards: number): string {
  const open = new Set([...confounded, ...neverLost, ...neverWon]).size;
  if (cards - open < 2 || denied) return "More games like these will not settle the prices.";
  const which = open > 0 ? "the other prices" : "every price";
  if (more.games === 0) return `That is enough games to settle ${which} to within ${WITHIN}.`;
  return `About ${counted(more.games, "more game")} like these would settle ${which} to within ${WITHIN}; ${more.card} is the least certain.`;
}

function doubtBlocks({ tied = [], seat }: Partial<Doubts>): Block[] {
  const pairs = tied
    .slice(0, MOST_TIES)
    .map((pair) => pair.join(" or "))
    .join("; ");
  const items = [
    ...(tied.length > 0
      ? [`The games cannot tell which of these is worth more: ${pairs}${tied.length > MOST_TIES ? "; …" : ""}.`]
      : []),
    ...(seat
      ? [
          `Side a scored ${formatPercent(seat.score, 0)} where the prices predict ${formatPercent(seat.predicted, 0)}. If that seat has an edge, cards that mostly sat there are priced too high; if the winner was simply written first, no harm is done.`,
        ]
      : []),
  ];
  return items.length > 0 ? [{ type: "list", items }] : [];
}

export function presentRefit(result: Result, details: RefitDetails, game: Game | undefined): Presentation {
  const { formula, cards, records, doubts, dispersion, warnings: warned = [] } = details;
  const skipped = result.problems.filter(({ code }) => code !== "totals").length;
  const source = `${gamesOf(records)}${skipped > 0 ? `, with ${counted(skipped, "row")} skipped` : ""}`;
  const scatter = scatterSentence(dispersion, "luck");
  const evidence = `Fitted to ${gamesOf(records)} in ${counted(records.matchups, "matchup")}. ${scatter}`.trim();
  const formulaPart = formulaBlocks(details, game, [evidence]);
  if (doubts) {
    const openOf = (card: string): Listed["open"] =>
      doubts.neverLost.includes(card) ? "above" : doubts.neverWon.includes(card) ? "below" : undefined;
    const listed = cards.map((each) => ({ ...each, open: openOf(each.card) }));
    const own = cards.some(({ before }) => before) ? [mispricedSentence(listed, details.isOneSize)] : [];
    const range = `${rangeOfPrices(cards).slice(0, -1)} (from ${source}).`;
    // A range of prices that are mostly guesses would be no answer.
    const answer =
      doubts.confounded.length > cards.length / 2
        ? [`These games are too few or too alike to price the cards (${source}).`]
        : [...own, range];
    const played = result.rows.map(({ trials }) => grouped(trials));
    return {
      headline: [
        ...answer,
        caveats([
          ...warned,
          details.isOneSize && own.length === 0 ? ONLY_GAPS : undefined,
          worthlessWarning(cards.filter(({ card }) => !openOf(card))),
        ]),
        ...warnings(doubts),
        settling(doubts, cards.length),
      ]
        .filter(Boolean)
        .join(" "),
      blocks: [
        priceListChart(listed),
        priceListTable(listed, [["Games", played]]),
        ...doubtBlocks(doubts),
        ...formulaPart,
      ],
    };
  }
  const [fitted, baseline] = result.rows.toReversed();
  const miss = ({ metrics }: Row): string => formatPercent(metrics.miss.value, 1);
  const against = baseline ? `, against ${miss(baseline)} under ${baseline.params.formula}` : "";
  const data = result.rows.map(({ params, metrics }) => ({ ...metrics.miss, x: params.formula }));
  const chart =
    cards.length > 0
      ? fairPriceChart("Fitted cost against fair price", [[formula.version, cards]])
      : barChart({
          title: "How far predictions miss (lower is better)",
          metric: result.metrics.miss,
          data,
          xTitle: "Formula",
        });
  return {
    headline: [
      `The ${shapeInWords(formula)} was fitted to ${source}, and typically misses a matchup's score there by ${miss(fitted)}${against}. That includes the luck of so few games, so compare it only on these same ones. To measure its imbalance, save it and run audit.`,
      caveats([...warned, ...confoundedWarnings(details), ...boundWarnings(details), ...solverWarnings(details)]),
    ]
      .join(" ")
      .trim(),
    blocks: [
      chart,
      ...rowsTable(result),
      ...doubtBlocks({ seat: details.seat }),
      ...formulaPart,
      ...(cards.length > 0 ? worstMisses(details) : []),
    ],
  };
}
