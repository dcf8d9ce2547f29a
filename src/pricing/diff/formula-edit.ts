// What was changed in a scenario's formula, path by path.

import type { Edit } from "../../analyses/diff/diff-result.ts";
import { describeEdit, type PathEdit, pathEdits } from "../../analyses/diff/edits.ts";
import type { Revision } from "../../analyses/diff/revisions.ts";
import { type Formula, OWN_POINTS } from "../formula/formula.ts";

type Priced = Revision<{ formula?: Formula }>;

/** The keys of a formula that only describe it. */
const REMARKS = ["version", "about", "fittedOn", "format", "game"];

/** Whether the cards' own points are their prices. A change to those is an edit to a card. */
export function hasOwnPrices({ before, after }: Priced): boolean {
  return [before, after].every(({ formula }) => !formula || formula.version === OWN_POINTS);
}

/** The edit, if there is one. */
export function formulaEdit(revision: Priced): Edit[] {
  const [before, after] = [revision.before.formula, revision.after.formula];
  if (!before || !after || hasOwnPrices(revision)) return [];
  const differences = pathEdits({ before, after });
  if (differences.length === 0) return [];
  const isRemark = ({ path }: PathEdit): boolean => REMARKS.includes(path[0]);
  const { version } = after;
  const isMisnamed = version === before.version && !differences.every(isRemark);
  const warning = `${version} was edited but kept its version name, so a warband built under the old ${version} may no longer cost what it says. Save the edit as a new version.`;
  const changes = differences.map(describeEdit);
  return [
    {
      subject: "formula",
      name: version,
      status: "changed",
      changes,
      scenarios: [revision.name],
      ...(isMisnamed && { warning }),
    },
  ];
}
