import { bestiaryReaders } from "./bestiary/readers.ts";
import { costReaders } from "./costs/readers.ts";
import type { ReaderList } from "./reader.ts";
import { rpgReaders } from "./rpg/readers.ts";
import { skirmishReaders } from "./skirmish/readers.ts";
import { thrumReaders } from "./thrum/readers.ts";

export const readers: ReaderList = {
  ...rpgReaders,
  ...skirmishReaders,
  ...bestiaryReaders,
  ...costReaders,
  ...thrumReaders,
};
