// Abilities and traits are data: a moment at which they act, and a few effects. The game gives them
// no numbers, so every definition is a house ruling.

import * as z from "zod";
import { choice, flag, oneOrMany, text, whole } from "../../engine/fields.ts";
import { nearest, quoted, unknownWord } from "../../engine/suggest.ts";
import type { Hero } from "./hero.ts";
import { RPG_LIMITS } from "./limits.ts";
import type { Monster } from "./monster.ts";

/** What a caster pays on a 7–9. */
export const PRICES = ["attention", "penalty", "lose"] as const;

const definition = z.strictObject({
  name: text(),
  aliases: oneOrMany(text(), 0, 20).optional().describe("Other names for it."),
  text: text(500).optional().describe("What it looks like at the table."),
  note: text(500).optional().describe("Printed in every report that uses it."),
  trait: flag().optional().describe("A trait never takes the place of a monster's damage."),
  when: choice("a moment", ["miss", "hit", "start", "always", "turn", "down"])
    .default("miss")
    .describe(
      "A monster's: when a hero misses, when a hero's blow lands, as the fight starts, or all along. A hero's: in place of an attack (turn), or when a blow would drop a hero (down).",
    ),
  resist: whole(2, 15).optional().describe("The total on a check that spares a hero."),
  uses: whole(1, 100).optional().describe("How many times each creature can use it in a fight."),
  daily: whole(1, 100).optional().describe("How many times a hero can use it between long rests."),
  damage: whole(-RPG_LIMITS.modifier, RPG_LIMITS.modifier)
    .optional()
    .describe("Strikes a blow this much greater than the usual one. With when: always, adds to every blow."),
  everyHero: flag().optional().describe("Strikes, or heals, every standing hero."),
  everyMonster: flag().optional().describe("A hero's blow strikes every monster."),
  ignoresArmor: flag().optional(),
  disadvantage: flag().optional().describe("On the hero's next roll. With when: always, on every roll against it."),
  loseExchange: flag().optional().describe("The hero's next turn is lost."),
  penalty: whole(1, 6).optional().describe("Taken off the hero's rolls for the fight."),
  drain: whole(1, RPG_LIMITS.monsterDamage).optional().describe("HP that pass from the hero to the monster."),
  injury: flag().optional().describe("Inflicts an injury."),
  hunts: flag().optional().describe("With when: always: left unengaged, it goes for the hero with the least HP."),
  steadfast: flag().optional().describe("With when: always: it never flees or yields."),
  ambush: flag()
    .optional()
    .describe("With when: start: one roll to detect it, at disadvantage. A miss gives the monsters surprise."),
  heal: whole(0, RPG_LIMITS.modifier).optional().describe("With when: turn: restores the high die plus this."),
  price: choice("a price", PRICES)
    .optional()
    .describe("Makes it a spell, which needs a check and costs this on 7–9. Without it there is no check."),
  rescue: choice("a rescue", ["dodge", "escape", "protect"])
    .optional()
    .describe("With when: down: the hero avoids the blow, avoids it and leaves the fight, or takes it for a comrade."),
});

type Definition = z.output<typeof definition>;
type Moment = Definition["when"];

const PASSING: Moment[] = ["miss", "hit", "start"];
const OF_MONSTERS: Moment[] = [...PASSING, "always"];

/** The moments at which each key is played. A key that is not here suits any. */
const PLAYED_WHEN: Partial<Record<keyof Definition, Moment[]>> = {
  trait: OF_MONSTERS,
  resist: PASSING,
  uses: [...PASSING, "turn", "down"],
  daily: ["turn", "down"],
  everyHero: [...PASSING, "turn"],
  everyMonster: ["turn"],
  ignoresArmor: [...OF_MONSTERS, "turn"],
  disadvantage: OF_MONSTERS,
  loseExchange: PASSING,
  penalty: OF_MONSTERS,
  drain: PASSING,
  injury: PASSING,
  hunts: ["always"],
  steadfast: ["always"],
  ambush: ["start"],
  heal: ["turn"],
  price: ["turn"],
  rescue: ["down"],
};

type Fault = false | undefined | [key: keyof Definition, message: string];

