/** What every table format is brought to before its headings are read. */
export interface Grid {
  /** The sheet's name, in a workbook. */
  sheet?: string;
  /** Rows that hold something, with the line each starts on. A spreadsheet's dates are written 2024-01-04. */
  rows: GridRow[];
  /** Set on a sheet that its owner has hidden. Its rows are not read. */
  isHidden?: boolean;
}

export interface GridRow {
  line: number;
  cells: string[];
  /** By column, the cells of rows above that are merged down over this one. */
  merged?: ReadonlyMap<number, string>;
  /** Set where its formulas show that it only adds up other rows. */
  isTotal?: boolean;
  /** Set where it is hidden or filtered out. It is read all the same. */
  isHidden?: boolean;
  /** Why the cells cannot be trusted, if they cannot. */
  fault?: string;
}

export const TABLE_LIMITS = {
  rows: 200_000,
  columns: 16_384,
  /** Of a table in text, which takes some fifty times its size in memory to parse. */
  characters: 8_000_000,
  /** In all the sheets of a workbook, counting the empty ones between. */
  cells: 5_000_000,
  /** Of a workbook's parts, once unpacked. */
  unpackedBytes: 60_000_000,
  /** How far down the headings are looked for. */
  titleRows: 100,
} as const;
