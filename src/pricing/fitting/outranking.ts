// An ability is never priced below another that does only a part of what it does.

import type { Entry, Ledger } from "../formula/ledger.ts";
import { type Defined, findAbility } from "../game/abilities.ts";
import type { Level } from "../game/stat.ts";

/** The slot of a number, and that of one which it may not be less than. */
export type Outranking = [greater: number, lesser: number];

/** A level between two that a table lists pays for the better. */
function slotAt({ stat, levels, first }: Entry, level: Level | undefined): number {
  if (!stat || !levels || level === undefined) return first;
  const index = levels.findIndex((listed) => stat.steps(listed) >= stat.steps(level));
  return first + (index < 0 ? levels.length - 1 : index);
}

export function outrankingIn({ game, entries }: Ledger, defined: readonly Defined[]): Outranking[] {
  const boons = entries.flatMap((entry) => {
    const ability = entry.group === "coefficients" ? undefined : findAbility(entry.name, defined);
    return ability && !ability.drawback ? { entry, ability } : [];
  });
  return boons.flatMap((whole) =>
    boons
      .filter((part) => part !== whole && part.entry.effect === whole.entry.effect)
      .filter((part) => game.abilities?.isPartOf?.(part.ability, whole.ability))
      .flatMap((part) => {
        const levels = new Set([whole, part].flatMap(({ entry }): (Level | undefined)[] => entry.levels ?? []));
        return [...(levels.size > 0 ? levels : [undefined])].map(
          (level): Outranking => [slotAt(whole.entry, level), slotAt(part.entry, level)],
        );
      }),
  );
}

/** The values with each greater one raised as far as it must be; or, where that one is held, the lesser lowered. */
export function inRank(
  values: readonly number[],
  outranking: readonly Outranking[],
  free: readonly number[],
): number[] {
  const ranked = [...values];
  const settle = (mend: (greater: number, lesser: number) => void): void => {
    // Each pass carries a change at least one link further along a chain.
    for (const _ of outranking)
      for (const [greater, lesser] of outranking) if (ranked[greater] < ranked[lesser]) mend(greater, lesser);
  };
  settle((greater, lesser) => {
    if (free.includes(greater)) ranked[greater] = ranked[lesser];
  });
  settle((greater, lesser) => {
    if (free.includes(lesser)) ranked[lesser] = ranked[greater];
  });
  return ranked;
}
