import type { Result, Row } from "../../../../engine/result.ts";
import type { Block, Presentation, Table } from "../../../../report/page.ts";
import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS } from "../../tiers.ts";
import { wipeIn } from "../../verdict.ts";
import type { Sway, TierDetails } from "../tier-grid.ts";
import { severeAndDeadly } from "./severe-and-deadly.ts";
import { points, spanOf, spreadOf, tierChart } from "./tier-chart.ts";
import { metricColumn, partyLine, partyName, STAT_COLUMNS, tableOf, VERDICT_COLUMN } from "./wording.ts";

const inPoints = (rise: number): string => (rise * 100).toFixed(0);

function whichMatters({ hp, damage }: Sway): string {
  const [more, less] = [Math.max(hp, damage), Math.min(hp, damage)];
  if (more < 0.01) return "neither HP nor the damage modifier matters much";
  if (more < 1.25 * less) return "HP and the damage modifier matter about equally";
  const how = more >= 2 * less ? "far more" : "more";
  return hp > damage ? `HP matters ${how} than the damage modifier` : `the damage modifier matters ${how} than HP`;
}

function headlineOf(result: Result, { sway }: TierDetails): string {
  return (
    `For ${partyName(result)}, ${whichMatters(sway)}. ` +
    `Against an unarmored monster, going from Normal to Epic HP adds on average ${inPoints(sway.hp)} points to the ` +
    `chance of a death, and going from Normal to Deadly damage adds ${inPoints(sway.damage)}.`
  );
}

function findings(result: Result, { alone }: TierDetails): string[] {
  const safe = (armor: number): number =>
    result.rows.filter(({ metrics, labels }) => metrics.armor.value === armor && /safe|risky/.test(labels.verdict))
      .length;
  const cells = HP_TIERS.length * DAMAGE_TIERS.length;
  return [
    ...severeAndDeadly(result),
    ...(alone
      ? [`For a lone hero, ${whichMatters(alone)}: ${inPoints(alone.hp)} points against ${inPoints(alone.damage)}.`]
      : []),
    `Of the ${cells} mixes of HP and damage, ${safe(0)} are safe or risky unarmored, and ${safe(ARMOR_TIERS.length - 1)} in Impenetrable armor.`,
    partyLine(result),
  ];
}

/** A line for each armor and HP tier, and a column for each damage tier. */
function gridTable(rows: readonly Row[]): Table {
  const lines = rows.filter((_, i) => i % DAMAGE_TIERS.length === 0);
  return {
    type: "table",
    columns: [
      { label: "Armor" },
      { label: "HP" },
      ...DAMAGE_TIERS.map((tier) => ({ label: `${tier.name} ${spanOf(tier, "+")}`, align: "right" as const })),
    ],
    rows: lines.map(({ labels }, line) => [
      line % HP_TIERS.length === 0 ? labels.armorTier : "",
      `${labels.hpTier} ${spanOf(HP_TIERS[line % HP_TIERS.length])}`,
      ...DAMAGE_TIERS.map((_, i) => rows[line * DAMAGE_TIERS.length + i]).map(
        (row) => `${points(row.metrics.death)}% (${spreadOf(row)})`,
      ),
    ]),
  };
}

function everyFigure(result: Result): Block {
  const metrics = ["death", "deathLeast", "deathMost", wipeIn(result.metrics), "rounds", "injuries"];
  const columns = [...STAT_COLUMNS, ...metrics.map((name) => metricColumn(result, name)), VERDICT_COLUMN];
  return {
    type: "fold",
    summary: "Every cell in full, with its verdict",
    blocks: [tableOf(columns, result.rows)],
  };
}

export function presentTiers(result: Result, details: TierDetails): Presentation {
  return {
    headline: headlineOf(result, details),
    blocks: [
      tierChart(`The chance of a death when ${partyName(result)} fights one monster`, result.rows),
      {
        type: "text",
        text: "The chance that a hero dies at the middle of the tiers, and in brackets from their bottom to their top:",
      },
      gridTable(result.rows),
      { type: "list", items: findings(result, details) },
      everyFigure(result),
    ],
  };
}
