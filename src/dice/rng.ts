// Random streams. The generator is sfc32 (Chris Doty-Humphrey, PractRand), started afresh for every
// trial from hashes of the seed and the trial number. docs/methods/engine.md gives the guarantees.

/** A bijection on 32 bits with very low bias; the constants are from Chris Wellons's hash-prospector. */
function mix(x: number): number {
  const y = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
  const z = Math.imul(y ^ (y >>> 15), 0x735a2d97);
  return z ^ (z >>> 15);
}

// Odd multipliers, so that the three words of a trial's state are hashes of unrelated inputs.
const SPREAD_B = 0x9e3779b1 | 0;
const SPREAD_C = 0x85ebca6b | 0;

function keyOf(seed: number, index: number): number {
  return mix(mix((seed | 0) + Math.imul(index, SPREAD_B)) ^ mix(((seed / 2 ** 32) | 0) + Math.imul(index, SPREAD_C)));
}

/** A seed for a separate experiment: the same `seed` and `label` always give the same one. */
export function deriveSeed(seed: number, label: string | number): number {
  let high = keyOf(seed, 5);
  let low = keyOf(seed, 6);
  const text = String(label);
  for (let i = 0; i < text.length; i++) {
    const point = text.codePointAt(i) ?? 0;
    if (point > 0xffff) i++;
    low = mix((low + point) | 0) ^ high;
    high = mix((high + low) | 0);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** The dice of one seed. After `start(n)` they are those of trial n, whatever was drawn before. */
export class Rng {
  // Every field holds a signed 32-bit integer: V8 would box unsigned ones, at half the speed.
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;
  private keyA = 0;
  private keyB = 0;
  private keyC = 0;
  private keyCounter = 0;

  constructor(seed: number, trial = 0) {
    this.keyA = keyOf(seed, 1);
    this.keyB = keyOf(seed, 2);
    this.keyC = keyOf(seed, 3);
    this.keyCounter = keyOf(seed, 4);
    this.start(trial);
  }

  /** A generator in a given sfc32 state. */
  static fromState(a: number, b: number, c: number, counter: number): Rng {
    const rng = new Rng(0);
    rng.a = a | 0;
    rng.b = b | 0;
    rng.c = c | 0;
    rng.counter = counter | 0;
    return rng;
  }

  /**
   * Goes to the start of a trial. Trials start in different states with the same counter, and a
   * step is reversible, so no trial can run into the stream of another.
   */
  start(trial: number): void {
    this.a = mix((trial + this.keyA) | 0);
    this.b = mix((Math.imul(trial, SPREAD_B) + this.keyB) | 0);
    this.c = mix((Math.imul(trial, SPREAD_C) + this.keyC) | 0);
    this.counter = this.keyCounter;
  }

  /** What `start(trial)` and then `next()` would give, for a trial that needs just one draw. */
  first(trial: number): number {
    return (mix((trial + this.keyA) | 0) + mix((Math.imul(trial, SPREAD_B) + this.keyB) | 0) + this.keyCounter) | 0;
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { a, b, c, counter } = this;
    const bits = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + bits) | 0;
    return bits;
  }

  /** A whole number from 0 to n − 1, for n up to 32,768. Each is within 2^-32 of equally likely. */
  small(n: number): number {
    // The top half of the 64-bit product bits × n, in 32-bit steps: faster than going through doubles.
    const bits = this.next();
    return (Math.imul(bits >>> 16, n) + (Math.imul(bits & 0xffff, n) >>> 16)) >>> 16;
  }

  /** A whole number from 0 to n − 1, for n up to 2^31, with no bias: draws that would favour some are made again. */
  below(n: number): number {
    for (;;) {
      const bits = this.next() >>> 1;
      const value = bits % n;
      if (bits - value <= 2 ** 31 - n) return value;
      if (!(n >= 1 && n <= 2 ** 31)) throw new RangeError(`Dice cannot choose among ${n} outcomes.`);
    }
  }

  /** One die, from 1 to `sides`. Up to 100 sides, any set of faces is within 1e-8 of its chance; past that, exact. */
  die(sides: number): number {
    return 1 + (sides <= 100 ? this.small(sides) : this.below(sides));
  }

  /** True with the given probability, to within 2^-32. */
  chance(probability: number): boolean {
    return this.next() >>> 0 < probability * 2 ** 32;
  }

  /** Goes on as `other` would from here, so that a second game can be played on the same dice. */
  follow(other: Rng): void {
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.counter = other.counter;
  }

  /** A second stream, fixed by this one's present state and leaving it untouched: for a narration's colour. */
  aside(): Rng {
    return Rng.fromState(mix(this.b + 1), mix(this.c + 2), mix(this.a + 3), ~this.counter);
  }
}
