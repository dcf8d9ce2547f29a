import { stringify } from "csv-stringify/browser/esm/sync";
import type { Result, Scalar } from "../../engine/result.ts";
import type { Cells, Reporter } from "../page.ts";
import { oneLine } from "../plain-text.ts";

const OPTIONS = { escape_formulas: true, cast: { boolean: String, string: oneLine } };

function* recordsOf(result: Result, isOneOfMany: boolean): Generator<Cells> {
  for (const row of result.rows) {
    const cells: Cells = new Map(isOneOfMany ? [["report", result.source ?? result.title]] : []);
    // A param and a metric may share a name; neither may overwrite the other.
    const add = (name: string, value: Scalar): void => void cells.set(cells.has(name) ? `${name}_2` : name, value);
    for (const [name, value] of Object.entries(row.params)) add(name, value);
    for (const [name, { value, low, high, ...more }] of Object.entries(row.metrics)) {
      add(name, value);
      const isPlain = result.metrics[name]?.type === "value" && low === high;
      for (const [part, figure] of Object.entries<Scalar>(isPlain ? more : { low, high, ...more }))
        add(`${name}_${part}`, figure);
    }
    for (const [name, label] of Object.entries(row.labels)) add(name, label);
    add("method", row.method);
    add("trials", row.trials);
    add("seed", row.method === "simulate" || row.seeded ? ((result.scenario.seed as Scalar | undefined) ?? "") : "");
    yield cells;
  }
}

/**
 * One line a row, unless a lone Result has lines of its own, with figures as numbers in full. Text that a spreadsheet
 * would run as a formula is escaped.
 */
export async function resultsCsv(results: readonly Result[], { csvLines }: Reporter): Promise<string> {
  const isMany = results.length > 1;
  const own = results.length === 1 ? await csvLines(results[0]) : undefined;
  // Made twice, as the cells of a long sweep would take many times the memory of their text.
  function* records(): Generator<Cells> {
    if (own) yield* own;
    else for (const result of results) yield* recordsOf(result, isMany);
  }
  const names = new Set<string>();
  for (const cells of records()) for (const name of cells.keys()) names.add(name);
  const columns = [...names];
  const lines = Array.from(records(), (cells) => stringify([columns.map((name) => cells.get(name) ?? "")], OPTIONS));
  return stringify([columns], OPTIONS) + lines.join("");
}
