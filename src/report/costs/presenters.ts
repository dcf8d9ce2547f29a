import type { PresenterList } from "../page.ts";

export const costsPresenters: PresenterList = {
  cost: async () => (await import("./cost.ts")).presentCost,
  fit: async () => (await import("./fit.ts")).presentFit,
};
