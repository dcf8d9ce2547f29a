// A formula's coefficients, as a problem for the solver.

import { isDrawback } from "../formula/formula.ts";
import { type Entry, type Ledger, type Read, ratesOf, slotsOf, termOf, valueAt } from "../formula/ledger.ts";
import { LEAST_COST, roundTo } from "../formula/price.ts";
import { type Rates, type Shape, TYPICAL_POINTS } from "../formula/shapes/shape.ts";
import type { Card } from "../game/card.ts";
import { type FitPlan, pointStep } from "./plan.ts";
import type { LinearForm, PricedCard, Prior } from "./problem.ts";

// What is expected before any game, as a share of a factor's starting value or of a card's mean cost.
/** How far a number may be from its start: far, so that this settles only what no game does. */
const LEVEL_SPREAD = 2;
const SLOPE_SPREAD = 0.3;
/** How far a table may bend away from its start, shared among its levels. It smooths those that few cards had. */
const BEND_SPREAD = 0.4;
/** In spreads. Letting go of a good guess sooner would only widen the intervals. */
const GIVES_WAY_AT = { blind: 1, tried: 4 };

/** No factor is fitted below this, as a factor of 0 would hide every other stat. */
const LEAST_FACTOR = 0.05;

/** Gives a shape the rates of some reads, in order, whatever it asks for. */
const tape = { reads: [] as Read[], values: new Float64Array() as ArrayLike<number>, at: 0 };
const next = (): number => valueAt(tape.values, tape.reads[tape.at++]);
const PLAYER: Rates = { flat: next, at: next, ability: next, effect: next };

/** A card whose rates have been looked up once. It is priced by playing those reads back. */
class RecordedCard implements PricedCard {
  readonly slots: number[] = [];
  declare private readonly shape: Shape;
  declare private readonly card: Card;
  declare private readonly reads: Read[];

  constructor(shape: Shape, card: Card, reads: Read[]) {
    this.shape = shape;
    this.card = card;
    this.reads = reads;
    const { slots } = this;
    for (let i = 0; i < reads.length; i++) {
      const { slot, before } = reads[i];
      if (slot >= 0 && !slots.includes(slot)) slots.push(slot);
      if (before > 0 && !slots.includes(slot - 1)) slots.push(slot - 1);
    }
  }

  price(values: ArrayLike<number>): number {
    tape.reads = this.reads;
    tape.values = values;
    tape.at = 0;
    return Math.max(LEAST_COST, this.shape.price(this.card, PLAYER));
  }
}

export function pricedCards(ledger: Ledger): (card: Card) => PricedCard {
  let reads: Read[] = [];
  const recorder = ratesOf(ledger, (read) => reads.push(read));
  const known = new Map<Card, PricedCard>();
  const record = (card: Card): PricedCard => {
    reads = [];
    ledger.shape.price(card, recorder);
    const priced = new RecordedCard(ledger.shape, card, reads);
    known.set(card, priced);
    return priced;
  };
  return (card) => known.get(card) ?? record(card);
}

export function isOfDrawback({ formula }: Ledger, { group, name }: Entry): boolean {
  return group !== "coefficients" && isDrawback(formula, name);
}

/** The most that an entry's numbers may be fitted to: a drawback never adds to a cost. */
export function mostOf({ ledger }: FitPlan, entry: Entry): number {
  if (!isOfDrawback(ledger, entry)) return Infinity;
  return entry.group === "effects" ? 0 : ledger.shape.ability.least;
}

/** The least that an entry's numbers may be fitted to. */
export function leastOf({ ledger, points }: FitPlan, entry: Entry): number {
  if (entry.group === "effects") return isOfDrawback(ledger, entry) ? -Infinity : 0;
  if (isOfDrawback(ledger, entry))
    return ledger.shape.ability.unit === "points" ? -Infinity : Math.min(LEAST_FACTOR, ledger.values[entry.first]);
  if (entry.group === "abilities") return ledger.shape.ability.least;
  if (ledger.formula.shape === "expression") return -Infinity;
  const { unit, stat, lowest } = termOf(ledger, entry);
  if (lowest)
    return Math.min(ledger.values[entry.first], roundTo((lowest * points) / TYPICAL_POINTS, pointStep(points)));
  return unit === "factor" && stat ? Math.min(LEAST_FACTOR, ledger.values[entry.first]) : 0;
}

const noLess = (greater: number, lesser: number): LinearForm => ({
  terms: [
    [greater, 1],
    [lesser, -1],
  ],
  level: 0,
});

/** Each table keeps between its least and its most, and never falls as its stat improves; no ability is below a part of it. */
export function boundsOf(plan: FitPlan): LinearForm[] {
  const ofTables = plan.ledger.entries.flatMap((entry) => {
    const [first, ...rest] = slotsOf(entry);
    const least = leastOf(plan, entry);
    const rises = rest.map((slot) => noLess(slot, slot - 1));
    const most = mostOf(plan, entry);
    const floors: LinearForm[] = Number.isFinite(least) ? [{ terms: [[first, 1]], level: least }] : [];
    const capped = Number.isFinite(most) ? slotsOf(entry).filter((slot) => plan.free.includes(slot)) : [];
    return [...floors, ...rises, ...capped.map((slot): LinearForm => ({ terms: [[slot, -1]], level: -most }))];
  });
  return [...ofTables, ...plan.outranking.map((slots) => noLess(...slots))];
}

export function priorsOf({ ledger, points }: FitPlan): Prior[] {
  const { values, formula, shape } = ledger;
  const givesWayAt = shape.hasTriedGuesses ? GIVES_WAY_AT.tried : GIVES_WAY_AT.blind;
  return ledger.entries.flatMap((entry) => {
    const slots = slotsOf(entry);
    const isInPoints = termOf(ledger, entry).unit === "points" || formula.shape === "expression";
    const unitOf = (slot: number): number => Math.max(Math.abs(values[slot]), isInPoints ? points : 0.5);
    const differences: [weights: number[], spread: number][] = [
      [[1], LEVEL_SPREAD],
      [[-1, 1], SLOPE_SPREAD],
      [[1, -2, 1], BEND_SPREAD / slots.length],
    ];
    return differences.flatMap(([weights, spread]) =>
      slots.slice(weights.length - 1).map((last): Prior => {
        const terms = weights.map((weight, i): [number, number] => {
          const slot = last - weights.length + 1 + i;
          return [slot, weight / (spread * unitOf(slot))];
        });
        return { terms, level: terms.reduce((sum, [slot, weight]) => sum + weight * values[slot], 0), givesWayAt };
      }),
    );
  });
}

/**
 * Where the base may be a rebate and is being fitted: that it covers every drawback with a tenth of the mean cost to
 * spare, so that no card is given away. The base is the first term.
 */
export function noGiftIn({ ledger, free, points }: FitPlan): LinearForm | undefined {
  const base = ledger.entries.find((entry) => termOf(ledger, entry).lowest && free.includes(entry.first));
  const drawbacks = ledger.entries.filter((entry) => isOfDrawback(ledger, entry));
  return base && { terms: [base, ...drawbacks].map(({ first }) => [first, 1]), level: points / 10 };
}
