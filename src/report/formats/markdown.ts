import type { Block, Chart, Page } from "../page.ts";
import { oneLine } from "../plain-text.ts";

/** Text that GitHub shows as typed: no markup, HTML, mention, issue link, emoji or web link. */
export function escapeMarkdown(text: string): string {
  return oneLine(text)
    .trim()
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/[\\`*_[\]|~$]/g, "\\$&")
    .replace(/^(#|[-+](?=[\s-]|$))/, "\\$1")
    .replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2")
    .replace(/@|(?:#|\bGH-)(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi, "$&&#8203;");
}

/** Where a chart's picture is, relative to the Markdown; undefined leaves the chart out. */
export type ChartLink = (chart: Chart) => string | undefined;

export function pictureLink(path: string): string {
  return encodeURIComponent(path).replaceAll("(", "%28").replaceAll(")", "%29");
}

export function blockMarkdown(block: Block, link: ChartLink): string {
  switch (block.type) {
    case "heading":
      return `## ${escapeMarkdown(block.text)}`;
    case "text":
      return escapeMarkdown(block.text);
    case "list":
      return block.items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
    case "code": {
      const fence = "`".repeat((block.text.match(/`+/g) ?? []).reduce((so, run) => Math.max(so, run.length + 1), 3));
      return `${fence}\n${block.text.split("\n").map(oneLine).join("\n")}\n${fence}`;
    }
    case "fold": {
      // Inside <summary> only HTML is read, so backslash escapes would show.
      const summary = escapeMarkdown(block.summary).replace(/\\(.)/g, "$1");
      return `<details>\n<summary>${summary}</summary>\n\n${blocksMarkdown(block.blocks, link)}\n\n</details>`;
    }
    case "table": {
      const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
      const rule = line(block.columns.map(({ align }) => (align ? "--:" : "---")));
      const head = line(block.columns.map(({ label }) => escapeMarkdown(label)));
      return [head, rule, ...block.rows.map((row) => line(row.map(escapeMarkdown)))].join("\n");
    }
    case "chart": {
      const path = link(block);
      return path ? `![${escapeMarkdown(block.title)}](${pictureLink(path)})` : "";
    }
  }
}

function blocksMarkdown(blocks: readonly Block[], link: ChartLink): string {
  const parts = blocks.map((block) => ({ block, text: blockMarkdown(block, link) })).filter(({ text }) => text);
  const isBare = (i: number): boolean =>
    parts[i].block.type === "heading" && (parts[i + 1]?.block.type ?? "heading") === "heading";
  return parts.flatMap(({ text }, i) => (isBare(i) ? [] : text)).join("\n\n");
}

export function pageMarkdown({ title, headline, blocks }: Page, link: ChartLink): string {
  return `# ${escapeMarkdown(title)}\n\n${escapeMarkdown(headline)}\n\n${blocksMarkdown(blocks, link)}\n`;
}
