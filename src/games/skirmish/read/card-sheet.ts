// A roster or warband as players keep it in a spreadsheet: one row for each weapon.

import { InputError, onSheet } from "../../../engine/errors.ts";
import type { Keyed } from "../../../engine/paths.ts";
import { quoted } from "../../../engine/suggest.ts";
import { isSameVersion } from "../../../pricing/game/warband.ts";
import {
  CARD_COLUMNS,
  countIn,
  readSheetRows,
  refuseEmpty,
  refuseMisspelt,
  type SheetRow,
} from "../../../pricing/read/sheet.ts";
import { setOrigin } from "../../../read/origins.ts";
import type { Reading } from "../../../read/reader.ts";
import { skippedRow, type TableShape } from "../../../read/table/read-table.ts";
import { listed } from "../../../report/figures.ts";
import { isMelee, MELEE, readInches } from "../notation.ts";
import { partAbilityLines } from "./ability-lines.ts";
import { columnDoubts } from "./column-doubts.ts";
import { diceIn, draggedDiceNotes } from "./dice-cells.ts";

// A lone A or D is not accepted: each could be either of two stats.
const COLUMNS = {
  ...CARD_COLUMNS,
  move: { names: ["movement", "mov", "mv", "m", "speed", "move in", "move inches"] },
  skill: { names: ["to hit", "hit", "skl", "sk"] },
  defense: { names: ["defence", "def", "block", "save", "sv"] },
  health: { names: ["hp", "hit points", "wounds"] },
  actions: { names: ["action limit", "action", "act", "ap"] },
  abilities: { names: ["ability", "special rules", "special abilities", "special"], keepsLines: true },
  weapon: { names: ["weapon name", "weapons"] },
  range: { names: ["weapon range", "rng", "range in", "range inches"], undate: (low, high) => `${low}-${high}` },
  minRange: { names: ["minimum range", "range min", "min"] },
  maxRange: { names: ["maximum range", "range max", "max"] },
  attacks: { names: ["weapon attacks", "attack", "atk", "att", "dice"] },
  damage: { names: ["weapon damage", "dmg", "dam"] },
  formula: { names: ["formula version"] },
} satisfies TableShape<string>["columns"];

type Key = keyof typeof COLUMNS;
type Row = SheetRow<Key>;
type Cells = Row["cells"];

const SHAPE: TableShape<Key> = { what: "roster", columns: COLUMNS, needs: [["skill"], ["defense"], ["health"]] };
const MOST_DOUBTS = 10;
const STATS = ["move", "skill", "defense", "health", "actions"] as const;

/** A card, and the rows that it has been read from so far. */
interface Draft {
  card: Keyed;
  weapons: Keyed[];
  abilities: Set<string>;
  points: Set<string>;
  line: number;
  /** Those of its table, which tell that from any other in the file. */
  headings: Row["headings"];
  faction: string | undefined;
}

/** No such column is read, but two factions may each have a card of one name. */
const factionOf = ({ others }: Row): string | undefined =>
  [...others]
    .find(
      ([heading, cell]) =>
        !/^(\P{L}*|n\/a|ditto|same)$/iu.test(cell) && /^(faction|army|warband|race|team|side)$/i.test(heading),
    )?.[1]
    .toLowerCase();

function isOfOtherFaction({ faction }: Draft, row: Row): boolean {
  return faction !== undefined && (factionOf(row) ?? faction) !== faction;
}

const hasStats = (cells: Cells): boolean => STATS.some((stat) => cells[stat] !== undefined);

/** A dash marks an empty cell. */
const isBlank = (cell: string): boolean => /^([-–—]+|n\/a)$/i.test(cell);

function filledCells({ cells }: Row): Cells {
  return Object.fromEntries(Object.entries(cells).filter(([, cell]) => !isBlank(cell)));
}

function weaponOf({ weapon, range, minRange, maxRange, attacks, damage }: Cells): Keyed | undefined {
  const farthest = maxRange ?? range;
  if ((farthest ?? attacks ?? damage) === undefined && /^(none|unarmed|)$/i.test(weapon ?? "")) return undefined;
  const hasBothEnds = minRange !== undefined && typeof readInches(farthest) === "number";
  return {
    name: weapon,
    range: hasBothEnds ? [minRange, farthest] : farthest,
    attacks: diceIn(attacks),
    damage: diceIn(damage),
  };
}

