// The balance report: what was edited, what each edit did, and then, folded away, what else moved.

import { grouped } from "../../../engine/limits.ts";
import { counted, listed, someOf } from "../../../report/figures.ts";
import { pageMarkdown } from "../../../report/formats/markdown.ts";
import type { Block, Presentation } from "../../../report/page.ts";
import { smallPrint } from "../../../report/small-print.ts";
import type { DiffAddon } from "../addon.ts";
import type { DiffResult, ScenarioChange } from "../diff-result.ts";
import { differencesChart, scenarioCharts } from "./charts.ts";
import { type Figure, figuresOf, figuresTable, nameOf, written } from "./compared-figures.ts";
import { editedBlocks, editsOf, editsSentence, effectBlocks, isStudied, movedBlocks } from "./edited.ts";
import { folded, shortened, shortList, underHeading } from "./room.ts";

/** A GitHub comment holds 65,536 characters. Counting bytes is safe however it counts, and the rest is for the Action's lines. */
const MOST_BYTES = 60_000;
/** The lengths to try for each list and table, until the report fits. */
const LENGTHS = [200, 100, 50, 25, 12, 6, 3, 1, 0];

function scenarioLines(
  { name, formerly, status, fault, added = [], removed = [] }: ScenarioChange,
  answer?: string,
): string[] {
  const some = (items: readonly string[]): string =>
    items.slice(0, 8).join("; ") + (items.length > 8 ? `; and ${grouped(items.length - 8)} more` : "");
  const whole = {
    broken: [fault?.startsWith(name) ? `Broken: ${fault}` : `Broken: ${name}. ${fault}`],
    mended: [`Not compared: ${name} was broken at the base. ${fault}`],
    added: [`Added: ${name}${answer ? `. ${answer}` : ""}`],
    removed: [`Removed: ${name}`],
    compared: [],
  };
  return [
    ...whole[status],
    ...(formerly ? [`Renamed: ${formerly} is now ${name}`] : []),
    ...(added.length > 0 ? [`Added to ${name}: ${some(added)}`] : []),
    ...(removed.length > 0 ? [`Removed from ${name}: ${some(removed)}`] : []),
  ];
}

function scenarioBlocks(diff: DiffResult, most: number): Block[] {
  const told = new Set(
    editsOf(diff).flatMap(({ subject, name, status }) => (status === "changed" ? [] : `${subject} ${name}`)),
  );
  const untold = (rows: readonly string[] = []): string[] => rows.filter((row) => !told.has(row));
  const answers = new Map(diff.details.answers?.map(({ scenario, headline }) => [scenario, headline]));
  const lines = diff.details.scenarios
    .toSorted((a, b) => Number(b.status === "broken") - Number(a.status === "broken"))
    .flatMap((each) =>
      scenarioLines({ ...each, added: untold(each.added), removed: untold(each.removed) }, answers.get(each.name)),
    );
  return underHeading("Added, removed or broken", shortList(lines, most));
}

const movement = (figure: Figure): string =>
  `${shortened(nameOf(figure), 240)} went from ${written(figure).before} to ${written(figure).after}`;

function knockOnBlocks(moved: readonly Figure[], most: number): Block[] {
  if (moved.length === 0) return [];
  const summary = `${counted(moved.length, "more figure")} moved. The largest: ${movement(moved[0])}`;
  return underHeading("Knock-on changes", folded(summary, [...figuresTable(moved, most), ...differencesChart(moved)]));
}

function searchedBlocks(unjudged: readonly Figure[], most: number): Block[] {
  const text =
    "A search arrived at these. They differ, but another search may differ too, so none counts as moved. A quick search often does, as does a count at a verdict's edge.";
  return underHeading(
    "What may have moved",
    unjudged.length > 0 ? [{ type: "text", text }, ...movedBlocks(unjudged, most)] : [],
  );
}

function caution({ rows }: DiffResult): string[] {
  const unsettled = rows.flatMap(({ metrics }) => Object.values(metrics)).filter((change) => change.unsettled).length;
  return unsettled > 0
    ? [`For ${counted(unsettled, "figure")}, the trials were too few to rule out a move of 2 points.`]
    : [];
}

function stillBlocks(diff: DiffResult, still: readonly Figure[], most: number): Block[] {
  const noise = still.filter(({ change }) => change.value !== 0);
  const same = still.length - noise.length;
  const text = [
    ...(same > 0 ? [`${counted(same, "figure is", "figures are")} exactly as before.`] : []),
    ...caution(diff),
  ].join(" ");
  return underHeading("What did not move", [
    ...(text ? [{ type: "text", text } as const] : []),
    ...folded(
      `${counted(noise.length, "figure differs", "figures differ")}, but may do so by luck`,
      figuresTable(noise, Math.floor(most / 2)),
    ),
  ]);
}

