// What an audit says of how far its search went.

import { listed } from "../../report/figures.ts";
import { type CardSpace, searchedSize } from "../card-space.ts";
import type { Formula } from "../formula/formula.ts";
import { describeListRules } from "../formula/legal.ts";
import { type Defined, findAbility } from "../game/abilities.ts";
import { isOpen } from "./card-writer.ts";
import type { Exploits } from "./exploits.ts";
import { usualDesigns } from "./list-building.ts";

export function describeSearch(space: CardSpace, designs?: number): string {
  const cards = isOpen(space)
    ? "every card that the version prices"
    : space.roster
      ? "the roster's cards"
      : "every card within your limits";
  const rules = describeListRules({ ...space.legal, miniatures: undefined });
  const usual = usualDesigns(space.legal);
  const most = Math.min(space.roster?.length ?? Infinity, searchedSize(space.game, space.legal)[1]);
  if (designs) rules.push(designs > 1 ? `at most ${designs} different cards` : "copies of one card");
  else if (usual && usual < most) rules.push(`at most ${usual} different cards, unless --designs allows more`);
  return rules.length > 0 ? `${cards} (${rules.join("; ")})` : cards;
}

export function unmetNotes({ unmet, points }: Exploits): string[] {
  return unmet
    ? [
        `The exploit met no warband of ${listed(unmet)}: none that was drawn at random came to about ${points} points. For the factions at a budget of your own, use metagame.`,
      ]
    : [];
}

export function searchNotes(space: CardSpace, formula: Formula, defined: readonly Defined[]): string[] {
  const unknown = Object.keys(formula.abilities).filter((name) => !findAbility(name, defined));
  if (!isOpen(space) || unknown.length === 0) return [];
  return [
    `${formula.version} prices ${listed(unknown)}, which nothing here defines, so the search left ${unknown.length > 1 ? "them" : "it"} out. Give definitions with --abilities FILE.`,
  ];
}
