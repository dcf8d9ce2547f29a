// Lays out the formula that a fit starts from, and says which of its numbers are to be found.

import { InputError } from "../../engine/errors.ts";
import { checkLimit } from "../../engine/limits.ts";
import type { Keyed } from "../../engine/paths.ts";
import { type CardSpace, limitsOf } from "../card-space.ts";
import { frozen } from "../formula/definitions.ts";
import { type Coefficient, FORMULA_FORMAT, type Formula, isDrawback, shapeOf } from "../formula/formula.ts";
import { type Entry, type Ledger, ledgerOf, statFollowed } from "../formula/ledger.ts";
import { legalLevels } from "../formula/legal.ts";
import { abilityTerm, leastForAbility, type Shape, type Term, TYPICAL_POINTS } from "../formula/shapes/shape.ts";
import { abilitiesOn, type Defined, findAbility, notADrawback } from "../game/abilities.ts";
import { type Card, isSameName, nameKey } from "../game/card.ts";
import { type Level, levelsIn, nearestTo, playableLevels, type Stat } from "../game/stat.ts";
import { inRank, type Outranking, outrankingIn } from "./outranking.ts";
import { type Pins, readPins } from "./pins.ts";

const MOST_UNKNOWNS = 400;

export interface FitSpec extends CardSpace, Pick<Formula, "shape" | "expression" | "version"> {
  from?: Formula;
  pin: string[];
  free: string[];
  abilities: Defined[];
  /** The mean cost of a card. */
  points: number;
  /** Whether the user chose that. */
  isScaleAsked?: boolean;
  /** Cards outside the space that must have a price too. */
  others: Card[];
}

export interface FitPlan {
  ledger: Ledger;
  /** The slots of the numbers to find. */
  free: number[];
  /** The mean cost of a card. */
  points: number;
  outranking: Outranking[];
}

/** Whole points for cards of 20 or more, and tenths for cheaper ones. */
export function pointStep(points: number): number {
  return points >= 20 ? 1 : 0.1;
}

/** A coefficient's first numbers, and the levels of it that are held; `undefined` is the level of a lone number. */
interface Start {
  numbers: Coefficient;
  isHeld(level: Level | undefined): boolean;
}

/** The levels that cards of the space can have, and those of any `others`. */
export function neededLevels(space: CardSpace, others: readonly Card[], stat: Stat): Level[] {
  const levels = new Set(space.roster ? [] : space.game.space.levels(limitsOf(space), stat));
  for (const card of (space.roster ?? []).concat(others)) for (const level of stat.get(card)) levels.add(level);
  return playableLevels(stat, [...levels]);
}

const tableOf = (levels: readonly Level[], at: (level: Level) => number): Record<string, number> =>
  Object.fromEntries(levels.map((level) => [level, at(level)]));

/** A table with those of `levels` added that lie beyond its ends, following the term's guess from the nearer end. */
function extended(
  table: Record<string, number>,
  stat: Stat,
  levels: readonly Level[],
  term: Term,
): Record<string, number> {
  const listed = levelsIn(stat, table);
  const steps = listed.map((level) => stat.steps(level));
  const beyond = levels.filter(
    (level) => stat.steps(level) < Math.min(...steps) || stat.steps(level) > Math.max(...steps),
  );
  const carriedOn = (level: Level): number => {
    const end = nearestTo(stat, level, listed);
    const last = table[String(end)];
    if (term.unit === "points" || term.guess(end) === 0) return Math.max(0, last + term.guess(level) - term.guess(end));
    return (last * term.guess(level)) / term.guess(end);
  };
  return { ...table, ...tableOf(beyond, carriedOn) };
}

function startTable(term: Term, stat: Stat, given: Coefficient | undefined, levels: Level[]): Start {
  const numbers =
    typeof given === "object"
      ? extended(given, stat, levels, term)
      : tableOf(levels, given === undefined ? term.guess : (level) => given * Math.max(0, stat.steps(level)));
  const listed = levelsIn(stat, numbers);
  const wanted = typeof term.anchor === "function" ? term.anchor(listed) : term.anchor;
  const anchor = wanted === undefined ? undefined : nearestTo(stat, wanted, listed);
  return { numbers, isHeld: (level) => level === anchor };
}

