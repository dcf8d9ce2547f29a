// The expected total of something over a fight, worked back from the monster's last HP.
//
// A miss leaves the monster unhurt and a death save puts the hero back up, so the states that share a
// monster HP form loops. Every loop passes through the death save, which leaves one unknown: each
// state's value is a line in the save's value, and one division solves them all. Choosing stances as
// well is Howard's (1960) policy iteration on that unknown.

import { strikeBack } from "../matchup.ts";
import { type Blows, type Chain, stateCount, stateIndex } from "./chain.ts";

/** What each event adds to the total. */
export interface Counted {
  exchange?: number;
  save?: number;
  injury?: number;
  death?: number;
}

/** For each state, and for the first exchange, which of the chain's choices the hero takes. */
export interface Policy {
  later: Uint8Array;
  opening: number;
}

/** A stance must be better by this share to displace an earlier one, so that rounding cannot pick between equals. */
const TIE = 1e-12;
const MOST_PASSES = 50;

class Expectation {
  /** At hero HP 0 stands the value of facing a death save. */
  readonly values: Float64Array;
  /** For the monster HP in hand: how much each hero HP's value moves with that of the death save. */
  private readonly slopes: Float64Array;
  private readonly chain: Chain;
  private readonly counted: Required<Counted>;
  private readonly policy: Policy;
  private readonly isChoosing: boolean;

  constructor(chain: Chain, counted: Counted, policy: Policy, isChoosing: boolean) {
    this.chain = chain;
    this.counted = { exchange: 0, save: 0, injury: 0, death: 0, ...counted };
    this.policy = policy;
    this.isChoosing = isChoosing;
    this.values = new Float64Array(stateCount(chain));
    this.slopes = new Float64Array(chain.heroHp + 1);
  }

  total(): number {
    const { chain, policy } = this;
    const { choices, firstHp, monsterHp } = chain;
    for (let stage = chain.stages.length - 1; stage >= 0; stage--) {
      for (let monster = 0; monster <= monsterHp; monster++) this.solveLayer(stage, monster);
    }
    if (this.isChoosing) policy.opening = this.choose("opening", 0, monsterHp, firstHp);
    return this.after(choices[policy.opening].opening, 0, monsterHp, firstHp);
  }

  /** Fills in every hero HP for one stage and monster HP. */
  private solveLayer(stage: number, monster: number): void {
    const { chain, values, slopes } = this;
    const layer = stateIndex(chain, stage, monster, 0);
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      slopes.fill(0)[0] = 1;
      const hasChanged = monster > 0 && this.fillLayer(stage, monster);
      const step = this.saveCorrection(stage, monster);
      for (let hero = 0; hero < slopes.length; hero++) values[layer + hero] += slopes[hero] * step;
      if (!this.isChoosing || (pass > 0 && !hasChanged)) return;
    }
  }

  /** Values each hero HP, taking the death save's present value on trust. Returns whether any choice changed. */
  private fillLayer(stage: number, monster: number): boolean {
    const { chain, values, slopes, policy } = this;
    const layer = stateIndex(chain, stage, monster, 0);
    let hasChanged = false;
    for (let hero = 1; hero <= chain.heroHp; hero++) {
      const choice = this.isChoosing ? this.choose("later", stage, monster, hero) : policy.later[layer + hero];
      hasChanged ||= choice !== policy.later[layer + hero];
      policy.later[layer + hero] = choice;
      const blows = chain.choices[choice].later;
      values[layer + hero] = this.after(blows, stage, monster, hero);
      for (let i = 0; i < blows.chance.length; i++) {
        if (blows.dealt[i] === 0) slopes[hero] += blows.chance[i] * slopes[Math.max(0, hero - blows.taken[i])];
      }
    }
    return hasChanged;
  }

  /** How far the death save's value must move to agree with the states that it leads to. */
  private saveCorrection(stage: number, monster: number): number {
    const { chain, values, slopes, counted } = this;
    const { isRolled, death, rises } = chain.stages[stage];
    let value = death * counted.death + (isRolled ? counted.save : 0);
    let loop = 0;
    for (const rise of rises) {
      value += rise.chance * (rise.injuries * counted.injury + values[stateIndex(chain, rise.stage, monster, rise.hp)]);
      if (rise.stage === stage) loop += rise.chance * slopes[rise.hp];
    }
    return (value - values[stateIndex(chain, stage, monster, 0)]) / (1 - loop);
  }

  private choose(exchange: "opening" | "later", stage: number, monster: number, hero: number): number {
    const { choices } = this.chain;
    let best = 0;
    let least = Infinity;
    for (let choice = 0; choice < choices.length; choice++) {
      const value = this.after(choices[choice][exchange], stage, monster, hero);
      if (value >= least * (1 - TIE)) continue;
      best = choice;
      least = value;
    }
    return best;
  }

  /** The value of making one exchange from a state. */
  private after({ chance, dealt, taken }: Blows, stage: number, monster: number, hero: number): number {
    const { chain, values } = this;
    let value = this.counted.exchange;
    for (let i = 0; i < chance.length; i++) {
      const left = hero - strikeBack(taken[i], dealt[i], monster, chain.isHeroFirst);
      value += chance[i] * values[stateIndex(chain, stage, Math.max(0, monster - dealt[i]), Math.max(0, left))];
    }
    return value;
  }
}

/** The choices that least risk death, and the risk that remains: from the start, and from each state. */
export function bestPolicy(chain: Chain): { policy: Policy; death: number; risks: Float64Array } {
  const policy = { later: new Uint8Array(stateCount(chain)), opening: 0 };
  const expectation = new Expectation(chain, { death: 1 }, policy, chain.choices.length > 1);
  return { policy, death: expectation.total(), risks: expectation.values };
}

export function expectedTotal(chain: Chain, policy: Policy, counted: Counted): number {
  return new Expectation(chain, counted, policy, false).total();
}
