import type { Result, Row } from "../../../engine/result.ts";
import { rowsChart } from "../../../report/charts/rows-chart.ts";
import { counted } from "../../../report/figures.ts";
import { leftOutSentence } from "../../../report/left-out.ts";
import type { Presentation } from "../../../report/page.ts";
import { extremes, sweepHeadline } from "../../../report/present-any.ts";
import { rowsTable } from "../../../report/rows-table.ts";
import { ALIVE_AFTER } from "../fight-metrics.ts";
import { heroRiskTable } from "./bars.ts";
import { curveChart } from "./curves.ts";
import { brief, metricsStarting, namedVariants, onlyAxis } from "./wording.ts";

const SPENDING: Record<string, string> = { hp: "on HP", proficiency: "on proficiency", none: "on nothing" };

function survivalSentence(result: Result, row: Row): string {
  return `${brief(result, row, "survival")} of heroes live through ${counted(metricsStarting(result, ALIVE_AFTER).length, "session")}`;
}

/** `lead` is the share of heroes that HP saves over proficiency, or 0 if no difference can be measured. */
function betterBuy(lead: number): string {
  if (lead === 0) return "Neither use of XP is measurably better";
  return `XP is better spent ${lead > 0 ? SPENDING.hp : SPENDING.proficiency}`;
}

const A_MIX_MAY_WIN = " A mix may beat both, and the kind advice finds each hero's own.";

function comparedHeadline(result: Result, row: Row): string {
  const { value, low, high } = row.metrics.hpLead;
  const rival = brief(result, row, "survivalOnProficiency");
  return `${betterBuy(low > 0 || high < 0 ? value : 0)}: ${survivalSentence(result, row)} spending it on HP, against ${rival} on proficiency (simulated). The other figures are for HP.${A_MIX_MAY_WIN}`;
}

/** The same from a sweep of `spend`, if it has the two and no other plan does better. */
function sweptHeadline(result: Result): string | undefined {
  const [hp, rival] = ["hp", "proficiency"].map((plan) =>
    result.rows.find(({ params }) => String(params.spend).toLowerCase() === plan),
  );
  if (onlyAxis(result) !== "spend" || !hp || !rival) return undefined;
  const [, best] = extremes([hp, rival, ...result.rows], "survival");
  if (best !== hp && best !== rival) return undefined;
  const [a, b] = [hp.metrics.survival, rival.metrics.survival];
  return `${betterBuy(+(a.low > b.high) - +(b.low > a.high))}: ${survivalSentence(result, hp)} spending it on HP, against ${brief(result, rival, "survival")} on proficiency (simulated).${A_MIX_MAY_WIN}`;
}

function headlineOf(result: Result): string {
  const [row, ...others] = result.rows;
  const claim = (figure: string): string => `${figure} of heroes live through the campaign`;
  if (others.length > 0)
    return sweptHeadline(result) ?? sweepHeadline(result, "survival", { claim, own: namedVariants });
  if (row.metrics.hpLead) return comparedHeadline(result, row);
  const plan = String(row.params.spend ?? result.scenario.spend).toLowerCase();
  return `${survivalSentence(result, row)}, spending their XP ${SPENDING[plan] ?? "as planned"} (simulated).`;
}

/** A party that flees every fight would otherwise just read as one that lives. */
export function retreatsSentence(result: Result, rows: readonly Row[]): string {
  const [first, ...others] = rows.filter(({ metrics }) => metrics.retreats?.value > 0);
  if (!first) return "";
  const [, most] = extremes([first, ...others], "retreats");
  return ` The party retreats in ${rows.length > 1 ? "up to " : ""}${brief(result, most, "retreats")} sessions on average, and still earns their XP.`;
}

export function presentCampaign(result: Result): Presentation {
  const alive = { label: "Heroes alive", type: "mean", unit: "%" } as const;
  return {
    headline: headlineOf(result) + retreatsSentence(result, result.rows) + leftOutSentence(result.rows),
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
