// The cards that a min-maxer may write: any within some limits, or any that a version prices.

import { shuffle } from "simple-statistics";
import type { Sampler } from "../../dice/sampler.ts";
import { type CardSpace, limitsOf } from "../card-space.ts";
import type { Formula } from "../formula/formula.ts";
import { ledgerOf } from "../formula/ledger.ts";
import { legalLevels } from "../formula/legal.ts";
import { abilitiesOn, type Defined, findAbility } from "../game/abilities.ts";
import { altered, type Card, isSameName } from "../game/card.ts";
import type { Game, Span } from "../game/game.ts";
import { type Level, nearestTo, playableLevels, type Stat } from "../game/stat.ts";

export interface CardWriter {
  draw(sampler: Sampler): Card;
  /** The card with one thing changed. */
  mutate(card: Card, sampler: Sampler): Card;
  /** The card as nearly as this may write it, with only the parts and abilities that it may have. */
  nearest?(card: Card): Card;
}

/** The chances that a stat is put at its worst and at its best, which is where exploits are mostly found. */
type Leaning = readonly [worst: number, best: number];
const USUAL: Leaning = [0.2, 0.2];
/** For a whole new card. The last makes the cheapest body to carry one good thing. */
const LEANINGS: readonly Leaning[] = [USUAL, USUAL, [0.5, 0.5], [0.75, 0.2]];
/** That a card gets one more part, or one more ability, than it has. */
const ONE_MORE = { firstPart: 0.9, part: 0.2, ability: 0.55 };
const MOST_ABILITIES = 8;

/** Those that the formula's tables list; where a stat has no table, and so no ends, those that a fitted one would. */
function pricedLevels(game: Game, formula: Formula, stat: Stat): Level[] {
  const tables = ledgerOf(game, formula).entries.filter((each) => each.group === "coefficients" && each.stat === stat);
  const listed = tables.flatMap(({ levels }) => levels ?? []);
  return playableLevels(stat, legalLevels(formula.legal, stat, listed.length > 0 ? listed : stat.priced));
}

function countWithin([least, most]: Span, chanceAt: (count: number) => number, sampler: Sampler): number {
  let count = least;
  while (count < most && sampler.fraction() < chanceAt(count)) count++;
  return count;
}

