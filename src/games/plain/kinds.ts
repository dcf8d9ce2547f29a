import type { KindList } from "../../engine/kind.ts";

export const plainKinds: KindList = {
  dice: async () => (await import("./dice.ts")).dice,
};
