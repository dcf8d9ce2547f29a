// Power series in z, held as their values round a circle. A product then takes one multiplication for each point,
// where coefficients would take one for each pair. The way back is that of Abate and Whitt (1992), "Numerical
// inversion of probability generating functions".

/** The real and the imaginary part at each point in turn. The other half of the circle mirrors these. */
export type Series = number[];

/** The weight with which later coefficients are mistaken for earlier ones. A lesser one magnifies rounding more. */
const ALIASING = 1e-13;
/** Points on the whole circle, for each coefficient that may be asked for. */
const POINTS = 3;

/** Adds `a` times `b` to `sum`, and returns it. */
export function addProduct(sum: Series, a: Series, b: Series): Series {
  for (let i = 0; i < sum.length; i += 2) {
    sum[i] += a[i] * b[i] - a[i + 1] * b[i + 1];
    sum[i + 1] += a[i] * b[i + 1] + a[i + 1] * b[i];
  }
  return sum;
}

/** Adds `a` times a number to `sum`, and returns it. */
export function addScaled(sum: Series, a: Series, times: number): Series {
  for (let i = 0; i < sum.length; i++) sum[i] += a[i] * times;
  return sum;
}

export class Circle {
  /** The points are this many steps round it. It is odd, so that only the first is its own mirror. */
  private readonly steps: number;
  private readonly radius: number;
  private readonly zeros: Series;
  /** The point of the unit circle at each step. */
  private readonly roots: Series = [];

  /** The first `terms` coefficients of a series can be read back. */
  constructor(terms: number) {
    this.steps = (POINTS * terms) | 1;
    this.radius = ALIASING ** (1 / this.steps);
    for (let step = 0; step < this.steps; step++) {
      const angle = (2 * Math.PI * step) / this.steps;
      this.roots.push(Math.cos(angle), Math.sin(angle));
    }
    // Made of fractions, since V8 would lay out a list of whole numbers in another way.
    this.zeros = this.roots.slice(0, this.steps + 1).fill(0);
  }

  zero(): Series {
    return this.zeros.slice();
  }

  /** Adds `coefficient` times z to the `power` to `sum`, and returns it. */
  addTerm(sum: Series, power: number, coefficient: number): Series {
    const size = coefficient * this.radius ** power;
    for (let i = 0; i < sum.length; i += 2) {
      const at = (i * power) % this.roots.length;
      sum[i] += size * this.roots[at];
      sum[i + 1] += size * this.roots[at + 1];
    }
    return sum;
  }

  /** Gives the sum of a series' first `terms` coefficients: the last of them, once it is divided by 1 − z. */
  sumOfFirst(terms: number): (series: Series) => number {
    const { radius, roots, steps } = this;
    const weights = this.zero();
    for (let i = 0; i < weights.length; i += 2) {
      const [re, im] = [1 - radius * roots[i], radius * roots[i + 1]];
      const size = (i === 0 ? 1 : 2) / (steps * radius ** (terms - 1) * (re * re + im * im));
      const at = (i * (terms - 1)) % roots.length;
      weights[i] = size * (re * roots[at] + im * roots[at + 1]);
      weights[i + 1] = size * (re * roots[at + 1] - im * roots[at]);
    }
    return (series) => series.reduce((sum, part, i) => sum + part * weights[i], 0);
  }

  /** No sum of the first `terms` coefficients is greater, if none is negative. */
  boundOnFirst(terms: number, series: Series): number {
    return series[0] / this.radius ** terms;
  }
}
