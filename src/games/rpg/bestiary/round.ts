// The mean damage of a monster's full round of attacks, with the working.

import { quoted } from "../../../engine/suggest.ts";
import type { Reckoning } from "./account.ts";
import { findRoll, plainStat, ROLL } from "./amounts.ts";
import { mayCountAttacks, pluralMarkIn, speaksOfSeveral, withRatesAsCounts } from "./counts.ts";
import { asAlternatives, paired } from "./pairing.ts";
import { attacksOf, parseRoutine, type Routine, withEffects } from "./routine.ts";
import { Unreadable } from "./unread.ts";

export interface Round extends Reckoning {
  mean: number;
  /** The attacks that were counted: "2 × 1d4", "1d8". */
  terms: string[];
}

const LONGEST_ROUTINE = 400;
/** Past this a figure is more likely a date's serial number than damage. */
const MOST_DAMAGE = 10_000;

function counted(routine: Routine): Omit<Round, keyof Reckoning> {
  if (routine.type === "attack") {
    const { damage, count = 1 } = routine;
    if (!damage) return { mean: 0, terms: [] };
    const { mean, terms } = "type" in damage ? counted(damage) : { mean: damage.mean, terms: [damage.text] };
    if (count === 1 || terms.length === 0) return { mean, terms };
    return { mean: count * mean, terms: [`${count} × ${terms.length > 1 ? `(${terms.join(" + ")})` : terms[0]}`] };
  }
  const parts = routine.parts.map(counted);
  if (routine.type === "either") return parts.reduce((worst, part) => (part.mean > worst.mean ? part : worst));
  return { mean: parts.reduce((sum, { mean }) => sum + mean, 0), terms: parts.flatMap(({ terms }) => terms) };
}

export const meanOf = (routine: Routine): number => counted(routine).mean;

function numberless(routine: Routine): string[] {
  const { effects = [] } = routine;
  if (routine.type !== "attack") return [...routine.parts.flatMap(numberless), ...effects];
  const { name, damage, proviso = [] } = routine;
  if (!damage) return [name.replace(/^(all|each|but)\b ?/, "").trim(), ...effects];
  return [...("type" in damage ? numberless(damage) : []), proviso, ...effects].flat();
}

/** Every figure in the routine, once however many attacks share it. */
function figuresOf(routine: Routine, found = new Map<object, string>()): Map<object, string> {
  for (const attack of attacksOf(routine)) {
    const { damage, rolled } = attack;
    if (rolled) found.set(attack, rolled);
    if (damage && "type" in damage) figuresOf(damage, found);
    else if (damage) found.set(damage, damage.text);
  }
  return found;
}

const namesIn = (routine: Routine): string[] =>
  [...new Set(numberless(routine))].filter((name) => !/^(none|nil|no attacks?|n|a|damage|dmg|-*)$/.test(name));

export function summed(routine: Routine): Round {
  const effects = namesIn(routine).filter((name) => !/^(by |per )?weapon/.test(name));
  return {
    ...counted(routine),
    used: [...figuresOf(routine).values()],
    // `gaze` among the attacks and `petrification gaze` in the damage are one effect.
    leftOut: effects.filter((name) => !effects.some((other) => other !== name && other.includes(name))),
  };
}

/** `claw/claw/bite (1d4/1d4/1d8)`: all the attacks, then all their damage. */
const ATTACKS_THEN_DAMAGE = /^((?:\d+ )?[a-z ]+(?:[/,] ?(?:\d+ )?[a-z ]+)+) \(?(\d*d\d[\dd+-]*(?:\/[\dd+-]+)+)\)?$/;
const BY_LEVEL = new RegExp(`${ROLL.source} ?(?:per |/ ?)(?:hd|hit dic?e|level)\\b`);

/** Attacks a round that are rolled for: `1-4` is two and a half. */
function rateOf(attacks: string): number | undefined {
  return /^\d+(-| to |d)\d+$/.test(attacks) ? findRoll(attacks)?.mean : undefined;
}

