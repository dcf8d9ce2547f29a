// Work is saved at every change: for this window, which a reload reads, and for the next window to be opened.
// Each tab's work is stored by itself, so that neither damage nor a second window can touch the others'.

import { FIRST_WORK, WORK_FORMAT, type Work, workSchema } from "./work.ts";

/** Several sites may share one host, as on GitHub Pages. */
const keyOf = (part: string): string =>
  `oddsmith:${WORK_FORMAT}:${location.pathname.replace(/index\.html$/, "")}:${part}`;

/** Throws if the browser refuses, as when it is full. */
export function saveWork(changes: Partial<Work>): void {
  for (const [part, value] of Object.entries(changes)) {
    const json = JSON.stringify(value);
    sessionStorage.setItem(keyOf(part), json);
    localStorage.setItem(keyOf(part), json);
  }
}

/** Undefined if it cannot be read. */
function loadPart(part: keyof Work): unknown {
  try {
    const json = sessionStorage.getItem(keyOf(part)) ?? localStorage.getItem(keyOf(part));
    return json === null ? FIRST_WORK[part] : workSchema.shape[part].parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function loadWork(): { work: Work; isWhole: boolean } {
  const parts = workSchema.keyof().options.map((part) => [part, loadPart(part)]);
  const sound = parts.filter(([, value]) => value !== undefined);
  return { work: { ...FIRST_WORK, ...Object.fromEntries(sound) }, isWhole: sound.length === parts.length };
}
