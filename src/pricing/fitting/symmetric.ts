// Sums of outer products, which are where a fit's arithmetic goes. Each busy loop is a small function of its own, as V8
// compiles all of any function that has one.

import { CholeskyDecomposition, Matrix } from "ml-matrix";

export class Symmetric {
  readonly size: number;
  /** Only the lower triangle is kept. */
  private readonly cells: Float64Array;
  private readonly places: Int32Array;
  private readonly entries: Float64Array;

  constructor(size: number) {
    this.size = size;
    this.cells = new Float64Array(size * size);
    this.places = new Int32Array(size);
    this.entries = new Float64Array(size);
  }

  /** Adds weight × row × rowᵀ, passing over the many zeros. */
  add(row: Float64Array, weight = 1): void {
    const { size, cells, places, entries } = this;
    let used = 0;
    for (let i = 0; i < size; i++) {
      places[used] = i;
      entries[used] = row[i];
      used += +(row[i] !== 0);
    }
    for (let i = 0; i < used; i++) {
      const line = places[i] * size;
      const factor = weight * entries[i];
      for (let j = 0; j <= i; j++) cells[line + places[j]] += factor * entries[j];
    }
  }

  /** Its lines, times `scale`, plus any of another's. */
  lines(scale = 1, plus?: Symmetric): number[][] {
    const { size, cells } = this;
    const lines: number[][] = [];
    for (let i = 0; i < size; i++) {
      lines.push([]);
      for (let j = 0; j < size; j++) {
        const at = j < i ? i * size + j : j * size + i;
        lines[i].push(scale * cells[at] + (plus ? plus.cells[at] : 0));
      }
    }
    return lines;
  }
}

export function inverseOf(lines: number[][]): number[][] {
  return new CholeskyDecomposition(new Matrix(lines)).solve(Matrix.eye(lines.length)).to2DArray();
}

/** The same as the inverse times `vector`, in a fraction of the time. */
export function divided(vector: number[], lines: number[][]): number[] {
  return new CholeskyDecomposition(new Matrix(lines)).solve(Matrix.columnVector(vector)).to1DArray();
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Adds `weight` × `other` to `sum`. */
export function addTo(sum: Float64Array, other: ArrayLike<number>, weight: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += weight * other[i];
}

export function multiply(lines: readonly number[][], vector: ArrayLike<number>): number[] {
  return lines.map((line) => dot(line, vector));
}
