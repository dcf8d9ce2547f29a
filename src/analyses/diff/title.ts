import { counted } from "../../report/figures.ts";
import type { DiffAddon } from "./addon.ts";
import type { Change, DiffResult, DiffRow, NewExploit, ScenarioChange } from "./diff-result.ts";

type Compared = Pick<DiffResult, "rows" | "details">;

/** A row's figures by name, less those that only say again what is said elsewhere. */
export function ownFigures(row: DiffRow, diff: Compared, addons: readonly DiffAddon[]): [string, Change][] {
  return Object.entries(row.metrics).filter(([name]) => !addons.some(({ repeats }) => repeats?.(name, row, diff)));
}

/** The scenarios that ran on both sides but have no row in common, as after a change to a sweep's keys. */
export function withNoRowCompared({ rows, details }: Compared): string[] {
  const compared = new Set(rows.slice(0, details.scenarioRows).map(({ params }) => params.scenario));
  return details.scenarios.flatMap(({ name, status }) => (status === "compared" && !compared.has(name) ? name : []));
}

export function titleOf(diff: Compared, addons: readonly DiffAddon[], changedModels = 0, skipped = 0): string {
  const { rows, details } = diff;
  const count = (n: number, one: string, what = ""): string[] => (n > 0 ? [`${counted(n, one)} ${what}`.trim()] : []);
  const scenarios = (status: ScenarioChange["status"]): string[] =>
    count(details.scenarios.filter((each) => each.status === status).length, "scenario", status);
  const exploits = (status: NewExploit["status"]): number =>
    details.exploits?.filter((each) => each.status === status).length ?? 0;
  const changes = rows.flatMap((row) => ownFigures(row, diff, addons).map(([, change]) => change));
  const moved = changes.filter(({ flagged }) => flagged).length;
  const unjudged = count(changes.filter((change) => change.unjudged).length, "searched figure", "may have moved");
  const quiet = unjudged.length > 0 ? unjudged : [rows.length > 0 ? "nothing moved" : "nothing to compare"];
  const uncompared = withNoRowCompared(diff);
  // A row that was renamed and edited at once is not compared, so "nothing moved" must not stand alone.
  const replaced = details.scenarios.filter(
    ({ name, added, removed }) => moved === 0 && added?.length && removed?.length && !uncompared.includes(name),
  ).length;
  const news = [
    ...count(moved, "figure", "moved"),
    ...count(exploits("new"), "new exploit"),
    ...count(exploits("worse"), "exploit", "made worse"),
    ...count(exploits("unconfirmed"), "possible exploit"),
  ];
  const unchecked = details.scenarios.reduce((sum, each) => sum + (each.unchecked ?? 0), 0);
  const parts = [
    scenarios("broken"),
    count(unchecked, "expectation", "not checked"),
    news.length > 0 ? news : quiet,
    count(details.edits?.filter(({ warning }) => warning).length ?? 0, "warning"),
    count(changedModels, "changed model", "not compared"),
    count(uncompared.length, "scenario", "with no row to compare"),
    count(replaced, "scenario", "with rows added and removed"),
    count(details.expectations.failed, "expectation", "failed"),
    count(skipped, "row", "skipped"),
    scenarios("added"),
    scenarios("removed"),
  ];
  return `Balance report: ${parts.flat().join(", ")}`;
}
