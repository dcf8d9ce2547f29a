import type { Result, Row } from "../../engine/result.ts";
import { barChart } from "../../report/charts/basic.ts";
import { rowsChart } from "../../report/charts/rows-chart.ts";
import { formatBrief } from "../../report/figures.ts";
import type { Block, Presentation, Table } from "../../report/page.ts";
import { sweepHeadline } from "../../report/present-any.ts";
import { capitalised, rowsTable } from "../../report/rows-table.ts";
import { BATTLE_METRICS } from "../battle.ts";
import { type Card, describeCards } from "../game/card.ts";
import type { Warband } from "../game/warband.ts";
import { type SideNames, sideNames, withSideNames } from "./sides.ts";

type CardsTable = { draw(cards: readonly Card[]): Table }["draw"];

const MOST_CARDS = 100;

/** A column for each field, as a Result is drawn without its game. */
function fieldsTable(cards: readonly Card[]): Table {
  const fields = [...new Set(cards.flatMap(Object.keys))].filter((key) => key !== "name" && key !== "count");
  const shown = (value: unknown): string =>
    typeof value === "boolean"
      ? value
        ? "yes"
        : "no"
      : typeof value === "object"
        ? JSON.stringify(value)
        : String(value ?? "");
  return {
    type: "table",
    columns: [{ label: "Card" }, ...fields.map((key) => ({ label: capitalised(key), align: "right" as const }))],
    rows: cards.map((card) => [describeCards([card]), ...fields.map((key) => shown(card[key]))]),
  };
}

function warbandFolds(result: Result, cardsTable: CardsTable): Block[] {
  const names = sideNames(result);
  return (["a", "b"] as const).map((side) => {
    const { formula, cards } = result.scenario[side] as Warband;
    const summary = `The cards of ${names[side]}${formula ? ` (formula ${formula})` : ""}`;
    const table = cardsTable(cards.slice(0, MOST_CARDS));
    if (cards.length > MOST_CARDS)
      table.rows.push(table.columns.map((_, i) => (i ? "" : `and ${cards.length - MOST_CARDS} more`)));
    return { type: "fold", summary, blocks: [table] };
  });
}

const MOSTLY_DRAWN = 0.8;

function headlineOf({ metrics }: Result, { metrics: figures }: Row, names: SideNames): string {
  const brief = (name: string): string => formatBrief(figures[name], metrics[name]);
  const isEven = figures.score.low <= 0.5 && figures.score.high >= 0.5;
  const caveat =
    figures.draw.value > MOSTLY_DRAWN
      ? ", which says little, as so few are decided: a replay may show why"
      : isEven
        ? ", which cannot be told from an even game"
        : "";
  return (
    `${capitalised(names.a)} wins ${brief("win")} of simulated battles and ${names.b} ${brief("loss")}; ${brief("draw")} are drawn. ` +
    `That is a score of ${brief("score")}${caveat}.`
  );
}

export function presentBattle(unnamed: Result, cardsTable: CardsTable = fieldsTable): Presentation {
  const result = withSideNames(unnamed);
  const { rows, metrics, title } = result;
  if (rows.length !== 1 || result.scenario.sweep) {
    return {
      headline: sweepHeadline(result, "score", { claim: (figure) => `${sideNames(result).a} scores ${figure}` }),
      blocks: [
        rowsChart(result, ["score"]),
        ...rowsTable(result, [
          "score",
          "win",
          "loss",
          "draw",
          ...Object.keys(metrics).filter((name) => !(name in BATTLE_METRICS) && name !== "starter"),
        ]),
      ],
    };
  }
  const data = ["win", "draw", "loss"].map((name) => ({ ...rows[0].metrics[name], x: metrics[name].label }));
  return {
    headline: headlineOf(result, rows[0], sideNames(result)),
    blocks: [
      barChart({ title, metric: { label: "Share of battles", type: "probability" }, data, xTitle: "Outcome" }),
      ...rowsTable(result),
      ...warbandFolds(result, cardsTable),
    ],
  };
}
