import type { ReaderList } from "../reader.ts";

export const rpgReaders: ReaderList = {};
