// The one check at the end of reading, which every format passes through: each die and attack in a monster's entry
// was used, or is named as left out. It reads the entry afresh, so it also catches what a parser let fall.

import { quoted } from "../../../engine/suggest.ts";
import { STRAY_DICE } from "../verdict.ts";
import { ACTION_DICE } from "./action-dice.ts";
import { plainStat } from "./amounts.ts";
import { type Feature, featuresIn, type Topic, topicOf, wordsIn } from "./asides.ts";
import type { Aside, Stat, Written } from "./stats.ts";
import {
  bearsOnFight,
  covers,
  diceIn,
  harmIn,
  hazardsIn,
  isHarmless,
  isProofAgainstWeapons,
  namesBlow,
} from "./threats.ts";
import { Unreadable } from "./unread.ts";

/** What the conversion made of a monster's attacks. */
export interface Reckoning {
  /** The figures that it counted, or weighed against a more damaging choice. */
  used: string[];
  /** What it knew that it could not count. */
  leftOut: string[];
  /** The list of actions that it went by, if it had no attacks. */
  actions?: Aside;
}

const LONGEST_NAME = 60;
const MOST_NAMED = 24;
const MOST_DETAILS = 3;

const without = (dice: readonly string[], taken: readonly string[]): string[] => {
  const left = [...dice];
  for (const die of taken) if (left.includes(die)) left.splice(left.indexOf(die), 1);
  return left;
};

/** In its attacks, a word such as "breath" or "drain" mostly names a blow that was counted. */
const MAY_BE_COUNTED = ["breath", "drain", "grapple", "swallow", "more attacks"];

