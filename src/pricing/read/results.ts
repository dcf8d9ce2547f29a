// Who won, as a table of battle reports says it.

import { readNumber } from "../../engine/fields.ts";
import { foldHeading } from "../../read/table/headings.ts";
import { listed } from "../../report/figures.ts";

export type Tally = "wins" | "losses" | "draws";

/** The tally of a cell, given what else each side is called in its row. */
export type ResultReader = (cell: string, sides: Record<"names" | "labels", readonly unknown[]>[]) => Tally | undefined;

const WON_BY: Tally[] = ["wins", "losses"];

/** A result as side a would tell it. */
const FOR_SIDE_A: [Tally, RegExp][] = [
  ["wins", /^(w|win|won|victory|1 ?[-–:] ?0)$/i],
  ["losses", /^(l|loss|lose|lost|defeat|0 ?[-–:] ?1)$/i],
  ["draws", /^(d|t|(0?[.,]5|½|1\/2)( ?[-–:] ?\2)?)$/i],
];

/**
 * What each number means, which only the whole column tells. Under a heading such as Winner, 0 could as well be the
 * number of a side, and −1 stand for none.
 */
function numbersIn(cells: readonly string[], heading: string): Record<number, Tally> {
  const used = new Set(cells.map(readNumber).filter((each) => typeof each === "number"));
  const namesSide = /^(winner|wonby|victor)/.test(foldHeading(heading));
  if ([...used].some((each) => each < 0)) {
    const isSign = !namesSide && [...used].every((each) => each === Math.sign(each));
    if (isSign) return { 1: "wins", 0: "draws", [-1]: "losses" };
  } else if (!used.has(2) && (!namesSide || used.has(0.5))) return { 1: "wins", 0.5: "draws", 0: "losses" };
  return { 1: "wins", 2: "losses", 0.5: "draws" };
}

/** The winner may be given by a side's `names` (its warband or player) or `labels` (its column), or as side a's result. */
export function resultReader(cells: readonly string[], heading: string): ResultReader {
  const numbers = numbersIn(cells, heading);
  // Folding would lose a number's sign, and the whole of "?" or "-".
  const keyOf = (text: string): string => (typeof readNumber(text) === "number" ? "" : foldHeading(text)) || text;
  return (cell, sides) => {
    const keys = [keyOf(cell), keyOf(cell).replace(/(?<=.)(wins|won)$/, "")];
    const isAmong = (words: readonly unknown[]): boolean =>
      words.some((word) => word != null && keys.includes(keyOf(String(word))));
    const named = WON_BY.filter((_, side) => isAmong(sides[side].names));
    if (named.length === 1) return named[0];
    const number = readNumber(cell);
    if (typeof number === "number") return numbers[number];
    if (isAmong(["draw", "drawn", "tie", "tied"])) return "draws";
    return (
      WON_BY.find((_, side) => isAmong(sides[side].labels)) ?? FOR_SIDE_A.find(([, pattern]) => pattern.test(cell))?.[0]
    );
  };
}

const FOR_A: Record<Tally, string> = { wins: "a win", losses: "a loss", draws: "a draw" };

/** Numbers that were not read, beside some that were, suggest scores. It is a sentence that goes on from "But". */
export function scoreDoubts(cells: readonly string[], unread: readonly string[], heading: string): string[] {
  const strays = unread.filter((cell) => typeof readNumber(cell) === "number");
  const read = Object.entries(numbersIn(cells, heading)).flatMap(([number, tally]) =>
    cells.some((cell) => readNumber(cell) === Number(number)) ? `${number} as ${FOR_A[tally]}` : [],
  );
  // One may be a slip.
  return strays.length > 1 && read.length > 0
    ? [
        `under ${heading}, ${strays[0]} could not be read, and we took ${listed(read)} for side A. If those are scores or league points, these figures are wrong: write A, B or draw.`,
      ]
    : [];
}

/** D is read as a draw. Where side B then never wins, it more likely stands for a defeat, or for the defender. */
export function drawDoubts(cells: readonly string[], tallies: readonly Tally[], heading: string): string[] {
  const isOften = cells.filter((cell) => /^d$/i.test(cell)).length > cells.length / 4;
  return isOften && tallies.includes("draws") && !tallies.includes("losses")
    ? [
        `under ${heading}, D was read as a draw, and side B never won. If it means a defeat or the defender, these figures are wrong: write A, B or draw.`,
      ]
    : [];
}
