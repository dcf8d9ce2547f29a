// The game's own shape: every stat, weapon and ability has a cost, and a card costs their sum.

import { added, type Shape } from "../../../pricing/formula/shapes/shape.ts";
import type { Card } from "../card.ts";
import { CARD_STATS } from "./stats.ts";
import { acting, minRange, rateOf, statItem, weaponItem } from "./terms.ts";

export const sum: Shape = {
  rule: [
    "cost = base + move + skill + defense + health + actions + each weapon + each ability",
    "weapon = range + attacks × damage × reach (× minRange, if it has one)",
  ],
  terms: {
    // Stats multiply, so a line through ordinary cards passes below 0: a sum is much fairer with a rebate on every card.
    base: { unit: "points", absent: 0, lowest: -25, guess: () => -10 },
    move: { stat: "move", unit: "points", anchor: 0, guess: (inches: number) => 0.2 * inches },
    skill: { stat: "skill", unit: "points", anchor: 6, guess: (roll: number) => 3 * (6 - acting(roll)) },
    defense: { stat: "defense", unit: "points", anchor: 6, guess: (roll: number) => 3 * (6 - acting(roll)) },
    health: { stat: "health", unit: "points", anchor: 1, guess: (health: number) => 2.5 * (health - 1) },
    actions: { stat: "actions", unit: "points", anchor: 1, guess: (actions: number) => (actions > 1 ? 10 : 0) },
    range: { stat: "range", unit: "points", anchor: 1, guess: (inches: number) => 0.1 * Math.max(0, inches - 1) },
    attacks: { stat: "attacks", unit: "points", guess: (attacks: number) => 4 * attacks ** 0.9 },
    damage: { stat: "damage", unit: "factor", anchor: 1, guess: (damage: number) => damage ** 0.8 },
    reach: {
      stat: "range",
      unit: "factor",
      absent: 1,
      anchor: 12,
      guess: (inches: number) => (inches + 4) / 16,
    },
    minRange,
  },
  ability: { unit: "points", least: 0, guess: 4 },
  // That of v2, whose cards cost 30 on average to the 50 of v1.
  scale: 0.6,
  hasTriedGuesses: true,
  steps: { points: 1, factor: 0.05 },
  price(card: Card, rates, bill) {
    let cost = rates.flat("base");
    if (cost !== 0) bill?.push(added("base", cost));
    // A fit prices each card hundreds of times, and V8 takes long to compile a loop with `of`.
    for (let i = 0; i < CARD_STATS.length; i++) {
      const stat = CARD_STATS[i];
      const points = rates.at(stat, card[stat]);
      bill?.push(added(stat, points, statItem(stat, card[stat])));
      cost += points;
    }
    for (let i = 0; i < card.weapons.length; i++) {
      const weapon = card.weapons[i];
      const blows = rateOf(rates, "attacks", weapon) * rateOf(rates, "damage", weapon);
      const far = weapon.range[1];
      const points = rates.at("range", far) + blows * rates.at("reach", far) * rates.at("minRange", weapon.range[0]);
      bill?.push(added("weapons", points, weaponItem(weapon)));
      cost += points;
    }
    for (let i = 0; i < card.abilities.length; i++) {
      const name = card.abilities[i];
      const points = rates.ability(name, card);
      bill?.push(added("abilities", points, name));
      cost += points;
    }
    return cost;
  },
};
