// The improvements whose worth an audit measures: each step of each stat, and each ability.

import { altered, type Card, nameKey } from "../game/card.ts";
import { type Level, playableLevels, type Stat } from "../game/stat.ts";

const MOST_STEPS_A_STAT = 8;

export interface Step {
  name: string;
  /** The ability that it adds, if it is no step of a stat. */
  ability?: string;
  /** The cards to try it on. */
  cards: readonly Card[];
  without(card: Card): Card;
  with(card: Card): Card;
}

/** From each level that any of `all` has to the next, tried on those of them that are `among`. */
export function stepsOfStat(
  stat: Stat,
  all: readonly Card[],
  among: (card: Card) => boolean = () => true,
  suffix = "",
): Step[] {
  const found = playableLevels(stat, all.flatMap(stat.get));
  const stride = Math.ceil((found.length - 1) / MOST_STEPS_A_STAT);
  const levels = found.filter((_, i) => i % stride === 0 || i === found.length - 1);
  const at =
    (level: Level) =>
    (card: Card): Card =>
      stat.get(card).reduce((so, _, part) => stat.set(so, level, part), card);
  return levels.slice(1).map((better, i) => ({
    name: `${stat.name} ${stat.print(levels[i])} → ${stat.print(better)}${suffix}`,
    cards: all.filter((card) => stat.get(card).length > 0 && among(card)),
    without: at(levels[i]),
    with: at(better),
  }));
}

export function stepsOfAbilities(all: readonly Card[]): Step[] {
  const on = (card: Card): string[] => card.abilities as string[];
  const names = new Map(all.flatMap(on).map((name) => [nameKey(name), name]));
  return [...names].map(([key, name]) => ({
    name,
    ability: name,
    cards: all.filter((card) => on(card).some((each) => nameKey(each) === key)),
    without: (card) => altered(card, { abilities: on(card).filter((each) => nameKey(each) !== key) }),
    with: (card) => card,
  }));
}