/** `6"` and `6`, or `4+` and `4`, are the same figure. Not for attacks or damage, where it would take D6 for 6. */
const bare = (cell: unknown): string => String(cell).replace(/[^\d.,]/g, "");

function refuseClash(draft: Draft, cells: Cells, { place }: Row, keys: readonly Key[]): void {
  const card: Keyed = { count: 1, ...draft.card };
  const changed = keys.find((key) => cells[key] !== undefined && bare(cells[key]) !== bare(card[key]));
  if (!changed || cells.name === undefined) return;
  const clash = `${quoted(cells.name)} has ${changed} ${cells[changed]} here and ${card[changed] ?? "none"} on line ${draft.line}.`;
  throw new InputError(`${clash} Make them agree, or give each card its own name.`, { place });
}

/** Whether a row adds a weapon to the card of its name. One that repeats a weapon is another miniature of that card. */
function continues(draft: Draft, cells: Cells, row: Row): boolean {
  refuseClash(draft, cells, row, STATS);
  if (!hasStats(cells)) return true;
  const weapon = JSON.stringify(weaponOf(cells));
  const isNewWeapon = weapon !== undefined && !draft.weapons.some((other) => JSON.stringify(other) === weapon);
  const isSameList = row.headings === draft.headings && !isOfOtherFaction(draft, row);
  return cells.name !== undefined && isNewWeapon && isSameList;
}

function draftOf(cells: Cells, row: Row): Draft {
  const { place, headings } = row;
  const stats = Object.fromEntries(STATS.flatMap((stat) => (cells[stat] === undefined ? [] : [[stat, cells[stat]]])));
  const count = countIn(cells.count);
  const card = { ...(cells.name && { name: cells.name }), ...(count && { count }), ...stats };
  return {
    card: setOrigin(card, place),
    weapons: [],
    abilities: new Set(),
    points: new Set(),
    line: place.line,
    headings,
    faction: factionOf(row),
  };
}

/** What to say of a row that was joined to a card, if it may have been meant otherwise. */
function joinDoubts(draft: Draft, cells: Cells, { place: { line } }: Row, isNext: boolean): string[] {
  const { name = "the card", count = 1 } = draft.card;
  if (cells.count !== undefined && bare(cells.count) !== bare(count))
    return [
      `The count on line ${line} was not used: its weapon goes to all ${count} of ${name}. For some alone, make another card.`,
    ];
  return (hasStats(cells) || cells.name === undefined) && !isNext
    ? [`Line ${line} was read as a further weapon of ${name} on line ${draft.line}. If it is another card, rename it.`]
    : [];
}

/** Rows of one name that came to unlike cards, as do those of two spearmen and then two archers. */
function unlikeNamesakes(drafts: readonly Draft[]): string[] {
  const arms = new Map<unknown, Set<string>>();
  for (const { card, weapons } of drafts.filter(({ card }) => card.name))
    arms.set(
      card.name,
      (arms.get(card.name) ?? new Set<string>()).add(
        listed(weapons.map(({ name }) => `${name ?? "a weapon"}`)) || "no weapon",
      ),
    );
  return [...arms].flatMap(([name, each]) =>
    each.size > 1
      ? `The rows of ${name} were read as unlike cards: with ${[...each].join("; with ")}. Give each its own name.`
      : [],
  );
}

function draftsOf(rows: readonly Row[], { problems, notes }: Reading): Draft[] {
  const drafts: Draft[] = [];
  const byName = new Map<string, Draft>();
  const doubts: string[] = [];
  let latest: Draft | undefined;
  let isUnderHeading = false;
  // Some files have a blank line after every row.
  const usualGap = rows.some(({ gap }) => gap === 0) ? 0 : 1;
  for (const row of rows) {
    const cells = filledCells(row);
    const weapon = weaponOf(cells);
    if (!weapon && cells.abilities === undefined && !hasStats(cells)) {
      if (cells.name)
        problems.push(skippedRow(row.place, `${quoted(cells.name)} has no stats, so it is not read as a card.`));
      isUnderHeading ||= cells.name !== undefined;
      continue;
    }
    const name = cells.name?.toLowerCase();
    const earlier = name === undefined ? latest : byName.get(name);
    const isNext = earlier === latest && !isUnderHeading && row.gap <= usualGap && earlier?.headings === row.headings;
    isUnderHeading = false;
    latest = earlier && continues(earlier, cells, row) ? earlier : draftOf(cells, row);
    if (latest === earlier) {
      refuseClash(latest, cells, row, ["count"]);
      doubts.push(...joinDoubts(latest, cells, row, isNext).map((doubt) => onSheet(row.place) + doubt));
    } else drafts.push(latest);
    if (name !== undefined) byName.set(name, latest);
    if (row.points && !isBlank(row.points)) latest.points.add(row.points);
    if (weapon) latest.weapons.push(setOrigin(weapon, row.place));
    for (const ability of cells.abilities?.split(/[,;|]/) ?? []) latest.abilities.add(ability.trim());
  }
  notes.push(...[...doubts, ...unlikeNamesakes(drafts)].slice(0, MOST_DOUBTS));
  return drafts;
}

