import { TOOL_NAMES } from "../../../dice/notation/dialects.ts";
import { type Result, type Row, warningsIn } from "../../../engine/result.ts";
import { axesOf, rowsChart } from "../../../report/charts/rows-chart.ts";
import { COLOURS } from "../../../report/charts/theme.ts";
import { formatBrief, formatEstimate, formatNumber, listed } from "../../../report/figures.ts";
import type { Block, Presentation } from "../../../report/page.ts";
import { methodWord, sweepHeadline } from "../../../report/present-any.ts";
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
    return `${opening}: it gives 1 in ${formatEstimate(row.metrics.mean, { type: "probability" })} of rolls, and otherwise 0 ${method}.`;
  const [low, high] = [5, 95].map((percent) => totalText(summary.percentiles[percent]));
  return `${opening}, with a spread of ${formatNumber(summary.spread)}; at least nine rolls in ten give ${low === high ? low : `${low} to ${high}`} ${method}.`;
}

function comparedHeadline(result: Result, rolls: readonly Roll[]): string {
  const isByExpression = axesOf(result.rows).every(({ key }) => key === "expression");
  if (isByExpression && rolls.length <= MOST_IN_A_SENTENCE) {
    const [highest, ...others] = rolls.toSorted((a, b) => b.row.metrics.mean.value - a.row.metrics.mean.value);
    const against = listed(others.map((roll) => `${meanText(roll)} for ${roll.name}`));
    return `${highest.name} averages ${meanText(highest)}, against ${against} (${methodWord(result.rows)}).`;
  }
  const band = bandsOf(result).at(-1);
  return sweepHeadline(result, band ?? "mean", {
    claim: (figure) =>
      band ? `the dice give ${result.metrics[band].label} ${figure} of the time` : `the dice average ${figure}`,
    own(varied) {
      const expression = varied("expression");
      return [expression !== undefined && `rolling ${expression}`];
    },
  });
}

/** What could change the reader's mind: that they meant, or their own tool would roll, something else. */
function otherwise(result: Result, rolls: readonly Roll[]): string {
  const others = rolls.flatMap(({ otherReadings }) => otherReadings);
  const sentences = [...new Map(others.map((other) => [other.dialect, other])).values()].map(({ dialect, mean }) => {
    const [tool, flag] = [TOOL_NAMES[dialect], `(--dialect ${dialect})`];
    if (rolls.length > 1) return ` ${tool} reads some of these dice differently ${flag}.`;
    return ` ${tool} reads it differently${mean === undefined ? "" : `, and averages ${formatNumber(mean, 3)}`} ${flag}.`;
  });
  const warning = warningsIn(result).at(0);
  return (warning ? ` But check ${warning}` : "") + sentences.join("");
}

function leftOut(rolls: readonly Roll[]): Block[] {
  const tailOf = (method: Row["method"]): number =>
    rolls.reduce((most, { row }) => (row.method === method ? Math.max(most, row.distributions.total.tail) : most), 0);
  const [cut, unlisted] = [tailOf("exact"), tailOf("simulate")];
  const texts = [
    cut > 0 &&
      `Explosions have no end: the chance cut off is ${rolls.length > 1 ? "at most " : ""}${cut.toExponential(1)}.`,
    unlisted > 0 && "There are too many totals for a simulation to list; the highest are left out.",
  ];
  return texts.flatMap((text) => (text ? { type: "text", text } : []));
}

/** Each expression once in each dialect, with the first values that it was given. */
function readings(rolls: readonly Roll[]): Block[] {
  const firsts = new Map<string, Roll>();
  for (const roll of rolls) {
    const key = `${roll.row.params.dialect} ${roll.expression}`;
    if (!firsts.has(key)) firsts.set(key, roll);
  }
  const items = [...firsts.values()].slice(0, MOST_READINGS).map(({ name, expression, reading }) => {
    return `${name.startsWith(expression) ? name : `${expression} (${name})`}: ${reading}.`;
  });
  return [{ type: "heading", text: "Read as" }, { type: "list", items }, ...leftOut(rolls)];
}

function comparison(result: Result, rolls: readonly Roll[]): Block[] {
  const tables = [...bandsTable(result, rolls), summaryTable(rolls)];
  const bands = bandsOf(result);
  const axes = axesOf(result.rows);
  // A grid has room for one band: the one that the headline speaks of.
  const drawn = bands.length === 0 ? ["mean"] : axes.length > 1 ? bands.slice(-1) : bands;
  const overview =
    axes.some(({ isNumber }) => isNumber) || rolls.length > COLOURS.length ? [rowsChart(result, drawn)] : [];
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
    return {
      headline: comparedHeadline(result, rolls) + otherwise(result, rolls),
      blocks: [...comparison(result, rolls), ...readings(rolls)],
    };
  const [roll] = rolls;
  return {
    headline: loneHeadline(result, roll) + otherwise(result, rolls),
    blocks: [
      totalsChart(roll),
      ...bandsTable(result, rolls),
      summaryTable(rolls),
      ...totalsTable(roll),
      ...readings(rolls),
    ],
  };
}
