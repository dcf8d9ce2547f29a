// The shape of an attack routine: `2 claws, 1 bite or breath`, `1-4/1-4/2-8`, `[2 × claw (1d4), 1 × bite (2d8)] or breath`.

import { quoted } from "../../../engine/suggest.ts";
import { NUMBER_WORDS } from "../../../read/number-words.ts";
import { type Amount, findRoll, ROLL } from "./amounts.ts";
import { bareAttacks, type Side } from "./bare-attacks.ts";
import { Unreadable } from "./unread.ts";

export interface Attack {
  type: "attack";
  /** How many times it is made, if that is said. */
  count?: number;
  /** The dice that the count is the mean of, as in `1d8 spikes`. */
  rolled?: string;
  /** What it is called, in the words around its numbers. */
  name: string;
  damage?: Routine | Amount;
  /** Other damage that it sometimes does, or an effect in brackets after its dice. */
  proviso?: string;
  /** Brackets that open with a number and were not read: `2 fists`, `2`. */
  numbered?: string;
}

/** `each` is a list of attacks, `with` a blow and what comes with it, `either` a choice. */
export type Routine = (Attack | { type: "each" | "with" | "either"; parts: Routine[] }) & {
  /** What comes with it and has no place in its sum. */
  effects?: string[];
};

const SLASH = / ?\/ ?(?!(?:round|rd|turn|day|touch|hit|level)s?\b)/y;
const COMMA = / ?[,;&] ?(?:and )?| and /y;
const OR = /,? or /y;
const COMMA_OR = /[,;] or /y;
const PLUS = / ?\+ ?| plus /y;

const UNSPLIT = new RegExp(`${ROLL.source}|(?<=weapon) ?[+-] ?\\d+\\b`, "g");

/** Splits where `separator` stands outside brackets and outside dice such as `1d6+1`. */
function splitAt(text: string, separator: RegExp): string[] {
  const hidden = text.replace(UNSPLIT, (roll) => "_".repeat(roll.length));
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "(" || text[at] === "[") depth++;
    else if (text[at] === ")" || text[at] === "]") depth = Math.max(0, depth - 1);
    separator.lastIndex = at;
    if (depth > 0 || at < start || !separator.test(hidden)) continue;
    parts.push(text.slice(start, at));
    start = separator.lastIndex;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter((part) => part !== "");
}

/** The count in `2 x claw`, `claw x2` or `1d4 (x2)`, and the text without it. */
function takeTimes(text: string): [number | undefined, string] {
  const match = text.match(/^(\d+) ?x(?![a-ce-z]) ?|\(x ?(\d+)\)|(?<![a-z])x ?(\d+)\b(?![^()]*\))/);
  return match ? [Number(match[1] ?? match[2] ?? match[3]), text.replace(match[0], " ").trim()] : [undefined, text];
}

