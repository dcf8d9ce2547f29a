// What the tabs do with documents: find, make, edit, rename, copy and remove them. Every change can be undone.

import { validate } from "../../engine/validate.ts";
import { adopt, copyOf } from "../library/adopt.ts";
import { extensionOf, freeName, idsIn, newId, type Stored } from "../library/document.ts";
import { type Doc, isSound, type Kind, kindOf, type StartedKind, understand } from "../library/kind.ts";
import { isEqual } from "../library/merge.ts";
import { lastShown, library } from "./store.ts";

const collator = new Intl.Collator("en", { numeric: true });

export const everything = (): Stored[] => [...library.documents.values()];

export function find<C>(kind: Kind<C>, id: string | undefined): Doc<C> | undefined {
  const stored = library.documents.get(id ?? "");
  return stored?.kind === kind.name ? (understand(stored) as Doc<C> | undefined) : undefined;
}

/** By name. */
export function allOf<C>(kind: Kind<C>): Doc<C>[] {
  return everything()
    .flatMap(({ id }) => find(kind, id) ?? [])
    .sort((a, b) => collator.compare(a.name, b.name));
}

/** The one that this window has open. If two windows have removed them all, the kind's first stands in, and an edit saves it. */
export function openOf<C>(kind: StartedKind<C>): Doc<C> {
  const all = allOf(kind);
  const [first] = kind.first;
  // A document that cannot be read may hold the first's id, and must not be edited in its name.
  return lastShown(all) ?? all[0] ?? (library.documents.has(first.id) ? { ...first, id: `${first.id}~new` } : first);
}

const fellowsOf = ({ id, kind, owner }: Omit<Stored, "content">): Stored[] =>
  everything().filter((other) => other.id !== id && other.kind === kind && other.owner === owner);

/** Throws an InputError if the kind's schema refuses `after`. */
function put(label: string, before: Stored | undefined, after: Stored): void {
  const kind = kindOf(after);
  if (kind && !isSound(after)) validate(kind.schema, after.content);
  library.step(label, () => library.apply([{ id: after.id, before, after }]));
}

/** A document not yet in the library, under a name that is free. */
export function draft<C>(kind: Kind<C>, name: string, content: C, owner?: string): Doc<C> {
  const document = { id: newId(), kind: kind.name, name, owner, content };
  return { ...document, name: freeName(name, fellowsOf(document)) };
}

export function create<C>(kind: Kind<C>, name: string, content: C, owner?: string): Doc<C> {
  const document = draft(kind, name, content, owner);
  put(`Made ${document.name}`, undefined, document);
  return document;
}

/** The document that already has this content, or else a new one. */
export function keep<C>(kind: Kind<C>, name: string, content: C): Doc<C> {
  return allOf(kind).find((other) => isEqual(other.content, content)) ?? create(kind, name, content);
}

/** Changes some keys of a document's content. Whatever else has changed since `document` was read is kept. */
export function edit<C extends object>(document: Doc<C>, changes: Partial<C>): void {
  put(`Changed ${document.name}`, document, { ...document, content: { ...document.content, ...changes } });
}

export function rename(document: Stored, typed: string): void {
  const extension = extensionOf(document.name);
  const asFile = typed.replace(/[/\\]/g, "-") + (extensionOf(typed) === extension ? "" : extension);
  const name = freeName(kindOf(document)?.isFile ? asFile : typed, fellowsOf(document));
  const content = (isSound(document) && kindOf(document)?.renamed?.(document.content, name)) || document.content;
  const renamed = { ...document, name, content };
  const after = isSound(renamed) ? renamed : { ...document, name };
  library.step(`Renamed ${document.name}`, () => library.apply([{ id: document.id, before: document, after }]));
}

const familyOf = ({ id }: Stored): Stored[] => everything().filter((each) => each.id === id || each.owner === id);

/** With its parts. The last of a kind that a tab needs gives way to the kind's first. */
export function remove(document: Stored): void {
  const kind = kindOf(document);
  library.step(`Removed ${document.name}`, () => {
    library.apply(familyOf(document).map((before) => ({ id: before.id, before })));
    if (kind?.first && allOf(kind).length === 0) takeIn(kind.first);
  });
}

/** Whether it is still as a new library starts with it. */
function isUntouched(document: Stored): boolean {
  const head = library.documents.get(document.owner ?? "") ?? document;
  return kindOf(head)?.first?.some((first) => isEqual(first, document)) ?? false;
}

/** Takes documents in beside the others, and gives the id that each now has. */
export function takeIn(documents: readonly Stored[]): Map<string, string> {
  // Once there is any work, even an untouched document may be part of it, as the party that an encounter was made for.
  const isNew = everything().every(isUntouched);
  const { changes, ids } = adopt(documents, library.documents, () => isNew);
  library.apply(changes);
  return ids;
}

/** Adds a copy of a document and its parts, and gives its id. */
export function duplicate(document: Stored): string {
  const copies = copyOf([document, ...everything().filter(({ owner }) => owner === document.id)], newId);
  library.step(`Made a copy of ${document.name}`, () => takeIn(copies));
  return copies[0].id;
}

/** The documents with all that they refer to, but for what stays out of links. */
export function withReferences(documents: readonly Stored[]): Stored[] {
  const found = new Map(documents.map((document) => [document.id, library.documents.get(document.id) ?? document]));
  const parts = everything().filter((part) => kindOf(part)?.goesWithOwner);
  for (const holder of found.values()) {
    for (const id of [...idsIn(holder.content), ...parts.flatMap(({ id, owner }) => (owner === holder.id ? id : []))]) {
      const stored = library.documents.get(id);
      const document = stored && understand(stored);
      if (stored && document && !kindOf(stored)?.staysHome?.(document, holder)) found.set(id, stored);
    }
  }
  return [...found.values()];
}
