// One room of a dungeon, as a scenario writes it.

import * as z from "zod";
import { measure } from "../../../dice/exact/measure.ts";
import { DiceError } from "../../../dice/notation/expression.ts";
import { parse } from "../../../dice/notation/parse.ts";
import { optionalPart } from "../../../engine/declared-keys.ts";
import { choice, flag, lenient, text } from "../../../engine/fields.ts";
import { share } from "../../../engine/settings.ts";
import { quoted } from "../../../engine/suggest.ts";
import { chanceField, describeGroup, orRest, restField } from "../day-params.ts";
import { monstersSchema } from "../monster.ts";
import { modifierField, rollField } from "../roll.ts";
import { surpriseField } from "../surprise.ts";

export const diceField = text().superRefine((expression, context) => {
  try {
    measure(parse(expression));
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    const reason = expression.includes("@")
      ? "a dungeon has no named values. Put the number in its place."
      : error.message;
    context.addIssue({ code: "custom", message: `${quoted(expression)}: ${reason}` });
  }
});

const consequenceSchema = z
  .strictObject({
    damage: diceField.optional().describe("A number or dice, such as 1d6+2. It befalls the hero who rolled."),
    ignoresArmor: flag().optional(),
    injury: flag().optional().describe("Inflicts an injury."),
    everyHero: flag().optional().describe("The damage and the injury befall every hero."),
    surprise: choice("the side that springs a surprise", ["none", "heroes", "monsters"])
      .optional()
      .describe("Who has it in this room's fight."),
    avoid: flag().optional().describe("This room's monsters are not fought."),
  })
  .superRefine(({ damage, injury, ignoresArmor, everyHero }, context) => {
    const fault = (key: string, message: string): void => context.addIssue({ code: "custom", path: [key], message });
    if (ignoresArmor && !damage) fault("ignoresArmor", "needs damage, such as damage: 1d6.");
    if (everyHero && !damage && !injury) fault("everyHero", "needs damage or an injury to share.");
  });

export type Consequence = z.output<typeof consequenceSchema>;

/** From the worst. A critical is a success. */
export const CHECK_RESULTS = ["miss", "partial", "success"] as const;

export const ROLLERS = ["best", "random", "each"];
/** Any other `who` is a hero's name. */
export const isRoller = (who: string): boolean => ROLLERS.includes(who);

const checkSchema = z
  .strictObject({
    skill: text().optional().describe("A hero who has it among their skills adds 1."),
    who: lenient((who) => (isRoller(String(who).toLowerCase()) ? String(who).toLowerCase() : who), text())
      .default("best")
      .describe("best (the hero with the best modifier), random, each, or a hero's name."),
    modifier: modifierField.describe("Helpful factors less harmful ones, for whoever rolls."),
    roll: rollField,
    miss: consequenceSchema.optional().describe("What follows 6 or less."),
    partial: consequenceSchema.optional().describe("What follows 7–9."),
    success: consequenceSchema.optional().describe("What follows 10 or more."),
  })
  .refine(
    (check) => CHECK_RESULTS.some((result) => check[result]),
    "say what follows a miss, a partial or a success, such as miss: { damage: 1d6 }.",
  );

export type Check = z.output<typeof checkSchema>;

/** "1 in 6", "2-in-6" and "1/3", as a dungeon's key writes them. */
function readOdds(input: unknown): unknown {
  const odds = typeof input === "string" && input.match(/^\s*(\d+)\s*(?:\/|-?in-?)\s*([1-9]\d*)\s*$/i);
  return odds ? Number(odds[1]) / Number(odds[2]) : input;
}

const shareOfHp = share.refine(
  (part) => part >= 0 && part <= 1,
  "must be a share of the party's full HP, such as 50% or 0.5, and not a number of HP.",
);

export const roomSchema = orRest(
  z
    .strictObject({
      name: text().optional(),
      chance: lenient(readOdds, chanceField).default(1).describe("That it is met at all: 0.5, 50% or 1 in 2."),
      skipBelow: shareOfHp.optional().describe("A party with less than this share of its full HP passes it by."),
      check: optionalPart(
        checkSchema.optional().describe("A trap, or any roll with consequences. It comes before the fight."),
      ),
      monsters: optionalPart(monstersSchema.optional()),
      surprise: surpriseField,
      rest: restField,
    })
    .superRefine(({ check, monsters, rest }, context) => {
      if (!check && !monsters && !rest)
        context.addIssue({ code: "custom", message: "give its monsters, a check, or rest: true." });
      const result = CHECK_RESULTS.find((each) => check?.[each]?.avoid || check?.[each]?.surprise);
      if (!result || monsters) return;
      const message = "avoid and surprise bear on this room's own fight, so give the room monsters.";
      context.addIssue({ code: "custom", path: ["check", result], message });
    }),
);

export type Room = z.output<typeof roomSchema>;

export const isDangerous = ({ check, monsters }: Room): boolean => Boolean(check || monsters);

export function nameOf({ name, monsters, check }: Room): string {
  // "Eagle, Fly, Giant" would read as three monsters.
  const joiner = monsters?.some((monster) => monster.name.includes(",")) ? " + " : ", ";
  return name ?? (monsters ? describeGroup(monsters, joiner) : check ? "Check" : "Rest");
}

/** Each way in which the room's fight may open. */
export function surprisesIn({ surprise, check }: Room): Room["surprise"][] {
  return [...new Set([surprise, ...surprisesAfter(check)])];
}

export function surprisesAfter(check: Check | undefined): Room["surprise"][] {
  return [...new Set(CHECK_RESULTS.flatMap((result) => check?.[result]?.surprise ?? []))];
}
