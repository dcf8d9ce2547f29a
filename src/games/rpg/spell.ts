// A caster casts again and again, paying the same price on every 7–9, until a spell misses or all are lost.

import * as z from "zod";
import type { Rng } from "../../dice/rng.ts";
import { bandOf, MISS, PARTIAL, USUAL_CRITICAL } from "../../dice/two-dice-bands.ts";
import { choice, whole } from "../../engine/fields.ts";
import { defineModel } from "../../engine/model.ts";
import type { Distribution } from "../../engine/result.ts";
import { PRICES } from "./ability.ts";
import { RPG_LIMITS } from "./limits.ts";
import { bandWeights, held, MOST_MODIFIER, modifierField, rollField, rollsOf, tellRoll } from "./roll.ts";
import { rpgRulingsSchema } from "./rulings.ts";

export type Price = (typeof PRICES)[number];

const schema = z.strictObject({
  modifier: modifierField.describe("Proficiency and other factors. The sum, less penalties, is held to −3…+3."),
  roll: rollField,
  price: choice("a price", PRICES)
    .default("attention")
    .describe("Paid on each 7–9: unwelcome attention, −1 to casting until a rest, or the spell lost until a rest."),
  spells: whole(1, RPG_LIMITS.spells).default(1).describe("How many spells the caster has to lose."),
  rulings: rpgRulingsSchema.optional(),
});

type SpellParams = z.output<typeof schema>;

const metrics = {
  casts: { label: "Spells that work", type: "mean" },
  prices: { label: "Prices paid", type: "mean" },
  failed: { label: "Ends in a miss", type: "probability" },
  lost: { label: "Ends with every spell lost", type: "probability" },
} as const;

type Figures = Record<keyof typeof metrics, number>;

export interface SpellDetails {
  /** Exact figures under each price. `atLeast[n]` is the chance that n or more spells work. */
  byPrice: Record<Price, Figures & { atLeast: number[] }>;
}

const modifierAfter = ({ modifier, price }: SpellParams, paid: number): number =>
  held(price === "penalty" ? modifier - paid : modifier);

const isAllLost = ({ price, spells }: SpellParams, paid: number): boolean => price === "lose" && paid >= spells;

const TOLD_PRICES: Record<Price, string> = {
  attention: "draws unwelcome attention",
  penalty: "casting is at a further −1",
  lose: "is lost",
};

function cast(params: SpellParams, rng: Rng, out: Figures, lines?: string[]): void {
  const rolls = rollsOf(params.roll);
  while (!isAllLost(params, out.prices)) {
    const roll = rolls[rng.small(rolls.length)];
    const modifier = modifierAfter(params, out.prices);
    const band = bandOf(roll.sum + modifier);
    lines?.push(
      `The caster ${tellRoll(roll, modifier)}: the spell ${band === MISS ? "fails" : "works"}${band === PARTIAL ? `, and ${TOLD_PRICES[params.price]}` : ""}.`,
    );
    if (band === MISS) {
      out.failed = 1;
      return;
    }
    out.casts++;
    if (band === PARTIAL) out.prices++;
  }
  out.lost = 1;
}

/** Every cast can miss, so the chance of still casting soon falls below this. */
const TAIL = 1e-15;

/** Carries the chance of each count of prices paid forward, a cast at a time. */
function solve(params: SpellParams): { metrics: Figures; distributions: { casts: Distribution } } {
  // Prices beyond this many change nothing more.
  const most = { attention: 0, penalty: Math.max(0, params.modifier + MOST_MODIFIER), lose: params.spells }[
    params.price
  ];
  const odds = Array.from({ length: most + 1 }, (_, paid) =>
    bandWeights(params.roll, modifierAfter(params, paid), USUAL_CRITICAL).map(
      (ways) => ways / rollsOf(params.roll).length,
    ),
  );
  const figures: Figures = { casts: 0, prices: 0, failed: 0, lost: 0 };
  const points: Distribution["points"] = [];
  let casting = odds.map((_, paid) => Number(paid === 0));
  let tail = 1;
  for (let casts = 0; tail > TAIL; casts++) {
    const next = casting.map(() => 0);
    let ended = 0;
    casting.forEach((chance, paid) => {
      const [miss, partial] = isAllLost(params, paid) ? [1, 0] : odds[paid];
      figures[isAllLost(params, paid) ? "lost" : "failed"] += chance * miss;
      figures.casts += chance * (1 - miss);
      figures.prices += chance * partial;
      ended += chance * miss;
      next[Math.min(most, paid + 1)] += chance * partial;
      next[paid] += chance * (1 - miss - partial);
    });
    if (ended > 0) points.push([casts, ended]);
    casting = next;
    tail = casting.reduce((sum, chance) => sum + chance, 0);
  }
  return { metrics: figures, distributions: { casts: { points, tail: Math.max(0, tail) } } };
}

/** The curve in `details` stops where the chance falls below this, or at so many spells. */
const CURVE_FLOOR = 0.005;
const CURVE_LENGTH = 60;

function comparePrices(params: SpellParams): SpellDetails {
  const entries = PRICES.map((price) => {
    const { metrics: figures, distributions } = solve({ ...params, price });
    const atLeast = [1];
    for (const [casts, chance] of distributions.casts.points.slice(0, CURVE_LENGTH)) {
      if (atLeast[casts] >= CURVE_FLOOR) atLeast.push(Math.max(0, atLeast[casts] - chance));
    }
    return [price, { ...figures, atLeast }];
  });
  return { byPrice: Object.fromEntries(entries) };
}

export const spell = defineModel({
  kind: "spell",
  title: "Casting until a spell fails",
  schema,
  metrics,
  distributions: { casts: "casts" },
  prepare: (params) => ({ trial: (rng, out) => cast(params, rng, out) }),
  exact: solve,
  details: comparePrices,
  notes: () => [
    "The caster pays the same price on every 7–9, takes no rest, and stops at the first miss or with every spell lost.",
    "Unwelcome attention is counted among the prices paid; what it brings is the GM's to say.",
  ],
  narrate(params, rng) {
    const lines: string[] = [];
    const figures: Figures = { casts: 0, prices: 0, failed: 0, lost: 0 };
    cast(params, rng, figures, lines);
    return [...lines, `Spells that worked: ${figures.casts}. Prices paid: ${figures.prices}.`];
  },
});
