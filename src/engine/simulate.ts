// Cuts a set of rows' blocks into jobs, and folds what comes back. A row is opened when there is nothing else to
// play and let go as it ends, so only a few are in memory at once.

import { blockStart, nextLook } from "./blocks.ts";
import { type Cut, dispatch, type Supply } from "./dispatch.ts";
import type { Host } from "./host.ts";
import type { Piece, Played } from "./job.ts";
import type { Model } from "./model.ts";
import { type PlannedRow, RowTotals } from "./row-totals.ts";

interface Ending {
  isEnough(row: RowTotals): boolean;
  onEnd(row: RowTotals): void;
}

/** Cuts the blocks up to each row's next look into runs of about the size asked for. */
class Cutter implements Supply {
  private readonly model: Model;
  private readonly planned: readonly PlannedRow[];
  private readonly ending: Ending;
  private opened = 0;
  /** Rows with blocks to hand out, each with the first of those. */
  private readonly ready: { row: RowTotals; block: number }[] = [];
  private unopenedTrials: number;
  private openTrials = 0;
  private readonly ended = { played: 0, planned: 0 };

  constructor(model: Model, planned: readonly PlannedRow[], ending: Ending) {
    this.model = model;
    this.ending = ending;
    this.planned = planned;
    this.unopenedTrials = planned.reduce((sum, { plan }) => sum + plan.trials, 0);
  }

  get isEmpty(): boolean {
    return this.ready.length === 0 && this.opened === this.planned.length;
  }

  /** All the trials to expect, if the rows to come stop as early as those that have ended. */
  get total(): number {
    const { played, planned } = this.ended;
    return played + this.openTrials + Math.ceil(this.unopenedTrials * (planned > 0 ? played / planned : 1));
  }

  take(wanted: number): Cut {
    const rows: RowTotals[] = [];
    const pieces: Piece[] = [];
    let trials = 0;
    while (!this.isEmpty && trials < wanted) {
      const { row, block: from } = this.ready.pop() ?? this.open();
      const { params, seed, plan, name } = row.planned;
      const look = nextLook(plan, from);
      const to = Math.min(look, from + Math.ceil(((wanted - trials) * plan.blocks) / plan.trials));
      rows.push(row);
      pieces.push({ params, seed, plan, from, to, name });
      trials += blockStart(plan, to) - blockStart(plan, from);
      if (to < look) this.ready.push({ row, block: to });
    }
    return { work: { pieces }, trials, receive: (played) => this.fold(rows, pieces, played) };
  }

  private fold(rows: readonly RowTotals[], pieces: readonly Piece[], { totals, histograms }: Played): void {
    let offset = 0;
    for (const [i, row] of rows.entries()) {
      offset = row.fold(pieces[i], totals, offset, histograms[i]);
      const { plan } = row.planned;
      if (row.blocks < nextLook(plan, pieces[i].from)) continue;
      if (row.blocks < plan.blocks && !this.ending.isEnough(row)) this.ready.push({ row, block: row.blocks });
      else this.end(row);
    }
  }

  private end(row: RowTotals): void {
    const { plan } = row.planned;
    this.openTrials -= plan.trials;
    this.ended.planned += plan.trials;
    this.ended.played += row.trials;
    this.ending.onEnd(row);
  }

  private open(): { row: RowTotals; block: number } {
    const planned = this.planned[this.opened++];
    this.unopenedTrials -= planned.plan.trials;
    this.openTrials += planned.plan.trials;
    return { row: new RowTotals(this.model, planned), block: 0 };
  }
}

/** Plays each row to the end of its plan, or to the first look at which `isEnough`, and gives it to `onEnd`. */
export function simulate(
  model: Model,
  planned: readonly PlannedRow[],
  isEnough: Ending["isEnough"],
  onEnd: Ending["onEnd"],
  host: Host,
): Promise<void> {
  return dispatch(model, new Cutter(model, planned, { isEnough, onEnd }), host);
}
