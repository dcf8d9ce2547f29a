// A report's blocks as live elements, which keep their folds and scroll positions while an estimate sharpens.

import type { JSX } from "preact";
import type { Block, Table } from "../../report/page.ts";
import { ChartFigure } from "./chart.tsx";
import { Scroller } from "./scroller.tsx";

function TableView({ table: { columns, rows } }: { table: Table }): JSX.Element {
  return (
    <Scroller>
      <table>
        <thead>
          <tr>{columns.map(({ label, align }) => (label ? <th class={align}>{label}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell, i) => (
                <td class={columns[i]?.align}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function BlockView({ block }: { block: Block }): JSX.Element {
  switch (block.type) {
    case "heading":
      return <h3>{block.text}</h3>;
    case "text":
      return <p>{block.text}</p>;
    case "list":
      return (
        <ul>
          {block.items.map((item) => (
            <li>{item}</li>
          ))}
        </ul>
      );
    case "code":
      return <pre>{block.text}</pre>;
    case "fold":
      return (
        <details>
          <summary>{block.summary}</summary>
          <Blocks blocks={block.blocks} />
        </details>
      );
    case "table":
      return <TableView table={block} />;
    case "chart":
      return <ChartFigure chart={block} />;
  }
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): JSX.Element {
  return (
    <div class="blocks">
      {blocks.map((block) => (
        <BlockView block={block} />
      ))}
    </div>
  );
}
