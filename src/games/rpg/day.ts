import * as z from "zod";
import { defineModel } from "../../engine/model.ts";
import type { Metric } from "../../engine/result.ts";
import { Journey } from "./combat/journey.ts";
import { Teller, tollOf } from "./combat/teller.ts";
import {
  asOneFight,
  checkEncounters,
  DAY_INPUTS,
  type DayParams,
  dayNotes,
  dayShape,
  journeyNotes,
  legsOf,
  rulingsInDay,
} from "./day-params.ts";
import { DAY_ENDINGS, DEATH_BY, FIGHT_METRICS, HP_LEFT } from "./fight-metrics.ts";
import { heroRisks } from "./fight-params.ts";
import { mayEndEarly, mayEscape, overrunMetric, slotsInUse, usesMetrics } from "./fight-tallies.ts";
import { rulingsThat } from "./rulings.ts";
import { VERDICT_RULE, verdictLabel } from "./verdict.ts";

const { death, deaths, wipe, rounds, deathSaves, injuries } = FIGHT_METRICS;

const metrics = {
  death,
  deaths,
  wipe,
  win: { label: "Every fight won", type: "probability" },
  won: { label: "Fights won", type: "mean" },
  rounds,
  deathSaves,
  injuries,
  hpLeft: HP_LEFT,
} as const;

function extraMetrics(params: DayParams): Record<string, Metric> {
  const byEncounter = legsOf(params).map(({ name }, i) => [
    `${DEATH_BY}${i + 1}`,
    { label: `A death by fight ${i + 1} (${name})`, type: "probability" },
  ]);
  const all = asOneFight(params);
  return {
    ...Object.fromEntries(byEncounter),
    ...heroRisks(params.heroes),
    ...(mayEndEarly(all) && DAY_ENDINGS),
    ...overrunMetric(all),
    ...usesMetrics(all),
  };
}

export const day = defineModel<DayParams, keyof typeof metrics>({
  kind: "day",
  title: "An adventuring day",
  schema: z.strictObject(dayShape).superRefine(checkEncounters),
  inputs: DAY_INPUTS,
  metrics,
  extraMetrics,
  distributions: { deaths: "deaths", won: "won" },
  prepare(params) {
    const journey = new Journey(params, 0);
    const { party, deathsAfter } = journey;
    const { fighters } = party;
    const fights = deathsAfter.length;
    const all = asOneFight(params);
    const hasEndings = mayEndEarly(all);
    const hasEscapes = mayEscape(all);
    const slots = slotsInUse(all);
    return {
      trial(rng, out, extra) {
        party.renew();
        journey.play(rng);
        out.death = +(party.deaths > 0);
        out.deaths = party.deaths;
        out.wipe = +party.isWipedOut;
        out.win = +(journey.won === fights && !party.isWipedOut);
        out.won = journey.won;
        out.rounds = journey.rounds;
        out.deathSaves = party.saves;
        out.injuries = party.injuries;
        out.hpLeft = party.hp;
        let at = 0;
        for (let i = 0; i < fights; i++) extra[at++] = +(deathsAfter[i] > 0);
        for (let i = 0; i < fighters.length && fighters.length > 1; i++) extra[at++] = +(fighters[i].hp === 0);
        if (hasEndings) {
          extra[at++] = journey.routs;
          extra[at++] = +(journey.retreats > 0);
        }
        if (hasEscapes) extra[at++] = +party.isOverrun;
        for (let i = 0; i < slots.length; i++) extra[at++] = party.uses[slots[i]];
      },
    };
  },
  labels: verdictLabel,
  rulings: (params) => rulingsThat(rulingsInDay(params), params),
  notes: (params) => [VERDICT_RULE, ...dayNotes(params), ...journeyNotes(params)],
  narrate(params, rng) {
    const teller = new Teller();
    const journey = new Journey(params, 0, teller);
    journey.play(rng);
    const routs = journey.routs > 0 ? `, and ${journey.routs} more by a rout` : "";
    teller.say(0, `Fights won: ${journey.won} of ${journey.deathsAfter.length}${routs}; ${tollOf(journey.party)}.`);
    return teller.lines;
  },
});
