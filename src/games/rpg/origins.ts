// What an origin does to the numbers, each under its own condition. A human's HP is set in hero.ts.

import type { Hero } from "./hero.ts";
import { type Monster, SIZES } from "./monster.ts";

export function originDamage({ origin, size }: Hero, weapon: Hero["weapon"], monster: Monster): number {
  switch (origin) {
    case "elf":
      return weapon === "bow" || weapon === "magic" ? 1 : 0;
    case "smallfolk":
      return SIZES.indexOf(monster.size) > SIZES.indexOf(size ?? "small") ? 2 : 0;
    case "beastkin":
      return weapon === "unarmed" ? 1 : 0;
    default:
      return 0;
  }
}

export function criticalFrom({ origin, stubborn, brave, critical }: Hero): number {
  const isInspired = (origin === "dwarf" && stubborn) || (origin === "smallfolk" && brave);
  return isInspired ? Math.min(12, critical) : critical;
}

export function hasOriginAdvantage({ origin, nativeTerrain }: Hero): boolean {
  return origin === "beastkin" && nativeTerrain;
}

export function xpForInjury({ origin }: Hero): number {
  return origin === "human" ? 1 : 0;
}

/** What a report says of an origin's gift whose condition the scenario does not meet. */
export function unmetCondition({ origin, weapon, stubborn, brave, nativeTerrain }: Hero): string | undefined {
  if (origin === "elf" && weapon !== "bow" && weapon !== "magic")
    return "An elf's +1 damage counts only for spells, and with weapon: bow or magic.";
  if (origin === "dwarf" && !stubborn) return "A dwarf's critical from 12 counts only with stubborn: true.";
  if (origin === "smallfolk" && !brave) return "Smallfolk's critical from 12 counts only with brave: true.";
  if (origin === "beastkin" && !(nativeTerrain && weapon === "unarmed"))
    return "Beastkin's +1 damage counts only with weapon: unarmed, and their advantage only with nativeTerrain: true.";
  return undefined;
}

const FLAGS = { stubborn: "dwarf", brave: "smallfolk", nativeTerrain: "beastkin" } as const;

/** The reverse: a condition that is met by a hero of another origin. */
export function idleFlags(hero: Hero): string[] {
  return Object.entries(FLAGS).flatMap(([flag, origin]) =>
    hero[flag as keyof typeof FLAGS] && hero.origin !== origin
      ? `${flag}: true counts only with origin: ${origin}.`
      : [],
  );
}
