// Each question of the Balance tab as the scenario that the commands would run, and what its answer rests on.

import { InputError } from "../../../engine/errors.ts";
import type { Keyed } from "../../../engine/paths.ts";
import { MISSIONS } from "../../../games/skirmish/missions.ts";
import { type Formula, OWN_POINTS } from "../../../pricing/formula/formula.ts";
import { someOf } from "../../../report/figures.ts";
import type { Doc } from "../../library/kind.ts";
import { digest } from "../../work/digest.ts";
import { find } from "../../work/documents.ts";
import { FILE } from "../../work/files.ts";
import { abilitiesOf, FORMULA, type Roster } from "../cards/cards-work.ts";
import { priceOf, type Rulebook } from "../cards/pricing.ts";
import { choicesOf, type Question, type Study } from "./balance-work.ts";

export type Played = Exclude<Question, "games">;

/** A shipped formula goes by its version, so that the report says so. */
function formulaOf({ content }: Doc<Roster>, { chosen }: Rulebook): Formula | string {
  return find(FORMULA, content.formula)?.content ?? chosen.version;
}

function settingsOf(roster: Doc<Roster>, question: Played): Keyed {
  const { missions, effort, seed, fit, budget, miniatures } = choicesOf(roster);
  const own = {
    audit: { kind: "audit" },
    fit: fit === "abilities" ? { kind: "fit", pin: true } : { kind: "fit", shape: fit },
    metagame: { kind: "metagame", budget, miniatures },
    rebalance: { kind: "metagame", budget, miniatures, rebalance: true },
  };
  const mission = missions === "both" ? Object.keys(MISSIONS) : missions;
  return { ...own[question], ...roster.content.setting, mission, quick: effort === "quick", seed };
}

/** Abilities are priced within a formula, even while the cards cost their own points. */
const isPinned = (roster: Doc<Roster>, question: Question): boolean =>
  question === "fit" && choicesOf(roster).fit === "abilities";

/** `version` names a fit's formula. Throws an InputError if the roster lacks something that the question needs. */
export function scenarioOf(roster: Doc<Roster>, rulebook: Rulebook, question: Played, version?: string): Keyed {
  const [cards, abilities] = [roster.content.entries.map(({ card }) => card), abilitiesOf(roster.content)];
  const unpriced = cards.filter((card) => !priceOf(card, rulebook.formula).cost).map(({ name }) => name);
  const isByPoints = roster.content.isByPoints && !isPinned(roster, question);
  if (isByPoints && unpriced.length > 0)
    throw new InputError(`You have given no points to ${someOf(unpriced)}. Give them in the Table of the Cards tab.`);
  if (question !== "fit" && unpriced.length > 0) {
    const remedy = "The Table of the Cards tab says why. Fit a formula that has, or use your own points.";
    throw new InputError(`${rulebook.formula.version} has no price for ${someOf(unpriced)}. ${remedy}`);
  }
  if (isPinned(roster, question) && abilities.length === 0)
    throw new InputError("This roster has no abilities of your own. Write one under Abilities, on the Cards tab.");
  const formula = isByPoints ? OWN_POINTS : formulaOf(roster, rulebook);
  const prices = isPinned(roster, question)
    ? { from: formula, free: abilities.map(({ name }) => name) }
    : { [question === "fit" ? "baseline" : "formula"]: formula };
  // Points that only some cards have would earn a note, and are not what is asked about.
  const asked = cards.map((card) => (isByPoints ? card : { ...card, points: undefined }));
  return JSON.parse(JSON.stringify({ ...settingsOf(roster, question), roster: asked, abilities, ...prices, version }));
}

/** By the names that a reader is told if they change. */
export function basisOf(roster: Doc<Roster>, rulebook: Rulebook, question: Question): Study["basis"] {
  const cards = roster.content.entries.map(({ card }) => card);
  const isByPoints = roster.content.isByPoints && !isPinned(roster, question);
  const parts = {
    cards: cards.map((card) => ({ ...card, points: undefined })),
    prices: isByPoints ? cards.map(({ points }) => points) : formulaOf(roster, rulebook),
    ...(question === "games"
      ? { games: find(FILE, choicesOf(roster).games)?.content.bytes }
      : { abilities: abilitiesOf(roster.content), settings: settingsOf(roster, question) }),
  };
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, digest(JSON.stringify([part]))]));
}
