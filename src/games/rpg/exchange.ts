import * as z from "zod";
import { BANDS } from "../../dice/two-dice-bands.ts";
import { oneOrMany } from "../../engine/fields.ts";
import { defineModel } from "../../engine/model.ts";
import { drawOutcome, playOutcomes, solveOutcomes } from "../../engine/outcome-table.ts";
import type { Distribution } from "../../engine/result.ts";
import { abilitiesOf, abilitiesSchema, checkAbilityNames } from "./ability.ts";
import { creatureNotes, FIGHT_INPUTS, type FightParams, rulingsInFight } from "./fight-params.ts";
import { slotsInUse } from "./fight-tallies.ts";
import { DEFAULT_HERO, heroSchema, present, stanceNumber } from "./hero.ts";
import { RPG_LIMITS } from "./limits.ts";
import { bandIn, dealtIn, strikeBack, takenIn } from "./matchup.ts";
import { headcount, monsterSchema } from "./monster.ts";
import { tellRoll } from "./roll.ts";
import { rpgRulingsSchema, rulingsThat } from "./rulings.ts";
import { matchupOf, stanceChart, statesOf } from "./solve/one-on-one.ts";
import { SURPRISE_EDGES, surpriseField } from "./surprise.ts";

const isOne = (entries: readonly { count: number }[]): boolean => headcount(entries) === 1;
const ONE_EACH = "an exchange is between one hero and one monster. For more, use kind: fight.";

/** The fight that the exchange opens: a plain one, with only those traits that hold all along. */
function asFight(params: FightParams): FightParams {
  const { heroes, monsters, abilities, rulings } = params;
  const standing = abilitiesOf(monsters[0], abilities).filter(({ when }) => when === "always");
  return {
    ...params,
    heroes: [{ ...present(heroes)[0], abilities: undefined, hurt: undefined }],
    monsters: [{ ...monsters[0], traits: standing.map(({ name }) => name), abilities: [], arrives: undefined }],
    rulings: { ...rulings, morale: "never", retreat: "never" },
  };
}

const schema = z
  .strictObject({
    heroes: oneOrMany(heroSchema, 1, RPG_LIMITS.heroes).refine(isOne, ONE_EACH).prefault([DEFAULT_HERO]),
    monsters: oneOrMany(monsterSchema, 1, RPG_LIMITS.monsters).refine(isOne, ONE_EACH),
    surprise: surpriseField,
    abilities: abilitiesSchema,
    rulings: rpgRulingsSchema,
  })
  .superRefine((params, context) => {
    checkAbilityNames(params.heroes, params.abilities, context, ["heroes"]);
    checkAbilityNames(params.monsters, params.abilities, context, ["monsters"]);
    if (context.issues.length > 0 || statesOf(asFight(params)) < Infinity) return;
    const message = "with so many HP the best stance cannot be solved; give low, normal or high.";
    context.addIssue({ code: "custom", path: ["heroes", 0, "stance"], message });
  });

const metrics = {
  dealt: { label: "Damage dealt", type: "mean", unit: "HP" },
  taken: { label: "Damage taken", type: "mean", unit: "HP" },
} as const;

interface Outcome {
  weight: number;
  /** Its place in the matchup's table. */
  roll: number;
  band: number;
  metrics: Record<keyof typeof metrics, number>;
}

function outcomesOf(params: FightParams): Outcome[] {
  const { heroes, monsters, surprise, rulings } = asFight(params);
  const stance = heroes[0].stance === "best" ? stanceChart(asFight(params)).opening : heroes[0].stance;
  const table = matchupOf(params).table(stanceNumber(stance), SURPRISE_EDGES[surprise], 0);
  return Array.from(table, (outcome, roll) => {
    const dealt = dealtIn(outcome);
    const taken = strikeBack(takenIn(outcome), dealt, monsters[0].hp, rulings.partial === "heroFirst");
    return { weight: 1, roll, band: bandIn(outcome), metrics: { dealt, taken } };
  });
}

function distributionOf(outcomes: readonly Outcome[], name: keyof typeof metrics): Distribution {
  const counts = new Map<number, number>();
  for (const { metrics: blows } of outcomes) counts.set(blows[name], (counts.get(blows[name]) ?? 0) + 1);
  const points = [...counts].map(([size, count]): [number, number] => [size, count / outcomes.length]);
  return { points: points.sort((a, b) => a[0] - b[0]), tail: 0 };
}

export const exchange = defineModel({
  kind: "exchange",
  title: "One exchange",
  schema,
  inputs: { ...FIGHT_INPUTS, heroes: "hero" },
  metrics,
  distributions: { dealt: "dealt", taken: "taken" },
  prepare: (params) => playOutcomes(metrics, outcomesOf(params)),
  exact(params) {
    const outcomes = outcomesOf(params);
    const distributions = { dealt: distributionOf(outcomes, "dealt"), taken: distributionOf(outcomes, "taken") };
    return { metrics: solveOutcomes(metrics, outcomes), distributions };
  },
  rulings(params) {
    const isBest = present(params.heroes)[0].stance === "best";
    const apply = rulingsInFight(asFight(params));
    return rulingsThat(
      { ...apply, morale: false, retreat: false, deathSaves: isBest, surprise: isBest && apply.surprise },
      { rulings: params.rulings },
    );
  },
  notes(params) {
    const notes = creatureNotes(asFight(params));
    if (slotsInUse(params).length > 0)
      notes.push("Abilities that act at a moment are left out of a single exchange; kind: fight plays them.");
    if (present(params.heroes)[0].stance === "best")
      notes.push("The best stance is the one that best opens a whole fight to the death, from full HP.");
    return notes;
  },
  narrate(params, rng) {
    const { roll, band, metrics: blows } = drawOutcome(outcomesOf(params), rng);
    const matchup = matchupOf(params);
    const [check, damage] = matchup.rollsAt(matchup.mode(SURPRISE_EDGES[params.surprise]), roll);
    return [
      `${matchup.hero.name} ${tellRoll(check, matchup.modifier)}: ${BANDS[band]}.`,
      ...(params.rulings.damageRoll === "separate" ? [`Damage dice ${damage.dice.join(" and ")}.`] : []),
      `${matchup.hero.name} deals ${blows.dealt} and takes ${blows.taken}.`,
    ];
  },
});
