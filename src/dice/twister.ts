// The Mersenne Twister MT19937 (Matsumoto and Nishimura, 1998, with their seeding of 2002). A test holds it to that of
// @stdlib, which takes twice as long, and each of whose generators makes V8 discard all code that names `Object`.

const SIZE = 624;
const SHIFT = 397;

const folded = (word: number): number => word ^ (word >>> 30);

function seeded(key: readonly number[]): Int32Array {
  const state = new Int32Array(SIZE);
  state[0] = 19650218;
  for (let i = 1; i < SIZE; i++) state[i] = Math.imul(1812433253, folded(state[i - 1])) + i;
  for (let step = 0, i = 1; step < 2 * SIZE - 1; step++) {
    const added = step < SIZE ? key[step % key.length] + (step % key.length) : -i;
    state[i] = (state[i] ^ Math.imul(step < SIZE ? 1664525 : 1566083941, folded(state[i - 1]))) + added;
    if (++i < SIZE) continue;
    state[0] = state[SIZE - 1];
    i = 1;
  }
  state[0] = 1 << 31;
  return state;
}

function tempered(word: number): number {
  let bits = word ^ (word >>> 11);
  bits ^= (bits << 7) & 0x9d2c5680;
  bits ^= (bits << 15) & 0xefc60000;
  return bits ^ (bits >>> 18);
}

export class Twister {
  private readonly state: Int32Array;
  private readonly fractions = new Float64Array(SIZE / 2);
  private used = SIZE / 2;

  /** `key` is some whole numbers of 32 bits. */
  constructor(key: readonly number[]) {
    this.state = seeded(key);
  }

  /** Uniform in [0, 1), to 53 bits. */
  fraction(): number {
    if (this.used === SIZE / 2) this.twist();
    return this.fractions[this.used++];
  }

  private twist(): void {
    const { state, fractions } = this;
    for (let i = 0; i < SIZE; i++) {
      const joined = (state[i] & (1 << 31)) | (state[(i + 1) % SIZE] & 0x7fffffff);
      state[i] = state[(i + SHIFT) % SIZE] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    }
    for (let i = 0; i < SIZE / 2; i++)
      fractions[i] = ((tempered(state[2 * i]) >>> 5) * 2 ** 26 + (tempered(state[2 * i + 1]) >>> 6)) / 2 ** 53;
    this.used = 0;
  }
}
