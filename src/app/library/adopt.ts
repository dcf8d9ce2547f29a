// Documents from a link or a file join the library beside what is there, and never in its place.

import { type Change, freeName, idsIn, type Stored } from "./document.ts";
import { isEqual } from "./merge.ts";

export interface Adoption {
  changes: Change[];
  /** Each incoming document's id in the library. */
  ids: Map<string, string>;
}

function withIds(document: Stored, ids: ReadonlyMap<unknown, string>): Stored {
  return JSON.parse(JSON.stringify(document), (key, value) => (key === "name" ? value : (ids.get(value) ?? value)));
}

/**
 * A document that is already there with the same content is not added again. One whose id holds something else becomes
 * a copy, along with its parts, and whatever refers to it follows. Only a document that `isSpare` may be written over.
 */
export function adopt(
  incoming: readonly Stored[],
  library: ReadonlyMap<string, Stored>,
  isSpare: (document: Stored) => boolean = () => false,
): Adoption {
  const given = new Map(incoming.map((document) => [document.id, document]));
  const rootOf = (document: Stored): Stored => given.get(document.owner ?? "") ?? document;
  const held = new Map(library);
  const ids = new Map<string, string>();
  const changes: Change[] = [];
  const begun = new Set<Stored>();

  const fits = (document: Stored): boolean => {
    const there = held.get(document.id);
    return !there || isSpare(there) || (there.kind === document.kind && isEqual(there.content, document.content));
  };

  const add = (document: Stored): void => {
    const before = held.get(document.id);
    if (before && !isSpare(before)) return;
    const others = [...held.values()].filter(
      ({ id, kind, owner }) => id !== document.id && kind === document.kind && owner === document.owner,
    );
    const after = { ...document, name: freeName(document.name, others) };
    held.set(after.id, after);
    changes.push({ id: after.id, before, after });
  };

  const take = (root: Stored): void => {
    if (begun.has(root)) return;
    begun.add(root);
    const family = [...given.values()].filter((document) => document === root || rootOf(document) === root);
    for (const id of idsIn(family.map(({ content }) => content))) {
      const wanted = given.get(id);
      if (wanted) take(rootOf(wanted));
    }
    // Copies are numbered, so that a link opened twice finds the copy that it made.
    for (let copy = 0; ; copy++) {
      for (const { id } of family) ids.set(id, copy === 0 ? id : `${id}~${copy}`);
      const members = family.map((document) => withIds(document, ids));
      if (!members.every(fits)) continue;
      members.forEach(add);
      return;
    }
  };

  for (const document of given.values()) take(rootOf(document));
  return { changes, ids };
}

/** A document and its parts under fresh ids. */
export function copyOf(family: readonly Stored[], newId: () => string): Stored[] {
  const ids = new Map(family.map(({ id }) => [id, newId()]));
  return family.map((document) => withIds(document, ids));
}