function startOf(
  name: string,
  unscaled: Term,
  inherited: Coefficient | undefined,
  spec: FitSpec,
  pins: Pins,
  group: Entry["group"],
): Start {
  const { game } = spec;
  const isAbility = group === "abilities";
  const scale = unscaled.unit === "points" ? spec.points / TYPICAL_POINTS : 1;
  const term = { ...unscaled, guess: (level: Level) => scale * unscaled.guess(level) };
  const pinned = pins.given(name);
  const least = isAbility
    ? leastForAbility(shapeOf(game, spec), findAbility(name, spec.abilities)?.drawback === true)
    : term.lowest || spec.shape === "expression"
      ? -Infinity
      : 0;
  if (pinned !== undefined && pinned < least)
    throw new InputError(`${pinned} is too low for ${name}: it must be at least ${least}.`, { path: ["pin"] });
  if (pinned !== undefined && term.isTable)
    throw new InputError(`${name} has a factor for each level, so it cannot be pinned to one number.`, {
      path: ["pin"],
    });
  const given = pinned ?? inherited;
  const stat = term.stat === undefined ? statFollowed(game, group, term, given) : game.stats[term.stat];
  const isPinned = given !== undefined && pins.isPinned(name);
  if (!stat || (isPinned && typeof given === "number"))
    return { numbers: given ?? term.guess(0), isHeld: () => isPinned };
  const needed = legalLevels(spec.legal, stat, neededLevels(spec, spec.others, stat));
  if (isPinned && typeof given === "object")
    return { numbers: extended(given, stat, needed, term), isHeld: (level) => String(level) in given };
  const levels = legalLevels(spec.legal, stat, [...stat.priced, ...needed]);
  if (!isAbility) return startTable(term, stat, given, levels);
  // Past its first two levels, the stat adds no more to an ability: a third action is enough to move, attack and use it.
  const few = [...new Set([...levels.slice(0, 2), ...levels.slice(-1)])];
  return startTable(term, stat, typeof given === "number" ? tableOf(few, () => given) : given, few);
}

/** Those that the cards or the request name; and all others but the examples, or with the rest pinned the designer's own. */
function abilitiesToPrice(spec: FitSpec, from: Formula | undefined, pins: Pins): string[] {
  const { game, roster, others } = spec;
  const used = [...(roster ?? []), ...others].flatMap((card) => abilitiesOn(game, card));
  if (!roster && game.abilities) used.push(...game.space.abilities(limitsOf(spec)));
  const named = new Set([...used, ...Object.keys(spec.from?.abilities ?? {})].map(nameKey));
  const isWanted = ({ name, source, example }: Defined): boolean =>
    named.has(nameKey(name)) || pins.isNamed(name) || (!example && (!pins.isAll || source === "custom"));
  const inherited = Object.keys(from?.abilities ?? {});
  const added = spec.abilities.filter(isWanted).map(({ name }) => name);
  return [...inherited, ...added.filter((name) => !inherited.some((other) => isSameName(other, name)))];
}

/** An ability's effects: those that it had, and unless it is held, any others that its definition calls for. */
function effectsOf(
  shape: Shape,
  spec: FitSpec,
  had: Record<string, number> = {},
  free?: Defined,
): Record<string, number> {
  const guesses = Object.entries(shape.effects ?? {}).flatMap(([effect, { has, guess, unit }]) => {
    const size = guess(0) * (unit === "points" ? spec.points / TYPICAL_POINTS : 1);
    return free && !free.isUnknown && has(free) ? [[effect, free.drawback ? -size : size]] : [];
  });
  return { ...Object.fromEntries(guesses), ...had };
}

/** Without those entries, or the whole, that hold nothing. */
function filled<Key extends string, Value extends object>(
  key: Key,
  entries: readonly [string, Value | undefined][],
): Partial<Record<Key, Record<string, Value>>> {
  const kept = entries.filter(([, value]) => Object.keys(value ?? {}).length > 0);
  return (kept.length > 0 ? { [key]: Object.fromEntries(kept) } : {}) as Record<Key, Record<string, Value>>;
}

