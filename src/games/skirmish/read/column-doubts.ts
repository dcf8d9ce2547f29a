// Columns of a roster that are read as a stat, and may hold something else.

import { quoted } from "../../../engine/suggest.ts";

type Headings = Partial<Record<string, string>>;

const DISTANCES = ["move", "range", "minRange", "maxRange"];
const OTHER_UNIT =
  /[([]\W*(in )?([cm]m|(centi)?met(re|er)s|ft|feet|y(ar)?ds?|hex(es)?|sq(uares)?|spaces|tiles|zones)\b/i;

/** A capital (M) is short for Move. */
function unitNotes(headings: Headings): string[] {
  const others = DISTANCES.flatMap((key) => headings[key] ?? []).filter(
    (heading) => OTHER_UNIT.test(heading) || heading.includes("(m)"),
  );
  return others.map(
    (heading) =>
      `The column ${quoted(heading)} was read as inches, in which the table and the prices are measured. Convert its figures.`,
  );
}

/** Among a weapon's columns, AP is most often armour penetration. The keys of `headings` are in the order of the columns. */
function actionNotes(headings: Headings): string[] {
  const keys = Object.keys(headings);
  const isAfterWeapon = keys.slice(0, keys.indexOf("actions")).some((key) => /weapon|range|attacks|damage/i.test(key));
  if (!/^ap\b/i.test(headings.actions ?? "") || !isAfterWeapon) return [];
  return [
    `The column ${quoted(headings.actions)} was read as Actions. If it is armour penetration, add a column headed Actions, and give the ability Pierce.`,
  ];
}

export function columnDoubts(rows: readonly { headings: Headings }[]): string[] {
  const tables = [...new Set(rows.map(({ headings }) => headings))];
  return [...new Set(tables.flatMap((headings) => [...unitNotes(headings), ...actionNotes(headings)]))];
}
