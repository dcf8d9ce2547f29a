import { drawSvg } from "../charts/draw.ts";
import { type Block, type Chart, chartsOf, type Page } from "../page.ts";
import { oneLine } from "../plain-text.ts";

/** The look of a report's `<article class="report">`. Charts keep a white ground in dark mode. */
const REPORT_STYLE = `
.report{--rule:#d9dee3;--soft:#f4f6f8;--faint:#52606d;--accent:#0072b2;line-height:1.5;overflow-wrap:anywhere}
@media(prefers-color-scheme:dark){.report{--rule:#39434d;--soft:#1f262d;--faint:#aab4be;--accent:#56b4e9}}
.report+.report{border-top:1px solid var(--rule);margin-top:3rem;padding-top:2rem}
.report h1{font-size:1.6rem;line-height:1.25;margin:0 0 .75rem}
.report h2{font-size:1.1rem;margin:2rem 0 .5rem}
.report .answer{font-size:1.15rem;border-left:4px solid var(--accent);padding:.1rem 0 .1rem 1rem;margin:0 0 1.5rem}
.report figure{margin:1.25rem 0}
.report svg{max-width:100%;height:auto;border-radius:8px;border:1px solid var(--rule)}
.report .scroll{overflow-x:auto;margin:1.25rem 0}
.report table{border-collapse:collapse;font-size:.9rem;font-variant-numeric:tabular-nums;overflow-wrap:normal}
.report th,.report td{padding:.35rem .7rem;text-align:left;border-bottom:1px solid var(--rule)}
.report th{vertical-align:bottom;color:var(--faint)}
.report tbody tr:nth-child(even){background:var(--soft)}
.report .right{text-align:right}
.report td.right{white-space:nowrap}
.report pre{background:var(--soft);padding:.75rem 1rem;border-radius:8px;white-space:pre-wrap;font-size:.85rem}
.report summary{cursor:pointer;margin:1rem 0}
@media print{
.report figure,.report tr{break-inside:avoid}
.report h2,.report summary{break-after:avoid}
.report .scroll{overflow:visible}
.report table{font-size:8pt}
.report th,.report td{padding:2pt 3pt}
.report:not(.sheet) td.right{white-space:normal}
.report:not(.sheet) ::details-content{content-visibility:visible}
}
.report.sheet tbody tr{background:none}
.sheet td:first-child{min-width:9em}
.sheet tr:has(+tr>td:first-child:empty) td{border:0;padding-bottom:0}
@page sheet{margin:10mm}
@media print{
.report.sheet{page:sheet;font:8pt/1.2 Helvetica,Arial,sans-serif}
.sheet figure{display:none}
.report.sheet h1{font-size:14pt;margin:0 0 4pt}
.report.sheet h2{font-size:9pt;margin:6pt 0 1pt}
.report.sheet .answer{font-size:9.5pt;margin:0;padding-left:6pt}
.report.sheet .scroll{margin:0}
.report.sheet table{font-size:inherit}
.report.sheet th,.report.sheet td{padding:.5pt 4pt}
.sheet p{margin:3pt 0}
.report.sheet ul,.report.sheet pre{font-size:6.5pt;line-height:1.15;background:none;margin:0;padding:0}
.sheet li{display:inline}
.sheet li::before{content:"■\\a0"}
}
`;

const PAGE_STYLE = `
:root{color-scheme:light dark}
body{font-family:system-ui,sans-serif;color:#1f2933;background:#fff;max-width:64rem;margin:0 auto;padding:2rem 1rem}
@media(prefers-color-scheme:dark){body{color:#e4e7eb;background:#14191e}}
@media screen and (min-width:70rem){.scroll{width:min-content;min-width:100%;max-width:calc(50vw + 30rem)}}
@media print{:root{font-size:10pt}body:has(.sheet){padding:0}}`;

export function escapeHtml(text: string): string {
  return text
    .split("\n")
    .map(oneLine)
    .join("\n")
    .replace(/[&<>"']/g, (character) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot" }[character] ?? "#39"};`);
}

function blockHtml(block: Block, pictures: Map<Chart, string>): string {
  switch (block.type) {
    case "heading":
      return `<h2>${escapeHtml(block.text)}</h2>`;
    case "text":
      return `<p>${escapeHtml(block.text)}</p>`;
    case "list":
      return `<ul>${block.items.map((item) => `<li>${escapeHtml(item)}</li>`).join("\n")}</ul>`;
    case "code":
      return `<pre><code>${escapeHtml(block.text)}</code></pre>`;
    case "fold":
      return `<details><summary>${escapeHtml(block.summary)}</summary>\n${block.blocks.map((inner) => blockHtml(inner, pictures)).join("\n")}</details>`;
    case "table": {
      const row = (tag: "th" | "td", cells: readonly string[]): string =>
        `<tr>${cells.map((cell, i) => (tag === "th" && !cell ? "<td></td>" : `<${tag}${block.columns[i]?.align ? ' class="right"' : ""}>${escapeHtml(cell)}</${tag}>`)).join("")}</tr>`;
      const head = row(
        "th",
        block.columns.map(({ label }) => label),
      );
      return `<div class="scroll" tabindex="0"><table><thead>${head}</thead><tbody>\n${block.rows.map((cells) => row("td", cells)).join("\n")}</tbody></table></div>`;
    }
    case "chart":
      return `<figure><div role="img" aria-label="${escapeHtml(block.title)}"><div aria-hidden="true">${pictures.get(block)}</div></div></figure>`;
  }
}

/** One page as an `<article>`, its charts drawn in. Articles in one document need different `id`s. */
async function articleHtml({ title, headline, blocks, isSheet }: Page, id: string): Promise<string> {
  const pictures = new Map<Chart, string>();
  for (const chart of chartsOf(blocks)) pictures.set(chart, await drawSvg(chart, `${id}-${pictures.size}`));
  const body = blocks.map((block) => blockHtml(block, pictures)).join("\n");
  return `<article class="report${isSheet ? " sheet" : ""}">\n<h1>${escapeHtml(title)}</h1>\n<p class="answer">${escapeHtml(headline)}</p>\n${body}\n</article>`;
}

/** One file that needs no network and runs no script. */
export async function pagesHtml(pages: readonly Page[]): Promise<string> {
  const articles: string[] = [];
  for (const page of pages) articles.push(await articleHtml(page, `report${articles.length}`));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${escapeHtml(pages.length === 1 ? pages[0].title : "oddsmith reports")}</title>
<style>${PAGE_STYLE}${REPORT_STYLE}</style>
</head>
<body>
<main>
${articles.join("\n")}
</main>
</body>
</html>
`;
}
