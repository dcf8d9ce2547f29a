// One line of stats: `Ogre: AC 5 [14], HD 4+1 (19hp), Att 1 × club (1d10), MV 90'`. Nothing in it is thrown away.

import { topicOf, withoutMarkup } from "./asides.ts";
import { type Label, labelsFirst, labelsIn } from "./labels.ts";
import { countInName, mayHoldCount } from "./name-counts.ts";
import { HP_AS_TIER, ownTermsLabelled } from "./own-terms.ts";
import type { Aside, Stat } from "./stats.ts";

export type Stats = Partial<Record<Stat, string>>;

export interface StatLine {
  /** The text before the first label is the name. */
  stats: Stats;
  others: Aside[];
  /** Whether it has any label, used or not. */
  isLabelled: boolean;
}

const LONGEST_LINE = 5_000;
const LONGEST_GROUP = 60;
const NUMBERS: readonly (Stat | undefined)[] = ["ac", "aac", "dac", "hitDice", "hp", "armor"];
/** The six scores, in any game's order. Their `D 14` is no damage. */
const SCORES = /\bS:? ?[+\-–−]?\d+(?:\/\d+)?(?:[,;]? (?:[IWDC]|C[hHo]):? ?[+\-–−]?\d+(?![\d–/-]|d\d)){2,5},?/;

const trimmed = (text: string): string =>
  text
    .replace(/^[\s:=.,;|•·—]+(?!(?<=\.)\d)/, "")
    .replace(/(?<![\s,;.|/•·])[\s,;.|/•·]+$/, "")
    .replace(/ [-–—]$/, "");

/** A stat ends with its sentence, or with the bracket that the whole block stands in. The rest is prose. */
function sentenceOf(given: string): [string, string] {
  const text = given.replace(/^[\s:=.]+(?!(?<=\.)\d)/, "");
  let end = 0;
  for (let depth = 0; end < text.length; end++) {
    depth += Number("([".includes(text[end])) - Number(")]".includes(text[end]));
    if (
      depth < 0 ||
      (depth === 0 && /^\.\s/.test(text.slice(end, end + 2)) && !/\b(vs|pts?|ft)$/.test(text.slice(0, end).slice(-4)))
    )
      break;
  }
  return [trimmed(text.slice(0, end)), trimmed(text.slice(end + 1))];
}

