import type { Result } from "../../engine/result.ts";
import { axesOf, rowsChart } from "../charts/rows-chart.ts";
import { COLOURS } from "../charts/theme.ts";
import { formatBrief, formatNumber, listed } from "../figures.ts";
import type { Block, Presentation } from "../page.ts";
import { methodWord } from "../present-any.ts";
import { atLeastChart, comparedChart, totalsChart } from "./dice-charts.ts";
import { atLeastTable, bandsTable, meanText, summaryTable, totalsTable } from "./dice-tables.ts";
import { type Roll, rollsOf } from "./rolls.ts";
import { totalText } from "./stretches.ts";

const MOST_READINGS = 20;
const MOST_IN_A_SENTENCE = 4;

const bandsOf = ({ metrics }: Result): string[] => Object.keys(metrics).filter((name) => name !== "mean");

function loneHeadline(result: Result, roll: Roll): string {
  const { name, row, summary, chances } = roll;
  const method = `(${methodWord([row])})`;
  const opening = `${name} averages ${meanText(roll)}`;
  const bands = bandsOf(result).map((band) => `${band} ${formatBrief(row.metrics[band], result.metrics[band])}`);
  if (bands.length > 0) return `${opening}, and gives ${listed(bands)} of the time ${method}.`;
  if (!summary) return `${opening} ${method}.`;
  if (chances.length === 1 && row.method === "exact")
    return `${name} is always ${roll.fractions?.mean ?? totalText(summary.min)} ${method}.`;
  if (chances.length === 2 && summary.min === 0 && summary.max === 1)
    return `${opening}: it gives 1 in ${formatBrief(row.metrics.mean, { type: "probability" })} of rolls, and otherwise 0 ${method}.`;
  const [low, high] = [5, 95].map((percent) => totalText(summary.percentiles[percent]));
  return `${opening}, with a spread of ${formatNumber(summary.spread)}; at least nine rolls in ten give ${low} to ${high} ${method}.`;
}

function comparedHeadline(rolls: readonly Roll[]): string {
  const method = `(${methodWord(rolls.map(({ row }) => row))})`;
  if (rolls.length <= MOST_IN_A_SENTENCE)
    return `${listed(rolls.map((roll) => `${roll.name} averages ${meanText(roll)}`))} ${method}.`;
  const ranked = rolls.toSorted((a, b) => a.row.metrics.mean.value - b.row.metrics.mean.value);
  const [low, high] = [ranked[0], ranked[ranked.length - 1]];
  return `The averages run from ${meanText(low)} for ${low.name} to ${meanText(high)} for ${high.name} ${method}.`;
}

function readings(rolls: readonly Roll[]): Block[] {
  const items = rolls.slice(0, MOST_READINGS).map(({ name, reading, row }) => {
    const { tail } = row.distributions.total;
    const left =
      row.method === "exact"
        ? ` Explosions have no end: the chance cut off is ${tail.toExponential(1)}.`
        : " It has too many totals for a simulation to list; the highest are left out.";
    return `${name}: ${reading}.${tail > 0 ? left : ""}`;
  });
  return [
    { type: "heading", text: "Read as" },
    { type: "list", items },
  ];
}

function comparison(result: Result, rolls: readonly Roll[]): Block[] {
  const tables = [...bandsTable(result, rolls), summaryTable(rolls)];
  const bands = bandsOf(result);
  const isOverNumbers = axesOf(result.rows).some(({ isNumber }) => isNumber);
  const overview =
    isOverNumbers || rolls.length > COLOURS.length ? [rowsChart(result, bands.length > 0 ? bands : ["mean"])] : [];
  if (rolls.length > COLOURS.length) return [...overview, ...tables];
  const withFractions = rolls.filter(({ fractions }) => fractions);
  return [
    ...overview,
    comparedChart(rolls),
    ...tables,
    atLeastChart(rolls),
    atLeastTable(rolls),
    ...withFractions.flatMap((roll): Block[] => [{ type: "heading", text: roll.name }, ...totalsTable(roll)]),
  ];
}

export function presentDice(result: Result): Presentation {
  const rolls = rollsOf(result);
  if (rolls.length > 1)
    return { headline: comparedHeadline(rolls), blocks: [...comparison(result, rolls), ...readings(rolls)] };
  const [roll] = rolls;
  return {
    headline: loneHeadline(result, roll),
    blocks: [
      totalsChart(roll),
      ...bandsTable(result, rolls),
      summaryTable(rolls),
      ...totalsTable(roll),
      ...readings(rolls),
    ],
  };
}
