// Earning XP.

import * as z from "zod";
import type { Rng } from "../../dice/rng.ts";
import { lenient, oneOrMany, text } from "../../engine/fields.ts";
import { nameOr, oneOrList } from "../../engine/name-or.ts";
import { isKeyed } from "../../engine/paths.ts";
import { nameOfEach } from "./by-hero.ts";
import { chanceField } from "./day-params.ts";
import type { Hero } from "./hero.ts";
import { RPG_LIMITS } from "./limits.ts";

const forEveryone = z.preprocess((input, context) => {
  const message = "is earned by every hero, so give a chance, such as 50%. Only progress and social take names.";
  if (isKeyed(readScene(input))) context.addIssue({ code: "custom", message });
  return input;
}, chanceField);

// How often a table earns each award is not the game's to say, so these defaults are ours.
const deed = (what: string): z.ZodDefault<typeof forEveryone> =>
  forEveryone.default(0.5).describe(`The chance that a session has ${what}: 1 XP.`);

const takenPartIn = z.strictObject({
  chance: chanceField.default(1),
  heroes: oneOrMany(text(), 0, RPG_LIMITS.heroes).describe("Who takes part, and so earns the XP."),
});

type Scene = number | z.output<typeof takenPartIn>;

/** `[Bran, Pip]` or `Bran, Pip`, with no chance, says that they did take part. */
function readScene(input: unknown): unknown {
  const isNames = typeof input === "string" && !/^[\s\d.,%+−-]*$/.test(input);
  if (isNames) return { heroes: input.split(",") };
  return Array.isArray(input) ? { heroes: input } : input;
}

const scene = (what: string): z.ZodType<Scene> =>
  lenient(readScene, nameOr(chanceField, takenPartIn), [{ type: "string" }, { type: "array" }])
    .default(0.5)
    .describe(`The chance that a session has ${what}, the heroes who took part, or both: 1 XP for each.`);

const sessionSchema = z.strictObject({
  daring: deed("a daring deed"),
  discovery: deed("a discovery"),
  progress: scene("progress toward a goal"),
  loot: deed("good loot"),
  social: scene("a social scene"),
  quest: forEveryone.default(0.25).describe("The chance that a session finishes a quest: 1, 2 or 3 XP."),
});

export type SessionAwards = z.output<typeof sessionSchema>;

export const awardsSchema = oneOrList(sessionSchema, RPG_LIMITS.sessions)
  .prefault({})
  .describe("What a session awards, or a list of that for each session in turn.");

/** The awards of 1 XP, in the order that they are rolled for. */
export const DEEDS = ["daring", "discovery", "progress", "loot", "social"] as const;
const MOST_FOR_QUEST = 3;
export const MOST_IN_SESSION = DEEDS.length + MOST_FOR_QUEST;

export const chanceOf = (award: Scene): number => (typeof award === "number" ? award : award.chance);

/** Nothing if the award is for everyone. */
export const earnersOf = (award: Scene): string[] | undefined => (typeof award === "number" ? undefined : award.heroes);

/** One session's awards, made ready for a party. */
export class Awarder {
  private readonly chances: number[];
  /** For each deed and each hero, 1 if they would earn it. */
  private readonly shares: number[][];
  private readonly quest: number;

  constructor(awards: SessionAwards, heroes: readonly Hero[]) {
    this.chances = DEEDS.map((name) => chanceOf(awards[name]));
    this.shares = DEEDS.map((name) => {
      const earners = earnersOf(awards[name]);
      return nameOfEach(heroes, earners ?? []).map((named) => +(!earners || named !== undefined));
    });
    this.quest = awards.quest;
  }

  /** Writes each hero's XP for the session into `xp`. */
  roll(rng: Rng, xp: Int32Array): void {
    const { chances, shares } = this;
    for (let hero = 0; hero < xp.length; hero++) xp[hero] = 0;
    for (let i = 0; i < chances.length; i++) {
      if (!rng.chance(chances[i])) continue;
      for (let hero = 0; hero < xp.length; hero++) xp[hero] += shares[i][hero];
    }
    const quest = rng.chance(this.quest) ? rng.die(MOST_FOR_QUEST) : 0;
    for (let hero = 0; hero < xp.length; hero++) xp[hero] += quest;
  }

  meanFor(hero: number): number {
    const deeds = this.chances.reduce((sum, chance, i) => sum + chance * this.shares[i][hero], 0);
    return deeds + (this.quest * (1 + MOST_FOR_QUEST)) / 2;
  }
}

/** One for each session. A list that is too short starts again. */
export function awardersOf(
  awards: SessionAwards | SessionAwards[],
  heroes: readonly Hero[],
  sessions: number,
): Awarder[] {
  const listed = [awards].flat().map((each) => new Awarder(each, heroes));
  return Array.from({ length: sessions }, (_, session) => listed[session % listed.length]);
}
