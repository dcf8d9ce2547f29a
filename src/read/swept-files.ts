// A sweep whose values come from files gets them by name, so that rows still show what the user wrote.

import { InputError } from "../engine/errors.ts";
import type { Keyed } from "../engine/paths.ts";
import type { Point } from "../engine/points.ts";
import { stepsOf } from "../engine/sweep.ts";
import { mergeKeyed } from "./origins.ts";
import { isOfName, type Picks } from "./picks.ts";

async function inlineSwept(path: string, given: unknown, inline: (value: unknown) => Promise<unknown>): Promise<Keyed> {
  const entries: [string, unknown][] = [];
  for (const { label, value } of stepsOf(path, given)) entries.push([String(label), await inline(value)]);
  return Object.fromEntries(entries);
}

/** The swept paths that set the name of a pick. */
async function sweptPicks(key: string, sweep: Keyed, picks: Picks) {
  const found = [];
  for (const path of Object.keys(sweep).filter((each) => isOfName(each, key))) {
    const names = stepsOf(path, sweep[path]).map(({ value }) => value);
    const reach = names.length > 0 && (await picks.reach(path, names));
    if (reach) found.push({ ...reach, path, at: ["sweep", path] });
  }
  return found;
}

function sweptTwice(key: string, path: string, other: string): InputError {
  const reason = `picks from a file, and cannot be swept with ${other}. Sweep ${key} alone, with a { from, name } in each value.`;
  return new InputError(reason, { path: ["sweep", path] });
}

/** `sweep`, with the files inlined in its values of the whole of `key`. */
export async function withKeyInlined(key: string, sweep: Keyed, picksOf: (value: unknown) => Picks): Promise<Keyed> {
  const values = await inlineSwept(key, sweep[key], async (value) => {
    const picks = picksOf(value);
    const [also] = await sweptPicks(key, sweep, picks);
    if (also) throw sweptTwice(key, also.path, key);
    return picks.inlined();
  });
  return mergeKeyed(sweep, { [key]: values });
}

/** If `sweep` varies the name of a pick under `key`: that path, and the sweep of the whole key that this comes to. */
export async function withPicksInlined(
  key: string,
  sweep: Keyed,
  picks: Picks,
): Promise<{ path: string; sweep: Keyed } | undefined> {
  const [swept, also] = await sweptPicks(key, sweep, picks);
  if (!swept) return undefined;
  if (also) throw sweptTwice(key, also.path, swept.path);
  const values = await inlineSwept(swept.path, sweep[swept.path], (value) => picks.inlined({ ...swept, value }));
  // The whole key goes before the paths inside it, which it would otherwise replace.
  const entries = Object.entries(sweep);
  const first = entries.findIndex(([path]) => path.startsWith(`${key}.`));
  const inOrder = mergeKeyed(Object.fromEntries(entries.toSpliced(first, 0, [key, values])), sweep);
  delete inOrder[swept.path];
  return { path: swept.path, sweep: inOrder };
}

/** The points, labelled by the paths that the user swept, where the `paths` of picks stand for whole keys. */
export function labelledAsSwept(points: Point[], paths: ReadonlyMap<string, string>): Point[] {
  if (paths.size === 0) return points;
  return points.map(({ labels, ...point }) => ({
    ...point,
    labels: Object.fromEntries(Object.entries(labels).map(([key, label]) => [paths.get(key) ?? key, label])),
  }));
}
