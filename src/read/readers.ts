import { costReaders } from "./costs/readers.ts";
import type { ReaderList } from "./reader.ts";
import { rpgReaders } from "./rpg/readers.ts";
import { skirmishReaders } from "./skirmish/readers.ts";

export const readers: ReaderList = { ...rpgReaders, ...skirmishReaders, ...costReaders };
