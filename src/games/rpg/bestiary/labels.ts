// The labels of a line of stats, and where they stand: `AC`, `HD`, `#AT`, and those such as `MV` that are not used.

import type { Stat } from "./stats.ts";

/** Labels, each with what must follow it so that a word such as "at" in a sentence is not taken for one. */
const LABELS: [Stat, string][] = [
  ["aac", String.raw`aac(?=[\s:=]*\d)`],
  ["dac", String.raw`dac(?=[\s:=]*[-–−]?\d)`],
  ["ac", String.raw`armou?r class\b|ac(?![a-z])`],
  ["hitDice", String.raw`hit dice\b|hd(?=\s*[:=]|\s*[^\s,;:)a-z]| d\d| [a-z]+[,;])`],
  ["hp", String.raw`(?:hit points|hit protection|hp)(?=[\s:=]*\d|: *\w)`],
  [
    "attacks",
    String.raw`(?:no\.? (?:of )?|# ?)(?:attacks|atks?|att?)(?![a-z])|(?:attacks?|atks?|atts?)(?![a-z])(?:\(s\))?(?! bonus)|at(?=:? ?\d|: )|a(?=: )`,
  ],
  [
    "damage",
    // In `d6 damage 1 piercing` the word is no label.
    String.raw`(?:damage(?:/attack| per attack)?|dmg|dam|dg)(?=[\s:=.]+[+\da-z]|\d)(?!(?<=d\d[\d\]+-]* \w+) (?:\d+ piercing|[a-z]{2}))|d(?=:? \d|: )|(?<=[,;] )d(?= [a-z]+ \(?\d*[d-]\d)`,
  ],
  ["armor", String.raw`armou?r(?=[\s:=]+\w)`],
];

/** These open a list of powers, whose own words may well be "attack" or "damage". */
const POWERS = String.raw`special (?:attacks?|defen[cs]es?|abilities|qualit(?:y|ies))|special(?=:)|(?<=; )special|sa|sd|(?<=[;,.] |^)sp(?=:? )|sp(?=:? \w*\d|:)`;

/** These are as often part of a name, as in `Mira (Th 4)`, so none opens the stats. */
const LATE = String.raw`exp|x\.p\.|th|st|mor|bab|cl`;
const IS_LATE = new RegExp(`^(?:${LATE})$`, "i");

/** Stats that the conversion does not use. They matter because each ends the stat before it. */
const UNUSED = [
  "thac[0o]|attack bonus|ab|init(?:iative)?|mv|move(?:ment)?|speed|ml|morale|al|align(?:ment)?|sz|size",
  "sv|saves?(?: as)?(?! or| vs)|saving throws?|xp|cl/xp|challenge level(?:/xp)?|tt|treasure(?: type)?|hoard class|hc",
  String.raw`(?:${LATE})(?=:? [+-]?\d+(?![\d–-]|d\d))`,
  String.raw`na|(?:no\.? |number |# ?)(?:app(?:earing)?|enc(?:ountered)?)`,
  String.raw`(?:act|action dic?e)(?=:? (?:\w*\d|special)|:)|crit(?=:? (?:[\d-]+ )?\w+ ?/ ?\d*d\d|:? \d*d\d|:)`,
  String.raw`(?:mr|int|lvl?|level|challenge|cr)(?=:? \w*\d|:)|(?:str|dex|con|wis|wil|cha|ctrl)(?=:? [+-]?\d)`,
].join("|");

const LABEL = new RegExp(
  `(?<![a-z\\d])(?:${[...LABELS.map(([, label]) => label), `(?:${POWERS})(?![a-z])`, `(?:${UNUSED})(?![a-z])`].map((label) => `(${label})`).join("|")})`,
  "iy",
);

export interface Label {
  stat: Stat | undefined;
  isPowers: boolean;
  from: number;
  to: number;
}

