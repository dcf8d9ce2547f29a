// Fixtures as they travel to a thread. Cards and settings go as JSON text, which is far quicker to copy than objects,
// and by which the thread knows those that it has met before. It then plays the very same objects again, so whatever
// a game has worked out for them still serves.

import { isKeyed, type Keyed } from "../engine/paths.ts";
import type { Fixtures } from "./fixtures.ts";
import type { Card } from "./game/card.ts";
import type { Pair } from "./pairs.ts";

/** JSON text; or the value itself in a list, if JSON would change it. */
type Packed = string | [unknown];

export interface Parcel extends Omit<Fixtures, "settings" | "pairs"> {
  /** Key by key, so that the settings of a mix still share what they have in common. */
  settings: [key: string, value: Packed][][];
  cards: Packed[];
  /** Side a and then side b of each pair: how many cards it has, and then their places in `cards`. */
  warbands: Int32Array;
}

function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isJson);
  if (!isKeyed(value)) return value === null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isJson);
}

const packAfresh = (value: unknown): Packed => (isJson(value) ? JSON.stringify(value) : [value]);

/** No card or setting is altered once it has played. */
const packs = new WeakMap<object, Packed>();

function pack(value: unknown): Packed {
  if (typeof value !== "object" || value === null) return packAfresh(value);
  return packs.get(value) ?? (packs.set(value, packAfresh(value)).get(value) as Packed);
}

export function parcelOf({ settings, pairs, ...rest }: Fixtures): Parcel {
  const places = new Map<Card, number>();
  const warbands: number[] = [];
  const list = (warband: readonly Card[]): void => {
    warbands.push(warband.length);
    for (let i = 0; i < warband.length; i++) {
      if (!places.has(warband[i])) places.set(warband[i], places.size);
      warbands.push(places.get(warband[i]) as number);
    }
  };
  for (let i = 0; i < pairs.length; i++) {
    list(pairs[i].a);
    list(pairs[i].b);
  }
  return {
    ...rest,
    settings: settings.map((setting) => Object.entries(setting).map(([key, value]) => [key, pack(value)])),
    cards: Array.from(places.keys(), pack),
    warbands: Int32Array.from(warbands),
  };
}

/** More than the cards that a fit or an audit is measured on. */
const MOST_KNOWN = 3000;
const known = new Map<string, unknown>();

function unpack(packed: Packed): unknown {
  if (typeof packed !== "string") return packed[0];
  return known.get(packed) ?? known.set(packed, JSON.parse(packed)).get(packed);
}

export function fixturesIn({ settings, cards, warbands, ...rest }: Parcel): Fixtures {
  if (known.size > MOST_KNOWN) known.clear();
  const all = cards.map(unpack) as Card[];
  let at = 0;
  const nextWarband = (): Card[] => {
    const warband: Card[] = [];
    for (let left = warbands[at++]; left > 0; left--) warband.push(all[warbands[at++]]);
    return warband;
  };
  const pairs: Pair[] = [];
  while (at < warbands.length) pairs.push({ a: nextWarband(), b: nextWarband() });
  const settingOf = (entries: Parcel["settings"][number]): Keyed =>
    Object.fromEntries(entries.map(([key, value]) => [key, unpack(value)]));
  return { ...rest, settings: settings.map(settingOf), pairs };
}
