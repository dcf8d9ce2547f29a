// A page of stat blocks: on one line or several, among titles and prose. The prose around a block is its monster's.

import { grouped } from "../../../engine/limits.ts";
import { quoted } from "../../../engine/suggest.ts";
import { portablePath } from "../../../read/files.ts";
import { foldHeading } from "../../../read/table/headings.ts";
import { skippedRow } from "../../../read/table/read-table.ts";
import { titled, topicOf } from "./asides.ts";
import { type Block, blocksOf } from "./block.ts";
import type { Fenced } from "./fences.ts";
import { isAction, isAttackLike, isNameLike, isTitle, type Line, linesOf, nameIn } from "./page-lines.ts";
import { statCount } from "./stat-line.ts";
import { hasAttack, hasHp, type WrittenFile } from "./stats.ts";
import { bearsOnFight, diceIn, hazardsIn } from "./threats.ts";
import { monstersOf } from "./told-twice.ts";
import type { Unread } from "./unread.ts";

const isBlock = (item: Block | Line): item is Block => "written" in item;
const lineOf = (item: Block | Line): number => (isBlock(item) ? item.written.place.line : item.line);
const mentions = (text: unknown, name: unknown): boolean => foldHeading(`${text}`).includes(foldHeading(`${name}`));

/** Which of the lines above a block is its name, or -1. Failing a plain name, `Imp: a small pest` will do. */
function titleAmong(above: readonly Line[], { written: { stats } }: Block): number {
  const at = above.findLastIndex(isTitle);
  if (stats.name !== undefined)
    return at >= 0 && (mentions(above[at].text, stats.name) || mentions(stats.name, above[at].text)) ? at : -1;
  const isShort = ({ text, isLabelled }: Line): boolean =>
    !isLabelled && !isAttackLike(text) && /^[^.:!?]{1,60}(:|$)/.test(text);
  return at >= 0 ? at : above.findLastIndex(isShort);
}

/** Prose may speak of an AC or of damage too. Stats are a monster's if they are enough for one, or have a name. */
function isMonster({ written, lines }: Block, hasTitle: boolean, isFirst: boolean): boolean {
  const { name, ac } = written.stats;
  if (lines.length === 0 || (hasHp(written) && hasAttack(written))) return true;
  if (name !== undefined) return isNameLike(String(name)) && (hasHp(written) || /^-?\d/.test(`${ac}`));
  return hasTitle || (hasHp(written) && (isFirst || ac !== undefined));
}

/** Among monsters of a line each, `Horror: very scary!` is one more, unless it reads as a power of the last. */
function isOddLine(line: Line, { lines: [last, ...more] }: Block): boolean {
  const { name, text } = titled(line.text);
  const isList = more.length === 0 && last?.text.startsWith(`${last.stats.name}:`) && line.isBullet === last.isBullet;
  if (!isList || name === undefined || !line.text.startsWith(`${name}:`) || topicOf(name)) return false;
  if (last.text.toLowerCase().includes(name.toLowerCase())) return false;
  const isPower = bearsOnFight(text) || diceIn(text).length + hazardsIn(line.text).length > 0;
  return statCount(line.stats) > 1 || line.stats.attacks !== undefined || !isPower;
}

/** A block's entry ends at the next heading, unless that stands under its own. */
function endsEntry(line: Line, { title, written }: Block): boolean {
  const isUnder = title !== undefined && title.level > 0 && line.level > title.level;
  return line.level > 0 && isTitle(line) && !isUnder && !mentions(line.text, written.stats.name);
}

interface Page {
  blocks: Block[];
  /** Prose that is no monster's. */
  loose: Line[];
  /** Lines that seem meant as monsters, but are none. */
  odd: Line[];
}

/** Gives the last block the lines below it. */
function settle(lines: readonly Line[], { blocks, loose, odd }: Page): void {
  let owner = blocks.at(-1);
  for (const line of lines) {
    if (owner && endsEntry(line, owner)) owner = undefined;
    const isOdd = owner
      ? isOddLine(line, owner)
      : line.level === 0 && (isAttackLike(line.text) || statCount(line.stats) > 1);
    (isOdd ? odd : (owner?.prose ?? loose)).push(line);
  }
}

function pageOf(items: readonly (Block | Line)[]): Page {
  const page: Page = { blocks: [], loose: [], odd: [] };
  let [above, hasTitle]: [Line[], boolean] = [[], false];
  for (const item of items) {
    if (!isBlock(item)) {
      above.push(item);
      hasTitle ||= isTitle(item);
    } else if (!isMonster(item, hasTitle, page.blocks.length === 0)) above.push(...item.lines, ...item.prose);
    else {
      const at = titleAmong(above, item);
      settle(at < 0 ? above : above.slice(0, at), page);
      if (at >= 0) {
        item.title = above[at];
        item.written.stats.name ??= nameIn(item.title);
        item.prose = [...above.slice(item.title.text.includes(": ") ? at : at + 1), ...item.prose];
      }
      page.blocks.push(item);
      [above, hasTitle] = [[], false];
    }
  }
  settle(above, page);
  return page;
}

function proseNote({ blocks, loose }: Page, file: string): string[] {
  const prose = [...loose, ...blocks.flatMap((block) => block.prose)].filter(
    ({ level, isLabelled, text }) => level === 0 && !isLabelled && !isAction(text) && !isAttackLike(text),
  );
  if (prose.length === 0) return [];
  const first = prose.reduce((least, { line }) => Math.min(least, line), Infinity);
  const where = prose.length > 1 ? `${grouped(prose.length)} lines, from line ${first}` : `line ${first}`;
  return [
    `Prose in ${portablePath(file)} was passed over (${where}). Dice and effects in a monster's own entry are named as left out.`,
  ];
}

const holdsTwo = ({ text }: Line): boolean =>
  [/\bAC[: ]*-?\d/, /\bH[DP][: ]*\d/].every((label) => text.split(label).length > 2);

export function readStatBlocks({ rest, monsters: fenced, unread, title }: Fenced, file: string): WrittenFile {
  const items = [
    ...blocksOf(linesOf(rest, file), file),
    ...fenced.map((written) => ({ written, lines: [], prose: [] })),
  ];
  const page = pageOf(items.sort((a, b) => lineOf(a) - lineOf(b)));
  const monsters = monstersOf(page.blocks);
  if (monsters.length === 1) monsters[0].stats.name ??= title;
  const listed = ({ line }: Line, reason: string): Unread => ({
    cause: "entry",
    problem: skippedRow({ file, line }, reason),
  });
  const odd = page.odd.map((line) =>
    listed(line, `${quoted(line.text)} is no stat line, such as AC 7 [12], HD 2, Att 1 × bite (1d6).`),
  );
  const doubled = page.blocks
    .flatMap(({ lines }) => lines.filter(holdsTwo))
    .map((line) => listed(line, "The line holds a second monster, which was not read. Give it a line of its own."));
  return { monsters, unread: [...unread, ...odd, ...doubled], notes: proseNote(page, file) };
}
