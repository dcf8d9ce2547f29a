import type { TopLevelSpec } from "vega-lite";
import { COLOURS, WIDTH } from "../charts/theme.ts";
import { formatPercent } from "../figures.ts";
import type { Chart } from "../page.ts";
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

export function totalsChart(roll: Roll): Chart {
  const values = stretches(roll, MOST_BARS).map(({ label, exactly }) => ({ total: label, chance: exactly }));
  const axis = { labelAngle: 0, labelOverlap: true, labelSeparation: 8, ticks: values.length <= 40 };
  const spec = {
    data: { values },
    width: WIDTH,
    mark: { type: "bar", color: COLOURS[0] },
    encoding: { x: { field: "total", type: "ordinal", sort: null, title: "Total", axis }, y: chanceAxis("Chance (%)") },
  };
  return {
    type: "chart",
    title: `The chance of each total of ${roll.name}`,
    spec: spec as TopLevelSpec,
    bars: terminalBars([roll]),
  };
}

function lines(rolls: readonly Roll[], title: string, chance: "exactly" | "atLeast"): Chart {
  const values = rolls.flatMap(({ name, chances }) => {
    const shown = chances.slice(...likelyRange(chances));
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
