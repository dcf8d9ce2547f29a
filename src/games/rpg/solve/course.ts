// One hero's exchanges with a monster that never falls. Each chance is a series in the damage that the hero has dealt.

import type { Chain } from "./chain.ts";
import { addProduct, addScaled, type Circle, type Series } from "./series.ts";

/** The chance that the hero lives, that they are dead, and both together. */
export type Fate = Record<"alive" | "dead" | "either", Series>;

export class Course {
  /** The chances that a death save ends in death, and in an injury. */
  readonly death: number;
  readonly injury: number;
  /** Before the latest exchange, and after it. */
  before: Fate;
  after: Fate;
  /** The chance that the latest exchange dropped the hero, by the damage that they had dealt before it. */
  falls: Series;
  private readonly circle: Circle;
  private readonly chain: Chain;
  /** From each HP: the HP that an exchange may leave, with 0 for a fall; and the chance of a fall. */
  private readonly moves: { to: [hp: number, chance: Series][]; fall: number }[];
  private byHp: Series[];

  /** The chain has one stance and one stage. */
  constructor(chain: Chain, circle: Circle) {
    const { chance, dealt, taken } = chain.choices[0].later;
    const { death, rises } = chain.stages[0];
    this.circle = circle;
    this.chain = chain;
    this.death = death;
    this.injury = rises.reduce((sum, rise) => sum + rise.chance * rise.injuries, 0);
    this.moves = Array.from({ length: chain.heroHp + 1 }, (_, hp) => {
      const to = new Map<number, Series>();
      let fall = 0;
      for (let i = 0; i < chance.length && hp > 0; i++) {
        const left = Math.max(0, hp - taken[i]);
        to.set(left, circle.addTerm(to.get(left) ?? circle.zero(), dealt[i], chance[i]));
        if (left === 0) fall += chance[i];
      }
      return { to: [...to], fall };
    });
    this.byHp = this.moves.map((_, hp) => circle.addTerm(circle.zero(), 0, Number(hp === chain.firstHp)));
    this.falls = circle.zero();
    this.before = this.after = this.fateWith(circle.zero());
  }

  exchange(): void {
    const { circle, moves, byHp } = this;
    const next = moves.map(() => circle.zero());
    this.falls = circle.zero();
    for (let hp = 1; hp < moves.length; hp++) {
      for (const [left, chance] of moves[hp].to) addProduct(next[left], byHp[hp], chance);
      addScaled(this.falls, byHp[hp], moves[hp].fall);
    }
    for (const { hp, chance } of this.chain.stages[0].rises) addScaled(next[hp], next[0], chance);
    this.byHp = next;
    this.before = this.after;
    this.after = this.fateWith(addScaled(this.before.dead.slice(), next[0], this.death));
  }

  private fateWith(dead: Series): Fate {
    const alive = this.circle.zero();
    for (let hp = 1; hp < this.byHp.length; hp++) addScaled(alive, this.byHp[hp], 1);
    return { alive, dead, either: addScaled(alive.slice(), dead, 1) };
  }
}
