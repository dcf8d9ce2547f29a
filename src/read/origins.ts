// Remembers where each object and list was written, so that a fault found later, in plain data and
// perhaps in an inlined file, can still be shown at its line.

import { InputError, type Path, type Place } from "../engine/errors.ts";

export interface Origin {
  place: Place;
  /** Where the value of each key or list position starts. */
  inner: Map<string | number, Place>;
}

const origins = new WeakMap<object, Origin>();

export function setOrigin<T extends object>(value: T, place: Place, inner: Origin["inner"] = new Map()): T {
  origins.set(value, { place, inner });
  return value;
}

const labels = new WeakMap<object, string>();

/** Has a fault's path give this name for an entry of a list, in place of its position. */
export function setLabel(entry: object, name: string): void {
  labels.set(entry, name);
}

const originOf = (value: unknown): Origin | undefined =>
  typeof value === "object" && value ? origins.get(value) : undefined;

/** `{ ...first, ...second }`, with each key keeping its origin. */
export function mergeKeyed(first: object, second: object): Record<string, unknown> {
  const [a, b] = [originOf(first), originOf(second)];
  const place = b?.place ?? a?.place;
  const merged = { ...first, ...second };
  return place ? setOrigin(merged, place, new Map([...(a?.inner ?? []), ...(b?.inner ?? [])])) : merged;
}

/** The place of the value at `path`, or of the nearest thing around it that has one. */
export function placeOf(root: unknown, path: Path = []): Place | undefined {
  let value = root;
  let place = originOf(root)?.place;
  for (const step of path) {
    // A schema may have made a list of a single entry, or a warband of a bare list.
    if (Array.isArray(value) !== (typeof step === "number")) continue;
    if (typeof value !== "object" || value === null) break;
    const inner = originOf(value)?.inner.get(step);
    value = (value as Record<string | number, unknown>)[step];
    place = originOf(value)?.place ?? inner ?? place;
  }
  return place;
}

/** The path as the user wrote it: without the position in a list that holds one entry, or that a schema made. */
function writtenPath(root: unknown, path: Path): Path {
  let value = root;
  return path.flatMap((step) => {
    const list = Array.isArray(value) ? value : undefined;
    if (typeof step === "number" && !list) return [];
    if (typeof step === "string" && list && step === "cards") return [];
    value = (value as Record<string | number, unknown> | undefined)?.[step];
    return (list && labels.get(Object(value))) ?? (list?.length === 1 ? [] : step);
  });
}

/** The error with a place added, if it is an InputError about a value in `root` and has none yet. */
export function placed(error: unknown, root: unknown): unknown {
  if (!(error instanceof InputError) || error.place) return error;
  return new InputError(error.reason, {
    ...error,
    path: writtenPath(root, error.path),
    place: placeOf(root, error.path),
  });
}
