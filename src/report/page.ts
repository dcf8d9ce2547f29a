// A report before it takes a format. Every string in it is plain text, which each format escapes.

import type { TopLevelSpec } from "vega-lite";
import type { Result, ResultOf, Scalar } from "../engine/result.ts";

export interface Table {
  type: "table";
  columns: { label: string; align?: "right" }[];
  rows: string[][];
}

export interface Chart {
  type: "chart";
  /** What it shows: its title, and its text for those who cannot see it. */
  title: string;
  /** Without title, theme or size limits, which are added when it is drawn. */
  spec: TopLevelSpec;
  /** For a chart of panels: how many stand side by side in a picture of its own, which no page makes narrow. */
  columnsAlone?: number;
  /** The same as bars for a terminal, where the table would not say it as well. Lengths are 0–1. */
  bars?: { label: string; length: number; figure: string }[];
  /** For Markdown that must stand without pictures, as in a comment on GitHub. */
  inMarkdown?: false;
}

export type Block =
  | { type: "heading"; text: string }
  | { type: "text"; text: string }
  | { type: "list"; items: string[] }
  | { type: "code"; text: string }
  /** Detail that starts folded away. A terminal shows only its summary. */
  | { type: "fold"; summary: string; blocks: Block[] }
  | Table
  | Chart;

/** A kind's own part of a report. Expectations, skipped rows, notes, rulings and method are added to it. */
export interface Presentation {
  /** The answer, in a sentence or two. */
  headline: string;
  /** The main chart, which SVG and PNG draw, then the table, then the rest. */
  blocks: Block[];
  /** For the table: as HTML it prints tight and without its charts, so as to fit one page. */
  isSheet?: true;
}

export interface Page extends Presentation {
  title: string;
}

/** Presents a Result from that Result alone. */
export type Presenter<Details> = (result: ResultOf<Details>) => Presentation;

/** One line of CSV, by heading. */
export type Cells = Map<string, Scalar>;

/** What the formats need to know of the kinds. */
export interface Reporter {
  present(result: Result): Promise<Page>;
  /** The lines of a Result's CSV, if they are not simply its rows. */
  csvLines(result: Result): Promise<Cells[] | undefined>;
}

export function chartsOf(blocks: readonly Block[]): Chart[] {
  return blocks.flatMap((block) =>
    block.type === "chart" ? [block] : block.type === "fold" ? chartsOf(block.blocks) : [],
  );
}
