import type { PresenterList } from "../page.ts";

export const diffPresenters: PresenterList = {
  diff: async () => (await import("./present-diff.ts")).presentDiff,
};