function routineOf(attacks: string | undefined, damage: string | undefined): Routine {
  if (attacks === undefined) return parseRoutine(damage ?? "", "damage");
  const plain = plainStat(attacks);
  const [, names, figures] = plain.match(ATTACKS_THEN_DAMAGE) ?? [];
  if (names) return routineOf(names, figures);
  if (damage === undefined) {
    const alone = parseRoutine(withRatesAsCounts(plain, false), "attacks");
    const own = alone.type === "attack" ? alone.damage : undefined;
    return (own && "type" in own && asAlternatives(alone, own)) || alone;
  }
  const blows = parseRoutine(damage, "damage");
  const listed = parseRoutine(withRatesAsCounts(plain, blowsIn(blows) > 1), "attacks");
  // A signed number is a bonus to hit, and some tables give the damage in both columns.
  if (/^[+-]\d+$/.test(plain) || (attacks === damage && ROLL.test(damage))) return blows;
  const rate = rateOf(plain);
  if (rate && counted(blows).terms.length === 1)
    return { type: "attack", count: rate, rolled: plain, name: "", damage: blows };
  if (counted(listed).terms.length > 0)
    return rate
      ? blows
      : withEffects(
          listed,
          namesIn(blows).filter((name) => /[a-z]{3}/.test(name)),
        );
  return withEffects(paired(listed, blows), [...(listed.effects ?? []), ...(blows.effects ?? [])]);
}

/** The most blows that a routine deals in a round. */
function blowsIn(routine: Routine): number {
  if (routine.type === "attack") {
    const { damage, count = 1 } = routine;
    return damage ? count * ("type" in damage ? blowsIn(damage) : 1) : 0;
  }
  const parts = routine.parts.map(blowsIn);
  return routine.type === "each" ? parts.reduce((sum, blows) => sum + blows, 0) : Math.max(0, ...parts);
}

/** The names of attacks that were counted, where they hold a quantity that was not: `twin blades`, `each of 5 heads`. */
function quantitiesIn(routine: Routine): string[] {
  return attacksOf(routine).flatMap(({ name, damage }) => {
    if (!damage) return [];
    return [
      ...(speaksOfSeveral(name) ? [name.replace(/\s+/g, " ")] : []),
      ...("type" in damage ? quantitiesIn(damage) : []),
    ];
  });
}

/** What may count an attack that is made once: `1d6 (2 fists)`, `claws (1d4 each)`. `outer` names the attack that deals these blows. */
function doubtfulCountsIn(routine: Routine, outer = ""): string[] {
  return attacksOf(routine).flatMap((attack) => {
    const { damage, numbered } = attack;
    if (!damage || blowsIn(attack) !== 1) return [];
    const name = `${outer} ${attack.name}`.replace(/\s+/g, " ").trim();
    if (numbered && mayCountAttacks(numbered, name, meanOf(attack))) return numbered;
    if (/[^s]s each$/.test(name)) return name;
    return "type" in damage ? doubtfulCountsIn(damage, name) : [];
  });
}

/** From a list of attacks, a list of damage, or both. `shape` makes the round of a game that has few actions. */
export function roundOf(attacks: string | undefined, damage: string | undefined, shape = (all: Routine) => all): Round {
  const written = [attacks, damage].filter((text) => text !== undefined).join("; ");
  if (written.length > LONGEST_ROUTINE)
    throw new Unreadable("value", `The attacks are past the limit of ${LONGEST_ROUTINE} characters.`);
  if (BY_LEVEL.test(plainStat(written)))
    throw new Unreadable(
      "attack",
      `${quoted(written)} depends on the monster's level. Give the dice in full, such as 3d6.`,
    );
  const listed = routineOf(attacks, damage);
  const made = shape(listed);
  const round = { ...summed(listed), ...counted(made) };
  const { mean, terms } = round;
  const names = namesIn(listed);
  const garbled = names.find(
    (name) =>
      !/[a-z]{3}/.test(name) ||
      /\dd\b|\bd\d|\dd[a-z+-]/.test(name.replace(/\d*d\d[\d+-]* \D+|\bor \d*d\d[\d+-]*$/g, "")),
  );
  if (garbled || mean > MOST_DAMAGE)
    throw new Unreadable("attack", `${quoted(garbled ?? written)} is not damage, such as 1d6, 2-8 or 2 × claw (1d4).`);
  if (terms.length === 0 && damage === undefined && !/\(|none|nil|^[0-]$/i.test(written))
    throw new Unreadable(
      "noDice",
      `The attack ${quoted(written)} has no damage. Give it, such as 1 bite (1d6), or write none.`,
    );
  if (terms.length === 0 && /^(by )?weapon/i.test(damage ?? names.join()))
    throw new Unreadable(
      "noDice",
      `${quoted(written)} gives no dice. Give the weapon's damage, such as 1d6 or by weapon.`,
    );
  const mark = blowsIn(made) === 1 && pluralMarkIn(plainStat(written));
  const isTotalGiven = /^\d+$/.test(attacks ?? "");
  const marks = mark ? [mark] : isTotalGiven ? [] : doubtfulCountsIn(listed);
  const uncounted = new Set([...quantitiesIn(listed), ...marks.map((each) => `more attacks (${each})`)]);
  return { ...round, leftOut: [...round.leftOut, ...uncounted] };
}
