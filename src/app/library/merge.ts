// A three-way merge of JSON. It lets a change, or its undoing, land on a document that another window has since edited.

import { isKeyed, type Keyed } from "../../engine/paths.ts";
import type { Change, Stored } from "./document.ts";

const keysOf = (...objects: object[]): string[] => [...new Set(objects.flatMap(Object.keys))];
const own = (object: object, key: string): unknown => (Object.hasOwn(object, key) ? (object as Keyed)[key] : undefined);

/** The keys at which two objects, or two lists, differ. Undefined for anything else. */
function differingKeys(a: unknown, b: unknown): string[] | undefined {
  if (!(isKeyed(a) && isKeyed(b)) && !(Array.isArray(a) && Array.isArray(b))) return undefined;
  return keysOf(a, b).filter((key) => !isEqual(own(a, key), own(b, key)));
}

/** As JSON: neither the order of keys nor a key with no value matters. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
  return isKeyed(a) && isKeyed(b) && keysOf(a, b).every((key) => isEqual(own(a, key), own(b, key)));
}

/** To lose more letters than this at a stroke is not typing. */
const MOST_ERASED = 12;

/** The path of the one number or text in which two values differ, if that is all and it could have been typed. */
export function soleDifference(a: unknown, b: unknown): string | undefined {
  if (typeof a === "number" && typeof b === "number") return "";
  if (typeof a === "string" && typeof b === "string") return a.length - b.length > MOST_ERASED ? undefined : "";
  const keys = differingKeys(a, b);
  if (keys?.length !== 1) return undefined;
  const rest = soleDifference(own(a as object, keys[0]), own(b as object, keys[0]));
  return rest === undefined ? undefined : `/${keys[0]}${rest}`;
}

/** Items by their id, or else their name, or else their value. Repeats are numbered. */
function byIdentity(items: readonly unknown[]): Map<string, unknown> {
  const seen = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const identity = JSON.stringify(isKeyed(item) ? (item.id ?? item.name ?? item) : item);
      seen.set(identity, (seen.get(identity) ?? 0) + 1);
      return [`${identity} ${seen.get(identity)}`, item];
    }),
  );
}

/** An item that differs in name alone from one that has gone from `old` is that one, renamed. */
function followRenames(list: Map<string, unknown>, old: Map<string, unknown>): Map<string, unknown> {
  const gone = [...old.keys()].filter((key) => !list.has(key));
  return new Map(
    [...list].map(([key, item]) => {
      const at = old.has(key) ? -1 : gone.findIndex((was) => isEqual(differingKeys(old.get(was), item), ["name"]));
      return [at < 0 ? key : gone.splice(at, 1)[0], item];
    }),
  );
}

function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const old = byIdentity(base);
  const [my, their] = [mine, theirs].map((list) => followRenames(byIdentity(list), old));
  const oldKeys = [...old.keys()];
  // An item without an id that was renamed, or a number that was changed, is still known by its place.
  const isInPlace = (list: Map<string, unknown>): boolean =>
    list.size === old.size && [...list.keys()].filter((key, i) => key !== oldKeys[i]).length <= 1;
  const hasIds = base.some((item) => isKeyed(item) && "id" in item);
  if (!hasIds && isInPlace(my) && isInPlace(their)) return base.map((item, i) => merge(item, mine[i], theirs[i]));

  const order = [...their.keys()];
  let next = 0;
  for (const key of my.keys()) {
    if (their.has(key)) next = order.indexOf(key) + 1;
    else order.splice(next++, 0, key);
  }
  return order.map((key) => merge(old.get(key), my.get(key), their.get(key))).filter((item) => item !== undefined);
}

/**
 * `theirs`, with what `mine` changed in `base`. What one removed and the other edited stays. Text merges by its lines.
 * Where both set one value, mine wins, as the later.
 */
export function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isEqual(base, theirs)) return mine;
  if (isEqual(base, mine) || isEqual(mine, theirs)) return theirs;
  if (mine === undefined || theirs === undefined) return mine ?? theirs;
  if (isKeyed(base) && isKeyed(mine) && isKeyed(theirs)) {
    const merged = keysOf(theirs, mine).map((key) => [key, merge(own(base, key), own(mine, key), own(theirs, key))]);
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) return mergeLists(base, mine, theirs);
  if (typeof base === "string" && typeof mine === "string" && typeof theirs === "string" && base.includes("\n"))
    return mergeLists(base.split("\n"), mine.split("\n"), theirs.split("\n")).join("\n");
  return mine;
}

/**
 * The document once a change has landed on it. Landing twice does no more than landing once.
 * If two sound edits make an unsound whole, such as a party of nobody, the later one stands.
 */
export function landed(
  { before, after }: Change,
  current: Stored | undefined,
  isSound: (document: Stored) => boolean,
): Stored | undefined {
  if (!before && current) return current;
  const merged = merge(before, after, current) as Stored | undefined;
  return !merged || merged === after || merged === current || isSound(merged) ? merged : after;
}
