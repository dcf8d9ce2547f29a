// A formula's numbers in one flat list, and the way from a card's stat to its place in that list.

import { InputError } from "../../engine/errors.ts";
import { nearest } from "../../engine/suggest.ts";
import type { Game } from "../game/game.ts";
import { describeLevel, type Level, levelsIn, type Stat } from "../game/stat.ts";
import { type Coefficient, type Formula, shapeOf } from "./formula.ts";
import { abilityTerm, type Rates, type Shape, type Term } from "./shapes/shape.ts";

/** One coefficient's place in the list. */
export interface Entry {
  group: "coefficients" | "abilities" | "effects";
  name: string;
  /** Which of an ability's effects. */
  effect?: string;
  stat: Stat | undefined;
  /** A table's levels, worst first; undefined for one number. */
  levels: Level[] | undefined;
  first: number;
}

export interface Ledger {
  game: Game;
  formula: Formula;
  shape: Shape;
  entries: Entry[];
  values: number[];
}

/** The stat that a coefficient or an ability goes by, if any. An ability's lone number goes by none. */
export function statFollowed(game: Game, group: Entry["group"], term: Term, given?: Coefficient): Stat | undefined {
  const name = group === "coefficients" ? term.stat : typeof given === "object" ? game.abilities?.follows : undefined;
  return name === undefined ? undefined : game.stats[name];
}

export function ledgerOf(game: Game, formula: Formula): Ledger {
  const shape = shapeOf(game, formula);
  const values: number[] = [];
  const entries = (["coefficients", "abilities"] as const).flatMap((group) =>
    Object.entries(formula[group]).map(([name, given]): Entry => {
      const [first, stat] = [values.length, statFollowed(game, group, shape.terms[name], given)];
      const table = typeof given === "number" ? undefined : given;
      const levels = stat && table && levelsIn(stat, table);
      values.push(...(levels?.map((level) => Number(table?.[String(level)])) ?? [Number(given)]));
      return { group, name, stat, levels, first };
    }),
  );
  for (const [name, effects] of Object.entries(formula.effects ?? {}))
    for (const [effect, value] of Object.entries(effects))
      entries.push({
        group: "effects",
        name,
        effect,
        stat: undefined,
        levels: undefined,
        first: values.push(value) - 1,
      });
  return { game, formula, shape, entries, values };
}

export function termOf({ shape }: Ledger, { group, name, effect = "" }: Entry): Term {
  if (group === "effects" && shape.effects) return shape.effects[effect];
  return group === "abilities" ? abilityTerm(shape) : shape.terms[name];
}

export function slotsOf({ levels, first }: Entry): number[] {
  return levels?.map((_, i) => first + i) ?? [first];
}

/** The ledger's formula with other numbers. */
export function withValues({ formula, entries }: Ledger, values: ArrayLike<number>): Formula {
  const changed: Formula = { ...formula, coefficients: {}, abilities: {} };
  for (const { group, name, effect = "", levels, first } of entries) {
    if (group === "effects")
      changed.effects = { ...changed.effects, [name]: { ...changed.effects?.[name], [effect]: values[first] } };
    else if (!levels) changed[group][name] = values[first];
    else changed[group][name] = Object.fromEntries(levels.map((level, i) => [level, values[first + i]]));
  }
  return changed;
}

/** A level between two that a table lists pays for the better; one beyond its ends has no price. */
function slotOf({ group, name, levels = [], first }: Entry, stat: Stat, level: Level, version: string): number {
  const steps = stat.steps(level);
  const index = levels.findIndex((listed) => stat.steps(listed) >= steps);
  if (index > 0 || levels[0] === level) return first + index;
  const [worst, best] = [levels[0], levels[levels.length - 1]].map((end) => stat.print(end));
  const what = `${group === "abilities" ? `${name} with ` : ""}${describeLevel(stat, level)}`;
  throw new InputError(
    `${version} does not price ${what}, only ${worst} to ${best}. Add the level to a copy of ${version}, or fit it: oddsmith fit --from ${version} --roster FILE --pin`,
    { path: [stat.name], code: "unpriced" },
  );
}

