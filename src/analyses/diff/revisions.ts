// What a scenario said before and says now, in the form that its kind reads.

import { InputError } from "../../engine/errors.ts";
import type { Point } from "../../engine/points.ts";
import type { Result } from "../../engine/result.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { namedLike } from "../../read/swept-names.ts";
import { paramsKey } from "../play-again.ts";
import type { Pair, Version } from "./versions.ts";

export interface Sides<T> {
  before: T;
  after: T;
}

/** One point of a scenario that both sides have. */
export interface Revision<Params> extends Sides<Params> {
  name: string;
  scenario: Scenario;
  versions: Sides<Version>;
  results: Sides<Result>;
}

export async function onBothSides<T>(make: (side: keyof Sides<T>) => T | Promise<T>): Promise<Sides<T>> {
  return { before: await make("before"), after: await make("after") };
}

/** What `work` gives, or undefined if it finds fault with its input. */
export function unlessRefused<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof InputError) return undefined;
    throw error;
  });
}

/** A saved Result from another release may hold a scenario that this one cannot read. */
export async function scenarioOf({ playable, result, read }: Version): Promise<Scenario | undefined> {
  return playable?.scenario ?? (result && read && unlessRefused(read(result.scenario)));
}

/** The shared points of every compared scenario of these kinds, in the order of the kinds. */
export async function revisionsOf<Params>(
  pairs: readonly Pair[],
  kinds: readonly string[],
): Promise<Revision<Params>[]> {
  const revisions: Revision<Params>[] = [];
  for (const { before, after } of kinds.flatMap((kind) => pairs.filter((pair) => pair.after?.result?.kind === kind))) {
    if (!before?.result || !after?.result) continue;
    const [old, scenario] = [await scenarioOf(before), await scenarioOf(after)];
    if (!old || !scenario || scenario.solve) continue;
    const keyOf = ({ labels }: Point): string => paramsKey(namedLike(labels, scenario.points[0].labels));
    const olds = new Map(old.points.map((point) => [keyOf(point), point.params as Params]));
    const shared = {
      name: after.name,
      scenario,
      versions: { before, after },
      results: { before: before.result, after: after.result },
    };
    for (const { labels, params } of scenario.points) {
      const was = olds.get(paramsKey(labels));
      if (was) revisions.push({ ...shared, before: was, after: params as Params });
    }
  }
  return revisions;
}
