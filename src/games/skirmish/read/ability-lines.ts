// A line break in a cell of abilities may part two of them, or wrap one long name.

import { findAbility } from "../../../pricing/game/abilities.ts";
import type { Reading } from "../../../read/reader.ts";
import { readShippedAbilities } from "./abilities.ts";

/** Lines that are all shipped abilities are parted, and any others joined. The user's own are not yet known. */
export async function partAbilityLines(
  rows: readonly { cells: { abilities?: string } }[],
  reading: Reading,
): Promise<void> {
  const broken = rows.filter(({ cells }) => cells.abilities?.includes("\n"));
  const shipped = broken.length > 0 ? await readShippedAbilities(reading) : [];
  for (const { cells } of broken) {
    cells.abilities = cells.abilities?.replace(/[^,;|]+/g, (part) => {
      const lines = part.trim().split("\n");
      return lines.join(lines.every((line) => findAbility(line, shipped)) ? "," : " ");
    });
  }
}
