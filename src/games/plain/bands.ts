// Named ranges of totals, such as a miss and a hit: the RPG's, or the user's own.

import * as z from "zod";
import { BANDS, bandOf, USUAL_CRITICAL } from "../../dice/two-dice-bands.ts";
import { lenient, text, whole } from "../../engine/fields.ts";
import { isKeyed } from "../../engine/paths.ts";
import { quoted } from "../../engine/suggest.ts";

/** Whole totals from `min` to `max`, both included. */
export interface Band {
  name: string;
  min?: number;
  max?: number;
}

type Range = Omit<Band, "name">;

const MOST_BANDS = 50;
const TAKEN_NAMES = ["mean", "__proto__"];

const NUMBER = "([+-]?\\d+)";
const RANGES: [pattern: string, range: (a: number, b: number) => Range][] = [
  // As on a table for percentile dice.
  ["(0?[1-9]\\d?)-00", (min) => ({ min, max: 100 })],
  [`${NUMBER}(?:-|\\.\\.|to)${NUMBER}`, (min, max) => ({ min, max })],
  [`${NUMBER}(?:\\+|\\.\\.|ormore)`, (min) => ({ min })],
  [`${NUMBER}(?:-|orless)`, (max) => ({ max })],
  [`(?:>=|≥)${NUMBER}`, (min) => ({ min })],
  [`(?:<=|≤|\\.\\.)${NUMBER}`, (max) => ({ max })],
  [`>${NUMBER}`, (below) => ({ min: below + 1 })],
  [`<${NUMBER}`, (above) => ({ max: above - 1 })],
  [NUMBER, (only) => ({ min: only, max: only })],
];

function readRange(given: string): Range | undefined {
  const typed = given.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-");
  for (const [pattern, range] of RANGES) {
    const match = typed.match(`^${pattern}$`);
    if (match) return range(Number(match[1]), Number(match[2]));
  }
  return undefined;
}

/** "6 or less", "7 to 9", "exactly 20". */
export function rangeInWords({ min, max }: Range): string {
  if (min === undefined) return max === undefined ? "any total" : `${max} or less`;
  return max === undefined ? `${min} or more` : min === max ? `exactly ${min}` : `${min} to ${max}`;
}

/** `hit: 10+`, or a range alone, which is then its own name. */
function readBand(given: unknown): unknown {
  if (typeof given !== "string" && typeof given !== "number") return given;
  const [, name, typed] = String(given).match(/^(?:([^:=<>]+)[:=])?(.*)$/s) ?? [];
  const range = readRange(typed);
  return range ? { name: name ?? rangeInWords(range), ...range } : given;
}

/** Plain numbers are where each band after the first starts: 7, 10 is 6 or less, 7 to 9, and 10 or more. */
function fromThresholds(starts: readonly number[]): Band[] {
  const ranges = [undefined, ...starts].map((min, i) => ({
    ...(min !== undefined && { min }),
    ...(i < starts.length && { max: starts[i] - 1 }),
  }));
  return ranges.map((range) => ({ name: rangeInWords(range), ...range }));
}

function rpgBands(): Band[] {
  const totals = Array.from({ length: USUAL_CRITICAL }, (_, i) => i + 1);
  const starts = totals.filter((total) => bandOf(total) !== bandOf(total - 1));
  return fromThresholds(starts).map((band, i) => ({ ...band, name: BANDS[i] }));
}

function readBands(given: unknown): unknown {
  if (given === true || (typeof given === "string" && given.trim().toLowerCase() === "rpg")) return rpgBands();
  if (isKeyed(given) && !("name" in given)) {
    return Object.entries(given).map(([name, range]) => (isKeyed(range) ? { name, ...range } : `${name}: ${range}`));
  }
  const items = typeof given === "string" ? given.split(/[,;]/) : [given].flat();
  const areNumbers = items.every((item) => /^\s*[+-]?\d+\s*$/.test(String(item)));
  return areNumbers && items.length > 0 ? fromThresholds(items.map(Number).sort((a, b) => a - b)) : items;
}

const edge = whole(-1e15, 1e15).optional();
const notABand = ({ code, input }: z.core.$ZodRawIssue): string | undefined =>
  code === "invalid_type"
    ? `${quoted(input)} is not a band. Write rpg, or ranges such as "miss: 6 or less, partial: 7-9, hit: 10+".`
    : undefined;

const band = z
  .strictObject({ name: text(60), min: edge, max: edge }, { error: notABand })
  .refine(({ min, max }) => (min ?? -Infinity) <= (max ?? Infinity), "it starts above its end, so no total is in it.")
  // A band is a metric under its name, and JavaScript moves keys that are digits to the front.
  .refine(({ name }) => !/^\d+$/.test(name) && !TAKEN_NAMES.includes(name), 'its name cannot be a number, or "mean".');

export const bandsSchema: z.ZodType<Band[]> = lenient(
  readBands,
  z
    .array(lenient(readBand, band, [{ type: ["string", "integer"] }]))
    .min(1)
    .max(MOST_BANDS)
    .refine((bands) => new Set(bands.map(({ name }) => name)).size === bands.length, "two bands have the same name."),
  [{ type: ["string", "object", "integer"] }],
);

const isUnnamed = (band: Band): boolean => band.name === rangeInWords(band);

/** As in `win: 7, 11`. */
export function bandNotes(bands: readonly Band[]): string[] {
  const at = bands.findIndex(
    (band, i) => i > 0 && isUnnamed(band) && band.min === band.max && !isUnnamed(bands[i - 1]),
  );
  if (at < 0) return [];
  return [
    `${quoted(bands[at - 1].name)}: a band is one range, so the ${bands[at].min} after it is a band of its own. For the chance of either, add the two.`,
  ];
}

/** A total that is not whole is rounded down, so that it cannot fall between two neighbouring bands. */
export function isInBand({ min, max }: Band, total: number): boolean {
  return (min === undefined || total >= min) && (max === undefined || total < max + 1);
}
