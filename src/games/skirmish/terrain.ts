// Terrain is rectangles. Each may block line of sight, give cover and block movement.

import * as z from "zod";
import { choice, flag, lenient, text } from "../../engine/fields.ts";
import { nameOr } from "../../engine/name-or.ts";
import { isKeyed } from "../../engine/paths.ts";
import type { Ruling } from "../../engine/result.ts";
import { SKIRMISH_LIMITS } from "./limits.ts";
import { readInches } from "./notation.ts";
import { position } from "./rulings.ts";

const size = lenient(readInches, z.number().positive().max(SKIRMISH_LIMITS.tableSize));

const pieceSchema = z.strictObject({
  name: text().optional(),
  x: position.describe("Its centre, in inches from the left edge."),
  y: position.describe("Its centre, in inches from side a's edge."),
  width: size,
  depth: size,
  blocksSight: flag().optional().describe("Nothing is seen through it. True unless it says otherwise."),
  cover: flag().optional().describe("A target in or behind it needs 1 less to block."),
  blocksMovement: flag().optional().describe("Miniatures go round it, unless they fly."),
});

export type Piece = z.output<typeof pieceSchema>;

/** The width and depth of the usual table, for which the layouts are drawn. */
export const USUAL_SIZE = 36;

// Each is the same from either side, and from left and right.
const RUINS = [
  { x: 18, y: 18, width: 4, depth: 2 },
  { x: 4, y: 18, width: 3, depth: 5 },
  { x: 32, y: 18, width: 3, depth: 5 },
  { x: 11, y: 12.5, width: 5, depth: 2 },
  { x: 25, y: 12.5, width: 5, depth: 2 },
  { x: 11, y: 23.5, width: 5, depth: 2 },
  { x: 25, y: 23.5, width: 5, depth: 2 },
];

const LAYOUTS = {
  open: [],
  ruins: RUINS,
  village: RUINS.map((piece) =>
    piece.y === 18 ? { ...piece, blocksSight: false, cover: true } : { ...piece, blocksMovement: true },
  ),
} satisfies Record<string, Piece[]>;

export type Terrain = keyof typeof LAYOUTS | Piece[];

export const terrainSchema = nameOr(
  choice("a layout", ["open", "ruins", "village"]),
  lenient((given) => (isKeyed(given) ? [given] : given), z.array(pieceSchema).max(SKIRMISH_LIMITS.terrainPieces), []),
)
  .default("open")
  .describe("A layout, or a list of rectangles.");

/** On a table of another size, a layout's pieces keep their sizes and are spread to fit. */
export function piecesOf(terrain: Terrain, [width, depth]: readonly number[]): readonly Piece[] {
  if (typeof terrain !== "string") return terrain;
  return LAYOUTS[terrain].map((each) => ({
    ...each,
    x: each.x * (width / USUAL_SIZE),
    y: each.y * (depth / USUAL_SIZE),
  }));
}

export const blocksSight = (piece: Pick<Piece, "blocksSight">): boolean => piece.blocksSight !== false;

export function describeTerrain(terrain: Terrain): Ruling {
  const pieces = piecesOf(terrain, [USUAL_SIZE, USUAL_SIZE]);
  const some = (those: readonly Piece[], verb: string, rest: string): string[] =>
    those.length === 0 ? [] : [`${those.length} ${those.length === 1 ? `piece ${verb}s` : `pieces ${verb}`} ${rest}`];
  const walls = pieces.filter((piece) => piece.blocksMovement);
  const never = walls.length === 0 ? ", and never movement" : "";
  const effects = [
    ...some(pieces.filter(blocksSight), "block", `line of sight through, but not into or out of${never}`),
    ...some(
      pieces.filter((piece) => piece.cover),
      "give",
      'cover: a target in or behind needs 1 less to block, from over 1" away',
    ),
    ...some(walls, "block", "movement"),
  ];
  const meaning = effects.join("; ") || "nothing blocks line of sight";
  const value = typeof terrain === "string" ? terrain : "own";
  // From revision 1, nobody sees along the edge of a piece or through its corner.
  return { name: "terrain", value, meaning, ...(pieces.some(blocksSight) && { revision: 1 }) };
}
