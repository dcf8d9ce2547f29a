// A stat that can be priced: its levels, and which way is better.

import * as z from "zod";
import { lenient, readNumber } from "../../engine/fields.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { altered, type Card } from "./card.ts";

export const MOST_LEVEL = 1_000_000;

export type Level = number | boolean | string;

/** A stat that needs more than a list of levels. */
export interface StatDefinition {
  /** What random cards are drawn from, worst first. */
  levels: readonly Level[];
  /** The levels that a fitted formula lists, if more than those. */
  priced?: readonly Level[];
  /** How good a level is, which a formula's lone number multiplies. By default, its steps above the worst level. */
  steps?(level: Level): number;
  /** The level one step better, if there is one. */
  better?(level: Level): Level | undefined;
  /** The level that it is played as, where the rules stop short of it. */
  playsAs?(level: Level): Level;
  /** As a card prints it: 4+, 12". */
  print?(level: Level): string;
  /** The level that a text stands for, if any. */
  read?(text: string): Level | undefined;
  /** A card may give it as dice, whose mean is then its level. Only whole levels can be set on a card and played. */
  isRolled?: boolean;
  /** For a stat of each of a card's parts, such as its weapons, and not of the card itself. */
  parts?: Pick<Stat, "get" | "set">;
}

export interface Stat extends Required<Omit<StatDefinition, "parts">> {
  name: string;
  isOfParts: boolean;
  /** Its level on a card, or on each of the card's parts. */
  get(card: Card): Level[];
  set(card: Card, level: Level, part: number): Card;
}

/** `4+` and `12"` as the numbers that they stand for. */
export function readFigure(text: string): number | undefined {
  const figure = readNumber(text.replace(/\s*(\+|["”″]|in)$/, ""));
  return typeof figure === "number" ? figure : undefined;
}

/** Steps along numbers that only rise or only fall: in proportion between two levels, and past the ends as at the ends. */
function stepsAlong(levels: readonly number[]): Stat["steps"] {
  if (levels.length === 1) return (level) => Number(level) - levels[0];
  const direction = Math.sign(levels[1] - levels[0]);
  return (level) => {
    const reached = levels.findLastIndex((each) => direction * (Number(level) - each) >= 0);
    const i = Math.min(Math.max(reached, 0), levels.length - 2);
    return i + (Number(level) - levels[i]) / (levels[i + 1] - levels[i]);
  };
}

/** Whether the levels are points on a scale, so that a card may lie between or beyond them. */
export function isScale(levels: readonly Level[]): levels is readonly number[] {
  const direction = (i: number): number => Math.sign(Number(levels[i]) - Number(levels[i - 1]));
  return levels.every((level, i) => typeof level === "number" && (i < 2 || direction(i) === direction(1)));
}

export function readListed(levels: readonly Level[], text: string): Level | undefined {
  const typed = text.trim().toLowerCase();
  const flag = /^(yes|y|on|1|x|[✓✔✅])$/u.test(typed) || (/^(no|n|off|0|[-–—])$/.test(typed) ? false : undefined);
  const spelt = levels.find((level) => String(level).toLowerCase() === typed);
  return spelt ?? levels.find((level) => level === flag || level === readFigure(typed));
}

export function statOf(name: string, { parts, ...own }: StatDefinition): Stat {
  const { levels } = own;
  const steps = own.steps ?? (isScale(levels) ? stepsAlong(levels) : (level: Level) => levels.indexOf(level));
  return {
    name,
    isOfParts: parts !== undefined,
    isRolled: false,
    priced: levels,
    steps,
    better: (level) => levels.find((each) => steps(each) > steps(level)),
    playsAs: (level) => level,
    print: String,
    read: isScale(levels) ? readFigure : (text) => readListed(levels, text),
    get: (card) => [card[name] as Level],
    set: (card, level) => altered(card, { [name]: level }),
    ...parts,
    ...own,
  };
}

export function isFlag({ levels }: Stat): boolean {
  return levels.every((level) => typeof level === "boolean");
}

/** A level as people type it: `4+`, `yes`, `Heavy`. */
export function levelSchema(stat: Stat): z.ZodType<Level> {
  const { name, levels } = stat;
  const read = (input: unknown): unknown =>
    input == null || typeof input === "object" ? input : (stat.read(String(input)) ?? input);
  if (isScale(levels)) return lenient(read, z.number().min(-MOST_LEVEL).max(MOST_LEVEL));
  const error = ({ input }: { input?: unknown }): string | undefined =>
    input == null ? undefined : unknownWord(input, `a level of ${name}`, levels.map(String));
  return lenient(read, z.literal(levels, { error }));
}

export function nearestTo(stat: Stat, level: Level, levels: readonly Level[]): Level {
  const gap = (other: Level): number => Math.abs(stat.steps(other) - stat.steps(level));
  return levels.reduce((best, other) => (gap(other) < gap(best) ? other : best));
}

export function worstFirst(stat: Stat, levels: Iterable<Level>): Level[] {
  return [...new Set(levels)].sort((a, b) => stat.steps(a) - stat.steps(b));
}

/** The same, with a mean of dice giving way to the whole levels on either side of it. */
export function playableLevels(stat: Stat, levels: readonly Level[]): Level[] {
  const around = (level: Level): Level[] => [Math.floor(Number(level)), Math.ceil(Number(level))];
  return worstFirst(stat, stat.isRolled ? [...new Set(levels)].flatMap(around) : levels);
}

/** The levels that a formula's table lists. */
export function levelsIn(stat: Stat, table: Record<string, number>): Level[] {
  return worstFirst(
    stat,
    Object.keys(table).flatMap((key) => stat.read(key) ?? []),
  );
}

/** "skill 4+". */
export function describeLevel(stat: Stat, level: Level): string {
  return `${stat.name} ${stat.print(level)}`;
}
