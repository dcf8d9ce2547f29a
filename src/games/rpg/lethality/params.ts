import * as z from "zod";
import { choice, flag, oneOrMany, text, whole } from "../../../engine/fields.ts";
import { abilitiesSchema, checkAbilityNames } from "../ability.ts";
import { heroesSchema } from "../hero.ts";
import { RPG_LIMITS } from "../limits.ts";
import { monsterSchema } from "../monster.ts";
import { rpgRulingsSchema } from "../rulings.ts";
import { surpriseField } from "../surprise.ts";
import { VERDICTS } from "../verdict.ts";

export const MOST_IN_BESTIARY = 10_000;

export const acField = choice("a way for AC to count", ["ascending", "descending"])
  .optional()
  .describe("Which way a bare armor class in the bestiary counts. By default the file's values decide.");

/** What all of a party's fights have in common. */
export const arenaShape = {
  heroes: heroesSchema,
  surprise: surpriseField,
  abilities: abilitiesSchema,
  rulings: rpgRulingsSchema,
};

export type ArenaParams = z.output<z.ZodObject<typeof arenaShape>>;

export const bestiarySchema = oneOrMany(monsterSchema, 1, MOST_IN_BESTIARY);

export const lethalitySchema = z
  .strictObject({
    ...arenaShape,
    monsters: bestiarySchema
      .optional()
      .describe("One monster, a list or a bestiary file; each is fought apart. Without it, the grid of tiers."),
    ac: acField,
    encounter: text(2000).optional().describe('One fight with a mixed group of the monsters: "Ogre, 3 Goblin".'),
    worth: flag().optional().describe("Report what each ability and trait adds to the monsters."),
    suggest: choice("a verdict", VERDICTS)
      .optional()
      .describe("Propose groups of the monsters that earn this verdict."),
    most: whole(1, RPG_LIMITS.monsters)
      .optional()
      .describe("The most monsters in a suggested group. By default 8, or three for each hero if that is more."),
  })
  .superRefine(({ heroes, monsters, abilities, encounter, worth, suggest, most }, context) => {
    const fault = (key: string, message: string): void => context.addIssue({ code: "custom", path: [key], message });
    if (encounter && !monsters) fault("encounter", "needs a bestiary to take its monsters from.");
    if (encounter && worth)
      fault("encounter", "cannot go with worth, which takes each monster apart. Give one of the two.");
    if (suggest && !monsters) fault("suggest", "needs a bestiary to take its monsters from.");
    if (suggest && (encounter || worth))
      fault(
        "suggest",
        `cannot go with ${worth ? "worth" : "encounter"}, which asks another question. Give one of the two.`,
      );
    if (most && !suggest) fault("most", "is the size of a suggested group, so it needs suggest.");
    checkAbilityNames(heroes, abilities, context, ["heroes"]);
    checkAbilityNames(monsters ?? [], abilities, context, ["monsters"]);
  });

export type LethalityParams = z.output<typeof lethalitySchema>;

/** The questions that a lethality scenario can ask. */
export type LethalityQuestion = "ranking" | "encounter" | "suggest" | "tiers" | "worth";

export function questionOf({ monsters, encounter, worth, suggest }: LethalityParams): LethalityQuestion {
  if (worth) return "worth";
  if (suggest) return "suggest";
  if (encounter) return "encounter";
  return monsters ? "ranking" : "tiers";
}

/** For a question about many fights. Half a point is plenty for a verdict, and takes a sixth of the usual trials. */
export const SURVEY_PRECISION = 0.005;
