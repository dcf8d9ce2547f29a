// An exact distribution, and the ways that independent ones combine.

import { type Fraction, fractionText, lcm, order, plus, whole, ZERO } from "./fraction.ts";
import { type Polynomial, power, product } from "./polynomial.ts";

export interface Outcome {
  value: Fraction;
  weight: bigint;
}

/** Each outcome has the chance weight / outOf. The weights fall short of `outOf` by whatever was cut off. */
export interface Odds {
  /** By rising value, each with some weight. */
  outcomes: Outcome[];
  outOf: bigint;
}

/** An exploding roll loses at most twice this chance. An expression has room for 250, which keeps its loss under 1e-12. */
export const CUT_OFF = 1e-15;

export const isNegligible = (weight: bigint, outOf: bigint): boolean =>
  weight * BigInt(Math.round(1 / CUT_OFF)) < outOf;

export const certain = (value: Fraction): Odds => ({ outcomes: [{ value, weight: 1n }], outOf: 1n });

export const weightOf = (outcomes: readonly Outcome[]): bigint =>
  outcomes.reduce((sum, { weight }) => sum + weight, 0n);

/** Odds from outcomes in any order, adding up those of equal value. */
export function gather(outcomes: Iterable<Outcome>, outOf: bigint): Odds {
  const byValue = new Map<bigint | string, Outcome>();
  for (const { value, weight } of outcomes) {
    const key = value.below === 1n ? value.above : fractionText(value);
    const met = byValue.get(key);
    if (met) met.weight += weight;
    else if (weight > 0n) byValue.set(key, { value, weight });
  }
  return { outcomes: [...byValue.values()].sort((a, b) => order(a.value, b.value)), outOf };
}

export function mapValues({ outcomes, outOf }: Odds, change: (value: Fraction) => Fraction): Odds {
  return gather(
    outcomes.map(({ value, weight }) => ({ value: change(value), weight })),
    outOf,
  );
}

/** Any operation on two rolls, pair by pair. */
export function combine(a: Odds, b: Odds, operation: (a: Fraction, b: Fraction) => Fraction): Odds {
  function* pairs(): Generator<Outcome> {
    for (const left of a.outcomes)
      for (const right of b.outcomes)
        yield { value: operation(left.value, right.value), weight: left.weight * right.weight };
  }
  return gather(pairs(), a.outOf * b.outOf);
}

/** The odds of a roll that goes one of several ways, each already weighted by its chance. */
export function either(ways: readonly Odds[]): Odds {
  const outOf = ways.reduce((common, way) => lcm(common, way.outOf), 1n);
  function* all(): Generator<Outcome> {
    for (const way of ways) {
      const scale = outOf / way.outOf;
      for (const { value, weight } of way.outcomes) yield { value, weight: weight * scale };
    }
  }
  return gather(all(), outOf);
}

/** The odds of a roll that happens only `ways` times in `outOf`. */
export function weighted(odds: Odds, ways: bigint, outOf: bigint): Odds {
  return {
    outcomes: odds.outcomes.map(({ value, weight }) => ({ value, weight: weight * ways })),
    outOf: odds.outOf * outOf,
  };
}

/** How many whole numbers the values span; Infinity if any is not whole. */
function spanOf({ outcomes }: Odds): number {
  if (outcomes.some(({ value }) => value.below !== 1n)) return Infinity;
  return Number(outcomes[outcomes.length - 1].value.above - outcomes[0].value.above) + 1;
}

function toPolynomial(odds: Odds): Polynomial {
  const terms = new Array<bigint>(spanOf(odds)).fill(0n);
  for (const { value, weight } of odds.outcomes) terms[Number(value.above - odds.outcomes[0].value.above)] = weight;
  return terms;
}

function fromPolynomial(terms: Polynomial, least: bigint, outOf: bigint): Odds {
  const outcomes = terms.map((weight, i) => ({ value: whole(least + BigInt(i)), weight }));
  return { outcomes: outcomes.filter(({ weight }) => weight > 0n), outOf };
}

/** Whether a sum is quicker as a product of polynomials, of these lengths together, than pair by pair. */
export const isDense = (pairs: number, lengths: number): boolean => 8 * lengths < pairs;

export function add(a: Odds, b: Odds): Odds {
  if (!isDense(a.outcomes.length * b.outcomes.length, spanOf(a) + spanOf(b))) return combine(a, b, plus);
  const outOf = a.outOf * b.outOf;
  const least = a.outcomes[0].value.above + b.outcomes[0].value.above;
  return fromPolynomial(product(toPolynomial(a), toPolynomial(b), outOf), least, outOf);
}

/** The sum of `count` dice with whole faces. Where the die was cut off, so are the sum's negligible highest totals. */
export function sumOf(die: Odds, count: number): Odds {
  if (count <= 1) return count === 1 ? die : certain(ZERO);
  const outOf = die.outOf ** BigInt(count);
  let left = weightOf(die.outcomes) ** BigInt(count);
  const isCut = left < outOf;
  const terms: Polynomial = [];
  for (const term of power(toPolynomial(die), count)) {
    terms.push(term);
    left -= term;
    if (isCut && isNegligible(left, outOf)) break;
  }
  return fromPolynomial(terms, die.outcomes[0].value.above * BigInt(count), outOf);
}
