// Abilities and traits are data: a moment at which they act, and a few effects. The game gives them
// no numbers, so every definition is a house ruling.

import * as z from "zod";
import { choice, flag, oneOrMany, text, whole } from "../../engine/fields.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { RPG_LIMITS } from "./limits.ts";
import type { Monster } from "./monster.ts";

/** Effects that befall a hero once, and so need a moment. */
const PASSING = ["resist", "uses", "everyHero", "loseExchange", "drain", "injury"] as const;

export const abilitySchema = z
  .strictObject({
    name: text(),
    aliases: oneOrMany(text(), 0, 20).optional().describe("Other names for it."),
    text: text(500).optional().describe("What it looks like at the table."),
    trait: flag().optional().describe("A trait never takes the place of a monster's damage."),
    when: choice("a moment", ["miss", "hit", "start", "always"])
      .default("miss")
      .describe("When a hero misses, when a hero's blow lands (striking back), as the fight starts, or all along."),
    resist: whole(2, 15).optional().describe("The total on a check that spares a hero."),
    uses: whole(1, 100).optional().describe("How many times each monster can use it in a fight."),
    damage: whole(-RPG_LIMITS.modifier, RPG_LIMITS.modifier)
      .optional()
      .describe("Strikes a blow this much greater than that of a miss. With when: always, adds to every blow."),
    everyHero: flag().optional().describe("Strikes every standing hero."),
    ignoresArmor: flag().optional(),
    disadvantage: flag().optional().describe("On the hero's next roll. With when: always, on every roll against it."),
    loseExchange: flag().optional().describe("The hero's next turn is lost."),
    penalty: whole(1, 6).optional().describe("Taken off the hero's rolls for the fight."),
    drain: whole(1, RPG_LIMITS.monsterDamage).optional().describe("HP that pass from the hero to the monster."),
    injury: flag().optional().describe("Inflicts an injury."),
    hunts: flag().optional().describe("With when: always: left unengaged, it goes for the hero with the least HP."),
  })
  .superRefine((ability, context) => {
    const fault = (key: string, message: string): void => context.addIssue({ code: "custom", path: [key], message });
    const passing = PASSING.find((key) => ability[key]);
    if (ability.when === "always" && passing) fault(passing, "needs a moment: set when to miss, hit or start.");
    if (ability.when !== "always" && ability.hunts) fault("hunts", "is a way of behaving: set when to always.");
    if (ability.when !== "always" && ability.ignoresArmor && ability.damage === undefined)
      fault("ignoresArmor", "needs a blow: add damage: 0 for one the size of a miss.");
  });

export type Ability = z.output<typeof abilitySchema>;

export const abilitiesSchema = oneOrMany(abilitySchema, 0, RPG_LIMITS.abilities)
  .default([])
  .describe("Abilities and traits of your own: definitions, or a file of them.");

interface Named {
  name: string;
  aliases?: readonly string[];
}

const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** The definition that a name or an alias means, whatever its case and spacing. */
export function findAbility<T extends Named>(definitions: readonly T[], name: string): T | undefined {
  const isMeant = (other: string): boolean => folded(other) === folded(name);
  return definitions.find((each) => isMeant(each.name)) ?? definitions.find((each) => each.aliases?.some(isMeant));
}

export function unknownAbility(name: string, definitions: readonly Named[]): string {
  const known = definitions.map((each) => each.name);
  return `${unknownWord(name, "an ability or a trait", known)} Define your own under the scenario's abilities key.`;
}

/** A monster's traits and abilities, each once. */
export function abilitiesOf({ traits, abilities }: Monster, definitions: readonly Ability[]): Ability[] {
  if (traits.length + abilities.length === 0) return [];
  return [...new Set([...traits, ...abilities].flatMap((name) => findAbility(definitions, name) ?? []))];
}

/** For a schema's `superRefine`: faults each name that has no definition. `path` leads to the monsters. */
export function checkAbilityNames(
  monsters: readonly Monster[],
  definitions: readonly Ability[],
  context: z.RefinementCtx,
  path: readonly (string | number)[],
): void {
  monsters.forEach((monster, i) => {
    for (const key of ["traits", "abilities"] as const) {
      const name = monster[key].find((each) => !findAbility(definitions, each));
      if (name === undefined) continue;
      context.addIssue({ code: "custom", path: [...path, i, key], message: unknownAbility(name, definitions) });
    }
  });
}

const MOMENTS = {
  miss: "on a miss",
  hit: "when a hero's blow lands and it lives",
  start: "as the fight starts",
  always: "all along",
};

function effectsOf({ when, damage, ...ability }: Ability): string[] {
  const isStanding = when === "always";
  const change = damage ? ` ${damage > 0 ? "+" : "−"}${Math.abs(damage)}` : "";
  return [
    damage !== undefined && (isStanding ? `every blow${change || " as usual"}` : `the damage of a miss${change}`),
    ability.ignoresArmor && "ignores armor",
    ability.drain && `drains ${ability.drain} HP`,
    ability.injury && "an injury",
    ability.disadvantage && (isStanding ? "heroes roll at disadvantage" : "disadvantage on the next roll"),
    ability.loseExchange && "the next turn is lost",
    ability.penalty && `−${ability.penalty} to rolls ${isStanding ? "against it" : "for the fight"}`,
    ability.hunts && "when unengaged it goes for the hero with the least HP",
  ].filter((effect) => typeof effect === "string");
}

/** A definition in words: "on a miss, once a fight, to every hero: the damage of a miss; resisted on 7+". */
export function describeAbility(ability: Ability): string {
  const { when, uses, everyHero, resist } = ability;
  const often = uses === undefined ? "" : `, ${uses === 1 ? "once" : `${uses} times`} a fight`;
  const whom = everyHero || when === "start" ? ", to every hero" : "";
  const effects = effectsOf(ability).join(", ") || "nothing";
  return `${MOMENTS[when]}${often}${whom}: ${effects}${resist === undefined ? "" : `; resisted on ${resist}+`}`;
}
