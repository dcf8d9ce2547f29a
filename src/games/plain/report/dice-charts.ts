import type { TopLevelSpec } from "vega-lite";
import { leastGap } from "../../../report/charts/basic.ts";
import { COLOURS, WIDTH } from "../../../report/charts/theme.ts";
import { formatPercent } from "../../../report/figures.ts";
import type { Chart } from "../../../report/page.ts";
import type { Chances } from "../summary.ts";
import type { Roll } from "./rolls.ts";
import { likelyRange, type Stretch, stretchesOf } from "./stretches.ts";

const MOST_TERMINAL_BARS = 40;
const MOST_BARS = 120;
const MOST_POINTS = 600;
/** More rolls than this would run off a terminal's screen. */
const MOST_IN_TERMINAL = 4;

const stretches = ({ chances, row }: Roll, most: number): Stretch[] =>
  stretchesOf(chances, most, row.distributions.total.tail > 0);
const chanceAxis = (title: string): object => ({
  field: "chance",
  type: "quantitative",
  title,
  axis: { format: "~%", tickCount: 6 },
});

/** The rolls one under another, on one scale. */
function terminalBars(rolls: readonly Roll[]): Chart["bars"] {
  if (rolls.length > MOST_IN_TERMINAL) return undefined;
  const each = rolls.map((roll) => stretches(roll, MOST_TERMINAL_BARS));
  const peak = Math.max(...each.flat().map(({ exactly }) => exactly));
  return each.flatMap((lines, i) => [
    ...(i > 0 ? [{ label: "", length: 0, figure: "" }] : []),
    ...(rolls.length > 1 ? [{ label: rolls[i].name, length: 0, figure: "" }] : []),
    ...lines.map(({ label, exactly }) => ({ label, length: exactly / peak, figure: formatPercent(exactly) })),
  ]);
}

/** Bars on a true scale, so that totals which cannot come up leave gaps. */
export function totalsChart(roll: Roll): Chart {
  const bars = stretches(roll, MOST_BARS);
  const gaps = bars.slice(1).map(({ from }, i) => from - bars[i].to);
  const reach = gaps.length > 0 ? Math.min(...gaps) : 1;
  const range = bars[bars.length - 1].to - bars[0].from;
  const half = Math.max(0.44 * reach, range / WIDTH);
  const values = bars.map(({ from, to, exactly }) => ({ from: from - half, to: to + half, chance: exactly }));
  const isWhole = bars.every(({ from }) => Number.isInteger(from));
  const ticks =
    range <= 20 * reach ? { values: bars.map(({ from }) => from), format: ".3~f" } : isWhole && { tickMinStep: 1 };
  const scale = { zero: false, nice: false, padding: gaps.length > 0 ? 4 : WIDTH / 2.2 };
  const spec = {
    data: { values },
    width: WIDTH,
    mark: { type: "rect", color: COLOURS[0] },
    encoding: {
      x: {
        field: "from",
        type: "quantitative",
        title: "Total",
        scale,
        axis: { grid: false, labelFlush: false, ...ticks },
      },
      x2: { field: "to" },
      y: chanceAxis("Chance (%)"),
      y2: { datum: 0 },
    },
  };
  const title = `The chance of each ${bars[0].index === undefined ? "range of totals" : "total"} of ${roll.name}`;
  return { type: "chart", title, spec: spec as TopLevelSpec, bars: terminalBars([roll]) };
}

/** With the totals at each end of a gap, so that a line does not show a chance for those that cannot come up. */
function withGaps(chances: readonly Chances[], widestStep: number): Chances[] {
  const step = Math.min(widestStep, leastGap(chances.map(({ total }) => total)));
  return chances.flatMap((each, i) => {
    const next = chances[i + 1];
    if (!next || next.total - each.total < 1.99 * step) return each;
    const ends = new Set([each.total + step, next.total - step]);
    return [each, ...[...ends].map((total) => ({ total, exactly: 0, atLeast: next.atLeast, atMost: each.atMost }))];
  });
}

function lines(rolls: readonly Roll[], title: string, chance: "exactly" | "atLeast"): Chart {
  // Beside 2d6, d6 × 10 has gaps; beside d8 × 10 it has none.
  const step = Math.max(1, Math.min(...rolls.map(({ chances }) => leastGap(chances.map(({ total }) => total)))));
  const values = rolls.flatMap(({ name, chances, row }) => {
    const likely = chances.slice(...likelyRange(chances));
    // A line that is thinned out could keep nothing but the gaps.
    const shown = likely.length <= MOST_POINTS / 3 && row.method === "exact" ? withGaps(likely, step) : likely;
    const every = Math.ceil(shown.length / MOST_POINTS);
    return shown
      .filter((_, i) => i % every === 0)
      .map((each) => ({ roll: name, total: each.total, chance: each[chance] }));
  });
  const isWhole = values.every(({ total }) => Number.isInteger(total));
  const spec = {
    data: { values },
    width: WIDTH,
    mark: { type: "line", strokeWidth: 2, point: values.length <= 50 * rolls.length },
    encoding: {
      x: {
        field: "total",
        type: "quantitative",
        title: "Total",
        scale: { zero: false, nice: false },
        axis: isWhole ? { tickMinStep: 1 } : {},
      },
      y: chanceAxis(chance === "exactly" ? "Chance (%)" : "Chance of this total or more (%)"),
      color: {
        field: "roll",
        type: "nominal",
        title: "Roll",
        scale: { domain: [...new Set(rolls.map(({ name }) => name))] },
      },
    },
  };
  return { type: "chart", title, spec: spec as TopLevelSpec };
}

export function comparedChart(rolls: readonly Roll[]): Chart {
  return { ...lines(rolls, "The chance of each total", "exactly"), bars: terminalBars(rolls) };
}

export function atLeastChart(rolls: readonly Roll[]): Chart {
  return lines(rolls, "The chance of reaching each total", "atLeast");
}
