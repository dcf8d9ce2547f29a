// The fairest shape over both missions: a card is paid for fighting, for shooting and for holding ground. An ability
// multiplies the first two, and also adds what it brings of its own, so that it is not cheap on a cheap card.

import { added, type Shape, times } from "../../../pricing/formula/shapes/shape.ts";
import { type Effect, ruleOf } from "../abilities/effects.ts";
import type { Ability, Change } from "../abilities/schema.ts";
import type { Card } from "../card.ts";
import { best } from "./best.ts";
import { acting, armament, minRange, rateOf } from "./terms.ts";

const does =
  (test: (effect: Effect) => unknown) =>
  (ability: Ability): boolean =>
    ruleOf(ability).effects.some(test);
const changes = (effect: Effect, ...keys: (keyof Change)[]): boolean =>
  effect.what === "change" && keys.some((key) => effect.change[key]);

const moves = does(
  (effect) => effect.what === "move" || changes(effect, "move") || (effect.what === "change" && effect.stride),
);
const isAtAHit = (ability: Ability): boolean => ruleOf(ability).when === "on-hit";
/** It does harm that owes nothing to the card's weapons. */
const strikes = (ability: Ability): boolean =>
  !isAtAHit(ability) &&
  !ability.drawback &&
  does(
    (effect) =>
      effect.what === "damage" || effect.what === "place" || (effect.what === "attack" && effect.attacking.profile),
  )(ability);
/** It has an attack of its own, which hits by the card's skill. */
const aims = does((effect) => effect.what === "attack" && effect.attacking.profile && !effect.attacking.profile.skill);
/** It attacks with the card's own weapons. */
const repeats = does((effect) => effect.what === "attack" && !effect.attacking.profile && !effect.isAnswer);
const serves = does(({ whom }) => whom !== "self" && whom !== "target");

