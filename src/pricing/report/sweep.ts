// A sweep of a pricing kind: its chart and table, with what each case's own report would have said.

import { pointsOf, type Result, type ResultOf, type Row } from "../../engine/result.ts";
import { describeRow } from "../../report/charts/rows-chart.ts";
import type { Block, Presentation, Presenter } from "../../report/page.ts";
import { presentAny } from "../../report/present-any.ts";
import { caveats } from "./audit/wording.ts";

const MOST_CASES = 24;

/** `rowsIn` counts a case's rows, for a kind whose own params may take the place of a swept one. */
export function presentSweep<Details extends { warnings?: string[] }>(
  result: ResultOf<Details>,
  drawn: readonly string[],
  presentOne: Presenter<Details>,
  rowsIn?: (details: Details) => number,
): Presentation {
  const { headline, blocks } = presentAny(result as Result, drawn);
  const points = pointsOf(result);
  const warnings = (points[0].details.warnings ?? []).filter((warning) =>
    points.every(({ details }) => details.warnings?.includes(warning)),
  );
  const rest = [...result.rows];
  const items = points.slice(0, MOST_CASES).map(({ params, details }) => {
    const isOwn = (row: Row): boolean => Object.entries(params).every(([key, label]) => row.params[key] === label);
    const rows = rowsIn ? rest.splice(0, rowsIn(details)) : result.rows.filter(isOwn);
    const own = presentOne({ ...result, details, rows });
    return `With ${describeRow({ params })}: ${own.headline}`;
  });
  const heading: Block = { type: "heading", text: items.length < points.length ? "The first cases" : "Case by case" };
  return { headline: `${headline} ${caveats(warnings)}`.trim(), blocks: [...blocks, heading, { type: "list", items }] };
}
