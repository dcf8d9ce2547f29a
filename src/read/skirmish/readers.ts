import type { ReaderList } from "../reader.ts";

export const skirmishReaders: ReaderList = {};
