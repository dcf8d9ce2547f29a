// Ridge logistic regression with thousands of weights, of which each observation touches a few.

export interface SparseVector {
  places: ArrayLike<number>;
  values: ArrayLike<number>;
}

/** Compressed sparse rows: row r lies from `starts[r]` to `starts[r + 1]`. */
interface SparseMatrix {
  starts: Int32Array;
  places: Int32Array;
  values: Float32Array;
}

export interface Observation {
  /** From 0 to 1. */
  score: number;
  /** How many games it counts as. */
  weight: number;
}

const CONJUGATE_STEPS = 8;
/** Half the logistic's greatest curvature. With no less than this, a full step never makes the fit worse. */
const LEAST_CURVATURE = 0.125;

export function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function sparseDot({ places, values }: SparseVector, dense: Float64Array): number {
  let total = 0;
  for (let i = 0; i < places.length; i++) total += values[i] * dense[places[i]];
  return total;
}

export function sparseMatrix(rows: readonly SparseVector[]): SparseMatrix {
  const starts = new Int32Array(rows.length + 1);
  for (let r = 0; r < rows.length; r++) starts[r + 1] = starts[r] + rows[r].places.length;
  const [places, values] = [new Int32Array(starts[rows.length]), new Float32Array(starts[rows.length])];
  for (let r = 0; r < rows.length; r++) {
    places.set(rows[r].places, starts[r]);
    values.set(rows[r].values, starts[r]);
  }
  return { starts, places, values };
}

function rowDot({ starts, places, values }: SparseMatrix, row: number, dense: Float64Array): number {
  let total = 0;
  for (let i = starts[row], end = starts[row + 1]; i < end; i++) total += values[i] * dense[places[i]];
  return total;
}

function addRow(dense: Float64Array, { starts, places, values }: SparseMatrix, row: number, scale: number): void {
  for (let i = starts[row], end = starts[row + 1]; i < end; i++) dense[places[i]] += scale * values[i];
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/**
 * Moves `weights` one Newton step towards the best fit under a standard normal prior on each. The step is found by
 * conjugate gradients (Hestenes and Stiefel 1952), preconditioned by the Hessian's diagonal. `features` has a row
 * for each observation.
 */
export function improveFit(weights: Float64Array, features: SparseMatrix, observations: readonly Observation[]): void {
  const { starts, places, values } = features;
  const residual = weights.map((weight) => -weight);
  const diagonal = new Float64Array(weights.length).fill(1);
  const curvatures = observations.map(({ score, weight }, row) => {
    const chance = logistic(rowDot(features, row, weights));
    const curvature = weight * Math.max(LEAST_CURVATURE, chance * (1 - chance));
    addRow(residual, features, row, weight * (score - chance));
    for (let i = starts[row]; i < starts[row + 1]; i++) diagonal[places[i]] += curvature * values[i] * values[i];
    return curvature;
  });

  const scaled = residual.map((each, i) => each / diagonal[i]);
  const direction = scaled.slice();
  let size = dot(residual, scaled);
  for (let step = 0; step < CONJUGATE_STEPS && size > 1e-12; step++) {
    const bent = direction.slice();
    for (let row = 0; row < curvatures.length; row++)
      addRow(bent, features, row, curvatures[row] * rowDot(features, row, direction));
    const length = size / dot(direction, bent);
    for (let i = 0; i < weights.length; i++) {
      weights[i] += length * direction[i];
      residual[i] -= length * bent[i];
      scaled[i] = residual[i] / diagonal[i];
    }
    const next = dot(residual, scaled);
    for (let i = 0; i < weights.length; i++) direction[i] = scaled[i] + (next / size) * direction[i];
    size = next;
  }
}
