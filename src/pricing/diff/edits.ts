// The cards and formulas that were edited. A card that a formula repriced is an effect, and no edit.

import type { Findings } from "../../analyses/diff/addon.ts";
import type { Edit } from "../../analyses/diff/diff-result.ts";
import {
  describeEdit,
  isAddedOrRemoved,
  isAmong,
  mergedEdits,
  pathEdits,
  removals,
} from "../../analyses/diff/edits.ts";
import type { Revision } from "../../analyses/diff/revisions.ts";
import { isKeyed } from "../../engine/paths.ts";
import { type CardParams, type ChangedCard, cardsIn, hasOwnPrices, ownEdits } from "./changed-cards.ts";

/** The keys of a formula that only describe it. */
const REMARKS = ["version", "about", "fittedOn", "format", "game"];

/** The edit to a scenario's formula, if there is one. Own points are told as edits to their cards. */
export function formulaEdit({ name, before, after }: Revision<CardParams>): Edit | undefined {
  if (!before.formula || !after.formula || (hasOwnPrices(before) && hasOwnPrices(after))) return undefined;
  const differences = pathEdits({ before: before.formula, after: after.formula });
  if (differences.length === 0) return undefined;
  const { version } = after.formula;
  const isMisnamed = version === before.formula.version && differences.some(({ path }) => !REMARKS.includes(path[0]));
  return {
    subject: "formula",
    name: version,
    status: "changed",
    changes: differences.map(describeEdit),
    scenarios: [name],
    ...(isMisnamed && {
      warning: `${version} was edited but kept its version name, so a warband built under the old ${version} may no longer cost what it says. Save the edit as a new version.`,
    }),
  };
}

export function editsIn(
  revisions: readonly Revision<CardParams>[],
  changes: readonly ChangedCard[],
): Pick<Findings, "edits" | "explains"> {
  const names = (params: CardParams): string[] => [...cardsIn(params).values()].map(({ name }) => name);
  const edited = changes.filter((changed) => ownEdits(changed).length > 0);
  const cards = mergedEdits([
    ...edited.map(
      (changed): Edit => ({
        subject: "card",
        name: changed.after.name,
        status: changed.before ? "changed" : "added",
        changes: ownEdits(changed),
        scenarios: [changed.revision.name],
      }),
    ),
    ...removals(
      "card",
      revisions.map(({ name, before, after }) => ({ scenario: name, before: names(before), after: names(after) })),
    ),
  ]);
  const scenarios = new Set(revisions.map(({ name }) => name));
  return {
    edits: [...cards, ...mergedEdits(revisions.flatMap((revision) => formulaEdit(revision) ?? []))],
    explains(difference, scenario) {
      const { path, before, after } = difference;
      if (!scenarios.has(scenario)) return false;
      const entry = before ?? after;
      // A game's examples come and go with the cards that name them.
      const isExample = path[0] === "abilities" && isAddedOrRemoved(difference) && isKeyed(entry) && entry.example;
      // How many of a card a warband fields is the scenario's affair.
      return path[0] === "formula" || Boolean(isExample) || (path.at(-1) !== "count" && isAmong(difference, cards));
    },
  };
}
