import type { KindList } from "../../engine/kind.ts";

export const costKinds: KindList = {
  cost: async () => (await import("./cost.ts")).cost,
  fit: async () => (await import("./fit.ts")).fit,
};
