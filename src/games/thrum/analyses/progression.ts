import * as z from "zod";
import { defineAnalysis } from "../../../engine/analysis.ts";
import { oneOrMany } from "../../../engine/fields.ts";
import { exactRow, type Row } from "../../../engine/result.ts";
import { describeRulings, rulingsSchema } from "../../../engine/rulings.ts";
import { BUDGETS } from "../budgets.ts";
import { basicFighter, enemyType, TOP_TIER, tier } from "../fighters.ts";
import { RULING_NAMES, RULINGS } from "../rulings.ts";
import { BOUT_REVISION, SOURCES } from "../sources.ts";
import { framesOf } from "./build-space.ts";
import { bestModifier } from "./frontier.ts";
import { contendersOf, winChanceAgainst } from "./win-chances.ts";

const schema = z.strictObject({
  enemy: enemyType.default("Biffer"),
  tiers: oneOrMany(tier, 1, TOP_TIER + 1).default([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
  rulings: rulingsSchema(RULINGS),
});

function rowsOfLevel(level: number, { enemy, tiers, rulings }: z.output<typeof schema>): Row[] {
  const frames = framesOf(level);
  const best = { bestCombat: bestModifier(frames, "Combat"), bestUtility: bestModifier(frames, "Utility") };
  const fighters = contendersOf(frames, rulings).map(basicFighter);
  return [...new Set(tiers)].map((tier) => {
    const win = Math.max(...fighters.map(winChanceAgainst({ type: enemy, tier }, rulings)));
    return exactRow({ level, tier }, { win, ...best });
  });
}

/** How the best that a character can do grows with its level, set against the enemies' tiers. */
export const thrumProgression = defineAnalysis({
  kind: "thrum-progression",
  title: "Thrum's levels against its enemy tiers",
  schema,
  revision: BOUT_REVISION,
  rulings: ({ rulings }) => describeRulings(RULINGS, rulings, RULING_NAMES),
  run: async (params) => ({
    metrics: {
      win: { label: "The best build wins", type: "probability" },
      bestCombat: { label: "Best Combat Art", type: "value" },
      bestUtility: { label: "Best Utility Art", type: "value" },
    },
    rows: BUDGETS.flatMap((_, level) => rowsOfLevel(level, params)),
    notes: ["The game does not say which tier suits which level.", ...Object.values(SOURCES)],
  }),
});
