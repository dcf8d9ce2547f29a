// How lucky side a is with its attacks in a battle. Each roll adds how much it moved a guess at a's chance of winning,
// less how much it could be expected to. Whatever the guess, the sum's mean is exactly 0; the better the guess, the more
// of a result it explains (Zinkevich, Bowling, Bard, Kan and Billings, 2006).

import { against, rollNeeded } from "./attack.ts";
import type { Battlefield, Miniature, Side } from "./battlefield.ts";
import type { Strike } from "./kit.ts";

// These figures, and the powers below, were found by trying nearby ones on random warbands of about equal points.
const STEEPNESS = 4.5;
const TRUST = 0.9;
/** How fast an edge grows with the margin of victory, and the share of luck that is taken off it. */
const EDGE = { steepness: 2.5, luck: 0.6 };

const levelledOff = (x: number): number => x / Math.sqrt(1 + x * x);

/** A miniature's strength is its might times its vigour. */
const mightOf = ({ threat, form }: Miniature): number =>
  Math.sqrt(Math.sqrt(threat / (rollNeeded(form.kit.defense) - 1)));
const vigourAt = (health: number): number => (health > 0 ? health + 2 : 0);

class Strength {
  whole = 0.5;
  /** As a share of that. Only attacks are taken off it. */
  left = 0.5;

  constructor({ miniatures }: Side) {
    this.whole = miniatures.reduce((sum, each) => sum + mightOf(each) * vigourAt(each.form.kit.card.health), 0);
  }
}

export class LuckMeter {
  /** Of the latest battle, in wins. */
  luck = 0.5;
  private readonly field: Battlefield;
  private readonly ofA: Strength;
  private readonly ofB: Strength;

  constructor(field: Battlefield) {
    this.field = field;
    this.ofA = new Strength(field.sides[0]);
    this.ofB = new Strength(field.sides[1]);
  }

  edge(): number {
    const { mission, sides } = this.field;
    return levelledOff(EDGE.steepness * mission.margin(sides[0])) / 2 - EDGE.luck * this.luck;
  }

  reset(): void {
    this.luck = 0;
    this.ofA.left = this.ofB.left = 1;
  }

  /** To be called before the damage is done. */
  addRoll(target: Miniature, strike: Strike, defense: number, wounds: number): void {
    const { health, side } = target;
    const struck = side.facing > 0 ? this.ofA : this.ofB;
    const other = side.facing > 0 ? this.ofB : this.ofA;
    const might = mightOf(target) / struck.whole;
    const rest = Math.max(0, struck.left - might * vigourAt(health));
    const steepness = STEEPNESS / Math.max(0.01, struck.left + other.left);
    const { odds } = against(strike.tables, defense + strike.pierce);
    let surprise = 0;
    for (let n = 0; n < odds.length; n++) {
      const edge = steepness * (rest + might * vigourAt(health - n * strike.damage) - other.left);
      surprise += ((n === wounds ? 1 : 0) - odds[n]) * levelledOff(edge);
    }
    this.luck += (TRUST / 2) * side.facing * surprise;
    struck.left = rest + might * vigourAt(health - wounds * strike.damage);
  }
}
