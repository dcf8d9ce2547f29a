// Which actions a Multiattack makes, from its keys in the SRD's JSON or else from its sentence.

import pluralize from "pluralize";
import { isKeyed } from "../../../engine/paths.ts";
import { NUMBER_WORDS } from "../../../read/number-words.ts";
import { findRoll } from "./amounts.ts";
import { type Feature, wordsIn } from "./asides.ts";
import { countIn } from "./counts.ts";
import { meanOf } from "./round.ts";
import type { Routine } from "./routine.ts";

/** An action that a Multiattack may call on. */
export interface Callable {
  name: string;
  text: string;
  damage: Routine;
  /** An attack that it can make every round. */
  isAtWill: boolean;
}

/** So many uses of the most damaging of some actions. */
interface Step {
  count: number;
  among: Callable[];
}

/** More stand-ins or sorts of attack than this are not real, and each multiplies the rounds to weigh. */
const MOST_REPLACED = 8;

/** The rounds that it may choose between. */
type Rounds = Step[][];

/** `isWhole` unless the text has a count or an attack that found no place. */
interface Reading<T> {
  value: T;
  isWhole: boolean;
}

/** `Claws (Bear Form Only)` and `claw` are one name. */
const stemOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\([^()]*\)/g, "")
    .replace(/[a-z]+/g, (word) => pluralize.singular(word))
    .trim();

function fromKeys(value: unknown, actions: readonly Callable[]): Rounds | undefined {
  if (Array.isArray(value)) {
    const steps = value.map((item) => fromKeys(item, actions)?.[0]);
    return steps.length > 0 && steps.every((step) => step !== undefined) ? [steps.flat()] : undefined;
  }
  if (!isKeyed(value)) return undefined;
  const name = value.action_name ?? value.name;
  if (typeof name === "string") {
    const count = Number(value.count ?? 1) || findRoll(String(value.count))?.mean;
    const among = actions.filter((action) => stemOf(action.name) === stemOf(name));
    return count && among.length > 0 ? [[{ count, among }]] : undefined;
  }
  const choices = [value.from, value.options].find(Array.isArray);
  if (!choices) {
    const inner = [value.action_options, value.options, value.from, value.items, value.actions];
    return inner.map((each) => fromKeys(each, actions)).find(Boolean);
  }
  const rounds = choices.map((choice) => fromKeys(choice, actions));
  return rounds.every((round) => round !== undefined) ? rounds.flat() : undefined;
}

const NUMBER = String.raw`\b(${NUMBER_WORDS.join("|")}|an?|\d*d\d+|\d+)\b`;

const COUNTS = new RegExp(String.raw`${NUMBER}(?! f(?:oo|ee)?t\b)|\b(?:once|twice|thrice)\b`, "g");
const TIMES = new RegExp(String.raw`^ (?:attack )?(?:once|twice|thrice|${NUMBER} time)\b`);
/** `one horn attack`, `one with it horn`, among the words that name no action. */
const OTHER_ATTACK = new RegExp(
  `${NUMBER} (?:(?!melee|ranged|weapon|spell|more|extra|additional|bonus)[a-z]+ attack|with it [a-z])`,
);

const numberOf = (word: string): number => findRoll(word)?.mean ?? Math.max(1, countIn(word));

/** Where a clause names an action, from the first. A longer name hides a shorter one within it. */
function mentionsIn(clause: string, actions: readonly Callable[]): { from: number; to: number; action: Callable }[] {
  const found: ReturnType<typeof mentionsIn> = [];
  for (const action of actions.toSorted((a, b) => b.name.length - a.name.length)) {
    const stem = stemOf(action.name).replace(/[^a-z ]/g, ".");
    for (const { 0: name, index: from } of stem ? clause.matchAll(new RegExp(String.raw`\b${stem}\b`, "g")) : []) {
      const to = from + name.length;
      if (!found.some((other) => from < other.to && to > other.from)) found.push({ from, to, action });
    }
  }
  return found.sort((a, b) => a.from - b.from);
}

