// A definition in words, as reports and the workbench print it.

import { listed } from "../../report/figures.ts";
import { type Ability, isForHeroes } from "./ability.ts";

const MOMENTS = {
  miss: "on a miss",
  hit: "when a hero's blow lands and it lives",
  start: "as the fight starts",
  always: "all along",
  turn: "in place of an attack",
  down: "when a blow would drop the hero",
};

const RESCUES = {
  dodge: "it misses",
  escape: "it misses, and the hero leaves the fight",
  protect: "a hero who can bear it takes it instead, on their own armor but at the comrade's stance",
};

export const PRICES_IN_WORDS = {
  attention: "a monster turns on the caster",
  penalty: "casting is at −1 until a long rest",
  lose: "the spell is lost until a long rest",
};

/** Monsters with no more HP than this between them are better finished off than left while a comrade is healed. */
export const NEARLY_BEATEN = 12;

export const OPENING_RULE =
  "Each hero who uses an ability in place of an attack lets one monster that nobody engaged strike, whatever the ruling outnumbered.";

export const HEALING_RULE = `In a fight, healing needs a hero at half HP or less; more heroes than monsters, or a heal bonus no less than the damage modifier of any monster that has arrived; and over ${NEARLY_BEATEN} monster HP left, or the healer at half HP or less. A strong fighter may do better not to heal.`;

const plus = (change = 0): string => (change ? ` ${change > 0 ? "+" : "−"}${Math.abs(change)}` : "");

type Effect = string | number | false | undefined;

function ofMonster({ when, damage, ...ability }: Ability): Effect[] {
  const isStanding = when === "always";
  return [
    damage !== undefined &&
      (isStanding ? `every blow${plus(damage) || " as usual"}` : `the damage of a miss${plus(damage)}`),
    ability.ignoresArmor && "ignores armor",
    ability.drain && `drains ${ability.drain} HP`,
    ability.injury && "an injury",
    ability.disadvantage && (isStanding ? "heroes roll at disadvantage" : "disadvantage on the next roll"),
    ability.loseExchange && "the next turn is lost",
    ability.penalty && `−${ability.penalty} to rolls ${isStanding ? "against it" : "for the fight"}`,
    ability.hunts && "when unengaged it goes for the hero with the least HP",
    ability.steadfast && "it never flees or yields",
    ability.ambush && "one roll to detect it, at disadvantage, and a miss gives the monsters surprise",
  ];
}

function ofHero({ damage, heal, rescue, price, everyHero, everyMonster, ignoresArmor }: Ability): Effect[] {
  if (rescue) return [RESCUES[rescue], damage && `with${plus(damage)} damage`];
  return [
    heal === undefined
      ? `the high die + proficiency${plus(damage)} to ${everyMonster ? "every" : "a"} monster`
      : `heals ${everyHero ? "every hero" : "the most hurt hero"} by the high die${plus(heal)}`,
    ignoresArmor && "ignores armor",
    !price && heal === undefined && "always hits, as it has no price",
    price && `a spell that works on 7+, and on 7–9 ${PRICES_IN_WORDS[price]}`,
  ];
}

const limit = (uses: number | undefined, span: string): string =>
  uses === undefined ? "" : `, ${uses === 1 ? "once" : `${uses} times`} a ${span}`;

/** "on a miss, once a fight, to every hero: the damage of a miss; resisted on 7+". */
export function describeAbility(ability: Ability): string {
  const { when, uses, daily, everyHero, resist, rescue, ambush } = ability;
  const moment = rescue === "protect" ? "when a blow would drop a comrade" : MOMENTS[when];
  const isOnAll = !isForHeroes(ability) && !ambush && (everyHero || when === "start");
  const effects = (isForHeroes(ability) ? ofHero : ofMonster)(ability).filter((effect) => typeof effect === "string");
  const resisted = resist === undefined ? "" : `; ${ambush ? "detected" : "resisted"} on ${resist}+`;
  const how = `${limit(uses, "fight")}${limit(daily, "day")}${isOnAll ? ", to every hero" : ""}`;
  return `${moment}${how}: ${effects.join(", ") || "nothing (a definition replaces any other of its name whole)"}${resisted}`;
}

/** A hero uses the first of their abilities that is called for, and a blow on one monster always is. */
export function unreachedNotes(hero: string, abilities: readonly Ability[]): string[] {
  const own = abilities.filter(({ when }) => when === "turn");
  const at = own.findIndex(
    ({ heal, everyMonster, uses, daily, price }) =>
      (heal ?? uses ?? daily) === undefined && !everyMonster && price !== "lose",
  );
  if (at < 0) return [];
  // A caster who has paid too many penalties turns to what is no spell.
  const mayGiveUp = own[at].price && own.some(({ price }) => price === "penalty");
  const later = own.slice(at + 1).flatMap(({ name, price }) => (mayGiveUp && !price ? [] : name));
  return later.length > 0
    ? [
        `In a fight ${hero} never uses ${listed(later)}, as ${own[at].name} comes first and never runs out. List that last.`,
      ]
    : [];
}
