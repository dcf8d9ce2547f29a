// The keys of a battle other than its warbands, which fits and audits share.

import * as z from "zod";
import { choice } from "../../engine/fields.ts";
import { nameOr } from "../../engine/name-or.ts";
import type { OpenRuling } from "../../engine/result.ts";
import { describeRulings } from "../../engine/rulings.ts";
import type { Fault } from "./abilities/faults.ts";
import { abilitiesSchema } from "./abilities/schema.ts";
import type { Point } from "./geometry.ts";
import { MISSIONS } from "./missions.ts";
import { SKIRMISH_RULINGS, skirmishRulingsSchema } from "./rulings.ts";
import { linesApartOf, sizeOf } from "./table.ts";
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
  rulings: skirmishRulingsSchema,
};

export type BattleSetting = z.output<z.ZodObject<typeof settingShape>>;

export function tacticOf(tactics: BattleSetting["tactics"], side: "a" | "b"): TacticName {
  return typeof tactics === "string" ? tactics : tactics[side];
}

/** What does not fit on the table, if anything. */
export function faultInSetting({ terrain, rulings }: BattleSetting): Fault | undefined {
  const [width, depth] = sizeOf(rulings);
  const offTable = (points: readonly Point[] | unknown, path: string[]): Fault[] =>
    (Array.isArray(points) ? (points as Point[]) : []).flatMap(({ x, y }, i) => {
      const [key, value, most] = x > width ? (["x", x, width] as const) : (["y", y, depth] as const);
      const message = `${value} is too high: the table is ${width}" by ${depth}". Move it, or set rulings.tableSize.`;
      return value > most ? { path: [...path, i, key], message } : [];
    });
  const tooFar = `${rulings.linesApart} is more than the table's depth of ${depth}". Lower it, or set rulings.tableSize.`;
  if (linesApartOf(rulings) > depth) return { path: ["rulings", "linesApart"], message: tooFar };
  return [...offTable(terrain, ["terrain"]), ...offTable(rulings.markers, ["rulings", "markers"])][0];
}

/** Pieces and markers of one's own may favour a seat. */
export function isSymmetric({ terrain, rulings }: BattleSetting): boolean {
  return typeof terrain === "string" && !Array.isArray(rulings.markers);
}

function describeTable({ mission: name, rulings }: BattleSetting): OpenRuling[] {
  const [width, depth] = sizeOf(rulings);
  const { turns, markers, reach } = MISSIONS[name](rulings);
  const apart = Number(linesApartOf(rulings).toFixed(2));
  const places = Array.isArray(rulings.markers)
    ? `at ${rulings.markers.map(({ x, y }) => `(${x}, ${y})`).join(", ")}`
    : `on the centre line, ${Number((width / (markers.length + 1)).toFixed(2))}" apart`;
  const ofMarkers = [
    { name: "markers", value: String(markers.length), meaning: places },
    { name: "markerReach", value: String(reach), meaning: "inches within which a miniature counts at a marker" },
  ];
  return [
    { name: "tableSize", value: `${width}x${depth}`, meaning: "its width and depth in inches" },
    { name: "linesApart", value: String(apart), meaning: "inches between the sides as they deploy" },
    { name: "turns", value: String(turns), meaning: "the most that a battle lasts" },
    ...(markers.length > 0 ? ofMarkers : []),
  ];
}

/** The setting as a report prints it. All of it is our ruling. */
export function describeSetting(setting: BattleSetting): OpenRuling[] {
  const { mission, terrain, tactics, rulings } = setting;
  const names = new Set([tacticOf(tactics, "a"), tacticOf(tactics, "b")]);
  // Raise a tactic's number above all of these when a release changes its play. Naive is the yardstick, and has none.
  const revisions: Partial<Record<TacticName, number>> = { standard: 2, lookahead: 2 };
  const { charge, leavingMelee = "free", deployment = "spread" } = rulings;
  return [
    { name: "mission", value: mission, meaning: MISSIONS[mission](rulings).meaning },
    describeTerrain(terrain),
    ...[...names].map((name) => ({
      name: "tactics",
      value: name,
      meaning: TACTICS[name].meaning,
      ...(name in revisions && { revision: revisions[name] }),
    })),
    ...describeRulings(
      SKIRMISH_RULINGS,
      { charge, leavingMelee, deployment },
      ["charge", "leavingMelee", "deployment"],
      // From revision 1, a charge that replaces is known by its definition, and leaves no room for another.
      charge === "replaces" ? { charge: 1 } : {},
    ),
    ...describeTable(setting),
  ];
}
