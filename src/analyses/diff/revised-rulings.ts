import { playOf, revisedBetween } from "../../engine/rulings.ts";
import { scenarioOf } from "./revisions.ts";
import type { Pair } from "./versions.ts";

/**
 * What the two sides played at different revisions. Two values of a ruling may differ in revision too,
 * so it counts only if one side's own scenario would now be played at another.
 */
export async function revisedRulings({ before, after }: Pair): Promise<string[]> {
  if (!before?.result || !after?.result) return [];
  const differing = revisedBetween(before.result, after.result);
  if (differing.length === 0) return [];
  const outdated: string[] = [];
  for (const version of [before, after]) {
    const scenario = await scenarioOf(version);
    outdated.push(...(scenario && version.result ? revisedBetween(version.result, playOf(scenario)) : differing));
  }
  return differing.filter((name) => outdated.includes(name));
}
