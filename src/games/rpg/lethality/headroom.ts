// How many of a monster the party can face at each verdict.

import type { Metric } from "../../../engine/result.ts";
import { RPG_LIMITS } from "../limits.ts";
import type { Monster } from "../monster.ts";
import { VERDICTS, type Verdict } from "../verdict.ts";
import type { Arena } from "./arena.ts";
import { HOPELESS, severity, severityOf } from "./danger.ts";

/** A search gives up this many past where it began. */
export const MOST_ADDED = 30;

/** The metric for each verdict short of hopeless: `mostSafe`, `mostRisky`… */
export const MOST_AT = VERDICTS.slice(0, HOPELESS).map((verdict) => ({
  verdict,
  metric: `most${verdict[0].toUpperCase()}${verdict.slice(1)}`,
}));

export const MOST_AT_METRICS: Record<string, Metric> = Object.fromEntries(
  MOST_AT.map(({ verdict, metric }) => [metric, { label: `Most that stay ${verdict}`, type: "value" }]),
);

export interface Headroom {
  /** The most that keep the monster's own verdict; 0 if it is hopeless already. */
  canFace: number;
  /** The verdict with one more. There is none if it is hopeless already, or if the search gave up. */
  next?: Verdict;
  /** For each of `MOST_AT`, the most that are no worse than that verdict. */
  most: number[];
}

/** A monster, with the severity of each count of it that has been played. */
interface Pack {
  monster: Monster;
  severities: Map<number, number>;
}

/** The counts from `from` that are no worse than `bearable`. */
interface Span {
  from: number;
  bearable: number;
}

/** The span's last count, as far as is known, and whether the next one has yet to be played. */
function endOf({ severities }: Pack, { from, bearable }: Span): { last: number; isOpen: boolean } {
  const limit = Math.min(from + MOST_ADDED, RPG_LIMITS.monsters);
  let last = from - 1;
  while (last < limit && (severities.get(last + 1) ?? Infinity) <= bearable) last++;
  return { last, isOpen: last < limit && !severities.has(last + 1) };
}

/** Adds one monster at a time until each pack's span has ended, so that the first worsening is the one found. */
async function explore(
  arena: Arena,
  packs: readonly Pack[],
  spanOf: (pack: Pack) => Span,
  trials: number,
): Promise<void> {
  for (let open = packs; open.length > 0; ) {
    open = open.filter((pack) => endOf(pack, spanOf(pack)).isOpen);
    const groups = open.map((pack) => [{ ...pack.monster, count: endOf(pack, spanOf(pack)).last + 1 }]);
    const dangers = await arena.settle(groups, trials);
    for (const [i, { severities }] of open.entries()) severities.set(groups[i][0].count, severityOf(dangers[i]));
  }
}

/** `verdicts` are those of the monsters as they stand. */
export async function headroomOf(
  arena: Arena,
  monsters: readonly Monster[],
  verdicts: readonly string[],
): Promise<Headroom[]> {
  arena.host.onStage?.("Adding more of each monster");
  const packs = monsters.map((monster, i) => ({
    monster,
    severities: new Map([[monster.count, severity(verdicts[i])]]),
  }));
  const own = ({ monster: { count }, severities }: Pack): Span => ({
    from: count,
    bearable: Math.min(severities.get(count) ?? 0, HOPELESS - 1),
  });
  await explore(arena, packs, own, arena.mostTrials());
  await explore(arena, packs, () => ({ from: 1, bearable: HOPELESS - 1 }), arena.mostTrials(arena.rough));
  return packs.map((pack, i) => {
    const most = MOST_AT.map((_, bearable) => endOf(pack, { from: 1, bearable }).last);
    if (verdicts[i] === "hopeless") return { canFace: 0, most };
    const canFace = endOf(pack, own(pack)).last;
    return { canFace, next: VERDICTS[pack.severities.get(canFace + 1) ?? -1], most };
  });
}
