// The table as a battle uses it, with every ruling about it filled in.

import { type Box, grown, type Point } from "./geometry.ts";
import { Routes } from "./routes.ts";
import type { SkirmishRulings } from "./rulings.ts";
import { blocksSight, type Piece, piecesOf, type Terrain, USUAL_SIZE } from "./terrain.ts";

export interface Table {
  halfWidth: number;
  halfDepth: number;
  linesApart: number;
  deployment: NonNullable<SkirmishRulings["deployment"]>;
  leavingMelee: NonNullable<SkirmishRulings["leavingMelee"]>;
  pieces: readonly Piece[];
  /** The pieces that block line of sight, and those that give cover. */
  obstacles: readonly Box[];
  covers: readonly Box[];
  /** Undefined if nothing blocks movement. */
  routes: Routes | undefined;
}

export function sizeOf({ tableSize }: SkirmishRulings): [width: number, depth: number] {
  return tableSize ?? [USUAL_SIZE, USUAL_SIZE];
}

export function linesApartOf(rulings: SkirmishRulings): number {
  return rulings.linesApart ?? (2 * sizeOf(rulings)[1]) / 3;
}

/** A scenario measures from the left edge and from side a's; a battle, from the centre. */
export function fromCentre({ x, y }: Point, rulings: SkirmishRulings): Point {
  const [width, depth] = sizeOf(rulings);
  return { x: x - width / 2, y: y - depth / 2 };
}

/** Obstacles are thickened by this, so that nobody sees between two that touch. */
const SEAM = 1e-9;

function tableAfresh(terrain: Terrain, rulings: SkirmishRulings): Table {
  const size = sizeOf(rulings);
  const pieces = piecesOf(terrain, size);
  const boxesOf = (isOne: (piece: Piece) => boolean | undefined): Box[] =>
    pieces
      .filter(isOne)
      .map((piece) => ({ ...fromCentre(piece, rulings), halfWidth: piece.width / 2, halfDepth: piece.depth / 2 }));
  const edges = { x: 0, y: 0, halfWidth: size[0] / 2, halfDepth: size[1] / 2 };
  const walls = boxesOf((piece) => piece.blocksMovement);
  return {
    halfWidth: edges.halfWidth,
    halfDepth: edges.halfDepth,
    linesApart: linesApartOf(rulings),
    deployment: rulings.deployment ?? "spread",
    leavingMelee: rulings.leavingMelee ?? "free",
    pieces,
    obstacles: boxesOf(blocksSight).map((box) => grown(box, SEAM)),
    // From the left, so that read backwards they are in the same order for side b.
    covers: boxesOf((piece) => piece.cover).sort((one, other) => one.x - other.x || one.y - other.y),
    routes: walls.length > 0 ? new Routes(walls, edges) : undefined,
  };
}

/** A fit sets thousands of battles on one table, and its routes are slow to find. */
let latest: { key: string; table: Table } | undefined;

export function tableOf(terrain: Terrain, rulings: SkirmishRulings): Table {
  const key = JSON.stringify([terrain, rulings]);
  if (latest?.key !== key) latest = { key, table: tableAfresh(terrain, rulings) };
  return latest.table;
}
