import type { Result, ResultOf } from "../../../../engine/result.ts";
import { rowsChart } from "../../../../report/charts/rows-chart.ts";
import { leftOutSentence } from "../../../../report/left-out.ts";
import type { Presentation } from "../../../../report/page.ts";
import { rangeSentence } from "../../../../report/present-any.ts";
import { rowsTable, verdictOnly } from "../../../../report/rows-table.ts";
import type { LethalityDetails } from "../lethality.ts";
import { presentEncounter } from "./encounter.ts";
import { presentRanking } from "./ranking.ts";
import { presentSuggestions } from "./suggestions.ts";
import { presentTiers } from "./tiers.ts";
import { chance } from "./wording.ts";
import { presentWorth } from "./worth.ts";

const MOSTLY = 0.5;

function presentSweep(result: Result): Presentation {
  if (result.rows.length === 0) return { headline: "No group was found to earn the verdict.", blocks: [] };
  // Beside a power that the numbers leave out, "most that stay safe" would promise too much.
  const counts = result.rows.some(({ labels }) => labels.leftOut) ? [] : ["mostSafe", "mostRisky", "mostPerilous"];
  const endings = ["rout", "retreat"].filter((name) => result.rows.some(({ metrics }) => metrics[name]?.value > 0));
  const shown = ["death", "wipe", "overrun", ...endings, "rounds", "injuries", ...counts, "added", "equivalentHp"];
  return {
    headline: rangeSentence(result, "death") + leftOutSentence(result.rows),
    blocks: [rowsChart(result, ["death"]), ...rowsTable(result, shown, verdictOnly(result.rows))],
  };
}

function presentAnswer(result: ResultOf<LethalityDetails>): Presentation {
  const { details } = result;
  if ("sweep" in details || result.scenario.sweep) return presentSweep(result);
  if (details.question === "encounter") return presentEncounter(result, details);
  if (details.question === "suggest") return presentSuggestions(result, details);
  if (details.question === "tiers") return presentTiers(result, details);
  return details.question === "worth" ? presentWorth(result) : presentRanking(result);
}

/** A fight that the party always flees would otherwise just read as safe. */
function retreatSentence({ rows }: Result): string {
  const fled = rows.filter(({ metrics }) => metrics.retreat?.value > (rows.length > 1 ? MOSTLY : 0));
  if (fled.length === 0) return "";
  return rows.length === 1
    ? ` It ends in a retreat in ${chance(fled[0].metrics.retreat)}.`
    : ` A verdict counts only deaths: ${fled.length} of these ${rows.length} fights mostly ${fled.length > 1 ? "end" : "ends"} in a retreat.`;
}

export function presentLethality(result: ResultOf<LethalityDetails>): Presentation {
  const { headline, ...rest } = presentAnswer(result);
  return { headline: headline + retreatSentence(result), ...rest };
}
