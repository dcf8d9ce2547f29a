// Answers a party's fights. Those with one plain monster are solved, all of a kind together.

import { answerRows } from "../../../engine/answer.ts";
import { eachRow } from "../../../engine/each-row.ts";
import { InputError } from "../../../engine/errors.ts";
import type { Host } from "../../../engine/host.ts";
import { exactRow, type Row } from "../../../engine/result.ts";
import type { Settings } from "../../../engine/settings.ts";
import { listed } from "../../../report/figures.ts";
import { fight } from "../fight.ts";
import type { FightParams } from "../fight-params.ts";
import { statesOf } from "../solve/one-on-one.ts";
import { canSolveParty, solveParty } from "../solve/party-on-one.ts";
import { verdictLabel } from "../verdict.ts";
import { groupName } from "./monster-row.ts";

export interface Surveyed {
  params: FightParams;
  /** Equal for fights that differ only in a monster's HP. */
  kin: string;
}

/** A party's fights are solved unasked only where there are several, and no number of trials is given. */
function maySolve({ method, trials }: Settings, isSeveral: boolean): boolean {
  return method === "exact" || (method === "auto" && isSeveral && !trials);
}

function refuseExact({ monsters }: FightParams): never {
  throw new InputError(
    `the fight with ${listed(monsters.map(groupName))} has no exact solver, which needs one monster, no abilities that act in the fight, and no great size or special ruling. Use auto or simulate.`,
    { path: ["method"] },
  );
}

/** A row for each fight, in order. Those of a party that are solved have no distributions. */
export async function survey(
  fights: readonly Surveyed[],
  isSeveral: boolean,
  settings: Settings,
  host: Host,
): Promise<Row[]> {
  const byKin = new Map<string, number[]>();
  const others: number[] = [];
  for (const [i, { params, kin }] of fights.entries()) {
    if (maySolve(settings, isSeveral) && canSolveParty(params)) byKin.set(kin, [...(byKin.get(kin) ?? []), i]);
    else if (settings.method === "exact" && statesOf(params) === Infinity) refuseExact(params);
    else others.push(i);
  }

  const rows = new Array<Row>(fights.length);
  const kins = [...byKin.values()];
  await eachRow("Solving", kins.length, host, (n) => {
    const hps = kins[n].map((i) => fights[i].params.monsters[0].hp);
    for (const [k, figures] of solveParty(fights[kins[n][0]].params, hps).entries()) {
      const row = exactRow({}, figures);
      rows[kins[n][k]] = { ...row, labels: verdictLabel(row.metrics) };
    }
  });
  const cases = others.map((i) => ({ params: fights[i].params }));
  for (const [k, row] of (await answerRows(fight, cases, settings, host)).entries()) rows[others[k]] = row;
  return rows;
}
