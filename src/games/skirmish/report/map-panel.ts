// One turn as marks.

import type { Box, Point } from "../geometry.ts";
import type { Frame } from "../record/record.ts";
import { blocksSight } from "../terrain.ts";
import { arrowMarks, arrowsOf } from "./map-arrows.ts";
import { labelMarks } from "./map-labels.ts";
import { type Segment, spreadOut } from "./map-layout.ts";
import { inPixels, type Mark, type Sheet, sideOf, span } from "./map-sheet.ts";
import type { SymbolName } from "./map-symbols.ts";
import { placedIn } from "./map-words.ts";

function groundMarks({ holders }: Frame, sheet: Sheet): Mark[] {
  const { record, table, pixelsAnInch } = sheet;
  const between = (from: Point, to: Point): ReturnType<typeof span> =>
    span([inPixels(from, sheet), inPixels(to, sheet)]);
  const terrain = record.terrain.flatMap((piece) => {
    const { x, y, width, depth } = piece;
    const box = between({ x: x - width / 2, y: y - depth / 2 }, { x: x + width / 2, y: y + depth / 2 });
    const sorts = [blocksSight(piece) && "sight", piece.blocksMovement && "wall", piece.cover && "cover"] as const;
    const symbols = sorts.flatMap((sort) => sort || []);
    return (symbols.length > 0 ? symbols : (["scenery"] as const)).map(
      (symbol): Mark => ({ layer: symbol === "cover" ? "cover" : "terrain", symbol, ...box }),
    );
  });
  const markers = record.markers.map((marker, i): Mark => {
    const holder = holders?.[i];
    const size = (2 * Math.max(4, table.markerReach * pixelsAnInch)) ** 2;
    return { layer: "marker", symbol: holder ? `${holder} holds` : "marker", size, ...inPixels(marker, sheet) };
  });
  return [{ layer: "table", ...between({ x: 0, y: 0 }, { x: table.width, y: table.depth }) }, ...terrain, ...markers];
}

function miniatureMarks(
  { miniatures }: Frame,
  spots: readonly Point[],
  placed: readonly string[],
  sheet: Sheet,
): Mark[] {
  const { isLabelled, cast } = sheet;
  const size = isLabelled ? 230 : 30;
  return miniatures.flatMap(({ id, health, conditions = [] }, i): Mark[] => {
    const { x, y } = spots[i];
    const mark = { layer: "miniature", size, opacity: 1, x, y } as const;
    const side = sideOf(id, sheet);
    const entered: Mark[] = placed.includes(id) ? [{ ...mark, symbol: "placed", size: size * 3.6 }] : [];
    // In a crowd, the number says whose label is whose better than a leader line does.
    const number: Mark[] = isLabelled ? [{ layer: health > 0 ? "number" : "fallen", text: id.slice(1), x, y }] : [];
    const badge = (symbol: SymbolName, scale: number): Mark => ({
      ...mark,
      symbol,
      size: size * scale,
      ...(isLabelled && { x: x + 7, y: y + 7 }),
    });
    const opacity = isLabelled ? 1 : 0.15 + (0.85 * health) / (cast.get(id)?.health ?? health);
    return [
      ...entered,
      ...(health > 0 ? [] : [{ layer: "blank" as const, size, x, y }]),
      { ...mark, symbol: side, opacity: health > 0 ? opacity : 0 },
      ...(health > 0 ? [] : [badge("removed", isLabelled ? 0.5 : 1.6)]),
      ...(conditions.length > 0 ? [badge("condition", 2)] : []),
      ...number,
    ];
  });
}

/** Labels keep off terrain and markers by lines across them, as they keep off arrows. */
function linesAcross({ layer, x, y, x2 = x, y2 = y, size = 0 }: Mark): Segment[] {
  if (layer === "table") return [];
  if (layer !== "marker")
    return [
      [
        { x, y },
        { x: x2, y: y2 },
      ],
    ];
  const radius = Math.sqrt(size) / 2;
  return [
    [
      { x: x - radius, y },
      { x: x + radius, y },
    ],
    [
      { x, y: y - radius },
      { x, y: y + radius },
    ],
  ];
}

function wallsOf(sheet: Sheet): Box[] {
  const half = (inches: number): number => (inches * sheet.pixelsAnInch) / 2;
  return sheet.record.terrain
    .filter(({ blocksMovement }) => blocksMovement)
    .map((wall) => ({ ...inPixels(wall, sheet), halfWidth: half(wall.width), halfDepth: half(wall.depth) }));
}

export function panelMarks(frame: Frame, sheet: Sheet): Mark[] {
  const placed = placedIn(frame, sheet.record);
  const places = frame.miniatures.map((miniature) => inPixels(miniature, sheet));
  const spots = sheet.isLabelled ? spreadOut(places, sheet, wallsOf(sheet)) : places;
  const arrows = arrowsOf(frame, spots, sheet);
  const ground = groundMarks(frame, sheet);
  const inView = [...arrows.flatMap(({ legs }) => legs), ...ground.flatMap(linesAcross)];
  return [
    ...ground,
    ...arrows.flatMap((arrow) => arrowMarks(arrow, sheet)),
    ...miniatureMarks(frame, spots, placed, sheet),
    ...(sheet.isLabelled ? labelMarks(frame, spots, inView, sheet) : []),
  ];
}
