import { grouped } from "../../engine/limits.ts";
import { exactly, type Row } from "../../engine/result.ts";
import { counted, formatPercent } from "../../report/figures.ts";
import type { YardstickSize } from "../imbalance.ts";
import { split } from "./audit/wording.ts";

/** A full measurement stays well under this much luck. */
const MUCH_LUCK = 0.05;

/** An imbalance is of scores as they fell, so few games a pair make a fair formula look unfair. */
export function luckWarning({ games, noise }: YardstickSize, rows: readonly Row[]): string | undefined {
  return noise > MUCH_LUCK && rows.some(({ metrics }) => metrics.imbalance.value < 2 * noise)
    ? `with only ${counted(games, "game")} a pair, luck alone could make it ${split(exactly(noise))}, so the prices may be much fairer than they look.`
    : undefined;
}

/** What imbalance is, and how it was measured. */
export function describeYardstick(
  { pairs, games, noise, glance, followedUp = 0 }: YardstickSize,
  space: string,
): string {
  const how = glance
    ? `Each pair played ${glance} games, and ${grouped(followedUp)} of them played on to ${games}, which corrects the rest. At ${games} games a pair`
    : `With ${counted(games, "game")} a pair`;
  return `Imbalance is the mean distance of a pair's score from 50%, over ${counted(pairs, "pair")} of warbands from ${space} whose points agree within 2%. ${how}, luck alone could show up to ${formatPercent(noise, 1)}.`;
}