/** The count that opens `2 claws`, `two claws`, `1d8 spikes` or `1 to 3 canes`, and the rest. */
function takeCount(text: string): [number | undefined, string] {
  const roll = findRoll(text);
  if (roll?.before === "" && /^ (x |[a-z]+s\b)/.test(roll.after)) return [roll.mean, roll.after.replace(/^ x /, "")];
  const [first, ...rest] = text.split(/ |(?=\()/);
  if (/^(\w+ handed|([6-9]|\d\d) (ft|foot|feet))\b/.test(text)) return [undefined, text];
  const count = /^\d+(\.\d+)?$/.test(first) ? Number(first) : NUMBER_WORDS.indexOf(first) + 1;
  return count > 0 || first === "0" ? [count, rest.join(" ")] : [undefined, text];
}

/** Damage with no dice: `1`, `2 points`, `3 bite`, `1 point nip`. */
function flatDamage(text: string): Attack | undefined {
  const [, points, name] =
    text.match(
      /^(\d+)(?: ?(?:hp|hit points?|points?|pts?)\b\.?(?: of damage)?)?(?: (?!point|level|(?:of )?(?:str|con|dex|int|wis|cha|sta)(?:\b|ength|stitution|terity|elligence|dom|risma|mina))([a-z ]+))?$/,
    ) ?? [];
  // `nip 1 point`, `nip 2`.
  const [, first, figure] =
    text.match(/^((?!.*(?:drain|level|save|dc|range|lose|loss))[a-z]+) (\d+(?: ?(?:hp|points?|pts?))?)$/) ?? [];
  if (first) return flatDamage(`${figure} ${first}`);
  return points ? { type: "attack", name: name ?? "", damage: { text: points, mean: Number(points) } } : undefined;
}

const isBareBlow = (part: Routine): boolean => part.type === "attack" && part.name === "" && part.damage !== undefined;

function parseAttack(text: string, side: Side): Routine {
  const attack = parseBlow(text, side);
  const rolled = findRoll(text);
  const isCounted = attack.type === "attack" && rolled?.before === "" && attack.count === rolled.mean;
  return isCounted ? { ...attack, rolled: rolled.text } : attack;
}

function parseBlow(text: string, side: Side): Routine {
  const [times, untimed] = takeTimes(text);
  const mayCount = side === "attacks" || (/^\d+ [a-z]{3}/.test(untimed) && ROLL.test(untimed));
  const [count, rest] = times === undefined && mayCount ? takeCount(untimed) : [times, untimed];
  const asides = [...rest.matchAll(/\(((?:[^()]|\([^()]*\))*)\)/g)].map(([, aside]) => aside.trim());
  const outside = rest.replace(/\((?:[^()]|\([^()]*\))*\)/g, " ").trim();
  const numbered = asides.find((aside) => /^([2-9]|1\d)( [a-z #]+)?$/.test(aside));
  const roll = findRoll(outside);
  if (roll) {
    const name = `${roll.before} ${roll.after} ${asides.filter((aside) => !/\d/.test(aside)).join(" ")}`;
    if (ROLL.test(roll.after))
      throw new Unreadable("attack", `${quoted(text)} has two rolls. Join them with a comma, "+" or "or".`);
    // `1d6!` and `4d6r1` are other dice than they start as.
    if (/^(?!x|hp|pts?\b|dmg)[a-z!<>%]/.test(roll.after))
      throw new Unreadable("attack", `${quoted(text)} is not damage, such as 1d6, 2-8 or 2 × claw (1d4).`);
    const blow: Attack = { type: "attack", count, name: name.trim(), damage: { text: roll.text, mean: roll.mean } };
    // `1d6 (2d6 on a charge)` is not dealt every round, so it is named among what was left out.
    const proviso = asides.find(
      (aside) => (ROLL.test(aside) && /[a-z]{3}/.test(aside)) || /^(\+|plus |and )/.test(aside),
    );
    return { ...blow, ...(proviso && { proviso }), ...(numbered && { numbered }) };
  }
  // `3 (2 claws, bite)` says the same thing twice; the list says more.
  if (side === "attacks" && outside === "" && /^\d+ [a-z]|[a-z] ?[,/]/.test(asides[0] ?? ""))
    return parse(asides[0], side);
  const inner = asides.find(
    (aside) =>
      ROLL.test(aside) ||
      (side === "attacks" && /^\d+( ?hp| points?| pts?\.?)?( damage| dmg)?( ?[+,]| plus|$)/.test(aside)),
  );
  if (inner) {
    const damage = parse(inner, "damage");
    // `2 claws (1d8/1d8)` gives a figure for each claw.
    const isItemised = damage.type === "each" && damage.parts.filter(isBareBlow).length === count;
    const proviso = asides.slice(asides.indexOf(inner) + 1).find((aside) => /[a-z]{3}/.test(aside));
    const made = isItemised && count !== 1 ? undefined : count;
    return { type: "attack", count: made, name: outside, damage, proviso, ...(numbered !== inner && { numbered }) };
  }
  const flat = side === "damage" && flatDamage(outside);
  return flat ? { ...flat, count } : { type: "attack", count, name: rest.trim() };
}

/**
 * "or" is a choice between its neighbours (`2 claws, bite or breath, tail`), unless the list is written
 * with slashes, a comma stands before it, or an attack is named on both sides.
 */
function isChoiceOfLists(text: string): boolean {
  const sides = splitAt(text, OR).map((side) => splitAt(side, COMMA));
  return sides.length > 1 && sides[0].some((attack) => /[a-z]{3}/.test(attack) && sides[1].slice(1).includes(attack));
}

/** In `1d6 + poison sting` the sting is the blow's name. */
function nameBlow([blow, effect]: Routine[]): void {
  if (blow.type !== "attack" || effect.type !== "attack" || blow.name !== "" || effect.damage) return;
  const [, what, name] = effect.name.match(/^(poison|petrification|paralysis|disease) ([a-z ]+)$/) ?? [];
  if (name) [blow.name, effect.name] = [name, what];
}

function parse(text: string, side: Side): Routine {
  const levels: [RegExp, "each" | "with" | "either"][] = [
    [isChoiceOfLists(text) ? OR : COMMA_OR, "either"],
    [COMMA, "each"],
    [OR, "either"],
    [SLASH, "each"],
    [PLUS, "with"],
  ];
  for (const [separator, type] of levels) {
    const pieces = splitAt(text, separator);
    if (pieces.length < 2) continue;
    const parts = pieces.map((piece) => parse(piece, side));
    if (type === "with") nameBlow(parts);
    return { type, parts };
  }
  const [, inside] = text.match(/^\[(.*)\]$/) ?? text.match(/^\(([^()]*)\)$/) ?? [];
  return inside ? parse(inside.trim(), side) : parseAttack(text.replace(/^\+ ?/, ""), side);
}

export function parseRoutine(given: string, side: Side): Routine {
  const { text, riders } = bareAttacks(given, side);
  return withEffects(parse(text, side), riders);
}

/** The routine with effects that have no number, which leave its shape and its damage as they are. */
export function withEffects(routine: Routine, names: readonly string[]): Routine {
  return names.length > 0 ? { ...routine, effects: [...(routine.effects ?? []), ...names] } : routine;
}

/** A routine's attacks in the order written. */
export function attacksOf(routine: Routine): Attack[] {
  return routine.type === "attack" ? [routine] : routine.parts.flatMap(attacksOf);
}
