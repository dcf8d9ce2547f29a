import { signed } from "../../../dice/modifier.ts";
import { isKeyed } from "../../../engine/paths.ts";
import { exactly, pointsOf, type Result, type ResultOf } from "../../../engine/result.ts";
import { describeRow } from "../../../report/charts/rows-chart.ts";
import { counted, formatBrief, listed } from "../../../report/figures.ts";
import type { Block, Presentation, Table } from "../../../report/page.ts";
import { methodWord, presentAny, type SweepWording } from "../../../report/present-any.ts";
import { capitalised } from "../../../report/rows-table.ts";
import { howSimplified } from "../bout/small-print.ts";
import type { BoutDetails } from "../bout.ts";
import { adviceBlocks } from "./advice.ts";

/** The cases of a sweep whose best play is printed. */
const MOST_ADVISED = 8;

function fightersTable({ fighters }: BoutDetails): Table {
  const figures = ["Attack", "Defence", "Initiative", "Fatigue a hit", "Fatigue Tolerance"];
  return {
    type: "table",
    columns: [{ label: "Side" }, ...figures.map((label) => ({ label, align: "right" as const }))],
    rows: fighters.map(({ name, attack, boons, defense, initiative, damage, tolerance }) => [
      capitalised(name),
      signed(attack) + (boons > 0 ? `, ${counted(boons, "Boon")}` : ""),
      signed(defense),
      signed(initiative),
      String(damage),
      String(tolerance),
    ]),
  };
}

/** "Against a tier 6 Biffer, Sid wins 1% of bouts". The scenario holds only what every row shares. */
function sweepWording({ scenario: { build, enemy } }: Result): SweepWording {
  const name = (isKeyed(build) && build.name) || "the build";
  const shared = isKeyed(enemy) ? enemy : {};
  return {
    claim: (figure) => `${name} wins ${figure} of bouts`,
    own(varied) {
      const [tier, type] = ["enemy.tier", "enemy.type"].map(varied);
      const rank = tier ?? shared.tier;
      const foe = `${rank === undefined ? "" : `tier ${rank} `}${type ?? shared.type ?? "foe"}`;
      return [(tier ?? type) !== undefined && `against a ${foe}`];
    },
  };
}

/** What could change the reader's mind about the figure. */
function caveatsOf({ play = [], simplified }: BoutDetails): string[] {
  const unplayed = play.flatMap(({ abilities }) => abilities.filter(({ played }) => played === "not"));
  return [
    ...(simplified
      ? [
          `The bout was too large to solve as it stands, so the true chance could be very different: ${howSimplified(simplified)}.`,
        ]
      : []),
    ...(unplayed.length > 0 ? [`Not played: ${listed(unplayed.map(({ name }) => name))}; the notes say why.`] : []),
  ];
}

function presentSweep(result: Result): Presentation {
  const { headline, blocks } = presentAny(result, ["win"], sweepWording(result));
  const points = pointsOf(result as ResultOf<BoutDetails>);
  const caveats = new Set(points.flatMap(({ details }) => caveatsOf(details)));
  const advice = points.flatMap(({ params, details: { play = [] } }) =>
    play.map(({ name, advice, adviceWin }) => adviceBlocks(`${name} (${describeRow({ params })})`, advice, adviceWin)),
  );
  const shown = advice.slice(0, MOST_ADVISED);
  const rest: Block[] =
    shown.length < advice.length
      ? [{ type: "text", text: "The best play in the other cases is in the JSON form." }]
      : [];
  return { headline: [headline, ...caveats].join(" "), blocks: [...blocks, ...shown.flat(), ...rest] };
}

export function presentBout(result: ResultOf<BoutDetails>): Presentation {
  if ("sweep" in result.details) return presentSweep(result);
  const { details } = result;
  const { play = [], basicWin } = details;
  const [build, opponent] = details.fighters.map(({ name }) => name);
  const { metrics } = result.rows[0];
  const figure = (name: string): string => formatBrief(metrics[name], result.metrics[name]);
  const isBuildBest = isKeyed(result.scenario.build) && result.scenario.build.play === "best";
  const whose = play.length > 1 ? " on both sides" : isBuildBest ? "" : ` from ${opponent}`;
  const answer =
    metrics.draw.value === 1 && play.length === 0
      ? [`Neither ${build} nor ${opponent} can ever hit, so the bout is a draw.`]
      : [
          `${play.length > 0 ? `With the best play${whose}, ${build}` : capitalised(build)} beats ${opponent} in ${figure("win")} of bouts (${methodWord(result.rows)}).`,
          ...(basicWin === undefined
            ? []
            : [
                `With basic attacks alone${result.scenario.rival ? " on both sides," : ""} it would be ${formatBrief(exactly(basicWin), result.metrics.win)}.`,
              ]),
          ...(metrics.draw.value >= 0.005 ? [`In ${figure("draw")}, neither can finish the other.`] : []),
          `A bout lasts ${figure("rounds")} rounds on average.`,
        ];
  return {
    headline: [...answer, ...caveatsOf(details)].join(" "),
    blocks: [
      ...presentAny(result, ["win", "loss"]).blocks,
      fightersTable(details),
      ...play.flatMap(({ name, advice, adviceWin }) => adviceBlocks(name, advice, adviceWin)),
    ],
  };
}
