import type { ReaderList } from "../reader.ts";

export const costReaders: ReaderList = {
  formula: async () => (await import("./formula.ts")).readFormula,
  warbandFormula: async () => (await import("./formula.ts")).readWarbandFormula,
  baseline: async () => (await import("./formula.ts")).readBaseline,
};
