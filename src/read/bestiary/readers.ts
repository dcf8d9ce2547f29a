import type { ReaderList } from "../reader.ts";

export const bestiaryReaders: ReaderList = {};
