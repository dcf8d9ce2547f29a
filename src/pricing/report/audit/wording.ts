// The ways of putting figures that the sections of an audit share.

import type { Estimate, Row, Scalar } from "../../../engine/result.ts";
import { formatBrief, formatEstimate } from "../../../report/figures.ts";
import type { Table } from "../../../report/page.ts";
import { extremes } from "../../../report/present-any.ts";
import { OWN_POINTS } from "../../formula/formula.ts";

export const SHARE = { label: "Score", type: "mean", unit: "%" } as const;

/** "57.6% ± 0.2". */
export function withInterval(share: Estimate): string {
  return formatEstimate(share, SHARE);
}

/** "58%". */
export function brief(share: Estimate): string {
  return formatBrief(share, SHARE);
}

/** "+12%", "−3%", "0%". */
export function signedPercent(share: number): string {
  const percent = Math.round(share * 100);
  return `${percent > 0 ? "+" : percent < 0 ? "−" : ""}${Math.abs(percent)}%`;
}

/** A table whose first `words` columns are words and the rest figures. */
export function tableOf(labels: readonly string[], rows: string[][], words = 1): Table {
  return {
    type: "table",
    columns: labels.map((label, i) => (i < words ? { label } : { label, align: "right" })),
    rows,
  };
}

/** The first and last `count` of a ranked list, or all of it if it is no longer than that. */
export function bothEnds<T>(ranked: readonly T[], count: number): T[] {
  return ranked.length <= 2 * count ? [...ranked] : [...ranked.slice(0, count), ...ranked.slice(-count)];
}

/** A version as a sentence names it. */
export function versionInWords(version: Scalar): string {
  return version === OWN_POINTS ? "the cards' own points" : String(version);
}

/** A game's own shapes have names that are no nouns. */
export function shapeInWords({ shape }: { shape: string }): string {
  return ["sum", "product", "expression", "list"].includes(shape) ? shape : "formula";
}

/** The warnings that follow an answer, as sentences that do not each start with "But". */
export function caveats(warnings: readonly (string | undefined)[]): string {
  return warnings
    .filter(Boolean)
    .map((warning, i) => `${["But ", "Also, "][i] ?? "And "}${warning}`)
    .join(" ");
}

export const MANY_DRAWS = 0.2;

/** Play that stalls into draws looks fair under any formula. */
export function drawsWarning(rows: readonly Row[]): string | undefined {
  const { draws } = extremes(rows, "draws")[1].metrics;
  return draws.value > MANY_DRAWS
    ? `${brief(draws)} of games are drawn, and draws make any formula look fair.`
    : undefined;
}

/** An imbalance as the split of an average game: 0.2 is "70–30". */
export function split({ value }: Estimate): string {
  const favourite = Math.round(50 + 100 * value);
  return `${favourite}–${100 - favourite}`;
}
