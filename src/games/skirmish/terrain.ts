// Terrain is rectangles that block line of sight. Miniatures walk through them, and see into and out of them.

import * as z from "zod";
import { choice, lenient, text } from "../../engine/fields.ts";
import { nameOr } from "../../engine/name-or.ts";
import { isKeyed } from "../../engine/paths.ts";
import type { Ruling } from "../../engine/result.ts";
import { SKIRMISH_LIMITS } from "./limits.ts";
import { readInches } from "./notation.ts";
import { EDGE, type Point, TABLE_SIZE } from "./table.ts";

const position = lenient(readInches, z.number().min(0).max(TABLE_SIZE));
const size = lenient(readInches, z.number().positive().max(TABLE_SIZE));

const pieceSchema = z.strictObject({
  name: text().optional(),
  x: position.describe("Its centre, in inches from the left edge."),
  y: position.describe("Its centre, in inches from side a's edge."),
  width: size,
  depth: size,
});

export type Piece = z.output<typeof pieceSchema>;

const LAYOUTS = {
  open: [],
  // The same from either side, and from left and right.
  ruins: [
    { x: 18, y: 18, width: 4, depth: 2 },
    { x: 4, y: 18, width: 3, depth: 5 },
    { x: 32, y: 18, width: 3, depth: 5 },
    { x: 11, y: 12.5, width: 5, depth: 2 },
    { x: 25, y: 12.5, width: 5, depth: 2 },
    { x: 11, y: 23.5, width: 5, depth: 2 },
    { x: 25, y: 23.5, width: 5, depth: 2 },
  ],
} satisfies Record<string, Piece[]>;

export type Terrain = keyof typeof LAYOUTS | Piece[];

export const terrainSchema = nameOr(
  choice("a layout", ["open", "ruins"]),
  lenient((given) => (isKeyed(given) ? [given] : given), z.array(pieceSchema).max(SKIRMISH_LIMITS.terrainPieces), []),
)
  .default("open")
  .describe("A layout, or a list of rectangles that block line of sight.");

export function piecesOf(terrain: Terrain): readonly Piece[] {
  return typeof terrain === "string" ? LAYOUTS[terrain] : terrain;
}

export function describeTerrain(terrain: Terrain): Ruling {
  const { length } = piecesOf(terrain);
  const meaning =
    length === 0
      ? "nothing blocks line of sight"
      : `${length} ${length === 1 ? "piece blocks" : "pieces block"} line of sight through, but not into or out of, and never movement`;
  return { name: "terrain", value: typeof terrain === "string" ? terrain : "own", meaning };
}

/** A piece as a battle uses it, measured from the table's centre. */
export interface Obstacle extends Point {
  halfWidth: number;
  halfDepth: number;
}

export function obstaclesOf(terrain: Terrain): Obstacle[] {
  return piecesOf(terrain).map(({ x, y, width, depth }) => ({
    x: x - EDGE,
    y: y - EDGE,
    halfWidth: width / 2,
    halfDepth: depth / 2,
  }));
}
