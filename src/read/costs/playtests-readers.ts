import type { ReaderList } from "../reader.ts";

export const playtestReaders: ReaderList = {};
