import { exactly, exactRow, type Result } from "../../engine/result.ts";
import type { Price, SpellDetails } from "../../games/rpg/spell.ts";
import { lineChart } from "../charts/basic.ts";
import { formatNumber, listed } from "../figures.ts";
import type { Chart, Presentation } from "../page.ts";
import { methodWord, presentAny } from "../present-any.ts";
import { rowsTable } from "../rows-table.ts";
import { brief, detailsOf, onlyAxis } from "./wording.ts";

const PAYING: Record<Price, string> = {
  attention: "drawing attention",
  penalty: "taking −1",
  lose: "losing the spell",
};

function castingChart(title: string, { byPrice }: SpellDetails): Chart {
  const data = Object.entries(byPrice).flatMap(([series, { atLeast }]) =>
    atLeast.map((chance, x) => ({ ...exactly(chance), x, series })),
  );
  const metric = { label: "Chance of at least so many", type: "probability" } as const;
  return lineChart({ title, metric, data, xTitle: "Spells that work", seriesTitle: "Price of a 7–9" });
}

export function presentSpell(result: Result): Presentation {
  const { rows, title, scenario } = result;
  if (rows.length > 1 && onlyAxis(result) !== "price") return presentAny(result, ["casts"]);
  const [{ details }] = detailsOf<SpellDetails>(result);
  const prices = Object.keys(details.byPrice) as Price[];
  const chosen = rows.map((row) => String(row.params.price ?? scenario.price).toLowerCase() as Price);
  const others = prices.filter((price) => !chosen.includes(price));
  const played = rows.map((row, i) => `${brief(result, row, "casts")} by ${PAYING[chosen[i]] ?? chosen[i]}`);
  const headline = `The spells that a caster gets off, on average, depend on the price paid for a 7–9: ${listed(played)} (${methodWord(rows)}).`;
  const blocks = [castingChart(title, details), ...rowsTable(result)];
  if (others.length === 0) return { headline, blocks };

  const exact = prices.map((price) => {
    const { atLeast: _curve, ...figures } = details.byPrice[price];
    return exactRow({ price }, figures);
  });
  const instead = others.map((price) => `${formatNumber(details.byPrice[price].casts)} by ${PAYING[price]}`);
  return {
    headline: `${headline} It would be ${listed(instead)}.`,
    blocks: [
      ...blocks,
      { type: "heading", text: "Under each price (exact)" },
      ...rowsTable({ ...result, rows: exact }),
    ],
  };
}
