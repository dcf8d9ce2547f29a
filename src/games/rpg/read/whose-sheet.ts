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

const PARTY = "(the |my |our )?(party|heroes|pcs|players|player characters)";
const EXACTLY = new RegExp(`^${PARTY}$`, "i");
/** As in "Party (level 2)". Any other word may be a monster's: "Party of orcs". */
const QUALIFIED = new RegExp(`^${PARTY}\\s*([-–(:#\\d]|\\b(level|lvl?|sheet|stats|list)\\b)`, "i");
/** Beside a party, these are the GM's own. */
const CHARACTERS = /^(the |my |our )?characters$/i;

export const isPartyName = (sheet: string): boolean => [EXACTLY, CHARACTERS].some((name) => name.test(sheet.trim()));

/** How surely a sheet is the party: 0 not at all, 1 if it only lacks a monster's stats, and more by its name. */
function partyLikelihood(headings: readonly string[], sheet: string): number {
  const mayBe = monsterStatIn(headings) === undefined;
  const signs = [
    mayBe,
    CHARACTERS.test(sheet.trim()),
    mayBe && QUALIFIED.test(sheet.trim()),
    EXACTLY.test(sheet.trim()),
  ];
  return signs.lastIndexOf(true) + 1;
}

export const PARTY_TABLE: TableShape<string> = {
  what: "party",
  columns: HERO_COLUMNS,
  needs: [["name"], ["hp", "armor", "origin"]],
  likelihood: partyLikelihood,
};

export const BESTIARY_TABLE: TableShape<Stat> = {
  ...BESTIARY,
  likelihood(headings, sheet) {
    const hasHeroStat = onlyOf(HERO_COLUMNS, BESTIARY.columns, headings) !== undefined;
    return Number(partyLikelihood(headings, sheet) < (hasHeroStat ? 1 : 2));
  },
};
