// Any game's cards in a spreadsheet: a row for each card, and a column for each stat, by its name.

import * as z from "zod";
import { readNumber } from "../../engine/fields.ts";
import type { Keyed } from "../../engine/paths.ts";
import { quoted } from "../../engine/suggest.ts";
import { portablePath } from "../../read/files.ts";
import { setOrigin } from "../../read/origins.ts";
import type { Reading } from "../../read/reader.ts";
import { skippedRow } from "../../read/table/read-table.ts";
import type { Game } from "../game/game.ts";
import { isFlag, readListed } from "../game/stat.ts";
import { CARD_COLUMNS, countIn, readSheetRows, refuseEmpty, refuseMisspelt } from "./sheet.ts";

/** A cell is text, where a field's schema may want a number, a flag or a list. The first that it takes is meant, or else the first of its type. */
function asFieldWants(cell: string, schema: z.core.$ZodType): unknown {
  const items = cell.split(/[,;]/).flatMap((item) => item.trim() || []);
  const readings = [cell, readNumber(cell), readListed([false, true], cell) ?? cell, items, items.map(readNumber)];
  const faults = readings.map((each) => z.safeParse(schema, each).error?.issues ?? []);
  const best =
    faults.find((own) => own.length === 0) ?? faults.find((own) => own.every(({ code }) => code !== "invalid_type"));
  return best ? readings[faults.indexOf(best)] : cell;
}

/** With no stats and no fields, it reads names and points alone. */
export async function readStatSheet(
  game: Pick<Game, "stats" | "fields">,
  path: string,
  reading: Reading,
): Promise<Keyed> {
  const stats = Object.values(game.stats).filter(({ isOfParts }) => !isOfParts);
  const keys = [...new Set([...stats.map(({ name }) => name), ...Object.keys(game.fields ?? {})])];
  const needed = stats.flatMap((stat) => (isFlag(stat) ? [] : [[stat.name]]));
  const rows = await readSheetRows<string>(
    path,
    reading,
    {
      what: "roster",
      // The game's own keys come first, so that a stat may be named as another column could be.
      columns: { ...Object.fromEntries(keys.map((key) => [key, {}])), ...CARD_COLUMNS },
      needs: needed.length > 0 ? needed : [["name"]],
    },
    true,
  );
  const absent = stats.filter(({ name }) => rows.every(({ headings }) => !headings[name]));
  const unread = [...new Set(rows.flatMap(({ others }) => [...others.keys()]))];
  for (const { name } of absent) {
    refuseMisspelt(unread, name, { file: path, line: 1 });
    reading.notes.push(`${portablePath(path)} has no column for ${name}, so no card has it.`);
  }
  const cards = rows.flatMap((row) => {
    const { count, ...typed } = row.cells;
    const cells: Keyed = typed;
    for (const [key, schema] of Object.entries(game.fields ?? {}))
      if (key in cells) cells[key] = asFieldWants(String(cells[key]), schema);
    if (needed.length === 0 || keys.some((key) => key in cells))
      return setOrigin(
        { ...cells, ...(count && { count: countIn(count) }), ...(row.points && { points: row.points }) },
        row.place,
      );
    if (typed.name)
      reading.problems.push(skippedRow(row.place, `${quoted(typed.name)} has no stats, so it is not read as a card.`));
    return [];
  });
  refuseEmpty(cards, path);
  return setOrigin({ cards }, { file: path, line: 1 });
}
