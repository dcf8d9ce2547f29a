// A numbered metric, such as `deathIn:3`, is labelled with the name of what it counts: "A death: room 3 (Kennel)".

import { InputError } from "../../engine/errors.ts";
import type { Metric, Result } from "../../engine/result.ts";
import type { Bound } from "../../engine/settings.ts";

/** "Kennel", if the metric is a numbered one. */
export function namesake(metric: string, { label }: Metric): string | undefined {
  const [, number, name] = label.match(/ (\d+) \((.*)\)$/s) ?? [];
  return metric.endsWith(`:${number}`) ? name : undefined;
}

/** A scenario's bounds, with `deathIn:Kennel` as the metric that it stands for. */
export function boundsByNumber(bounds: readonly Bound[], { metrics }: Result): Bound[] {
  return bounds.map((bound, at) => {
    const [, stem, name] = bound.metric.match(/^([^:]+:)\s*(.+)$/s) ?? [];
    if (!stem || Object.hasOwn(metrics, bound.metric)) return bound;
    const found = Object.keys(metrics).filter(
      (each) => each.startsWith(stem) && namesake(each, metrics[each])?.toLowerCase() === name.toLowerCase(),
    );
    if (found.length === 0) return bound;
    if (found.length === 1) return { ...bound, metric: found[0] };
    const reason = `several have that name. Use a number, as in ${found[0]}.`;
    throw new InputError(reason, { path: ["expect", at, "metric"] });
  });
}