function comparisonBlocks({ details, rows, scenario }: DiffResult, most: number): Block[] {
  const bases = new Set(rows.flatMap(({ metrics }) => Object.values(metrics).map(({ basis }) => basis)));
  const { passed, failed, undecided } = details.expectations;
  const seeds = Array.isArray(scenario.seeds) ? scenario.seeds.slice(0, 10).map(String) : [];
  const sentences = [
    shortened(details.sides, 400),
    bases.has("paired") && "Where both sides played the same dice, the interval is that of the paired difference.",
    bases.has("unpaired") &&
      "Saved Results, different seeds and figures that an analysis derives are compared unpaired.",
    rows.some(({ metrics }) => metrics.exploit?.value) &&
      "An audit's best exploit depends on the luck of its search, so it is never counted as moved; one that is clearly stronger is reported as an exploit.",
    seeds.length > 0 && `The seeds were ${listed(seeds)}.`,
    (bases.has("paired") || bases.has("unpaired")) &&
      "A figure counts as moved only past a margin that allows for all the figures compared, which is wider than its 95% interval.",
    passed + failed + undecided > 0 &&
      `Expectations: ${grouped(passed)} passed, ${grouped(failed)} failed, ${grouped(undecided)} undecided.`,
  ];
  const rulings = details.rulings.map(({ name, value, meaning }) => `${name}: ${value} (${meaning})`);
  return underHeading("How it was compared", [
    { type: "text", text: sentences.filter(Boolean).join(" ") },
    ...folded("Rulings (ours, where the rules are silent)", shortList(rulings, most)),
  ]);
}

function scenariosSentence({ details }: DiffResult, figures: readonly Figure[], moved: readonly Figure[]): string {
  const compared = counted(details.scenarios.filter(({ status }) => status === "compared").length, "scenario");
  if (moved.length > 0) {
    const flagged = figures.filter(({ change }) => change.flagged);
    const where = new Set(flagged.map(({ scenario }) => scenario)).size;
    const which = flagged.length > moved.length ? "other move" : "move";
    return `Balance moved in ${grouped(where)} of ${compared}. The largest ${which}: ${movement(moved[0])}.`;
  }
  const unjudged = figures.find(({ change }) => change.unjudged);
  if (unjudged) return `A search came out otherwise: ${movement(unjudged)}.`;
  if (figures.length === 0) return "No row is on both sides, so there is nothing to compare.";
  const how = figures.every(({ change }) => change.value === 0)
    ? "every difference is exactly 0"
    : "no difference is more than luck could make";
  return `No change in the ${counted(figures.length, "figure")} of ${compared}: ${how}.`;
}

/** `direct` are the moves that no card, monster or formula accounts for. */
function headlineOf(
  diff: DiffResult,
  figures: readonly Figure[],
  direct: readonly Figure[],
  addons: readonly DiffAddon[],
): string {
  const effects = addons.flatMap(({ sentences }) => sentences?.(diff) ?? []);
  const moved = direct.length > 0 ? direct : figures.filter(({ change }) => change.flagged);
  const isOnlySearched = moved.length === 0 && figures.some(({ change }) => change.unjudged);
  const overall =
    direct.length > 0 || effects.length === 0 || isOnlySearched
      ? [scenariosSentence(diff, figures, moved), ...caution(diff)]
      : [];
  const broken = diff.details.scenarios.flatMap(({ name, status }) => (status === "broken" ? shortened(name) : []));
  const unrun = broken.length > 0 ? [`Broken, so neither compared nor checked: ${someOf(broken)}.`] : [];
  return [...unrun, ...editsSentence(editsOf(diff)), ...effects, ...overall].join(" ");
}

export function presentDiff(diff: DiffResult, addons: readonly DiffAddon[]): Presentation {
  const [figures, edits] = [figuresOf(diff, addons), editsOf(diff)];
  const reached = (isOwn: boolean): Set<string> =>
    new Set(edits.flatMap(({ subject, scenarios }) => ((subject === "scenario") === isOwn ? scenarios : [])));
  const [edited, touched] = [reached(true), reached(false)];
  const isKnockOn = ({ scenario }: Figure): boolean => touched.has(scenario) && !edited.has(scenario);
  const moved = figures.filter(({ change }) => change.flagged);
  const rest = moved.filter((figure) => !isStudied(figure, diff.details.studies));
  const direct = rest.filter((figure) => !isKnockOn(figure));
  // Even a report in which nothing moved has a picture.
  const figuresToDraw = moved.length > 0 || diff.details.studies.length > 0 ? direct : figures;
  const headline = headlineOf(diff, figures, direct, addons);
  const blocksAt = (most: number): Block[] => [
    ...editedBlocks(edits, most),
    ...effectBlocks(diff, moved, addons, most),
    ...underHeading(
      "What moved with no edit to its scenario",
      movedBlocks(
        direct.filter(({ scenario }) => !edited.has(scenario)),
        most,
      ),
    ),
    ...addons.flatMap(({ blocks }) => blocks?.(diff, most) ?? []),
    ...underHeading("In pictures", [...differencesChart(figuresToDraw), ...scenarioCharts(direct)]),
    ...scenarioBlocks(diff, most),
    ...underHeading("Changed files that no scenario uses", shortList(diff.details.unusedFiles, Math.min(most, 30))),
    ...knockOnBlocks(rest.filter(isKnockOn), most),
    ...searchedBlocks(
      figures.filter(({ change }) => change.unjudged),
      most,
    ),
    ...stillBlocks(
      diff,
      figures.filter(({ change }) => !change.flagged && !change.unjudged),
      most,
    ),
    ...comparisonBlocks(diff, most),
  ];
  const fits = (most: number): boolean => {
    const page = { title: diff.title, headline, blocks: [...blocksAt(most), ...smallPrint(diff)] };
    return new TextEncoder().encode(pageMarkdown(page, () => undefined)).length <= MOST_BYTES;
  };
  return { headline, blocks: blocksAt(LENGTHS.find(fits) ?? 0) };
}
