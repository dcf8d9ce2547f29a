import { halfWidth } from "../../engine/intervals.ts";
import { grouped } from "../../engine/limits.ts";
import type { Estimate, Result } from "../../engine/result.ts";
import { barChart } from "../../report/charts/basic.ts";
import { counted, formatEstimate, formatNumber, formatPercent, listed, someOf } from "../../report/figures.ts";
import type { Block, Presentation, Table } from "../../report/page.ts";
import { rowsTable } from "../../report/rows-table.ts";
import type { FitDetails } from "../fit-details.ts";
import type { FittedNumber } from "../fitting/fitted.ts";
import { winChance } from "../fitting/win-chance.ts";
import type { Game } from "../game/game.ts";
import { abilityPrices, boundWarnings } from "./ability-prices.ts";
import { unusedWarning, useBlocks } from "./ability-uses.ts";
import { caveats, drawsWarning, shapeInWords, split, versionInWords } from "./audit/wording.ts";
import { bySettingBlocks } from "./by-setting.ts";
import { fairPriceChart } from "./fair-price-chart.ts";
import { formulaFile } from "./formula-file.ts";
import { mispricedSentence, rangeOfPrices, worthlessWarning } from "./mispriced.ts";
import { priceListChart, priceListTable } from "./price-list.ts";
import { describeYardstick, luckWarning } from "./yardstick.ts";

const MISSES_EACH_WAY = 4;
/** So few numbers are the answer itself, and are shown in full. */
const FEW_NUMBERS = 16;

const figure = (estimate: Estimate): string => formatEstimate(estimate, { type: "value" });
const right = (label: string): Table["columns"][number] => ({ label, align: "right" });

export function labelOf({ group, name, effect, stat, level }: FittedNumber, game: Game | undefined): string {
  if (effect) return `${name}: ${effect}`;
  if (stat === undefined || level === undefined) return name;
  return `${name} ${group === "abilities" ? `with ${stat} ` : ""}${game?.stats[stat]?.print(level) ?? level}`;
}

/** A list prices whole cards, so it never moves an ability to another. */
const isTriedOnAll = ({ formula }: FitDetails): boolean => formula.shape !== "list";

/** At this steepness, twice the points score only two thirds. */
const LEAST_STEEPNESS = 1;

/** Signs that a formula's numbers did not come out as its games would have them. */
export function solverWarnings({
  outOfOrder,
  tooLow,
  isUnsettled,
  atLeastCost,
  ownScale,
  steepness,
}: Pick<FitDetails, "outOfOrder" | "tooLow" | "isUnsettled" | "atLeastCost" | "ownScale" | "steepness">): string[] {
  return [
    ownScale?.asked &&
      `the numbers that you fixed set the scale, so a card costs ${formatNumber(ownScale.mean, 1)} on average, not ${formatNumber(ownScale.asked, 1)}. Games tell only how prices compare.`,
    outOfOrder &&
      `the games rate ${someOf(outOfOrder)} below the level before it, whose price it had to take. Are the levels listed worst first?`,
    tooLow &&
      `the games rate ${someOf(tooLow)} below the least that a table can hold, so such cards cost too much. Fit without --pin.`,
    isUnsettled &&
      "the fit had not settled when it stopped. Save it and fit again with --from, or try a simpler shape.",
    atLeastCost &&
      `${formatPercent(atLeastCost, 0)} of the cards come to the least cost of 1, which bends the other prices. Fit again with ${ownScale ? "greater fixed numbers" : "more --points"}.`,
    steepness < LEAST_STEEPNESS &&
      `these points hardly tell who wins: twice as many are expected to score only ${formatPercent(winChance(2, 1, steepness), 0)}. Does the formula leave out a stat that matters?`,
  ].filter((warning) => typeof warning === "string");
}

function fairnessOf(after: Estimate, before: Estimate): string {
  const isClear = Math.abs(before.value - after.value) > Math.hypot(halfWidth(before), halfWidth(after));
  if (!isClear) return "not clearly fairer or less fair than";
  if (split(after) === split(before)) return "about as fair as";
  return after.value < before.value ? "fairer than" : "less fair than";
}

