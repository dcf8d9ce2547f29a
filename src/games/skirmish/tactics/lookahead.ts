// A search by rollouts (Tesauro and Galperin, 1996). At each of its activations a side lists other things that it
// could do, plays the battle on from each with standard play on both sides, and does whichever came out best.

import { Rng } from "../../../dice/rng.ts";
import type { Battlefield, Miniature, Side, Tactic } from "../battlefield.ts";
import { activate, finishTurn, playTurns } from "../turns.ts";
import { type Manner, mannersFor } from "./manners.ts";
import { prospectsOf } from "./prospects.ts";
import { Snapshot } from "./snapshot.ts";
import { standard } from "./standard.ts";

/** How many miniatures it tries activating, beside the one that standard would. */
const OTHER_MINIATURES = 4;
/** Every option is played this often; then those that are ahead of the standard one, half as many each time. */
const LEAST_ROLLOUTS = 2;
const MOST_ROLLOUTS = 5;
/** With no more than this share of the turn's activations left, a rollout plays the next turn too. */
const LATE_IN_TURN = 0.4;
/** Another option must be better by this much, since some will seem so by luck. */
const LEAST_GAIN = 0.01;

interface Option {
  /** The miniature's place in the line. */
  index: number;
  manner: Manner;
  /** Of its rollouts' prospects. */
  total: number;
}

class Search {
  /** How to play the next activation, real or imagined. */
  manner: Manner = standard.activate;
  private readonly field: Battlefield;
  private readonly side: Side;
  private readonly snapshot: Snapshot;
  private readonly manners: Manner[];
  /** Dice of its own: a search never sees those that the battle will roll. */
  private readonly dice = new Rng(0);
  private seed = 0;
  private lastTurn = 0;

  constructor(field: Battlefield, side: Side) {
    this.field = field;
    this.side = side;
    this.snapshot = new Snapshot(field);
    this.manners = [standard.activate, ...mannersFor(field)];
  }

  /** Returns the place in the line of the miniature to activate, and sets `manner` for it. */
  choose(): number {
    const { field, side, snapshot } = this;
    const { enemy } = side;
    const usual = standard.choose(field, side);
    const real = {
      rng: field.rng,
      observer: field.observer,
      meter: field.meter,
      own: side.tactic,
      other: enemy.tactic,
    };
    const isLate = side.waiting + enemy.waiting <= LATE_IN_TURN * (side.living + enemy.living);
    this.lastTurn = Math.min(field.mission.turns, field.turn + Number(isLate));
    this.seed = field.rng.next();
    snapshot.take();
    field.rng = this.dice;
    field.observer = field.meter = undefined;
    side.tactic = enemy.tactic = this.imagined;
    const best = this.bestOf(this.optionsFor(usual));
    snapshot.restore();
    field.rng = real.rng;
    field.observer = real.observer;
    field.meter = real.meter;
    side.tactic = real.own;
    enemy.tactic = real.other;
    this.manner = best.manner;
    return best.index;
  }

  play(field: Battlefield, me: Miniature): void {
    const { manner } = this;
    this.manner = standard.activate;
    manner(field, me);
  }

  /** Each miniature has its own dice in each turn, so that options are compared on the same luck in any order of play. */
  private readonly imagined: Tactic = {
    ...standard,
    activate: (field, me) => {
      const number = 2 * me.side.miniatures.indexOf(me) + Number(me.side === this.side);
      this.dice.start(this.seed + 16 * (number + 8192 * field.turn));
      this.play(field, me);
    },
  };

  /** The standard option comes first. */
  private optionsFor(usual: number): Option[] {
    const { waiting } = this.side;
    const options = this.manners.map((manner) => ({ index: usual, manner, total: 0 }));
    for (let i = 1; i < waiting && i <= OTHER_MINIATURES; i++)
      options.push({ index: (usual + i) % waiting, manner: standard.activate, total: 0 });
    return options;
  }

  private begin({ index, manner }: Option): void {
    this.snapshot.restore();
    this.dice.start(this.seed);
    this.manner = manner;
    activate(this.field, this.side, index);
    // A miniature that had no action to take leaves its manner unused.
    this.manner = standard.activate;
  }

  private finish(option: Option): void {
    const { field, side } = this;
    playTurns(field, finishTurn(field, side.enemy), this.lastTurn);
    option.total += prospectsOf(field, side);
  }

  /** Plays each option once, and drops those that come to the same as an earlier one. */
  private distinct(options: readonly Option[]): Option[] {
    const ends: { me: Miniature; x: number; y: number; isFighting: boolean }[] = [];
    return options.filter((option) => {
      this.begin(option);
      const me = this.side.latest as Miniature;
      const { x, y, isFighting } = me;
      if (ends.some((end) => end.me === me && end.x === x && end.y === y && end.isFighting === isFighting))
        return false;
      ends.push({ me, x, y, isFighting });
      this.finish(option);
      return true;
    });
  }

  private bestOf(all: readonly Option[]): Option {
    const [usual, ...others] = this.distinct(all);
    let rivals = others;
    let rollouts = 1;
    for (; rollouts < MOST_ROLLOUTS; rollouts++) {
      if (rollouts >= LEAST_ROLLOUTS)
        rivals = rivals
          .filter(({ total }) => total > usual.total)
          .sort((a, b) => b.total - a.total)
          .slice(0, Math.max(1, rivals.length >> 1));
      if (rivals.length === 0) break;
      this.seed++;
      for (const option of [usual, ...rivals]) {
        this.begin(option);
        this.finish(option);
      }
    }
    usual.total += LEAST_GAIN * rollouts;
    return rivals.reduce((best, each) => (each.total > best.total ? each : best), usual);
  }
}

const searches = new WeakMap<Side, Search>();

function searchOf(field: Battlefield, side: Side): Search {
  const search = searches.get(side) ?? new Search(field, side);
  searches.set(side, search);
  return search;
}

export const lookahead: Tactic = {
  ...standard,
  meaning:
    "tries other miniatures and moves at each activation, plays on from each for about a turn, and takes the best",
  choose: (field, side) => searchOf(field, side).choose(),
  activate: (field, me) => searchOf(field, me.side).play(field, me),
};
