import type { ReaderList } from "../reader.ts";

export const skirmishReaders: ReaderList = {
  card: async () => (await import("./cards.ts")).readCard,
  roster: async () => (await import("./cards.ts")).readRoster,
  warband: async () => (await import("./cards.ts")).readWarband,
  cardAbilities: async () => (await import("./abilities.ts")).readAbilities,
};
