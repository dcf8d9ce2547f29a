// How often abilities were used, for an audit or a fit.

import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { counted, formatEstimate, someOf } from "../../report/figures.ts";
import type { Block } from "../../report/page.ts";
import type { AbilityUse } from "../ability-uses.ts";
import { isSameName } from "../game/card.ts";
import { tableOf } from "./audit/wording.ts";

const BEARERS_NAMED = 3;

/** The roster's cards that have the ability, in words. With none, it was counted on cards of every sort. */
function bearersOf(ability: string, { roster }: Keyed): string | undefined {
  const has = ({ abilities }: Keyed): boolean =>
    Array.isArray(abilities) && abilities.some((name) => isSameName(String(name), ability));
  const bearers = [roster].flat().filter(isKeyed).filter(has);
  return bearers.length > 0 ? someOf([...new Set(bearers.map(({ name }) => String(name)))], BEARERS_NAMED) : undefined;
}

/** `isTriedOnAll`: whether the prices come from giving each ability to other cards too. */
export function unusedWarning(
  uses: readonly AbilityUse[] = [],
  scenario: Keyed,
  isTriedOnAll = false,
): string | undefined {
  const unused = uses.filter(({ usedIn }) => usedIn.value === 0);
  if (unused.length === 0) return undefined;
  const [names, battles] = [someOf(unused.map(({ ability }) => ability)), counted(unused[0].battles, "battle")];
  const bearers = unused.map(({ ability }) => bearersOf(ability, scenario));
  const isOfOthers = isTriedOnAll && bearers.every(Boolean);
  if (unused.length > 1) {
    const prices = isOfOthers ? "come from trying them on other cards" : "mean little";
    return `${names} were never used by the cards that have them in ${battles} each, so their prices ${prices}.`;
  }
  const price = isOfOthers ? "comes from trying it on other cards" : "means little";
  return `${names} was never used${bearers[0] ? ` by ${bearers[0]}` : ""} in ${battles}, so its price ${price}.`;
}

export function useBlocks(uses: readonly AbilityUse[] = [], scenario: Keyed, isTriedOnAll = false): Block[] {
  if (uses.length === 0) return [];
  const rows = uses.map(({ ability, usedIn, uses: each }) => [
    ability,
    bearersOf(ability, scenario) ?? (scenario.roster ? "every card" : "random cards"),
    usedIn.value === 0 ? "never" : each ? formatEstimate(each, { type: "mean" }) : "always on",
    formatEstimate(usedIn, { type: "probability" }),
  ]);
  const watched = `Each was watched in ${counted(uses[0].battles, "battle")} between random warbands, with at least one miniature that has it. A use is counted even if its roll fails.`;
  const tried =
    isTriedOnAll && scenario.roster ? " Its price comes from trying it on the roster's other cards too." : "";
  return [
    { type: "heading", text: "How often each ability was used" },
    tableOf(["Ability", "Counted on", "Uses a battle, by each that has it", "Battles with any use"], rows, 2),
    { type: "text", text: watched + tried },
  ];
}
