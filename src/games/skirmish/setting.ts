// The keys of a battle other than its warbands, which fits and audits share.

import * as z from "zod";
import { choice } from "../../engine/fields.ts";
import { nameOr } from "../../engine/name-or.ts";
import type { Ruling } from "../../engine/result.ts";
import { describeRulings, rulingsSchema } from "../../engine/rulings.ts";
import { abilitiesSchema } from "./abilities.ts";
import { MISSIONS } from "./missions.ts";
import { SKIRMISH_RULINGS } from "./rulings.ts";
import { TACTICS, type TacticName } from "./tactics/tactics.ts";
import { describeTerrain, terrainSchema } from "./terrain.ts";

const tactic = choice("a tactic", ["standard", "naive", "lookahead"]);

export const settingShape = {
  mission: choice("a mission", ["annihilation", "objectives"]).default("annihilation"),
  terrain: terrainSchema,
  tactics: nameOr(tactic, z.strictObject({ a: tactic.default("standard"), b: tactic.default("standard") }))
    .default("standard")
    .describe("How both sides play, or { a, b } for each its own."),
  abilities: abilitiesSchema,
  rulings: rulingsSchema(SKIRMISH_RULINGS),
};

export type BattleSetting = z.output<z.ZodObject<typeof settingShape>>;

export function tacticOf(tactics: BattleSetting["tactics"], side: "a" | "b"): TacticName {
  return typeof tactics === "string" ? tactics : tactics[side];
}

/** The setting as a report prints it. All of it is our ruling. */
export function describeSetting({ mission, terrain, tactics, rulings }: BattleSetting): Ruling[] {
  const names = new Set([tacticOf(tactics, "a"), tacticOf(tactics, "b")]);
  return [
    { name: "mission", value: mission, meaning: MISSIONS[mission].meaning },
    describeTerrain(terrain),
    ...[...names].map((name) => ({ name: "tactics", value: name, meaning: TACTICS[name].meaning })),
    ...describeRulings(SKIRMISH_RULINGS, rulings, ["charge"]),
  ];
}
