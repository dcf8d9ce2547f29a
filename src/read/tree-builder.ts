// What the YAML and JSON readers share: places, limits, and objects that remember their origin.

import { InputError, type Place } from "../engine/errors.ts";
import { grouped, LIMITS } from "../engine/limits.ts";
import { quoted } from "../engine/suggest.ts";
import { setOrigin } from "./origins.ts";

export interface Member {
  value: unknown;
  offset: number;
}

export class TreeBuilder {
  /** How many values the tree has so far. */
  values = 0;
  private readonly file: string;
  private readonly lineStarts = [0];

  constructor(text: string, file: string) {
    this.file = file;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
  }

  place(offset: number): Place {
    let low = 0;
    for (let high = this.lineStarts.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { file: this.file, line: low + 1, column: offset - this.lineStarts[low] + 1 };
  }

  fail(reason: string, offset: number): never {
    throw new InputError(reason, { place: this.place(offset) });
  }

  /** Counts `values` more, lying `depth` levels down, against the limits. */
  count(values: number, depth: number, offset: number): void {
    this.values += values;
    if (depth > LIMITS.nesting)
      this.fail(`This is nested more than the limit of ${LIMITS.nesting} levels deep.`, offset);
    if (this.values > LIMITS.values) {
      this.fail(
        `The file has more than the limit of ${grouped(LIMITS.values)} values, counting each alias as a copy.`,
        offset,
      );
    }
  }

  list(items: readonly Member[], offset: number): unknown[] {
    const inner = new Map(items.map((item, i) => [i, this.place(item.offset)]));
    return setOrigin(
      items.map(({ value }) => value),
      this.place(offset),
      inner,
    );
  }

  object(members: readonly (Member & { key: string })[], offset: number): Record<string, unknown> {
    const inner = new Map<string, Place>();
    for (const member of members) {
      const earlier = inner.get(member.key);
      if (earlier)
        this.fail(`${quoted(member.key)} is given twice, here and on line ${earlier.line}. Keep one.`, member.offset);
      if (member.key === "__proto__") this.fail(`"__proto__" cannot be a key.`, member.offset);
      inner.set(member.key, this.place(member.offset));
    }
    return setOrigin(Object.fromEntries(members.map(({ key, value }) => [key, value])), this.place(offset), inner);
  }
}
