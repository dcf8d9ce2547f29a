// Random changes to a list, of the kinds that a player tries.

import type { Sampler } from "../../dice/sampler.ts";
import { type ArmyList, armyList, copiesOf, isBuiltRound, isLegal, type ListRules, pointsOf } from "./army-list.ts";

const CHANCE = {
  dropAllOfOne: 0.25,
  dropOne: 0.6,
  addSeveral: 0.3,
  /** A further miniature can do harm, as in a deck, so some lists leave points unspent. */
  fill: 0.9,
  fillWithOwn: 0.5,
};

/** Fills the list's spare points and places, keeping enough back to reach the least size. */
function fill(rules: ListRules, picks: number[], cards: readonly number[], sampler: Sampler): void {
  const { costs, copies, budget, size } = rules;
  const cheapest = Math.min(...cards.map((card) => costs[card]));
  while (picks.length < size[1]) {
    const room = budget - pointsOf(rules, picks) - cheapest * Math.max(0, size[0] - picks.length - 1);
    const fits = (card: number): boolean => costs[card] <= room + 1e-9 && copiesOf(picks, card) < copies[card];
    const own = sampler.fraction() < CHANCE.fillWithOwn ? picks.filter(fits) : [];
    const choices = own.length > 0 ? own : cards.filter(fits);
    if (choices.length === 0) return;
    picks.push(sampler.pick(choices));
  }
}

/** A legal list near this one, built round `core` if that is given. It is the same list if the change fails. */
export function mutate(rules: ListRules, list: ArmyList, sampler: Sampler, core?: number): ArmyList {
  let picks = [...list.picks];
  const dropOne = (): unknown => picks.splice(sampler.between(0, picks.length - 1), 1);
  const faction = sampler.pick(rules.factions.filter((each) => picks.every((card) => each.has(card))));
  const cards = [...faction].filter((card) => rules.costs[card] <= rules.budget);

  if (sampler.fraction() < CHANCE.dropAllOfOne) {
    const dropped = sampler.pick(picks);
    picks = picks.filter((card) => card !== dropped);
  } else while (picks.length > 0 && sampler.fraction() < CHANCE.dropOne) dropOne();

  const card = sampler.pick(cards);
  const most = Math.min(rules.size[1], rules.copies[card] - copiesOf(picks, card), rules.budget / rules.costs[card]);
  const count = sampler.fraction() < CHANCE.addSeveral ? Math.ceil(sampler.fraction() ** 2 * most) : 1;
  const added = Array<number>(Math.floor(Math.min(most, count))).fill(card);
  const isOver = (all: number[]): boolean => all.length > rules.size[1] || pointsOf(rules, all) > rules.budget;
  while (picks.length > 0 && isOver([...picks, ...added])) dropOne();
  picks.push(...added);

  if (picks.length < rules.size[0] || sampler.fraction() < CHANCE.fill) fill(rules, picks, cards, sampler);
  return isLegal(rules, picks) && (core === undefined || isBuiltRound(rules, picks, core)) ? armyList(picks) : list;
}

const SHUFFLES = 4;

/** A list some way from this one. */
export function wander(rules: ListRules, list: ArmyList, sampler: Sampler, core?: number): ArmyList {
  let changed = list;
  for (let i = 0; i < SHUFFLES; i++) changed = mutate(rules, changed, sampler, core);
  return changed;
}
