// What can be done to a dungeon's rooms. Each is one step to undo.

import { nameOf, type Room, roomSchema } from "../../../games/rpg/dungeon/room.ts";
import { RPG_LIMITS } from "../../../games/rpg/limits.ts";
import { listed } from "../../../report/figures.ts";
import { newId, plainStemOf } from "../../library/document.ts";
import type { Doc } from "../../library/kind.ts";
import { isEqual } from "../../library/merge.ts";
import { create, edit, find, openOf } from "../../work/documents.ts";
import { announce, complain, library, show } from "../../work/store.ts";
import { abilitiesAt, ENCOUNTER, type Encounter, PARTY, type Table } from "../encounter/encounter-work.ts";
import { withoutId } from "../encounter/identity.ts";
import type { Dungeon, Place } from "./session-work.ts";

export const TRAP = roomSchema.parse({ name: "Trap", check: { miss: { damage: "2d6" }, partial: { damage: "1d6" } } });
export const REST = roomSchema.parse("rest");

export const isFull = ({ content }: Doc<Dungeon>): boolean => content.places.length >= RPG_LIMITS.rooms;

const fightOf = ({ content: { monsters, surprise } }: Doc<Encounter>): Pick<Room, "monsters" | "surprise"> => ({
  monsters: monsters.map(withoutId),
  surprise,
});

const holds = ({ monsters, surprise }: Room, encounter: Doc<Encounter>): boolean =>
  isEqual({ monsters, surprise }, fightOf(encounter));

/** The encounter that a room was copied from, if that has changed since. */
export function changedSource({ room, from }: Place): Doc<Encounter> | undefined {
  const source = find(ENCOUNTER, from);
  return source && !holds(room, source) ? source : undefined;
}

/** The abilities and traits of these rooms' monsters that two tables define differently. */
export function definedApart(rooms: readonly Room[], ...tables: [Doc<Table>, Doc<Table>]): string[] {
  const [one, other] = tables.map((table) => abilitiesAt(table, openOf(PARTY)));
  const names = rooms.flatMap(({ monsters = [] }) =>
    monsters.flatMap(({ abilities, traits }) => [...abilities, ...traits]),
  );
  return [...new Set(names)].filter((name) => !isEqual(one.definitionOf(name), other.definitionOf(name)));
}

/** The dungeon's files of abilities with the encounter's last, and what a notice must add if other rooms change by that. */
function takingAbilities(
  dungeon: Doc<Dungeon>,
  encounter: Doc<Encounter>,
  others: readonly Place[],
): [string[], string] {
  const brought = encounter.content.abilities;
  const abilities = [...dungeon.content.abilities.filter((id) => !brought.includes(id)), ...brought];
  const after = { ...dungeon, content: { ...dungeon.content, abilities } };
  const changed = definedApart(
    others.map(({ room }) => room),
    dungeon,
    after,
  );
  return [abilities, changed.length > 0 ? `. Other rooms now play its ${listed(changed)} too` : ""];
}

export function addRoom(dungeon: Doc<Dungeon>, room: Room): void {
  const { places } = dungeon.content;
  announce(`Added room ${places.length + 1}`, () => edit(dungeon, { places: [...places, { id: newId(), room }] }));
}

/** A dungeon's first fight brings its rulings, unless the dungeon has been given others. */
export function addEncounter(dungeon: Doc<Dungeon>, encounter: Doc<Encounter>): void {
  const { places, rulings } = dungeon.content;
  const isUnnamed = /^(My|New) encounter$/.test(plainStemOf(encounter.name));
  // An encounter that was rebuilt for the next room no longer stands for the last.
  const earlier = places.map((place) =>
    changedSource(place)?.id === encounter.id ? { ...place, from: undefined } : place,
  );
  const isTaken = places.some(({ room }) => room.name === encounter.name);
  const room = {
    name: isUnnamed || isTaken ? undefined : encounter.name,
    chance: 1,
    rest: false,
    ...fightOf(encounter),
  };
  const isFirst = !places.some(({ room }) => room.monsters) && isEqual(rulings, ENCOUNTER.first[0].content.rulings);
  const ruled =
    isFirst || isEqual(rulings, encounter.content.rulings) ? "" : ", under the dungeon's rulings and not its own";
  const [abilities, spread] = takingAbilities(dungeon, encounter, places);
  announce(`Added ${nameOf(room)} to ${dungeon.name} as room ${places.length + 1}${ruled}${spread}`, () =>
    edit(dungeon, {
      places: [...earlier, { id: newId(), room, from: encounter.id }],
      abilities,
      rulings: isFirst ? encounter.content.rulings : rulings,
    }),
  );
}

export function editRoom(dungeon: Doc<Dungeon>, at: number, changes: Partial<Room>): void {
  const { places } = dungeon.content;
  const { id, room, from } = places[at];
  const isOwnFight = "monsters" in changes || "surprise" in changes;
  const place = { id, room: { ...room, ...changes }, from: isOwnFight ? undefined : from };
  try {
    edit(dungeon, { places: places.with(at, place) });
  } catch (error) {
    // Each count is within its bounds, but their sum may not be.
    complain(error);
  }
}

/** Gives a room an encounter's fight as it now stands. */
export function updateRoom(dungeon: Doc<Dungeon>, at: number, encounter: Doc<Encounter>): void {
  const { places } = dungeon.content;
  const place = { ...places[at], room: { ...places[at].room, ...fightOf(encounter) }, from: encounter.id };
  const [abilities, spread] = takingAbilities(dungeon, encounter, places.toSpliced(at, 1));
  announce(`Updated room ${at + 1}${spread}`, () => edit(dungeon, { places: places.with(at, place), abilities }));
}

/** Opens the encounter that a room was copied from, or if none has its fight, a new one. */
export function openAsEncounter(dungeon: Doc<Dungeon>, at: number, bestiary: string | undefined): void {
  const { places, rulings, abilities } = dungeon.content;
  const { room, from } = places[at];
  const source = find(ENCOUNTER, from);
  if (source && holds(room, source)) show([source.id], "encounter");
  else
    library.step(`Made an encounter of room ${at + 1}`, () => {
      const content = { monsters: room.monsters ?? [], surprise: room.surprise, rulings, abilities, bestiary };
      const { id } = create(ENCOUNTER, room.name ?? `Room ${at + 1} of ${dungeon.name}`, content);
      edit(dungeon, { places: places.with(at, { ...places[at], from: id }) });
      show([id], "encounter");
    });
}

export function moveRoom(dungeon: Doc<Dungeon>, at: number, to: number): void {
  const { places } = dungeon.content;
  edit(dungeon, { places: places.toSpliced(at, 1).toSpliced(to, 0, places[at]) });
}

export function removeRoom(dungeon: Doc<Dungeon>, at: number): void {
  const { places } = dungeon.content;
  announce(`Removed ${nameOf(places[at].room)}`, () => edit(dungeon, { places: places.toSpliced(at, 1) }));
}
