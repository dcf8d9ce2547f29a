import type { ReaderList } from "../reader.ts";

export const bestiaryReaders: ReaderList = {
  bestiary: async () => (await import("./lethality-inputs.ts")).readRankedMonsters,
  lethalityAbilities: async () => (await import("./lethality-inputs.ts")).readLethalityAbilities,
};