const totalOf = (steps: readonly Step[]): number => steps.reduce((sum, { count }) => sum + count, 0);

/**
 * In `three attacks: one with its bite and two with its claws or two with its tail`, what follows the "or" takes the
 * place of the last steps, and the first are kept while the total allows.
 */
function choicesAmong([first, ...others]: Rounds, total: number): Rounds {
  const keptWith = (other: Step[]): Step[] =>
    first.slice(0, -1).filter((_, i) => totalOf(first.slice(0, i + 1)) + totalOf(other) <= total);
  return [first, ...others.map((other) => [...keptWith(other), ...other])];
}

/** Attacks that the text leaves open. `each with a different weapon` takes the most damaging once each. */
function stepsAmong(among: Callable[], count: number, isEachOnce: boolean): Step[] {
  if (count <= 0 || among.length === 0) return [];
  if (!isEachOnce || among.length < count) return [{ count, among }];
  const best = among.toSorted((a, b) => meanOf(b.damage) - meanOf(a.damage)).slice(0, count);
  return best.map((action) => ({ count: 1, among: [action] }));
}

/** `three attack: one with it bite and two with it claw`, as `stemOf` leaves it. */
function roundsIn(clause: string, actions: readonly Callable[]): Reading<Rounds> {
  const stated = clause.match(new RegExp(`${NUMBER} (melee |ranged )?(?:weapon )?attack`));
  const mentions = mentionsIn(clause, actions);
  const counts = [...clause.matchAll(COUNTS)].filter(
    ({ 0: word, index }) => !(/^an?$/.test(word) && /\b(be|is) $/.test(clause.slice(0, index))),
  );
  const placed = new Set([stated?.index]);
  const lists: Rounds = [[]];
  let end = 0;
  for (const { from, to, action } of mentions) {
    const before = clause.slice(end, from);
    const times = clause.slice(to).match(TIMES);
    const [start, stop] = times ? [to, to + times[0].length] : [end, from];
    const { 0: count, index } = counts.findLast((each) => each.index >= start && each.index < stop) ?? {};
    placed.add(index);
    end = Math.max(to, stop);
    const steps = lists[lists.length - 1];
    const last = steps.at(-1);
    const step = { count: numberOf(count ?? "one"), among: [action] };
    if (last && count === undefined && (/\bor\b|^, $/.test(before) || /combination/.test(clause)))
      last.among.push(action);
    else if (last && /^\W*or\b/.test(before)) lists.push([step]);
    else steps.push(step);
  }
  const total = stated ? numberOf(stated[1]) : 0;
  const spare = total - totalOf(lists[0]);
  const atWill = actions.filter((action) => action.isAtWill && !mentions.some((each) => each.action === action));
  const fitting = atWill.filter(({ text }) => text.toLowerCase().includes(stated?.[2]?.trim() ?? ""));
  const among = fitting.length > 0 ? fitting : atWill;
  const unnamed = mentions.reduceRight((text, { from, to }) => `${text.slice(0, from)}_${text.slice(to)}`, clause);
  const isWhole =
    counts.every(({ 0: word, index }) => placed.has(index) || numberOf(word) === 1) &&
    (spare > 0 ? among.length > 0 : stated !== null || !OTHER_ATTACK.test(unnamed));
  const isEachOnce = /\bdifferent weapon\b/.test(clause);
  const filled = (steps: Step[]): Step[] => [...steps, ...stepsAmong(among, total - totalOf(steps), isEachOnce)];
  return { value: choicesAmong(lists, total).map(filled), isWhole };
}

/** An "or" that starts another whole round, unlike the one in `one with its claws or tail`. */
const OTHER_ROUND = new RegExp(
  String.raw`(?:,? |--|[–—])or (?=(?:it |the \w+ )?(?:can )?(?:make|use)\b|(?:${NUMBER_WORDS.join("|")}) (?:\w+ ){0,2}attack)`,
);

/** A sentence that adds to the round before it. Every attack is taken to hit, so one that waits on a hit is made. */
const FOLLOW_UP = /\b(also|then|additional|extra|bonus action)\b|^if [^,]*\bhit\b/;

