// What a file that was handed over holds. Its keys suggest a sort, and then the command's own reader has the last word.

import { formatPlace, hasCode, InputError } from "../../engine/errors.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { rowsSkipped } from "../../engine/result.ts";
import { HERO_KEYS } from "../../games/rpg/hero.ts";
import { monsterSchema } from "../../games/rpg/monster.ts";
import { isPartySheet } from "../../games/rpg/read/creatures.ts";
import { isPartyName } from "../../games/rpg/read/whose-sheet.ts";
import { readShippedAbilities } from "../../games/skirmish/read/abilities.ts";
import { REPORTS_SHAPE } from "../../pricing/read/battle-reports.ts";
import { isRecordsFile } from "../../pricing/read/records.ts";
import { loadBytes } from "../../read/load.ts";
import { parseSource } from "../../read/source.ts";
import { isTableFile, readTable } from "../../read/table/read-table.ts";
import { decodeText } from "../../read/text.ts";
import { counted } from "../../report/figures.ts";
import { isEqual } from "../library/merge.ts";
import { browserFiles } from "./browser-files.ts";
import { type BestiaryOpening, type Opened, type Opening, openers, readingOf } from "./opening.ts";

async function textOf({ file, own }: Opening): Promise<string> {
  return decodeText(new Uint8Array((await own.get(file)?.arrayBuffer()) ?? []), file);
}

const plain = <T>(contents: T): Opened<T> => ({ contents, problems: [], notes: [] });

const READERS = {
  scenario: async (opening: Opening) => plain(await textOf(opening)),
  result: async (opening: Opening) => plain(await textOf(opening)),
  party: openers.party,
  monsterAbilities: openers.monsterAbilities,
  /** Its notes only say where it was found. */
  formula: async (opening: Opening) => ({ ...(await openers.formula(opening)), notes: [] }),

  cards: openers.warband,

  /** A table needs only its headings: which rows can be used depends on what is asked of it. */
  async games({ file, own }: Opening) {
    if (!isRecordsFile(file)) await readTable(await loadBytes(browserFiles(own), file), file, REPORTS_SHAPE);
    return plain(undefined);
  },

  /** The reader adds the shipped ones, which are not the user's to keep. */
  async cardAbilities(opening: Opening) {
    const [read, shipped] = [await openers.cardAbilities(opening), await readShippedAbilities(readingOf(opening.own))];
    return { ...read, contents: read.contents.filter((ability) => !shipped.some((ours) => isEqual(ours, ability))) };
  },

  /** How many monsters it has, unless the user must first say which way its armor classes count. */
  async bestiary(opening: BestiaryOpening): Promise<Opened<number | undefined>> {
    try {
      const read = await openers.bestiary(opening);
      return { ...read, contents: read.contents.length };
    } catch (error) {
      if (hasCode(error, "ambiguous-ac")) return plain(undefined);
      throw error;
    }
  },
};

export type Sort = keyof typeof READERS;

/** `notes` are what a command would print about the reading. */
export type Examined = {
  [S in Sort]: { sort: S; contents: Awaited<ReturnType<(typeof READERS)[S]>>["contents"]; notes: string[] };
}[Sort];

const isHeroKey = (key: string): boolean => HERO_KEYS.includes(key) && !(key in monsterSchema.shape);
const isBestiaryName = (file: string): boolean => /monster|bestiar|creature/i.test(file);

function sortsOfDocument(document: unknown, file: string): Sort[] {
  const top: Keyed = isKeyed(document) ? document : {};
  const entries = [document].flat().filter(isKeyed);
  const atTop = (...keys: string[]): boolean => Object.keys(top).some((key) => keys.includes(key.toLowerCase()));
  const inEntries = (...keys: string[]): boolean =>
    entries.some((entry) => Object.keys(entry).some((key) => keys.includes(key.toLowerCase())));
  if (atTop("kind")) return ["scenario"];
  if (atTop("coefficients", "shape", "prices")) return ["formula"];
  if (atTop("battles", "games")) return ["games"];
  if (atTop("cards") || (inEntries("skill", "defense") && inEntries("move", "actions"))) return ["cards"];
  if (atTop("heroes")) return ["party"];
  if (atTop("monsters")) return ["bestiary"];
  if (inEntries("from")) return ["cards", "party", "bestiary"];
  const hasHp = inEntries("hp", "health", "hd", "hit_points", "hitpoints", "hitdice", "hit dice", "hit points");
  if (hasHp && (inEntries("damage", "ac", "hd", "attacks") || isBestiaryName(file))) return ["bestiary"];
  if ([...new Set(entries.flatMap(Object.keys))].some(isHeroKey))
    return hasHp ? ["party"] : ["party", "cardAbilities", "monsterAbilities", "bestiary"];
  // A name, HP and armor make a hero as well as a monster, and a monster that does no damage is the rarer.
  if (hasHp) return ["party", "bestiary"];
  return ["cardAbilities", "monsterAbilities", "party", "bestiary"];
}

