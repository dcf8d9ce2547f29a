// Stat blocks as they are pasted: `Ogre: AC 5 [14], HD 4+1 (19hp), Att 1 × club (1d10), MV 90'`.

import { checkLimit } from "../../engine/limits.ts";
import { quoted } from "../../engine/suggest.ts";
import { skippedRow } from "../table/read-table.ts";
import type { Stat, Written, WrittenFile } from "./stats.ts";

type Stats = Partial<Record<Stat, string>>;

/** Labels, each with what must follow it so that a word such as "at" in a sentence is not taken for one. */
const LABELS: [Stat, string][] = [
  ["aac", String.raw`aac(?=[\s:=]*\d)`],
  ["dac", String.raw`dac(?=[\s:=]*[-–−]?\d)`],
  ["ac", String.raw`armou?r class\b|ac(?![a-z])`],
  ["hitDice", String.raw`hit dice\b|hd(?=\s*[:=]|\s*[^\s,;:)a-z]| [a-z]+[,;])`],
  ["hp", String.raw`(?:hit points|hp)(?=[\s:=]*\d)`],
  [
    "attacks",
    String.raw`(?:no\.? (?:of )?|# ?)(?:attacks|att?)(?![a-z])|(?:attacks?|atks?|att)\b(?! bonus)|at(?=:? ?\d)`,
  ],
  ["damage", String.raw`(?:damage(?:/attack)?|dmg|dam|dg)(?=[\s:=.]+[+\da-z])|d(?=:? \d|: )`],
  ["armor", String.raw`armou?r(?=[\s:=]+\w)`],
];

/** Stats that the conversion does not use. They matter because each ends the stat before it. */
const UNUSED = [
  "thac[0o]|attack bonus|ab|init(?:iative)?|mv|move(?:ment)?|ml|morale|al|align(?:ment)?|sz|size|sa|sd",
  "sv|saves?(?: as)?(?! or| vs)|saving throws?|xp|cl/xp|challenge level(?:/xp)?|tt|treasure(?: type)?|hoard class|hc",
  String.raw`na|(?:no\.? |number |# ?)(?:app(?:earing)?|enc(?:ountered)?)`,
  "special(?=:| attacks| defen[cs]es)|(?<=; )special",
].join("|");

const LABEL = new RegExp(
  `(?<![a-z\\d])(?:${[...LABELS.map(([, label]) => label), `(?:${UNUSED})(?![a-z])`].map((label) => `(${label})`).join("|")})`,
  "giy",
);
const LONGEST_LINE = 5_000;
const MOST_CHARACTERS = 3_000_000;
const MOST_LINES = 200_000;

/** Before the first stat comes the name, which may hold a label's word, as "Attack Dog" and "Hound, 3 HD:" do. */
function opensStats(label: string, after: string): boolean {
  if (/^: *(AC|HD|HP|AL|MV)\b/.test(after)) return false;
  return /^[A-Z#]{2,3}$/.test(label) || /^\s*[:=]|^\s*[-–−+]?[\d½¼]/.test(after);
}

/** Where each label stands. One in brackets, as in `HD 2 (hp 9)`, belongs to the stat that it follows. */
function labelsIn(text: string): { stat: Stat | undefined; from: number; to: number }[] {
  const found: ReturnType<typeof labelsIn> = [];
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (found.length > 0 && "([".includes(text[at])) depth++;
    else if (")]".includes(text[at])) depth = Math.max(0, depth - 1);
    LABEL.lastIndex = at;
    const match = depth === 0 && LABEL.exec(text);
    if (!match) continue;
    const stat = LABELS[match.findIndex((group, i) => i > 0 && group) - 1]?.[0];
    if (found.length === 0 && !opensStats(match[0], text.slice(LABEL.lastIndex))) continue;
    found.push({ stat, from: at, to: LABEL.lastIndex });
    at = LABEL.lastIndex - 1;
  }
  return found;
}

