// A scenario's points: for each mix of swept values, the kind's checked parameters.

import type * as z from "zod";
import { blaming } from "./blame.ts";
import { DeclaredKeys } from "./declared-keys.ts";
import { attempt, InputError } from "./errors.ts";
import { spreadOrder } from "./forecast.ts";
import { foresee } from "./foresee.ts";
import { isModel, type Kind } from "./kind.ts";
import { type Keyed, setPath } from "./paths.ts";
import { type Assignment, checkReached } from "./reach.ts";
import type { Scalar } from "./result.ts";
import { COMMON_KEYS, type Goal, type Settings } from "./settings.ts";
import { expandSweep, stepsOf } from "./sweep.ts";
import { validate } from "./validate.ts";

export interface Point {
  labels: Record<string, Scalar>;
  params: unknown;
  /** What makes `replay` pick it. An analysis may play only some points, so its place among those would not do. */
  flags: string[];
}

/** How many rows are measured to tell the size of all. */
const ROWS_MEASURED = 12;
/** How many rows are searched for one in which a value is played. */
const ROWS_SEARCHED = 500;

const SHARE_STEP = 0.05;

const SUGGESTED_KEYS = COMMON_KEYS.filter((key) => key !== "$schema" && key !== "format");

const strictSchemas = new WeakMap<z.ZodType, z.ZodType>();

/** An unknown key is an error even where a model's author wrote a plain `z.object`. */
export function strictSchema({ schema }: Kind): z.ZodType {
  const { def, strict } = schema as Partial<z.ZodObject>;
  if (def?.type !== "object" || def.catchall || !strict) return schema;
  if (!strictSchemas.has(schema)) strictSchemas.set(schema, (schema as z.ZodObject).strict());
  return strictSchemas.get(schema) ?? schema;
}

/** A schema sees only inlined data, so it cannot say that a key which was left out may name a file. */
function offeringFile(error: InputError, { inputs = {} }: Kind): InputError {
  const { path, reason, code } = error;
  const mayBeFile = code === "missing" && path.length === 1 && Object.hasOwn(inputs, path[0]);
  return mayBeFile ? new InputError(reason.replace(/\.$/, ", or the path of a file."), error) : error;
}

/** `input` with each assignment made in turn. A path that leads nowhere is blamed where it was written. */
export function assigned(input: Keyed, assignments: readonly Assignment[], keys: DeclaredKeys): Keyed {
  return assignments.reduce((so, { path, value, at }) => {
    try {
      return setPath(so, path, value, keys) as Keyed;
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason, { path: at }) : error;
    }
  }, input);
}

function checkInput(kind: Kind, input: Keyed, sweptPaths: readonly string[]): unknown {
  try {
    const check = (): unknown => validate(strictSchema(kind), input, [], SUGGESTED_KEYS);
    return isModel(kind) ? blaming(kind, () => "in its schema", check) : check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A fault in a swept value is reported at the sweep, which is where the user wrote it.
    const keys = error.path.filter((step) => typeof step === "string");
    const swept = sweptPaths.find((path) => {
      const steps = path.split(".");
      return (
        steps[0] === keys[0] && (keys.includes(steps[steps.length - 1]) || steps.includes(keys[keys.length - 1], 1))
      );
    });
    if (swept === undefined) throw offeringFile(error, kind);
    const inside = keys.slice(keys.indexOf(swept.slice(swept.lastIndexOf(".") + 1)) + 1 || keys.length);
    throw new InputError(error.reason, { path: ["sweep", swept, ...inside] });
  }
}

/** What a scenario asks of its kind. */
export interface Asked {
  /** The kind's own keys. */
  input: Keyed;
  /** Overrides, which are made in order before any sweep. */
  set: readonly Assignment[];
  sweep: Keyed;
  /** Left out if only one row will be played. */
  method?: Settings["method"];
}

/** A row whose value of the path `unknown` the kind does not allow is left out; any other fault is thrown. */
function pointsOfSweep(kind: Kind, { input, set, sweep, method }: Asked, unknown?: string): Point[] {
  const [keys, paths, mixes] = [new DeclaredKeys(kind.schema), Object.keys(sweep), expandSweep(sweep)];
  const check = (from: Keyed, row: readonly Assignment[]): unknown =>
    checkInput(kind, assigned(from, row, keys), paths);
  const overridden = assigned(input, set, keys);

  if (mixes.length > ROWS_MEASURED) {
    // A fault is left for the pass below, which meets the first.
    const sample = spreadOrder(mixes.length)
      .slice(0, ROWS_MEASURED)
      .map((i) => attempt(() => check(overridden, mixes[i].row)));
    foresee(kind, mixes.length, sample, method);
  }

  const others = (labels: Point["labels"]): string => JSON.stringify({ ...labels, [unknown ?? ""]: undefined });
  const faults = new Map<string, unknown>();
  const allowed = mixes.flatMap(({ labels, row }) => {
    try {
      return { labels, row, params: check(overridden, row) };
    } catch (error) {
      if (unknown === undefined) throw error;
      // Most numbers allow 1, so what is wrong with that is most likely what is wrong with them all.
      if (!faults.has(others(labels)) || labels[unknown] === 1) faults.set(others(labels), error);
      return [];
    }
  });
  // Where no value is allowed, the fault is another path's.
  if (faults.size > 0) for (const { labels } of allowed) faults.delete(others(labels));
  for (const fault of faults.values()) throw fault;
  const searched = spreadOrder(allowed.length).slice(0, ROWS_SEARCHED);
  checkReached(
    kind,
    searched.map((i) => [...set, ...allowed[i].row]),
    (row) => check(input, row),
  );
  return allowed.map(({ labels, params }, i) => ({ labels, params, flags: i > 0 ? ["--row", String(i + 1)] : [] }));
}

/** With a `goal`, every candidate for it is swept last. */
export function checkPoints(kind: Kind, asked: Asked, goal?: Goal): Point[] {
  if (!goal) return pointsOfSweep(kind, asked);
  const { for: path, from = Math.min(-10, goal.to ?? 0), to = Math.max(100, from + 100), step } = goal;
  const others = Object.entries(asked.sweep).filter(([key]) => key !== path);
  const pointsIn = (range: Keyed): Point[] => {
    const candidates = stepsOf(path, range).map(({ value }) => value);
    return pointsOfSweep(kind, { ...asked, sweep: Object.fromEntries([...others, [path, candidates]]) }, path);
  };
  try {
    const points = pointsIn({ from, to, step });
    // A number that may only be from 0 to 1 is a chance or a share, if it takes fractions.
    const isShare =
      step === undefined &&
      points.every(({ labels }) => Math.abs(Number(labels[path]) - 0.5) <= 0.5) &&
      !attempt(() => pointsIn({ from: 2, to: 2 }));
    const finer =
      isShare && attempt(() => pointsIn({ from: Math.max(0, from), to: Math.min(1, to), step: SHARE_STEP }));
    return finer && finer.length > points.length ? finer : points;
  } catch (error) {
    const isOwn = error instanceof InputError && error.path[0] === "sweep" && (error.path[1] ?? path) === path;
    if (!isOwn) throw error;
    throw new InputError(error.code === "unplayed" ? `${path} ${error.reason}` : error.reason, { path: ["solve"] });
  }
}
