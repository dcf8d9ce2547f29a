// Fixtures as they travel to a thread. Their cards go as JSON text, which is far quicker to copy than objects.

import type { Fixtures } from "./fixtures.ts";
import type { Card } from "./game/card.ts";
import type { Pair } from "./pairs.ts";

export interface Parcel extends Omit<Fixtures, "pairs"> {
  /** Each card once; as they are, if JSON would change one. */
  cards: string | Card[];
  /** Side a and then side b of each pair: how many cards it has, and then their places in `cards`. */
  warbands: Int32Array;
}

function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  if (value === null) return true;
  if (Array.isArray(value)) return value.every(isJson);
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isJson);
}

function listed(pairs: readonly Pair[], places: Map<Card, number>): Int32Array {
  const warbands: number[] = [];
  for (let side = 0; side < 2 * pairs.length; side++) {
    const warband = side % 2 === 0 ? pairs[side >> 1].a : pairs[side >> 1].b;
    warbands.push(warband.length);
    for (let i = 0; i < warband.length; i++)
      warbands.push(places.get(warband[i]) ?? places.set(warband[i], places.size).size - 1);
  }
  return Int32Array.from(warbands);
}

export function parcelOf({ pairs, ...rest }: Fixtures): Parcel {
  const places = new Map<Card, number>();
  const warbands = listed(pairs, places);
  const cards = [...places.keys()];
  return { ...rest, cards: isJson(cards) ? JSON.stringify(cards) : cards, warbands };
}

export function fixturesIn({ cards, warbands, ...rest }: Parcel): Fixtures {
  const all: Card[] = typeof cards === "string" ? JSON.parse(cards) : cards;
  let at = 0;
  const nextWarband = (): Card[] => {
    const warband: Card[] = [];
    for (let left = warbands[at++]; left > 0; left--) warband.push(all[warbands[at++]]);
    return warband;
  };
  const pairs: Pair[] = [];
  while (at < warbands.length) pairs.push({ a: nextWarband(), b: nextWarband() });
  return { ...rest, pairs };
}
