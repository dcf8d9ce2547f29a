import type { PresenterList } from "../page.ts";

export const plainPresenters: PresenterList = {
  dice: async () => (await import("./present-dice.ts")).presentDice,
};
