// One written monster as the game's schema takes it.

import { InputError } from "../../engine/errors.ts";
import { nearest, quoted } from "../../engine/suggest.ts";
import { validate } from "../../engine/validate.ts";
import { type Ability, findAbility, unknownAbility } from "../../games/rpg/ability.ts";
import { type Monster, monsterSchema, splitNames } from "../../games/rpg/monster.ts";
import { Unreadable } from "./amounts.ts";
import type { AcDirection } from "./armor-class.ts";
import { armorFrom, damageOf, hpOf, isOldSchool, textOf } from "./convert.ts";
import type { Stat, Written } from "./stats.ts";

/** What reading one monster needs to know of its file and scenario. */
export interface Context {
  direction: AcDirection | undefined;
  /** The stats that some monster in the file has. */
  given: ReadonlySet<string>;
  abilities: readonly Pick<Ability, "name" | "aliases">[];
}

/** Stats that have a default, so that a misspelling would otherwise pass unseen. */
const OPTIONAL: Stat[] = ["damage", "armor", "abilities", "traits", "count"];

const EXPECTED: Record<string, Stat[]> = {
  "attack or damage": ["attacks", "damage", "damageModifier"],
  AC: ["ac", "aac", "dac", "armor"],
};

function refuseMisspelling({ stats, others }: Written): void {
  const absent = OPTIONAL.filter((stat) => stats[stat] === undefined);
  for (const other of others) {
    const meant = nearest(other, absent);
    if (meant) throw new Unreadable(`${quoted(other)} is not a stat. Did you mean "${meant}"?`);
  }
}

/** An old-school monster has no default attack or AC: where others in its file have one, a blank is a gap. */
function refuseGaps({ stats }: Written, { given }: Context): void {
  for (const [what, group] of Object.entries(EXPECTED)) {
    if (group.some((stat) => given.has(stat)) && group.every((stat) => stats[stat] === undefined))
      throw new Unreadable(`It has no ${what}, though others in the file have.`);
  }
}

/** Another game's powers and sizes are left out and named. In this game's own terms, an unknown one is a fault. */
function characterOf({ stats }: Written, { abilities }: Context): { kept: Written["stats"]; leftOut: string[] } {
  const kept: Written["stats"] = { size: stats.size };
  const leftOut: string[] = [];
  for (const stat of ["traits", "abilities"] as const) {
    const names = (splitNames(textOf(stats, stat) ?? "") as string[]).filter((name) => /[^\s–—-]/.test(name));
    const unknown = names.filter((name) => !findAbility(abilities, name)).map((name) => name.trim());
    if (unknown.length > 0 && !isOldSchool(stats)) throw new Unreadable(unknownAbility(unknown[0], abilities));
    kept[stat] = names.filter((name) => findAbility(abilities, name));
    leftOut.push(...unknown);
  }
  if (isOldSchool(stats) && !monsterSchema.shape.size.safeParse(stats.size).success) {
    leftOut.push(`size ${textOf(stats, "size")}`);
    kept.size = undefined;
  }
  return { kept, leftOut };
}

export function monsterOf(written: Written, name: string, context: Context): Monster {
  const { stats } = written;
  if (isOldSchool(stats)) refuseGaps(written, context);
  else refuseMisspelling(written);
  const [hp, damage, armor] = [hpOf(stats), damageOf(stats), armorFrom(stats, context.direction)];
  const { kept, leftOut } = characterOf(written, context);
  const workings = [hp.working, damage.working, armor.working, leftOut.length > 0 && `left out: ${leftOut.join(", ")}`];
  const conversion = workings.filter(Boolean).join("; ") || stats.conversion;
  const given = { name, count: stats.count, hp: hp.value, damage: damage.value, armor: armor.value, ...kept };
  try {
    return validate(monsterSchema, conversion ? { ...given, conversion } : given);
  } catch (error) {
    throw error instanceof InputError ? new Unreadable(error.message) : error;
  }
}
