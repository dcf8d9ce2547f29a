import * as z from "zod";
import type { Keyed } from "../../../engine/paths.ts";
import { DEFAULT_PARTY, heroSchema } from "../../../games/rpg/hero.ts";
import { RPG_LIMITS } from "../../../games/rpg/limits.ts";
import { monsterSchema } from "../../../games/rpg/monster.ts";
import { rpgRulingsSchema } from "../../../games/rpg/rulings.ts";
import { surpriseField } from "../../../games/rpg/surprise.ts";

/** Kinds of monster, each with its own count and its own sliders. */
export const MOST_MONSTER_ENTRIES = 30;

export const encounterWorkSchema = z.strictObject({
  heroes: z.array(heroSchema).min(1).max(RPG_LIMITS.heroes),
  monsters: z.array(monsterSchema).min(1).max(MOST_MONSTER_ENTRIES),
  surprise: surpriseField,
  rulings: rpgRulingsSchema,
  /** One of the user's files, and how its bare armor classes are read. */
  bestiary: z.strictObject({ file: z.string(), ac: z.string().optional() }).optional(),
});

export type EncounterWork = z.output<typeof encounterWorkSchema>;

export const FIRST_ENCOUNTER: EncounterWork = encounterWorkSchema.parse({
  heroes: DEFAULT_PARTY,
  monsters: [{ name: "Goblin", count: 4, hp: 5, damage: 2 }],
});

export function fightScenario({ heroes, monsters, surprise, rulings }: EncounterWork): Keyed {
  return { kind: "fight", title: "Encounter", heroes, monsters, surprise, rulings };
}
