// The fairest shape that we found that fits on half a page. Up close, a card is worth most for lasting; at a
// distance, for hitting hard. Separate powers for each range predicted battles only a few percent better, and
// could make a longer range cheaper. docs/methods/fitting.md compares it with the other shapes.

import { added, type Shape, times } from "../../../pricing/formula/shapes/shape.ts";
import type { Card } from "../card.ts";
import { acting, armament, rateOf, secondWeapon, statItem, unarmed } from "./terms.ts";

export const best: Shape = {
  rule: [
    "cost = (fighting + shooting) × actions × each ability + base",
    "fighting = melee × move × toughness × (unarmed + blows) ^ blowPower",
    "shooting = shots × toughness ^ toughPower",
    "toughness = defense × health",
    "A weapon's blows are skill × attacks × damage, and its shots are range × its blows.",
    "Of several weapons, take the most blows + spare × the others, and the same for shots.",
  ],
  terms: {
    base: { unit: "points", absent: 0, guess: () => 3 },
    melee: { unit: "points", guess: () => 6 },
    move: { stat: "move", unit: "factor", anchor: 6, guess: (inches: number) => ((inches + 2) / 8) ** 0.6 },
    skill: { stat: "skill", unit: "factor", anchor: 4, guess: (roll: number) => ((7 - acting(roll)) / 3) ** 0.75 },
    defense: { stat: "defense", unit: "factor", anchor: 4, guess: (roll: number) => (3 / (acting(roll) - 1)) ** 0.75 },
    health: { stat: "health", unit: "factor", anchor: 5, guess: (health: number) => (health / 5) ** 0.75 },
    actions: { stat: "actions", unit: "factor", anchor: 1, guess: (actions: number) => (actions > 1 ? 1.4 : 1) },
    range: { stat: "range", unit: "points", anchor: 1, guess: (inches: number) => 0.5 * Math.max(0, inches - 1) },
    attacks: { stat: "attacks", unit: "factor", anchor: 1, guess: (attacks: number) => attacks ** 0.75 },
    damage: { stat: "damage", unit: "factor", anchor: 1, guess: (damage: number) => damage ** 0.65 },
    blowPower: { unit: "factor", guess: () => 0.7 },
    toughPower: { unit: "factor", guess: () => 0.6 },
    unarmed: { unit: "factor", absent: 0, guess: () => 0.6, vary: unarmed },
    spare: { unit: "factor", absent: 0, guess: () => 0.2, vary: secondWeapon },
  },
  // Most abilities take an action, so their worth goes by how many the card has.
  ability: { unit: "factor", least: 1, guess: 1.15, stat: "actions" },
  exploits: 4,
  isFairest: true,
  hasTriedGuesses: true,
  steps: { points: 0.1, factor: 0.01 },
  price(card: Card, rates, bill) {
    const skill = rates.at("skill", card.skill);
    const toughness = rates.at("defense", card.defense) * rates.at("health", card.health);
    const { weapons, abilities } = card;
    const blows: number[] = new Array(weapons.length);
    const shots: number[] = new Array(weapons.length);
    for (let i = 0; i < weapons.length; i++)
      blows[i] = skill * rateOf(rates, "attacks", weapons[i]) * rateOf(rates, "damage", weapons[i]);
    for (let i = 0; i < weapons.length; i++) shots[i] = rates.at("range", weapons[i].range[1]) * blows[i];
    const punch = (rates.flat("unarmed") + armament(blows, rates)) ** rates.flat("blowPower");
    const fighting = rates.flat("melee") * rates.at("move", card.move) * toughness * punch;
    const shooting = armament(shots, rates) * toughness ** rates.flat("toughPower");
    const actions = rates.at("actions", card.actions);
    bill?.push(
      added(
        "fighting",
        fighting,
        `fighting (toughness ${toughness.toFixed(2)}, blows ${armament(blows, rates).toFixed(2)})`,
      ),
      added("shooting", shooting, `shooting (shots ${armament(shots, rates).toFixed(2)})`),
      times("actions", actions, statItem("actions", card.actions)),
    );
    let cost = (fighting + shooting) * actions;
    for (let i = 0; i < abilities.length; i++) {
      const name = abilities[i];
      const factor = rates.ability(name, card);
      bill?.push(times("abilities", factor, name));
      cost *= factor;
    }
    const base = rates.flat("base");
    if (base !== 0) bill?.push(added("base", base));
    return cost + base;
  },
};
