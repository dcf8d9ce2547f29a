// The old and new price of a changed card, and its score against the field at equal points.

import { changesOf } from "../../analyses/diff/changes.ts";
import type { Studied } from "../../analyses/diff/diff-result.ts";
import { causesTold } from "../../analyses/diff/edits.ts";
import { pairRows } from "../../analyses/diff/match-rows.ts";
import type { Sides } from "../../analyses/diff/revisions.ts";
import { difference } from "../../engine/difference.ts";
import { type Estimate, exactRow, type Metric, type Row } from "../../engine/result.ts";
import type { Formula } from "../formula/formula.ts";
import { legalSize } from "../formula/legal.ts";
import { pricerOf } from "../formula/price.ts";
import type { Card } from "../game/card.ts";
import { type Arena, canPlay, fieldCards } from "./arena.ts";
import type { ChangedCard } from "./changed-cards.ts";
import { copiesFor, type Entrant, scoreAgainstField } from "./field-score.ts";

const METRICS: Record<string, Metric> = {
  cost: { label: "Price", type: "value", unit: "points" },
  score: { label: "Score against the field", type: "mean", unit: "%" },
};

/** A changed card, with what could be found to price it and to play it. */
export interface Placed extends ChangedCard {
  formulas?: Sides<Formula>;
  arena?: Arena;
}

interface Scores extends Partial<Sides<Estimate>> {
  ownEffect?: Estimate;
  /** Whom it met, or why it met no one. */
  field: string;
}

/** The old card in the new game, if other edits have changed that.  */
function withEditUndone(arena: Arena, old: Entrant, fresh: Entrant): Entrant | undefined {
  const isSame = (part: (entrant: Entrant) => unknown): boolean =>
    JSON.stringify(part(old)) === JSON.stringify(part(fresh));
  const price = arena.after.formula.shape === "list" ? old.price : arena.after.costOf(old.card);
  const isSameGame = price === old.price && isSame(({ others, table }) => [others, others.map(table.costOf)]);
  return isSameGame || isSame(({ card }) => card) || !canPlay(arena.after, old.card)
    ? undefined
    : { ...fresh, card: old.card, price };
}

async function scoresOf({ arena, before, after }: Placed, opponents: number): Promise<Scores> {
  if (!arena) return { field: "not played, as the game has no default setting; add a battle that has the card" };
  if (!canPlay(arena.after, after) || (before && !canPlay(arena.before, before)))
    return { field: "not played, as it has an undefined ability" };
  const [least, most] = legalSize(arena.game, arena.after.formula.legal) ?? [1, Infinity];
  if (least === most) return { field: "not played alone, as every army has the same number of units" };
  const { cards, words } = fieldCards(arena, after.name);
  if (cards.length === 0) return { field: "not played, as it has no opponent" };
  const entrant = (card: Card, side: keyof Sides<Card>): Entrant => ({
    card,
    price: arena[side].costOf(card),
    table: arena[side],
    others: cards.map((each) => each[side]),
  });
  const [old, fresh] = [before && entrant(before, "before"), entrant(after, "after")];
  const copies = copiesFor(arena, [old ?? fresh, fresh]);
  if (copies === 0) return { field: "too dear to play" };
  const play = (each: Entrant): Promise<Estimate> => scoreAgainstField(arena, each, { opponents, copies });
  const scores = { before: old && (await play(old)), after: await play(fresh), field: words };
  const undone = old && withEditUndone(arena, old, fresh);
  if (!undone) return scores;
  const [from, to] = [await play(undone), scores.after].map((estimate) => ({ estimate, trials: opponents }));
  const { value, low, high } = difference(from, to, "mean");
  return { ...scores, ownEffect: { value, low, high } };
}

export async function studyCard(placed: Placed, opponents: number): Promise<Studied> {
  const { game, revision, before, after, causes, formulas } = placed;
  const scores = await scoresOf(placed, opponents);
  const rowOf = (card: Card, side: keyof Sides<Card>): Row => {
    const cost = formulas ? { cost: pricerOf(game, formulas[side]).costOf(card) } : undefined;
    const [row, score] = [exactRow({ card: card.name, against: "the field" }, cost ?? {}), scores[side]];
    return score ? { ...row, method: "simulate", trials: opponents, metrics: { ...row.metrics, score } } : row;
  };
  const versions = new Set([before && formulas?.before.version, formulas?.after.version].filter(Boolean));
  return {
    subject: "card",
    name: after.name,
    scenario: revision.name,
    ...causesTold(causes),
    setting: formulas ? `${[...versions].join(" → ")}; ${scores.field}` : "no formula prices it",
    metrics: METRICS,
    formula: formulas?.after.version,
    play: placed.arena?.after.play,
    ...(placed.arena?.after.isOtherPlay && { isOtherPlay: true }),
    ownEffect: scores.ownEffect,
    before: before && rowOf(before, "before"),
    after: rowOf(after, "after"),
  };
}

/** Whether a move of 2 points in its score is neither found nor ruled out. */
export function isUnsettled({ before, after }: Studied, alpha: number): boolean {
  return before !== undefined && changesOf(pairRows(before, after, METRICS), alpha).score?.unsettled === true;
}
