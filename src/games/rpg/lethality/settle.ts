// Plays fights only until their verdicts are plain. Most are after a few hundred trials; only those near an edge go on.

import type { Plan } from "../../../engine/blocks.ts";
import type { Host } from "../../../engine/host.ts";
import { checkLimit, LIMITS } from "../../../engine/limits.ts";
import type { Model } from "../../../engine/model.ts";
import type { RowTotals } from "../../../engine/row-totals.ts";
import { simulate } from "../../../engine/simulate.ts";
import { fight } from "../fight.ts";
import type { FightParams } from "../fight-params.ts";
import { type Danger, isPlain, risksIn } from "./danger.ts";

const FIRST_LOOK = 100;
const LOOK_GROWTH = 1.5;
/** Past this the blocks grow, so that a run to a fine precision keeps a small plan. */
const MOST_BLOCKS = 4096;
/** A verdict stands once it holds this many half-widths either way: about 3 standard errors. */
const DOUBT = 1.5;

function dangerOf(played: RowTotals): Danger {
  return { ...risksIn(played.estimates()), trials: played.trials };
}

/** A verdict that stays in doubt is given up on after `trials`. */
export async function settleFights(
  fights: readonly { params: FightParams; seed: number }[],
  trials: number,
  host: Host,
): Promise<Danger[]> {
  checkLimit(trials * fights.length, LIMITS.totalTrials, "trials in all rows");
  const blocks = Math.min(MOST_BLOCKS, Math.ceil(trials / FIRST_LOOK));
  const plan: Plan = { trials, blocks, blocksPerLook: 1, lookGrowth: LOOK_GROWTH };
  const found = new Array<Danger>(fights.length);
  await simulate(
    fight as Model,
    fights.map((each, i) => ({ ...each, plan, number: i + 1 })),
    (played) => isPlain(dangerOf(played), DOUBT),
    (played) => {
      found[played.planned.number - 1] = dangerOf(played);
    },
    host,
  );
  return found;
}
