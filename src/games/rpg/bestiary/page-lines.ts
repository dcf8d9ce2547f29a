// The lines of a page as it was pasted, with broken ones joined, and what each looks like: stats, a name or prose.

import { checkLimit } from "../../../engine/limits.ts";
import { labelsIn } from "./labels.ts";
import { parseStatLine, type StatLine, type Stats, statCount, unmarked } from "./stat-line.ts";

const MOST_CHARACTERS = 3_000_000;
const MOST_LINES = 100_000;
/** A block that a narrow column has broken runs to no more than this many characters. */
const LONGEST_WRAPPED = 600;

export interface Line extends StatLine {
  line: number;
  text: string;
  /** Of a heading, from 1; otherwise 0. */
  level: number;
  isBullet: boolean;
  isItalic: boolean;
}

/** A table of one monster, a stat to a row (`| Hit Dice | 4 |`), becomes plain lines. */
export function withoutUprightTables(page: string): string {
  const hitDiceRow = /^\|[ *_]*(hd|hp|hit dice|hit points)[ *_:]*\| *[\d½¼][^|\n]*\| *$/im;
  if (!hitDiceRow.test(page)) return page;
  return page.replace(/^\|.*(?:\n\|.*|\n\n\|[^|\n]*\|[^|\n]*\| *$)*/gm, (table) =>
    hitDiceRow.test(table) ? table.replace(/^\|[ *]*(stat|attribute)s?\b.*|^[|: -]+$|\|/gim, " ") : table,
  );
}

/** Headings within a monster's entry. */
const SECTION =
  /^(stats?|statistics|stat ?block|description|combat|tactics|lore|notes?|moves|traits|features|spells|(special |legendary |bonus |lair )?(abilities|(re)?actions|attacks?)):?$/i;
/** Dungeon World's tags, and the fifth edition's line of size and type. */
const TAGS =
  /(?:(?:solitary|group|horde)(?:, ?[a-z ]+)*|(?:hand|close|reach|near|far|forceful|messy|ignores armou?r)(?:, ?[\w ]+)*)$/i;
const NAME_FIELD = /^(name|monster): +(?=\S)/i;
export const SIZE_AND_TYPE = /^(tiny|small|medium|large|huge|gargantuan) [a-z].*(, |aligned|—)/i;

/** Whether text could be a monster's name: short, no sentence, and capitalised if it is more than a few words. */
export function isNameLike(given: string): boolean {
  const text = given.replace(/\([^()]*\)|:$/g, "").trim();
  const words = text.split(/\s+/);
  if (!/^[^:!?|]{1,60}$/.test(text) || /[a-z]{3}\. |[.,;]$|\b(a|an|the|of|that|with|and|or|has|is|are|in)$/.test(text))
    return false;
  return words.length <= 3 || words.filter((word) => /^\p{Ll}/u.test(word)).length * 2 <= words.length;
}

export function isTitle({ text, level, isBullet, isItalic, isLabelled }: Line): boolean {
  if (SECTION.test(text) || isLabelled) return false;
  if (level > 0 || NAME_FIELD.test(text)) return true;
  return (
    !isBullet &&
    !isItalic &&
    isNameLike(text) &&
    text.search(TAGS) !== 0 &&
    !SIZE_AND_TYPE.test(text) &&
    !isAttackLike(text) &&
    /\p{L}{2}/u.test(text) &&
    !/^STR\s+DEX/.test(text)
  );
}

