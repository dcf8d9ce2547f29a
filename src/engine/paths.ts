// Dotted paths into a scenario, as `sweep` and `--set` write them.

import { DeclaredKeys } from "./declared-keys.ts";
import { hasCode, InputError } from "./errors.ts";
import { nearest, unknownWord } from "./suggest.ts";

export type Keyed = Record<string, unknown>;

export function isKeyed(value: unknown): value is Keyed {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const nameOf = (item: unknown): string | undefined =>
  isKeyed(item) && item.name != null ? String(item.name) : undefined;

/** The name that `path` starts with, in any letter case. Names may hold dots, so the longest wins. */
function leadingName(items: readonly unknown[], path: string): string | undefined {
  const names = items.flatMap((item) => nameOf(item) ?? []);
  const leading = names.filter((name) => path.toLowerCase().startsWith(`${name.toLowerCase()}.`));
  return leading.sort((a, b) => b.length - a.length)[0];
}

const anyHas = (items: readonly unknown[], key: string): boolean =>
  items.some((item) => isKeyed(item) && Object.hasOwn(item, key));

/** What a path meets at one step. */
interface Level {
  keys: DeclaredKeys;
  /** All that stands at this step, in any entry of the lists above it: the monsters of every room. */
  peers: readonly unknown[];
}

const levelUnder = ({ keys, peers }: Level, key: string): Level => ({
  keys: keys.under(key),
  peers: peers.flatMap((peer) => (isKeyed(peer) && Object.hasOwn(peer, key) ? peer[key] : [])),
});

function setInList(items: readonly unknown[], path: string, value: unknown, level: Level): unknown[] {
  const { keys, peers } = level;
  const name = leadingName(items, path);
  if (name !== undefined) {
    const isMeant = (item: unknown): boolean => nameOf(item)?.toLowerCase() === name.toLowerCase();
    const meant = items.filter(isMeant).length;
    if (meant > 1)
      throw new InputError(`"${name}" is ambiguous: ${meant} entries have that name. Name each differently.`);
    return items.map((item) => (isMeant(item) ? setPath(item, path.slice(name.length + 1), value, keys) : item));
  }
  const [step, ...rest] = path.split(".");
  if (rest.length > 0 && !keys.has(step) && !anyHas(items, step)) {
    const names = [...new Set([...peers, ...items].flatMap((peer) => nameOf(peer) ?? []))];
    if (names.length > 0 && (/^\P{Ll}/u.test(step) || nearest(step, names)))
      throw new InputError(unknownWord(step, "the name of an entry here", names), { code: "no-entry" });
  }
  const isThroughPart = rest.length > 0 && keys.isOptionalPart(step) && anyHas(items, step);
  // A bare word among entries, such as rest, has no keys to set.
  const isReached = (item: unknown): boolean =>
    isKeyed(item) ? !isThroughPart || item[step] != null : typeof item !== "string" || !items.some(isKeyed);
  // A name further down, such as a monster's, need be in only one of the rooms.
  const misses: InputError[] = [];
  const changed = items.map((item) => {
    try {
      return isReached(item) ? setAt(item, path, value, level) : item;
    } catch (error) {
      if (!hasCode(error, "no-entry")) throw error;
      misses.push(error);
      return item;
    }
  });
  if (misses.length > 0 && misses.length === items.filter(isReached).length) throw misses[0];
  return changed;
}

/** Where a schema takes a key in any letter case, a path must reach the one that is there, and not add a second. */
function asWritten(key: string, keyed: Keyed, keys: DeclaredKeys): string {
  const isSame = (other: string): boolean => other.toLowerCase() === key.toLowerCase();
  const written = Object.hasOwn(keyed, key) ? undefined : Object.keys(keyed).find(isSame);
  return written !== undefined && keys.names.filter(isSame).length === 1 ? written : key;
}

function setAt(target: unknown, path: string, value: unknown, level: Level): unknown {
  const { keys } = level;
  if (Array.isArray(target)) return setInList(target, path, value, level);
  if (target != null && !isKeyed(target)) {
    const known = keys.names.length > 0 ? ` (${keys.names.join(", ")})` : "";
    throw new InputError(
      `"${path}" cannot be set inside the plain value ${target}. Set the whole value, or write it out as keys${known}.`,
    );
  }
  const keyed = target ?? {};
  const dot = path.indexOf(".");
  const key = asWritten(dot < 0 ? path : path.slice(0, dot), keyed, keys);
  if (!key) throw new InputError("A path is keys joined by dots, such as heroes.stance.");
  if (!Object.hasOwn(keyed, key) && !keys.has(key)) {
    // One entry may stand for a list of one, so it answers to its name too.
    const name = leadingName([keyed], path);
    if (name !== undefined) return setPath(keyed, path.slice(name.length + 1), value, keys);
    const { cards } = keyed;
    if (Array.isArray(cards) && (keys.isClosed || anyHas(cards, key) || leadingName(cards, path)))
      return { ...keyed, cards: setInList(cards, path, value, levelUnder(level, "cards")) };
  }
  const own = Object.hasOwn(keyed, key) ? keyed[key] : undefined;
  // A path into a default changes one part of it, and keeps the rest.
  const inner = own ?? [keys.defaultOf(key)].find(isKeyed);
  return { ...keyed, [key]: dot < 0 ? value : setAt(inner, path.slice(dot + 1), value, levelUnder(level, key)) };
}

/**
 * A copy of `target` with `value` at `path`; untouched parts are shared. A step into a list reaches
 * every entry that it can, unless it is the name of one. What holds a list of `cards` stands for that list, but
 * never for one of its own `keys`, even one that was left to its default.
 */
export function setPath(target: unknown, path: string, value: unknown, keys = new DeclaredKeys()): unknown {
  return setAt(target, path, value, { keys, peers: [target].flat() });
}
