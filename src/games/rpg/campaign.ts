import * as z from "zod";
import type { Rng } from "../../dice/rng.ts";
import { choice, whole } from "../../engine/fields.ts";
import { grouped } from "../../engine/limits.ts";
import { defineModel } from "../../engine/model.ts";
import type { Metric } from "../../engine/result.ts";
import { Journey } from "./combat/journey.ts";
import type { Party } from "./combat/party.ts";
import { longRest } from "./combat/recovery.ts";
import { Teller, tollOf } from "./combat/teller.ts";
import { checkEncounters, DAY_INPUTS, dayNotes, dayShape, fightCount, rulingsInDay } from "./day-params.ts";
import { awardsSchema, MOST_IN_SESSION, PLANS, proficiencyOf, sessionAward, spendXp } from "./experience.ts";
import { ALIVE_AFTER, FIGHT_METRICS } from "./fight-metrics.ts";
import { heroRisks } from "./fight-params.ts";
import { RPG_LIMITS } from "./limits.ts";
import { rulingsThat } from "./rulings.ts";

const schema = z
  .strictObject({
    ...dayShape,
    sessions: whole(1, RPG_LIMITS.sessions).default(10).describe("Each plays the encounters, then a long rest."),
    awards: awardsSchema,
    xp: whole(0, RPG_LIMITS.xp).default(0).describe("XP that each hero has to spend before the first session."),
    spend: choice("a way to spend XP", PLANS).default("hp"),
  })
  .superRefine((params, context) => {
    checkEncounters(params, context);
    const fights = params.sessions * fightCount(params);
    if (fights <= RPG_LIMITS.campaignFights) return;
    const message = `${grouped(fights)} fights in all is past the limit of ${grouped(RPG_LIMITS.campaignFights)}.`;
    context.addIssue({ code: "custom", path: ["sessions"], message });
  });

export type CampaignParams = z.output<typeof schema>;

const metrics = {
  survival: { label: "Heroes who survive", type: "mean", unit: "%" },
  death: FIGHT_METRICS.death,
  deaths: FIGHT_METRICS.deaths,
  wipe: FIGHT_METRICS.wipe,
  xp: { label: "XP a hero earns", type: "mean", unit: "XP" },
  hp: { label: "Final full HP", type: "mean", unit: "HP" },
  proficiency: { label: "Final proficiency", type: "mean" },
  injuries: FIGHT_METRICS.injuries,
  permanentInjuries: { label: "Permanent injuries", type: "mean" },
} as const;

class Campaign {
  readonly party: Party;
  /** Of the last campaign played: the heroes alive after each session, and the XP that all of them earned. */
  readonly alive: Int32Array;
  earned = 0;
  private readonly params: CampaignParams;
  private readonly journey: Journey;

  constructor(params: CampaignParams, teller?: Teller) {
    this.params = params;
    this.journey = new Journey(
      params,
      params.spend === "hp" ? params.xp + params.sessions * MOST_IN_SESSION : 0,
      teller,
    );
    this.party = this.journey.party;
    this.alive = new Int32Array(params.sessions);
  }

  play(rng: Rng): void {
    const { party, params, alive } = this;
    party.renew();
    this.earned = 0;
    this.award(params.xp);
    for (let session = 0; session < alive.length; session++) {
      if (!party.isWipedOut) this.playSession(session, rng);
      alive[session] = party.fighters.length - party.deaths;
    }
  }

  private playSession(session: number, rng: Rng): void {
    const { party } = this;
    party.teller?.say(0, `SESSION ${session + 1}`);
    const unspent = this.unspent();
    this.journey.play(rng);
    this.earned += this.unspent() - unspent;
    if (party.isWipedOut) return;
    longRest(party);
    const xp = sessionAward(this.params.awards, rng);
    party.teller?.say(0, `The session awards ${xp} XP.`);
    this.earned += xp * (party.fighters.length - party.deaths);
    this.award(xp);
  }

  private unspent(): number {
    let xp = 0;
    for (let i = 0; i < this.party.fighters.length; i++) xp += this.party.fighters[i].xp;
    return xp;
  }

  /** Gives each living hero `xp`, and has them spend what they can. */
  private award(xp: number): void {
    const { party, params } = this;
    for (let i = 0; i < party.fighters.length; i++) {
      const fighter = party.fighters[i];
      if (fighter.hp === 0) continue;
      fighter.xp += xp;
      spendXp(fighter, params.spend, params.rulings.proficiencyPrice);
      party.teller?.say(
        1,
        `${fighter.name}: ${fighter.fullHp} HP, proficiency ${proficiencyOf(fighter)}, ${fighter.xp} XP unspent.`,
      );
    }
  }
}

type Figures = Record<keyof typeof metrics, number>;

function recordToll({ party, alive }: Campaign, out: Figures, extra: Float64Array): void {
  const { fighters } = party;
  out.survival = alive[alive.length - 1] / fighters.length;
  out.death = +(party.deaths > 0);
  out.deaths = party.deaths;
  out.wipe = +party.isWipedOut;
  out.injuries = party.injuries;
  for (let i = 0; i < alive.length; i++) extra[i] = alive[i] / fighters.length;
  for (let i = alive.length; i < extra.length; i++) extra[i] = +(fighters[i - alive.length].hp === 0);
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

function extraMetrics({ sessions, heroes }: CampaignParams): Record<string, Metric> {
  const curve = Array.from({ length: sessions }, (_, i) => [
    `${ALIVE_AFTER}${i + 1}`,
    { label: `Alive after session ${i + 1}`, type: "mean", unit: "%" },
  ]);
  return { ...Object.fromEntries(curve), ...heroRisks(heroes) };
}

function campaignNotes(params: CampaignParams): string[] {
  const awards = Object.entries(params.awards).map(([name, chance]) => `${name} ${Number((100 * chance).toFixed(4))}%`);
  return [
    "Every session has the same encounters and ends in a long rest. The dead are not replaced, and count in the final HP and proficiency as they were when they died.",
    `How often a session earns each award is our assumption, set under awards: ${awards.join(", ")}.`,
    ...dayNotes(params),
  ];
}

export const campaign = defineModel<CampaignParams, keyof typeof metrics>({
  kind: "campaign",
  title: "A campaign",
  schema,
  inputs: DAY_INPUTS,
  metrics,
  extraMetrics,
  distributions: { deaths: "deaths" },
  prepare(params) {
    const played = new Campaign(params);
    return {
      trial(rng, out, extra) {
        played.play(rng);
        recordToll(played, out, extra);
        recordGrowth(played, out);
      },
    };
  },
  rulings: (params) =>
    rulingsThat({ ...rulingsInDay(params), proficiencyPrice: params.spend === "proficiency" }, params.rulings),
  notes: campaignNotes,
  narrate(params, rng) {
    const teller = new Teller();
    const played = new Campaign(params, teller);
    played.play(rng);
    teller.say(0, `The campaign ends: ${tollOf(played.party)}.`);
    return teller.lines;
  },
});
