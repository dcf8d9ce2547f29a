import type { ReaderList } from "../reader.ts";

export const playtestReaders: ReaderList = {
  playtests: async () => (await import("./playtests.ts")).readPlaytests,
  pairFormula: async () => (await import("./pair-formula.ts")).readPairFormula,
};
