import { defineModel } from "../../engine/model.ts";
import { encounterOf, fightPlayer } from "./combat/players.ts";
import { Teller } from "./combat/teller.ts";
import { FIGHT_METRICS, type FightMetric } from "./fight-metrics.ts";
import {
  extraFightMetrics,
  FIGHT_INPUTS,
  type FightParams,
  fightNotes,
  fightSchema,
  HEURISTIC_NOTE,
  rulingsInFight,
} from "./fight-params.ts";
import { present } from "./hero.ts";
import { rulingsThat } from "./rulings.ts";
import { type StanceChart, solveFight, stanceChart, statesOf } from "./solve/one-on-one.ts";
import { VERDICT_RULE, verdictLabel } from "./verdict.ts";

export interface FightDetails {
  /** Given when a lone hero's stance is `best` and the fight can be solved. */
  bestStance?: StanceChart;
}

export const fight = defineModel<FightParams, FightMetric>({
  kind: "fight",
  title: "A fight",
  schema: fightSchema,
  inputs: FIGHT_INPUTS,
  metrics: FIGHT_METRICS,
  extraMetrics: extraFightMetrics,
  distributions: { rounds: "rounds", deaths: "deaths" },
  prepare: fightPlayer,
  exact: solveFight,
  states: statesOf,
  labels: verdictLabel,
  rulings: (params) => rulingsThat(rulingsInFight(params), params),
  notes(params) {
    const isHeuristic = present(params.heroes).some(({ stance }) => stance === "best") && statesOf(params) === Infinity;
    return [VERDICT_RULE, ...fightNotes(params), ...(isHeuristic ? [HEURISTIC_NOTE] : [])];
  },
  details: (params): FightDetails =>
    present(params.heroes)[0].stance === "best" && statesOf(params) < Infinity
      ? { bestStance: stanceChart(params) }
      : {},
  narrate(params, rng) {
    const teller = new Teller();
    teller.fight(encounterOf(params, teller), rng);
    return teller.lines;
  },
});
