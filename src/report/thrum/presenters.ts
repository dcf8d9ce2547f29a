import type { PresenterList } from "../page.ts";

export const thrumPresenters: PresenterList = {
  "thrum-build": async () => (await import("./build.ts")).presentBuild,
  "thrum-roll": async () => (await import("./roll.ts")).presentRoll,
  "thrum-bout": async () => (await import("./bout.ts")).presentBout,
  "thrum-level": async () => (await import("./level.ts")).presentLevel,
  "thrum-progression": async () => (await import("./progression.ts")).presentProgression,
  "thrum-claims": async () => (await import("./claims.ts")).presentClaims,
};
