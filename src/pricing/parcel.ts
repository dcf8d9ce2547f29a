// Fixtures as they travel to a thread. Cards and settings go as JSON text, which is far quicker to copy than objects,
// and by which the thread knows those that it has met before. It then plays the very same objects again, so whatever
// a game has worked out for them still serves.

import type { Keyed } from "../engine/paths.ts";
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

/** Whether a value is the same after it has been through JSON. */
function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  if (value === null) return true;
  const parts = Array.isArray(value) ? value : value.constructor === Object && Object.values(value);
  return parts !== false && parts.every(isJson);
}

const pack = (value: unknown): Packed => (isJson(value) ? JSON.stringify(value) : [value]);

/** More than the cards that a fit or an audit is measured on. Past so many, each end starts its memory afresh. */
const MOST_KNOWN = 3000;
/** No card is altered once it has played. */
const sent = new Map<Card, Packed>();
const received = new Map<string, unknown>();

function listed(pairs: readonly Pair[]): Pick<Parcel, "cards" | "warbands"> {
  if (sent.size > MOST_KNOWN) sent.clear();
  const places = new Map<Card, number>();
  const cards: Packed[] = [];
  const warbands: number[] = [];
  for (let side = 0; side < 2 * pairs.length; side++) {
    const warband = side % 2 === 0 ? pairs[side >> 1].a : pairs[side >> 1].b;
    warbands.push(warband.length);
    for (let i = 0; i < warband.length; i++) {
      const card = warband[i];
      if (!places.has(card)) {
        if (!sent.has(card)) sent.set(card, pack(card));
        places.set(card, cards.push(sent.get(card) as Packed) - 1);
      }
      warbands.push(places.get(card) as number);
    }
  }
  return { cards, warbands: Int32Array.from(warbands) };
}

export function parcelOf({ settings, pairs, ...rest }: Fixtures): Parcel {
  const entriesOf = (setting: Keyed): Parcel["settings"][number] =>
    Object.entries(setting).map(([key, value]) => [key, pack(value)]);
  return { ...rest, settings: settings.map(entriesOf), ...listed(pairs) };
}

function unpack(packed: Packed): unknown {
  if (typeof packed !== "string") return packed[0];
  return received.get(packed) ?? received.set(packed, JSON.parse(packed)).get(packed);
}

export function fixturesIn({ settings, cards, warbands, ...rest }: Parcel): Fixtures {
  if (received.size > MOST_KNOWN) received.clear();
  const all = Array.from(cards, unpack) as Card[];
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
