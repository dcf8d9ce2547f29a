// A problem with its cards numbered and laid out flat, for speed. The unknowns are the free values, the log of the
// steepness, and its growth if the pairs have sizes; a `column` is a place among them.

import { mean } from "simple-statistics";
import { type Card, miniatureCount } from "../game/card.ts";
import { type Evidence, type PricedCard, type Problem, unstacked } from "./problem.ts";

/** Lists of numbers, end to end: list i is `items` from `starts[i]` up to `starts[i + 1]`. */
interface Lists {
  starts: number[];
  items: number[];
}

export interface Design {
  cards: PricedCard[];
  /** For each card, the columns that its price depends on. */
  reads: Lists;
  evidence: readonly Evidence[];
  /** The cards of each pair's side a, then of its side b; and last, those that set the scale. */
  warbands: Lists;
  /** How many miniatures each of those stands for. */
  counts: number[];
  free: readonly number[];
  /** By slot; −1 for a value that is held. */
  columnOf: number[];
  size: number;
  /** By pair, if the growth is sought: the log of its points over the usual. */
  sizes?: readonly number[];
}

export function designOf({ start, free, priceOf, evidence, scale }: Problem): Design {
  const columnOf = start.map((_, slot) => free.indexOf(slot));
  const [reads, warbands]: Lists[] = [
    { starts: [0], items: [] },
    { starts: [0], items: [] },
  ];
  const design: Design = { cards: [], counts: [], reads, evidence, warbands, free, columnOf, size: free.length + 1 };
  const numbers = new Map<Card, number>();
  const enrol = (card: Card): number => {
    const priced = priceOf(card);
    for (const slot of priced.slots) if (columnOf[slot] >= 0) reads.items.push(columnOf[slot]);
    reads.starts.push(reads.items.length);
    design.cards.push(priced);
    numbers.set(card, numbers.size);
    return numbers.size - 1;
  };
  const list = (warband: readonly Card[]): void => {
    for (let i = 0; i < warband.length; i++) {
      const entry = warband[i];
      if (i > 0 && entry === warband[i - 1]) design.counts[design.counts.length - 1] += entry.count;
      else {
        const card = entry.count === 1 ? entry : unstacked(entry);
        warbands.items.push(numbers.get(card) ?? enrol(card));
        design.counts.push(entry.count);
      }
    }
    warbands.starts.push(warbands.items.length);
  };
  for (const { a, b } of evidence) {
    list(a);
    list(b);
  }
  list(scale?.cards ?? []);
  return design;
}

/** With a column for the growth, unless all armies have one size: it would then stand in for a change to every price. */
export function withSizes(design: Design, { ofWarbands }: Prices): Design {
  const { evidence } = design;
  const units = (pair: number): number => miniatureCount(evidence[pair].a);
  if (evidence.every((_, i) => units(i) === units(0))) return design;
  const logs = evidence.map((_, i) => Math.log(ofWarbands[2 * i] + ofWarbands[2 * i + 1]));
  const usual = mean(logs);
  // Weighted games may be far from any other, and count for much.
  const sizes = logs.map((log, i) => (evidence[i].weight === undefined ? log - usual : 0));
  return { ...design, sizes, size: design.size + 1 };
}

/** A design's cards and warbands, priced at some values. */
export class Prices {
  readonly ofCards: Float64Array;
  readonly ofWarbands: Float64Array;
  private readonly design: Design;
  private readonly values: Float64Array;
  /** How each card's price moves with each column that it reads, in the order of `reads`. */
  private slopes: Float64Array | undefined = undefined;

  constructor(design: Design, values: readonly number[]) {
    const { cards, counts, warbands } = design;
    this.design = design;
    this.values = Float64Array.from(values);
    this.ofCards = new Float64Array(cards.length);
    for (let c = 0; c < cards.length; c++) this.ofCards[c] = cards[c].price(this.values);
    const { starts, items } = warbands;
    this.ofWarbands = new Float64Array(starts.length - 1);
    for (let w = 0; w < starts.length - 1; w++)
      for (let i = starts[w]; i < starts[w + 1]; i++) this.ofWarbands[w] += counts[i] * this.ofCards[items[i]];
  }

  /** Adds to `row` how a card's price moves with each column, times `weight`. */
  addSlopes(row: Float64Array, card: number, weight: number): void {
    const { starts, items } = this.design.reads;
    this.slopes ??= this.differences();
    const { slopes } = this;
    for (let i = starts[card]; i < starts[card + 1]; i++) row[items[i]] += weight * slopes[i];
  }

  /** The same for the log of a warband's total. */
  addLogSlopes(row: Float64Array, warband: number, weight: number): void {
    const {
      counts,
      warbands: { starts, items },
    } = this.design;
    const each = weight / this.ofWarbands[warband];
    for (let i = starts[warband]; i < starts[warband + 1]; i++) this.addSlopes(row, items[i], each * counts[i]);
  }

  /** Forward differences, as a shape is any function. */
  private differences(): Float64Array {
    const { cards, reads, free } = this.design;
    const { values, ofCards } = this;
    const slopes = new Float64Array(reads.items.length);
    for (let c = 0; c < cards.length; c++) {
      for (let i = reads.starts[c]; i < reads.starts[c + 1]; i++) {
        const slot = free[reads.items[i]];
        const value = values[slot];
        const nudge = 1e-6 * (Math.abs(value) + 0.01);
        values[slot] = value + nudge;
        const slope = (cards[c].price(values) - ofCards[c]) / nudge;
        values[slot] = value;
        if (Number.isFinite(slope)) slopes[i] = slope;
      }
    }
    return slopes;
  }
}
