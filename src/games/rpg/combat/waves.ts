// Neither side plans for monsters that have yet to arrive.

import type { FightParams } from "../fight-params.ts";
import { headcount, type Monster } from "../monster.ts";
import { fight } from "./field.ts";

function arrived(monsters: readonly Monster[], awaited: number): Monster[] {
  const notBefore = (round: number): number => headcount(monsters.filter(({ arrives = 1 }) => arrives >= round));
  return monsters.filter(({ arrives = 1 }) => notBefore(arrives) > awaited);
}

/** Gives what `workOut` makes of the fight as it now stands on the field, without those who are still awaited. */
export function byWave<Plan>(params: FightParams, workOut: (params: FightParams) => Plan): () => Plan {
  const plans: (Plan | undefined)[] = [];
  const first = (): Plan => {
    const plan = workOut({ ...params, monsters: arrived(params.monsters, fight.awaited) });
    plans[fight.awaited] = plan;
    return plan;
  };
  return () => plans[fight.awaited] ?? first();
}
