// A document as it is stored, linked and exported: a name and some JSON, which only its kind understands.

import * as z from "zod";

export const storedSchema = z.object({
  /** One document refers to another by holding its id anywhere in its content. */
  id: z.string().startsWith("@"),
  kind: z.string(),
  name: z.string(),
  /** The document that this is part of, and is copied and removed with. */
  owner: z.string().optional(),
  content: z.unknown(),
});

export type Stored = z.output<typeof storedSchema>;

export const changeSchema = z.object({
  id: z.string(),
  before: storedSchema.optional(),
  after: storedSchema.optional(),
});

/** With no `before` it makes a document, and with no `after` it removes one. */
export type Change = z.output<typeof changeSchema>;

export const newId = (): string =>
  `@${Array.from(crypto.getRandomValues(new Uint32Array(2)), (half) => half.toString(36)).join("-")}`;

/** Notes a change among others, as one with any before it to the same document. */
export function record(changes: Map<string, Change>, change: Change): void {
  changes.set(change.id, { ...(changes.get(change.id) ?? change), after: change.after });
}

/** Every string in a value that could be an id. */
export function idsIn(value: unknown): string[] {
  if (typeof value === "string") return value.startsWith("@") ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(idsIn) : [];
}

export const extensionOf = (name: string): string => name.match(/\.[a-z]{2,8}$/i)?.[0] ?? "";
export const stemOf = (name: string): string => name.slice(0, name.length - extensionOf(name).length);

/** Without the number that a copy, or a browser's second download, is given. */
export const plainStemOf = (name: string): string => stemOf(name).replace(/ ?\(\d+\)$/, "");

/** Whether two names are those of one file, however often it was downloaded. */
export const isSameFile = (one: string, other: string): boolean =>
  plainStemOf(one) === plainStemOf(other) && extensionOf(one) === extensionOf(other);

/** The name, or if one of the others has it, "party (2).yaml". */
export function freeName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  const stem = plainStemOf(name);
  let free = name;
  for (let n = 2; taken.has(free.toLowerCase()); n++) free = `${stem} (${n})${extensionOf(name)}`;
  return free;
}
