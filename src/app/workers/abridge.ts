// A sweep may have 100,000 rows, which would stall a page. Downloads have them all.

import { grouped } from "../../engine/limits.ts";
import type { Block, Page } from "../../report/page.ts";

export const MOST_ROWS_SENT = 2000;
const MOST_ROWS_SHOWN = 300;
/** About ten thousand marks. */
const MOST_CHART_LETTERS = 1_500_000;

function remark(total: number): Block[] {
  const text = `These are the first ${MOST_ROWS_SHOWN} of ${grouped(total)}. Download the report for all of them.`;
  return total > MOST_ROWS_SHOWN ? [{ type: "text", text }] : [];
}

function shorten(block: Block): Block[] {
  switch (block.type) {
    case "table":
      return [{ ...block, rows: block.rows.slice(0, MOST_ROWS_SHOWN) }, ...remark(block.rows.length)];
    case "list":
      return [{ ...block, items: block.items.slice(0, MOST_ROWS_SHOWN) }, ...remark(block.items.length)];
    case "chart": {
      const text = `${block.title}: the chart is too detailed to show here. Download it as SVG or PNG.`;
      return [JSON.stringify(block.spec).length > MOST_CHART_LETTERS ? { type: "text", text } : block];
    }
    case "fold":
      return [{ ...block, blocks: block.blocks.flatMap(shorten) }];
    default:
      return [block];
  }
}

export function abridged(page: Page): Page {
  return { ...page, blocks: page.blocks.flatMap(shorten) };
}
