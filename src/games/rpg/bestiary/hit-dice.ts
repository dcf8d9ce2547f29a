// Hit dice and stated hit points: `4+1`, `1/2 (1d4 hit points)`, `11** (+9)`, `4+1 (19hp)`.

import { quoted } from "../../../engine/suggest.ts";
import { findRoll, plainStat } from "./amounts.ts";
import { HP_PER_HIT_DIE } from "./conversion.ts";
import { Unreadable } from "./unread.ts";

const HP_WORD = String.raw`(?:hp|h\.p\.|hit ?points?|hits)`;
const NAMES_HP = new RegExp(HP_WORD);
const FILLER = new RegExp(String.raw`${HP_WORD}:?|\beach\b|\.$`, "g");
/** Modules print one for each point, to cross off. */
const CHECK_BOXES = /[☐□❏❑❒◻]/g;
const FRACTIONS: Record<string, string> = { "½": " 1/2", "¼": " 1/4", "⅛": " 1/8", "⁄": "/" };

/** The mean of hit points given as `19`, `19 (4d8+1)`, `2d8` or, for several creatures, `4, 5, 3`. */
export function meanHitPoints(given: string): number | undefined {
  const text = plainStat(given.replace(CHECK_BOXES, " ")).replace(FILLER, "");
  const outside = text.replace(/\([^()]*\)/g, "").trim();
  if (/^\d+((, ?\d+){2,}|, \d+)?$|^\d\d?( \d\d?)+$/.test(outside)) {
    const each = outside.split(/, ?| /).map(Number);
    return each.reduce((sum, hp) => sum + hp) / each.length;
  }
  const roll = findRoll(outside);
  return roll && `${roll.before}${roll.after}` === "" ? roll.mean : undefined;
}

function statedIn(text: string): number | undefined {
  const asides = [...text.matchAll(/[([]([^()[\]]*)/g)].map(([, aside]) => aside);
  const stated = [...asides, text].find((part) => NAMES_HP.test(part));
  return stated === undefined ? undefined : meanHitPoints(stated);
}

function diceIn(count: string): number {
  const [, whole = "0", top, bottom] = count.match(/^(?:(\d+) )?(\d+)\/(\d+)$/) ?? [];
  return top ? Number(whole) + Number(top) / Number(bottom) : Number(count.replace(",", "."));
}

/** The mean HP that a hit dice entry stands for. Stars mark special powers, and `(+9)` is an attack bonus. */
export function meanOfHitDice(given: string): number {
  const text = plainStat(given.replace(/[½¼⅛⁄]/g, (sign) => FRACTIONS[sign])).replaceAll("*", "");
  const stated = statedIn(text);
  if (stated !== undefined) return stated;
  const bare = text.replace(/[([][^()[\]]*[)\]]|hd|hit dic?e|hp|\.$/g, "").trim();
  const [, count, sign, rest] = bare.match(/^((?:\d+ +)?\d+\/[1-9]\d*|\d*[.,]?\d+) *(?:([+-]) *(\S+))?$/) ?? [];
  const bonus = rest === undefined ? 0 : /^\d+$/.test(rest) ? Number(rest) : meanHitPoints(rest);
  // `1-1` is a die less a point; `6-8` is a range of sizes.
  if (/^\d+ (to|or) \d/.test(bare) || (sign === "-" && Number(bonus) > Number(count)))
    throw new Unreadable("hp", `HD ${quoted(given)} is a range. Give one number of hit dice, or the HP.`);
  // `4 (d12)` names the die, and `4 (4d12)` the whole roll.
  const [, roll, rolls, sides] = text.match(/\(((\d*)d(\d+)(?: ?[+-] ?\d+)?)\)/) ?? [];
  if (count && rolls && rolls === count && /[+-]/.test(roll)) return meanHitPoints(roll) ?? 0;
  if (sides && !rolls && diceIn(count ?? "1") < 1) return (Number(sides) + 1) / 2;
  const perDie = sides && (!rolls || rolls === count) ? (Number(sides) + 1) / 2 : HP_PER_HIT_DIE;
  if (count && bonus !== undefined && diceIn(count) > 0)
    return perDie * diceIn(count) + (sign === "-" ? -bonus : bonus);
  const rolled = /\d?d\d/.test(bare) ? meanHitPoints(bare) : undefined;
  if (rolled === undefined)
    throw new Unreadable("hp", `HD ${quoted(given)} is not hit dice, such as 3, 4+1, 1-1 or 1/2.`);
  return rolled;
}
