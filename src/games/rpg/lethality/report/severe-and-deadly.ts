import type { Result, Row } from "../../../../engine/result.ts";

/**
 * The remark that Severe and Deadly damage are the same to this party, if the rows show it: monsters that differ
 * only in that are solved alike or play the same dice, so they end with the very same figures.
 */
export function severeAndDeadly({ rows }: Result): string[] {
  const keyOf = ({ metrics }: Row): string => `${metrics.hp.value} ${metrics.armor.value} ${metrics.count?.value}`;
  const ofTier = (tier: string): Row[] => rows.filter(({ labels }) => labels.damageTier === tier);
  const deadly = new Map(ofTier("Deadly").map((row) => [keyOf(row), row.metrics]));
  const gaps = ofTier("Severe").flatMap((row) => {
    const other = deadly.get(keyOf(row));
    return other ? ["death", "deathSaves"].map((name) => other[name].value - row.metrics[name].value) : [];
  });
  return gaps.length > 0 && gaps.every((gap) => Math.abs(gap) < 1e-12)
    ? ["Severe and Deadly damage come out the same, since with either any miss already drops a hero."]
    : [];
}
