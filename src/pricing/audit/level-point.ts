// How many more points the losing side needs to make an even game, found by playing a ladder of handicaps.

import type { Estimate } from "../../engine/result.ts";

/** From one rung to the next. */
const STEP = 1.1;
/** The ladder ends here, and so does any answer. */
export const HIGHEST_RATIO = 6;

interface Rung {
  ratio: number;
  score: Estimate;
}

/** Where one end of the scores' intervals first falls to ½, between the two rungs around it. */
function crossing(rungs: readonly Rung[], end: keyof Estimate): number {
  const after = rungs.findIndex(({ score }) => score[end] <= 0.5);
  if (after <= 0) return rungs[after < 0 ? rungs.length - 1 : 0].ratio;
  const [from, to] = [rungs[after - 1], rungs[after]];
  return from.ratio + ((to.ratio - from.ratio) * (from.score[end] - 0.5)) / (from.score[end] - to.score[end]);
}

/**
 * The ratio of points at which `scoreAt`, which falls as the ratio rises, is ½. Rungs are played outwards from
 * `start` until the score is clearly above ½ at one end and clearly below at the other.
 */
export async function levelPoint(
  scoreAt: (ratio: number) => Promise<Estimate>,
  start: number,
  lowest = 1 / HIGHEST_RATIO,
  highest = HIGHEST_RATIO,
): Promise<Estimate> {
  const rungAt = async (ratio: number): Promise<Rung> => ({ ratio, score: await scoreAt(ratio) });
  const rungs = [await rungAt(start)];
  while (rungs[0].score.low <= 0.5 && rungs[0].ratio > lowest) {
    rungs.unshift(await rungAt(Math.max(lowest, rungs[0].ratio / STEP)));
  }
  for (let top = rungs[rungs.length - 1]; top.score.high >= 0.5 && top.ratio < highest; rungs.push(top)) {
    top = await rungAt(Math.min(highest, top.ratio * STEP));
  }
  return { value: crossing(rungs, "value"), low: crossing(rungs, "low"), high: crossing(rungs, "high") };
}
