import type { ReaderList } from "../reader.ts";

export const rpgReaders: ReaderList = {
  hero: async () => (await import("./creatures.ts")).readHero,
  heroes: async () => (await import("./creatures.ts")).readHeroes,
  monsters: async () => (await import("./creatures.ts")).readMonsters,
  encounters: async () => (await import("./creatures.ts")).readEncounters,
  monsterAbilities: async () => (await import("./abilities.ts")).readAbilitiesInUse,
};