/** Writes any card that the formula prices, out of these abilities. */
export function wholeWriter(game: Game, formula: Formula, abilities: readonly string[]): CardWriter {
  const stats = Object.values(game.stats);
  const levels = new Map(stats.map((stat) => [stat, pricedLevels(game, formula, stat)]));
  const spanOf = (key: string, most: number): Span => (formula.legal?.cards?.[key] as Span | undefined) ?? [0, most];
  const standard = limitsOf({ game });

  const anyLevel = (stat: Stat, sampler: Sampler, [worst, best] = USUAL): Level => {
    const [own, choice] = [levels.get(stat) ?? [], sampler.fraction()];
    return choice < worst + best ? own[choice < worst ? 0 : own.length - 1] : sampler.pick(own);
  };
  const nextLevel = (stat: Stat, level: Level, sampler: Sampler): Level => {
    const own = levels.get(stat) ?? [];
    const at = own.findIndex((each) => stat.steps(each) >= stat.steps(level));
    return own[at + sampler.pick([-1, 1])] ?? anyLevel(stat, sampler);
  };
  const redrawn = (card: Card, among: readonly Stat[], sampler: Sampler, leaning: Leaning): Card =>
    among.reduce(
      (so, stat) => stat.get(so).reduce((it, _, part) => stat.set(it, anyLevel(stat, sampler, leaning), part), so),
      card,
    );

  /** Keeps as many of the card's parts as there is room for, and draws the rest. */
  const withParts = (card: Card, kept: number, sampler: Sampler, leaning = USUAL): Card => {
    if (!game.parts) return card;
    const { key, most } = game.parts;
    const count = countWithin(spanOf(key, most), (has) => (has ? ONE_MORE.part : ONE_MORE.firstPart), sampler);
    const plain = Array.from({ length: count }, () => (game.space.draw(standard, sampler)[key] as unknown[])[0]);
    const ofParts = stats.filter(({ isOfParts }) => isOfParts);
    const drawn = redrawn(altered(card, { [key]: plain.filter(Boolean) }), ofParts, sampler, leaning)[key] as unknown[];
    return altered(card, { [key]: drawn.map((part, i) => (i < kept && (card[key] as unknown[])[i]) || part) });
  };
  const mayHave = spanOf("abilities", MOST_ABILITIES);
  /** Drops one, adds one, or both. */
  const reskilled = (card: Card, sampler: Sampler): Card => {
    const own = shuffle([...abilitiesOn(game, card)], sampler.fraction);
    const others = abilities.filter((name) => !own.includes(name));
    const choice = sampler.fraction();
    const kept = choice < 0.5 || own.length >= mayHave[1] ? own.slice(1) : own;
    const added = others.length > 0 && (choice > 0.2 || own.length === 0) ? [sampler.pick(others)] : [];
    return altered(card, { abilities: [...kept, ...added].sort() });
  };

  const named = (card: Card): Card => altered(card, { name: game.statLine(card) });
  const changes: ((card: Card, sampler: Sampler) => Card)[] = [
    ...stats.map((stat) => (card: Card, sampler: Sampler) => {
      const own = stat.get(card);
      if (own.length === 0) return withParts(card, 0, sampler);
      const part = sampler.between(0, own.length - 1);
      const level = sampler.fraction() < 0.5 ? anyLevel(stat, sampler) : nextLevel(stat, own[part], sampler);
      return stat.set(card, level, part);
    }),
    ...(game.parts ? [(card: Card, sampler: Sampler) => withParts(card, sampler.between(0, 1), sampler)] : []),
    // There are many abilities to a stat.
    ...(abilities.length > 0 ? [reskilled, reskilled] : []),
  ];
  return {
    draw(sampler) {
      const own = stats.filter(({ isOfParts }) => !isOfParts);
      const leaning = sampler.pick(LEANINGS);
      const card = withParts(redrawn(game.space.draw(standard, sampler), own, sampler, leaning), 0, sampler, leaning);
      if (!game.abilities) return named(card);
      const count = countWithin(mayHave, () => ONE_MORE.ability, sampler);
      const drawn = shuffle([...abilities], sampler.fraction).slice(0, count);
      return named(altered(card, { abilities: drawn.sort() }));
    },
    mutate: (card, sampler) => named(sampler.pick(changes)(card, sampler)),
    nearest(card) {
      const { key, most = 0 } = game.parts ?? {};
      const parts = key && { [key]: (card[key] as unknown[]).slice(0, spanOf(key, most)[1]) };
      const own = abilitiesOn(game, card).flatMap((name) => abilities.find((each) => isSameName(each, name)) ?? []);
      const within = (so: Card, stat: Stat): Card =>
        stat
          .get(so)
          .reduce((it, level, part) => stat.set(it, nearestTo(stat, level, levels.get(stat) ?? []), part), so);
      return named(stats.reduce(within, altered(card, { ...parts, abilities: own.slice(0, mayHave[1]).sort() })));
    },
  };
}

/** Whether the min-maxer may write any card that is priced: there is no roster, and no limit on a card. */
export function isOpen({ roster, limits = {} }: CardSpace): boolean {
  return !roster && Object.keys(limits).every((key) => key === "warband");
}

/** Those that a formula prices and that can be played. */
export function playableAbilities(formula: Formula, defined: readonly Defined[]): string[] {
  return Object.keys(formula.abilities).filter((name) => findAbility(name, defined));
}

/** None for a roster, whose cards are given. Without a formula, it keeps to the space's limits. */
export function writerOf(
  space: CardSpace,
  formula?: Formula,
  defined: readonly Defined[] = [],
): CardWriter | undefined {
  const { game } = space;
  if (space.roster) return undefined;
  if (formula && isOpen(space)) return wholeWriter(game, formula, playableAbilities(formula, defined));
  const limits = limitsOf(space);
  return {
    draw: (sampler) => game.space.draw(limits, sampler),
    mutate: (card, sampler) => game.space.mutate(card, limits, sampler),
  };
}

/** The game's known exploits, as nearly as a writer of any card can have them. */
export function knownExploitsFor({ knownExploits = [] }: Game, writer: CardWriter | undefined): Card[][] {
  const nearest = writer?.nearest;
  return nearest ? knownExploits.map((warband) => warband.map(nearest)) : [];
}