/** A stat ends with its sentence, or with the bracket that the whole block stands in. */
function statIn(text: string): string {
  let end = 0;
  for (let depth = 0; end < text.length; end++) {
    depth += Number("([".includes(text[end])) - Number(")]".includes(text[end]));
    if (depth < 0) break;
  }
  return text
    .slice(0, end)
    .replace(/^[\s:=.]+(?!(?<=\.)\d)|\.\s.*/gs, "")
    .replace(/(?<![\s,;.|])[\s,;.|]+$/, "");
}

/** Text without a list's bullet, a heading's marks or emphasis. Stars after a number mark special powers, and stay. */
function unmarked(line: string): string {
  return line
    .replace(/^"(.*)"[,;\t]*$/, "$1")
    .replace(/^\s*(?:[-*•>▶]|#+|\d+[.)])\s+/, "")
    .replace(/(?<![\w*])(\*{1,3}|_{1,2})(?=[a-z#])([^*_]+)\1/gi, "$2")
    .trim();
}

/** The stats in one line, with the text before the first as the name. */
export function parseStatLine(line: string): Stats {
  const text = unmarked(line.slice(0, LONGEST_LINE));
  const labels = labelsIn(text);
  const stats: Stats = {};
  for (const [i, { stat, to }] of labels.entries()) {
    const value = statIn(text.slice(to, labels[i + 1]?.from));
    if (stat && value) stats[stat] ??= value;
  }
  const name = text
    .slice(0, labels[0]?.from)
    .replace(/:.*|(?<![\s,;.([|–—-])[\s,;.([|–—-]+$|^[([]$/s, "")
    .trim();
  return name ? { ...stats, name } : stats;
}

const hasStats = (stats: Stats): boolean => Object.keys(stats).some((stat) => stat !== "name");

/** Whether text gives a monster's hit dice or hit points under a label. */
export function hasStatLines(text: string): boolean {
  return /(?<![a-z])(hd|hp|hit (dice|points))[*:= \t]{0,8}[\d½¼]/i.test(text);
}

/** A line that only goes on with the block above: it opens with a label, and repeats none. */
function continues(block: Written | undefined, stats: Stats): block is Written {
  return block !== undefined && !stats.name && Object.keys(stats).every((stat) => !(stat in block.stats));
}

/** A block takes its name from its first line or, failing that, from a short line above. */
export function readStatLines(text: string, file: string): WrittenFile {
  checkLimit(text.length, MOST_CHARACTERS, `characters of stat lines in ${file}`);
  const lines = text.split("\n");
  checkLimit(lines.length, MOST_LINES, `lines in ${file}`);
  const found: WrittenFile = { monsters: [], problems: [], notes: [] };
  let prose: { line: number; text: string; isHeading: boolean }[] = [];
  let block: Written | undefined;
  const passOver = (passed: typeof prose): void => {
    for (const { line, text, isHeading } of passed) {
      const reason = `${quoted(text)} has no stats, such as AC 7 [12], HD 2, Att 1 × bite (1d6).`;
      if (!isHeading) found.problems.push(skippedRow({ place: { file, line } }, reason));
    }
  };
  for (const [i, line] of lines.entries()) {
    if (!/[\p{L}\d]/u.test(line) || line.startsWith("```")) continue;
    const stats = parseStatLine(line);
    const isLabelled = hasStats(stats) || !stats.name;
    if (!isLabelled) {
      prose.push({ line: i + 1, text: unmarked(line.slice(0, LONGEST_LINE)), isHeading: /^\s*(#|\/\/)/.test(line) });
    } else if (prose.length === 0 && continues(block, stats)) {
      Object.assign(block.stats, stats);
    } else {
      const titleAt = stats.name ? -1 : prose.findLastIndex(({ text }) => /^[^.:!?]{1,60}(:|$)/.test(text));
      const name = stats.name ?? prose[titleAt]?.text.replace(/:.*/s, "");
      passOver(titleAt < 0 ? prose : prose.slice(0, titleAt));
      block = { place: { file, line: i + 1 }, stats: { ...stats, name }, others: [] };
      found.monsters.push(block);
      prose = [];
    }
  }
  passOver(prose);
  return found;
}
