// A fit's own battles as records, from which a later fit can work alone.

import { mean } from "simple-statistics";
import type { FitSpec } from "../fitting/plan.ts";
import type { Evidence } from "../fitting/problem.ts";
import type { Formula } from "../formula/formula.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import { resultsOf } from "../pairs.ts";
import { RECORDS_FORMAT, type Records, recordsOf } from "./records.ts";

const LONGEST_NAME = 190;

/** The game's stats, if they are all that its formulas need. */
function statsAlone({ definition }: Game): Records["stats"] {
  const { stats, shapes, abilities } = definition;
  const levels = Object.entries(stats).flatMap(([name, given]) => (Array.isArray(given) ? [[name, [...given]]] : []));
  return !shapes && !abilities && levels.length === Object.keys(stats).length ? Object.fromEntries(levels) : undefined;
}

export function keptRecords(
  game: Game,
  played: readonly Evidence[],
  costOf: (card: Card) => number,
  { roster = [], points: usual }: Pick<FitSpec, "roster" | "points">,
  drawbacks: string[] = [],
  { definitions, legal, fittedOn }: Pick<Formula, "definitions" | "legal" | "fittedOn"> = {},
): Records {
  const keyOf = (card: Card): string => JSON.stringify({ ...card, count: 1 });
  const own = new Set(roster.map(keyOf));
  const matchups = played.map((evidence) => {
    const { a, b, luck, batch, weight, allowed } = evidence;
    return {
      a,
      b,
      ...resultsOf(evidence),
      ...(luck !== undefined && { luck }),
      ...(batch !== undefined && { batch }),
      ...(weight !== undefined && { weight }),
      ...(allowed !== undefined && { allowed }),
    };
  });
  // A fit varies cards and leaves their names and points, which are then no longer theirs.
  const renamed = new Map<Card, Card>();
  const asKept = (card: Card): Card => {
    const { points: _, ...stats } = card;
    if (!renamed.has(card))
      renamed.set(
        card,
        own.has(keyOf(card)) ? card : { ...stats, name: game.statLine(card).slice(0, LONGEST_NAME).trim() },
      );
    return renamed.get(card) as Card;
  };
  const { cards, games } = recordsOf(
    matchups.map((each) => ({ ...each, a: each.a.map(asKept), b: each.b.map(asKept) })),
    keyOf,
    ({ name }) => name,
  );
  const stats = statsAlone(game);
  const asked = cards.map(({ name }) => name).filter((name) => roster.some((card) => card.name === name));
  const points = Number(mean(cards.map((card) => costOf({ ...card, count: 1 }))).toPrecision(6));
  return {
    format: RECORDS_FORMAT,
    game: game.name,
    ...(stats && { stats }),
    points,
    usualPoints: Number(usual.toPrecision(6)),
    ...(asked.length > 1 && asked.length < cards.length && { roster: asked }),
    simulated: true,
    ...(typeof fittedOn?.play === "string" && { play: fittedOn.play }),
    ...(drawbacks.length > 0 && { drawbacks }),
    ...(definitions && { definitions }),
    ...(legal && { legal: { ...legal } }),
    cards,
    games,
  };
}

/** The text of a records file: a line for each card and each matchup. */
export function recordsFile({ cards, games, ...head }: Records): string {
  const lines = (items: readonly object[]): string => items.map((item) => JSON.stringify(item)).join(",\n");
  return `${JSON.stringify(head).slice(0, -1)},\n"cards":[\n${lines(cards)}\n],\n"games":[\n${lines(games)}\n]}\n`;
}
