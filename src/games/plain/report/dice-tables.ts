import type { Metric, Result } from "../../../engine/result.ts";
import { counted, formatEstimate, formatNumber } from "../../../report/figures.ts";
import type { Block, Table } from "../../../report/page.ts";
import { PERCENTILES } from "../summary.ts";
import { chanceFraction, estimateOf, type Roll, weightsOf } from "./rolls.ts";
import { likelyRange, stretchesOf, totalText } from "./stretches.ts";

const MOST_LINES = 100;
const MOST_ROLLS = 1000;
/** Longer fractions are left to the CSV and JSON forms. */
const MOST_DIGITS = 24;
const TRAILING = 1e-9;
const CHANCE: Pick<Metric, "type"> = { type: "probability" };

const chanceText = ({ row }: Roll, chance: number): string => formatEstimate(estimateOf(row, chance), CHANCE);

function table(first: string, labels: readonly string[], rows: string[][]): Table {
  return {
    type: "table",
    columns: [{ label: first }, ...labels.map((label) => ({ label, align: "right" as const }))],
    rows,
  };
}

export function meanText({ row, fractions }: Roll): string {
  const { mean } = row.metrics;
  const figure = row.method === "exact" ? totalText(mean.value) : formatEstimate(mean, { type: "mean" });
  return fractions?.mean?.includes("/") && fractions.mean.length <= 4 * MOST_DIGITS
    ? `${figure} (${fractions.mean})`
    : figure;
}

/** The least and the greatest total, or "…" for an end at which exploding dice only trail off. */
function endsOf({ chances, row }: Roll): string[] {
  const isCut = row.distributions.total.tail > 0;
  return [chances[0], chances[chances.length - 1]].map(({ total, exactly }, end) =>
    isCut && exactly < TRAILING && (end === 0 ? total < 0 : total > 0) ? "…" : totalText(total),
  );
}

export function summaryTable(rolls: readonly Roll[]): Table {
  const rows = rolls.slice(0, MOST_ROLLS).map((roll) => {
    const { name, summary } = roll;
    if (!summary) return [name, meanText(roll), ...new Array<string>(PERCENTILES.length + 3).fill("")];
    const { spread, percentiles } = summary;
    const [least, most] = endsOf(roll);
    const marks = PERCENTILES.map((percent) => totalText(percentiles[percent]));
    return [name, meanText(roll), formatNumber(spread), least, ...marks, most];
  });
  const marks = PERCENTILES.map((percent) => (percent === 50 ? "Median" : `${percent}%`));
  return table("Roll", ["Mean", "Spread (SD)", "Least", ...marks, "Most"], rows);
}

export function bandsTable({ metrics }: Result, rolls: readonly Roll[]): Table[] {
  const bands = Object.keys(metrics).filter((name) => name !== "mean");
  const cell = ({ row, fractions }: Roll, band: string): string => {
    if (!Object.hasOwn(row.metrics, band)) return "";
    const isShort = fractions && fractions.outOf.length <= MOST_DIGITS;
    return (
      formatEstimate(row.metrics[band], CHANCE) +
      (isShort ? ` (${chanceFraction(fractions.bands[band], fractions)})` : "")
    );
  };
  const rows = rolls.slice(0, MOST_ROLLS).map((roll) => [roll.name, ...bands.map((band) => cell(roll, band))]);
  const labels = bands.map((band) => metrics[band].label);
  return bands.length > 0 ? [table("Roll", labels, rows)] : [];
}

/** Each total's chance, and that of at least and at most as much. */
export function totalsTable(roll: Roll): Block[] {
  const stretches = stretchesOf(roll.chances, MOST_LINES, roll.row.distributions.total.tail > 0);
  const isSingly = stretches[0].index !== undefined;
  const given = weightsOf(roll);
  // Lowest terms are much shorter than the weights where dice explode.
  const reduced =
    given && isSingly ? stretches.map(({ index = 0 }) => chanceFraction(given.weights[index][1], given)) : [];
  const hasFractions = reduced.length > 0 && reduced.every((text) => text.length <= 2 * MOST_DIGITS);
  const hasWays = hasFractions && given !== undefined && given.outOf.length <= MOST_DIGITS / 2;
  const rows = stretches.map(({ label, exactly, atLeast, atMost, index = 0 }, i) => [
    hasFractions && given ? given.weights[index][0] : label,
    ...[exactly, atLeast, atMost].map((chance) => chanceText(roll, chance)),
    ...(hasFractions ? [reduced[i]] : []),
    ...(hasWays ? [given.weights[index][1]] : []),
  ]);
  const labels = [
    "Chance",
    "At least",
    "At most",
    ...(hasFractions ? ["Fraction"] : []),
    ...(hasWays ? [`Ways in ${given.outOf}`] : []),
  ];
  const isWhole = rows.length === roll.chances.length && (hasFractions || !given);
  const rest = `The CSV and JSON forms list all ${counted(roll.chances.length, "total")}${given ? " with their weights" : ""}.`;
  return [table("Total", labels, rows), ...(isWhole ? [] : [{ type: "text", text: rest } as const])];
}

/** The rolls side by side: the chance that each reaches a total. */
export function atLeastTable(rolls: readonly Roll[]): Table {
  const likely = rolls.flatMap(({ chances }) => chances.slice(...likelyRange(chances)).map(({ total }) => total));
  const totals = [...new Set(likely)].sort((a, b) => a - b);
  const every = Math.ceil(totals.length / MOST_LINES);
  const reaching = (roll: Roll, least: number): string =>
    chanceText(roll, roll.chances.find(({ total }) => total >= least)?.atLeast ?? roll.row.distributions.total.tail);
  const rows = totals
    .filter((_, i) => i % every === 0)
    .map((total) => [totalText(total), ...rolls.map((roll) => reaching(roll, total))]);
  const names = rolls.map(({ name }) => name);
  return table("At least", names, rows);
}
