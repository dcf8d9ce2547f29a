// What gives a document its meaning. To add a kind, define it and list it in work/kinds.ts.

import * as z from "zod";
import type { Stored } from "./document.ts";

export interface Doc<Content = unknown> extends Stored {
  content: Content;
}

export interface Kind<Content = unknown> {
  /** Stored with each document, so it can never change. */
  name: string;
  /** Its heading in the Library tab. */
  heading: string;
  /** It must go on accepting whatever it once did. */
  schema: z.ZodType<Content>;
  /** What a new library starts with: one document, then its parts. */
  first?: readonly [Doc<Content>, ...Stored[]];
  /** Whether its name is a file's, whose extension says how it is read. */
  isFile?: boolean;
  /** The document as a file that the commands read. */
  toFile(document: Doc<Content>): [name: string, content: BlobPart];
  /** What that file needs and does not hold, as a notice. */
  leavesOut?(document: Doc<Content>): string | undefined;
  /** Its content under a new name, if that holds the name too. */
  renamed?(content: Content, name: string): Content;
  /** Brings it to the screen. */
  open?(document: Doc<Content>): void;
  /** Whether a link to `holder`, which refers to it, does without it. */
  staysHome?(document: Doc<Content>, holder: Stored): boolean;
  /** Whether a link to its owner holds it, even if nothing refers to it. */
  goesWithOwner?: boolean;
}

const kinds = new Map<string, Kind>();
const understood = new WeakMap<Stored, Doc | undefined>();

/** A kind of which a tab always has one open. */
export type StartedKind<Content = unknown> = Kind<Content> & Required<Pick<Kind<Content>, "first">>;

export function defineKind<Content>(kind: StartedKind<Content>): StartedKind<Content>;
export function defineKind<Content>(kind: Kind<Content>): Kind<Content>;
export function defineKind<Content>(kind: Kind<Content>): Kind<Content> {
  kinds.set(kind.name, kind);
  return kind;
}

export const kindOf = ({ kind }: Stored): Kind | undefined => kinds.get(kind);

/** The document as its kind's schema reads it. Undefined if it is damaged or of a later release, which is no reason to discard it. */
export function understand(stored: Stored): Doc | undefined {
  if (!understood.has(stored)) {
    const parsed = kindOf(stored)?.schema.safeParse(stored.content);
    understood.set(stored, parsed?.success ? { ...stored, content: parsed.data } : undefined);
  }
  return understood.get(stored);
}

/**
 * For the items of a long list. One that the schema has given before comes back as the very same object, so that an edit
 * reads, compares and draws again only the item that it changed.
 */
export function readOnce<Item extends object>(schema: z.ZodType<Item>): z.ZodType<Item> {
  const given = new WeakSet<object>();
  return z.unknown().transform((value, context) => {
    if (given.has(value as Item)) return value as Item;
    const { data, error } = schema.safeParse(value, { reportInput: true });
    if (error) context.issues.push(...(error.issues as z.core.$ZodRawIssue[]));
    else given.add(data);
    return data ?? z.NEVER;
  });
}

export const isSound = (stored: Stored): boolean => understand(stored) !== undefined;

/** A document for a kind's `first`. Its id is the same in every window, so that two new windows make it once. */
export function firstOf<Content>(kind: string, name: string, content: Content): Doc<Content> {
  return { id: `@first-${kind}`, kind, name, content };
}
