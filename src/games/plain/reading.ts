// Reads a scenario's expression, and words what is wrong or surprising in it.

import { mean } from "../../dice/exact/mean.ts";
import { type Measures, measure } from "../../dice/exact/measure.ts";
import { solve } from "../../dice/exact/solve.ts";
import { DIALECTS, type Dialect } from "../../dice/notation/dialects.ts";
import { DiceError, diceIn, type Expression, type Span } from "../../dice/notation/expression.ts";
import { parse } from "../../dice/notation/parse.ts";
import { inWords } from "../../dice/notation/words.ts";
import { InputError } from "../../engine/errors.ts";
import { quoted } from "../../engine/suggest.ts";
import { surprisesIn } from "./surprises.ts";

export interface Written {
  expression: string;
  values?: Record<string, number>;
  dialect?: Dialect;
}

export interface Reading extends Measures {
  tree: Expression;
  /** Warnings where the reading may not be the one that was meant. */
  notes: string[];
  /** Those of them where it is probably not. */
  surprises: string[];
}

/** A tool that would read an expression otherwise, and the mean that it would give, if that is quickly found. */
export interface OtherReading {
  dialect: Dialect;
  mean?: number;
}

/** The work that may go into the mean of a reading that was not asked for. */
const ASIDE_STEPS = 500_000;

/** `"1d6r<7", at character 4 ("r<7"): every face is rerolled…` */
export function faultAt(expression: string, { at, end }: Span, reason: string): InputError {
  const part = expression.slice(at, end);
  const place =
    part === expression
      ? ""
      : part
        ? `, at character ${at + 1} (${quoted(part)})`
        : `, at its end (character ${at + 1})`;
  return new InputError(`${quoted(expression)}${place}: ${reason}`, { path: ["expression"] });
}

function readAfresh({ expression, values, dialect }: Written): Reading {
  const partsByNote = new Map<string, Set<string>>();
  const onNote = (note: string, { at, end }: Span): void => {
    partsByNote.set(note, (partsByNote.get(note) ?? new Set<string>()).add(quoted(expression.slice(at, end).trim())));
  };
  try {
    const tree = parse(expression, { values, dialect, onNote });
    const measures = measure(tree);
    const ofParsing = partsByNote.size;
    for (const dice of diceIn(tree)) for (const surprise of surprisesIn(dice, tree, expression)) onNote(surprise, dice);
    const notes = [...partsByNote].map(([note, parts]) => `${[...parts].join(", ")}: ${note}`);
    return { tree, ...measures, notes, surprises: notes.slice(ofParsing) };
  } catch (error) {
    throw error instanceof DiceError ? faultAt(expression, error.span, error.message) : error;
  }
}

/** A row is read for each thing that is asked of it, and measuring may have to solve some of its parts. */
let latest: { key: string; reading: Reading } | undefined;

export function read(written: Written): Reading {
  const key = JSON.stringify([written.expression, written.values, written.dialect]);
  if (latest?.key !== key) latest = { key, reading: readAfresh(written) };
  return latest.reading;
}

/** The tools that would read an expression otherwise than it was read, where no dialect says which is meant. */
export function otherReadings(written: Written): OtherReading[] {
  const { tree, notes } = read(written);
  if (written.dialect || notes.length === 0) return [];
  return DIALECTS.flatMap((dialect) => {
    try {
      const theirs = parse(written.expression, { values: written.values, dialect });
      if (inWords(theirs) === inWords(tree)) return [];
      const { tooLarge, steps } = measure(theirs);
      return { dialect, ...(!tooLarge && steps <= ASIDE_STEPS && { mean: mean(theirs, solve(theirs)).value }) };
    } catch (error) {
      if (error instanceof DiceError) return { dialect };
      throw error;
    }
  });
}