export function planFit(spec: FitSpec): FitPlan {
  const { game, version, shape: shapeName, expression } = spec;
  const shape = shapeOf(game, spec);
  const from = spec.from?.shape === shapeName ? spec.from : undefined;
  const names = [
    ...Object.keys(shape.terms),
    ...spec.abilities.map(({ name }) => name),
    ...Object.keys(from?.abilities ?? {}),
  ];
  const inherited = from && { version: from.version, names: Object.keys({ ...from.coefficients, ...from.abilities }) };
  const pins = readPins(spec.pin, spec.free, inherited, [...new Set(names)]);
  const starts = { coefficients: new Map<string, Start>(), abilities: new Map<string, Start>() };
  for (const [name, term] of Object.entries(shape.terms)) {
    const inherited = from?.coefficients[name];
    const isLeftOut =
      pins.isAll && inherited === undefined && term.absent !== undefined && pins.given(name) === undefined;
    if (isLeftOut && !spec.free.some((other) => isSameName(other, name))) continue;
    starts.coefficients.set(name, startOf(name, term, inherited, spec, pins, "coefficients"));
  }
  const drawbacks: string[] = [];
  for (const name of abilitiesToPrice(spec, from, pins)) {
    const [inherited, ability] = [from?.abilities[name], findAbility(name, spec.abilities)];
    // An ability that nothing defines cannot be played, so it keeps its price.
    const kept: Start = { numbers: inherited ?? 0, isHeld: () => true };
    const numbers = typeof inherited === "object" ? Object.values(inherited) : [inherited ?? Infinity];
    if (ability && !ability.drawback && Math.min(...numbers) < shape.ability.least)
      throw new InputError(notADrawback(name), { path: ["from", "abilities", name] });
    const term = abilityTerm(shape, ability?.drawback);
    starts.abilities.set(name, ability ? startOf(name, term, inherited, spec, pins, "abilities") : kept);
    if (ability ? ability.drawback : from && isDrawback(from, name)) drawbacks.push(name);
  }
  const numbersOf = (group: Map<string, Start>): Record<string, Coefficient> =>
    Object.fromEntries([...group].map(([name, { numbers }]) => [name, numbers]));
  const priced = [...starts.abilities.keys()];
  const refitted = (name: string): Defined | undefined =>
    pins.isPinned(name) ? undefined : findAbility(name, spec.abilities);
  const definitionOf = (name: string): Keyed | undefined => {
    const ability = pins.given(name) === undefined ? refitted(name) : findAbility(name, spec.abilities);
    return ability && !ability.isUnknown ? frozen(ability) : from?.definitions?.[name];
  };
  const ledger = ledgerOf(game, {
    format: FORMULA_FORMAT,
    version,
    game: game.name,
    shape: shapeName,
    ...(expression !== undefined && { expression }),
    coefficients: numbersOf(starts.coefficients),
    abilities: numbersOf(starts.abilities),
    ...filled(
      "effects",
      priced.map((name) => [name, effectsOf(shape, spec, from?.effects?.[name], refitted(name))]),
    ),
    ...(drawbacks.length > 0 && { drawbacks }),
    ...(spec.legal && { legal: spec.legal }),
    rounding: 0,
    ...filled(
      "definitions",
      priced.map((name) => [name, definitionOf(name)]),
    ),
  });
  const isHeld = ({ group, name }: Entry, level: Level | undefined): boolean | undefined =>
    group === "effects" ? !refitted(name) : starts[group].get(name)?.isHeld(level);
  const free = ledger.entries.flatMap((entry) =>
    (entry.levels ?? [undefined]).flatMap((level, i) => (isHeld(entry, level) ? [] : entry.first + i)),
  );
  const outranking = outrankingIn(
    ledger,
    spec.abilities.filter(({ isUnknown }) => !isUnknown),
  );
  ledger.values = inRank(ledger.values, outranking, free);
  checkLimit(free.length, MOST_UNKNOWNS, "numbers to fit");
  if (free.length > 0) return { ledger, free, points: spec.points, outranking };
  throw new InputError(
    `Everything is pinned, and ${from?.version ?? "the formula"} already prices every card. Give a new ability with --abilities, or refit one with --free NAME.`,
    { path: ["pin"] },
  );
}

function entriesFitted({ ledger, free }: FitPlan): Entry[] {
  return ledger.entries.filter(({ first, levels = [0] }) => levels.some((_, i) => free.includes(first + i)));
}

/** The abilities that have a price of their own to find. */
export function abilitiesFitted(plan: FitPlan): string[] {
  return entriesFitted(plan).flatMap(({ group, name }) => (group === "abilities" ? name : []));
}

/** The abilities that have a number to find, if nothing else has. */
export function abilitiesAlone(plan: FitPlan): string[] | undefined {
  const fitted = entriesFitted(plan);
  return fitted.some(({ group }) => group === "coefficients") ? undefined : fitted.map(({ name }) => name);
}
