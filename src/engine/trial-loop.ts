// Plays a block through a model's `trial`, for models that give no `block` of their own. Trials write
// into a sheet with a column for each metric, and each column is then summed in one tight loop.

import type { Rng } from "../dice/rng.ts";
import { blaming, inTrial, type RowName } from "./blame.ts";
import { type Model, metricsOf, type Player } from "./model.ts";
import type { Moments } from "./moments.ts";
import type { Pace } from "./pace.ts";
import type { Metric } from "./result.ts";
import type { Tally } from "./tally.ts";

const SHEET_ROWS = 128;

interface Sheet {
  /** Metric m of the trial in row r is at m × SHEET_ROWS + r. */
  cells: Float64Array;
  /** The row being written, in a typed array so that compiled code reads it without a check. */
  row: Int32Array;
  out: Record<string, number>;
}

const sheets = new WeakMap<Model, Sheet>();

/**
 * The properties of `out` are accessors over the sheet, which V8 inlines into the trial, so no value is
 * boxed or looked up by name. It takes no new keys, so a misspelt metric throws.
 */
function createSheet(names: readonly string[]): Sheet {
  const cells = new Float64Array(names.length * SHEET_ROWS);
  const row = new Int32Array(1);
  const accessors = {};
  names.forEach((name, metric) => {
    const column = metric * SHEET_ROWS;
    Object.defineProperty(accessors, name, {
      get: () => cells[column + row[0]],
      set: (value: number) => {
        cells[column + row[0]] = value;
      },
    });
  });
  return { cells, row, out: Object.preventExtensions(Object.create(accessors)) };
}

function playRows(
  player: Player,
  rng: Rng,
  first: number,
  from: number,
  to: number,
  sheet: Sheet,
  extra: Float64Array,
  extraCells: Float64Array,
): void {
  const { row, out } = sheet;
  for (let r = from; r < to; r++) {
    row[0] = r;
    rng.start((first + r) | 0);
    player.trial(rng, out, extra);
    for (let i = 0; i < extra.length; i++) {
      extraCells[i * SHEET_ROWS + r] = extra[i];
      extra[i] = 0;
    }
  }
}

/** A column's spread must be at least this share of its squares for those to hold it. */
const LEAST_SPREAD = 1e-4;

/** Most columns need no second pass: their sums about 0 can be moved to any of their values. */
function addMoments(
  cells: Float64Array,
  start: number,
  rows: number,
  sum: number,
  squares: number,
  moments: Moments,
): void {
  const anchor = cells[start];
  if (squares - (sum * sum) / rows >= LEAST_SPREAD * squares) {
    moments.add(rows, anchor, sum - rows * anchor, squares - anchor * (2 * sum - rows * anchor));
    return;
  }
  let gaps = 0;
  let gapSquares = 0;
  for (let at = start; at < start + rows; at++) {
    const gap = cells[at] - anchor;
    gaps += gap;
    gapSquares += gap * gap;
  }
  moments.add(rows, anchor, gaps, gapSquares);
}

/** Adds a column to the tally. Returns false if it holds what the metric cannot: see `isAllowed`. */
function sumColumn(
  cells: Float64Array,
  start: number,
  rows: number,
  metric: number,
  isProbability: boolean,
  tally: Tally,
): boolean {
  let sum = 0;
  let squares = 0;
  let strays = 0;
  for (let at = start; at < start + rows; at++) {
    const value = cells[at];
    sum += value;
    squares += value * value;
    // Only 0 and 1 are their own squares.
    strays += Math.abs(value * value - value);
  }
  tally.totals[2 * metric] += sum;
  tally.totals[2 * metric + 1] += squares;
  if (!isProbability) addMoments(cells, start, rows, sum, squares, tally.moments[metric]);
  const histogram = tally.histograms[metric];
  if (histogram) for (let at = start; at < start + rows; at++) histogram.add(cells[at], 1);
  return isProbability ? strays === 0 : squares < Infinity;
}

function isAllowed(value: number, { type }: Metric): boolean {
  return type === "probability" ? value === 0 || value === 1 : Math.abs(value) < 1e150;
}

export function trialLoop(
  model: Model,
  params: unknown,
  player: Player,
  seed: number,
  name: RowName = {},
  pace?: Pace,
): NonNullable<Player["block"]> {
  const sheet = sheets.get(model) ?? createSheet(Object.keys(model.metrics));
  sheets.set(model, sheet);
  const metrics = Object.entries(metricsOf(model, params));
  const own = sheet.cells.length / SHEET_ROWS;
  const extra = new Float64Array(metrics.length - own);
  const extraCells = new Float64Array(extra.length * SHEET_ROWS);
  let first = 0;

  const play = (rng: Rng, from: number, count: number, tally: Tally): void => {
    for (first = from; first < from + count; first += SHEET_ROWS) {
      const rows = Math.min(SHEET_ROWS, from + count - first);
      sheet.cells.fill(0);
      for (let r = 0; r < rows; ) {
        const stretch = Math.min(rows - r, pace?.due ?? rows) | 0;
        playRows(player, rng, first, r, r + stretch, sheet, extra, extraCells);
        pace?.passed(stretch);
        r += stretch;
      }
      for (let m = 0; m < metrics.length; m++) {
        const cells = m < own ? sheet.cells : extraCells;
        const start = (m < own ? m : m - own) * SHEET_ROWS;
        if (!sumColumn(cells, start, rows, m, metrics[m][1].type === "probability", tally))
          refuse(m, cells.subarray(start));
      }
    }
  };
  const refuse = (m: number, column: Float64Array): never => {
    const [name, metric] = metrics[m];
    sheet.row[0] = column.findIndex((value) => !isAllowed(value, metric));
    throw new Error(
      `it set "${name}" to ${column[sheet.row[0]]}, not to ${metric.type === "probability" ? "0 or 1" : "a number"}.`,
    );
  };
  const doing = (): string => inTrial(first + sheet.row[0], seed, name);
  return (rng, from, count, tally) => blaming(model, doing, () => play(rng, from, count, tally));
}
