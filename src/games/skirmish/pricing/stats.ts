// The stats that a formula prices. Each lists levels well beyond the standard card space, so that a version
// prices the cards that players will bring.

import { altered } from "../../../pricing/game/card.ts";
import { readFigure, type Stat, type StatDefinition, statOf } from "../../../pricing/game/stat.ts";
import { type Amount, meanOf } from "../amount.ts";
import { rollNeeded } from "../attack.ts";
import type { Card, Weapon } from "../card.ts";

export const CARD_STATS = ["move", "skill", "defense", "health", "actions"] as const;

export function levelsFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, i) => first + i * Math.sign(last - first));
}

/** A stat of which more is better. */
function count(levels: number[], priced: number[], mark = ""): StatDefinition {
  return {
    levels,
    priced,
    steps: Number,
    better: (level: number) => level + 1,
    print: (level) => `${level}${mark}`,
    read: (text) => (/^melee$/i.test(text) ? 1 : readFigure(text)),
  };
}

/** A number to roll: its steps are the faces of the die that reach it. */
function roll(levels: number[]): StatDefinition {
  return {
    ...count(levels, levelsFrom(6, 2), "+"),
    steps: (level: number) => 7 - level,
    playsAs: rollNeeded,
    better: (level: number) => (level > 2 ? level - 1 : undefined),
  };
}

function ofWeapons(
  get: (weapon: Weapon) => number,
  change: (level: number, weapon: Weapon) => Partial<Weapon>,
): Pick<StatDefinition, "parts"> {
  const set = (card: Card, level: number, part: number): Card =>
    altered(card, {
      weapons: card.weapons.map((weapon, i) => (i === part ? altered(weapon, change(level, weapon)) : weapon)),
    });
  return { parts: { get: (card: Card) => card.weapons.map(get), set } };
}

/** A weapon that reaches past 3" is usually of no use in melee. */
export const usualMinimum = (far: number): number => (far > 3 ? 1 : 0);
/** For a weapon that is drawn at random. */
export const usualName = (far: number): string => (far <= 1 ? "Melee" : "Ranged");

export const STATS = {
  move: count(levelsFrom(4, 8), levelsFrom(0, 12), '"'),
  skill: roll(levelsFrom(5, 2)),
  defense: roll(levelsFrom(6, 3)),
  health: count(levelsFrom(2, 10), levelsFrom(1, 20)),
  actions: count(levelsFrom(1, 3), levelsFrom(1, 5)),
  // A weapon's maximum range.
  range: {
    ...count([1, 12, 18], [1, 3, 6, 9, 12, 18, 24, 36], '"'),
    ...ofWeapons(
      ({ range }) => range[1],
      (far, { name, range: [near, was] }) => ({
        name: name === usualName(was) ? usualName(far) : name,
        range: [near === usualMinimum(was) ? usualMinimum(far) : Math.min(near, far), far],
      }),
    ),
  },
  // The space keeps the name from those of an expression, where it might be a designer's coefficient.
  "minimum range": {
    ...count([1, 0], [36, 12, 6, 3, 1, 0], '"'),
    steps: (level: number) => -level,
    better: (level: number) => (level > 0 ? Math.ceil(level) - 1 : undefined),
    ...ofWeapons(
      ({ range }) => range[0],
      // A minimum that is no less than the maximum would leave nothing to shoot at.
      (near, { range: [, far] }) => ({ range: [near < far ? near : usualMinimum(far), far] }),
    ),
  },
  attacks: {
    ...count(levelsFrom(1, 4), levelsFrom(1, 8)),
    isRolled: true,
    ...ofWeapons(
      ({ attacks }) => meanOf(attacks),
      (attacks) => ({ attacks }),
    ),
  },
  damage: {
    ...count(levelsFrom(1, 3), levelsFrom(1, 6)),
    isRolled: true,
    ...ofWeapons(
      ({ damage }) => meanOf(damage),
      (damage) => ({ damage }),
    ),
  },
};

export const statNamed = (name: keyof typeof STATS): Stat => statOf(name, STATS[name]);

const bracketed = (amount: Amount): string =>
  typeof amount === "string" && /[+-]/.test(amount) ? `(${amount})` : String(amount);

/** A weapon's attacks and damage: `2 × 1`, `D3 × (D6+1)`. */
export function blowsText({ attacks, damage }: Weapon, times = " × "): string {
  return bracketed(attacks) + times + bracketed(damage);
}

export function statBlock({
  move,
  skill,
  defense,
  health,
  actions,
  weapons,
  abilities,
}: Card): Record<string, string | number> {
  const arms = weapons.flatMap(({ range, attacks, damage }, i) => {
    const weapon = i > 0 ? `weapon ${i + 1} ` : "";
    return [
      [`${weapon}range`, `${range.join("–")}"`],
      [`${weapon}attacks`, attacks],
      [`${weapon}damage`, damage],
    ];
  });
  return {
    move,
    skill: `${skill}+`,
    defense: `${defense}+`,
    health,
    actions,
    ...Object.fromEntries(arms),
    abilities: abilities.join(", "),
  };
}
