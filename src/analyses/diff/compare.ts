import type { Host } from "../../engine/host.ts";
import type { Result } from "../../engine/result.ts";
import type { Reporter } from "../../report/page.ts";
import type { DiffAddon, Findings } from "./addon.ts";
import { withAnswerRows } from "./answer-rows.ts";
import { assembleDiff, type Context, matchPair } from "./assemble.ts";
import { levelFor } from "./changes.ts";
import type { DiffResult } from "./diff-result.ts";
import { mergedEdits } from "./edits.ts";
import { firstLook, secondLook } from "./play-both.ts";
import { revisedRulings } from "./revised-rulings.ts";
import { scenarioEdits } from "./scenario-edits.ts";
import type { Pair } from "./versions.ts";
import { strayedBounds } from "./warnings.ts";

/** The two Results in the same terms. */
function aligned({ before, after }: Pair, addons: readonly DiffAddon[]): Pair {
  if (!before?.result || !after?.result || before.result === after.result || before.result.kind !== after.result.kind)
    return { before, after };
  const fresh = after.result;
  const old = addons.reduce((so, { align }) => align?.(so, fresh) ?? so, before.result);
  const whole = (result: Result, other: Result): Result =>
    addons.reduce((so, { withRows }) => withRows?.(so, other) ?? so, withAnswerRows(result));
  return { before: { ...before, result: whole(old, fresh) }, after: { ...after, result: whole(fresh, old) } };
}

/** The balance report for pairs of old and new scenarios or Results. */
export async function comparePairs(
  pairs: readonly Pair[],
  context: Context,
  host: Host & Pick<Reporter, "present">,
  addons: readonly DiffAddon[],
): Promise<DiffResult> {
  const played: Pair[] = [];
  for (const pair of pairs) played.push(await firstLook(pair));
  const notes = [...played.flatMap(strayedBounds), ...context.notes];
  const matches = played.map((pair) => matchPair(aligned(pair, addons))?.pairs ?? []);
  const alpha = levelFor(matches.flat());
  for (const [i, pair] of played.entries())
    played[i] = aligned(await secondLook(pair, matches[i], alpha, host), addons);
  const answers: Context["answers"] = [];
  for (const { before, after } of played)
    if (!before && after?.playable && after.result)
      answers.push({ scenario: after.name, headline: (await host.present(after.result)).headline });
  const findings: Findings[] = [];
  for (const { study } of addons) findings.push(...((await study?.(played, alpha, host, notes)) ?? []));
  const others = await Promise.all(played.map((pair) => scenarioEdits(pair, findings)));
  const found = {
    edits: mergedEdits([...findings.flatMap(({ edits }) => edits), ...others.flat()]),
    studies: findings.flatMap(({ studies }) => studies),
    exploits: findings.flatMap(({ exploits = [] }) => exploits),
  };
  const revised = [...new Set((await Promise.all(played.map(revisedRulings))).flat())];
  return {
    ...assembleDiff(played, found, { ...context, notes, answers }, addons),
    ...(revised.length > 0 && { revised }),
  };
}
