import type { ReaderList } from "../reader.ts";

export const costReaders: ReaderList = {};
