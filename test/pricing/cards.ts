import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { createSampler } from "../../src/dice/sampler.ts";
import { validate } from "../../src/engine/validate.ts";
import { abilitiesSchema } from "../../src/games/skirmish/abilities/schema.ts";
import { cardSchema } from "../../src/games/skirmish/card.ts";
import { game } from "../../src/games/skirmish/game.ts";
import { pricerOf } from "../../src/pricing/formula/price.ts";
import { formulaSchemaOf } from "../../src/pricing/formula/schema.ts";

export { game };
export const priceCard = (each, version) => pricerOf(game, version).costOf(each);

const load = (path) => parse(readFileSync(path, "utf8"));

export const formula = (given) => validate(formulaSchemaOf(game), given);
export const shipped = (version) => formula(load(`data/formulas/${version}.yaml`));
export const SHIPPED_ABILITIES = abilitiesSchema.parse(load("data/skirmish/abilities.yaml").abilities);
/** The seven that the shipped versions price. */
export const PRICED_ABILITIES = SHIPPED_ABILITIES.filter(({ example }) => !example);

export function card(changes = {}) {
  const weapons = [{ name: "Bow", range: [1, 18], attacks: 2, damage: 1 }];
  return cardSchema.parse({
    name: "Archer",
    move: 6,
    skill: 4,
    defense: 5,
    health: 4,
    actions: 2,
    weapons,
    ...changes,
  });
}

/**
 * Settles pairs by known prices rather than by battle. `upset` is the spread of log-odds that no price explains. The
 * steepness is that at 100 points, and goes as the points to the power `growth`.
 */
export function refereeOf(priceOf, { steepness = 8, upset = 0, growth = 0 } = {}) {
  const total = (warband) => warband.reduce((sum, each) => sum + priceOf(each), 0);
  return async (pairs, games, seed) => {
    const dice = createSampler(seed);
    return pairs.map((pair) => {
      const luck = upset * Math.sqrt(12) * (dice.fraction() - 0.5);
      const [a, b] = [total(pair.a), total(pair.b)];
      const chance = 1 / (1 + Math.exp(-steepness * ((a * b) / 1e4) ** (growth / 2) * Math.log(a / b) - luck));
      const wins = Array.from({ length: games }).filter(() => dice.fraction() < chance).length;
      return { ...pair, games, score: wins / games, draws: 0 };
    });
  };
}
