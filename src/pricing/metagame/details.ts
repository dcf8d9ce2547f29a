// What a metagame's Result holds beside its rows.

import type { Estimate } from "../../engine/result.ts";
import type { Formula } from "../formula/formula.ts";
import type { Span } from "../game/game.ts";

/** A card is viable if the best warband built round it scores this much against the equilibrium. */
export const VIABLE = 0.45;

export interface Scored {
  score: Estimate;
  /** Under each of the details' `settings`, if they are mixed. */
  parts?: Estimate[];
  games: number;
}

/** A warband, and its score against the equilibrium. */
export interface ScoredList extends Scored {
  /** In the order in which they were fielded. */
  cards: { name: string; count: number }[];
  points: number;
}

export interface PlayedList extends ScoredList {
  /** How often it is played. */
  weight: Estimate;
  /** The likeliest to beat it, with its score against this list alone, and its place if it is played too. */
  counter?: ScoredList & { list?: number };
}

export interface CardStanding {
  card: string;
  cost: number;
  share: Estimate;
  /** None if no legal warband is built round it. */
  best?: ScoredList;
}

export interface Metagame {
  /** The commonest first. */
  lists: PlayedList[];
  cards: CardStanding[];
  /** The list found to do best against the equilibrium. Against a perfect one it would score ½. */
  exploit: ScoredList;
  /** The games among the lists from which the equilibrium was solved, and the share of them that was drawn. */
  table: { lists: number; games: number; draws: number };
}

export interface Rebalance {
  /** The metagame under the prices that were given. */
  before: Metagame;
  changes: { card: string; from: number; to: number }[];
  /** The share of all points that no card was meant to pass. */
  mostShare: number;
  formula: Formula;
}

/** With `rebalance`, the metagame is that of the new prices. */
export interface MetagameDetails extends Metagame {
  version: string;
  budget: number;
  miniatures: Span;
  /** The names of the settings, if they are mixed. */
  settings: string[];
  battles: number;
  /** Why the given prices may not hold here, such as an ability that has changed. */
  warnings: string[];
  rebalance?: Rebalance;
}

export function isViable({ best }: CardStanding): boolean {
  return !!best && best.score.value >= VIABLE;
}

/** Whether more games might put the score on the other side of viable. */
export function isCloseCall({ low, high }: Estimate): boolean {
  return low < VIABLE && high >= VIABLE;
}