/**
 * A mean of dice is priced on the straight line between the whole levels around it, or any nearer that are listed.
 * Those are priced as on any card, so a table with gaps charges for a D3 just what it does for 2.
 */
function shareOfWorse(levels: readonly Level[], index: number, mean: number): number {
  const [worse, better] = [Number(levels[index - 1]), Math.min(Number(levels[index]), Math.ceil(mean))];
  return index > 0 && mean < better && worse >= Math.floor(mean) ? (better - mean) / (better - worse) : 0;
}

function unpricedAbility(name: string, { version, abilities }: Formula): InputError {
  const priced = Object.keys(abilities);
  const guess = nearest(name, priced);
  const remedy = guess
    ? `Did you mean "${guess}"?`
    : `Use a version that does, or find its price: oddsmith fit --from ${version} --roster FILE --pin, with --abilities FILE if you define it yourself.`;
  return new InputError(
    `${version} does not price the ability "${name}" (it prices ${priced.join(", ") || "none"}). ${remedy}`,
    {
      path: ["abilities"],
      code: "unpriced",
    },
  );
}

/** A number's place in the list, how many times it counts, and how many times the one before it does. */
export interface Read {
  /** −1 stands for a coefficient that was left out, whose value is in `times`. */
  slot: number;
  times: number;
  before: number;
}

/** An entry, and how each of its levels that has been met is read. */
interface Met {
  entry: Entry;
  reads: Map<Level, Read>;
}

function readOf(entry: Entry, level: Level, version: string): Read {
  const { stat, levels, first } = entry;
  if (!stat || !levels) return { slot: first, times: stat ? Math.max(0, stat.steps(level)) : 1, before: 0 };
  const slot = slotOf(entry, stat, level, version);
  const before = stat.isRolled ? shareOfWorse(levels, slot - first, Number(level)) : 0;
  return { slot, times: 1 - before, before };
}

/** Rates that go through `take`. */
export function ratesOf({ formula, shape, entries }: Ledger, take: (read: Read) => number): Rates {
  const inGroup = (group: Entry["group"], keyOf: (entry: Entry) => string): Map<string, Met> =>
    new Map(entries.flatMap((entry) => (entry.group === group ? [[keyOf(entry), { entry, reads: new Map() }]] : [])));
  const coefficients = inGroup("coefficients", ({ name }) => name);
  const abilities = inGroup("abilities", ({ name }) => name.toLowerCase());
  const effects = inGroup("effects", ({ name, effect }) => `${effect} ${name.toLowerCase()}`);
  const rateOf = ({ entry, reads }: Met, level: Level): number =>
    take(reads.get(level) ?? (reads.set(level, readOf(entry, level, formula.version)).get(level) as Read));
  const at = (name: string, level: Level = 0): number => {
    const met = coefficients.get(name);
    return met ? rateOf(met, level) : take({ slot: -1, times: shape.terms[name].absent ?? 0, before: 0 });
  };
  return {
    flat: at,
    at,
    ability(name, card) {
      const met = abilities.get(name.toLowerCase());
      if (!met) throw unpricedAbility(name, formula);
      return rateOf(met, met.entry.stat?.get(card)[0] ?? 0);
    },
    effect(name, effect) {
      const met = effects.get(`${effect} ${name.toLowerCase()}`);
      return met ? rateOf(met, 0) : take({ slot: -1, times: 0, before: 0 });
    },
  };
}

/** What a read comes to. */
export function valueAt(values: ArrayLike<number>, { slot, times, before }: Read): number {
  if (slot < 0) return times;
  return before > 0 ? values[slot] * times + values[slot - 1] * before : values[slot] * times;
}
