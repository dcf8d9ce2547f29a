// What a reviewer needs to know of each changed monster.

import type { DiffAddon } from "../../../analyses/diff/addon.ts";
import type { DiffResult, DiffRow } from "../../../analyses/diff/diff-result.ts";
import { rowName } from "../../../analyses/diff/report/compared-figures.ts";
import { columnsOf, shortened, shortTable, underHeading } from "../../../analyses/diff/report/room.ts";
import { arrow, chartOf, movement, type Shown, shownOf, showsEffectOf } from "../../../analyses/diff/report/studies.ts";
import type { Row } from "../../../engine/result.ts";
import { verdictText } from "../../../report/left-out.ts";
import type { Block } from "../../../report/page.ts";
import { OVERRUN } from "../fight-tallies.ts";
import { VERDICT_RULE } from "../verdict.ts";
import { align } from "./align.ts";
import { studyMonsters } from "./monsters.ts";

const bothVerdicts = (labels: Row["labels"]): [string, string] => [
  verdictText({ verdict: labels.verdictBefore, leftOut: labels.leftOutBefore }),
  verdictText(labels),
];

const omitted = ({ leftOut }: Row["labels"]): string => (leftOut ? ` (left out: ${leftOut})` : "");

function verdicts({ study, row }: Shown): string {
  const labels = "figures" in study ? study.figures.labels : (row?.labels ?? {});
  const [before, after] = bothVerdicts(labels);
  const change = "figures" in study ? after : before === after ? `still ${after}` : `${before} → ${after}`;
  return change + omitted(labels);
}

function effectOf(shown: Shown, { details }: DiffResult): Block {
  const where = details.scenarios.length > 1 ? `, as in ${shown.study.scenario}` : "";
  const overrun = shown.study.metrics.overrun && movement(shown, "overrun");
  return {
    type: "list",
    items: [
      `Verdict: ${verdicts(shown)}, against ${shortened(shown.study.setting)}${where}.`,
      `A hero dies: ${movement(shown, "death")}.`,
      `Wipe: ${movement(shown, "wipe")}.`,
      ...(overrun ? [`${OVERRUN.label}: ${overrun}.`] : []),
    ],
  };
}

/** Verdicts that changed for another reason than an edit to the monster: a new party, a ruling, a rule. */
function otherVerdicts({ rows, details }: DiffResult, most: number): Block[] {
  const studied = new Set(details.studies.flatMap((study) => ("row" in study ? rows[study.row] : [])));
  const changed = rows.filter((row) => {
    const { verdict, verdictBefore = verdict } = row.labels;
    return (
      verdict !== verdictBefore &&
      !studied.has(row) &&
      ["death", "wipe", "overrun"].some((name) => row.metrics[name]?.flagged)
    );
  });
  const cellsOf = (row: DiffRow): string[] => [
    String(row.params.scenario),
    rowName(row),
    arrow(...bothVerdicts(row.labels)) + omitted(row.labels),
  ];
  return shortTable(columnsOf("Scenario", "Row", "Verdict"), changed, cellsOf, Math.min(most, 20));
}

const monstersOf = (diff: DiffResult): Shown[] => shownOf(diff, "monster", "death");

/** The figures of a bestiary's row that are the monster's own stats. */
const STATS = ["hp", "damage", "armor", "count"];

export const monstersAddon: DiffAddon = {
  align,
  study: studyMonsters,
  repeats: (name, { params }, { details }) =>
    STATS.includes(name) &&
    details.studies.some((study) => study.subject === "monster" && study.name === params.monster),
  effects(edit, diff, most) {
    const monsters = monstersOf(diff).filter(({ study }) => showsEffectOf(edit, study));
    if (edit.subject === "monster") {
      // Two monsters may share a name.
      const own = monsters.filter(({ study }) => edit.changes.every((change) => study.edits?.includes(change)));
      return (own.length > 0 ? own : monsters).map((shown) => effectOf(shown, diff));
    }
    const cellsOf = (shown: Shown): string[] => [shown.study.name, verdicts(shown), movement(shown, "death")];
    return shortTable(columnsOf("Monster", "Verdict", "A hero dies"), monsters, cellsOf, most);
  },
  blocks(diff, most) {
    const monsters = monstersOf(diff);
    const text = `Each monster is judged without its allies. ${VERDICT_RULE}`;
    return [
      ...underHeading("Other changed verdicts", otherVerdicts(diff, most)),
      ...underHeading("How monsters are judged", [
        ...(monsters.length > 0 ? [{ type: "text", text } as const] : []),
        ...chartOf("Monsters before and after", monsters, "death"),
      ]),
    ];
  },
  sentences(diff) {
    const first = monstersOf(diff).slice(0, 2);
    const areNamesakes = first[0]?.study.name === first[1]?.study.name;
    return first.map((shown) => {
      const { name, scenario } = shown.study;
      return `${shortened(areNamesakes ? `${name} in ${scenario}` : name)}: ${verdicts(shown)}.`;
    });
  },
};
