import type { Result, ResultOf, Row } from "../../../engine/result.ts";
import { pointsOf } from "../../../engine/result.ts";
import { distributionChart } from "../../../report/charts/basic.ts";
import { describeRow, rowsChart } from "../../../report/charts/rows-chart.ts";
import { listed } from "../../../report/figures.ts";
import { leftOutSentence } from "../../../report/left-out.ts";
import type { Block, Chart, Presentation } from "../../../report/page.ts";
import { extremes, methodWord, sweepHeadline } from "../../../report/present-any.ts";
import { capitalised, rowsTable } from "../../../report/rows-table.ts";
import type { FightDetails } from "../fight.ts";
import { FIGHT_METRICS } from "../fight-metrics.ts";
import { ENDING_METRICS } from "../fight-tallies.ts";
import { FIXED_STANCES, STANCES } from "../hero.ts";
import { verdictWithDoubt, wipeIn } from "../verdict.ts";
import { chanceBars, heroRiskTable, outcomeBars, usesTable } from "./bars.ts";
import { stanceMap, stanceTable } from "./stance-chart.ts";
import {
  allDie,
  brief,
  loneHero,
  namedVariants,
  onlyAxis,
  playsBestStance,
  someoneDies,
  theMonsters,
  withTheMonsters,
} from "./wording.ts";

/** Beyond this many, a sweep's stance charts are left to its JSON. */
const MOST_STANCE_CHARTS = 4;
const MOST_BARS = 24;

/** With one hero, these only repeat other columns. */
const REPEATS_FOR_ONE = ["deaths", "wipe", "overrun"];

const isStance = (label: unknown): boolean => STANCES.some((stance) => stance === String(label).toLowerCase());
const isStanceKey = (key: string | undefined): key is string => /^heroes\.(.+\.)?stance$/.test(key ?? "");

function deathSentence(result: Result, row: Row): string {
  return `${capitalised(someoneDies(result))} in ${brief(result, row, "death")} of fights with ${theMonsters(result)}`;
}

/** " It ends in a win in 20%, a rout in 60% and a retreat in 19%.", where a side may flee. */
function endingsSentence(result: Result, row: Row): string {
  if (!row.metrics.rout) return "";
  const seen = ["win", "rout", "retreat"].filter((name) => row.metrics[name].value > 0);
  return seen.length > 0
    ? ` It ends in ${listed(seen.map((name) => `a ${name} in ${brief(result, row, name)}`))}.`
    : "";
}

function loneRowHeadline(result: Result): string {
  const [row] = result.rows;
  const stance = playsBestStance(result) ? " at the best stance each exchange" : "";
  return `${deathSentence(result, row)}${stance}${allDie(result, row)} (${methodWord(result.rows)}). The verdict is ${verdictWithDoubt(row.metrics, row.labels)}.${endingsSentence(result, row)}${leftOutSentence([row])}`;
}

/** Normal stance first, then what the others can do about it. */
function stanceHeadline(result: Result, key: string): string {
  const stanceOf = (row: Row): string => String(row.params[key]).toLowerCase();
  const fixed = result.rows.filter((row) => stanceOf(row) !== "best");
  const best = result.rows.find((row) => stanceOf(row) === "best");
  const usual = fixed.find((row) => stanceOf(row) === "normal") ?? fixed[0] ?? result.rows[0];
  const [safest] = extremes([usual, ...fixed], "death");
  const hero = loneHero(result) === undefined && key.split(".").slice(1, -1).join(".");
  const stance = `${hero ? `when ${hero} is ` : ""}at ${stanceOf(usual)} stance`;
  const sentences = [`${deathSentence(result, usual)} ${stance} (${methodWord(result.rows)}).`];
  const tried = fixed.length < FIXED_STANCES.length ? " tried" : "";
  if (safest.metrics.death.high < usual.metrics.death.low)
    sentences.push(`The safest fixed stance${tried} is ${stanceOf(safest)}, at ${brief(result, safest, "death")}.`);
  else if (fixed.length > 1) sentences.push(`No other fixed stance${tried} is measurably safer.`);
  if (best) sentences.push(`Choosing the best stance each exchange brings that to ${brief(result, best, "death")}.`);
  return sentences.join(" ");
}

function sweptHeadline(result: Result): string {
  const claim = (figure: string): string => `${someoneDies(result)} in ${figure} of fights${withTheMonsters(result)}`;
  return sweepHeadline(result, "death", { claim, own: namedVariants });
}

/** The chance of a death in each row. */
export function deathChart(result: Result): Chart {
  const { rows, title, metrics } = result;
  const key = onlyAxis(result);
  if (key === undefined || rows.length > MOST_BARS || typeof rows[0].params[key] === "number")
    return rowsChart(result, ["death"]);
  const chances = rows.map((row): [string, Row["metrics"][string]] => [String(row.params[key]), row.metrics.death]);
  return chanceBars(title, key === "heroes.stance" ? "Stance" : key, metrics.death.label, chances);
}

export const verdictsTable = (result: Result, names: readonly string[]): Block[] =>
  rowsTable(result, names, undefined, ({ metrics, labels }) => verdictWithDoubt(metrics, labels));

function stanceSections(result: Result): { chart: Chart; section: Block[] }[] {
  const solved = pointsOf<FightDetails>(result).filter(({ details }) => details.bestStance);
  return solved.slice(0, MOST_STANCE_CHARTS).flatMap(({ params, details: { bestStance } }) => {
    if (!bestStance) return [];
    const keys = Object.keys(params).filter((key) => !isStanceKey(key));
    const where = keys.length > 0 ? ` (${describeRow({ ...result.rows[0], params }, keys)})` : "";
    const heading: Block = { type: "heading", text: `The best stance, exchange by exchange${where}` };
    return { chart: stanceMap(bestStance, where), section: [heading, ...stanceTable(bestStance)] };
  });
}

export function presentFight(result: ResultOf<FightDetails>): Presentation {
  const { rows } = result;
  const isLone = loneHero(result) !== undefined;
  const isOneOnOne = rows.every(({ metrics }) => metrics.rounds.value === metrics.exchanges.value);
  const endings = ["win", ...Object.keys(ENDING_METRICS).filter((name) => name in result.metrics)];
  const shown = Object.keys(FIGHT_METRICS)
    .flatMap((name) => (name === "wipe" && result.metrics.overrun ? [name, "overrun"] : name))
    .filter((name) => !(isLone && REPEATS_FOR_ONE.includes(name)) && !(isOneOnOne && name === "exchanges"))
    .flatMap((name) => (name === "win" ? endings : name));
  const tables = [...verdictsTable(result, shown), ...heroRiskTable(result), ...usesTable(result)];
  const stances = stanceSections(result);
  if (rows.length > 1) {
    const key = onlyAxis(result);
    // A sweep may give the stances names of its own.
    const isByStance = isStanceKey(key) && rows.every(({ params }) => isStance(params[key]));
    return {
      headline: (isByStance ? stanceHeadline(result, key) : sweptHeadline(result)) + leftOutSentence(rows),
      blocks: [deathChart(result), ...tables, ...stances.flatMap(({ chart, section }) => [...section, chart])],
    };
  }
  const outcomes = outcomeBars(result, [...(isLone ? ["death"] : ["death", wipeIn(result.metrics)]), ...endings]);
  const length = distributionChart("How long the fight lasts", "Rounds", rows[0].distributions.rounds);
  return {
    headline: loneRowHeadline(result),
    blocks: [stances[0]?.chart ?? outcomes, ...tables, ...(stances[0]?.section ?? []), length],
  };
}
