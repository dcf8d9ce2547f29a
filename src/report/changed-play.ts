// What stands beside the headline when a saved Result was played under another revision of the rules or of a ruling.

import type { Result } from "../engine/result.ts";
import { THE_RULES } from "../engine/rulings.ts";
import { listed } from "./figures.ts";

/** One sentence, or none if nothing was revised. */
export function changedPlay({ revised = [] }: Result<object>, isComparison: boolean): string[] {
  if (revised.length === 0) return [];
  const rulings = revised.filter((name) => name !== THE_RULES);
  const [the, was] = rulings.length > 1 ? ["the rulings", "were"] : ["the ruling", "was"];
  const what = [
    ...(rulings.length < revised.length ? ["a rule was corrected"] : []),
    ...(rulings.length > 0 ? [`${the} on ${listed(rulings)} ${was} revised`] : []),
  ].join(", and ");
  return [
    isComparison
      ? `Play has changed between the two sides (${what}), so figures may move with no change to a scenario.`
      : `Play has changed since the Result was saved (${what}), so its figures and trials may not come again.`,
  ];
}
