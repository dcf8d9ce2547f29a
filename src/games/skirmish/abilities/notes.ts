// What a report says of the abilities in play.

import { nameKey } from "../../../pricing/game/card.ts";
import { rollNeeded } from "../attack.ts";
import type { Unit } from "../card.ts";
import { isWeapon } from "../kit.ts";
import { type Effect, leaningOf, ruleOf, whenOf } from "./effects.ts";
import type { Ability } from "./schema.ts";

type Carrier = Pick<Unit, "abilities"> & Partial<Unit>;

/** A rule for a weapon that the card lacks would be paid for and never played. */
export function idleRules(cards: readonly Carrier[], abilities: readonly Ability[]): string[] {
  const ownWeapons = ({ weapons = [] }: Carrier, own: readonly Ability[]) => [
    ...weapons,
    ...own.flatMap((ability) =>
      ruleOf(ability).effects.flatMap((effect) =>
        effect.what === "attack" && effect.attacking.profile ? { ...effect.attacking.profile, name: effect.name } : [],
      ),
    ),
  ];
  const isOwn = ({ what, whom, weapon }: Effect): boolean =>
    weapon !== undefined && (what === "attack" || (what === "change" && whom === "self"));
  const limited = abilities.filter(
    (each) => each.weapon && (whenOf(each) === "on-hit" || ruleOf(each).effects.some(isOwn)),
  );
  return limited.flatMap(({ name, weapon }) => {
    const idle = cards.filter((card) => {
      const keys = card.abilities.map(nameKey);
      if (!keys.includes(nameKey(name)) || !card.weapons) return false;
      const own = abilities.filter((each) => keys.includes(nameKey(each.name)));
      return !ownWeapons(card, own).some((each) => isWeapon(each.name, each.range[1], weapon));
    });
    const more = idle.length > 1 ? ` and ${idle.length - 1} more` : "";
    return idle.length > 0 ? `${name} does nothing for ${idle[0].name}${more}: it needs a weapon "${weapon}".` : [];
  });
}

/** A roll of 4+ that becomes 3+ is easily written as −1, and one that becomes 5+ as +1. */
function backwardRules(abilities: readonly Ability[]): string[] {
  return abilities.flatMap((ability) => {
    const { name, effects } = ruleOf(ability);
    const wrongWay = ability.drawback ? 1 : -1;
    if (effects.length === 0 || effects.some((effect) => leaningOf(effect) !== wrongWay)) return [];
    const mark = ability.drawback ? "remove drawback: true" : "give drawback: true";
    const fault = ability.drawback ? "is marked as a drawback, but only helps its own side" : "only harms its own side";
    return effects.every(({ what }) => what === "change")
      ? `${name} ${fault}: in a change, a plus is always for the better. Turn its signs, or ${mark}.`
      : `${name} ${fault}. Check whom it affects, or ${mark}.`;
  });
}

/** YAML reads the step `+1` as 1, which in a profile is the roll to hit. */
function steppedProfiles(abilities: readonly Ability[]): string[] {
  return abilities.flatMap((ability) => {
    const skills = ruleOf(ability).effects.flatMap((effect) =>
      effect.what === "attack" ? (effect.attacking.profile?.skill ?? []) : [],
    );
    const odd = skills.find((skill) => skill !== rollNeeded(skill));
    if (odd === undefined) return [];
    return `${ability.name} hits on ${rollNeeded(odd)}+: in an attack's profile, skill: ${odd} is the roll needed, and no step from the card's.`;
  });
}

/** The definitions that some card names. */
export function carriedBy(cards: readonly Carrier[], abilities: readonly Ability[]): Ability[] {
  const used = new Set(cards.flatMap((card) => card.abilities.map(nameKey)));
  return abilities.filter(({ name }) => used.has(nameKey(name)));
}

/** Says which of the abilities in play are oddsmith's own, so that none is taken for the game's. */
export function abilityNotes(cards: readonly Carrier[], abilities: readonly Ability[]): string[] {
  const inPlay = carriedBy(cards, abilities);
  const ours = inPlay.filter(({ source }) => source === "oddsmith").map(({ name }) => name);
  return [
    ...(ours.length > 0 ? [`Abilities in play that are oddsmith's own, not the game's: ${ours.join(", ")}.`] : []),
    ...idleRules(cards, inPlay),
    ...backwardRules(inPlay),
    ...steppedProfiles(inPlay),
  ];
}
