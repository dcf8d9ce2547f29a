// Proposes varied groups that earn a verdict, each confirmed on dice that the search never saw.

import type { Findings } from "../../../engine/analysis.ts";
import type { Row } from "../../../engine/result.ts";
import { FIGHT_METRICS } from "../fight-metrics.ts";
import { heroRisks } from "../fight-params.ts";
import { endingMetrics } from "../fight-tallies.ts";
import { headcount, type Monster } from "../monster.ts";
import { VERDICTS, type Verdict } from "../verdict.ts";
import type { Arena } from "./arena.ts";
import { type Candidate, shapeOf, tryGroups } from "./candidates.ts";
import { isPlain, marginsOf, risksIn, severity, severityOf } from "./danger.ts";
import { encounterText } from "./encounter-text.ts";
import type { LethalityParams } from "./params.ts";

const WANTED = 6;
/** How many times the groups that fail to be confirmed are replaced. */
const MOST_ROUNDS = 4;
/** A group this far inside its verdict, in log-odds, is as good as any further in. */
const WELL_INSIDE = 0.4;

export interface SuggestDetails {
  question: "suggest";
  verdict: Verdict;
  /** The most monsters that a group could have. */
  most: number;
  /** The monsters of each row. */
  groups: Monster[][];
  /** The verdicts that the groups tried by the search seemed to earn, from the mildest. */
  met: Verdict[];
}

/** How poor a choice a candidate is beside the groups already `chosen`. The weights only put the faults in order. */
function faultsOf({ group, danger }: Candidate, chosen: readonly Monster[][]): number {
  const margins = marginsOf(danger);
  const at = severityOf(danger);
  const depth = Math.min(margins[at - 1] ?? Infinity, -(margins[at] ?? -Infinity));
  // A fight that nobody could lose, or win, is a dull example of safe or hopeless.
  const excess = at === 0 || at === VERDICTS.length - 1 ? Math.max(0, depth - 1) : 0;
  const repeats = chosen.flat().filter(({ name }) => group.some((monster) => monster.name === name)).length;
  const shape = shapeOf(group);
  // A ranking already shows what each monster is alone.
  const alike = chosen.filter((other) => shapeOf(other) === shape).length * (shape === "alone" ? 2 : 1);
  const lacking = group.filter(({ leftOut }) => leftOut).length;
  return 10 * Math.max(0, WELL_INSIDE - depth) + 2 * alike + 1.5 * lacking + repeats + excess / 2;
}

/** Takes the `count` best out of `candidates`, one by one. */
function takeVaried(candidates: Candidate[], count: number, chosen: readonly Monster[][]): Monster[][] {
  const taken: Monster[][] = [];
  while (taken.length < count && candidates.length > 0) {
    const faults = candidates.map((candidate) => faultsOf(candidate, [...chosen, ...taken]));
    taken.push(candidates.splice(faults.indexOf(Math.min(...faults)), 1)[0].group);
  }
  return taken;
}

/** Those whose name is theirs alone. No other could be asked for in an encounter. */
function namedApart(bestiary: readonly Monster[]): Monster[] {
  const uses = new Map<string, number>();
  for (const { name } of bestiary) uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1);
  return bestiary.filter(({ name }) => uses.get(name.toLowerCase()) === 1);
}

export async function suggestGroups(
  arena: Arena,
  bestiary: readonly Monster[],
  { heroes, suggest: verdict = "perilous", most = Math.max(8, 3 * headcount(heroes)) }: LethalityParams,
): Promise<Findings<SuggestDetails>> {
  arena.host.onStage?.("Trying groups");
  const named = namedApart(bestiary);
  const tried = await tryGroups(arena, named, severity(verdict), most);
  const earning = tried.filter(({ danger }) => severityOf(danger) === severity(verdict));
  const candidates = [...new Map(earning.map((each) => [JSON.stringify(each.group), each])).values()];

  arena.host.onStage?.("Confirming groups");
  const found: { group: Monster[]; row: Row }[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const taken = takeVaried(
      candidates,
      WANTED - found.length,
      found.map(({ group }) => group),
    );
    const rows = await arena.play(
      taken.map((monsters) => ({ monsters })),
      { trials: arena.mostTrials() },
    );
    for (const [i, row] of rows.entries()) {
      const encounter = encounterText(taken[i], bestiary);
      if (!encounter || row.labels.verdict !== verdict || !isPlain(risksIn(row.metrics))) continue;
      const labels = { ...row.labels, shape: shapeOf(taken[i]) };
      found.push({ group: taken[i], row: { ...row, params: { encounter }, labels, distributions: {} } });
    }
  }
  found.sort((a, b) => headcount(a.group) - headcount(b.group));
  const met = VERDICTS.filter((_, at) => tried.some(({ danger }) => severityOf(danger) === at));
  const unnamed = bestiary.length - named.length;
  return {
    metrics: { ...FIGHT_METRICS, ...endingMetrics({ ...arena.params, monsters: [] }), ...heroRisks(heroes) },
    rows: found.map(({ row }) => row),
    details: { question: "suggest", verdict, most, groups: found.map(({ group }) => group), met },
    notes: unnamed > 0 ? [`${unnamed} monsters that share their names are in no group. Give each its own name.`] : [],
  };
}
