// Plain Node resolves only the long paths of @stdlib's modules, and those come without types.

declare module "@stdlib/stats/base/dists/t/quantile/lib/index.js" {
  export default function quantile(probability: number, degreesOfFreedom: number): number;
}

declare module "@stdlib/stats/base/dists/normal/quantile/lib/index.js" {
  export default function quantile(probability: number, mean: number, deviation: number): number;
}
