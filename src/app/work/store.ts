// What one window shows: the library that it shares, where in it the window is, and the latest notice.

import * as z from "zod";
import { messageOf } from "../../engine/errors.ts";
import { isSound } from "../library/kind.ts";
import { Library, type Step } from "../library/library.ts";

export const TABS = ["encounter", "session", "cards", "balance", "odds", "scenario", "library"] as const;
export type Tab = (typeof TABS)[number];

export const isTab = (word: string): word is Tab => TABS.includes(word as Tab);

export const viewSchema = z.object({
  tab: z.enum(TABS),
  /** The ids of the documents and cards last chosen, newest first. Of any sort, the first that exists is open. */
  recent: z.array(z.string()),
});

export type View = z.output<typeof viewSchema>;

export interface Notice {
  text: string;
  /** What became of each of several things. */
  items?: { text: string; notes: string[]; isFault?: boolean }[];
  isFault?: boolean;
  /** The notice offers to undo this for as long as it is the last step. */
  step?: Step;
}

const PASSING_MS = 8000;
const MOST_RECENT = 100;

export const library = new Library(isSound);

let state: { view: View; notice?: Notice } = { view: { tab: "encounter", recent: [] } };
const listeners = new Set<() => void>();

export const current = (): typeof state => state;

export function subscribe(listener: () => void): void {
  listeners.add(listener);
}

export function update(changes: Partial<typeof state> = {}): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener();
}

library.subscribe(() => update());

/** Opens these documents or cards, and perhaps another tab. */
export function show(ids: readonly string[], tab: Tab = state.view.tab): void {
  update({ view: { tab, recent: [...new Set([...ids, ...state.view.recent])].slice(0, MOST_RECENT) } });
}

/** The one of them that was last shown. */
export function lastShown<T extends { id: string }>(things: readonly T[]): T | undefined {
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  return byId.get(state.view.recent.find((id) => byId.has(id)) ?? "");
}

/** Which of a tab's parts is open is remembered as an open document is. */
export const showPart = (tab: Tab, part: string): void => show([`${tab}:${part}`], tab);

export function openPart<Part extends string>(tab: Tab, parts: readonly Part[]): Part {
  return lastShown(parts.map((part) => ({ id: `${tab}:${part}`, part })))?.part ?? parts[0];
}

/** Says something in passing. */
export function tell(text: string, step?: Step): void {
  const notice = { text, step };
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: undefined }), PASSING_MS);
}

/** Says why something was not done. */
export function complain(error: unknown): void {
  update({ notice: { text: `${messageOf(error)} Your work is unchanged.`, isFault: true } });
}

/** Does `work` as one step, and gives that step unless nothing changed. */
export function asStep(label: string, work: () => void): Step | undefined {
  const last = library.done.at(-1);
  library.step(label, work);
  return library.done.at(-1) === last ? undefined : library.done.at(-1);
}

/** Does `work` as one step, and says so beside an Undo button. `what` reads like "Removed Bran". */
export function announce(what: string, work: () => void): void {
  try {
    tell(`${what}.`, asStep(what, work));
  } catch (error) {
    complain(error);
  }
}

function tellReversal(done: string, step: Step | undefined): void {
  if (!step) return;
  tell(
    step.changes.length > 0 ? `${done}: ${step.label}.` : `Left as it is, since it has changed again: ${step.label}.`,
  );
}

export const undo = (): void => tellReversal("Undone", library.undo());
export const redo = (): void => tellReversal("Redone", library.redo());
