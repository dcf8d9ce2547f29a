// A file's cards meet a roster's: which are new, which have changed and how, and which are gone.

import { type Card, cardSchema } from "../../../games/skirmish/card.ts";
import { isSameName } from "../../../pricing/game/card.ts";
import { listed } from "../../../report/figures.ts";
import { freeName, isSameFile } from "../../library/document.ts";
import { isEqual, merge } from "../../library/merge.ts";
import type { Entry, Muster } from "./cards-work.ts";
import { newEntry } from "./table.ts";

export interface Revision {
  entries: Entry[];
  /** The file as a warband. */
  counts: Muster["counts"];
  changes: string[];
  /** What became of the edits made in the workbench. */
  kept: string[];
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

/** Every cell of a card, by what a reader would call it. */
function cellsOf({ weapons, abilities: _, ...stats }: Card): Map<string, string> {
  const ofWeapons = weapons.flatMap(({ name, ...cells }) =>
    Object.entries(cells).map(([key, value]) => [`${key} of ${name}`, value]),
  );
  return new Map([...Object.entries(stats), ...ofWeapons].map(([key, value]) => [String(key), String(value)]));
}

/** The cells that were edited here, and that `after` no longer has as they were edited. */
function overridden({ card, filed = card }: Entry, after: Card): string[] {
  const [before, edited, now] = [filed, card, after].map(cellsOf);
  return [...edited].flatMap(([key, value]) =>
    value !== before.get(key) && value !== (now.get(key) ?? value) ? key : [],
  );
}

/** The card with the cells that its file has changed. A file with no points takes none away. */
function updated({ card, filed = card }: Entry, given: Card): Card {
  // A range is one cell, and not a list of two.
  const cells = (each: Card): unknown => ({
    ...each,
    weapons: each.weapons.map((weapon) => ({ ...weapon, range: weapon.range.join("-") })),
  });
  const merged = cardSchema.safeParse(merge(cells(filed), cells(given), cells(card))).data ?? given;
  return merged.points === undefined && card.points !== undefined ? { ...merged, points: card.points } : merged;
}

/** Prices go by name, so no two cards may share one. */
function namedApart(card: Card, entries: readonly Entry[]): Card {
  const others = entries.map((entry) => entry.card);
  return { ...card, name: freeName(card.name, others) };
}

/**
 * A card updates its namesake from the same file, which keeps its photo, its place in warbands, and any edit to a cell
 * that the file has not changed. A whole roster also takes over namesakes from elsewhere, follows a card that changed only its
 * name, and removes the cards that it no longer has. A warband does none of these, so that it cannot change the cards of another.
 */
export function revise(before: readonly Entry[], cards: readonly Card[], file: string, isWhole: boolean): Revision {
  const entries = [...before];
  const counts: Muster["counts"] = {};
  const [changes, kept, added]: string[][] = [[], [], []];
  const given = cards.map(({ count, ...rest }) => ({ count, card: { ...rest, count: 1 } }));
  // Two factions may each have a card of one name and stats, at prices of their own.
  const isTaken = ({ id, filed }: Entry, { points }: Card): boolean =>
    isWhole && id in counts && points !== undefined && (filed?.points ?? points) !== points;
  const holds = (entry: Entry, card: Card): boolean =>
    !isTaken(entry, card) && [entry.card, entry.filed].some((held) => isEqual({ ...held, points: card.points }, card));
  for (const { count, card } of given) {
    const isNamesake = (entry: Entry): boolean =>
      [entry.card, entry.filed].some((held) => held && isSameName(held.name, card.name)) &&
      (isWhole || entry.from === file) &&
      !isTaken(entry, card) &&
      !given.some((other) => holds(entry, other.card));
    const isRenamed = ({ id, from = "", filed }: Entry): boolean =>
      isWhole &&
      isSameFile(from, file) &&
      !(id in counts) &&
      isEqual({ ...filed, name: card.name }, card) &&
      !entries.some((other) => isSameName(other.card.name, card.name)) &&
      !cards.some(({ name }) => isSameName(name, filed?.name ?? ""));
    const old = entries.find((entry) => holds(entry, card)) ?? entries.find(isNamesake) ?? entries.find(isRenamed);
    const isOurs = isWhole || old?.from === file;
    // Points that come back after a drop without any are no change of the file's.
    const points = card.points ?? (old && isSameFile(old.from ?? "", file) ? old.filed?.points : undefined);
    const fromFile = { from: file, filed: { ...card, ...(points && { points }) } };
    const entry = old
      ? { ...old, ...(isOurs && { ...fromFile, card: updated(old, card) }) }
      : { ...newEntry(namedApart(card, entries)), ...fromFile };
    entries[old ? entries.indexOf(old) : entries.length] = entry;
    counts[entry.id] = (counts[entry.id] ?? 0) + count;
    if (!old) added.push(entry.card.name === card.name ? card.name : `another ${card.name} as ${entry.card.name}`);
    else if (!isEqual(old.card, entry.card)) changes.push(`${card.name}: ${differences(old.card, entry.card)}.`);
    const lost = old ? overridden(old, entry.card) : [];
    if (lost.length > 0) kept.push(`${card.name}: the file's new ${listed(lost)} took the place of your edit.`);
    const edits = differences({ points: entry.card.points, ...card }, entry.card);
    if (old && edits) kept.push(`${card.name} keeps your edit: ${edits}.`);
  }
  const gone = entries.filter(({ id, from = "" }) => isWhole && isSameFile(from, file) && !(id in counts));
  if (added.length > 0) changes.push(`Added ${listed(added)}.`);
  if (gone.length > 0) changes.push(`Removed ${listed(gone.map(({ card }) => card.name))}.`);
  return { entries: entries.filter((entry) => !gone.includes(entry)), counts, changes, kept };
}
