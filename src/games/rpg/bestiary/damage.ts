// A monster's damage modifier: as the game's own, with whatever note follows it, or converted from a round of attacks.

import { DAMAGE_TIERS } from "../tiers.ts";
import type { Reckoning } from "./account.ts";
import { actionsIn, withActions } from "./action-dice.ts";
import { findRoll } from "./amounts.ts";
import { topicOf, wordsIn } from "./asides.ts";
import { damageModifier } from "./conversion.ts";
import { besideTier, type Converted, isNumber, isOldSchool, noted, textOf } from "./convert.ts";
import { type Round, roundOf } from "./round.ts";
import type { Written } from "./stats.ts";
import type { SystemName } from "./systems.ts";
import { harmIn, namesBlow } from "./threats.ts";
import { Unreadable } from "./unread.ts";

/** Beside damage dice, a "damage bonus" is the old game's, and nothing says which blows get it. */
function refuseBonusToDice(stats: Written["stats"]): void {
  const dice = textOf(stats, "damage") ?? "";
  if (isOldSchool(stats) && /d\d/i.test(dice))
    throw new Unreadable("attack", `It has both damage dice (${dice}) and a damage modifier. Give one, such as 1d6+2.`);
}

export type ConvertedDamage = Converted & Reckoning;

export function damageOfRound({ mean, terms, ...reckoning }: Round): ConvertedDamage {
  const value = damageModifier(mean);
  const sum = terms.length > 0 ? `${terms.join(" + ")} = ${Number(mean.toFixed(2))} a round` : "no damage dice";
  return { value, working: `${sum} → damage +${value}`, ...reckoning };
}

/** Whether a number opens dice rather than a note: `2 claws (1d4)`, `2 × 1d6`, `1/1/2`. */
const opensDice = (note: string): boolean => /^ ?(x ?\d*d\d|\/ ?\d|\d)|^ (?!plus |and )[a-z ]+\(?\d*d\d/.test(note);

/** `7 (2d6)`, `1 point nip, 1d8 kick` and `5 x 2` are damage dealt, except among the game's own modifiers. */
function seemsDealt({ value, note }: { value: number; note: string }): boolean {
  const roll = findRoll(note);
  if (!roll) return /^ ?x ?\d/.test(note);
  return roll.before.trim() === "(" ? Math.abs(roll.mean - value) < 1 : /^ ?(hp|p(oin)?ts?)\b/.test(note);
}

const SEVERAL = /^([2-9]|\d\d)|\d.*,|\b(twice|thrice|times|two|three|four|five|six)\b/i;

/** A modifier leaves out its note, unless that only names the blow, and any attacks that are given beside it. */
function modifier(value: unknown, note: string, attacks = ""): ConvertedDamage {
  const remarks = note.split(/(?=[,;&([]|\+(?! ?\d+(?![\dd]))|\bplus |\band )/).flatMap((piece) => {
    const remark = piece.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, "");
    const isAdded = /^(\+|plus )|\d/.test(piece);
    return remark === "" || (!isAdded && namesBlow(remark)) ? [] : remark;
  });
  const isSeveral = SEVERAL.test(attacks) && harmIn(attacks).length === 0;
  return { value, used: [], leftOut: [...remarks, ...(isSeveral ? [`attacks: ${attacks}`] : [])] };
}

function shapeOf({ others }: Written, system: SystemName | undefined): Parameters<typeof roundOf>[2] {
  if (system === "cairn") return (listed) => withActions(listed, 1);
  const actions =
    system === "dcc" && actionsIn(wordsIn(others.find(({ label = "" }) => topicOf(label) === "actionDice")?.value));
  return actions ? (listed) => withActions(listed, actions) : undefined;
}

/** In Cairn's `two daggers (d6+d6)` the dice already stand for both. */
const PAIRED_WEAPONS =
  /\b(?:two|2 ?[x×]?|both|(?:a )?pair of|twin|dual) (?=[a-z ]+\(1?d\d+ ?\+ ?1?d\d+(?! ?\+ ?1?d))/gi;

/** Cairn's `d8+d8` is the higher of the two, and Shadowdark's `2d4 ray` is so many rays. */
function inCommonTerms(text: string | undefined, system: SystemName | undefined): string | undefined {
  if (system === "cairn")
    return text?.replace(PAIRED_WEAPONS, "").replace(/\b1?d\d+(?: ?\+ ?1?d\d+)+/gi, (dice) => `b[${dice}]`);
  return system === "shadowdark" ? text?.replace(/(?<=^|\b(?:and|or) )(\d+d\d+) (?=[a-z].*\+\d)/gi, "$1 x ") : text;
}

/** `hasModifiers` where others in its file have a plain modifier for their damage. */
export function damageOf(written: Written, system: SystemName | undefined, hasModifiers: boolean): ConvertedDamage {
  const { stats } = written;
  const [attacks, damage, stated] = (["attacks", "damage", "damageModifier"] as const).map((stat) =>
    textOf(stats, stat),
  );
  if (stated !== undefined) refuseBonusToDice(stats);
  const given = stated ?? damage;
  if (given !== undefined) {
    const tiered = besideTier(DAMAGE_TIERS, given);
    if (tiered !== undefined && !(/^none$/i.test(given) && /d\d/.test(attacks ?? "")))
      return modifier(tiered, "", attacks);
    const hasDice = isOldSchool(stats) || system !== undefined;
    const found = noted(DAMAGE_TIERS, given);
    const isModifier = stated !== undefined || !hasDice || /^(\+|(?!none)[a-z])/i.test(given);
    if (found && isModifier && !opensDice(found.note) && (hasModifiers || stated !== undefined || !seemsDealt(found)))
      return modifier(found.value, found.note, attacks);
    // What is no dice either is left for the schema to explain.
    const isFaulty = hasDice ? isNumber(given) && /^[+-]/.test(given) : isNumber(given) || !/\d|^[-–—]$/.test(given);
    if (stated !== undefined || isFaulty) return modifier(given, "", attacks);
  } else if (attacks === undefined) return modifier(0, "");
  const [listed, blows] = [attacks, damage].map((text) => inCommonTerms(text, system));
  const shape = shapeOf(written, system);
  const round = roundOf(listed, blows, shape);
  return damageOfRound(
    system === "dcc" && !shape ? { ...round, leftOut: [...round.leftOut, "its action dice"] } : round,
  );
}
