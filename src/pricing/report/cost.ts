import { numberedApart } from "../../engine/names.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { exactly, type Result, type ResultOf } from "../../engine/result.ts";
import { barChart } from "../../report/charts/basic.ts";
import { counted, formatNumber } from "../../report/figures.ts";
import type { Block, Chart, Presentation, Table } from "../../report/page.ts";
import { capitalised } from "../../report/rows-table.ts";
import type { Bill, CostDetails } from "../cost.ts";
import { caveats, versionInWords } from "./audit/wording.ts";
import { presentSweep } from "./sweep.ts";

const MOST_BARS = 40;
const MOST_BILLS = 1000;

const points = (cost: number): string => `${formatNumber(cost)} ${cost === 1 ? "point" : "points"}`;

function headlineOf({ version, bills, miniatures, total }: CostDetails, dearestFirst: readonly Bill[]): string {
  const [dearest, cheapest] = [dearestFirst[0], dearestFirst[bills.length - 1]];
  if (bills.length === 1 && miniatures === 1)
    return `${dearest.card} costs ${points(total)} under ${versionInWords(version)}.`;
  const whole = `Under ${versionInWords(version)}, the total for ${counted(miniatures, "miniature")} is ${points(total)}`;
  if (dearest.cost === cheapest.cost) return `${whole}, at ${formatNumber(dearest.cost)} each.`;
  return `${whole}. Cards cost from ${formatNumber(cheapest.cost)} (${cheapest.card}) to ${formatNumber(dearest.cost)} (${dearest.card}).`;
}

function costChart({ metrics }: Result, version: string, dearestFirst: readonly Bill[]): Chart {
  const shown = dearestFirst.slice(0, MOST_BARS);
  // Bars of the same name would be drawn over each other.
  const names = numberedApart(shown.map(({ card }) => card));
  const data = shown.map(({ cost }, i) => ({ ...exactly(cost), x: names[i] }));
  const which = shown.length < dearestFirst.length ? `The ${MOST_BARS} dearest cards` : "Cost of each card";
  return barChart({ title: `${which} under ${versionInWords(version)}`, metric: metrics.cost, data, xTitle: "Card" });
}

function billTable({ cost, items }: Bill): Table {
  const lines = items.map(({ item, operation, amount }) => [
    item,
    `${operation === "add" ? "" : "× "}${formatNumber(amount)}`,
  ]);
  return {
    type: "table",
    columns: [{ label: "Item" }, { label: "Points", align: "right" }],
    rows: [...lines, ["Cost", formatNumber(cost)]],
  };
}

/** The parts of all the bills, in the order in which each bill has them. */
function partsOf(bills: readonly Bill[]): string[] {
  const parts: string[] = [];
  for (const { items } of bills) {
    items.forEach(({ part }, i) => {
      if (!parts.includes(part)) parts.splice(i > 0 ? parts.indexOf(items[i - 1].part) + 1 : 0, 0, part);
    });
  }
  return parts.filter((part) => part !== "rounding");
}

function partCell({ items }: Bill, part: string): string {
  const own = items.filter((item) => item.part === part);
  if (own.length === 0) return "";
  if (own[0].operation === "multiply") return `× ${formatNumber(own.reduce((so, { amount }) => so * amount, 1))}`;
  return formatNumber(
    own.reduce((so, { amount }) => so + amount, 0),
    1,
  );
}

function costTable({ bills, miniatures, total }: CostDetails, isList: boolean): Table {
  const shown = bills.slice(0, MOST_BILLS);
  const parts = isList ? [] : partsOf(shown);
  const hasCounts = bills.some(({ count }) => count !== 1);
  const figures = hasCounts ? ["cost", "count", "total"] : ["cost"];
  const rows = shown.map((bill) => {
    const all = [bill.cost, bill.count, bill.count * bill.cost].map((figure) => formatNumber(figure));
    return [bill.card, ...all.slice(0, figures.length), ...parts.map((part) => partCell(bill, part))];
  });
  const totals = ["Total", ...(hasCounts ? ["", String(miniatures)] : []), formatNumber(total), ...parts.map(() => "")];
  const columns = [...figures, ...parts.map((part) => (figures.includes(part) ? `for ${part}` : part))].map(
    (label) => ({ label: capitalised(label), align: "right" as const }),
  );
  return { type: "table", columns: [{ label: "Card" }, ...columns], rows: [...rows, totals] };
}

function itemised({ bills }: CostDetails): Block[] {
  const blocks = bills
    .slice(0, MOST_BILLS)
    .flatMap((bill): Block[] => [{ type: "text", text: bill.card }, billTable(bill)]);
  const rest = bills.length - MOST_BILLS;
  const more: Block[] =
    rest > 0 ? [{ type: "text", text: `${counted(rest, "more card")} are in the CSV and JSON forms.` }] : [];
  return [...more, { type: "fold", summary: "Each card, item by item", blocks }];
}

export function presentCost(result: ResultOf<CostDetails>): Presentation {
  if ("sweep" in result.details) return presentSweep(result, ["cost"], presentCost);
  const { details } = result;
  const dearestFirst = details.bills.toSorted((a, b) => b.cost - a.cost);
  const { shape, rounding } = isKeyed(result.scenario.formula) ? result.scenario.formula : ({} as Keyed);
  const isList = shape === "list";
  const lastStep = `The cost is ${rounding === 0 ? "" : "then rounded, and is "}never under 1.`;
  const isLone = details.bills.length === 1;
  return {
    headline: [headlineOf(details, dearestFirst), caveats(details.warnings ?? [])].join(" ").trim(),
    blocks: [
      costChart(result, details.version, dearestFirst),
      isLone ? billTable(details.bills[0]) : costTable(details, isList),
      {
        type: "list",
        items: [...details.rule, ...(isList ? [] : [lastStep])],
      },
      ...(isLone || isList ? [] : itemised(details)),
    ],
  };
}
