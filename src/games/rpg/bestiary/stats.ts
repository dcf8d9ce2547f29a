// What a bestiary may say of a monster, under the names that books and GMs use.

import type { Place } from "../../../engine/errors.ts";
import type { TableShape } from "../../../read/table/read-table.ts";
import type { Unread } from "./unread.ts";

const asRange = (low: number, high: number): string => `${low}-${high}`;

const COLUMNS = {
  name: { names: ["monster", "monster name", "creature", "creature name", "enemy", "foe", "npc", "beast"] },
  hp: {
    names: [
      "hit points",
      "health",
      "average hp",
      "avg hp",
      "max hp",
      "hp max",
      "hp avg",
      "hp average",
      "hits",
      "hp tier",
      "hit protection",
    ],
    undate: asRange,
  },
  hitDice: {
    names: ["hd", "hit die", "hd/hp"],
    undate: (low: number, high: number) => (low === high ? "1-1" : `${low}/${high}`),
  },
  damageModifier: { names: ["damage mod", "dmg mod", "dmg modifier", "damage bonus", "dmg bonus", "damage tier"] },
  damage: {
    names: [
      "dmg",
      "dam",
      "dg",
      "damage/attack",
      "damage per attack",
      "attack damage",
      "damage dice",
      "damage roll",
      "damage per hit",
      "dmg per hit",
      "dmg/attack",
      "damage/att",
      "dmg/att",
      "dmg/atk",
    ],
    undate: asRange,
  },
  attacks: {
    names: [
      "att",
      "#at",
      "#att",
      "#attacks",
      "no. attacks",
      "no. of attacks",
      "number of attacks",
      "num attacks",
      "# of attacks",
      "#atk",
      "no. att",
      "attacks per round",
      "attacks/round",
      "attack routine",
      "attacks/damage",
      "attack/damage",
      "attacks and damage",
      "att/dmg",
      "atk/dmg",
      "atk",
      "atks",
      "attack",
      "at",
    ],
    undate: (low: number, high: number) => (low === 2 && high === 3 ? "3/2" : asRange(low, high)),
  },
  armor: {
    names: [
      "armour",
      "armor tier",
      "armour tier",
      "armor rating",
      "armour rating",
      "armor value",
      "armour value",
      "arm",
    ],
  },
  aac: {
    names: [
      "ascending ac",
      "ac (ascending)",
      "ac (asc)",
      "asc ac",
      "armor class ascending",
      "ascending armor class",
      "ascending armour class",
    ],
  },
  dac: {
    names: [
      "descending ac",
      "ac (descending)",
      "ac (desc)",
      "desc ac",
      "descending armor class",
      "descending armour class",
    ],
  },
  ac: { names: ["armor class", "armour class", "ac/aac"] },
  statLine: { names: ["stats", "stat block", "statistics"] },
  count: {},
  size: {},
  traits: { names: ["trait"] },
  abilities: { names: ["ability"] },
  conversion: {},
  leftOut: {},
};

export type Stat = keyof typeof COLUMNS;

export const BESTIARY: TableShape<Stat> = {
  what: "bestiary",
  columns: COLUMNS,
  needs: [["hp", "hitDice", "statLine"]],
};

export interface Aside {
  /** Its heading, key or label, if it has one. */
  label?: string;
  value: unknown;
  /** Outside a table or a set of keys: under a known label, in prose, or unlabelled amid the stats. */
  form?: "labelled" | "prose" | "stray";
}

/** One monster as it was written, in any format. */
export interface Written {
  place: Place & { line: number };
  /** Text, or in JSON and YAML any value. A stat that is empty is left out. */
  stats: Partial<Record<Stat, unknown>>;
  /** All else that its entry holds, for the check that nothing was lost. */
  others: Aside[];
  /** The heading or key that `stats.attacks` stood under. */
  attacksLabel?: string;
}

export const hasHp = ({ stats }: Written): boolean => (stats.hp ?? stats.hitDice) !== undefined;
export const hasAttack = ({ stats }: Written): boolean => (stats.attacks ?? stats.damage) !== undefined;

export interface WrittenFile {
  monsters: Written[];
  unread: Unread[];
  notes: string[];
}
