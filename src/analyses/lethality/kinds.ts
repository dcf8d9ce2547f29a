import type { KindList } from "../../engine/kind.ts";

/** Half a point is plenty for a verdict, and takes a sixth of the usual trials. */
export const LETHALITY_PRECISION = 0.005;

export const lethalityKinds: KindList = {
  lethality: async () => (await import("./lethality.ts")).lethality,
};