function headlineOf({ rows: [baseline, fitted], scenario }: Result, details: FitDetails): string {
  const [before, after] = [baseline.metrics.imbalance, fitted.metrics.imbalance];
  const verdict = fairnessOf(after, before);
  const where = details.isUnseen ? "on cards that the fit never saw" : "on warbands that the fit never saw";
  const flat =
    details.flat &&
    `no level of ${listed(details.flat, "or")} is worth more than the first. If it should be, are the levels listed worst first, and is the score that of side a?`;
  const [shape, version] = [shapeInWords(details.formula), versionInWords(baseline.params.formula)];
  const comparison = details.isBaselinePartial
    ? `Under the fitted ${shape}, an average game at equal points is ${split(after)} (simulated, ${where}). Under ${version} it is ${split(before)}, which is no fair comparison, as that prices only some of the cards.`
    : `The fitted ${shape} is ${verdict} ${version}: an average game at equal points is ${split(after)}, against ${split(before)} (simulated, ${where}).`;
  return [
    abilityPrices(details).answer,
    comparison,
    caveats([
      ...(details.warnings ?? []),
      ...boundWarnings(details),
      unusedWarning(details.abilityUses, scenario, isTriedOnAll(details)),
      drawsWarning([baseline, fitted]),
      ...solverWarnings(details),
      details.formula.shape === "list" ? worthlessWarning(details.cards) : undefined,
      flat,
      luckWarning(details.yardstick, [baseline, fitted]),
    ]),
  ]
    .filter(Boolean)
    .join(" ");
}

function yardstickBlocks(
  result: Result,
  { floor, yardstick, space, bySetting }: FitDetails,
): { table: Block[]; chart: Block } {
  const floorRows = floor
    ? [{ ...result.rows[1], params: { formula: "floor (a free price per card)" }, metrics: floor }]
    : [];
  const rows = [...result.rows, ...floorRows];
  const data = rows.map(({ params, metrics }) => ({ ...metrics.imbalance, x: params.formula }));
  const text = describeYardstick(yardstick, space);
  return {
    table: [...rowsTable({ ...result, rows }), { type: "text", text }, ...bySettingBlocks(bySetting)],
    chart: barChart({
      title: "Imbalance at equal points (lower is fairer)",
      metric: result.metrics.imbalance,
      data,
      xTitle: "Formula",
    }),
  };
}

export function worstMisses({ cards }: Pick<FitDetails, "cards">): Block[] {
  const error = ({ cost, fair }: FitDetails["cards"][number]): number => cost / fair.value - 1;
  const clear = cards
    .filter(({ cost, fair }) => cost < fair.low || cost > fair.high)
    .sort((a, b) => error(a) - error(b));
  const worst = [
    ...clear.filter((card) => error(card) < 0).slice(0, MISSES_EACH_WAY),
    ...clear.filter((card) => error(card) > 0).slice(-MISSES_EACH_WAY),
  ];
  const heading: Block = {
    type: "heading",
    text: `Worst misses, of ${counted(cards.length, "card")} priced by battle`,
  };
  if (worst.length === 0)
    return [heading, { type: "text", text: "Every cost lies within the interval of its fair price." }];
  const rows = worst.map((each) => {
    const miss = `${formatPercent(Math.abs(error(each)), 0)} too ${error(each) < 0 ? "cheap" : "dear"}`;
    return [each.card, formatNumber(each.cost), figure(each.fair), miss];
  });
  return [
    heading,
    { type: "table", columns: [{ label: "Card" }, right("Cost"), right("Fair price"), right("Miss")], rows },
  ];
}

