// A price is only as good as the play behind it: how far fair prices move when the play changes.

import { median, probit } from "simple-statistics";
import { Z95 } from "../../engine/intervals.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Estimate } from "../../engine/result.ts";
import type { FairPrice } from "../fair-prices.ts";
import { type Game, settingIn } from "../game/game.ts";
import type { AuditParams } from "./schema.ts";

export interface Retest {
  /** "mission: objectives". */
  change: string;
  /** That it played. A Result saved before they were counted has none. */
  battles?: number;
  /** The formula's, under that change. */
  imbalance: Estimate;
  /** The median of how far a card's fair price moves, as a share of it. */
  typical: number;
  /** What `typical` would be from the luck of the dice alone. */
  noise: number;
  /** Each card's new fair price over its old, less 1; the greatest rise first. */
  moves: { card: string; move: Estimate }[];
}

/**
 * The settings that an audit retests under, by their names, leaving out any that changes nothing. A quick one, or
 * one of two versions, has only those that it is asked for.
 */
export function retestSettings(
  game: Game,
  params: Pick<AuditParams, "retest" | "quick" | "against">,
): Map<string, Keyed> {
  const names = params.retest ?? (params.quick || params.against ? [] : (game.retests?.usual ?? []));
  const setting = settingIn(game, params);
  const keys = game.retests?.keys ?? {};
  return new Map(
    names
      .filter((name) => setting[keys[name]] !== name)
      .map((name) => [`${keys[name]}: ${name}`, { ...setting, [keys[name]]: name }]),
  );
}

/** The most battles that a retest may play under a setting. */
export function mostBattlesUnder({ retests }: Game, setting: Keyed): number {
  const limits = Object.entries(retests?.mostBattles ?? {});
  return Math.min(
    ...limits.filter(([name]) => [setting[retests?.keys[name] ?? ""]].flat().includes(name)).map(([, most]) => most),
  );
}

/** Both lists have the same cards and the same mean, so a move is relative to the other cards. */
export function priceMoves(
  before: readonly FairPrice[],
  after: readonly FairPrice[],
): Omit<Retest, "change" | "imbalance"> {
  const marginOf = ({ fair }: FairPrice): number => Math.log(fair.high / fair.value);
  const logs = before.map((old, i) => ({
    card: old.card.name,
    shift: Math.log(after[i].fair.value / old.fair.value),
    margin: Math.hypot(marginOf(old), marginOf(after[i])),
  }));
  return {
    typical: Math.expm1(median(logs.map(({ shift }) => Math.abs(shift)))),
    // Half of a normal variable's values lie within its third quartile of 0.
    noise: Math.expm1((median(logs.map(({ margin }) => margin)) / Z95) * probit(0.75)),
    moves: logs
      .sort((a, b) => b.shift - a.shift)
      .map(({ card, shift, margin }) => ({
        card,
        move: { value: Math.expm1(shift), low: Math.expm1(shift - margin), high: Math.expm1(shift + margin) },
      })),
  };
}
