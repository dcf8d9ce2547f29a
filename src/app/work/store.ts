// Everything that the page shows and that outlives a tab: the work, the user's files, and the latest notice.

import { messageOf } from "../../engine/errors.ts";
import type { OwnFiles } from "../workers/browser-files.ts";
import { loadWork, saveWork } from "./saved-work.ts";
import { readShelf, type Shelf, writeShelf } from "./shelf.ts";
import { FIRST_WORK, type Tab, type Work } from "./work.ts";

export interface Notice {
  text: string;
  isFault?: boolean;
  undo?(): void;
}

export interface State {
  work: Work;
  files: OwnFiles;
  /** By the name of the card. */
  photos: OwnFiles;
  /** Those of `files` that the Scenario tab's scenario reads, which its link must carry. */
  used: readonly string[];
  notice?: Notice;
}

const PASSING_MS = 8000;

let state: State = { work: FIRST_WORK, files: new Map(), photos: new Map(), used: [] };
const listeners = new Set<(state: State) => void>();

export const current = (): State => state;

export function subscribe(listener: (state: State) => void): void {
  listeners.add(listener);
}

export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener(state);
}

/** Says something in passing. */
export function tell(text: string): void {
  const notice = { text };
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: undefined }), PASSING_MS);
}

/** Says why something was not done. */
export function complain(error: unknown): void {
  update({ notice: { text: `${messageOf(error)} Your work is unchanged.`, isFault: true } });
}

function warnUnsaved(): void {
  update({ notice: { text: "This browser will not store your work. Download it before you leave.", isFault: true } });
}

export function setWork(changes: Partial<Work>): void {
  update({ work: { ...state.work, ...changes } });
  try {
    saveWork(changes);
  } catch {
    warnUnsaved();
  }
}

/** Changes some keys of one tab's work. */
export function edit<T extends Tab>(tab: T, changes: Partial<Work[T]>): void {
  setWork({ [tab]: { ...state.work[tab], ...changes } });
}

/** Stores a file or a photo, or with none, removes it. */
export async function shelve(shelf: Shelf, name: string, blob: Blob | undefined): Promise<void> {
  const blobs = new Map(state[shelf]);
  if (blob) blobs.set(name, blob);
  else blobs.delete(name);
  update({ [shelf]: blobs });
  await writeShelf(shelf, name, blob).catch(warnUnsaved);
}

/** Overwrites work, and perhaps files, with a notice that offers to bring back what was there. */
export async function replaceWork(changes: Partial<Work>, text: string, files: OwnFiles = new Map()): Promise<void> {
  const before = state;
  const undo = async (): Promise<void> => {
    setWork(Object.fromEntries(Object.keys(changes).map((key) => [key, before.work[key as keyof Work]])));
    update({ notice: undefined });
    await Promise.all([...files.keys()].map((name) => shelve("files", name, before.files.get(name))));
  };
  update({ notice: { text, undo } });
  const stored = [...files].map(([name, blob]) => shelve("files", name, blob));
  setWork(changes);
  await Promise.all(stored);
}

/** Brings back what the last visit left. */
export async function restore(): Promise<void> {
  const { work, isWhole } = loadWork();
  const [files, photos] = await Promise.all([readShelf("files"), readShelf("photos")]).catch(() => [
    new Map(),
    new Map(),
  ]);
  const text = "Some saved work could not be read, and starts afresh.";
  update({ work, files, photos, notice: isWhole ? undefined : { text, isFault: true } });
}
