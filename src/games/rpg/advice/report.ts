import { pointsOf, type Result, type ResultOf, type Row } from "../../../engine/result.ts";
import { barChart } from "../../../report/charts/basic.ts";
import { describeRow } from "../../../report/charts/rows-chart.ts";
import { counted, listed } from "../../../report/figures.ts";
import { leftOutSentence } from "../../../report/left-out.ts";
import type { Chart, Presentation, Table } from "../../../report/page.ts";
import { rowsTable } from "../../../report/rows-table.ts";
import { ALIVE_AFTER } from "../fight-metrics.ts";
import { HERO_RISK } from "../fight-params.ts";
import { heroRiskTable } from "../report/bars.ts";
import { retreatsSentence } from "../report/campaign.ts";
import { brief, metricsStarting } from "../report/wording.ts";
import { purchasesOf } from "../spending.ts";
import type { AdviceDetails, PlanName } from "./advice.ts";

const PLAN_WORDS: Record<PlanName, string> = {
  searched: "each hero's own",
  hp: "all on HP",
  proficiency: "all on proficiency",
  yours: "your plan",
};
const SHOWN = ["survival", "behind", "death", "wipe", "overrun", "retreats", "hp", "proficiency"];
/** More different plans than this are left to the table. */
const MOST_IN_HEADLINE = 4;
const MOST_PANELS = 8;

const planWords = ({ params }: Row): string => PLAN_WORDS[params.plan as PlanName];

/** "3 HP, then 2 ranks of proficiency, then HP". */
function purchaseWords(plan: string): string {
  const steps = purchasesOf(plan).map(({ what, count }, i, { length }) => {
    if (i === length - 1) return `${length === 1 ? "only " : ""}${what === "hp" ? "HP" : what}`;
    return what === "hp" ? `${count} HP` : count === 1 ? "a rank of proficiency" : `${count} ranks of proficiency`;
  });
  return steps.join(", then ") || "nothing";
}

/** Each different plan, with the heroes who follow it. */
function followersOf(spend: AdviceDetails["spend"]): { plan: string; names: string[] }[] {
  return [...new Set(Object.values(spend))].map((plan) => ({
    plan,
    names: Object.keys(spend).filter((name) => spend[name] === plan),
  }));
}

function adviceSentence({ spend }: AdviceDetails): string {
  const groups = followersOf(spend);
  if (groups.length > MOST_IN_HEADLINE) return "Each hero should buy as the table says.";
  const who = (names: string[]): string => (groups.length === 1 && names.length > 1 ? "Every hero" : listed(names));
  return groups.map(({ plan, names }) => `${who(names)} should buy ${purchaseWords(plan)}.`).join(" ");
}

function headlineOf(result: ResultOf<AdviceDetails>, details: AdviceDetails): string {
  const [best, ...others] = result.rows;
  const sessions = counted(metricsStarting(result, ALIVE_AFTER).length, "session");
  const outcome = `${brief(result, best, "survival")} of heroes live through ${sessions}`;
  if (details.tried === 0 && details.best === "hp")
    return `No hero can expect the XP for a rank of proficiency before the last session, so there is only HP to buy, and ${outcome} (simulated). Set xp or more sessions to compare plans.`;
  const plain = others.filter(({ params }) => params.plan !== "searched");
  const saving =
    details.tried === 0
      ? " No hero can expect the XP for a rank before the last session, so that mostly means buying nothing."
      : "";
  const against = plain.map((row) => `${brief(result, row, "survival")} with ${planWords(row)}`);
  const level = plain.filter(({ metrics }) => metrics.behind.low <= 0).map(planWords);
  const doubt = level.length > 0 ? ` That is not measurably better than ${listed(level, "or")}.` : "";
  return `${adviceSentence(details)}${saving} That way ${outcome}, against ${listed(against)} (simulated).${doubt}`;
}

function plansTable(result: ResultOf<AdviceDetails>): Table {
  const points = pointsOf(result);
  const isSwept = points.length > 1;
  return {
    type: "table",
    columns: [...(isSwept ? ["Case"] : []), "Hero", "Buys"].map((label) => ({ label })),
    rows: points.flatMap(({ params, details }) =>
      followersOf(details.spend).map(({ plan, names }) => [
        ...(isSwept ? [describeRow({ ...result.rows[0], params }, Object.keys(params))] : []),
        names.join(", "),
        plan,
      ]),
    ),
  };
}

/** Survival is often near 100% under every plan, so the chart shows the risk: each hero's own, in a small party. */
function riskChart(result: Result, axes: readonly string[]): Chart {
  const risks = metricsStarting(result, HERO_RISK);
  const isByHero = axes.length === 0 && risks.length > 0 && risks.length <= MOST_PANELS;
  const data = (isByHero ? risks : ["death"]).flatMap((name) =>
    result.rows.map((row) => ({
      ...row.metrics[name],
      x: row.params.plan,
      panel: isByHero ? name.slice(HERO_RISK.length) : describeRow(row, axes),
    })),
  );
  const metric = { label: isByHero ? "Chance of death" : "A hero dies", type: "probability" } as const;
  return barChart({ title: "The risk under each way of spending XP", metric, data, xTitle: "" });
}

export function presentAdvice(result: ResultOf<AdviceDetails>): Presentation {
  const points = pointsOf(result);
  const [{ params, details }] = points;
  const rows = result.rows.map((row) => ({ ...row, params: { ...row.params, plan: planWords(row) } }));
  const worded = { ...result, rows };
  const headline =
    points.length > 1 ? `Each of the ${points.length} cases has advice of its own.` : headlineOf(result, details);
  return {
    headline:
      headline + retreatsSentence(result, points.length > 1 ? rows : rows.slice(0, 1)) + leftOutSentence(result.rows),
    blocks: [
      riskChart(worded, Object.keys(params)),
      plansTable(result),
      ...rowsTable(worded, SHOWN),
      {
        type: "text",
        text: "The search seeks the most survivors, and other plans may do as well. The figures come from fresh dice, not those of the search. Only these fights count: proficiency helps other rolls too. To play the plans in a campaign, give them under spend.",
      },
      ...heroRiskTable(worded),
    ],
  };
}
