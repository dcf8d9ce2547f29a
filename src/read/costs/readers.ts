import type { ReaderList } from "../reader.ts";

export const costReaders: ReaderList = {
  formula: async () => (await import("./formula.ts")).readFormula,
  warbandFormula: async () => (await import("./formula.ts")).readWarbandFormula,
  pairFormula: async () => (await import("./formula.ts")).readPairFormula,
  baseline: async () => (await import("./formula.ts")).readBaseline,
  playtests: async () => (await import("./playtests.ts")).readPlaytests,
};
