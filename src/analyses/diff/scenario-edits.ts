// The edits that no game speaks for, such as to a party, a mission or a model's parameter.

import { isKeyed } from "../../engine/paths.ts";
import type { Findings } from "./addon.ts";
import type { Edit } from "./diff-result.ts";
import { describeEdit, pathEdits } from "./edits.ts";
import { onBothSides, scenarioOf } from "./revisions.ts";
import { normalisedOf, type Pair } from "./versions.ts";

/** These change nothing that a scenario asks or requires. */
const IDLE_KEYS = ["format", "title", "seed", "trials", "precision"];

export async function scenarioEdits({ before, after }: Pair, findings: readonly Findings[]): Promise<Edit[]> {
  if (!before?.result || !after?.result) return [];
  const versions = { before, after };
  if (pathEdits(await onBothSides((side) => normalisedOf(versions[side]))).length === 0) return [];
  // Saved Results are read again, so that a default which only the later release writes down is no edit.
  const asked = await onBothSides(
    async (side) => (await scenarioOf(versions[side]))?.normalised ?? normalisedOf(versions[side]),
  );
  const { name } = after;
  // A key that is swept whole keeps only what its values have in common, and an edit to it shows in the sweep.
  const isSwept = (key: string): boolean =>
    [asked.before?.sweep, asked.after?.sweep].every((sweep) => isKeyed(sweep) && Object.hasOwn(sweep, key));
  const isIdle = (key: string): boolean => IDLE_KEYS.includes(key) || isSwept(key);
  const changes = pathEdits(asked)
    .filter((each) => !isIdle(each.path[0]) && !findings.some(({ explains }) => explains(each, name)))
    .map(describeEdit);
  return changes.length > 0 ? [{ subject: "scenario", name, status: "changed", changes, scenarios: [name] }] : [];
}
