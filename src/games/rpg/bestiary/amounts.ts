// Numbers as old-school books write them: `2d6+1`, `d8`, `2-8`, `b[2d10]+2`.

import { Unreadable } from "./unread.ts";

export interface Amount {
  /** As written, without spaces. */
  text: string;
  mean: number;
}

/** What follows a number that counts something other than damage: `1 point Strength loss`, `2d4 turns`. */
const NOT_DAMAGE = String.raw`\s*(?:(?:points? (?:of )?)?(?:str|dex|con|int|wis|cha)(?:\b|ength|terity|stitution|elligence|dom|risma)|(?:levels?|turns?|rounds|hours?|days?|feet|ft|[csegp]p|coins)\b|['’%])`;
const DICE = String.raw`(\d*)d(\d+)`;
const RANGE = String.raw`(\d+)(?: ?- ?| to )(\d+)`;
const BONUS = String.raw`(?: ?([+-]) ?(\d+)(?![\d-]|d\d|${NOT_DAMAGE}))?`;

/** The best or the worst of some dice, as Dungeon World writes it: `b[2d10]`, `w[2d8-2]`, and also `b[d8+d6]`. */
const KEPT = String.raw`([bw])\[(\d*d\d+(?:\+\d*d\d+)*)([+-]\d+)?\]`;
const MOST_SIDES = 1000;

/** Dice or a range with any bonus, in text that `plainStat` has made. */
export const ROLL = new RegExp(String.raw`(?<![a-wyz\d])(?:${DICE}|${RANGE}|${KEPT})(?!\d|d\d|${NOT_DAMAGE})${BONUS}`);

/** Lower case, with one kind of dash, space and times sign. */
export function plainStat(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[×✕]/g, "x")
    .replace(/\s+/g, " ")
    .replace(/\b([bw]) ?[[(](\d*d\d[\d +d-]*)[\])]/g, (_, which, dice) => `${which}[${dice.replaceAll(" ", "")}]`)
    .replace(/(?<=\d) d (?=\d)/g, "d")
    .replace(
      /\b(?:(best|better|highe(?:r|st))|wors[et]|lowe(?:r|st)) of (\d+d\d+)/g,
      (_, best, dice) => `${best ? "b" : "w"}[${dice}]`,
    )
    .replace(
      /(\d+d\d+),? \(?(?:take |keep )?(?:(best|highe(?:r|st))|worst|lowe(?:r|st))\b\)?/g,
      (_, dice, best) => `${best ? "b" : "w"}[${dice}]`,
    )
    .replace(/(\d+d\d+)k([hl])1?\b/g, (_, dice, which) => `${which === "h" ? "b" : "w"}[${dice}]`)
    .trim();
}

/** The mean of a whole number is the sum of its chances of reaching 1, 2, 3 and so on. */
function meanOfKept(dice: string, isBest: boolean): number {
  const groups = dice.split("+").map((group) => group.split("d").map((figure) => Number(figure || 1)));
  const highest = Math.max(...groups.map(([, sides]) => sides));
  if (highest > MOST_SIDES || groups.flat().includes(0)) throw new Unreadable("attack", `"${dice}" is not dice.`);
  let mean = 0;
  for (let face = 1; face <= highest; face++) {
    const every = (chance: (sides: number) => number): number =>
      groups.reduce((product, [count, sides]) => product * chance(sides) ** count, 1);
    const below = (sides: number): number => Math.min(1, (face - 1) / sides);
    mean += isBest ? 1 - every(below) : every((sides) => 1 - below(sides));
  }
  return mean;
}

/** The first dice or range in the text, and the text around it. */
export function findRoll(text: string): (Amount & { before: string; after: string }) | undefined {
  const match = ROLL.exec(text);
  if (!match) return undefined;
  const [whole, dice, sides, low, high, which, kept, inner, sign, bonus] = match;
  if (Number(low) > Number(high) || Number(sides) === 0)
    throw new Unreadable("attack", `"${whole}" is not dice or a range.`);
  const plain = sides ? (Number(dice || 1) * (Number(sides) + 1)) / 2 : (Number(low) + Number(high)) / 2;
  const mean = kept ? meanOfKept(kept, which === "b") + Number(inner ?? 0) : plain;
  return {
    text: whole.replace(" to ", "-").replaceAll(" ", ""),
    mean: Math.max(0, mean + (bonus ? Number(sign + bonus) : 0)),
    before: text.slice(0, match.index),
    after: text.slice(match.index + whole.length),
  };
}
