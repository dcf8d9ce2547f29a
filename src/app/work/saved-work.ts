// Work is saved at every change: for this window, which a reload reads, and for the next window to be opened.

import { isKeyed } from "../../engine/paths.ts";
import { FIRST_WORK, WORK_FORMAT, type Work, workSchema } from "./work.ts";

/** Several sites may share one host, as on GitHub Pages. */
const key = (): string => `oddsmith:${WORK_FORMAT}:${location.pathname.replace(/index\.html$/, "")}`;

/** Throws if the browser refuses, as when it is full. */
export function saveWork(work: Work): void {
  const json = JSON.stringify(work);
  sessionStorage.setItem(key(), json);
  localStorage.setItem(key(), json);
}

function savedValue(): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key()) ?? localStorage.getItem(key()) ?? "null") ?? FIRST_WORK;
  } catch {
    return undefined;
  }
}

/** Each part is read by itself, so that damage to one tab's work spares the others. */
export function loadWork(): { work: Work; isWhole: boolean } {
  const saved = savedValue();
  const parts = Object.entries(workSchema.shape).flatMap(([name, schema]) => {
    const { success, data } = schema.safeParse(isKeyed(saved) ? saved[name] : undefined);
    return success ? [[name, data]] : [];
  });
  return {
    work: { ...FIRST_WORK, ...Object.fromEntries(parts) },
    isWhole: parts.length === Object.keys(FIRST_WORK).length,
  };
}
