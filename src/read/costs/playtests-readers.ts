import type { ReaderList } from "../reader.ts";

export const playtestReaders: ReaderList = {
  playtests: async () => (await import("./playtests.ts")).readPlaytests,
};
