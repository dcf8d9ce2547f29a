import type { KindList } from "../../engine/kind.ts";

export const rpgKinds: KindList = {
  check: async () => (await import("./check.ts")).check,
  "death-save": async () => (await import("./death-save.ts")).deathSave,
  exchange: async () => (await import("./exchange.ts")).exchange,
  fight: async () => (await import("./fight.ts")).fight,
  day: async () => (await import("./day.ts")).day,
  spell: async () => (await import("./spell.ts")).spell,
  campaign: async () => (await import("./campaign.ts")).campaign,
};