function furtherEvidence({ playtests, exploits, battles, formula }: FitDetails): string[] {
  const lines =
    exploits > 0
      ? [
          `The min-maxer searched ${counted(exploits, "time")} for exploits, and their games were fed back into the fit. An audit shows what is left.`,
        ]
      : formula.shape === "list"
        ? []
        : [
            "It was fitted to random warbands alone, and players may exploit it. Audit it, or harden it with --exploits 8.",
          ];
  if (!playtests) return lines;
  const { games, weight } = playtests;
  const share = formatPercent((games * weight) / (games * weight + battles), 1);
  return [
    ...lines,
    `${counted(games, "playtest")} went in too, each weighted as ${counted(weight, "simulated battle")}: ${share} of the evidence.`,
  ];
}

/** Empty unless scores scatter clearly more than the `cause` would make them. */
export function scatterSentence(dispersion: number, cause: "dice" | "luck"): string {
  return dispersion < 1.05
    ? ""
    : `Their scores scatter ${formatNumber(dispersion, 1)} times as much as ${cause} alone would make them, which the intervals allow for.`;
}

function evidenceLines(details: FitDetails): string[] {
  const { rounding, battles, pairs, dispersion } = details;
  const [before, after] = [rounding.before, rounding.after].map((miss) => `${(100 * miss).toFixed(2)}%`);
  const scatter = details.isLessLuck
    ? "Lucky and unlucky rolls were measured and taken off each score, so fewer battles tell as much. The intervals allow for the scatter that is left."
    : scatterSentence(dispersion, "dice");
  return [
    `Rounding moves a card's cost by ${formatPercent(rounding.moved, 1)} on average, and the mean error of a predicted score from ${before} to ${after}.`,
    `Fitted to ${grouped(battles)} simulated battles between ${grouped(pairs)} pairs of warbands. ${scatter}`.trim(),
    ...furtherEvidence(details),
  ];
}

/** `game` prints levels as its cards do. A saved Result may be drawn without it. */
export function formulaBlocks(
  {
    formula,
    rule,
    numbers,
    steepness,
    ownScale,
  }: Pick<FitDetails, "formula" | "rule" | "numbers" | "steepness" | "ownScale">,
  game: Game | undefined,
  evidence: readonly string[],
): Block[] {
  const table: Table = {
    type: "table",
    columns: [{ label: "Coefficient" }, right("In the formula"), right("As fitted")],
    rows: numbers.map((number) => [labelOf(number, game), formatNumber(number.rounded, 4), figure(number.estimate)]),
  };
  const shown: Block =
    numbers.length <= FEW_NUMBERS
      ? table
      : { type: "fold", summary: "Each coefficient, with its interval", blocks: [table] };
  const worth = `A warband with 10% more points is expected to score ${formatPercent(winChance(1.1, 1, steepness), 0)}.`;
  const scale =
    ownScale && !ownScale.asked
      ? [`With the numbers that you fixed, a card costs ${formatNumber(ownScale.mean, 1)} on average.`]
      : [];
  return [
    { type: "heading", text: "The formula" },
    { type: "code", text: formulaFile(formula, rule).trimEnd() },
    ...(numbers.length > 0 ? [shown] : []),
    { type: "list", items: [...scale, ...evidence, worth] },
  ];
}

export function presentFit(result: Result, details: FitDetails, game: Game | undefined): Presentation {
  const { table, chart } = yardstickBlocks(result, details);
  const { formula, cards } = details;
  const headline = headlineOf(result, details);
  const rest = [
    ...table,
    chart,
    ...formulaBlocks(details, game, evidenceLines(details)),
    ...useBlocks(details.abilityUses, result.scenario, isTriedOnAll(details)),
  ];
  if (formula.shape === "list") {
    const answer = cards.some(({ before }) => before)
      ? mispricedSentence(cards, details.isOneSize)
      : rangeOfPrices(cards);
    return { headline: `${answer} ${headline}`, blocks: [priceListChart(cards), priceListTable(cards), ...rest] };
  }
  return {
    headline,
    blocks: [
      fairPriceChart("Fitted cost against fair price", [[formula.version, cards]]),
      ...abilityPrices(details).blocks,
      ...rest,
      ...worstMisses(details),
    ],
  };
}
