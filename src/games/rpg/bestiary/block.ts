// One monster's lines on a page: which of them are its stats, and what the others add.

import { titled } from "./asides.ts";
import { isAction, isAttackLike, isNameLike, isTitle, type Line, repeatsNone, SIZE_AND_TYPE } from "./page-lines.ts";
import { statCount } from "./stat-line.ts";
import { type Aside, hasAttack, type Written } from "./stats.ts";

/** Lines of stats that go together, or a fenced block, with the other lines that are its monster's. */
export interface Block {
  written: Written;
  /** None in a fenced block. */
  lines: Line[];
  prose: Line[];
  /** The line that names it, if that is not one of its stats. */
  title?: Line;
}

/** The page's lines, with each run of stats made one block. A run ends at a title, a name or a stat that comes again. */
export function blocksOf(lines: readonly Line[], file: string): (Block | Line)[] {
  const items: (Block | Line)[] = [];
  let open: Block | undefined;
  for (const [i, line] of lines.entries()) {
    const { stats, others } = line;
    // A name with only `See Wolf` under it.
    const isPointer =
      /^see .{1,60}$/i.test(line.text) && i > 0 && isTitle(lines[i - 1]) && (!lines[i + 1] || isTitle(lines[i + 1]));
    if (isPointer)
      items.push({
        written: { place: { file, line: line.line }, stats: { hp: line.text }, others: [] },
        lines: [line],
        prose: [],
      });
    else if (statCount(stats) === 0 || (line.level > 0 && statCount(stats) < 2)) {
      if (isTitle(line)) open = undefined;
      items.push(statCount(stats) > 0 ? { ...line, isLabelled: false } : line);
    } else if (open && !stats.name && repeatsNone(open.written.stats, stats)) {
      open.prose.push(...(items.splice(items.lastIndexOf(open) + 1) as Line[]));
      open.lines.push(line);
      Object.assign(open.written.stats, stats);
      open.written.others.push(...others);
    } else if (open && stats.name && !isNameLike(stats.name) && statCount(stats) < 3)
      items.push({ ...line, isLabelled: false });
    else {
      open = {
        written: { place: { file, line: line.line }, stats: { ...stats }, others: [...others] },
        lines: [line],
        prose: [],
      };
      items.push(open);
    }
    if (line.level > 0 && statCount(stats) === 1) open = undefined;
  }
  return items;
}

function asidesOf({ text, others, isLabelled, stats }: Line): Aside[] {
  if (isLabelled && stats.name === undefined && statCount(stats) === 0) return others;
  const { name, text: value } = titled(text);
  return [{ label: name, value, form: "prose" }];
}

/** The lines under a heading such as "Legendary Actions", which are no part of a monster's own round. */
function outOfTurn(prose: readonly Line[]): Set<Line> {
  let isOut = false;
  return new Set(
    prose.filter(({ text }) => {
      if (/^(\w+ )?(re)?actions:?$/i.test(text)) isOut = /^(legendary|bonus|lair|mythic|villain|reactions)/i.test(text);
      return isOut;
    }),
  );
}

/** The monster with its prose. Where its stats have no attack, lines that are attacks become its actions. */
export function completed({ written: given, prose }: Block): Written {
  const isFifth = prose.some(({ text }) => isAction(text));
  const above = prose.findLast(({ line }) => line < given.place.line);
  const size = isFifth && above?.text.match(SIZE_AND_TYPE)?.[1];
  const written = size ? { ...given, stats: { size, ...given.stats } } : given;
  const apart = outOfTurn(prose);
  const isOwn = (line: Line): boolean =>
    !apart.has(line) && (isFifth ? isAction(line.text) : !line.isLabelled && isAttackLike(line.text));
  const isArmed = hasAttack(written) || written.others.some(({ label }) => label === "actions");
  const actions = isArmed ? [] : prose.filter(isOwn);
  const others = [...written.others, ...prose.filter((line) => isArmed || !isOwn(line)).flatMap(asidesOf)];
  if (actions.length === 1 && !isFifth)
    return { ...written, stats: { ...written.stats, attacks: actions[0].text }, others };
  const value = actions.map(({ text }) => text);
  return { ...written, others: value.length > 0 ? [...others, { label: "actions", value, form: "labelled" }] : others };
}
