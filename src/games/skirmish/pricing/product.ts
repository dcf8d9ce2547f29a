// Stats multiply: twice the health lets a card use its weapon twice as long.

import { added, type Shape, times } from "../../../pricing/formula/shapes/shape.ts";
import type { Card } from "../card.ts";
import { CARD_STATS } from "./stats.ts";
import { acting, armament, rateOf, secondWeapon, statItem, unarmed, weaponItem } from "./terms.ts";

export const product: Shape = {
  rule: [
    "cost = base × move × skill × defense × health × actions × weapons × each ability",
    "weapons = unarmed + the strongest weapon + spare × the others",
    "weapon = range × attacks × damage",
  ],
  terms: {
    base: { unit: "points", guess: () => 6 },
    move: { stat: "move", unit: "factor", anchor: 6, guess: (inches: number) => ((inches + 2) / 8) ** 0.2 },
    skill: { stat: "skill", unit: "factor", anchor: 4, guess: (roll: number) => ((7 - acting(roll)) / 3) ** 0.5 },
    defense: { stat: "defense", unit: "factor", anchor: 4, guess: (roll: number) => (3 / (acting(roll) - 1)) ** 0.5 },
    health: { stat: "health", unit: "factor", anchor: 5, guess: (health: number) => (health / 5) ** 0.5 },
    actions: { stat: "actions", unit: "factor", anchor: 1, guess: (actions: number) => (actions > 1 ? 1.4 : 1) },
    range: { stat: "range", unit: "factor", anchor: 1, guess: (inches: number) => 1 + 0.1 * Math.max(0, inches - 1) },
    attacks: { stat: "attacks", unit: "factor", anchor: 1, guess: (attacks: number) => attacks ** 0.6 },
    damage: { stat: "damage", unit: "factor", anchor: 1, guess: (damage: number) => damage ** 0.5 },
    unarmed: { unit: "factor", absent: 0, guess: () => 0.3, vary: unarmed },
    spare: { unit: "factor", absent: 0, guess: () => 0.2, vary: secondWeapon },
  },
  ability: { unit: "factor", least: 1, guess: 1.15 },
  hasTriedGuesses: true,
  steps: { points: 0.1, factor: 0.01 },
  price(card: Card, rates, bill) {
    let cost = rates.flat("base");
    bill?.push(added("base", cost));
    for (const stat of CARD_STATS) {
      const factor = rates.at(stat, card[stat]);
      bill?.push(times(stat, factor, statItem(stat, card[stat])));
      cost *= factor;
    }
    const strengths = card.weapons.map(
      (weapon) =>
        rates.at("range", weapon.range[1]) * rateOf(rates, "attacks", weapon) * rateOf(rates, "damage", weapon),
    );
    const weapons = rates.flat("unarmed") + armament(strengths, rates);
    bill?.push(times("weapons", weapons, card.weapons.map(weaponItem).join(" and ") || "unarmed"));
    cost *= weapons;
    for (const name of card.abilities) {
      const factor = rates.ability(name, card);
      bill?.push(times("abilities", factor, name));
      cost *= factor;
    }
    return cost;
  },
};
