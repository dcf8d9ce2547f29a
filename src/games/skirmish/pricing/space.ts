// The standard card space, and how cards are drawn and changed within it or other limits.

import type * as z from "zod";
import type { Sampler } from "../../../dice/sampler.ts";
import { lenient, oneOrMany } from "../../../engine/fields.ts";
import { fraction } from "../../../pricing/card-space.ts";
import type { Limits, Space, Span } from "../../../pricing/game/game.ts";
import { span } from "../../../pricing/game/spans.ts";
import { meanOf } from "../amount.ts";
import type { Card, Weapon } from "../card.ts";
import { range } from "../notation.ts";
import { blowsText, CARD_STATS, levelsFrom, usualMinimum, usualName } from "./stats.ts";

const readRanges = (input: unknown): unknown => (typeof input === "string" ? input.split(/[,;]/) : input);

const keys = {
  move: span(0, 40),
  skill: span(2, 6),
  defense: span(2, 6),
  health: span(1, 60),
  actions: span(1, 8),
  weapons: span(1, 4).describe("How many a card has."),
  ranges: lenient(readRanges, oneOrMany(range, 1, 20)).describe("The ranges that a weapon may have."),
  attacks: span(1, 20),
  damage: span(1, 20),
  charge: fraction.describe("The share of melee cards that have Charge."),
};

type OwnLimits = Limits & z.output<z.ZodObject<typeof keys>>;

export const STANDARD_LIMITS: z.output<z.ZodObject<typeof keys>> = {
  move: [4, 8],
  skill: [2, 5],
  defense: [3, 6],
  health: [2, 10],
  actions: [1, 3],
  weapons: [1, 1],
  ranges: [
    [0, 1],
    [1, 12],
    [1, 18],
  ],
  attacks: [1, 4],
  damage: [1, 3],
  charge: 0.3,
};

function rangeText({ range }: Weapon): string {
  const near = range[0];
  const far = range[1];
  if (near !== usualMinimum(far)) return `${near}-${far}"`;
  return far <= 1 ? "melee" : `${far}"`;
}

/** A card by its stats alone: `M6 S4+ D5+ H7 A2 18" 3×2 Charge`. */
export function statLine({ move, skill, defense, health, actions, weapons, abilities }: Card): string {
  let line = `M${move} S${skill}+ D${defense}+ H${health} A${actions}`;
  for (let i = 0; i < weapons.length; i++) line += ` ${rangeText(weapons[i])} ${blowsText(weapons[i], "×")}`;
  for (let i = 0; i < abilities.length; i++) line += ` ${abilities[i]}`;
  return line;
}

const hasMelee = (weapons: readonly Weapon[]): boolean => weapons.some(({ range }) => range[1] <= 1);

const within = (span: Span, sampler: Sampler): number => sampler.between(span[0], span[1]);

/** One card within the limits, every stat uniform, as yet without a name. */
function drawStats(limits: OwnLimits, sampler: Sampler): Card {
  const weapons: Weapon[] = [];
  for (let left = within(limits.weapons, sampler); left > 0; left--) {
    const range = sampler.pick(limits.ranges);
    const name = usualName(range[1]);
    weapons.push({ name, range, attacks: within(limits.attacks, sampler), damage: within(limits.damage, sampler) });
  }
  const abilities = hasMelee(weapons) && sampler.fraction() < limits.charge ? ["Charge"] : [];
  for (const name in limits.abilities) {
    const isDrawn = sampler.fraction() < limits.abilities[name];
    if (isDrawn && !(abilities[0] === "Charge" && /^charge$/i.test(name))) abilities.push(name);
  }
  return {
    name: "",
    count: 1,
    move: within(limits.move, sampler),
    skill: within(limits.skill, sampler),
    defense: within(limits.defense, sampler),
    health: within(limits.health, sampler),
    actions: within(limits.actions, sampler),
    weapons,
    abilities,
  };
}

function named(card: Card): Card {
  card.name = statLine(card);
  return card;
}

/** The card with one stat, or its abilities, drawn afresh or moved by one step. */
function mutate(card: Card, limits: OwnLimits, sampler: Sampler): Card {
  const fresh = drawStats(limits, sampler);
  const moved = (level: number, drawn: number): number =>
    sampler.fraction() < 0.5 ? drawn : level + Math.sign(drawn - level);
  const changed = { ...card };
  const part = sampler.pick([...CARD_STATS, "attacks", "damage", "range", "weapons", "abilities"] as const);
  if (part === "weapons" || part === "abilities") Object.assign(changed, { [part]: fresh[part] });
  else if (part === "attacks" || part === "damage" || part === "range") {
    const [at, [drawn]] = [sampler.between(0, card.weapons.length - 1), fresh.weapons];
    const weapon = card.weapons[at];
    const change =
      part === "range"
        ? { name: drawn.name, range: drawn.range }
        : { [part]: moved(Math.round(meanOf(weapon[part])), meanOf(drawn[part])) };
    changed.weapons = card.weapons.with(at, { ...weapon, ...change });
  } else changed[part] = moved(card[part], fresh[part]);
  const mayCharge =
    hasMelee(changed.weapons) || Object.keys(limits.abilities ?? {}).some((name) => /^charge$/i.test(name));
  if (!mayCharge) changed.abilities = changed.abilities.filter((name) => name !== "Charge");
  return named(changed);
}

export const space: Space = {
  keys,
  standard: STANDARD_LIMITS,
  draw: (limits: OwnLimits, sampler) => named(drawStats(limits, sampler)),
  mutate,
  levels: (limits: OwnLimits, { name }) =>
    name.endsWith("range")
      ? limits.ranges.map(([near, far]) => (name === "range" ? far : near))
      : levelsFrom(...(limits[name] as Span)),
  abilities: ({ abilities = {}, charge }: OwnLimits) => [...Object.keys(abilities), ...(charge > 0 ? ["Charge"] : [])],
  canHoldOut({ move, skill, defense, health, actions, attacks, damage, ranges }: OwnLimits) {
    const spans = [move, skill, defense, health, actions, attacks, damage];
    return spans.reduce((cards, [low, high]) => cards * (high - low + 1), ranges.length) >= 2000;
  },
};
