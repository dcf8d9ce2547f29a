// What a day's scenario says. A campaign says the same of each of its sessions.

import * as z from "zod";
import { optionalPart } from "../../engine/declared-keys.ts";
import { flag, lenient, oneOrMany, text, whole } from "../../engine/fields.ts";
import { share } from "../../engine/settings.ts";
import { quoted } from "../../engine/suggest.ts";
import { abilitiesSchema, checkAbilityNames } from "./ability.ts";
import { type FightParams, fightNotes, HEURISTIC_NOTE, rulingsInFight } from "./fight-params.ts";
import { abilitiesInPlay, mayRetreat, mayWithdraw } from "./fight-tallies.ts";
import { heroesSchema, present } from "./hero.ts";
import { RPG_LIMITS } from "./limits.ts";
import { headcount, type Monster, monstersSchema } from "./monster.ts";
import { type RulingName, rpgRulingsSchema } from "./rulings.ts";
import { surpriseField } from "./surprise.ts";
import { foesIn } from "./verdict.ts";

export const chanceField = share.refine(
  (chance) => chance >= 0 && chance <= 1,
  "must be a chance: 0 to 1, or 0% to 100%.",
);

/** Lets the word `rest` stand for `{ rest: true }`. */
export const orRest = <S extends z.ZodType>(schema: S): z.ZodType<z.output<S>> =>
  lenient(
    (input, context) => {
      if (typeof input !== "string" || !/\brest\b/i.test(input)) return input;
      if (/^\s*(long\s+)?rest\s*$/i.test(input)) return { rest: true };
      const message = `${quoted(input)} is not known. The game has only the long rest, written rest; heroes self-heal between fights anyway.`;
      context?.addIssue({ code: "custom", message });
      return z.NEVER;
    },
    schema,
    [{ enum: ["rest", "long rest"] }],
  );

export const restField = lenient((input) => (input === "long" || input === "none" ? input === "long" : input), flag())
  .default(false)
  .describe("A long rest follows.");

const encounterSchema = orRest(
  z
    .strictObject({
      name: text().optional(),
      count: whole(1, RPG_LIMITS.encounters).default(1).describe("How many times in a row it is fought."),
      monsters: optionalPart(monstersSchema.optional()),
      surprise: surpriseField,
      rest: restField,
    })
    .refine(({ monsters, rest }) => monsters !== undefined || rest, "give its monsters, or rest: true."),
);

export const dayShape = {
  heroes: heroesSchema,
  encounters: oneOrMany(encounterSchema, 1, 2 * RPG_LIMITS.encounters).describe("The fights in order, and any rests."),
  selfHeal: flag().default(true).describe("Whether hurt heroes roll to self-heal between fights."),
  treated: chanceField.default(1).describe("The chance that an injury is treated; if not, it becomes permanent."),
  fatal: chanceField.default(0).describe("The chance that a death save's injury, left untreated, kills."),
  abilities: abilitiesSchema,
  rulings: rpgRulingsSchema,
};

export type DayParams = z.output<z.ZodObject<typeof dayShape>>;

export const DAY_INPUTS = { heroes: "heroes", encounters: "encounters", abilities: "monsterAbilities" };

export function fightCount({ encounters }: DayParams): number {
  return headcount(encounters.filter(({ monsters }) => monsters));
}

/** For a schema's `superRefine`. */
export function checkEncounters(params: DayParams, context: z.RefinementCtx): void {
  checkAbilityNames(params.heroes, params.abilities, context, ["heroes"]);
  params.encounters.forEach(({ monsters = [] }, i) => {
    checkAbilityNames(monsters, params.abilities, context, ["encounters", i, "monsters"]);
  });
  const fights = fightCount(params);
  if (fights >= 1 && fights <= RPG_LIMITS.encounters) return;
  const message = `there are ${fights} fights; give from 1 to ${RPG_LIMITS.encounters}.`;
  context.addIssue({ code: "custom", path: ["encounters"], message });
}

/** One fight of a day, and whether a long rest follows it. */
export interface Leg {
  name: string;
  fight: FightParams;
  rest: boolean;
}

export const describeGroup = (monsters: readonly Monster[], joiner = ", "): string =>
  monsters.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name)).join(joiner);

/** A whole day as if it were one fight, for what does not depend on the order: who is in it, with which abilities. */
export function asOneFight(params: DayParams): FightParams {
  const { heroes, abilities, rulings } = params;
  return { heroes, monsters: foesIn(params), surprise: "none", abilities, rulings };
}

export function legsOf({ heroes, encounters, abilities, rulings }: DayParams): Leg[] {
  const legs: Leg[] = [];
  for (const { name, count, monsters, surprise, rest } of encounters) {
    for (let i = 0; monsters && i < count; i++) {
      const fight = { heroes, monsters, surprise, abilities, rulings };
      legs.push({ name: name ?? describeGroup(monsters), fight, rest: false });
    }
    if (rest && legs.length > 0) legs[legs.length - 1].rest = true;
  }
  return legs;
}

/** Which rulings can change a day's figures. */
export function rulingsInDay(params: DayParams): Partial<Record<RulingName, boolean>> {
  const legs = legsOf(params);
  const inFights = legs.flatMap(({ fight }) => Object.entries(rulingsInFight(fight)).filter(([, applies]) => applies));
  return {
    ...Object.fromEntries(inFights),
    selfHeal: params.selfHeal && legs.slice(0, -1).some(({ rest }) => !rest),
    afterRetreat: (legs.length > 1 || legs.some(({ rest }) => rest)) && mayRetreat(asOneFight(params)),
    permanentInjury: params.treated < 1,
  };
}

export function dayNotes(params: DayParams): string[] {
  const notes = legsOf(params).flatMap(({ fight }) => fightNotes(fight));
  if (present(params.heroes).some(({ stance }) => stance === "best"))
    notes.push(HEURISTIC_NOTE, "The best stance looks no further than the fight in hand.");
  if (abilitiesInPlay(asOneFight(params)).some(({ heal }) => heal !== undefined))
    notes.push("Between fights a healer works on, until a spell fails or nobody is at half HP or less.");
  if (!params.selfHeal) notes.push("Hurt heroes do not roll to heal between fights.");
  if (params.treated === 1) notes.push("Every injury is treated after its fight; set treated below 1 to leave some.");
  if (params.rulings.deathSaves === "worsening")
    notes.push("An injury worsens death saves until a long rest mends it.");
  return notes;
}

/** Where a day is not played as a dungeon is, which takes a rest in its first room and turns back after a withdrawal. */
export function journeyNotes(params: DayParams): string[] {
  const notes: string[] = [];
  if (!params.encounters[0].monsters && present(params.heroes).some(({ hurt }) => hurt))
    notes.push("A rest before the first fight is not played, so heroes start hurt. To start them fresh, remove hurt.");
  if (mayWithdraw(params) && !mayRetreat(asOneFight(params)) && legsOf(params).length > 1)
    notes.push(
      "Heroes who withdrew from a lost fight go on to the next. With the ruling retreat on, afterRetreat decides that.",
    );
  return notes;
}