/** Refuses a column that was not read if its loss would change a card. */
function refuseLostColumns(rows: readonly Row[]): void {
  for (const { others, headings, place } of rows) {
    if (!headings.abilities) refuseMisspelt([...others.keys()], "Abilities", place);
    const numbered = [...others.keys()].find((heading) =>
      /^(weapon|range|attacks|damage|ability) ?#?\d/i.test(heading),
    );
    if (!numbered) continue;
    const reason = `The column ${quoted(numbered)} cannot be read. Give each further weapon or ability a row of its own under the card.`;
    throw new InputError(reason, { place });
  }
}

/** In an army list, a bare Min or Max is often how many of a unit may be taken. Gives a note where one may be so. */
function checkBareEnds(rows: readonly Row[]): string[] {
  const isBare = ({ headings }: Row, key: Key): boolean => /^(min|max)\W*$/i.test(headings[key] ?? "");
  const notes = new Set<string>();
  for (const row of rows) {
    const { range, minRange, maxRange } = filledCells(row);
    const [nearest, ...others] = (maxRange ?? range)?.match(/\d[\d.,]*/g) ?? [];
    if (minRange && others.length > 0) {
      if (nearest !== bare(minRange))
        notes.add(`The column ${quoted(row.headings.minRange)} was not used where a range gives both its ends.`);
    } else if (minRange && isBare(row, "minRange") && !row.headings.maxRange)
      notes.add(`The column ${quoted(row.headings.minRange)} was read as each weapon's minimum range.`);
    if (!range || !maxRange || !isBare(row, "maxRange")) continue;
    const farthest = isMelee(range) ? String(MELEE[1]) : range.match(/\d[\d.,]*/g)?.at(-1);
    if (!farthest) notes.add(`The column ${quoted(row.headings.maxRange)} was read as each weapon's maximum range.`);
    if (!farthest || farthest === bare(maxRange)) continue;
    const reason = `The range is ${quoted(range)}, but ${quoted(maxRange)} under ${row.headings.maxRange}. If that column is the most of a unit, rename it, and give the limit in the formula's legal. If not, head it Max range.`;
    throw new InputError(reason, { place: row.place });
  }
  return [...notes];
}

function formulaOf(rows: readonly Row[]): Keyed {
  const [first, ...rest] = rows.filter(({ cells }) => cells.formula !== undefined);
  const other = rest.find(({ cells }) => !isSameVersion(cells.formula, first.cells.formula));
  if (!other) return first ? { formula: first.cells.formula } : {};
  const reason = `This row uses formula ${other.cells.formula} and line ${first.place.line} uses ${first.cells.formula}; all cards must use the same version.`;
  throw new InputError(reason, { place: other.place });
}

/** `{ formula, cards }`. */
export async function loadCardSheet(path: string, reading: Reading): Promise<Keyed> {
  const rows = await readSheetRows(path, reading, SHAPE);
  refuseLostColumns(rows);
  reading.notes.push(...checkBareEnds(rows), ...columnDoubts(rows));
  for (const key of ["attacks", "damage"] as const)
    reading.notes.push(...draggedDiceNotes(rows.map(({ cells, place }) => ({ cell: cells[key], line: place.line }))));
  await partAbilityLines(rows, reading);
  const cards = draftsOf(rows, reading).map(({ card, weapons, abilities, points }) =>
    // Points that differ from row to row are no one price, and as such a text they are passed over with a note.
    Object.assign(
      card,
      { weapons, abilities: [...abilities].join(",") },
      points.size > 0 && { points: [...points].join(" or ") },
    ),
  );
  refuseEmpty(cards, path);
  return setOrigin({ ...formulaOf(rows), cards }, { file: path, line: 1 });
}
