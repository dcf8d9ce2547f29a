import type { Estimate } from "../../../engine/result.ts";
import { formatNumber } from "../../../report/figures.ts";
import type { Table } from "../../../report/page.ts";
import { capitalised } from "../../../report/rows-table.ts";
import {
  type CardStanding,
  isCloseCall,
  isViable,
  type MetagameDetails,
  type PlayedList,
  type Scored,
} from "../../metagame/details.ts";
import { withInterval } from "../audit/wording.ts";
import { byScore, describeList } from "./wording.ts";

const figures = (labels: readonly string[]): Table["columns"] =>
  labels.map((label) => ({ label: capitalised(label), align: "right" }));

/** "12% (4 to 19)": a share's interval is wide and lopsided, so whole points are enough. */
function shareCell({ value, low, high }: Estimate): string {
  const [middle, least, most] = [value, low, high].map((share) => Math.round(100 * share));
  return least === most ? `${middle}%` : `${middle}% (${least} to ${most})`;
}

function partCells(settings: readonly string[], scored?: Scored): string[] {
  return settings.map((_, s) => (scored?.parts ? withInterval(scored.parts[s]) : ""));
}

function verdictOf(standing: CardStanding): string {
  if (!standing.best) return "no";
  return `${isViable(standing) ? "yes" : "no"}${isCloseCall(standing.best.score) ? " (close)" : ""}`;
}

export function cardsTable(details: MetagameDetails): Table {
  const { settings } = details;
  return {
    type: "table",
    columns: [
      { label: "Card" },
      ...figures(["Cost", "Share", "Score", ...settings]),
      { label: "Viable" },
      { label: "Its best warband" },
    ],
    rows: byScore(details).map((standing) => {
      const { card, cost, share, best } = standing;
      return [
        card,
        formatNumber(cost),
        shareCell(share),
        best ? withInterval(best.score) : "",
        ...partCells(settings, best),
        verdictOf(standing),
        best ? describeList(best) : "none is legal",
      ];
    }),
  };
}

function counterCells({ counter }: PlayedList): string[] {
  if (!counter || counter.score.value <= 0.5) return ["none found", ""];
  const name = counter.list === undefined ? describeList(counter) : `list ${counter.list + 1}`;
  return [counter.score.low > 0.5 ? name : `perhaps ${name}`, withInterval(counter.score)];
}

export function listsTable({ lists, settings }: MetagameDetails): Table {
  return {
    type: "table",
    columns: [
      { label: "List", align: "right" },
      { label: "Cards" },
      ...figures(["Points", "Played", "Score", ...settings]),
      { label: "Beaten by" },
      ...figures(["Winner's score"]),
    ],
    rows: lists.map((list, i) => [
      String(i + 1),
      describeList(list),
      formatNumber(list.points),
      shareCell(list.weight),
      withInterval(list.score),
      ...partCells(settings, list),
      ...counterCells(list),
    ]),
  };
}
