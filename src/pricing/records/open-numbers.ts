// The numbers of a formula that the cards of some records leave open, however many games they play.

import { gathered } from "../../engine/groups.ts";
import type { FitPlan } from "../fitting/plan.ts";
import type { PricedCard } from "../fitting/problem.ts";
import { Symmetric } from "../fitting/symmetric.ts";
import { slotsOf } from "../formula/ledger.ts";
import { nullVectors } from "./null-vectors.ts";

/** Among more cards than this, stats do not come together by chance. */
const MOST_CARDS = 1000;

function inWords({ ledger }: FitPlan, slots: readonly number[]): string[] {
  return ledger.entries.flatMap((entry) => {
    const { name, effect, stat, levels } = entry;
    const own = slotsOf(entry).flatMap((slot, i) => (slots.includes(slot) ? i : []));
    if (own.length === 0) return [];
    if (effect) return `${name}: ${effect}`;
    return stat && levels ? `${name} ${own.map((i) => stat.print(levels[i])).join(", ")}` : name;
  });
}

/** Those that no card reads, in the coefficients that are being fitted. */
export function untried(plan: FitPlan, read: ReadonlySet<number>): string[] {
  const anchors = adrift(plan, read).map(({ anchor }) => anchor);
  return inWords(plan, [...plan.free.filter((slot) => !read.has(slot)), ...anchors]);
}

/** The tables whose one held level no card has, and the first that one does. All their levels can shift together. */
function adrift({ ledger, free }: FitPlan, read: ReadonlySet<number>): { anchor: number; first?: number }[] {
  return ledger.entries.map(slotsOf).flatMap((slots) => {
    const held = slots.filter((slot) => !free.includes(slot));
    const isAdrift = slots.length > 1 && held.length === 1 && !read.has(held[0]);
    return isAdrift ? { anchor: held[0], first: slots.find((slot) => read.has(slot)) } : [];
  });
}

/** For each pair of the free numbers, the sum over the cards of the product of their prices' slopes. */
function overlapsOf({ ledger, free }: FitPlan, cards: readonly PricedCard[]): number[][] {
  const [overlaps, values] = [new Symmetric(free.length), Float64Array.from(ledger.values)];
  for (const card of cards) {
    const slopeIn = (slot: number): number => {
      const [value, nudge] = [values[slot], 1e-4 * (Math.abs(values[slot]) + 0.01)];
      const rise = card.price(values.with(slot, value + nudge)) - card.price(values.with(slot, value - nudge));
      return Number.isFinite(rise) ? rise / nudge : 0;
    };
    overlaps.add(Float64Array.from(free, (slot) => (card.slots.includes(slot) ? slopeIn(slot) : 0)));
  }
  return overlaps.lines();
}

/**
 * Groups that can be traded against each other, as when all cards of one level, and no others, have some ability.
 * Such a trade is a null vector of the slopes, and a group is the numbers that the projection onto those vectors joins.
 */
export function confoundedNumbers(plan: FitPlan, cards: readonly PricedCard[], slots: ReadonlySet<number>): string[][] {
  const overlaps = cards.length > MOST_CARDS ? [] : overlapsOf(plan, cards);
  const held = adrift(plan, slots).map(({ first }) => first);
  const read = overlaps.flatMap((line, i) => (line[i] > 0 && !held.includes(plan.free[i]) ? i : []));
  if (read.length < 2) return [];
  const cosines = read.map((i) => read.map((j) => overlaps[i][j] / Math.sqrt(overlaps[i][i] * overlaps[j][j])));
  const trades = nullVectors(cosines, () => 1e-10);
  const areJoined = (i: number, j: number): boolean =>
    Math.abs(trades.reduce((sum, trade) => sum + trade[i] * trade[j], 0)) > 1e-6;
  let groupOf = [...read.keys()];
  for (const i of read.keys())
    for (let j = 0; j < i; j++)
      if (areJoined(i, j)) groupOf = groupOf.map((group, _, all) => (group === all[i] ? all[j] : group));
  const groups = gathered(read.map((column, i) => [groupOf[i], plan.free[column]] as const));
  return [...groups.values()].filter((group) => group.length > 1).map((group) => inWords(plan, group));
}
