import type { PresenterList } from "../page.ts";

export const lethalityPresenters: PresenterList = {
  lethality: async () => (await import("./present-lethality.ts")).presentLethality,
};
