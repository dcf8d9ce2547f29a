import type { Result, Row } from "../../../../engine/result.ts";
import { barChart } from "../../../../report/charts/basic.ts";
import { counted, listed } from "../../../../report/figures.ts";
import type { Block, Presentation } from "../../../../report/page.ts";
import { capitalised } from "../../../../report/rows-table.ts";
import { FIXED_STANCES } from "../../hero.ts";
import { VERDICTS, wipeIn } from "../../verdict.ts";
import { MOST_ADDED, MOST_AT } from "../headroom.ts";
import { STANCE_METRIC } from "../stances.ts";
import { severeAndDeadly } from "./severe-and-deadly.ts";
import { stanceChart } from "./stance-chart.ts";
import {
  type Column,
  chance,
  fightSentence,
  figuresOf,
  LONGEST_LEFT_OUT,
  metricColumn,
  partyLine,
  partyName,
  STAT_COLUMNS,
  spreadThrough,
  tableOf,
  verdictColumns,
} from "./wording.ts";

const nameOf = ({ params, metrics }: Row): string =>
  `${metrics.count.value > 1 ? `${metrics.count.value} × ` : ""}${params.monster}`;

const NAME_COLUMN: Column = { label: "Monster", cell: nameOf };

/** The counts that earn each verdict: "1", "2–4", or "–" if none does. */
const COUNT_COLUMNS: Column[] = VERDICTS.map((verdict, i) => ({
  label: capitalised(verdict),
  align: "right",
  cell({ metrics }) {
    const [milder = 0, most = Infinity] = [i - 1, i].map((k) => metrics[MOST_AT[k]?.metric]?.value);
    if (most === milder || milder > MOST_ADDED) return "–";
    if (most > MOST_ADDED) return most === Infinity ? `${milder + 1}+` : `${milder + 1}–${most} or more`;
    return most === milder + 1 ? `${most}` : `${milder + 1}–${most}`;
  },
}));

/** A Result from before these figures were found has none. */
function countsTable({ metrics, rows }: Result): Block[] {
  if (!metrics[MOST_AT[0].metric]) return [];
  return [
    { type: "heading", text: "How many at once earn each verdict" },
    tableOf([{ label: "Monster", cell: ({ params }) => `${params.monster}` }, ...COUNT_COLUMNS], rows),
    ...(rows.some(({ labels }) => labels.leftOut)
      ? [{ type: "text", text: "A monster with something left out may be worse at any count." } as const]
      : []),
  ];
}

const COSTS = ["rounds", "injuries"];

function dangerColumns(result: Result, costs: readonly string[]): Column[] {
  const metrics = ["death", wipeIn(result.metrics), ...costs].map((name) => metricColumn(result, name));
  return [...STAT_COLUMNS, ...metrics, ...verdictColumns(result.rows)];
}

function leftOutInFull(rows: readonly Row[]): Block[] {
  const cut = rows.filter(({ labels: { leftOut = "" } }) => leftOut.length > LONGEST_LEFT_OUT);
  if (cut.length === 0) return [];
  return [
    { type: "heading", text: "Left out, in full" },
    { type: "list", items: cut.map(({ params, labels }) => `${params.monster}: ${labels.leftOut}`) },
  ];
}

function conversions(rows: readonly Row[]): Block[] {
  const converted = rows.filter(({ labels }) => labels.conversion);
  if (converted.length === 0) return [];
  return [
    { type: "heading", text: "Conversions from old-school stats" },
    { type: "list", items: converted.map(({ params, labels }) => `${params.monster}: ${labels.conversion}`) },
  ];
}

function presentOne(result: Result, row: Row): Presentation {
  const { count, hp, damage, armor } = row.metrics;
  const name =
    row.params.monster === "Monster" ? (count.value > 1 ? counted(count.value, "monster") : "a monster") : nameOf(row);
  const foes = `${name} (${hp.value} HP, +${damage.value} damage, armor ${armor.value})`;
  const stances = FIXED_STANCES.map((stance) => metricColumn(result, STANCE_METRIC[stance]));
  const data = FIXED_STANCES.map((stance) => ({ ...row.metrics[STANCE_METRIC[stance]], x: stance }));
  return {
    headline: fightSentence(result, row, foes),
    blocks: [
      barChart({ title: `Against ${foes}`, metric: result.metrics.death, data, xTitle: "Everyone's stance" }),
      figuresOf([...dangerColumns(result, COSTS), ...stances], row),
      { type: "text", text: partyLine(result) },
      ...countsTable(result),
      ...conversions([row]),
    ],
  };
}

function headlineOf(result: Result): string {
  const { rows } = result;
  const [worst] = rows;
  const tally = VERDICTS.flatMap((verdict) => {
    const count = rows.filter(({ labels }) => labels.verdict === verdict).length;
    return count > 0 ? `${count} ${count === 1 ? "is" : "are"} ${verdict}` : [];
  });
  const lacking = rows.filter(({ labels }) => labels.leftOut).length;
  const isEven = worst.metrics.death.value === rows[rows.length - 1].metrics.death.value;
  const deadliest = isEven
    ? `Each of the ${rows.length} monsters kills a hero in ${chance(worst.metrics.death)} of fights with ${partyName(result)}.`
    : `The deadliest monster for ${partyName(result)} is ${nameOf(worst)}, which kills a hero in ${chance(worst.metrics.death)} of fights.`;
  const caveat = lacking > 0 ? ` ${lacking} may be worse than that, having powers that the numbers leave out.` : "";
  return `${deadliest} Of ${counted(rows.length, "monster")}, ${listed(tally)}.${caveat}`;
}

export function presentRanking(result: Result): Presentation {
  const { rows } = result;
  if (rows.length === 1) return presentOne(result, rows[0]);
  const title = `How deadly each monster is to ${partyName(result)}`;
  const shown = spreadThrough(rows);
  const sample = shown.length < rows.length ? ` (a sample: ${shown.length} of ${rows.length})` : "";
  const stances = FIXED_STANCES.map((stance) => metricColumn(result, STANCE_METRIC[stance], `All ${stance}`));
  // On a page, one more column would push the verdict out of sight.
  const isCrowded = verdictColumns(rows).length > 1;
  const costs = isCrowded ? COSTS.map((name) => metricColumn(result, name)) : [];
  return {
    headline: headlineOf(result),
    blocks: [
      stanceChart(title + sample, shown, nameOf),
      tableOf([NAME_COLUMN, ...dangerColumns(result, isCrowded ? [] : COSTS)], rows),
      { type: "text", text: [partyLine(result), ...severeAndDeadly(result)].join(" ") },
      ...countsTable(result),
      ...leftOutInFull(rows),
      { type: "heading", text: `The chance that a hero dies, by stance${isCrowded ? "; rounds and injuries" : ""}` },
      tableOf([NAME_COLUMN, ...stances, ...costs], rows),
      ...conversions(rows),
    ],
  };
}
