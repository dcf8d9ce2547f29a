import { Z95 } from "../../../engine/intervals.ts";
import type { Result, Row } from "../../../engine/result.ts";
import { counted } from "../../../report/figures.ts";
import { leftOutSentence } from "../../../report/left-out.ts";
import type { Presentation } from "../../../report/page.ts";
import { methodWord, sweepHeadline } from "../../../report/present-any.ts";
import { capitalised, rowsTable } from "../../../report/rows-table.ts";
import { DEATH_BY } from "../fight-metrics.ts";
import { verdictWithDoubt } from "../verdict.ts";
import { heroRiskTable, usesTable } from "./bars.ts";
import { curveChart } from "./curves.ts";
import { deathChart, verdictsTable } from "./fight.ts";
import { allDie, brief, metricsStarting, namedVariants, someoneDies } from "./wording.ts";

/** Names the fight with most first deaths, if luck could not have put it ahead of the next. */
function worstFightSentence({ metrics, trials }: Row, fights: readonly string[]): string {
  const added = fights.map((name, i) => metrics[name].value - (i > 0 ? metrics[fights[i - 1]].value : 0));
  const [most, next] = added.toSorted((a, b) => b - a);
  const luck = trials > 0 ? Z95 * Math.sqrt((most + next) / trials) : 0;
  return most - next > luck ? ` The first death most often comes in fight ${added.indexOf(most) + 1}.` : "";
}

function loneRowHeadline(result: Result, fights: readonly string[]): string {
  const [row] = result.rows;
  const worst = fights.length > 1 ? worstFightSentence(row, fights) : "";
  const retreat = row.metrics.retreat?.value ? ` There is a retreat on ${brief(result, row, "retreat")}.` : "";
  const days = `${brief(result, row, "death")} of days with ${counted(fights.length, "fight")}`;
  return `${capitalised(someoneDies(result))} on ${days}${allDie(result, row, "on")} (${methodWord(result.rows)}). The verdict is ${verdictWithDoubt(row.metrics, row.labels)}.${retreat}${worst}`;
}

function sweptHeadline(result: Result): string {
  const claim = (figure: string): string => `${someoneDies(result)} on ${figure} of days`;
  return sweepHeadline(result, "death", { claim, own: namedVariants });
}

export function presentDay(result: Result): Presentation {
  const { rows, metrics } = result;
  const fights = metricsStarting(result, DEATH_BY);
  const metric = { label: "A hero has died", type: "probability" } as const;
  return {
    headline: (rows.length > 1 ? sweptHeadline(result) : loneRowHeadline(result, fights)) + leftOutSentence(rows),
    blocks: [
      curveChart(result, DEATH_BY, metric, "Fights so far", 0) ?? deathChart(result),
      ...verdictsTable(
        result,
        Object.keys(metrics).filter((name) => !name.includes(":")),
      ),
      { type: "heading", text: "Fight by fight" },
      ...rowsTable({ ...result, rows: rows.map((row) => ({ ...row, labels: {} })) }, fights),
      ...heroRiskTable(result),
      ...usesTable(result),
    ],
  };
}
