// Without a roster any name is a card, so a count that is not understood quietly makes a new one: `Archer 5`, `two Ogres`.

import { gathered } from "../../engine/groups.ts";
import { quoted } from "../../engine/suggest.ts";
import { NUMBER_WORDS } from "../../read/number-words.ts";
import { spellingKey } from "../game/spelling.ts";

const POINTS = /\d+ ?(?:pts?|points)\b/gi;
/** Not one that is joined by a hyphen, as in T-34. */
const COUNT = new RegExp(String.raw`(?<![\w-])(?:x?\d+x?|${NUMBER_WORDS.join("|")}|^an?(?= ))(?![\w-])`, "gi");

/** A name that has had a count beside it holds none itself. */
function lessQuantities(name: string, wasCounted: boolean): string {
  const unpriced = name.replace(POINTS, "");
  return spellingKey(wasCounted ? unpriced : unpriced.replace(COUNT, "")).replace(/[()[\]:.–—×]/g, "");
}

/**
 * A sentence that goes on from "But", if some names differ by a quantity alone. Those of real variants, as Panzer 3 and
 * Panzer 4, are known by standing in one army.
 */
export function unreadCountDoubts(entries: readonly (readonly { name: string; count: number }[])[]): string[] {
  const armies = entries.map((army) => army.map(({ name }) => name));
  const counted = new Set(entries.flat().flatMap(({ name, count }) => (count > 1 ? name : [])));
  const names = [...new Set(armies.flat())];
  const stems = new Map(names.map((name) => [name, lessQuantities(name, counted.has(name))]));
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
