import type { KindList } from "../../engine/kind.ts";

export const thrumAnalysisKinds: KindList = {
  "thrum-level": async () => (await import("./level.ts")).thrumLevel,
  "thrum-progression": async () => (await import("./progression.ts")).thrumProgression,
  "thrum-claims": async () => (await import("./claims.ts")).thrumClaims,
};