/** One of `among` may take the place of `count` attacks: of those `replaced`, or of any if none is named. */
interface StandIn extends Step {
  replaced: Callable[];
}

/** `it can replace one attack with a bite`, `it can use it tail in place of it two claw attack`. */
function standInOf(sentence: string, actions: readonly Callable[]): Reading<StandIn> {
  const told = sentence.replace(/^(if|when|while) [^,]*, /, "");
  const [, gained = "", lost = ""] =
    told.match(/^(.*)\b(?:in place|instead) of\b(.*)/) ??
    told.match(/\breplace\b(?=.*?\bwith\b(.*))(.*?)\bwith\b/) ??
    [];
  const [among, replaced] = [gained, lost].map((part) => mentionsIn(part, actions).map(({ action }) => action));
  const count = numberOf(lost.match(NUMBER)?.[0] ?? "one");
  const value = { among: among.filter(({ isAtWill }) => isAtWill), replaced, count };
  const isSeveral = /\b(any|each|both|all)\b/.test(lost) || numberOf(gained.match(NUMBER)?.[0] ?? "one") > 1;
  return { value, isWhole: value.among.length === 0 || !(isSeveral || (count > 1 && replaced.length === 0)) };
}

/** A round with the stand-in, in each place that it may take. */
function roundsWith(steps: Step[], { among, replaced, count }: StandIn): Rounds {
  return steps.slice(0, MOST_REPLACED).flatMap((step, at) => {
    const isMeant = replaced.length === 0 || step.among.some((action) => replaced.includes(action));
    if (!isMeant || among.length === 0 || step.count < count) return [];
    const rest = step.count > count ? [{ ...step, count: step.count - count }] : [];
    return [[...steps.toSpliced(at, 1, ...rest), { count: 1, among }]];
  });
}

function fromText(text: string, actions: readonly Callable[]): Reading<Rounds> {
  const rounds: Rounds = [];
  const standIns: StandIn[] = [];
  let isWhole = true;
  for (const sentence of stemOf(text).split(/\.\s*/)) {
    if (/\bmany\b|\bnumber of\b/.test(sentence)) return { value: [], isWhole: false };
    if (!/\b(make|use|attack|replace)\b/.test(sentence) || /\b(can't|cannot)\b/.test(sentence)) continue;
    if (/\b(replace|in place of|instead)\b/.test(sentence)) {
      const standIn = standInOf(sentence, actions);
      standIns.push(standIn.value);
      isWhole &&= standIn.isWhole;
      continue;
    }
    const isAdded = !/^(or|alternatively)\b/.test(sentence) && FOLLOW_UP.test(sentence);
    const choices = sentence
      .replace(/^if [^,]*, /, "")
      .split(OTHER_ROUND)
      .map((clause) => roundsIn(clause, actions));
    const earlier = (isAdded && rounds.pop()) || [];
    rounds.push(...choices.flatMap(({ value }) => value).map((steps) => [...earlier, ...steps]));
    isWhole &&= choices.every((choice) => choice.isWhole);
  }
  const value = rounds
    .filter((steps) => steps.length > 0)
    .flatMap((steps) => [steps, ...standIns.slice(0, MOST_REPLACED).flatMap((each) => roundsWith(steps, each))]);
  return { value, isWhole: isWhole && value.length > 0 };
}

/** The rounds that a Multiattack offers, as far as they can be told. */
export function multiattackOf({ text, keys }: Feature, actions: readonly Callable[]): Reading<Routine[]> {
  const told = typeof keys?.desc === "string" ? wordsIn(keys.desc) : text;
  const keyed = fromKeys(keys, actions);
  const { value: rounds, isWhole } = keyed ? { value: keyed, isWhole: true } : fromText(told, actions);
  const value = rounds.map(
    (steps): Routine => ({
      type: "each",
      parts: steps.map(({ count, among }) => ({
        type: "attack",
        count,
        name: "",
        damage: { type: "either", parts: among.map(({ damage }) => damage) },
      })),
    }),
  );
  return { value, isWhole };
}
