import { grouped } from "../../engine/limits.ts";
import { counted, formatPercent } from "../../report/figures.ts";
import type { YardstickSize } from "../imbalance.ts";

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
