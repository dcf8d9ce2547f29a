// Brings each format of bestiary to a list of monsters as they were written.

import { InputError } from "../../../engine/errors.ts";
import { isKeyed } from "../../../engine/paths.ts";
import { quoted } from "../../../engine/suggest.ts";
import { parseDocument } from "../../../read/document.ts";
import { refuseNewer } from "../../../read/format-version.ts";
import {
  isRule,
  isTableFile,
  isWorkbook,
  readTable,
  skippedRow,
  type TableRow,
} from "../../../read/table/read-table.ts";
import { decodeText } from "../../../read/text.ts";
import { BESTIARY_TABLE } from "../read/whose-sheet.ts";
import { HP_TIERS, tierValue } from "../tiers.ts";
import { entriesOf, monstersOfKeys, writtenOf } from "./entries.ts";
import { fencedIn } from "./fences.ts";
import { withoutUprightTables } from "./page-lines.ts";
import { readStatBlocks } from "./stat-blocks.ts";
import { hasStatLines } from "./stat-line.ts";
import type { Stat, Written, WrittenFile } from "./stats.ts";
import type { Unread } from "./unread.ts";

const BESTIARY_FORMAT = 1;

/** Where no heading says "name", the first unknown column has the names, if it holds words in every row. */
function nameHeading(rows: readonly TableRow<Stat>[]): string | undefined {
  const [heading] = rows[0]?.others.keys() ?? [];
  const holdsName = ({ headings, others }: TableRow<Stat>): boolean =>
    !headings.name && !headings.statLine && /^\p{L}.{0,80}$/u.test(others.get(heading) ?? "");
  return rows.every(holdsName) ? heading : undefined;
}

/** A row with an attack alone belongs to the monster above it, but may be made with its others or instead of them. */
function withoutFurtherAttacks(rows: readonly Written[], unread: Unread[]): Written[] {
  const monsters: Written[] = [];
  for (const row of rows) {
    const [above, { attacks, damage, ...rest }] = [monsters.at(-1), row.stats];
    const value = `${attacks ?? ""} ${damage ?? ""}`.trim();
    if (!above || !/\p{L}|\d-\d/u.test(value) || Object.keys(rest).length > 0) {
      monsters.push(row);
      continue;
    }
    above.others.push({ form: "stray", value });
    const reason = `It looks like another attack of the monster above. Put them all in one row, such as 2 claws, 1 bite.`;
    unread.push({ cause: "attack", problem: skippedRow(row.place, reason) });
  }
  return monsters;
}

async function fromTable(bytes: Uint8Array, file: string): Promise<WrittenFile> {
  const { rows, problems, notes } = await readTable(bytes, file, BESTIARY_TABLE);
  const named = nameHeading(rows);
  if (named !== undefined) notes.push(`Names were taken from the column ${named ? quoted(named) : "with no heading"}.`);
  const monsters = rows.map(({ place, cells, others, headings }) => {
    const stats = named === undefined ? cells : { ...cells, name: others.get(named) };
    const asides = [...others].flatMap(([label, value]) => (label === named ? [] : { label, value }));
    return { ...writtenOf(place, stats, asides), attacksLabel: headings.attacks };
  });
  const unread = problems.map((problem): Unread => ({ cause: "row", problem }));
  return { monsters: withoutFurtherAttacks(monsters, unread), unread, notes };
}

/** How many monsters have something like HP: the measure of whether a file was read the right way. */
const soundIn = ({ monsters }: WrittenFile): number =>
  monsters.filter(({ stats: { hp, hitDice } }) => /^[\d½¼]/.test(`${hitDice ?? hp}`) || tierValue(HP_TIERS, `${hp}`))
    .length;

const hasPipeTable = (text: string): boolean => text.split("\n").some(isRule);

function together(a: WrittenFile, b: WrittenFile): WrittenFile {
  return {
    monsters: [...a.monsters, ...b.monsters].sort((x, y) => x.place.line - y.place.line),
    unread: [...a.unread, ...b.unread],
    notes: [...a.notes, ...b.notes],
  };
}

/** A text file may hold a table or stat blocks, and a Markdown page both. */
async function fromTableOrLines(bytes: Uint8Array, file: string): Promise<WrittenFile> {
  if (isWorkbook(bytes)) return fromTable(bytes, file);
  const fenced = await fencedIn(decodeText(bytes, file), file);
  const text = withoutUprightTables(fenced.rest);
  const hasBlocks = fenced.monsters.length + fenced.unread.length > 0 || hasStatLines(text);
  const table = await fromTable(new TextEncoder().encode(text), file).catch((error: unknown) => {
    if (error instanceof InputError && error.place?.line !== undefined && hasBlocks) return error;
    throw error;
  });
  if (table instanceof InputError) {
    const blocks = readStatBlocks({ ...fenced, rest: text }, file);
    if (blocks.monsters.length + blocks.unread.length === 0) throw table;
    return blocks;
  }
  if (!hasBlocks) return table;
  if (!hasPipeTable(text)) {
    // A stat line may pass for a row of headings, and the lines below it for rows.
    if (soundIn(table) * 2 > table.monsters.length + table.unread.length && fenced.monsters.length === 0) return table;
    const blocks = readStatBlocks({ ...fenced, rest: text }, file);
    return soundIn(blocks) > soundIn(table) ? blocks : table;
  }
  const taken = new Set([
    ...table.monsters.map(({ place }) => place.line),
    ...table.unread.map(({ problem }) => problem.line),
  ]);
  const isTabular = (line: string, i: number): boolean =>
    taken.has(i + 1) || (line.includes("|") && !hasStatLines(line));
  const rest = text.split("\n").map((line, i) => (isTabular(line, i) ? "" : line));
  return together(table, readStatBlocks({ ...fenced, rest: rest.join("\n") }, file));
}

/** Entries that name another file are handed back as they are, for `readEntries` to follow. */
export interface Reference {
  reference: unknown;
}

export type WrittenBestiary = Omit<WrittenFile, "monsters"> & { monsters: (Written | Reference)[] };

function fromDocument(document: unknown, file: string): WrittenBestiary {
  refuseNewer(document, "bestiary", BESTIARY_FORMAT, file);
  const found: WrittenBestiary = { monsters: [], unread: [], notes: [] };
  for (const { entry, name, place: at } of entriesOf(document)) {
    const place = { file, line: at?.line ?? 1 };
    const isPath = typeof entry === "string" && name === undefined && /\.[a-z]{2,8}$/i.test(entry);
    if (isKeyed(entry) ? typeof entry.from === "string" : isPath) found.monsters.push({ reference: entry });
    else if (isKeyed(entry))
      found.monsters.push(...monstersOfKeys(name ? { ...entry, name: entry.name ?? name } : entry, place));
    else if (typeof entry === "string" && hasStatLines(entry))
      found.monsters.push(...monstersOfKeys({ name, stats: entry }, place));
    else {
      const problem = skippedRow(place, "This is not a monster, such as { name: Orc, hp: 15, damage: 5 }.");
      found.unread.push({ cause: "entry", name, problem });
    }
  }
  return found;
}

export async function writtenBestiary(bytes: Uint8Array, file: string): Promise<WrittenBestiary> {
  const startsAsJson = /^\W{0,4}\s*(\[\s*)?\{/.test(String.fromCharCode(...bytes.subarray(0, 40)));
  if (/\.(jsonc?|ya?ml)$/i.test(file) || (startsAsJson && !isTableFile(file)))
    return fromDocument(await parseDocument(decodeText(bytes, file), file), file);
  return fromTableOrLines(bytes, file);
}
