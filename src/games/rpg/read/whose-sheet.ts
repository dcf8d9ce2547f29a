// A party and its bestiary may share a workbook. This tells their sheets apart, by name and then by headings.

import { headingMatcher, type TableShape } from "../../../read/table/headings.ts";
import { BESTIARY, type Stat } from "../bestiary/stats.ts";
import { HERO_KEYS } from "../hero.ts";

const HERO_COLUMNS: TableShape<string>["columns"] = {
  ...Object.fromEntries(HERO_KEYS.map((key) => [key, {}])),
  name: { names: ["hero", "character", "character name", "pc"] },
  hp: { names: ["hit points", "max hp", "health"] },
  armor: { names: ["armour"] },
  origin: { names: ["race", "ancestry", "kin"] },
  proficiency: { names: ["prof"] },
};

/** The first of some headings that is one of these columns, and none of those. */
function onlyOf(
  these: typeof HERO_COLUMNS,
  those: typeof HERO_COLUMNS,
  headings: readonly string[],
): string | undefined {
  const shared = new Set(headingMatcher(those)(headings).values());
  const rest = headings.filter((_, at) => !shared.has(at));
  const [at] = headingMatcher(these)(rest).values();
  return rest[at];
}

export const monsterStatIn = (headings: readonly string[]): string | undefined =>
  onlyOf(BESTIARY.columns, HERO_COLUMNS, headings);

/** A level or a date may follow the word, as in "Party (level 2)", but another word may be a monster's: "Party of orcs". */
const called = (words: string): RegExp =>
  new RegExp(`^(the |my |our )?(${words})\\s*($|[-–(:#\\d]|\\b(level|lvl?|sheet|stats|list)\\b)`, "i");

/** Surest first. Beside a sheet called Party, one called Characters holds the GM's own. */
const PARTY_NAMES = [called("party|heroes|pcs|players|player characters"), called("characters")];

export const isPartyName = (sheet: string): boolean => PARTY_NAMES.some((name) => name.test(sheet.trim()));

export const PARTY_TABLE: TableShape<string> = {
  what: "party",
  columns: HERO_COLUMNS,
  needs: [["name"], ["hp", "armor", "origin"]],
  likelihood: (headings, sheet) =>
    isPartyName(sheet) ? 2 + Number(PARTY_NAMES[0].test(sheet.trim())) : Number(monsterStatIn(headings) === undefined),
};

const hasOnlyHeroes = (headings: readonly string[]): boolean =>
  monsterStatIn(headings) === undefined && onlyOf(HERO_COLUMNS, BESTIARY.columns, headings) !== undefined;

export const BESTIARY_TABLE: TableShape<Stat> = {
  ...BESTIARY,
  likelihood: (headings, sheet) => Number(!isPartyName(sheet) && !hasOnlyHeroes(headings)),
};
