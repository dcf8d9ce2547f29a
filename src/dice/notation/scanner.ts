// Walks through the text of an expression. Spaces, letter case and [labels] never matter.

import { DiceError, type Span } from "./expression.ts";

const LOOKALIKES: Record<string, string> = { "×": "*", "✕": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "—": "-" };
const IGNORED = /(?:[\s\u200b]|\[(?!\[)[^[\]]*\])*/y;

/** One character for one, so that positions stay those of the text as typed. */
function plain(character: string): string {
  const fullWidth = /[\uff01-\uff5e]/.test(character);
  const folded = LOOKALIKES[character] ?? (fullWidth ? character.normalize("NFKC") : character).toLowerCase();
  return folded.length === character.length ? folded : character;
}

export class Scanner {
  /** Where the next token starts. */
  at = 0;
  private end = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = [...text].map(plain).join("");
    this.moveTo(0);
  }

  get isDone(): boolean {
    return this.at === this.text.length;
  }

  /** The next token, if the sticky `pattern` matches it. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const token = this.peek(pattern);
    if (token !== undefined) this.moveTo(this.at + token.length);
    return token;
  }

  /** Takes a token that has to come; `wanted` names it in the error. */
  need(pattern: RegExp, wanted: string): string {
    return this.take(pattern) ?? this.fail(`expected ${wanted}.`);
  }

  /** From `at` to the end of the last token taken. */
  since(at: number): Span {
    return { at, end: this.end };
  }

  /** Blames the next token. */
  fail(reason: string): never {
    throw new DiceError(reason, { at: this.at, end: this.at + (this.peek(/[a-z]+|[\d.]+|./suy)?.length ?? 0) });
  }

  private moveTo(end: number): void {
    this.at = this.end = end;
    this.at += this.peek(IGNORED)?.length ?? 0;
  }
}
