// Plays a ladder: each time the monster falls, that rung's fight is counted and the monster gets the next one's HP.

import type { Rng } from "../../../dice/rng.ts";
import type { Tally } from "../../../engine/tally.ts";
import { countFight } from "./counts.ts";
import type { Encounter } from "./encounter.ts";
import { heroesWon } from "./endings.ts";
import { fight, foes } from "./field.ts";
import { playFight } from "./rounds.ts";

export class Climb {
  private rung = 0;
  /** The HP that each rung's monster has over the last one's. */
  declare private readonly steps: readonly number[];
  declare private readonly tally: Tally;

  constructor(steps: readonly number[], tally: Tally) {
    this.steps = steps;
    this.tally = tally;
  }

  /** Plays one trial, and counts it for every rung. */
  play(encounter: Encounter, rng: Rng): void {
    this.rung = 0;
    playFight(encounter, rng, this);
    for (let { rung } = this; rung <= this.steps.length; rung++) countFight(rung, heroesWon(), this.tally);
  }

  /** Counts each rung whose monster has fallen, short of the top. Returns whether a tougher one still stands. */
  goesOn(): boolean {
    const { hp } = foes;
    while (hp[0] <= 0 && this.rung < this.steps.length) {
      countFight(this.rung, +(fight.deaths < fight.heroes), this.tally);
      hp[0] += this.steps[this.rung++];
    }
    return hp[0] > 0;
  }
}
