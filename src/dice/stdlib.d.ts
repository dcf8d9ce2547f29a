// Plain Node resolves only the long paths of @stdlib's modules, and those come without types.

declare module "@stdlib/random/base/mt19937/lib/index.js" {
  const mt19937: { factory(options: { seed: number[] }): { normalized(): number } };
  export default mt19937;
}

declare module "@stdlib/stats/base/dists/t/quantile/lib/index.js" {
  export default function quantile(probability: number, degreesOfFreedom: number): number;
}

declare module "@stdlib/stats/base/dists/normal/quantile/lib/index.js" {
  export default function quantile(probability: number, mean: number, deviation: number): number;
}
