import type { Estimate } from "../../engine/result.ts";
import { panelled } from "../../report/charts/basic.ts";
import { COLOURS, INK } from "../../report/charts/theme.ts";
import type { Chart } from "../../report/page.ts";
import { signedPercent } from "./audit/wording.ts";

export interface PricePoint {
  card: string;
  cost: number;
  fair: Estimate;
}

const SIDE = 420;

export function logAxis(domain: readonly number[]): object {
  const ticks = [0.1, 1, 10, 100, 1000, 10_000, 100_000]
    .flatMap((power) => [power, 2 * power, 5 * power])
    .filter((tick) => tick >= domain[0] && tick <= domain[1]);
  return {
    type: "quantitative",
    scale: { type: "log", domain, nice: false },
    axis: ticks.length > 1 ? { values: ticks } : {},
  };
}

/** The misses that are named, each way. */
const MOST_NAMED = 3;
const LONGEST_LABEL = 44;
/** In pixels: from an edge to the first label, and from one to the next. */
const [INSET, LINE] = [8, 15];

/** The worst clear misses, to be listed in the two empty corners. Each has a number, which is on its dot too. */
function labelsOf(formula: string, points: readonly PricePoint[]): { formula: string }[] {
  const error = ({ cost, fair }: PricePoint): number => cost / fair.value - 1;
  const worstFirst = (a: PricePoint, b: PricePoint): number =>
    Math.abs(Math.log1p(error(b))) - Math.abs(Math.log1p(error(a)));
  const worst = (isAmong: (point: PricePoint) => boolean): PricePoint[] =>
    points.filter(isAmong).sort(worstFirst).slice(0, MOST_NAMED);
  const [cheap, dear] = [worst(({ cost, fair }) => cost < fair.low), worst(({ cost, fair }) => cost > fair.high)];
  const ranked = [...cheap, ...dear].sort(worstFirst);
  return [...cheap, ...dear].map((point, i) => {
    const number = ranked.indexOf(point) + 1;
    const { card, cost, fair } = point;
    const isCheap = i < cheap.length;
    const name = card.length > LONGEST_LABEL ? `${card.slice(0, LONGEST_LABEL - 1)}…` : card;
    const line = isCheap ? cheap.length - 1 - i : i - cheap.length + 1;
    return {
      formula,
      cost,
      fair: fair.value,
      isCheap,
      line,
      number,
      label: `${number}. ${name} (${signedPercent(error(point))})`,
    };
  });
}

/** Each card's cost against its fair price, on log scales. Several formulas, by name, are drawn side by side. */
export function fairPriceChart(title: string, formulas: readonly [string, readonly PricePoint[]][]): Chart {
  const values = formulas.flatMap(([formula, points]) =>
    points.map(({ card, cost, fair }) => ({ formula, card, cost, fair: fair.value, low: fair.low, high: fair.high })),
  );
  const labels = formulas.flatMap(([formula, points]) => labelsOf(formula, points));
  const all = values.flatMap(({ cost, fair }) => [cost, fair]);
  const domain = [Math.min(...all) / 1.2, Math.max(...all) * 1.2];
  const axis = logAxis(domain);
  const x = { ...axis, field: "fair", title: "Fair price, from battles (points)" };
  const y = { ...axis, field: "cost", title: "Cost under the formula (points)" };
  const [low, high] = domain.map((datum) => ({ datum, type: "quantitative" }));
  const diagonal = { x: low, y: low, x2: { datum: high.datum }, y2: { datum: high.datum } };
  const side = formulas.length > 1 ? 0.85 * SIDE : SIDE;
  const once = [{ aggregate: [{ op: "count", as: "cards" }] }];
  const [ofCards, ofLabels] = ["!datum.label", "datum.label"].map((filter) => [{ filter }]);
  const corner = (text: string, at: object): object => ({
    transform: once,
    mark: { type: "text", text, fontStyle: "italic", ...at },
    encoding: {},
  });
  const list = (isCheap: boolean, at: object): object => ({
    transform: [{ filter: `datum.label && datum.isCheap === ${isCheap}` }],
    mark: { type: "text", fontSize: 10, ...at },
    encoding: { text: { field: "label" } },
  });
  const [top, bottom] = [INSET + 4, side - INSET - 4];
  // A page may stretch a lone panel.
  const right = formulas.length > 1 ? side - INSET : { expr: `width - ${INSET}` };
  const view = {
    width: side,
    height: side,
    layer: [
      { transform: once, mark: { type: "rule", color: INK, strokeDash: [4, 4] }, encoding: diagonal },
      {
        transform: ofCards,
        mark: { type: "rule", opacity: 0.3, clip: true },
        encoding: { x: { ...x, field: "low" }, x2: { field: "high" }, y },
      },
      {
        transform: ofCards,
        mark: { type: "circle", size: 36, color: COLOURS[0], opacity: 0.8 },
        encoding: { x, y, tooltip: { field: "card" } },
      },
      { transform: ofLabels, mark: { type: "circle", size: 170, color: COLOURS[1], opacity: 1 }, encoding: { x, y } },
      {
        transform: ofLabels,
        mark: { type: "text", fontSize: 10, fontWeight: "bold", color: "#ffffff", baseline: "middle" },
        encoding: { x, y, text: { field: "number" } },
      },
      corner("costs too much", { x: INSET, y: top, align: "left" }),
      list(false, { x: INSET, y: { expr: `${top} + ${LINE} * datum.line` }, align: "left" }),
      corner("a bargain", { x: right, y: bottom, align: "right" }),
      list(true, { x: right, y: { expr: `${bottom} - ${LINE} * (datum.line + 1)` }, align: "right" }),
    ],
  };
  return panelled(
    title,
    [...values, ...labels].map((each) => ({ ...each, panel: each.formula })),
    view,
  );
}
