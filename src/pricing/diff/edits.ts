// The cards, abilities and formulas that were edited. A card that one of the others touches is an effect, and no edit.

import type { Findings } from "../../analyses/diff/addon.ts";
import { isAddedOrRemoved, isAmong, mergedEdits, removals } from "../../analyses/diff/edits.ts";
import type { Revision } from "../../analyses/diff/revisions.ts";
import { isKeyed } from "../../engine/paths.ts";
import { type CardParams, type ChangedCard, cardsIn } from "./changed-cards.ts";
import { formulaEdit } from "./formula-edit.ts";

export function editsIn(
  revisions: readonly Revision<CardParams>[],
  changes: readonly ChangedCard[],
): Pick<Findings, "edits" | "explains"> {
  const names = (params: CardParams): string[] => [...cardsIn(params).values()].map(({ name }) => name);
  const named = mergedEdits([
    ...changes.flatMap(({ causes }) => causes.filter(({ subject }) => subject !== "formula")),
    ...removals("card", revisions, names),
  ]);
  return {
    edits: [...named, ...mergedEdits(revisions.flatMap(formulaEdit))],
    explains(difference, scenario) {
      const { path, before, after } = difference;
      if (!revisions.some(({ name }) => name === scenario)) return false;
      const entry = before ?? after;
      // A game's examples come and go with the cards that name them.
      const isExample = path[0] === "abilities" && isAddedOrRemoved(difference) && isKeyed(entry) && entry.example;
      // How many of a card a warband fields is the scenario's affair.
      return path[0] === "formula" || Boolean(isExample) || (path.at(-1) !== "count" && isAmong(difference, named));
    },
  };
}
