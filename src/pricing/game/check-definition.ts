// Refuses a game's definition that could not be played or priced. A model file's types are never checked.

import * as z from "zod";
import { InputError, type Path } from "../../engine/errors.ts";
import { isKeyed } from "../../engine/paths.ts";
import { COMMON_KEYS } from "../../engine/settings.ts";
import { quoted, unknownWord } from "../../engine/suggest.ts";
import { CARD_KEYS, isSameName } from "./card.ts";
import type { GameDefinition } from "./game.ts";
import { MOST_LEVEL } from "./stat.ts";

const MOST_STATS = 30;
const MOST_LEVELS = 100;
const MOST_UNITS = 100;

const KEYS: Record<keyof GameDefinition, true> = {
  name: true,
  stats: true,
  army: true,
  prepare: true,
  fields: true,
  setting: true,
  battleSetting: true,
  inputs: true,
  faultIn: true,
  played: true,
  rulings: true,
  notes: true,
  metrics: true,
  distributions: true,
  narrate: true,
  isLegal: true,
  isSymmetric: true,
  parts: true,
  abilities: true,
  shapes: true,
  formulas: true,
  space: true,
  statLine: true,
  statBlock: true,
  steps: true,
  retests: true,
  readSheet: true,
};

/** The keys of `battle`, `fit` and `audit`, beside which a setting's keys stand. */
const SCENARIO_KEYS = (
  "game a b formula against roster limits playtests playtestWeight retest search quick " +
  "shape expression version from baseline pin free points exploits pairs games keep"
).split(" ");

function refuse(path: Path, reason: string): never {
  throw new InputError(reason, { path });
}

function checkStat(name: string, given: unknown): void {
  const path = ["stats", name];
  if (name in CARD_KEYS || name in Object.prototype)
    refuse(path, `"${name}" cannot name a stat, as every card has it. Rename it.`);
  const levels = isKeyed(given) ? given.levels : given;
  if (!Array.isArray(levels) || levels.length === 0 || levels.length > MOST_LEVELS)
    refuse(path, `give a list of 1 to ${MOST_LEVELS} levels, worst first, such as [1, 2, 3] or [false, true].`);
  const isLevel = (level: unknown): boolean =>
    typeof level === "boolean" ||
    (typeof level === "string" && level !== "") ||
    (typeof level === "number" && Math.abs(level) <= MOST_LEVEL);
  for (const [i, level] of levels.entries()) {
    if (!isLevel(level))
      refuse(path, `${quoted(level)} is not a level; give a number up to a million, true or false, or a word.`);
    if (levels.findIndex((other) => isSameName(String(other), String(level))) < i)
      refuse(path, `lists ${quoted(level)} twice.`);
  }
}

function checkSchemas(
  definition: GameDefinition,
  key: "fields" | "setting" | "battleSetting",
  taken: readonly string[],
): void {
  const schemas = definition[key] ?? {};
  const isWrong =
    schemas instanceof z.ZodType || Object.values(schemas).some((schema) => !(schema instanceof z.ZodType));
  if (isWrong) refuse([key], "give a schema for each key, such as { rounds: z.int().default(5) }.");
  const clash = Object.keys(schemas).find((name) => taken.includes(name));
  if (clash) refuse([key, clash], "is a key that oddsmith uses itself. Rename it.");
}

export function checkDefinition(definition: GameDefinition): void {
  if (!isKeyed(definition)) refuse([], "defineGame needs { name, stats, army, prepare }.");
  const stray = Object.keys(definition).find((key) => !Object.hasOwn(KEYS, key));
  if (stray) refuse([], unknownWord(stray, "a key of a game", Object.keys(KEYS)));
  const { name, stats, army, prepare, shapes, formulas } = definition;
  if (typeof name !== "string" || name.trim() === "") refuse(["name"], 'give the game a name, such as "lanes".');
  const names = isKeyed(stats) ? Object.keys(stats) : [];
  if (names.length === 0)
    refuse(
      ["stats"],
      "the game declares no stats. Give each with its levels, worst first, such as { power: [1, 2, 3] }.",
    );
  if (names.length > MOST_STATS) refuse(["stats"], `${names.length} stats is past the limit of ${MOST_STATS}.`);
  for (const [i, stat] of names.entries()) {
    if (names.findIndex((other) => isSameName(other, stat)) < i)
      refuse(["stats", stat], "differs from another only in letter case.");
    checkStat(stat, stats[stat]);
  }
  const [least = 0, most = 0, ...more] = Array.isArray(army?.units) ? army.units : [];
  if (
    !(Number.isInteger(least) && Number.isInteger(most) && least >= 1 && least <= most && most <= MOST_UNITS) ||
    more.length > 0
  )
    refuse(
      ["army"],
      `give the least and the most units of a usual army, from 1 to ${MOST_UNITS}, such as { units: [3, 8] }.`,
    );
  const [fewest = 0, greatest = 0] = Array.isArray(army.legal) ? army.legal : [];
  if (
    army.legal &&
    !(Number.isInteger(fewest) && Number.isInteger(greatest) && fewest >= 1 && fewest <= least && greatest >= most)
  )
    refuse(
      ["army", "legal"],
      `give the least and the most units that the rules allow, from 1 up and including ${least} to ${most}.`,
    );
  if (typeof prepare !== "function") refuse(["prepare"], "give a function, (a, b) => (rng) => the score of a.");
  if (shapes?.sum && !formulas)
    refuse(["formulas"], "is needed by a game with a sum of its own, as a point a step is a sum.");
  checkSchemas(definition, "fields", Object.keys(CARD_KEYS));
  for (const key of ["setting", "battleSetting"] as const)
    checkSchemas(definition, key, [...COMMON_KEYS, ...SCENARIO_KEYS]);
}
