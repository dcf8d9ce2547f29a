// The prices that a study proposes, and taking them up.

import { mean } from "simple-statistics";
import type { Plain, Result } from "../../../engine/result.ts";
import { type Card, cardSchema } from "../../../games/skirmish/card.ts";
import { game } from "../../../games/skirmish/game.ts";
import { statBlock } from "../../../games/skirmish/pricing/stats.ts";
import type { AuditDetails } from "../../../pricing/audit/audit.ts";
import { pointStep } from "../../../pricing/fitting/plan.ts";
import { type Formula, listFormula, OWN_POINTS } from "../../../pricing/formula/formula.ts";
import { roundTo } from "../../../pricing/formula/price.ts";
import { formulaSchemaOf } from "../../../pricing/formula/schema.ts";
import type { MetagameDetails } from "../../../pricing/metagame/details.ts";
import type { RefitDetails } from "../../../pricing/records/findings.ts";
import { someOf } from "../../../report/figures.ts";
import type { Doc } from "../../library/kind.ts";
import { isEqual } from "../../library/merge.ts";
import { edit, keep, openOf } from "../../work/documents.ts";
import { asStep, update } from "../../work/store.ts";
import { FORMULA, ROSTER, type Roster } from "../cards/cards-work.ts";
import { costText, priceOf, type Rulebook } from "../cards/pricing.ts";
import { entryNamed } from "../cards/table.ts";
import type { Addition } from "./ability-points.ts";
import type { Question, Study } from "./balance-work.ts";
import { basisOf } from "./scenarios.ts";

export const cardNamed = ({ content }: Doc<Roster>, name: string): Card | undefined =>
  entryNamed(content.entries, name)?.card;

/** Cards that a study of recorded games and the roster do not share, and so cannot be set against their points. */
export function unmatchedIn({ details }: Result, roster: Doc<Roster>): string[] {
  const names = ((details as Partial<Plain<RefitDetails>>).cards ?? []).map(({ card }) => card);
  const met = names.map((name) => cardNamed(roster, name));
  const strays = names.filter((_, i) => !met[i]);
  const unmet = roster.content.entries.flatMap(({ card }) => (met.includes(card) ? [] : card.name));
  return [
    ...(strays.length > 0 ? [`In the games but not in ${roster.name}, and so not checked: ${someOf(strays)}.`] : []),
    ...(unmet.length > 0 ? [`In no game: ${someOf(unmet)}.`] : []),
  ];
}

function fairList({ versions: [{ prices }] }: Plain<AuditDetails>): Formula {
  const step = pointStep(mean(prices.map(({ cost }) => cost)));
  const rounded = prices.map(({ card, fair }) => [card, Math.max(step, roundTo(fair.value, step))]);
  return listFormula(OWN_POINTS, game.name, Object.fromEntries(rounded));
}

/** Recorded games are often few, so only a price that they settle, and show to be off, is changed. */
function settledList({ cards, doubts }: Plain<RefitDetails>): Formula | undefined {
  const open = doubts ? [...doubts.confounded, ...doubts.neverLost, ...doubts.neverWon] : [];
  const off = cards.filter(
    ({ card, fair, before = 0 }) => !open.includes(card) && (before < fair.low || before > fair.high),
  );
  if (!off.some(({ before }) => before)) return undefined;
  return listFormula(OWN_POINTS, game.name, Object.fromEntries(off.map(({ card, cost }) => [card, cost])));
}

/** Undefined if it proposes none for cards of this game. */
export function proposedBy(question: Question, { details, scenario }: Result): Formula | undefined {
  if (question === "audit") return fairList(details as Plain<AuditDetails>);
  const { rebalance } = details as Partial<MetagameDetails>;
  if (question === "rebalance" && !rebalance?.changes.length) return undefined;
  const formula = formulaSchemaOf(game).safeParse(rebalance?.formula ?? details.formula).data;
  if (question !== "games" || formula?.shape !== "list") return formula;
  // With no baseline, a list from recorded games is on a scale of its own.
  return scenario.baseline ? settledList(details as Plain<RefitDetails>) : undefined;
}

export interface Offer {
  formula: Formula;
  /** A list becomes the cards' own points, unless it has list rules, which only a formula can hold. */
  isOfPoints: boolean;
  /** What each card would cost, in the roster's order. */
  costs: (number | undefined)[];
  /** "Imp: 20 → 6". */
  changes: string[];
  /** What else taking it up would mean. */
  cautions: string[];
  isTaken: boolean;
  /** Where own points change only by what abilities add to them. */
  additions?: Addition[];
}

