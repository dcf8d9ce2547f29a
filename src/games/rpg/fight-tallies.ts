// The figures that a fight has only when its rules call for them: routs, retreats and escapes, and each ability's uses.

import type { Metric } from "../../engine/result.ts";
import { type Ability, abilitiesOf, abilitiesOfHero } from "./ability.ts";
import type { FightParams } from "./fight-params.ts";
import { present } from "./hero.ts";
import { headcount } from "./monster.ts";

type Cast = Pick<FightParams, "heroes" | "monsters" | "abilities">;

/** What the name of each ability's metric starts with: `uses:stun`. */
export const USES = "uses:";

export const ENDING_METRICS = {
  rout: { label: "Rout", type: "probability" },
  retreat: { label: "Retreat", type: "probability" },
} as const;

/** Those of the monsters, and then those of the heroes. */
export function abilitiesInPlay({ heroes, monsters, abilities }: Cast): Ability[] {
  if (abilities.length === 0) return [];
  const ofMonsters = monsters.flatMap((monster) => abilitiesOf(monster, abilities));
  return [...new Set([...ofMonsters, ...heroes.flatMap((hero) => abilitiesOfHero(hero, abilities))])];
}

/** The places among the scenario's abilities of those that may be used at some moment. */
export function slotsInUse(cast: Cast): number[] {
  return abilitiesInPlay(cast).flatMap((ability) => (ability.when === "always" ? [] : cast.abilities.indexOf(ability)));
}

export function usesMetrics(cast: Cast): Record<string, Metric> {
  const names = slotsInUse(cast).map((slot) => cast.abilities[slot].name);
  return Object.fromEntries(names.map((name) => [USES + name, { label: `Uses of ${name}`, type: "mean" }]));
}

export const mayEscape = (cast: Cast): boolean => abilitiesInPlay(cast).some(({ rescue }) => rescue === "escape");

/** A hero who always gets away would rule out a wipe, so beside one the verdict goes by this. */
export const OVERRUN: Metric = { label: "Wipe but for escapes", type: "probability" };

export const overrunMetric = (cast: Cast): Record<string, Metric> => (mayEscape(cast) ? { overrun: OVERRUN } : {});

type Ruled = Cast & Pick<FightParams, "rulings">;

/** Whether the heroes may flee: all together by the ruling, or one by one by their abilities. */
export function mayRetreat(params: Ruled): boolean {
  return params.rulings.retreat !== "never" || mayEscape(params);
}

/** Whether a fight may be left to the monsters by heroes who withdrew from it. */
export const mayWithdraw = ({ rulings, heroes }: Pick<Ruled, "rulings" | "heroes">): boolean =>
  rulings.withdraw === "wounded" && headcount(present(heroes)) > 1;

/** Whether a fight may end in a retreat, by either way. */
export const mayLeave = (params: Ruled): boolean => mayRetreat(params) || mayWithdraw(params);

/** Whether either side may flee. */
export const mayEndEarly = (params: Ruled): boolean => params.rulings.morale !== "never" || mayLeave(params);

export const endingMetrics = (params: Ruled): Record<string, Metric> => ({
  ...(mayEndEarly(params) && ENDING_METRICS),
  ...overrunMetric(params),
});
