// Earning XP, and spending it.

import * as z from "zod";
import type { Rng } from "../../dice/rng.ts";
import type { Fighter } from "./combat/party.ts";
import { chanceField } from "./day-params.ts";
import { RPG_LIMITS } from "./limits.ts";
import type { RpgRulings } from "./rulings.ts";

export const PLANS = ["hp", "proficiency", "none"] as const;
export type Plan = (typeof PLANS)[number];

// How often a table earns each award is not the game's to say, so these defaults are ours.
const deed = (what: string): z.ZodDefault<typeof chanceField> =>
  chanceField.default(0.5).describe(`The chance that a session has ${what}: 1 XP.`);

export const awardsSchema = z
  .strictObject({
    daring: deed("a daring deed"),
    discovery: deed("a discovery"),
    progress: deed("progress toward a goal"),
    loot: deed("good loot"),
    social: deed("a social scene"),
    quest: chanceField.default(0.25).describe("The chance that a session finishes a quest: 1, 2 or 3 XP."),
  })
  .prefault({});

export type Awards = z.output<typeof awardsSchema>;

const MOST_FOR_QUEST = 3;
export const MOST_IN_SESSION = 5 + MOST_FOR_QUEST;

/** The XP that a session gives each hero. */
export function sessionAward({ daring, discovery, progress, loot, social, quest }: Awards, rng: Rng): number {
  const deeds =
    +rng.chance(daring) + +rng.chance(discovery) + +rng.chance(progress) + +rng.chance(loot) + +rng.chance(social);
  return deeds + (rng.chance(quest) ? rng.die(MOST_FOR_QUEST) : 0);
}

export function proficiencyPrice(rank: number, ruling: RpgRulings["proficiencyPrice"]): number {
  return (ruling === "current" ? rank : rank + 1) + 3;
}

export function proficiencyOf({ hero, ranks }: Fighter): number {
  return hero.proficiency + ranks;
}

/** 1 XP buys 1 HP. A hero who wants proficiency saves up for it. */
export function spendXp(fighter: Fighter, plan: Plan, ruling: RpgRulings["proficiencyPrice"]): void {
  if (plan === "hp") {
    fighter.fullHp += fighter.xp;
    fighter.hp += fighter.xp;
    fighter.xp = 0;
  }
  while (plan === "proficiency" && proficiencyOf(fighter) < RPG_LIMITS.proficiency) {
    const price = proficiencyPrice(proficiencyOf(fighter), ruling);
    if (price > fighter.xp) return;
    fighter.xp -= price;
    fighter.ranks++;
  }
}
