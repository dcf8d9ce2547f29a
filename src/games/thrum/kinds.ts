import type { KindList } from "../../engine/kind.ts";

export const thrumKinds: KindList = {
  "thrum-build": async () => (await import("./build.ts")).thrumBuild,
  "thrum-roll": async () => (await import("./roll.ts")).thrumRoll,
  "thrum-bout": async () => (await import("./bout.ts")).thrumBout,
};