export const roles: Shape = {
  rule: [
    "cost = (fighting + shooting) × each ability + holding + base",
    "fighting = melee × (speed + stand) × toughness × (unarmed + blows) ^ blowPower × actions",
    "shooting = shots ^ shotPower × toughness ^ shotTough × actions ^ shotActions",
    "holding = hold × speed ^ holdSpeed × toughness ^ holdTough + body × toughness",
    "toughness = defense × health, and speed = move, or at least crawl",
    "A weapon's blows are skill × minRange × attacks × damage, and its shots are range × its blows.",
    "Of several weapons, take the most blows + spare × the others, and the same for shots.",
    "An ability's effects add to speed, skill, health, attacks, blows or shots, and its hits to each weapon's attacks × damage.",
    "Its volley is a further share of the weapons' shots, aimed × skill adds to shots, and its points add to the cost.",
  ],
  terms: {
    base: { unit: "points", absent: 0, guess: () => 2 },
    melee: { unit: "points", guess: () => 6 },
    hold: { unit: "points", guess: () => 16 },
    body: { unit: "points", absent: 0, guess: () => 2 },
    move: { ...best.terms.move, guess: (inches: number) => ((inches + 0.2) / 6.2) ** 0.9 },
    skill: best.terms.skill,
    defense: { ...best.terms.defense, guess: (roll: number) => (3 / (acting(roll) - 1)) ** 0.6 },
    health: { ...best.terms.health, guess: (health: number) => ((health + 1) / 6) ** 0.65 },
    actions: best.terms.actions,
    range: { ...best.terms.range, guess: (inches: number) => 0.3 * Math.max(0, inches - 1) ** 1.4 },
    minRange,
    attacks: { ...best.terms.attacks, guess: (attacks: number) => attacks },
    damage: best.terms.damage,
    unarmed: { ...best.terms.unarmed, guess: () => 0.1 },
    spare: best.terms.spare,
    crawl: { unit: "factor", guess: () => 0.2 },
    stand: { unit: "factor", guess: () => 0.2 },
    blowPower: { unit: "factor", guess: () => 0.5 },
    shotPower: { unit: "factor", guess: () => 0.7 },
    shotTough: { unit: "factor", guess: () => 0.55 },
    shotActions: { unit: "factor", absent: 1, guess: () => 0.8 },
    holdSpeed: { unit: "factor", guess: () => 0.7 },
    holdTough: { unit: "factor", guess: () => 0.5 },
  },
  ability: best.ability,
  effects: {
    speed: { unit: "factor", guess: () => 0.2, has: moves },
    attacks: { unit: "factor", guess: () => 0.3, has: does((effect) => changes(effect, "reroll", "attacks")) },
    hits: {
      unit: "factor",
      guess: () => 1,
      has: (ability: Ability) => isAtAHit(ability) || does((effect) => changes(effect, "damage"))(ability),
    },
    skill: { unit: "factor", guess: () => 0.25, has: does((effect) => changes(effect, "skill")) },
    health: {
      unit: "factor",
      guess: () => 0.1,
      has: does((effect) => effect.what === "heal" || changes(effect, "defense")),
    },
    volley: {
      unit: "factor",
      guess: () => 0.2,
      has: (ability: Ability) => !ability.drawback && (moves(ability) || repeats(ability)),
    },
    blows: { unit: "factor", guess: () => 1.5, has: strikes },
    shots: { unit: "points", guess: () => 15, has: strikes },
    aimed: { unit: "points", guess: () => 10, has: (ability: Ability) => !ability.drawback && aims(ability) },
    points: { unit: "points", guess: () => 3, has: (ability: Ability) => strikes(ability) || serves(ability) },
  },
  exploits: 8,
  isFairest: true,
  hasTriedGuesses: true,
  steps: { points: 0.1, factor: 0.01 },
  price(card: Card, rates, bill) {
    const effect = (key: string): number => card.abilities.reduce((sum, name) => sum + rates.effect(name, key), 0);
    const [attacks, hits] = [effect("attacks"), effect("hits")];
    const skill = Math.max(0, rates.at("skill", card.skill) + effect("skill"));
    const toughness =
      rates.at("defense", card.defense) * Math.max(0, rates.at("health", card.health) + effect("health"));
    const speed = Math.max(rates.flat("crawl"), rates.at("move", card.move) + effect("speed"));
    const ofWeapons = card.weapons.map((weapon) => {
      const harm = Math.max(0, rateOf(rates, "attacks", weapon) + attacks) * rateOf(rates, "damage", weapon) + hits;
      return skill * rates.at("minRange", weapon.range[0]) * Math.max(0, harm);
    });
    const blows = Math.max(0, armament(ofWeapons, rates) + effect("blows"));
    const fired = card.weapons.map(({ range }, i) => rates.at("range", range[1]) * ofWeapons[i]);
    const shots = Math.max(
      0,
      armament(fired, rates) * Math.max(0, 1 + effect("volley")) + effect("shots") + skill * effect("aimed"),
    );
    const punch = (rates.flat("unarmed") + blows) ** rates.flat("blowPower");
    const actions = rates.at("actions", card.actions);
    const fighting = rates.flat("melee") * (speed + rates.flat("stand")) * toughness * punch * actions;
    const shooting =
      shots ** rates.flat("shotPower") * toughness ** rates.flat("shotTough") * actions ** rates.flat("shotActions");
    const holding =
      rates.flat("hold") * speed ** rates.flat("holdSpeed") * toughness ** rates.flat("holdTough") +
      rates.flat("body") * toughness;
    bill?.push(
      added(
        "fighting",
        fighting,
        `fighting (speed ${speed.toFixed(2)}, toughness ${toughness.toFixed(2)}, blows ${blows.toFixed(2)}, actions ${actions.toFixed(2)})`,
      ),
      added("shooting", shooting, `shooting (shots ${shots.toFixed(2)})`),
    );
    let cost = fighting + shooting;
    for (const name of card.abilities) {
      const factor = rates.ability(name, card);
      bill?.push(times("abilities", factor, name));
      cost *= factor;
    }
    const [points, base] = [effect("points"), rates.flat("base")];
    bill?.push(added("holding", holding));
    if (points !== 0) bill?.push(added("effects", points, "abilities' own points"));
    if (base !== 0) bill?.push(added("base", base));
    return cost + holding + points + base;
  },
};
