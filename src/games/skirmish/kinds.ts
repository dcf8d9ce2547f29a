import type { KindList } from "../../engine/kind.ts";

export const skirmishKinds: KindList = {
  duel: async () => (await import("./duel.ts")).duel,
  battle: async () => (await import("./battle.ts")).battle,
};
