// A line of the game's own stats, as its reports and its players write one: `Knight: 20 HP, +4 damage, heavy armor`.

import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, type Tier } from "../tiers.ts";

const anyOf = (tiers: readonly Tier[]): string => tiers.map(({ name }) => name).join("|");

export const HP_AS_TIER = new RegExp(String.raw`\bhp:? (${anyOf(HP_TIERS)})\b`, "i");

/** Each stat's label, and a clause that gives its value on either side of that. */
const STATS = [
  ["HP:", "hp", String.raw`\d+`, String.raw`\d+|${anyOf(HP_TIERS)}`],
  ["damage", "damage|dmg", String.raw`\+\d+|${anyOf(DAMAGE_TIERS)}`, String.raw`\+?\d+|${anyOf(DAMAGE_TIERS)}`],
  ["armor", "armou?r", String.raw`\d|${anyOf(ARMOR_TIERS)}`, String.raw`\d|none|${anyOf(ARMOR_TIERS)}`],
].map(([label, words, before, after]) => ({
  label,
  clause: new RegExp(`^(?:(${before}) ?(?:${words})|(?:${words}):? (${after}))$`, "i"),
}));
const LIST = /^(?:abilities|ability|traits?): */i;
/** `shield`, and `morale 9`. */
const OTHER = /^(?!.*\b(?:hp|damage|dmg|armou?r|att|atk|attacks?)\b)[a-z ]+?( \d+)?$/i;
/** The name; the clauses of its first sentence, or of the bracket after it; and the rest. */
const PARTS =
  /^((?=[\d+]|(?:\w+ )?(?:hp|damage|dmg|armou?r)\b)|[^:]*?(?:: |, | ?\(| [-–—] ))(?!\p{L}+[,;])(?=\+?\w+:? ?\+?\w*[,;])((?:[^.()]|\([^()]*\))+)(.*)$/isu;

interface Sorted {
  /** By label. */
  stats: Map<string, string>;
  abilities: string[];
  words: string[];
  figures: string[];
}

/** Undefined if a clause is of no known sort, or gives a stat again. */
function sorted(clauses: readonly string[]): Sorted | undefined {
  const found: Sorted = { stats: new Map(), abilities: [], words: [], figures: [] };
  for (const text of clauses) {
    const stat = STATS.find(({ clause }) => clause.test(text));
    const [isOther, figure] = text.match(OTHER) ?? [];
    if (stat && found.stats.has(stat.label)) return undefined;
    if (stat) found.stats.set(stat.label, text.replace(stat.clause, "$1$2"));
    else if (figure) found.figures.push(text);
    else if (LIST.test(text) || (isOther && found.abilities.length > 0)) found.abilities.push(text.replace(LIST, ""));
    else if (isOther && found.stats.size > 0) found.words.push(text);
    else return undefined;
  }
  return found;
}

/**
 * The line with each label before its value, and any abilities last, as other games have them. It is left as it is unless
 * every clause is understood, up to any with a label of its own: in `treasure: sword, heavy armor` there is no stat.
 */
export function ownTermsLabelled(line: string): string {
  if (/d\d|\b(a?ac|hd)\b/i.test(line)) return line;
  const [, name, body = "", tail] = line.match(PARTS) ?? [];
  const typed = body.split(/(?=[,;](?![^()]{0,200}\)))/);
  const clauses = typed.map((each) => each.replace(/^[,;]/, "").trim());
  const isOwn = (text: string): boolean => LIST.test(text) || STATS.some(({ clause }) => clause.test(text));
  const end = clauses.findIndex((text) => text.includes(":") && !isOwn(text));
  const found = sorted(end < 0 ? clauses : clauses.slice(0, end));
  if (!found?.stats.has("HP:")) return line;
  const { stats, abilities, words, figures } = found;
  // With no damage, a word beside the stats would be taken for an attack that could not be read.
  if (words.length > 0 && !stats.has("damage")) return line;
  const labelled = STATS.flatMap(({ label }) => (stats.has(label) ? `${label} ${stats.get(label)}` : []));
  const rest = end < 0 ? "" : typed.slice(end).join("");
  const listed = abilities.length > 0 ? `; special abilities: ${abilities.join(", ")}` : "";
  return `${name}${[...labelled, ...words, ...figures].join(", ")}${rest}${listed}${tail}`;
}
