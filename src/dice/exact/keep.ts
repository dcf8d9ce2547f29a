// The odds of the dice that are kept, without going through the rolls. Faces are dealt out from one end of the
// order, asking of each how many dice show it; all that need be remembered is how many are still to be dealt
// and the sum so far. The idea is that of Liu's icepool (AIIDE 2022).

import type { Keep } from "../notation/expression.ts";
import { dropped } from "../notation/rules.ts";
import { type Fraction, fraction, lcm, order, ZERO } from "./fraction.ts";
import { gather, type Odds, weightOf } from "./odds.ts";

/** Some dice of one sort. */
export interface Handful {
  die: Odds;
  count: number;
}

/** The places that are kept, counted from the end of the order that reaches them sooner. */
export interface Window {
  from: number;
  to: number;
  isFromTop: boolean;
}

export function windowOf(keeps: readonly Keep[], size: number): Window {
  const high = dropped(keeps, size, "highest");
  const low = dropped(keeps, size, "lowest");
  return { from: Math.min(high, low), to: size - Math.max(high, low), isFromTop: high <= low };
}

/** Weights by sum, with sums scaled to whole numbers. */
type Sums = Map<bigint, bigint>;

interface Deal {
  /** For each handful, the dice that have no face yet. */
  left: number[];
  placed: number;
  sums: Sums;
}

function pour(from: Sums, into: Sums, added: bigint, ways: bigint): void {
  for (const [sum, weight] of from) into.set(sum + added, (into.get(sum + added) ?? 0n) + weight * ways);
}

class Dealer {
  /** The sums of deals that have filled the window. */
  readonly done: Sums = new Map();
  private readonly window: Window;
  private readonly deals = new Map<string, Deal>();
  /** For each handful, the weight of the faces still to come. */
  private readonly later: bigint[];

  constructor(handfuls: readonly Handful[], window: Window) {
    this.window = window;
    this.later = handfuls.map(({ die }) => weightOf(die.outcomes));
    const counts = handfuls.map(({ count }) => count);
    this.dealWith(counts, 0).sums.set(0n, 1n);
  }

  dealFace(handful: number, weight: bigint, score: bigint): void {
    this.later[handful] -= weight;
    // The fullest first, so that no deal takes the same face twice.
    for (const [key, deal] of [...this.deals].sort((a, b) => b[1].placed - a[1].placed)) {
      if (deal.left[handful] === 0) continue;
      this.extend(deal, handful, weight, score);
      if (this.later[handful] === 0n) this.deals.delete(key);
    }
  }

  private extend({ left, placed, sums }: Deal, handful: number, weight: bigint, score: bigint): void {
    const { from, to } = this.window;
    const [dice, later] = [left[handful], this.later[handful]];
    const added = (showing: number): bigint => score * BigInt(Math.max(0, placed + showing - Math.max(placed, from)));
    const canFill = placed + dice >= to;
    let filling = canFill ? (later + weight) ** BigInt(dice) : 0n;
    let ways = 1n;
    for (let showing = 0; showing <= dice && placed + showing < to; showing++) {
      if (canFill) filling -= ways * later ** BigInt(dice - showing);
      if (showing > 0 && (later > 0n || showing === dice))
        pour(sums, this.dealWith(left.with(handful, dice - showing), placed + showing).sums, added(showing), ways);
      ways = (ways * weight * BigInt(dice - showing)) / BigInt(showing + 1);
    }
    if (!canFill) return;
    const others = left.reduce((so, count, i) => (i === handful ? so : so * this.later[i] ** BigInt(count)), 1n);
    pour(sums, this.done, added(to - placed), filling * others);
  }

  private dealWith(left: number[], placed: number): Deal {
    const key = left.join();
    const deal = this.deals.get(key) ?? { left, placed, sums: new Map() };
    this.deals.set(key, deal);
    return deal;
  }
}

/** The sum of the scores of the dice that `keeps` leave, out of all the handfuls together. */
export function sumKept(
  handfuls: readonly Handful[],
  keeps: readonly Keep[],
  score: (value: Fraction) => Fraction,
): Odds {
  const all = (weigh: (die: Odds) => bigint): bigint =>
    handfuls.reduce((so, { die, count }) => so * weigh(die) ** BigInt(count), 1n);
  const outOf = all((die) => die.outOf);
  const size = handfuls.reduce((sum, { count }) => sum + count, 0);
  const window = windowOf(keeps, size);
  if (window.from === window.to)
    return { outcomes: [{ value: ZERO, weight: all((die) => weightOf(die.outcomes)) }], outOf };

  const faces = handfuls
    .flatMap(({ die }, handful) => die.outcomes.map((face) => ({ ...face, handful, worth: score(face.value) })))
    .sort((a, b) => (window.isFromTop ? order(b.value, a.value) : order(a.value, b.value)));
  const scale = faces.reduce((common, { worth }) => lcm(common, worth.below), 1n);
  const dealer = new Dealer(handfuls, window);
  for (const { handful, weight, worth } of faces) dealer.dealFace(handful, weight, (worth.above * scale) / worth.below);
  return gather(
    [...dealer.done].map(([sum, weight]) => ({ value: fraction(sum, scale), weight })),
    outOf,
  );
}
