import type { FightParams } from "../fight-params.ts";

const MOST_RECENT = 64;

/** For a fight to which heroes do not come fresh as the scenario wrote them. */
export interface Context {
  /** The HP that they may have gained. */
  growth: number;
  /** Whether more danger may follow before a long rest. */
  isFollowed: boolean;
}

type Planner<Given, Plan> = (params: FightParams, given: Given) => Plan;

/** A row is prepared again for each job, and a side's plans can take longer to work out than a job to play. */
export function remembering<Given, Plan>(workOut: Planner<Given, Plan>): Planner<Given, Plan> {
  const recent = new Map<string, Plan>();
  return (params, given) => {
    const key = JSON.stringify([params, given]);
    // A plan is finished as it is used, and by then a program may have edited the Result that holds `params`.
    const plan = recent.get(key) ?? workOut(structuredClone(params), given);
    if (recent.size >= MOST_RECENT) recent.clear();
    recent.set(key, plan);
    return plan;
  };
}
