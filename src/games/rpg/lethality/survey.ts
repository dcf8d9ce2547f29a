// Answers many fights of one party. Those with one plain monster are solved, all of a kind together.

import { answerRows } from "../../../engine/answer.ts";
import { eachRow } from "../../../engine/each-row.ts";
import type { Host } from "../../../engine/host.ts";
import { exactRow, type Row } from "../../../engine/result.ts";
import type { Settings } from "../../../engine/settings.ts";
import { fight } from "../fight.ts";
import type { FightParams } from "../fight-params.ts";
import { canSolveParty, solveParty } from "../solve/party-on-one.ts";
import { verdictLabel } from "../verdict.ts";

export interface Surveyed {
  params: FightParams;
  /** Equal for fights that differ only in a monster's HP. */
  kin: string;
}

/**
 * A row for each fight, in order. Those of a party that are solved have no distributions, and no risk for each hero.
 * A number of trials, or a method, asks for the fights to be played.
 */
export async function survey(fights: readonly Surveyed[], settings: Settings, host: Host): Promise<Row[]> {
  const maySolve = !settings.trials && settings.method !== "simulate";
  const byKin = new Map<string, number[]>();
  const others: number[] = [];
  for (const [i, { params, kin }] of fights.entries()) {
    if (maySolve && canSolveParty(params)) byKin.set(kin, [...(byKin.get(kin) ?? []), i]);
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