function faultsOf(ability: Definition): Fault[] {
  const { when, damage, heal, rescue, price } = ability;
  const has = (key: keyof Definition): boolean => ability[key] !== undefined && ability[key] !== false;
  const mistimed = Object.entries(PLAYED_WHEN).map(([name, moments]): Fault => {
    const key = name as keyof Definition;
    const choices = moments.join(", ").replace(/, (?=\w+$)/, " or ");
    return has(key) && !moments.includes(when) && [key, `needs a moment that suits it: set when to ${choices}.`];
  });
  const hamper = (["disadvantage", "loseExchange", "penalty", "drain", "injury"] as const).find(has);
  const beside = has("damage") ? "damage" : hamper;
  // Without a limit on these, a fight might never end.
  const isEndless = !has("uses") && !has("daily") && price !== "penalty" && price !== "lose";
  return [
    isForHeroes(ability) &&
      hamper && [hamper, "is for monsters: heroes cannot hamper. A hero's ability deals damage, heals or rescues."],
    ...mistimed,
    when !== "always" &&
      has("ignoresArmor") &&
      !has("damage") && ["ignoresArmor", "needs a blow: add damage: 0 for one of the usual size."],
    has("ambush") && beside && [beside, "cannot go with ambush. Give it an ability of its own."],
    when === "turn" && has("damage") === has("heal") && ["when", "a hero's turn needs one of damage and heal."],
    when === "turn" &&
      has("everyHero") &&
      !has("heal") && ["everyHero", "goes with heal. For a blow, use everyMonster."],
    has("everyMonster") && !has("damage") && ["everyMonster", "needs a blow: add damage: 0 for one of the usual size."],
    when === "down" && !rescue && ["when", "down needs a rescue: dodge, escape or protect."],
    when === "down" && damage !== undefined && rescue !== "protect" && ["damage", "goes only with rescue: protect."],
    heal !== undefined && isEndless && ["heal", "needs a limit: give uses, daily, or a price of penalty or lose."],
    rescue === "dodge" && isEndless && ["rescue", "dodge needs a limit: give uses or daily."],
  ];
}

export const abilitySchema = definition.superRefine((ability, context) => {
  const fault = faultsOf(ability).find((each) => each);
  if (fault) context.addIssue({ code: "custom", path: [fault[0]], message: fault[1] });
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
  // "heal" is the start of "healing touch", though too far from it for a misspelling.
  const begun = known.filter((each) => name.length > 2 && folded(each).startsWith(folded(name)));
  const fault =
    begun.length === 1 && !nearest(name, known)
      ? `${quoted(name)} is not an ability or a trait. Did you mean "${begun[0]}"?`
      : unknownWord(name, "an ability or a trait", known);
  return `${fault} Define your own under abilities, in the scenario or the party file, or in a file for --abilities FILE.`;
}

/** The moment says whose an ability is. */
export const isForHeroes = ({ when }: Pick<Ability, "when">): boolean => when === "turn" || when === "down";

const named = (names: readonly string[], definitions: readonly Ability[]): Ability[] => [
  ...new Set(names.flatMap((name) => findAbility(definitions, name) ?? [])),
];

/** A monster's traits and abilities, each once. */
export function abilitiesOf({ traits, abilities }: Monster, definitions: readonly Ability[]): Ability[] {
  if (traits.length + abilities.length === 0) return [];
  return named([...traits, ...abilities], definitions).filter((ability) => !isForHeroes(ability));
}

/** A hero's abilities, each once. One who is absent has none to use. */
export function abilitiesOfHero({ abilities, absent }: Hero, definitions: readonly Ability[]): Ability[] {
  return abilities && !absent ? named(abilities, definitions).filter(isForHeroes) : [];
}

/** Whether it gives up some of a miss's damage to hamper a hero, which a strategic monster may follow up. */
export function isSetUp({ when, trait, damage = -1, disadvantage, loseExchange, penalty }: Ability): boolean {
  return when === "miss" && !trait && damage < 0 && Boolean(disadvantage || loseExchange || penalty);
}

type Holder = Partial<Record<"traits" | "abilities", readonly string[]>>;

function misfit(name: string, definitions: readonly Ability[], isHero: boolean): string | undefined {
  const ability = findAbility(definitions, name);
  if (!ability)
    return unknownAbility(
      name,
      definitions.filter((each) => isForHeroes(each) === isHero),
    );
  if (isForHeroes(ability) === isHero) return undefined;
  return isHero
    ? `${quoted(name)} is a monster's. A hero's ability has when: turn or when: down, and a definition replaces any other of its name whole.`
    : `${quoted(name)} is a hero's. A monster's has when: miss, hit, start or always.`;
}

/** For a schema's `superRefine`: faults each name with no definition for its side. `path` leads to the creatures. */
export function checkAbilityNames(
  creatures: readonly Holder[],
  definitions: readonly Ability[],
  context: z.RefinementCtx,
  path: readonly (string | number)[],
): void {
  creatures.forEach((creature, i) => {
    for (const key of ["traits", "abilities"] as const) {
      const message = creature[key]?.map((name) => misfit(name, definitions, path[0] === "heroes")).find(Boolean);
      if (message) context.addIssue({ code: "custom", path: [...path, i, key], message });
    }
  });
}
