import type { LethalityQuestion } from "../../analyses/lethality/params.ts";
import type { Result } from "../../engine/result.ts";
import { rowsChart } from "../charts/rows-chart.ts";
import type { Presentation, Presenter } from "../page.ts";
import { rangeSentence } from "../present-any.ts";
import { rowsTable } from "../rows-table.ts";
import { presentEncounter } from "./encounter.ts";
import { presentRanking } from "./ranking.ts";
import { presentTiers } from "./tiers.ts";
import { presentWorth } from "./worth.ts";

const PRESENTERS: Record<LethalityQuestion, Presenter> = {
  ranking: presentRanking,
  encounter: presentEncounter,
  tiers: presentTiers,
  worth: presentWorth,
};

function presentSweep(result: Result): Presentation {
  const rows = result.rows.map((row) => ({ ...row, labels: { verdict: row.labels.verdict } }));
  const shown = ["death", "wipe", "rounds", "injuries", "canFace", "added", "equivalentHp"];
  return {
    headline: rangeSentence(result, "death"),
    blocks: [rowsChart(result, ["death"]), ...rowsTable({ ...result, rows }, shown)],
  };
}

export function presentLethality(result: Result): Presentation {
  const question = String(result.details.question);
  const isSingle = Object.hasOwn(PRESENTERS, question) && !result.scenario.sweep;
  return (isSingle ? PRESENTERS[question as LethalityQuestion] : presentSweep)(result);
}
