// Which numbers a fit must leave as they are.

import { InputError } from "../../engine/errors.ts";
import { readNumber } from "../../engine/fields.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { isSameName } from "../game/card.ts";
import { spellingKey } from "../game/spelling.ts";

export const PIN_ALL = "all";

export interface Pins {
  /** Whether everything that the starting version prices is pinned, but for what was freed. */
  isAll: boolean;
  /** Whether a coefficient or ability keeps the numbers that it starts with. */
  isPinned(name: string): boolean;
  /** Whether a pin or `free` names it. */
  isNamed(name: string): boolean;
  /** The number that a pin such as `Charge=3` gives. */
  given(name: string): number | undefined;
}

function readPin(pin: string): { name: string; value?: number } {
  const [, name, typed] = pin.match(/^(.*?)\s*[=:]\s*(.*)$/) ?? [];
  if (name === undefined) return { name: pin };
  const value = readNumber(typed);
  if (typeof value === "number") return { name, value };
  throw new InputError(`"${pin}" gives no number. Write a name, or a name and a number such as Charge=3.`, {
    path: ["pin"],
  });
}

const has = (list: readonly string[], name: string): boolean => list.some((other) => isSameName(other, name));

export const isAllPinned = (pin: readonly string[]): boolean => has(pin, PIN_ALL);

/** What was asked for and did not hold, or held less than it seems to. */
export function pinNotes({ pin, free, from }: Record<"pin" | "free", readonly string[]> & { from?: object }): string[] {
  if (from && pin.length === 0 && free.length > 0)
    return [`Nothing was pinned, so every number was fitted, not only ${free.join(", ")}. Add --pin to keep the rest.`];
  const pins = pin.map(readPin);
  return pins.flatMap(({ name, value }) => {
    if (has(free, name)) return `${name} is both pinned and freed, so it was fitted.`;
    const last = pins.findLast((each) => isSameName(each.name, name));
    return last?.value === value ? [] : `${name} is pinned twice, and only the last counts.`;
  });
}

/** `names` are all that have a number to find, and `from` has those that have one already. */
export function readPins(
  pin: readonly string[],
  free: readonly string[],
  from: { version: string; names: readonly string[] } | undefined,
  names: readonly string[],
): Pins {
  const spelled = (name: string): string =>
    (has(names, name) ? undefined : names.find((each) => spellingKey(each) === spellingKey(name))) ?? name;
  const inherited = from?.names ?? [];
  const isAll = isAllPinned(pin);
  const pins = pin
    .filter((each) => !isSameName(each, PIN_ALL))
    .map(readPin)
    .map(({ name, value }) => ({ name: spelled(name), value }));
  const named = { pin: pins.map(({ name }) => name), free: free.map(spelled) };
  for (const [key, list] of Object.entries(named)) {
    const unknown = list.find((name) => !has(names, name));
    if (unknown !== undefined)
      throw new InputError(unknownWord(unknown, "a coefficient, an ability or a listed card", names), { path: [key] });
  }
  const valueless =
    isAll && !from ? PIN_ALL : pins.find(({ name, value }) => value === undefined && !has(inherited, name))?.name;
  if (valueless !== undefined) {
    const why = from
      ? `${from.version} has no number for it`
      : "there is no version of this shape to take numbers from";
    throw new InputError(
      `"${valueless}" cannot be pinned: ${why}. Start from one with --from, or give a number, as in Charge=3.`,
      {
        path: ["pin"],
      },
    );
  }
  return {
    isAll,
    isPinned: (name) => !has(named.free, name) && (has(named.pin, name) || (isAll && has(inherited, name))),
    isNamed: (name) => has(named.pin, name) || has(named.free, name),
    given: (name) => pins.findLast((each) => isSameName(each.name, name))?.value,
  };
}
