// A roster with all that it refers to, as the panels show it, and the changes that touch more than one document.

import type { Keyed } from "../../../engine/paths.ts";
import type { Card, Weapon } from "../../../games/skirmish/card.ts";
import { MELEE } from "../../../games/skirmish/notation.ts";
import { isSameName } from "../../../pricing/game/card.ts";
import { spellingKey } from "../../../pricing/game/spelling.ts";
import { SIDES, type Side } from "../../../pricing/game/warband.ts";
import { newId } from "../../library/document.ts";
import type { Doc } from "../../library/kind.ts";
import { allOf, create, edit, find, remove } from "../../work/documents.ts";
import { announce, library } from "../../work/store.ts";
import {
  abilitiesOf,
  cardsOf,
  type Entry,
  type Muster,
  PHOTO,
  type Roster,
  sideName,
  WARBAND,
  warbandOf,
} from "./cards-work.ts";

export const NEW_WEAPON: Weapon = { name: "Sword", range: [...MELEE], attacks: 2, damage: 1 };

export const newEntry = (card: Card): Entry => ({ id: newId(), card: { ...card, count: 1 } });

/** The entry that a table means by this name, as "Knights" means Knight. */
export function entryNamed(entries: readonly Entry[], name: string): Entry | undefined {
  const key = spellingKey(name);
  return (
    entries.find(({ card }) => isSameName(card.name, name)) ??
    entries.find(({ card }) => spellingKey(card.name) === key)
  );
}

export const warbandsOf = ({ id }: Doc<Roster>): Doc<Muster>[] => allOf(WARBAND).filter(({ owner }) => owner === id);

export const fielded = (roster: Doc<Roster>, side: Side): Doc<Muster> | undefined =>
  find(WARBAND, roster.content[side]);

export function fieldedCards(roster: Doc<Roster>, side: Side): Card[] {
  return cardsOf(roster.content, fielded(roster, side)?.content ?? { counts: {} });
}

/** Fields a new warband. The one that stood there stays in the library. */
export function fieldNew(roster: Doc<Roster>, side: Side, counts: Muster["counts"], name = sideName(side)): void {
  library.step(`Made ${name}`, () => edit(roster, { [side]: create(WARBAND, name, { counts }, roster.id).id }));
}

export function setCount(roster: Doc<Roster>, side: Side, { id }: Entry, count: number): void {
  const warband = fielded(roster, side);
  if (warband) edit(warband, { counts: { ...warband.content.counts, [id]: count } });
  else fieldNew(roster, side, { [id]: count });
}

/** Changes the entries, and removes the photos that none of them has any more. */
export function setEntries(roster: Doc<Roster>, entries: Entry[]): void {
  library.step(`Changed ${roster.name}`, () => {
    edit(roster, { entries });
    for (const { photo: id } of roster.content.entries) {
      const photo = find(PHOTO, id);
      if (photo?.owner === roster.id && !entries.some((entry) => entry.photo === id)) remove(photo);
    }
  });
}

export function setEntry(roster: Doc<Roster>, entry: Entry): void {
  setEntries(
    roster,
    roster.content.entries.map((other) => (other.id === entry.id ? entry : other)),
  );
}

export function changeCards(roster: Doc<Roster>, change: (card: Card, id: string) => Partial<Card> | false): void {
  edit(roster, {
    entries: roster.content.entries.map((entry) => {
      const changes = change(entry.card, entry.id);
      return changes ? { ...entry, card: { ...entry.card, ...changes } } : entry;
    }),
  });
}

export function removeEntry(roster: Doc<Roster>, { id, card }: Entry): void {
  const others = roster.content.entries.filter((other) => other.id !== id);
  announce(`Removed ${card.name}`, () => setEntries(roster, others));
}

/** Undefined until both warbands have a miniature. */
export function battleScenario(roster: Doc<Roster>): Keyed | undefined {
  const [a, b] = SIDES.map((side) => fielded(roster, side)).map((warband) => warband && warbandOf(roster, warband));
  if (!a?.cards.length || !b?.cards.length) return undefined;
  // A report must tell the two apart, even when a warband meets itself.
  const second = b.name === a.name ? { ...b, name: `${b.name} (B)` } : b;
  return { kind: "battle", a, b: second, ...roster.content.setting, abilities: abilitiesOf(roster.content) };
}
