// Sums of whole-numbered rolls as polynomials: the coefficient of xⁿ is the weight of the nth total.

import { bitsOf } from "./fraction.ts";

export type Polynomial = bigint[];

/**
 * The product of two polynomials whose coefficients are not negative and stay within `largest`, by Kronecker
 * substitution: each is written as the digits of one BigInt, and those multiply in near-linear time.
 */
export function product(a: Polynomial, b: Polynomial, largest: bigint): Polynomial {
  const width = bitsOf(largest) / 4;
  const packed = (terms: Polynomial): bigint =>
    BigInt(`0x${terms.map((term) => term.toString(16).padStart(width, "0")).join("")}`);
  const length = a.length + b.length - 1;
  const digits = (packed(a) * packed(b)).toString(16).padStart(length * width, "0");
  return Array.from({ length }, (_, i) => BigInt(`0x${digits.slice(i * width, (i + 1) * width)}`));
}

const derivative = (p: Polynomial): Polynomial => p.slice(1).map((term, i) => term * BigInt(i + 1));
const timesOneLessX = (p: Polynomial): Polynomial => [...p, 0n].map((term, i) => term - (p[i - 1] ?? 0n));

/** A and B such that B/A = P′/P. Multiplying by (1 − x)² leaves few terms where P has runs of equal weights. */
function logDerivative(p: Polynomial): { lag: number; a: bigint; b: bigint }[] {
  const forms = [(q: Polynomial) => q, (q: Polynomial) => timesOneLessX(timesOneLessX(q))].map((form) => {
    const b = form(derivative(p));
    return form(p)
      .map((a, lag) => ({ lag, a, b: b[lag - 1] ?? 0n }))
      .filter((term) => term.lag > 0 && (term.a !== 0n || term.b !== 0n));
  });
  return forms[forms[1].length < forms[0].length ? 1 : 0];
}

/**
 * The coefficients of Pⁿ from the lowest up, where P(0) is not 0. Q = Pⁿ obeys P·Q′ = n·P′·Q, which gives
 * each coefficient from a few before it (J. C. P. Miller's recurrence).
 */
export function* power(p: Polynomial, n: number): Generator<bigint> {
  const terms = logDerivative(p).map(({ lag, a, b }) => ({ lag, a, b: b * BigInt(n) }));
  const q = [p[0] ** BigInt(n)];
  yield q[0];
  for (let k = 1; k <= n * (p.length - 1); k++) {
    let sum = 0n;
    for (const { lag, a, b } of terms) {
      if (lag > k) break;
      sum += (b - a * BigInt(k - lag)) * q[k - lag];
    }
    q.push(sum / (p[0] * BigInt(k)));
    yield q[k];
  }
}
