// A line of the game's own stats, as its reports and its players write one: `Knight: 20 HP, +4 damage, heavy armor`.

import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, type Tier } from "../tiers.ts";

const anyOf = (tiers: readonly Tier[]): string => tiers.map(({ name }) => name).join("|");
/** Between commas, or the like. */
const clause = (pattern: string): RegExp => new RegExp(`(?<=^|[,;:(] ?)(?:${pattern})(?=[,;.)]|$)`, "im");

export const HP_AS_TIER = clause(`hp:? (${anyOf(HP_TIERS)})`);
const HP = clause(String.raw`\d+ ?hp|hp:? \d+`);
const FOREIGN = /d\d|\b(a?ac|hd)\b/i;

/** What to turn round, unless the line has the label once more. */
const TURNED: [RegExp, label: RegExp][] = [
  [clause(String.raw`(\+\d+|${anyOf(DAMAGE_TIERS)}) (damage|dmg)`), /\b(?:damage|dmg|att|atk|attacks?)\b/gi],
  [clause(`(${anyOf(ARMOR_TIERS)}) (armou?r)`), /\barmou?r\b/gi],
];

/** The line with each label before its value, as other games have them. Any other line is left as it is. */
export function ownTermsLabelled(line: string): string {
  if (FOREIGN.test(line) || !(HP.test(line) || HP_AS_TIER.test(line))) return line;
  return TURNED.reduce(
    (text, [pair, label]) => (text.match(label)?.length === 1 ? text.replace(pair, "$2 $1") : text),
    line.replace(HP_AS_TIER, "HP: $1").replace(/[,;] ?(?:abilities|ability|traits?):/gi, "; special abilities:"),
  );
}