/** A number with its brackets, or the HP of several creatures. */
const FIGURE = /^([+-]?[\d½¼][^\s,;([]*(?:, \d+(?=,))*(?: ?[([][^()[\]]*[)\]])*)[,;|]?\s+(?![+([-]|or\b|to\b)(.+)$/s;
const ATTACK = /\d*d\d|[a-z] \(\d+(?: ?[-–] ?\d+| damage)?[),]|^\d+[-–]\d+(?:\/|$)/i;
const NO_ATTACK = /^[\dd+-]+ ?(hp|hit points)|\b(on|in) (a )?1?d\d|\b1?d20\b|\b(gp|sp|cp)\b/i;

/** A figure, and what follows it with no label of its own: `AC 2, sword (3d6)`, `AC 4 3d8`, `MV near, bite (d6)`. */
function splitValue(value: string, { stat, isPowers }: Label, label: string): [string, string] {
  const isNumber = NUMBERS.includes(stat);
  if (isPowers || (!isNumber && (stat || topicOf(label) !== "plain"))) return [value, ""];
  const [, head, tail = ""] = value.match(FIGURE) ?? value.match(/^([^,;(]*(?:\([^()]*\))?)[,;] (.+)$/s) ?? [];
  if (ATTACK.test(tail) && !NO_ATTACK.test(tail)) return [head, tail];
  const isClause =
    /^[,;|] *\p{L}/u.test(value.slice(head?.length)) && (stat === "hp" || stat === "armor" || /^wil/i.test(label));
  return isClause ? [head, tail] : [value, ""];
}

/**
 * Text without a spreadsheet's quotes, a list's bullet, a heading's or callout's marks, or emphasis.
 * Stars after a number mark special powers, and stay.
 */
export function unmarked(line: string): string {
  const bare = line
    .slice(0, LONGEST_LINE)
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?<=^|[,;\t])"|"(?=[,;\t]|$)/g, "")
    .replace(/\b(A\.C|H\.[DP])\./g, (dotted) => dotted.replaceAll(".", ""))
    .replace(/^\s*(?:>\s*)*(?:(?:[-*+•▶►]|#+|\d+[.)]|\[![\w-]+\][+-]?)\s+)?/, "")
    .replace(/(?<![\w*])(\*{1,3}|_{1,2})(?=\d)([^*_]+)\1(?![\w*])/g, "$2");
  return withoutMarkup(withoutMarkup(bare)).replaceAll("\n", " ").trim();
}

/** The start of `Room 3: Hobgoblins (5):` or `4b. Guard room: 4 Orcs:`. */
const ROOM = /^(?:(?:room|area) \d|\d+[a-z]?\. )/i;

/** After any other name, a number may count the parts of one monster: `Octopus: 8 arms`. */
const PLACE =
  /\b(\w*(room|hall|camp|chamber|kennels?|cave|cavern|crypt|cellar|shrine|tower)(?<!shroom|broom|\bgroom|bridegroom|marshall|[so]camp)|barracks|tomb|stables?|lair|den|pit|(out|guard|watch)?post|cells?|nest|entrance|corridor|kitchen)$/i;

/** What stands before the first label: a name, or in Dungeon World an attack, or both. */
function openingOf(
  text: string,
  { ac, hitDice, attacks, damage }: Stats,
): { name: string; rest: string; count?: number } {
  const lead = text.replace(/(?<![\s,;.([|•·–—-])[\s,;.([|•·–—-]+$|^[([]$/s, "").trim();
  const [, name, rest = ""] = lead.match(/^([^:]*)(?::(.*))?$/s) ?? [];
  // Beside an AC or a labelled attack, the dice of `Goblins (2d4)` say how many they are.
  const mark = (ac ?? hitDice ?? attacks ?? damage) === undefined ? /d\d|\d damage/i : /d\d.*damage/i;
  const isAttack = !lead.includes(":") && mark.test(name);
  const words = rest.replace(/:$/, "").trim();
  const group = (ROOM.test(name) || PLACE.test(name.trim())) && countInName(words);
  if (group) return { name: name.trim(), rest: group.name, count: group.count };
  if (!isAttack) return { name: name.trim(), rest: trimmed(words) };
  const [, own = "", attack = name] = name.match(/^([^()]*?)(?:\t| [-–—|] |\. | {2})\s*([^\t]*\(.*)$/s) ?? [];
  return { name: own.trim(), rest: attack.trim() };
}

function labelledIn(text: string): StatLine {
  const labels = labelsIn(text);
  const stats: Stats = {};
  const others: Aside[] = [];
  for (const [i, each] of labels.entries()) {
    const [label, { stat }] = [text.slice(each.from, each.to), each];
    const [sentence, prose] = sentenceOf(text.slice(each.to, labels[i + 1]?.from));
    const [value, stray] = splitValue(sentence, each, label);
    if (stat && value && stats[stat] === undefined) stats[stat] = value;
    else if (value) others.push({ label, value, form: "labelled" });
    if (stray) others.push({ value: stray, form: "stray" });
    if (prose) others.push({ value: prose, form: "prose" });
  }
  const { name, rest, count } = openingOf(text.slice(0, labels[0]?.from), stats);
  if (count) stats.count = String(count);
  // A number that was not taken for a count is named as left out.
  const isStray = ATTACK.test(rest) || (rest.length < LONGEST_GROUP && mayHoldCount(rest));
  if (rest) others.unshift({ value: rest, form: labels.length > 0 && isStray ? "stray" : "prose" });
  const attack = others.find(({ form, value }) => form === "stray" && ATTACK.test(String(value)));
  const free =
    stats.damage === undefined && !ATTACK.test(stats.attacks ?? "") && (stats.attacks ? "damage" : "attacks");
  if (attack && free) stats[free] = String(attack.value);
  return {
    stats: name ? { ...stats, name } : stats,
    others: others.filter((aside) => aside !== attack || !free),
    isLabelled: labels.length > 0,
  };
}

export const statCount = (stats: Stats): number => Object.keys(stats).filter((stat) => stat !== "name").length;

export function parseStatLine(line: string): StatLine {
  const text = ownTermsLabelled(unmarked(line).replace(SCORES, ""));
  const turned = labelsFirst(text);
  const parsed = labelledIn(turned);
  // `Regeneration: 3 HP` is no monster.
  const isLone = turned !== text && parsed.stats.name && statCount(parsed.stats) + parsed.others.length < 2;
  return isLone ? labelledIn(text) : parsed;
}

/** Whether text gives a monster's hit dice or hit points with a label. */
export function hasStatLines(text: string): boolean {
  return (
    HP_AS_TIER.test(text) ||
    /(?<![a-z])(hd|hp|h\.d\.|hit (dice|points|protection))[*_:=\s]{0,8}[\d½¼]|\d[* ]{0,3}(hd|hp|hit protection)\b/i.test(
      text,
    )
  );
}
