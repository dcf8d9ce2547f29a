// Without a roster any name is a card, so a count that is not understood quietly makes a new one: `Archer 5`, `two Ogres`.

import { gathered } from "../../engine/groups.ts";
import { quoted } from "../../engine/suggest.ts";
import { NUMBER_WORDS } from "../../read/number-words.ts";
import { spellingKey } from "../game/spelling.ts";

const QUANTITY = new RegExp(String.raw`\b(?:x?\d+(?:x|pts?)?|${NUMBER_WORDS.join("|")}|^an?(?= )|pts?|points)\b`, "gi");

const lessQuantities = (name: string): string => spellingKey(name.replace(QUANTITY, "")).replace(/[()[\]:.–—×]/g, "");

/**
 * A sentence that goes on from "But", if some names differ by a quantity alone. Those of real variants, as Panzer 3 and
 * Panzer 4, are known by standing in one army. Each army is given by the names of its cards.
 */
export function unreadCountDoubts(armies: readonly (readonly string[])[]): string[] {
  const names = [...new Set(armies.flat())];
  const stems = new Map(names.map((name) => [name, lessQuantities(name)]));
  const variants = new Set(
    armies.flatMap((army) =>
      [...new Set(army)].map((name) => stems.get(name)).filter((stem, i, all) => all.indexOf(stem) < i),
    ),
  );
  const alike = [...gathered(names.map((name) => [stems.get(name), name]))].find(
    ([stem, those]) => those.length > 1 && !variants.has(stem),
  );
  if (!alike) return [];
  const [one, other] = alike[1].map((name) => quoted(name));
  return [
    `${one} and ${other} were priced as different cards. If a count or points were read as part of a name, these figures are wrong: write only such as 3 Archers, or Archer x3. If they do differ, give a roster.`,
  ];
}