/** Dice, and ranges such as `2-8` that are not distances. */
const figuresIn = (text: string): string[] => [
  ...diceIn(text),
  ...(plainStat(text)
    .replaceAll(" to ", "-")
    .match(/(?<![\w'’"/+-]|(?:range|rng|reach):? )\d+-\d+(?![\w'’"]|-\d+-|-(?!\d)| [csegp]p\b)/g) ?? []),
];

/** Words in brackets after a figure, unless they only say what deals the blow: `1d6 (rot)`, but not `5 (axe)`. */
const remarksIn = (text: string): string[] =>
  [...text.matchAll(/(?<=(?:d\d+|\d[+-]\d+|^\+?\d+)\** ?\()[^()\d]+(?=\))/g)].flatMap(([remark]) =>
    namesBlow(remark) ? [] : remark,
  );

function inStats({ stats }: Written, { used, leftOut }: Reckoning): string[] {
  const textOf = (stat: Stat): string => wordsIn(stats[stat]);
  const known = figuresIn([...used, ...leftOut].join(" "));
  const attacks = (["attacks", "damage", "damageModifier"] as const).map(textOf);
  const defences = (["ac", "aac", "dac", "armor"] as const).map(textOf);
  // Past the first, which are its hit dice, dice beside a word other than "hp" are something else.
  const vitals = (["hp", "hitDice"] as const).map(
    (stat) => textOf(stat).match(/\b(?!hp|hit|avg|ave|or\b)[a-z]{3,} \(?\d*d\d.*/i)?.[0] ?? "",
  );
  // With no AC, the armor's figure is all that is read of `2 + shield`.
  const added = defences.slice(0, -1).join("") === "" && textOf("armor").match(/(?<=\w\W*)(?:\+|\bplus )[^)]+/i)?.[0];
  return [
    ...(added ? [`armor ${added}`] : []),
    // Basic Fantasy marks the AC of one that only magic or silver harms.
    ...(defences.some((text) => /\d ?\([ms]\)/.test(text)) ? ["resists weapons"] : []),
    ...attacks.flatMap((text) => without(figuresIn(text), known)),
    ...attacks.flatMap(remarksIn),
    ...attacks.flatMap(hazardsIn).filter((hazard) => used.length === 0 || !MAY_BE_COUNTED.includes(hazard)),
    ...attacks.flatMap((text) => text.match(/(?:energy|level|life) drain|drains? (?:\w+ )?levels?/i) ?? []),
    ...[...defences, ...vitals].flatMap((text) => [...harmIn(text), ...hazardsIn(text)]),
  ];
}

/** An action's keys often repeat its sentence, so here a die is looked for but not counted. */
function inActions({ value }: Aside, { used, leftOut }: Reckoning): string[] {
  const known = new Set(diceIn([...used, ...leftOut].join(" ")));
  return harmIn(wordsIn(value)).filter((harm) => diceIn(harm).some((die) => !known.has(die)));
}

/** "Fire Breath (6d6 fire damage)". `isPower` where any bearing on a fight is reason enough to name it. */
function ofFeature({ name, text }: Feature, isPower: boolean): string[] {
  const harm = harmIn(text);
  const hazards = hazardsIn(text);
  if (name === undefined) return [...hazards, ...(harm.length > 0 ? [`${STRAY_DICE} ${harm.join(", ")}`] : [])];
  const isNamed = isPower && (text === "" ? !isHarmless(name) : bearsOnFight(text));
  if (harm.length + hazards.length + hazardsIn(name).length === 0 && !isNamed) return [];
  const details = [...harm, ...hazards.filter((hazard) => !covers(name, hazard)).slice(0, MOST_DETAILS)];
  return [details.length > 0 ? `${name} (${details.join(", ")})` : name];
}

/** A short list such as `poison, hug for 2d6` is named in its own words. */
function ofPowers(value: unknown): string[] {
  return featuresIn(value).flatMap((feature) => {
    if (feature.name !== undefined) return ofFeature(feature, true);
    return feature.text.split(/[,;] (?![^()]{0,200}\))/).flatMap((item) => {
      if (isHarmless(item)) return [];
      if (item.length <= LONGEST_NAME) return item.replace(/\.$/, "");
      const found = ofFeature({ text: item }, true);
      return found.length > 0 ? found : `${item.slice(0, LONGEST_NAME / 2).trim()}…`;
    });
  });
}

const LIKE_AN_ATTACK =
  /^(?!.*(type|resist|immun|vulner|bonus|special|note|tag|name|base|hit))(.*(damage|dmg|attack|atk)|weapons?$|actions?$)/i;

/** A title in prose may hold any word, as "Mirror Image" does. It is a heading only over a few words, or over a list. */
function topicIn({ label = "", form }: Aside, text: string): Topic | undefined {
  const topic = topicOf(label);
  if (form !== "prose" || topic === "prose") return topic;
  return (topic === "powers" ? /s$|^special/i.test(label) : text.length < LONGEST_NAME) ? topic : undefined;
}

function ofAside(aside: Aside): string[] {
  const { label, value, form } = aside;
  const text = typeof value === "number" ? String(value) : wordsIn(value);
  if (form === "stray") return ofPowers(value);
  if (label === undefined) return ofFeature({ text }, false);
  switch (topicIn(aside, text)) {
    case "elsewhere":
      return /damage/i.test(text) ? harmIn(text) : [];
    case "actionDice":
      return harmIn(text.replace(ACTION_DICE, ""));
    case "plain":
      return harmIn(text);
    case "defence":
      return [...harmIn(text), ...(isProofAgainstWeapons(text) ? ["resists weapons"] : [])];
    case "prose":
      return ofFeature({ text }, false);
    case "powers":
      // Under a heading such as "Multiattack", a bare figure or a yes has no name of its own.
      if (LIKE_AN_ATTACK.test(label) && /^([2-9]|yes|true|[xy])$/i.test(String(value))) return [`${label}: ${value}`];
      return /^crit/i.test(label) && text ? [`crit ${text}`] : ofPowers(value);
    default: {
      if (value === true) return hazardsIn(label);
      const isHarm = form !== "prose" && (LIKE_AN_ATTACK.test(label) || /breath/i.test(label));
      if (isHarm && text.length < LONGEST_NAME && /[\p{L}2-9]|\d\d/u.test(text) && !/^(none|no)$/i.test(text))
        return [`${label}: ${text}`];
      return isHarmless(text) ? [] : ofFeature({ name: label || undefined, text }, form === "prose");
    }
  }
}

/** Old-school books star the hit dice of a monster with special powers, and say "see below" for what has no room. */
function hints({ stats }: Written): string[] {
  const texts = [stats.hitDice, stats.attacks, stats.damage, stats.damageModifier].map(wordsIn);
  return texts.some((text) => /\d[*†‡](?! ?\d)|\bsee (below|text|description)/i.test(text))
    ? ["a special ability"]
    : [];
}

/** Without repeats, and without a bare "poison" beside "Poison (1d4 rounds)". */
function distinct(names: readonly string[]): string[] {
  const folded = names.map((name) => name.toLowerCase());
  const isCovered = (name: string, at: number): boolean =>
    folded.indexOf(name) < at || (!/\d/.test(name) && folded.some((other) => other !== name && covers(other, name)));
  return names.filter((_, at) => !isCovered(folded[at], at));
}

/** A monster with no attack is never given +0 while anything suggests that it has one. */
export function refuseUnarmed({ others }: Written, isForeign: boolean): void {
  const heading = others.find(({ label = "", form, value }) => form !== "prose" && value && LIKE_AN_ATTACK.test(label));
  if (heading)
    throw new Unreadable(
      "heading",
      `${quoted(heading.label)} is not a stat. Call it damage or attacks, with text such as 2 claws (1d4), or remove it.`,
    );
  const suspect = others.find((aside) => aside.form === "stray" || diceIn(ofAside(aside).join(" ")).length > 0);
  if (!suspect && !isForeign) return;
  const where = suspect ? ` ${quoted(suspect.label || wordsIn(suspect.value))} was not read as one.` : "";
  throw new Unreadable(
    "noAttack",
    `It has no attack that could be found.${where} Give one under attacks or damage, such as bite (1d6), or write none.`,
  );
}

/** All that the monster's entry gives and its numbers leave out. `played` are the abilities that stand for some of it. */
export function leftOutOf(written: Written, reckoning: Reckoning, played: readonly string[]): string[] {
  const isProse = ({ label, form }: Aside): boolean =>
    label === undefined ? form !== "stray" : topicOf(label) === "prose";
  const prose = written.others.filter(isProse).map(({ value }) => wordsIn(value).replace(/[^.]$/, "$&."));
  const inOthers = [...written.others.filter((aside) => !isProse(aside)), { value: prose }].flatMap((aside) =>
    aside === reckoning.actions ? inActions(aside, reckoning) : ofAside(aside),
  );
  const found = [...reckoning.leftOut, ...inStats(written, reckoning), ...inOthers];
  const named = [...new Set(found.map((name) => name.replace(/^(plus|and|\+) ?\b/, "")))];
  const all = distinct(named.length + played.length > 0 ? named.slice(0, 10 * MOST_NAMED) : hints(written))
    .filter((name) => !played.some((ability) => ability.trim().toLowerCase() === name.toLowerCase()))
    .map((name) => (name.length > 2 * LONGEST_NAME ? `${name.slice(0, 2 * LONGEST_NAME)}…` : name));
  return all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), "and more"] : all;
}
