import type { PresenterList } from "../page.ts";

export const rpgPresenters: PresenterList = {
  check: async () => (await import("./rolls.ts")).presentCheck,
  "death-save": async () => (await import("./rolls.ts")).presentDeathSave,
  exchange: async () => (await import("./rolls.ts")).presentExchange,
  fight: async () => (await import("./fight.ts")).presentFight,
  day: async () => (await import("./day.ts")).presentDay,
  spell: async () => (await import("./spell.ts")).presentSpell,
  campaign: async () => (await import("./campaign.ts")).presentCampaign,
};