/** A list prices cards by name, and so takes no account of an edit that was made after its study. */
function editedSince({ scenario }: Result, roster: Doc<Roster>): string[] {
  const studied = [scenario.roster].flat().flatMap((card) => cardSchema.safeParse(card).data ?? []);
  const edited = studied.flatMap((then) => {
    const now = cardNamed(roster, then.name);
    return now && !isEqual(statBlock(now), statBlock(then)) ? now.name : [];
  });
  return edited.length > 0 ? [`Edited since, and priced as before the edit: ${someOf(edited)}.`] : [];
}

/** Own points that are not in use are in no list of changes. */
function pointsLost(cards: readonly Card[], costs: Offer["costs"]): string[] {
  const lost = cards.flatMap(({ name, points }, i) =>
    points && points !== (costs[i] ?? points) ? `${name} ${costText(points)}` : [],
  );
  return lost.length > 0 ? [`These replace your points in the Table: ${lost.join(", ")}.`] : [];
}

export function offerOf(
  formula: Formula,
  result: Result,
  roster: Doc<Roster>,
  rulebook: Rulebook,
  additions?: Addition[],
): Offer {
  const { entries, isByPoints } = roster.content;
  const cards = entries.map(({ card }) => card);
  const isOfPoints = additions !== undefined || (formula.shape === "list" && !formula.legal);
  const listed = new Map(
    additions?.map(({ id, own }) => [entries.find((entry) => entry.id === id)?.card, own?.to]) ??
      Object.entries(formula.prices ?? {}).map(([name, price]) => [cardNamed(roster, name), price]),
  );
  const now = cards.map((card) => priceOf(card, rulebook.formula).cost);
  const costs = cards.map((card, i) => (isOfPoints ? (listed.get(card) ?? now[i]) : priceOf(card, formula).cost));
  const changes = cards.flatMap(({ name }, i) =>
    now[i] === costs[i] ? [] : `${name}: ${costText(now[i])} → ${costText(costs[i])}`,
  );
  return {
    formula,
    isOfPoints,
    costs,
    changes,
    cautions: [
      ...(formula.shape === "list" ? editedSince(result, roster) : []),
      ...(isOfPoints && !isByPoints ? pointsLost(cards, costs) : []),
    ],
    additions,
    isTaken: isOfPoints ? changes.length === 0 : isEqual(formula, rulebook.formula),
  };
}

function reprice({ formula, isOfPoints, costs, additions }: Offer, roster: Doc<Roster>): void {
  const adopt = (): string => keep(FORMULA, formula.version, formula).id;
  if (!isOfPoints) edit(roster, { formula: adopt(), isByPoints: undefined });
  else if (additions) {
    const entries = roster.content.entries.map((entry) => {
      const raised = additions.find(({ id }) => id === entry.id)?.own;
      return raised ? { ...entry, raised, card: { ...entry.card, points: raised.to } } : entry;
    });
    // The formula that stood beside the points may have no price for these cards.
    edit(roster, { entries, formula: adopt() });
  } else {
    const studied = new Set(Object.keys(formula.prices ?? {}).map((name) => cardNamed(roster, name)));
    const entries = roster.content.entries.map((entry, i) => {
      const { card } = entry;
      const points = costs[i] ?? card.points;
      const measured = studied.has(card) ? points : entry.measured;
      return { ...entry, measured, card: { ...card, points } };
    });
    edit(roster, { entries, isByPoints: true });
  }
}

/** One step, whose notice lists what changed. */
export function accept(offer: Offer, roster: Doc<Roster>, rulebook: Rulebook, study: Doc<Study>): void {
  const { formula, isOfPoints, changes, cautions, additions } = offer;
  const step = asStep("Took up new prices", () => {
    reprice(offer, roster);
    const { question, basis } = study.content;
    edit(study, { basis: { ...basis, taken: basisOf(openOf(ROSTER), rulebook, question).prices } });
  });
  const text = isOfPoints
    ? `These are now the cards' own points.${additions ? ` The Table sets ${formula.version} beside them.` : ""}`
    : `The cards are now priced under ${formula.version}.`;
  update({ notice: { text: "", items: [{ text, notes: [...changes, ...cautions] }], step } });
}
