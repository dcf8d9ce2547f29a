// Matches the headings that people write to the columns that a reader wants.

export interface Column {
  /** Its usual other names, the likeliest first. Case, spaces, accents and punctuation do not matter. */
  names?: readonly string[];
  /** For a column of lists: a line break in a cell is kept, where otherwise it is a space. */
  keepsLines?: boolean;
  /**
   * For a column where `1-4` or `1/2` is typed, which a spreadsheet turns into a date: the text to put
   * back, from the date's two numbers. Which was typed first is lost, so the lower comes first.
   */
  undate?(low: number, high: number): string;
}

export interface TableShape<Key extends string> {
  /** For messages: "bestiary", "roster". */
  what: string;
  /** A column also answers to its key. */
  columns: Record<Key, Column>;
  /** The header row has at least one column from each of these groups: `[["name"], ["hp", "hitDice"]]`. */
  needs: readonly (readonly NoInfer<Key>[])[];
  /** A row that fills this column shares the cells that are merged down over it. By default it needs a name and more. */
  own?: NoInfer<Key>;
  /** How likely a sheet with these headings is to be such a table, and not another. Only the likeliest are read. */
  likelihood?(headings: readonly string[], sheet: string): number;
}

export function foldHeading(heading: string): string {
  return heading
    .slice(0, 100)
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, "");
}

/** The position of each column among some headings. */
export type HeadingMatcher<Key extends string> = (headings: readonly string[]) => Map<Key, number>;

/** Where two headings mean one column, as "Name" and "Monster" may, the likelier name wins. */
export function headingMatcher<Key extends string>(columns: Record<Key, Column>): HeadingMatcher<Key> {
  const known = new Map<string, { key: Key; rank: number }>();
  for (const [key, { names = [] }] of Object.entries(columns) as [Key, Column][]) {
    for (const [rank, name] of [key, ...names].entries()) {
      if (!known.has(foldHeading(name))) known.set(foldHeading(name), { key, rank });
    }
  }
  const withoutUnit = (heading: string): string => heading.slice(0, 100).replace(/[([].*/s, "");
  return (headings) => {
    const best = new Map<Key, { at: number; rank: number }>();
    for (const [at, heading] of headings.entries()) {
      const match = known.get(foldHeading(heading)) ?? known.get(foldHeading(withoutUnit(heading)));
      if (match && match.rank < (best.get(match.key)?.rank ?? Infinity)) best.set(match.key, { at, rank: match.rank });
    }
    return new Map([...best].map(([key, { at }]) => [key, at]));
  };
}
