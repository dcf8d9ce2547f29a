import type { ReaderList } from "../reader.ts";

export const thrumReaders: ReaderList = {
  thrumBuild: async () => (await import("./build.ts")).readBuild,
};
