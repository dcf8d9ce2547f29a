// A duel, solved. Neither side's dice affect the other's, so it is a race: who first lands the hits that it needs.

import { LIMITS } from "../../engine/limits.ts";
import type { FullSolution } from "../../engine/model.ts";
import type { Distribution } from "../../engine/result.ts";
import type { Duellist } from "./duellists.ts";
import { chanceThatAStarts, type Starter } from "./first.ts";

/** The race is followed until no more than this chance is left, which is lost in the rounding of the rest. */
const NEGLIGIBLE = 1e-17;
/** The listed distribution ends when no more than this chance is left. */
const TAIL = 1e-9;

/** One side's progress, Attack by Attack. */
class Runner {
  /** The chance that it has not yet landed the hits that it needs. */
  running = 1;
  /** The chance that its latest Attack was the one that did. */
  finished = 0;
  /** The chance that it has landed exactly each number of hits, short of those it needs. */
  private readonly landed: Float64Array;
  private readonly odds: readonly number[];
  /** Outside these bounds the chances in `landed` are too small to matter. */
  private least = 0;
  private most = 0;

  constructor({ table, hitsNeeded }: Duellist) {
    this.odds = table.odds;
    this.landed = new Float64Array(hitsNeeded);
    this.landed[0] = 1;
  }

  attack(): void {
    const { landed, odds } = this;
    this.finished = 0;
    for (let before = this.most; before >= this.least; before--) {
      const chance = landed[before];
      landed[before] = 0;
      for (let hits = 0; hits < odds.length; hits++) {
        if (before + hits < landed.length) landed[before + hits] += chance * odds[hits];
        else this.finished += chance * odds[hits];
      }
    }
    this.most = Math.min(landed.length - 1, this.most + odds.length - 1);
    while (this.least < this.most && landed[this.least] < NEGLIGIBLE ** 2) this.least++;
    while (this.most > this.least && landed[this.most] < NEGLIGIBLE ** 2) this.most--;
    this.running = 0;
    for (let hits = this.least; hits <= this.most; hits++) this.running += landed[hits];
  }
}

/** `ends[n]` is the chance that the duel ends with Attack n + 1. */
function distributionOf(ends: readonly number[]): Distribution {
  const points: Distribution["points"] = [];
  let tail = 1;
  for (let n = 0; n < ends.length && tail > TAIL && points.length < LIMITS.distributionPoints; n++) {
    if (ends[n] < NEGLIGIBLE) continue;
    points.push([n + 1, ends[n]]);
    tail -= ends[n];
  }
  return { points, tail: Math.max(0, tail) };
}

export function solveDuel([one, other]: readonly Duellist[], first: Starter): FullSolution<"win" | "attacks"> {
  const [a, b] = [new Runner(one), new Runner(other)];
  const [aStarts, bStarts] = [chanceThatAStarts(first), 1 - chanceThatAStarts(first)];
  const ends: number[] = [];
  let [win, loss] = [0, 0];
  while (a.running * b.running > NEGLIGIBLE) {
    const [aStood, bStood] = [b.running, a.running];
    a.attack();
    b.attack();
    // In each round the starter attacks if it stood through the last, and the other if it stands through this one.
    const [aEarly, aLate] = [aStarts * a.finished * aStood, bStarts * a.finished * b.running];
    const [bEarly, bLate] = [bStarts * b.finished * bStood, aStarts * b.finished * a.running];
    win += aEarly + aLate;
    loss += bEarly + bLate;
    ends.push(aEarly + bEarly, aLate + bLate);
  }
  const attacks = ends.reduce((sum, chance, n) => sum + chance * (n + 1), 0);
  // Dividing by the total cancels rounding, so that a sure win is exactly 1 and twins score exactly ½.
  const total = win + loss;
  return { metrics: { win: win / total, attacks: attacks / total }, distributions: { attacks: distributionOf(ends) } };
}
