import type { FightParams } from "../fight-params.ts";

const MOST_RECENT = 64;

type Planner<Plan> = (params: FightParams, growth: number | undefined) => Plan;

/** A row is prepared again for each job, and a side's plans can take longer to work out than a job to play. */
export function remembering<Plan>(workOut: Planner<Plan>): Planner<Plan> {
  const recent = new Map<string, Plan>();
  return (params, growth) => {
    const key = JSON.stringify([params, growth]);
    const plan = recent.get(key) ?? workOut(params, growth);
    if (recent.size >= MOST_RECENT) recent.clear();
    recent.set(key, plan);
    return plan;
  };
}
