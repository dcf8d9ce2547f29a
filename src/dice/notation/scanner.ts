// Walks through the text of an expression, past spaces, [labels] and comments. Letter case never matters.

import { kindOfAside } from "./asides.ts";
import { DIFFERENCES, type Dialect, type Difference } from "./dialects.ts";
import { DiceError, type Span } from "./expression.ts";
import { ourSpelling } from "./spellings.ts";

export interface ScanOptions {
  dialect?: Dialect;
  /** What each `@name` stands for. */
  values?: Record<string, number>;
  /** Told of each part whose reading may not be the one that was meant. */
  onNote?(note: string, span: Span): void;
}

const LOOKALIKES: Record<string, string> = { "×": "*", "✕": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "—": "-" };
export const NAME = /@[a-z]\w*\b(?!\.[a-z])|@\{[a-z]\w*\}/y;
const SPACE = /[\s\u200b]*/y;
const LABEL = /\[(?!\[)[^[\]]*\]/y;
/** To the end of the text, or of the inline roll that holds it. */
const COMMENT = /[#\\](?:(?!\]\]).)*/sy;
/** Roll20 lets words follow a command's roll with no mark. They start at the first that is not notation. */
const PROSE =
  /(?<=\s)(?!(?:[kd][hl]\w*|r[or]|xo|c[sf]|d[fs]|s[adf]|ms|min?|max?|even|odd|floor|ceil|round|trunc|abs|highest|lowest|of|and)\b)\p{L}{2,}(?![\p{L}\d([{])(?:(?!\]\]).)*/suy;
const BEFORE_OPERAND = /(?:^|[-+*/({[,<>=≤≥≠]|\/[a-z]+|\b(?:output|of|and))$/;
/** A label that can only name the operand after it. In `[3]1d6` and `[level]d6` it may be how many dice there are. */
const LEADING_LABEL = /\[(?![\d\s]+\])[^\]]*\](?!d[\d%f({])[\s\u200b]*(?:[\w.({[@]|\/r)/y;

/** One character for one, so that positions stay those of the text as typed. */
function plain(character: string): string {
  const fullWidth = /[\uff01-\uff5e]/.test(character);
  const folded = LOOKALIKES[character] ?? (fullWidth ? character.normalize("NFKC") : character).toLowerCase();
  return folded.length === character.length ? folded : character;
}

export class Scanner {
  /** Where the next token starts. */
  at = 0;
  readonly dialect: Dialect | undefined;
  /** The text is a chat command, so plain words may follow the roll. */
  isChat = false;
  /** The text is a line of AnyDice. */
  isAnyDice = false;
  private end = 0;
  private readonly text: string;
  private readonly onNote: ScanOptions["onNote"];
  private readonly values: ReadonlyMap<string, number>;

  constructor(text: string, { dialect, onNote, values = {} }: ScanOptions) {
    this.text = [...text].map(plain).join("");
    this.dialect = dialect;
    this.onNote = onNote;
    this.values = new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]));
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

  /** Takes an `@name`, if one comes, and gives its number. */
  namedValue(): number | undefined {
    const { at } = this;
    if (!this.peek(/@/y)) return undefined;
    const name = this.need(NAME, "a name of one word after @").replace(/[@{}]/g, "");
    const value = this.values.get(name);
    if (value !== undefined) return value;
    throw new DiceError(`it has no value. Give one, as in values.${name}=3.`, this.since(at));
  }

  /** From `at` to the end of the last token taken. */
  since(at: number): Span {
    return { at, end: this.end };
  }

  /** Blames the next token. */
  fail(reason: string): never {
    const { at } = this;
    const token = this.peek(LABEL) ?? this.peek(/[a-z]+|[\d.]+|./suy) ?? "";
    throw this.fault(reason, { at, end: at + token.length });
  }

  note(note: string, span: Span): void {
    this.onNote?.(note, span);
  }

  /** Says which tool's reading a part was given, unless a dialect has settled it. */
  differs(difference: Difference, span: Span): void {
    if (!this.dialect) this.note(DIFFERENCES[difference], span);
  }

  /** Lets text that starts at `at` and is not part of the roll go by, unless it may have been meant as part of it. */
  passOver(aside: string, at: number, what: "label" | "comment"): void {
    const span = { at, end: at + aside.length };
    const kind = kindOfAside(aside.replace(/^[[{#\\]|[\]}]$/g, ""));
    if (kind === "dice")
      throw this.fault(
        `this looks like part of the roll, but stands as a ${what}. Move it into the roll, as in 1d20+1d4[bless], or leave it out.`,
        span,
      );
    if (kind === "doubtful") this.note(`this is taken for a ${what}, and changes nothing.`, span);
  }

  private fault(reason: string, span: Span): DiceError {
    const ours = ourSpelling(this.text, span.at);
    return new DiceError(ours ? `${reason} ${ours}` : reason, span);
  }

  private moveTo(end: number): void {
    this.at = this.end = end;
    do this.at += this.peek(SPACE)?.length ?? 0;
    while (this.skipLabel() || this.skipComment() || this.skipProse());
  }

  private skipLabel(): boolean {
    const label = this.peek(LABEL);
    if (!label) return false;
    // With no operand on either side to name, as in `[highest 2 of 3d6]+1`, a bracket must be the operand itself.
    if (BEFORE_OPERAND.test(this.text.slice(0, this.end)) && !this.peek(LEADING_LABEL)) return false;
    this.passOver(label, this.at, "label");
    this.at += label.length;
    return true;
  }

  private skipComment(): boolean {
    const comment = this.peek(COMMENT);
    if (!comment) return false;
    this.passOver(comment, this.at, "comment");
    this.at += comment.length;
    return true;
  }

  private skipProse(): boolean {
    const prose = this.isChat && this.peek(PROSE);
    if (!prose) return false;
    const span = { at: this.at, end: this.at + prose.length };
    // Dice Maiden starts a comment with a lone !, which would explode the dice here; so would the x of "x ten".
    if (kindOfAside(prose) !== "words" || /\s[!a-z]$/.test(this.text.slice(0, this.end)))
      throw this.fault("this may be part of the roll. If it is only a comment, start it with #.", span);
    this.note("this is taken for a comment, and changes nothing.", span);
    this.at = span.end;
    return true;
  }
}
