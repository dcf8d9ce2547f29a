// Moves, attacks and effects as arrows.

import type { Point } from "../geometry.ts";
import type { Frame } from "../record/record.ts";
import type { Segment } from "./map-layout.ts";
import { inPixels, type Mark, type Sheet, sideOf, span } from "./map-sheet.ts";
import type { SymbolName } from "./map-symbols.ts";

interface Arrow {
  symbol: SymbolName;
  /** Several, where it bends round a wall. */
  legs: Segment[];
}

/** In pixels. */
const SHORTEST_LEG = 4;

const legsOf = (way: readonly Point[]): Segment[] =>
  way
    .slice(1)
    .map((to, i): Segment => [way[i], to])
    .filter(([from, to]) => Math.hypot(to.x - from.x, to.y - from.y) >= SHORTEST_LEG);

/** An arrow that starts or stops where a miniature ended the turn follows it to where it is drawn. */
export function arrowsOf(frame: Frame, spots: readonly Point[], sheet: Sheet): Arrow[] {
  const ends = new Map(frame.miniatures.map((each, i) => [`${each.id} ${each.x} ${each.y}`, spots[i]]));
  const at = (id: string, point: Point): Point => ends.get(`${id} ${point.x} ${point.y}`) ?? inPixels(point, sheet);
  const arrow = (
    symbol: SymbolName,
    { id, target = id, from, via = [], to }: { id: string; target?: string; from: Point; via?: Point[]; to: Point },
  ): Arrow => ({
    symbol,
    legs: legsOf([at(id, from), ...via.map((corner) => inPixels(corner, sheet)), at(target, to)]),
  });
  const present = new Set(frame.miniatures.map(({ id }) => id));
  return [
    ...frame.moves.map((move) => arrow(move.isPushed ? "push" : `${sideOf(move.id, sheet)} move`, move)),
    ...frame.attacks.filter(({ damage }) => damage === 0 && sheet.isLabelled).map((attack) => arrow("miss", attack)),
    ...frame.attacks.filter(({ damage }) => damage > 0).map((attack) => arrow("hit", attack)),
    // Poison outlasts the poisoner, and an arrow from an empty place would puzzle.
    ...(frame.effects ?? [])
      .filter(({ id, target }) => id !== target && present.has(id))
      .map((effect) => arrow(effect.health < 0 ? "harm" : "heal", effect)),
  ];
}

/** The head stops short, so that the miniature at which it points does not hide it. */
export function arrowMarks({ symbol, legs }: Arrow, { isLabelled }: Sheet): Mark[] {
  if (legs.length === 0) return [];
  const [from, to] = legs[legs.length - 1];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const share = Math.max(0.5, 1 - (isLabelled ? 13 : 5) / length);
  const head = { x: from.x + dx * share, y: from.y + dy * share };
  const isMove = symbol === "push" || symbol.endsWith("move");
  const size = (isMove ? 130 : 60) / (isLabelled ? 1 : 3);
  return [
    ...legs.with(-1, [from, head]).map((leg): Mark => ({ layer: "line", symbol, ...span(leg) })),
    { layer: "head", symbol, ...head, size, angle: (Math.atan2(dx, dy) * 180) / Math.PI },
  ];
}