/** Before the first stat comes the name, which may hold a label's word, as "Attack Dog" and "Level 1 Acolyte:" do. */
function opensStats(label: string, before: string, after: string): boolean {
  if (IS_LATE.test(label) || /^: *(AC|HD|HP|AL|MV)\b/.test(after)) return false;
  if (before === "" && /^(level|lvl)$/i.test(label) && /^ \d+ [A-Z]?[a-z][^,;:]*: *(AC|HD|HP)\b/.test(after))
    return false;
  if (before === "" && (/^(Atk|Att|Act|Crit)$/.test(label) || /^( {2}|\s*\[)/.test(after))) return true;
  if (before === "" && /^(Attacks?|Damage)$/.test(label) && /^ [a-z ]+\((\+\d+, )?\d*d\d/.test(after)) return true;
  return (
    /^[A-Z#]{2,3}$/.test(label) ||
    /^\s*[:=]|^\t|^\s*[-–−+]?[\d½¼]/.test(after) ||
    (/: $/.test(before) && /^At[kt]$/.test(label))
  );
}

/** Whether a label's word is only a word of the stat that is open, as in `Atk touch attack +2`. */
function isWithin(open: Label, stat: Stat | undefined, label: string, before: string, after: string): boolean {
  if (/^\s*[:=]/.test(after) || /[;|\t]\s*$/.test(before)) return false;
  if (label.startsWith("attacks") && /\b(two|three|four|five|six) $/i.test(before)) return true;
  if (open.isPowers)
    return (
      !(/^[A-Z]/.test(label) && /[,.]\s*$/.test(before)) && !(/^[A-Z#]{2,5}0?$/.test(label) && /^ ?\d/.test(after))
    );
  return (
    open.stat === "attacks" &&
    (stat === "attacks" || stat === "armor" || !stat) &&
    /[a-z] $/.test(before) &&
    /^[a-z]/.test(label) &&
    !/^ ?\d/.test(after)
  );
}

/** Where each label stands. One in brackets, as in `HD 2 (hp 9)`, belongs to the stat that it follows. */
export function labelsIn(text: string): Label[] {
  const found: Label[] = [];
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    // A whole block may stand in brackets after its name, but so may an attack's dice.
    if (
      "([".includes(text[at]) &&
      (found.length + depth > 0 || /^.([bw]\[)?(\d*d\d|\d+ damage)/i.test(text.slice(at, at + 12)))
    )
      depth++;
    else if (")]".includes(text[at])) depth = Math.max(0, depth - 1);
    LABEL.lastIndex = at;
    const match = depth === 0 && LABEL.exec(text);
    if (!match) continue;
    const group = match.findIndex((each, i) => i > 0 && each) - 1;
    const label = { stat: LABELS[group]?.[0], isPowers: group === LABELS.length, from: at, to: LABEL.lastIndex };
    const around = [match[0], text.slice(Math.max(0, at - 7), at), text.slice(label.to, label.to + 30)] as const;
    const open = found.at(-1);
    if (open ? isWithin(open, label.stat, ...around) : !opensStats(...around)) continue;
    found.push(label);
    at = label.to - 1;
  }
  return found;
}

/** More than any game has stats. Each run means reading the line again. */
const MOST_RUNS = 10;
const AFTER = "hd|hp|hit points|hit protection|armou?r|str|dex|wil|ctrl";
const PAIR = String.raw`([\d½¼][\d+/*-]*)(?<!/) ?(${AFTER})\b(?: each)?`;
/** A run of such pairs ends the line or a clause, or has an attack after it. */
const PAIRS = new RegExp(
  String.raw`(?<![\w+/.-]|[a-z] to |regains? )${PAIR}(?:\s+${PAIR})*(?=\s*(?:[,;.|()•·—–]|$)|\s+[a-z][a-z ]*\(?d\d|\s+ac\b)`,
  "gi",
);
const WORDY_PAIRS = [
  /(?<=[,;] ?)(\d+) (attacks?)(?=[,;]|$)/i,
  /(?<=[\d\]][,;] ?)(\d*d\d[\d+-]*) (damage|dmg)(?=[,;.)]|$)/i,
];

/** Puts each label before its number, where a game has it after: `7 HP, 1 Armor`, `2 HD, 1 attack, 1d6 damage`. */
export function labelsFirst(given: string): string {
  const statsIn = (text: string): (Stat | undefined)[] => labelsIn(text).map(({ stat }) => stat);
  let runs = 0;
  let text = given.replace(PAIRS, (run: string, ...more) => {
    if (++runs > MOST_RUNS) return run;
    const at: number = more.at(-2);
    const open = labelsIn(given.slice(0, at + 1)).at(-1);
    const since = open && given.slice(open.to, at);
    const turned = run.replace(new RegExp(PAIR, "gi"), "$2 $1");
    const elsewhere = statsIn(given.slice(0, at) + given.slice(at + run.length));
    const isValue = since !== undefined && (open?.isPowers || /^[\s:=]*$|[([][^)\]]*$/.test(since));
    return isValue || statsIn(turned).some((stat) => stat && elsewhere.includes(stat)) ? run : turned;
  });
  for (const pattern of WORDY_PAIRS) {
    const match = pattern.exec(text);
    const [stat] = match ? statsIn(`${match[2]}: 1`) : [];
    const earlier = match ? labelsIn(text.slice(0, match.index)) : [];
    if (earlier.length > 0 && !earlier.some((label) => label.stat === stat || label.isPowers))
      text = text.replace(pattern, "$2 $1");
  }
  return text;
}
