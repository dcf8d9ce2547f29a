import type { TopLevelSpec } from "vega-lite";
import type { Estimate, Result, Row } from "../../../../engine/result.ts";
import { COLOURS, INK, WIDTH } from "../../../../report/charts/theme.ts";
import { formatEstimate } from "../../../../report/figures.ts";
import type { Block, Chart, Presentation } from "../../../../report/page.ts";
import { wipeIn } from "../../verdict.ts";
import { type Column, chance, metricColumn, partyLine, partyName, tableOf, VERDICT_COLUMN } from "./wording.ts";

const signed = (value: number): string => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;

const inPoints = ({ value, low, high }: Estimate): Estimate => ({
  value: value * 100,
  low: low * 100,
  high: high * 100,
});

/** "+12.3 points, like +4.1 HP". */
function worthOf({ metrics: { added, equivalentHp } }: Row, unit = " points"): string {
  return `${signed(added.value * 100)}${unit}${equivalentHp ? `, like ${signed(equivalentHp.value)} HP` : ""}`;
}

const foesOf = ({ params, metrics, labels }: Row): string =>
  `${labels.group ?? params.monster} (${metrics.hp.value} HP, +${metrics.damage.value} damage, armor ${metrics.armor.value})`;

function worthChart([plain, ...rows]: readonly Row[]): Chart {
  const values = rows.map((row) => {
    const added = inPoints(row.metrics.added);
    return {
      ...added,
      name: row.params.ability,
      type: row.labels.type,
      end: Math.max(0, added.high),
      text: worthOf(row, ""),
    };
  });
  const spec = {
    data: { values },
    width: WIDTH - 80,
    height: { step: 24 },
    encoding: {
      y: {
        field: "name",
        type: "nominal",
        sort: null,
        title: "Ability or trait",
        axis: { ticks: false, labelPadding: 6 },
      },
    },
    layer: [
      {
        mark: { type: "bar", height: { band: 0.75 } },
        encoding: {
          x: {
            field: "value",
            type: "quantitative",
            title: "Added to the chance that a hero dies (points)",
            axis: { tickCount: 6 },
          },
          color: {
            field: "type",
            type: "nominal",
            title: null,
            scale: { range: [COLOURS[0], COLOURS[3]] },
            legend: { orient: "top" },
          },
        },
      },
      {
        mark: { type: "rule", color: INK },
        encoding: { x: { field: "low", type: "quantitative" }, x2: { field: "high" } },
      },
      {
        mark: { type: "text", align: "left", dx: 5 },
        encoding: { x: { field: "end", type: "quantitative" }, text: { field: "text" } },
      },
    ],
  };
  return { type: "chart", title: `What each adds to ${foesOf(plain)}`, spec: spec as TopLevelSpec };
}

/** Each monster's rows: its plain one, and then the abilities from the dearest. */
function byMonster(rows: readonly Row[]): Row[][] {
  const groups: Row[][] = [];
  for (const row of rows) {
    if (row.labels.type === "") groups.push([]);
    groups.at(-1)?.push(row);
  }
  return groups;
}

function headlineOf(result: Result, [plain, ...rows]: readonly Row[]): string {
  const fights = `${chance(plain.metrics.death)} of ${plain.method === "exact" ? "" : "simulated "}fights with ${partyName(result)}`;
  const omitted = plain.labels.leftOut ? ` All of this leaves out ${plain.labels.leftOut}.` : "";
  if (rows.length === 0) return `${foesOf(plain)} kills a hero in ${fights}.${omitted}`;
  const [most, least] = [rows[0], rows[rows.length - 1]];
  return (
    `The deadliest thing to give ${plain.params.monster} is ${most.params.ability}: a hero then dies in ${chance(most.metrics.death)} of fights. ` +
    `With no ability, ${foesOf(plain)} kills one in ${fights}, and with ${least.params.ability}, the mildest, in ${chance(least.metrics.death)}.${omitted}`
  );
}

export function presentWorth(result: Result): Presentation {
  const groups = byMonster(result.rows);
  const columns: Column[] = [
    { label: "Ability", cell: ({ params, labels }) => `${params.ability}${labels.type === "trait" ? " (trait)" : ""}` },
    metricColumn(result, "death"),
    {
      label: "Points added",
      align: "right",
      cell: ({ metrics }) => formatEstimate(inPoints(metrics.added), { type: "mean" }),
    },
    metricColumn(result, "equivalentHp"),
    ...(result.metrics.uses ? [metricColumn(result, "uses")] : []),
    metricColumn(result, wipeIn(result.metrics)),
    VERDICT_COLUMN,
  ];
  const blocks = groups.flatMap((rows): Block[] => [
    ...(groups.length > 1 ? [{ type: "heading", text: foesOf(rows[0]) } as const] : []),
    worthChart(rows),
    ...(rows[0].labels.leftOut ? [{ type: "text", text: `Left out: ${rows[0].labels.leftOut}.` } as const] : []),
    tableOf(columns, rows),
  ]);
  const reading = [
    "Equivalent HP is what each plain monster would need to gain to be as deadly.",
    result.rows.some(({ metrics }) => !metrics.equivalentHp) &&
      "There is none (–) where HP no longer moves the chance by as much as these trials can tell.",
    result.rows.some(({ metrics }) => metrics.added.high < 0) &&
      "An ability can be worth less than nothing, where it takes the place of greater damage (the ruling abilityUse).",
    partyLine(result),
  ];
  return {
    headline: headlineOf(result, groups[0]),
    blocks: [...blocks, { type: "text", text: reading.filter(Boolean).join(" ") }],
  };
}
