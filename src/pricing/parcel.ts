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

/** Gives the parcel of the pairs from `first` up to `end`. */
export function packerOf({
  settings,
  pairs,
  ...rest
}: Omit<Fixtures, "first">): (first: number, end: number) => Parcel {
  const packedSettings = settings.map((setting) =>
    Object.entries(setting).map(([key, value]): [string, Packed] => [key, pack(value)]),
  );
  /** Each card that has been packed, with its place in the latest parcel that has it. */
  const met = new Map<Card, { packed: Packed; first: number; place: number }>();
  return (first, end) => {
    const [cards, warbands]: [Packed[], number[]] = [[], []];
    for (let side = 2 * first; side < 2 * end; side++) {
      const warband = side % 2 === 0 ? pairs[side >> 1].a : pairs[side >> 1].b;
      warbands.push(warband.length);
      for (let i = 0; i < warband.length; i++) {
        let entry = met.get(warband[i]);
        if (!entry) {
          entry = { packed: pack(warband[i]), first: -1, place: 0 };
          met.set(warband[i], entry);
        }
        if (entry.first !== first) entry.place = cards.push(entry.packed) - 1;
        entry.first = first;
        warbands.push(entry.place);
      }
    }
    return { ...rest, first, settings: packedSettings, cards, warbands: Int32Array.from(warbands) };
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
