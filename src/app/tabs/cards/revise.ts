// A file's cards meet a roster's: which are new, which have changed and how, and which are gone.

import type { Card } from "../../../games/skirmish/card.ts";
import { isSameName } from "../../../pricing/game/card.ts";
import { listed } from "../../../report/figures.ts";
import { isEqual } from "../../library/merge.ts";
import type { Entry, Muster } from "./cards-work.ts";
import { newEntry } from "./table.ts";

export interface Revision {
  entries: Entry[];
  /** The file as a warband. */
  counts: Muster["counts"];
  changes: string[];
}

function wording(value: Card[keyof Card]): string {
  if (!Array.isArray(value)) return String(value ?? "none");
  const each = value.map((item) =>
    typeof item === "string" ? item : `${item.name} (${item.range.join("–")}", ${item.attacks} × ${item.damage})`,
  );
  return each.join(" and ") || "none";
}

function differences(old: Card, card: Card): string {
  const keys = Object.keys({ ...old, ...card }) as (keyof Card)[];
  const changed = keys.filter((key) => !isEqual(old[key], card[key]));
  return changed.map((key) => `${key} ${wording(old[key])} → ${wording(card[key])}`).join("; ");
}

/**
 * A card takes the place of its namesake from the same file, and keeps its photo and its place in warbands.
 * A whole roster also takes over namesakes from elsewhere, and removes the cards that it no longer has. A warband does
 * neither, so that it cannot change the cards of another.
 */
export function revise(before: readonly Entry[], cards: readonly Card[], file: string, isWhole: boolean): Revision {
  const entries = [...before];
  const counts: Muster["counts"] = {};
  const [changes, added]: string[][] = [[], []];
  const given = cards.map(({ count, ...rest }) => ({ count, card: { ...rest, count: 1 } }));
  const isUnchanged = (entry: Entry): boolean => given.some(({ card }) => isEqual(card, entry.card));
  for (const { count, card } of given) {
    const isNamesake = (entry: Entry): boolean =>
      isSameName(entry.card.name, card.name) && (isWhole || entry.from === file) && !isUnchanged(entry);
    const old = entries.find((entry) => isEqual(entry.card, card)) ?? entries.find(isNamesake);
    const entry = old ? { ...old, card, from: isWhole ? file : old.from } : newEntry(card, file);
    entries[old ? entries.indexOf(old) : entries.length] = entry;
    counts[entry.id] = (counts[entry.id] ?? 0) + count;
    if (!old) added.push(card.name);
    else if (!isEqual(old.card, card)) changes.push(`${card.name}: ${differences(old.card, card)}.`);
  }
  const gone = entries.filter(({ id, from }) => isWhole && from === file && !(id in counts));
  if (added.length > 0) changes.push(`Added ${listed(added)}.`);
  if (gone.length > 0) changes.push(`Removed ${listed(gone.map(({ card }) => card.name))}.`);
  return { entries: entries.filter((entry) => !gone.includes(entry)), counts, changes };
}
