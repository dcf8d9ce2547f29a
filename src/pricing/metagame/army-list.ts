// The warbands that a roster, its prices and its list rules allow.

import { type Legal, mostCopies } from "../formula/legal.ts";
import { tidy } from "../formula/price.ts";
import { type Card, isSameName } from "../game/card.ts";
import type { Span } from "../game/game.ts";

/** A warband is built round a card that has this share of its points, or so many of its miniatures, or all the copies allowed. */
export const BUILT_ROUND = { share: 0.2, miniatures: 8 } as const;

/** A warband, as a place in the roster for each miniature, in the roster's order. */
export interface ArmyList {
  key: string;
  picks: readonly number[];
}

export interface ListRules {
  costs: readonly number[];
  budget: number;
  size: Span;
  /** The most of each card. */
  copies: readonly number[];
  /** The cards that each faction may field. Without factions there is one, of all the cards. */
  factions: readonly ReadonlySet<number>[];
}

export function armyList(unsorted: readonly number[]): ArmyList {
  const picks = unsorted.toSorted((a, b) => a - b);
  return { key: picks.join(), picks };
}

/** The different lists of some entries, in their order. */
export function listsOf(entries: readonly { list: ArmyList }[]): ArmyList[] {
  return [...new Map(entries.map(({ list }) => [list.key, list])).values()];
}

export function listLimits(roster: readonly Card[], legal: Legal = {}): Pick<ListRules, "copies" | "factions"> {
  const named = Object.values(legal.factions ?? {});
  const isIn = (names: string[], card: number): boolean => names.some((name) => isSameName(name, roster[card].name));
  const cards = [...roster.keys()];
  const unsworn = cards.filter((card) => !named.some((names) => isIn(names, card)));
  return {
    copies: roster.map(({ name }) => mostCopies(legal, name)),
    factions: (named.length > 0 ? named : [[]]).map(
      (names) => new Set([...unsworn, ...cards.filter((card) => isIn(names, card))]),
    ),
  };
}

export function pointsOf({ costs }: ListRules, picks: readonly number[]): number {
  return tidy(picks.reduce((total, card) => total + costs[card], 0));
}

export function copiesOf(picks: readonly number[], card: number): number {
  return picks.reduce((count, each) => count + Number(each === card), 0);
}

/** Each different card of a list, with its number of miniatures. */
export function entriesOf({ picks }: ArmyList): [card: number, count: number][] {
  const entries: [number, number][] = [];
  for (const [i, card] of picks.entries()) {
    if (card === picks[i - 1]) entries[entries.length - 1][1]++;
    else entries.push([card, 1]);
  }
  return entries;
}

export function isLegal(rules: ListRules, picks: readonly number[]): boolean {
  return (
    picks.length >= rules.size[0] &&
    picks.length <= rules.size[1] &&
    pointsOf(rules, picks) <= rules.budget &&
    picks.every((card) => rules.copies[card] >= picks.length || copiesOf(picks, card) <= rules.copies[card]) &&
    rules.factions.some((faction) => picks.every((card) => faction.has(card)))
  );
}

export function isBuiltRound(rules: ListRules, picks: readonly number[], card: number): boolean {
  const count = copiesOf(picks, card);
  return (
    count >= Math.min(BUILT_ROUND.miniatures, rules.copies[card]) ||
    (count > 0 && tidy(count * rules.costs[card] - BUILT_ROUND.share * pointsOf(rules, picks)) >= 0)
  );
}

/** `core`, made up to the least size with the cheapest other cards of a faction, as far as there are any. */
function madeUp({ costs, copies, size: [least] }: ListRules, core: number[], faction: ReadonlySet<number>): number[] {
  if (core.length >= least) return core;
  const others = [...faction].filter((card) => !core.includes(card)).sort((a, b) => costs[a] - costs[b]);
  const spare = others.flatMap((card) => Array<number>(Math.min(least, copies[card])).fill(card));
  return [...core, ...spare].slice(0, least);
}

/** For each faction that has one, a legal list built round the card. If there is none here, none exists. */
export function plainListsRound(rules: ListRules, card: number): ArmyList[] {
  return rules.factions.flatMap((faction) => {
    for (let count = 1; faction.has(card) && count <= rules.size[1]; count++) {
      const picks = madeUp(rules, Array<number>(count).fill(card), faction);
      if (isLegal(rules, picks) && isBuiltRound(rules, picks, card)) return armyList(picks);
    }
    return [];
  });
}

/** The cheapest list that keeps every rule but the budget, if any does. */
export function cheapestList(rules: ListRules): ArmyList | undefined {
  return rules.factions
    .map((faction) => armyList(madeUp(rules, [], faction)))
    .filter(({ picks }) => isLegal({ ...rules, budget: Infinity }, picks))
    .sort((a, b) => pointsOf(rules, a.picks) - pointsOf(rules, b.picks))[0];
}
