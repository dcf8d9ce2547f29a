// How many attacks a monster makes, where that is said in words: `bite twice`, `a pair of pincers`, `twin blades`.

import { NUMBER_WORDS } from "../../../read/number-words.ts";
import { namesBlow, namesWeapon } from "./threats.ts";

/** For a pattern: any of them past one. */
export const SEVERAL_IN_WORDS = NUMBER_WORDS.slice(1).join("|");
const ADVERBS = ["once", "twice", "thrice"];

/** The value of `3`, `three` or `thrice`; 0 for any other word. */
export const countIn = (word: string): number =>
  Number(word) || NUMBER_WORDS.indexOf(word) + 1 || ADVERBS.indexOf(word) + 1;

const NUMBER = String.raw`\d+|${NUMBER_WORDS.join("|")}`;
/** Only within an attack and at its end: `twice a day` and `twice when wounded` are not every round. */
const TIMES = new RegExp(
  String.raw`(?<![,;] ?)\b(?:(twice|thrice)|(${NUMBER}) times)(?: (?:a|per|each) round)?(?= ?[),;]| ?\(d?\d|$| (?:and|or) )`,
  "g",
);
const OPENING = "(?<=^|[,;/] ?| and | or )";
const TWO = new RegExp(`${OPENING}(?:(?:a |one |1 )?pair of|both) (?=[a-z]+s ?(?:[(,;/+]|$|and |or ))`, "g");
const AT_MOST = new RegExp(`${OPENING}up to (?=(?:${NUMBER}) [a-z]+s\\b)`, "g");

/** Text that `plainStat` has made, with such counts as figures. */
export function withCountsAsFigures(text: string): string {
  return text
    .replace(TIMES, (_, adverb?: string, number = "") => `x${countIn(adverb ?? number)}`)
    .replace(TWO, "2 ")
    .replace(AT_MOST, "");
}

const PER_ROUNDS = /(?<=^| or )(\d)(?: attacks?)? ?(?:\/|per |every |in |a ) ?([1-9])? ?(?:round|rd)s?\b(?![^()]*\))/g;
const RATIO = /(?<=^| or )(\d) ?\/ ?(\d)(?=$| ?\(| [a-z])(?![^()]*\))/g;
const SURE_RATE = /^([357]\/2|4\/3|5\/4)$/;

/**
 * A list of attacks with its rates as counts: `3/2` is three in two rounds, or 1.5. Beside a list of names or of
 * figures, `2/1` and `1/2` are rather two sorts of attack.
 */
export function withRatesAsCounts(attacks: string, hasSeveralFigures: boolean): string {
  const count = (made: string, rounds = "1"): string => String(Number((Number(made) / Number(rounds)).toFixed(2)));
  const isOneSort = !hasSeveralFigures && !/\([^()]*[/,]/.test(attacks);
  return attacks
    .replace(PER_ROUNDS, (_, made, rounds) => count(made, rounds))
    .replace(RATIO, (ratio, made, rounds) =>
      SURE_RATE.test(`${made}/${rounds}`) || (isOneSort && /[1-4]/.test(rounds)) ? count(made, rounds) : ratio,
    );
}

const SEVERAL = new RegExp(
  [
    String.raw`(?<![\w+-])[2-9] ?(?:/|per ) ?(?:round|rd)\b`,
    // Neither `two-handed sword` nor `10' pole` is a count.
    String.raw`(?<![\w+-])(?:[2-9]|\d\d|${SEVERAL_IN_WORDS})(?= (?!hand|ft|feet|foot)[a-z]{3})`,
    String.raw`\b(?:twice|thrice|double|triple|twin|dual|many|several|multiple|pairs?|dozen|x ?[2-9])\b(?![- ](?:hand|bladed|bit\b|edge|head))`,
    String.raw`\b(?:per|each|every) (?:head|arm|target|foe|opponent)|\b(?:to|against|hits) (?:all|every)`,
  ].join("|"),
);

/** Whether what is left as an attack's name, once its count and its dice are taken, still speaks of a quantity. */
export const speaksOfSeveral = (name: string): boolean => SEVERAL.test(name);

/** What implies more blows than one without counting them: `1d6 each`, or a bonus to hit for each, `+5/+0`. */
export const pluralMarkIn = (text: string): string | undefined =>
  text.match(/\+\d+(?:\/[+-]\d+)+|\d*d\d[\d+-]* each\b(?! (?:round|turn))/)?.[0];

/** Whether the brackets after an attack may count it. A bare number may instead be its `mean` damage, and weapons its stock. */
export function mayCountAttacks(numbered: string, name: string, mean: number): boolean {
  const what = numbered.replace(/^\d+ ?/, "");
  if (what) return /^#?at/.test(what) || (/(?<!point)s$/.test(what) && namesBlow(what) && !namesWeapon(what));
  return Math.abs(Number(numbered) - mean) >= 1 || (numbered === "2" && /[^s]s\b/.test(name));
}
