// A job is plain data that any thread can play: some blocks of some rows, or a batch of the model's own making.

import { Rng } from "../dice/rng.ts";
import { blaming, faultIn, type RowName } from "./blame.ts";
import { blockStart, type Plan } from "./blocks.ts";
import { InputError } from "./errors.ts";
import { type Model, metricsOf, type Player } from "./model.ts";
import { Pace } from "./pace.ts";
import { Tally } from "./tally.ts";
import { trialLoop } from "./trial-loop.ts";

/** Blocks `from` up to, but not including, `to` of one row. */
export interface Piece {
  params: unknown;
  seed: number;
  plan: Plan;
  from: number;
  to: number;
  /** For the error that says how to repeat a trial. */
  name?: RowName;
}

/** A `batch` goes to the model's `playBatch`. */
export type Work = { pieces: Piece[] } | { batch: unknown };

export type Job = Work & { kind: string; game?: string; module?: string };

export interface Played {
  /** For each block, piece after piece: each metric's sum and squares, and after those of a mean its `Moments`.
   * For a batch, whatever the model makes of it. */
  totals: Float64Array;
  /** For each piece, the packed histogram of each metric that has one. */
  histograms: number[][][];
  /** Used only to size later jobs. */
  seconds: number;
}

export function preparePlayer(model: Model, params: unknown): Player {
  const player = blaming(
    model,
    () => "in prepare",
    () => model.prepare?.(params),
  );
  if (typeof player?.trial === "function") return player;
  if (model.prepare) throw faultIn(model, `The prepare of model "${model.kind}" must return { trial(rng, out) }.`);
  throw new InputError(`A ${model.kind} is worked out exactly and has no trials to play.`);
}

/** A long row comes as many jobs, which on one thread need not each build its tables again. */
let latest: { model: Model; params: unknown; player: Player } | undefined;

type Block = NonNullable<Player["block"]>;

/** A player's own `block`, in stretches if that cannot change its sums. */
function pacedBlock(player: Player, block: Block, pace: Pace | undefined): Block {
  return (rng, from, count, tally) => {
    for (let done = 0; done < count; ) {
      const stretch = pace && player.talliesWholeNumbers ? Math.min(count - done, pace.due) | 0 : count;
      block.call(player, rng, (from + done) | 0, stretch, tally);
      pace?.passed(stretch);
      done += stretch;
    }
  };
}

/** Moves a block of `trials` out of the tally, to `totals` at `offset`. Returns the offset after it. */
function drain(tally: Tally, isMean: readonly boolean[], trials: number, totals: Float64Array, offset: number): number {
  let at = offset;
  for (let m = 0; m < isMean.length; m++) {
    totals[at++] = tally.totals[2 * m];
    totals[at++] = tally.totals[2 * m + 1];
    tally.totals[2 * m] = 0;
    tally.totals[2 * m + 1] = 0;
    if (!isMean[m]) continue;
    const moments = tally.moments[m];
    // A player may leave zeros out.
    moments.add(trials - moments.count, 0);
    totals[at++] = moments.anchor;
    totals[at++] = moments.sum;
    totals[at++] = moments.squares;
    moments.clear();
  }
  return at;
}

/** `onTrials` hears how many of the job's trials are done, if the job turns out a long one. */
export function playJob(model: Model, job: Job, onTrials?: (done: number) => void): Played {
  const started = performance.now();
  const pace = onTrials && new Pace(onTrials);
  if ("batch" in job) {
    const totals = model.playBatch?.(job.batch, pace) ?? new Float64Array();
    return { totals, histograms: [], seconds: (performance.now() - started) / 1000 };
  }
  const withDistribution = Object.values(model.distributions ?? {});
  const metrics = job.pieces.map(({ params }) => metricsOf(model, params));
  const areMeans = metrics.map((each) => Object.values(each).map(({ type }) => type === "mean"));
  const widthOf = (i: number): number => areMeans[i].reduce((sum, isMean) => sum + (isMean ? 5 : 2), 0);
  const totals = new Float64Array(job.pieces.reduce((sum, { from, to }, i) => sum + (to - from) * widthOf(i), 0));
  let at = 0;
  const histograms = job.pieces.map(({ params, seed, plan, from, to, name }, i) => {
    const tally = new Tally(Object.keys(metrics[i]), withDistribution);
    if (latest?.model !== model || latest.params !== params)
      latest = { model, params, player: preparePlayer(model, params) };
    const { player } = latest;
    const playBlock = player.block
      ? pacedBlock(player, player.block, pace)
      : trialLoop(model, params, player, seed, name, pace);
    const rng = new Rng(seed);
    pace?.restart();
    for (let block = from; block < to; block++) {
      const first = blockStart(plan, block) | 0;
      const trials = (blockStart(plan, block + 1) - first) | 0;
      playBlock(rng, first, trials, tally);
      at = drain(tally, areMeans[i], trials, totals, at);
    }
    return tally.histograms.flatMap((histogram) => (histogram ? [histogram.pack()] : []));
  });
  return { totals, histograms, seconds: (performance.now() - started) / 1000 };
}