/** The name in a title, without what follows a colon or the tags that Dungeon World sets beside it. */
export function nameIn({ text }: Line): string {
  const name = text.replace(NAME_FIELD, "").replace(/:.*|"/gs, "");
  const tags = name.match(new RegExp(String.raw`\s+(?=solitary|group|horde)${TAGS.source}`, "i"));
  return tags && /\t|,| {2}|Solitary/.test(tags[0]) ? name.slice(0, tags.index) : name;
}

/** `Bite (d8+1 damage)`, `2 claws (1d4), bite (1d8)`; but `Goblins (2d4)` says how many they are. */
export const isAttackLike = (text: string): boolean =>
  /^[^.:()]{1,40}\(([bw]\[)?(\d*d\d|\d+ damage)[^.:]*$/i.test(text) && !/^\p{Lu}[^(]*s \(\d+d\d+\)$/u.test(text);

export const repeatsNone = (earlier: object, stats: Stats): boolean =>
  Object.keys(stats).every((stat) => stat === "name" || !(stat in earlier));

/** An open bracket, or a word that cannot end a stat. */
const CUT_SHORT = /([([][^)\]]*|\b(or|and|plus|Atk|ATK|Att|Crit|Act|AL|SV|SP|MV)|[×/+&])$/;
/** A stat that goes on below, in a block that is set in two columns: `Damage: 1-3/1-3/   Alignment: Chaotic`. */
const CUT_IN_COLUMN = /(?<=\w)\/(?=\s{2,}\p{Lu}|\t)/u;
/** These may end a stat, as in `AL CE` and `3 HP`. */
const PERHAPS_CUT = /([,;:]|\b(x|[A-Z]{1,4}0?|Ch|Init|Fort|Ref|Will|hp))$/;

/** A line's stats, without dice at its start that have no label, since those may be the end of the stat above. */
function ownStats({ text, stats }: Line): Stats {
  const { attacks, damage, ...figures } = stats;
  return (attacks ?? damage) !== undefined &&
    !labelsIn(text).some(({ stat }) => stat === "attacks" || stat === "damage")
    ? figures
    : stats;
}

/** Whether a line carries on from the middle of the one above, as text copied from a book's column does. */
function isWrapped(above: Line, line: Line): boolean {
  const { text, stats, isLabelled } = line;
  if (line.level + above.level > 0 || line.isBullet || above.text.length > LONGEST_WRAPPED) return false;
  if (/: Init$/.test(above.text)) return true;
  if (!above.isLabelled) return !isLabelled && /^\p{Ll}/u.test(text) && !isTitle(above) && !/[.!?]$/.test(above.text);
  if (!repeatsNone(above.stats, ownStats(line))) return false;
  if (CUT_SHORT.test(above.text) && !/^[^:]{1,30}: /.test(text)) return true;
  if (/^([([×]|\/ ?d?\d|(or|and) |[+\-–−]\d)/.test(text)) return true;
  const opensWithRest = isLabelled && stats.name !== undefined;
  if (/^[a-z\d]/.test(text))
    return /\dd\d|[,;] /.test(text) || (/\d/.test(text) && (PERHAPS_CUT.test(above.text) || opensWithRest));
  // `Atk Great`, then `Sword +4 melee (1d12); AC 17`.
  const { attacks } = above.stats;
  if (attacks && above.text.endsWith(attacks) && !/d\d/.test(attacks) && /^[^:;]*\(\d*d\d/.test(text)) return true;
  return isLabelled && statCount(above.stats) === 0 && above.stats.name !== undefined && /[,;]$/.test(above.text);
}

/** The line above with this line's first cell put where a stat was cut, and its other cells after. */
function joinedInColumn({ text, isLabelled }: Line, raw: string): string | undefined {
  const isIndentedOrDice = /^(\s{2}|\s?(\d*d|\d+[-–])\d)/.test(raw);
  if (!isLabelled || !isIndentedOrDice || !CUT_IN_COLUMN.test(text) || CUT_SHORT.test(text)) return undefined;
  const [cell, ...others] = unmarked(raw).split(/\s{2,}|\t/);
  return labelsIn(cell).length > 0 ? undefined : [text.replace(CUT_IN_COLUMN, () => `/${cell}`), ...others].join("  ");
}

/** The fifth edition's `Bite. Melee Weapon Attack: +4 to hit, … Hit: 5 (1d6 + 2)` has labels, but is an action. */
export const isAction = (text: string): boolean => /(?<![Tt]o[ -])\bHit: ?\(?\d|^Multiattack\b/.test(text);

function parsed(text: string): StatLine {
  const line = parseStatLine(text);
  const { hp, hitDice, name } = line.stats;
  const isBlock = (hp ?? hitDice) !== undefined && !/attack|\. /i.test(name ?? "");
  return isAction(text) && !isBlock ? { stats: {}, others: [], isLabelled: false } : line;
}

/** The lines that hold something, with broken ones joined. */
export function linesOf(page: string, file: string): Line[] {
  checkLimit(page.length, MOST_CHARACTERS, `characters of stat lines in ${file}`);
  const all = page.split("\n");
  checkLimit(all.length, MOST_LINES, `lines in ${file}`);
  const lines: Line[] = [];
  let above: Line | undefined;
  for (const [i, raw] of all.entries()) {
    const text = unmarked(raw);
    if (!/[\p{L}\d]/u.test(text) || /^(```|~~~|!\[)/.test(raw)) {
      above = undefined;
      continue;
    }
    const level = raw.match(/^[\s>]*(#+(?= )|\/\/)/)?.[1].length ?? 0;
    const [isBullet, isItalic] = [/^[\s>]*[-*+•▶►] /, /^[\s>]*([*_])[^*_]+\1\s*$/].map((mark) => mark.test(raw));
    const line = { line: i + 1, text, level, isBullet, isItalic, ...parsed(text) };
    const joined = above && (joinedInColumn(above, raw) ?? (isWrapped(above, line) && `${above.text} ${text}`));
    if (above && joined) {
      above.text = joined;
      Object.assign(above, parsed(above.text));
    } else {
      above = line;
      lines.push(line);
    }
  }
  return lines;
}