/** The sorts to try, the likeliest first. */
async function sortsOf(opening: Opening): Promise<Sort[]> {
  const { file } = opening;
  if (/\.[cm]?[jt]s$/i.test(file))
    throw new InputError("This is a program, and runs only from the command line.", { place: { file } });
  // A party's reader refuses a table that has any of a monster's own stats.
  const mayBeParty = isPartySheet(file) && !isBestiaryName(file);
  const tables: Sort[] = ["cards", "games", ...(mayBeParty ? (["party"] as const) : []), "bestiary"];
  if (/\.(xls[xm]?|ods)$/i.test(file)) return tables;
  const text = await textOf(opening);
  if (!isTableFile(file)) {
    const source = await parseSource(text, file);
    return "results" in source ? ["result"] : sortsOfDocument(source.document, file);
  }
  const headings = text.slice(0, 2000).split("\n");
  if (headings.some((line) => /\bskill\b/i.test(line) && /\b(defen[cs]e|actions)\b/i.test(line))) return ["cards"];
  if (headings.some((line) => /(^|[,;\t|])\W*(winner|result)\W*($|[,;\t|])/i.test(line))) return ["games"];
  return tables;
}

/** `as` is the sort that the user asked for. If no reader takes the file, the fault is that of the likeliest. */
async function asOne(opening: BestiaryOpening, as?: Sort): Promise<Examined> {
  const faults: unknown[] = [];
  for (const sort of as ? [as] : await sortsOf(opening)) {
    try {
      const { contents, problems, notes } = await READERS[sort](opening);
      const skipped = problems.map((each) => `${formatPlace(each)}: ${each.reason}`);
      if (skipped.length > 0) skipped.unshift(`Skipped ${counted(rowsSkipped(problems), "row")}.`);
      return { sort, contents, notes: [...notes, ...skipped] } as Examined;
    } catch (error) {
      // It is a party if only a hero has the key at fault, which a bestiary would pass over.
      if (
        sort === "party" &&
        isTableFile(opening.file) &&
        error instanceof InputError &&
        isHeroKey(`${error.path.at(-1)}`)
      )
        throw error;
      faults.push(error);
    }
  }
  throw faults.find((fault) => !hasCode(fault, "no-headings")) ?? faults[faults.length - 1];
}

/** A workbook that a party or a bestiary was found in may have the other on further sheets. */
async function withOtherSheets(found: Examined, opening: BestiaryOpening): Promise<Examined[]> {
  if (found.sort === "bestiary") {
    const fault: unknown = await openers.party(opening).catch((error: unknown) => error);
    const isParty = fault instanceof InputError && isPartyName(fault.place?.sheet ?? "");
    return [isParty ? { ...found, notes: [`Its party was not opened. ${fault.message}`, ...found.notes] } : found];
  }
  const bestiary = found.sort === "party" && (await asOne(opening, "bestiary").catch(() => undefined));
  if (!bestiary) return [found];
  if (bestiary.contents === undefined) return [found, bestiary];
  const { contents: monsters } = await openers.bestiary(opening);
  if (!monsters.some(({ damage }) => damage > 0)) return [found];
  // Heroes who are all among the monsters are only a sheet of those that deal no damage.
  const isMonster = ({ name }: { name?: string }): boolean =>
    monsters.some((each) => each.name === name && !each.damage);
  return found.contents.heroes.every(isMonster) ? [bestiary] : [found, bestiary];
}

/** All that a file holds, which is one thing but for a workbook that was dropped. */
export async function examine({ as, ...opening }: BestiaryOpening & { as?: Sort }): Promise<Examined[]> {
  const found = await asOne(opening, as);
  return !as && /\.xls[xm]$/i.test(opening.file) ? withOtherSheets(found, opening) : [found];
}
