// What a card says of an ability.

import { ruleOf } from "../../../games/skirmish/abilities/effects.ts";
import type { Ability } from "../../../games/skirmish/abilities/schema.ts";
import type { Unit } from "../../../games/skirmish/card.ts";
import { statLine } from "../../../games/skirmish/pricing/space.ts";
import { findAbility } from "../../../pricing/game/abilities.ts";
import { listed } from "../../../report/figures.ts";

function placedText(unit: Unit, defined: readonly Ability[]): string {
  const rules = unit.abilities.map((name) => {
    const text = findAbility(name, defined)?.text?.replace(/\.$/, "");
    return text ? `${name} (${text})` : name;
  });
  const stats = statLine({ ...unit, count: 1, abilities: [] });
  return `${unit.name}: ${stats}${rules.length > 0 ? `, with ${listed(rules)}` : ""}.`;
}

/** An ability's text, and all about any miniature that it places, which has no card. */
export function wordingOf(name: string, defined: readonly Ability[]): string {
  const ability = findAbility(name, defined);
  const placed = (ability ? ruleOf(ability).effects : []).flatMap((effect) =>
    effect.what === "place" ? placedText(effect.card, defined) : [],
  );
  return [ability?.text ?? [], ...new Set(placed)].flat().join(" ");
}
