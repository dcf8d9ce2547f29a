import { type Manifest, presented } from "../../analyses/manifest.ts";

export const rpg: Manifest = {
  kinds: {
    check: presented(
      async () => (await import("./check.ts")).check,
      async () => (await import("./report/rolls.ts")).presentCheck,
    ),
    "death-save": presented(
      async () => (await import("./death-save.ts")).deathSave,
      async () => (await import("./report/rolls.ts")).presentDeathSave,
    ),
    exchange: presented(
      async () => (await import("./exchange.ts")).exchange,
      async () => (await import("./report/rolls.ts")).presentExchange,
    ),
    fight: presented(
      async () => (await import("./fight.ts")).fight,
      async () => (await import("./report/fight.ts")).presentFight,
    ),
    day: presented(
      async () => (await import("./day.ts")).day,
      async () => (await import("./report/day.ts")).presentDay,
    ),
    dungeon: {
      ...presented(
        async () => (await import("./dungeon/dungeon.ts")).dungeon,
        async () => (await import("./dungeon/sheet.ts")).presentDungeon,
      ),
      replayPresenter: async () => (await import("./dungeon/sheet.ts")).presentCrawl,
    },
    spell: presented(
      async () => (await import("./spell.ts")).spell,
      async () => (await import("./report/spell.ts")).presentSpell,
    ),
    campaign: presented(
      async () => (await import("./campaign.ts")).campaign,
      async () => (await import("./report/campaign.ts")).presentCampaign,
    ),
    advice: presented(
      async () => (await import("./advice/advice.ts")).advice,
      async () => (await import("./advice/report.ts")).presentAdvice,
    ),
    lethality: presented(
      async () => (await import("./lethality/lethality.ts")).lethality,
      async () => (await import("./lethality/report/present-lethality.ts")).presentLethality,
    ),
    budget: presented(
      async () => (await import("./budget/budget.ts")).budget,
      async () => (await import("./budget/report.ts")).presentBudget,
    ),
  },
  readers: {
    hero: async () => (await import("./read/creatures.ts")).readHero,
    heroes: async () => (await import("./read/creatures.ts")).readHeroes,
    monsters: async () => (await import("./read/creatures.ts")).readMonsters,
    encounters: async () => (await import("./read/creatures.ts")).readEncounters,
    monsterAbilities: async () => (await import("./read/abilities.ts")).readAbilitiesInUse,
    bestiary: async () => (await import("./bestiary/lethality-inputs.ts")).readRankedMonsters,
    lethalityAbilities: async () => (await import("./bestiary/lethality-inputs.ts")).readLethalityAbilities,
  },
  diff: async () => (await import("./diff/report.ts")).monstersAddon,
};
