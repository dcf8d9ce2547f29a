import type { Result } from "../../../../engine/result.ts";
import { barChart } from "../../../../report/charts/basic.ts";
import { counted, listed } from "../../../../report/figures.ts";
import type { Presentation } from "../../../../report/page.ts";
import { headcount } from "../../monster.ts";
import { wipeIn } from "../../verdict.ts";
import { severity } from "../danger.ts";
import type { SuggestDetails } from "../suggest.ts";
import { describeMonster } from "./encounter.ts";
import { type Column, heroesOf, metricColumn, partyLine, partyName, tableOf, verdictColumns } from "./wording.ts";

function whyNone(result: Result, { verdict, most, met }: SuggestDetails): string {
  if (met.length === 0) return "No monster has a name of its own.";
  if (met.includes(verdict))
    return "Some seemed to be, but lay too near another verdict to be confirmed. More trials may settle them.";
  if (headcount(heroesOf(result)) === 1 && (verdict === "perilous" || verdict === "lethal"))
    return "A lone hero's death is a wipe, so after risky comes dire.";
  if (severity(met[0]) > severity(verdict)) return `Even the mildest monster alone is ${met[0]}.`;
  const larger = severity(met[met.length - 1]) < severity(verdict) ? ` Set most above ${most} for larger ones.` : "";
  return `The groups tried were ${listed(met, "or")}.${larger}`;
}

export function presentSuggestions(result: Result, details: SuggestDetails): Presentation {
  const { rows } = result;
  const { verdict, most, groups } = details;
  const party = partyName(result);
  if (rows.length === 0) {
    return {
      headline: `No group of up to ${counted(most, "monster")} was found to be ${verdict} for ${party}. ${whyNone(result, details)}`,
      blocks: [{ type: "text", text: partyLine(result) }],
    };
  }
  const names = rows.map(({ params }) => `${params.encounter}`);
  const lacking = rows.filter(({ labels }) => labels.leftOut).length;
  const caveat = lacking > 0 ? ` ${lacking} may be worse than that, having powers that the numbers leave out.` : "";
  const metric = severity(verdict) >= severity("dire") ? wipeIn(result.metrics) : "death";
  const data = rows.map((row, i) => ({ ...row.metrics[metric], x: names[i] }));
  const columns: Column[] = [
    { label: "Encounter", cell: ({ params }) => `${params.encounter}` },
    ...["death", wipeIn(result.metrics), "rounds"].map((name) => metricColumn(result, name)),
    ...verdictColumns(rows),
  ];
  const monsters = new Set(groups.flat().map((monster) => describeMonster({ ...monster, count: 1 })));
  const which =
    rows.length === 1
      ? `"${names[0]}" is`
      : `These ${rows.length} groups, from "${names[0]}" to "${names.at(-1)}", are`;
  return {
    headline: `${which} ${verdict} for ${party} in simulated fights.${caveat}`,
    blocks: [
      barChart({ title: `Groups that are ${verdict} for ${party}`, metric: result.metrics[metric], data, xTitle: "" }),
      tableOf(columns, rows),
      {
        type: "text",
        text: "Give a group to --encounter for each hero's own risk, or change --seed for other groups. The figures come from fresh dice, not those of the search, and each whole interval earns the verdict.",
      },
      { type: "heading", text: "Who fights" },
      { type: "list", items: [...monsters, partyLine(result)] },
    ],
  };
}
