import { EigenvalueDecomposition, Matrix } from "ml-matrix";

/** The directions that a symmetric matrix does not see: those of its eigenvalues under the `least` that counts. */
export function nullVectors(lines: number[][], least: (eigenvalues: readonly number[]) => number): number[][] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new Matrix(lines), {
    assumeSymmetric: true,
  });
  const bound = least(realEigenvalues);
  return realEigenvalues.flatMap((value, i) => (value < bound ? [eigenvectorMatrix.getColumn(i)] : []));
}
