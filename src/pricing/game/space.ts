// The card space that follows from a game's stats: every mix of their levels, each as likely as another.

import type { Sampler } from "../../dice/sampler.ts";
import { InputError } from "../../engine/errors.ts";
import { isHeldOut } from "../card-space.ts";
import type { Card } from "./card.ts";
import type { Game, Limits, Space } from "./game.ts";
import { limitSchema, MOST_BEYOND } from "./spans.ts";
import { isScale, type Level, type Stat, worstFirst } from "./stat.ts";

/** With fewer cards than these, a formula would be measured on too few to mean much. */
const LEAST_TO_SPLIT = { cards: 50, heldOut: 8 };
/** A larger space is sure to have enough. */
const MOST_LISTED = 2000;
const MOST_TRIES = 10_000;

/** The stat's own levels between its limit's ends; a scale goes on past its own ends in the steps that it has there. */
function levelsWithin(limits: Limits, stat: Stat): Level[] {
  // In `limits`, that key is the size of an army.
  const ends = stat.name === "warband" ? undefined : (limits[stat.name] as Level[] | undefined);
  const { levels } = stat;
  if (!ends) return [...levels];
  const onward = (last: number, before = last - 1): number[] =>
    Array.from({ length: MOST_BEYOND }, (_, i) => last + (i + 1) * (last - before));
  const beyond = isScale(levels)
    ? [...onward(levels[0], levels[1]), ...onward(levels[levels.length - 1], levels[levels.length - 2])]
    : [];
  const [worst, best] = ends.map(stat.steps).sort((a, b) => a - b);
  return worstFirst(
    stat,
    [...ends, ...levels, ...beyond].filter((level) => stat.steps(level) >= worst && stat.steps(level) <= best),
  );
}

/** The worst card, with each further field at its default. */
function plainCard({ cardSchema, stats, name }: Game): Card {
  const own = Object.values(stats).filter(({ isOfParts }) => !isOfParts);
  const { data, error } = cardSchema.safeParse(Object.fromEntries(own.map((stat) => [stat.name, stat.levels[0]])));
  if (data) return data;
  throw new InputError(
    `No card of ${name} can be drawn at random: its field ${String(error.issues[0].path[0])} has no default. Give it one.`,
  );
}

export function spaceOf(stats: readonly Stat[], gameOf: () => Game): Space {
  let plain: Card | undefined;
  const plainOnce = (): Card => {
    plain ??= plainCard(gameOf());
    return plain;
  };
  // A small space repeats its cards. One object for each lets a fit or an audit count it once.
  const drawn = new WeakMap<Sampler, Map<string, Card>>();
  const firstLegal = (sampler: Sampler, propose: () => Card): Card => {
    const game = gameOf();
    const known = drawn.get(sampler) ?? new Map<string, Card>();
    drawn.set(sampler, known);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const card = propose();
      const name = game.statLine(card);
      if (!known.has(name)) known.set(name, { ...card, name, count: 1 });
      if (game.isLegal(known.get(name) as Card)) return known.get(name) as Card;
    }
    throw new InputError(`Hardly any card within these limits is legal in ${game.name}.`, { path: ["limits"] });
  };
  const splits = new Map<string, boolean>();
  const canSplit = (limits: Limits): boolean => {
    const game = gameOf();
    if (stats.reduce((cards, stat) => cards * levelsWithin(limits, stat).length, 1) > MOST_LISTED) return true;
    const all = stats
      .reduce(
        (cards, stat) => cards.flatMap((card) => levelsWithin(limits, stat).map((level) => stat.set(card, level, 0))),
        [plainOnce()],
      )
      .filter((card) => game.isLegal(card));
    return (
      all.length >= LEAST_TO_SPLIT.cards && all.filter((card) => isHeldOut(game, card)).length >= LEAST_TO_SPLIT.heldOut
    );
  };
  return {
    keys: Object.fromEntries(stats.map((stat) => [stat.name, limitSchema(stat)])),
    standard: {},
    draw: (limits, sampler) =>
      firstLegal(sampler, () => {
        const card = stats.reduce((so, stat) => stat.set(so, sampler.pick(levelsWithin(limits, stat)), 0), plainOnce());
        if (!gameOf().abilities) return card;
        const abilities = Object.entries(limits.abilities ?? {}).flatMap(([name, share]) =>
          sampler.fraction() < share ? name : [],
        );
        return { ...card, abilities };
      }),
    mutate: (card, limits, sampler) => ({
      ...firstLegal(sampler, () => {
        const stat = sampler.pick(stats);
        return stat.set(card, sampler.pick(levelsWithin(limits, stat)), 0);
      }),
      count: card.count,
    }),
    levels: levelsWithin,
    abilities: ({ abilities = {} }) => Object.keys(abilities),
    canHoldOut(limits) {
      const key = JSON.stringify(limits);
      if (!splits.has(key)) splits.set(key, canSplit(limits));
      return splits.get(key) === true;
    },
  };
}
