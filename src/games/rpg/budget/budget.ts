// Points for each monster and a band of totals for each verdict, so that a GM can add up an encounter by hand.

import * as z from "zod";
import { defineAnalysis } from "../../../engine/analysis.ts";
import { whole } from "../../../engine/fields.ts";
import { checkLimit } from "../../../engine/limits.ts";
import { exactly, type Metric, type Row } from "../../../engine/result.ts";
import { checkAbilityNames } from "../ability.ts";
import { FIGHT_METRICS } from "../fight-metrics.ts";
import { overrunMetric } from "../fight-tallies.ts";
import { Arena, rulingsIn } from "../lethality/arena.ts";
import { surveyNotes } from "../lethality/monster-row.ts";
import { acField, arenaShape, bestiarySchema, SURVEY_PRECISION } from "../lethality/params.ts";
import type { Monster } from "../monster.ts";
import { VERDICT_RULE, VERDICTS, type Verdict } from "../verdict.ts";
import { type BudgetCheck, checkPoints } from "./check.ts";
import { statLinesOf } from "./encounters.ts";
import { learnPoints, trialsToFit } from "./learn.ts";

/** The solver's work grows as the cube of their number. */
const MOST_STAT_LINES = 1000;
const ENCOUNTERS = { least: 5000, aStatLine: 50, most: 50_000 };
const MOST_CHECKED_A_VERDICT = 100;

const schema = z
  .strictObject({
    ...arenaShape,
    monsters: bestiarySchema.describe("A list or a bestiary file. Points are for one monster, whatever its count."),
    ac: acField,
    most: whole(1, 30).default(8).describe("The most monsters in an encounter that the points must suit."),
    sample: whole(60, ENCOUNTERS.most)
      .optional()
      .describe("How many encounters to fit to. By default 50 for each different monster, and at least 5,000."),
  })
  .superRefine(({ heroes, monsters, abilities }, context) => {
    checkAbilityNames(heroes, abilities, context, ["heroes"]);
    checkAbilityNames(monsters, abilities, context, ["monsters"]);
  });

export type BudgetParams = z.output<typeof schema>;

export interface BudgetDetails {
  /** Every verdict, from safe. One that no total earns has the `from` of the next. */
  bands: { verdict: Verdict; from: number }[];
  /** About the least total of the worst verdict. It is the smallest round number at which whole points lose little. */
  scale: number;
  /** The most monsters in any encounter that was fitted to or checked. */
  most: number;
  /** How many different encounters were fitted to. */
  fitted: number;
  check: BudgetCheck;
}

const METRICS: Record<string, Metric> = {
  points: { label: "Points", type: "value" },
  fair: { label: "Points before rounding", type: "value" },
  death: { ...FIGHT_METRICS.death, label: "Alone: a hero dies" },
  wipe: { ...FIGHT_METRICS.wipe, label: "Alone: wipe" },
  hp: { label: "HP", type: "value" },
  damage: { label: "Damage", type: "value" },
  armor: { label: "Armor", type: "value" },
};

const oneOfEach = ({ monsters }: BudgetParams): Monster[] => monsters.map((monster) => ({ ...monster, count: 1 }));

export const budget = defineAnalysis<BudgetParams, BudgetDetails>({
  kind: "budget",
  title: "Points for building encounters",
  schema,
  inputs: { heroes: "heroes", monsters: "bestiary", abilities: "monsterAbilities" },
  defaults: () => ({ precision: SURVEY_PRECISION }),
  played: (params) => ({
    part: { ...params, ac: undefined, monsters: oneOfEach(params) },
    reason: "points are for one monster, whatever its count, and ac counts only as the bestiary is read.",
  }),
  rulings: (params) =>
    rulingsIn(
      params,
      params.monsters.map((monster) => ({ monsters: [{ ...monster, count: params.most }] })),
    ),
  async run(params, settings, host) {
    const { most } = params;
    const monsters = oneOfEach(params);
    const lines = statLinesOf(monsters, params);
    checkLimit(lines.monsters.length, MOST_STAT_LINES, "monsters with different numbers", ["monsters"]);
    const { sample = Math.max(ENCOUNTERS.least, ENCOUNTERS.aStatLine * lines.monsters.length) } = params;
    const arena = new Arena(params, settings, host);
    host.onStage?.("Playing each monster");
    const alone = await arena.play(
      monsters.map((monster) => ({ monsters: [monster] })),
      arena.rough,
    );
    const learned = await learnPoints(arena, lines, most, sample);
    const check = await checkPoints(
      arena,
      lines,
      most,
      learned,
      Math.min(MOST_CHECKED_A_VERDICT, Math.ceil(sample / 20)),
    );

    const rows = monsters.map(({ name, hp, damage, armor }, i): Row => {
      const { death, wipe, overrun } = alone[i].metrics;
      const place = lines.placeOf[i];
      const stats = { hp: exactly(hp), damage: exactly(damage), armor: exactly(armor) };
      const metrics = {
        points: exactly(learned.points[place]),
        fair: learned.fair[place],
        death,
        wipe,
        ...(overrun && { overrun }),
        ...stats,
      };
      // Its points come of simulated fights, even where its fight alone was solved.
      const trials = alone[i].trials || trialsToFit(arena);
      return { ...alone[i], params: { monster: name }, method: "simulate", trials, metrics, distributions: {} };
    });
    const bands = VERDICTS.map((verdict, at) => ({ verdict, from: learned.edges[at - 1] ?? 0 }));
    return {
      metrics: { ...METRICS, ...overrunMetric(params) },
      rows: rows.sort((a, b) => a.metrics.points.value - b.metrics.points.value),
      details: { bands, scale: learned.top, most, fitted: learned.played.length, check },
      notes: [
        VERDICT_RULE,
        ...(settings.method === "exact"
          ? ["Groups of monsters have no exact solver, so the points are from simulated fights."]
          : []),
        ...(params.monsters.some(({ count }) => count > 1) ? ["Points are for one monster, whatever its count."] : []),
        ...surveyNotes(params, monsters),
      ],
    };
  },
});
