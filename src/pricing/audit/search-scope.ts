// What an audit says of how far its search went.

import { counted, listed } from "../../report/figures.ts";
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

const FEW_WARBANDS = 10;

/** List rules may leave the field few warbands of its points, or none of some faction. */
export function narrowFieldWarnings({ met, points }: Exploits): string[] {
  if (!met || (met.warbands >= FEW_WARBANDS && met.absent.length === 0)) return [];
  const absent = met.absent.length > 0 ? `, and none of ${listed(met.absent, "or")}` : "";
  return [
    `at ${points} points the exploit met ${counted(met.warbands, "different warband")}${absent}, so its figures are less sure than they look. For a budget of your own, use metagame.`,
  ];
}

export function searchNotes(space: CardSpace, formula: Formula, defined: readonly Defined[]): string[] {
  const unknown = Object.keys(formula.abilities).filter((name) => !findAbility(name, defined));
  if (!isOpen(space) || unknown.length === 0) return [];
  return [
    `${formula.version} prices ${listed(unknown)}, which nothing here defines, so the search left ${unknown.length > 1 ? "them" : "it"} out. Give definitions with --abilities FILE.`,
  ];
}
