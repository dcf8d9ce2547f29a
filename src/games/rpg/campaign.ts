import { Rng } from "../../dice/rng.ts";
import { defineModel } from "../../engine/model.ts";
import type { Metric, Ruling } from "../../engine/result.ts";
import { type ByHero, valueOfEach } from "./by-hero.ts";
import { type CampaignParams, campaignNotes, campaignSchema } from "./campaign-params.ts";
import { Campaign } from "./combat/sessions.ts";
import { Teller, tollOf } from "./combat/teller.ts";
import { asOneFight, DAY_INPUTS, rulingsInDay } from "./day-params.ts";
import { ALIVE_AFTER, FIGHT_METRICS } from "./fight-metrics.ts";
import { heroRisks } from "./fight-params.ts";
import { mayLeave, overrunMetric } from "./fight-tallies.ts";
import { rulingsThat } from "./rulings.ts";
import { proficiencyOf, purchasesOf } from "./spending.ts";
import { foesIn, leftOutLabel } from "./verdict.ts";

const metrics = {
  survival: { label: "Heroes who survive", type: "mean", unit: "%", isScore: true },
  death: FIGHT_METRICS.death,
  deaths: FIGHT_METRICS.deaths,
  wipe: FIGHT_METRICS.wipe,
  xp: { label: "XP a hero earns", type: "mean", unit: "XP" },
  hp: { label: "Final full HP", type: "mean", unit: "HP" },
  proficiency: { label: "Final proficiency", type: "mean" },
  injuries: FIGHT_METRICS.injuries,
  permanentInjuries: { label: "Permanent injuries", type: "mean" },
} as const;

const RETREATS: Metric = { label: "Sessions with a retreat", type: "mean" };

const COMPARISON: Record<string, Metric> = {
  survivalOnProficiency: { label: "Survive on proficiency", type: "mean", unit: "%", isScore: true },
  hpLead: { label: "HP's lead", type: "mean", unit: "%" },
};

const plansOf = ({ spend }: CampaignParams): ByHero<string> => (spend === "compare" ? "hp" : spend);

function buysProficiency({ heroes, spend }: CampaignParams): boolean {
  const purchases = valueOfEach(heroes, spend, "hp").flatMap(purchasesOf);
  return spend === "compare" || purchases.some(({ what }) => what === "proficiency");
}

const rulingsOf = (params: CampaignParams): Ruling[] =>
  rulingsThat({ ...rulingsInDay(params), proficiencyPrice: buysProficiency(params) }, params);

type Figures = Record<keyof typeof metrics, number>;

function recordToll({ party, alive }: Campaign, out: Figures, extra: Float64Array): void {
  const { fighters } = party;
  out.survival = alive[alive.length - 1] / fighters.length;
  out.death = +(party.deaths > 0);
  out.deaths = party.deaths;
  out.wipe = +party.isWipedOut;
  out.injuries = party.injuries;
  for (let i = 0; i < alive.length; i++) extra[i] = alive[i] / fighters.length;
  for (let i = 0; i < fighters.length && fighters.length > 1; i++) extra[alive.length + i] = +(fighters[i].hp === 0);
}

/** The comparison's two metrics come last. */
function recordRival({ party }: Campaign, out: Figures, extra: Float64Array): void {
  const survival = 1 - party.deaths / party.fighters.length;
  extra[extra.length - 2] = survival;
  extra[extra.length - 1] = out.survival - survival;
}

function recordGrowth({ party: { fighters }, earned }: Campaign, out: Figures): void {
  let hp = 0;
  let proficiency = 0;
  for (let i = 0; i < fighters.length; i++) {
    hp += fighters[i].fullHp;
    proficiency += proficiencyOf(fighters[i]);
    out.permanentInjuries += fighters[i].permanentInjuries;
  }
  out.xp = earned / fighters.length;
  out.hp = hp / fighters.length;
  out.proficiency = proficiency / fighters.length;
}

function extraMetrics(params: CampaignParams): Record<string, Metric> {
  const { sessions, heroes, spend } = params;
  const curve = Array.from({ length: sessions }, (_, i) => [
    `${ALIVE_AFTER}${i + 1}`,
    { label: `Alive after session ${i + 1}`, type: "mean", unit: "%" },
  ]);
  return {
    ...Object.fromEntries(curve),
    ...heroRisks(heroes),
    ...overrunMetric(asOneFight(params)),
    ...(mayLeave(asOneFight(params)) && { retreats: RETREATS }),
    ...(spend === "compare" && COMPARISON),
  };
}

export const campaign = defineModel<CampaignParams, keyof typeof metrics>({
  kind: "campaign",
  title: "A campaign",
  schema: campaignSchema,
  inputs: DAY_INPUTS,
  metrics,
  extraMetrics,
  distributions: { deaths: "deaths" },
  prepare(params) {
    const played = new Campaign(params, plansOf(params));
    const rival = params.spend === "compare" ? new Campaign(params, "proficiency") : undefined;
    const extras = Object.keys(extraMetrics(params));
    const [overrunAt, retreatsAt] = [extras.indexOf("overrun"), extras.indexOf("retreats")];
    const sameDice = new Rng(0);
    return {
      trial(rng, out, extra) {
        sameDice.follow(rng);
        played.play(rng);
        recordToll(played, out, extra);
        if (overrunAt >= 0) extra[overrunAt] = +played.party.isOverrun;
        if (retreatsAt >= 0) extra[retreatsAt] = played.retreats;
        recordGrowth(played, out);
        if (!rival) return;
        rival.play(sameDice);
        recordRival(rival, out, extra);
      },
    };
  },
  labels: (_, params) => leftOutLabel(foesIn(params)),
  rulings: rulingsOf,
  notes: campaignNotes,
  narrate(params, rng) {
    const teller = new Teller();
    const played = new Campaign(params, plansOf(params), teller);
    played.play(rng);
    teller.say(0, `The campaign ends: ${tollOf(played.party)}.`);
    return teller.lines;
  },
});
