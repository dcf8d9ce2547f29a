import type { Host } from "./host.ts";
import type { Question } from "./kind.ts";
import type { Metric, Problem, Row } from "./result.ts";
import type { Settings } from "./settings.ts";

/** What an analysis found: the parts of a Result that are its own. */
export interface Findings<Details = object> {
  metrics: Record<string, Metric>;
  rows: Row[];
  details?: Details;
  notes?: string[];
  problems?: Problem[];
}

/** A larger question, answered by running models with `answerRows`. */
export interface Analysis<Params = unknown, Details = object> extends Question<Params> {
  /** Settings that suit it better than the usual defaults. A scenario's own come first. */
  defaults?(params: Params): Partial<Settings>;
  /** Set if it takes no `precision`, and its `trials` are not those of a row. */
  hasOwnEffort?: boolean;
  run(params: Params, settings: Settings, host: Host): Promise<Findings<Details>>;
}

export function defineAnalysis<Params, Details = object>(
  analysis: Analysis<Params, Details>,
): Analysis<Params, Details> {
  return analysis;
}
