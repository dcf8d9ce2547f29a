import type { KindList } from "../../engine/kind.ts";

/** For a question about many fights. Half a point is plenty for a verdict, and takes a sixth of the usual trials. */
export const SURVEY_PRECISION = 0.005;

export const lethalityKinds: KindList = {
  lethality: async () => (await import("./lethality.ts")).lethality,
};
