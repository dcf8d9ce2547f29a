import type { Result, Row } from "../../engine/result.ts";
import { ALIVE_AFTER } from "../../games/rpg/fight-metrics.ts";
import { rowsChart } from "../charts/rows-chart.ts";
import { counted } from "../figures.ts";
import type { Presentation } from "../page.ts";
import { rangeSentence } from "../present-any.ts";
import { rowsTable } from "../rows-table.ts";
import { heroRiskTable } from "./bars.ts";
import { curveChart } from "./curves.ts";
import { brief, metricsStarting, onlyAxis } from "./wording.ts";

const SPENDING: Record<string, string> = { hp: "on HP", proficiency: "on proficiency", none: "on nothing" };

function survivalSentence(result: Result, row: Row): string {
  return `${brief(result, row, "survival")} of heroes live through ${counted(metricsStarting(result, ALIVE_AFTER).length, "session")}`;
}

/** Which use of XP keeps more heroes alive, if the rows compare the two. */
function spendingHeadline(result: Result): string | undefined {
  const planOf = (row: Row): string => String(row.params.spend).toLowerCase();
  const rivals = result.rows.filter((row) => planOf(row) !== "none");
  if (onlyAxis(result) !== "spend" || rivals.length !== 2) return undefined;
  const [better, worse] = rivals.toSorted((a, b) => b.metrics.survival.value - a.metrics.survival.value);
  const [on, rather] = [SPENDING[planOf(better)], SPENDING[planOf(worse)]];
  const figures = `${survivalSentence(result, better)} spending it ${on}, against ${brief(result, worse, "survival")} ${rather} (simulated).`;
  const isClear = better.metrics.survival.low > worse.metrics.survival.high;
  return `${isClear ? `XP is better spent ${on}` : "Neither use of XP is measurably better"}: ${figures}`;
}

function headlineOf(result: Result): string {
  if (result.rows.length > 1) return spendingHeadline(result) ?? `${rangeSentence(result, "survival")} Simulated.`;
  const spending = SPENDING[String(result.scenario.spend)];
  return `${survivalSentence(result, result.rows[0])}, spending their XP ${spending} (simulated). To compare the uses of XP, add sweep: { spend: [hp, proficiency] }.`;
}

export function presentCampaign(result: Result): Presentation {
  const alive = { label: "Heroes alive", type: "mean", unit: "%" } as const;
  return {
    headline: headlineOf(result),
    blocks: [
      curveChart(result, ALIVE_AFTER, alive, "Sessions played", 1) ?? rowsChart(result, ["survival"]),
      ...rowsTable(
        result,
        Object.keys(result.metrics).filter((name) => !name.includes(":")),
      ),
      ...heroRiskTable(result),
    ],
  };
}
