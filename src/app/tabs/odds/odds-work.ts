import * as z from "zod";
import { DIALECTS } from "../../../dice/notation/dialects.ts";
import type { Keyed } from "../../../engine/paths.ts";
import { defineKind, firstOf, type StartedKind } from "../../library/kind.ts";
import { yamlFile } from "../../work/files.ts";
import { show } from "../../work/store.ts";

/** As many as the charts have colours for. */
export const MOST_EXPRESSIONS = 8;

/** Everything is kept as typed, right or wrong. */
export const oddsWorkSchema = z.strictObject({
  expressions: z.array(z.string()).min(1).max(MOST_EXPRESSIONS),
  bands: z.string(),
  fractions: z.boolean(),
  dialect: z.enum(DIALECTS).optional(),
});

export type OddsWork = z.output<typeof oddsWorkSchema>;

export const ODDS: StartedKind<OddsWork> = defineKind<OddsWork>({
  name: "odds",
  heading: "Dice",
  schema: oddsWorkSchema,
  first: [firstOf("odds", "My dice", { expressions: ["3d6kh2+1"], bands: "", fractions: false })],
  toFile: (odds) => yamlFile(odds, oddsScenario(odds.content) ?? { kind: "dice" }),
  open: ({ id }) => show([id], "odds"),
});

/** Undefined while nothing is typed. */
export function oddsScenario({ expressions, bands, fractions, dialect }: OddsWork): Keyed | undefined {
  const typed = expressions.map((each) => each.trim()).filter(Boolean);
  if (typed.length === 0) return undefined;
  return {
    kind: "dice",
    ...(typed.length === 1 ? { expression: typed[0] } : { sweep: { expression: typed } }),
    ...(bands.trim() && { bands }),
    ...(fractions && { fractions }),
    ...(dialect && { dialect }),
  };
}
