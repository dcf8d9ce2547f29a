// A line of the game's own stats, as its reports and its players write one: `Knight: 20 HP, +4 damage, heavy armor`.

import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, type Tier } from "../tiers.ts";

const anyOf = (tiers: readonly Tier[]): string => tiers.map(({ name }) => name).join("|");

export const HP_AS_TIER = new RegExp(String.raw`\bhp:? (${anyOf(HP_TIERS)})\b`, "i");
const VALUE_FIRST = new RegExp(
  String.raw`^(?:(\+\d+|${anyOf(DAMAGE_TIERS)}) (damage|dmg)|(${anyOf(ARMOR_TIERS)}) (armou?r))$`,
  "i",
);
/** One that any game might have, and that is read as it stands. */
const PLAIN_STAT = /^(?:\d+ ?(?:hp|armou?r)|(?:hp|damage|dmg|armou?r):? \+?\w+)$/i;
const LIST = /^(?:abilities|ability|traits?): */i;
/** The name; the clauses of its first sentence, or of the bracket after it; and the rest. */
const PARTS = /^(|[^:]*?(?:: | ?\(| [-–—] ))(?=\+?\w+:? ?\+?\w*[,;])((?:[^.()]|\([^()]*\))+)(.*)$/s;

const isStat = (clause: string): boolean => PLAIN_STAT.test(clause) || VALUE_FIRST.test(clause);

/**
 * The line with each label before its value, and any abilities last, as other games have them. Only the clauses up to the
 * first of another sort count, since `treasure: sword, heavy armor` is no stat.
 */
export function ownTermsLabelled(line: string): string {
  const [, name, body = "", tail] = (!/d\d|\b(a?ac|hd)\b/i.test(line) && line.match(PARTS)) || [];
  const clauses = body.split(/(?<=[,;])(?![^()]{0,200}\))/);
  const [stats, abilities]: string[][] = [[], []];
  for (const clause of clauses.map((each) => each.replace(/[,;]$/, "").trim())) {
    if (isStat(clause)) stats.push(clause);
    else if (LIST.test(clause) || (abilities.length > 0 && !/[\d:]/.test(clause))) abilities.push(clause);
    else break;
  }
  const turned = stats.map((clause) => clause.replace(VALUE_FIRST, "$2$4 $1$3").replace(HP_AS_TIER, "HP: $1"));
  if (!/hp\b/i.test(String(stats)) || (abilities.length === 0 && String(turned) === String(stats))) return line;
  const others = clauses.slice(stats.length + abilities.length).join("");
  const listed = abilities.map((clause) => clause.replace(LIST, "")).join(", ");
  return `${name}${turned.join(", ")}${others && `,${others}`}${listed && `; special abilities: ${listed}`}${tail}`;
}
