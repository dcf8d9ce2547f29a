// A campaign in play: each session's fights, then a long rest, then XP to spend.

import type { Rng } from "../../../dice/rng.ts";
import { type ByHero, valueOfEach } from "../by-hero.ts";
import type { CampaignParams } from "../campaign-params.ts";
import { type Awarder, awardersOf, MOST_IN_SESSION } from "../experience.ts";
import { proficiencyOf, Spender } from "../spending.ts";
import { Journey } from "./journey.ts";
import type { Party } from "./party.ts";
import { longRest } from "./recovery.ts";
import type { Teller } from "./teller.ts";

export class Campaign {
  readonly party: Party;
  /** Of the last campaign played: the heroes alive after each session, the XP that all earned, and the sessions with a retreat. */
  readonly alive: Int32Array;
  earned = 0;
  retreats = 0;
  private readonly journey: Journey;
  private readonly awarders: readonly Awarder[];
  /** These three are by hero. */
  private readonly spenders: readonly Spender[];
  private readonly firstXp: Int32Array;
  private readonly sessionXp: Int32Array;

  /** A hero whom `plans` does not name buys HP. */
  constructor(params: CampaignParams, plans: ByHero<string>, teller?: Teller) {
    const { heroes, sessions, rulings } = params;
    this.spenders = valueOfEach(heroes, plans, "hp").map((plan) => new Spender(plan, rulings.proficiencyPrice));
    this.firstXp = Int32Array.from(valueOfEach(heroes, params.xp, 0));
    this.sessionXp = new Int32Array(this.firstXp.length);
    this.awarders = awardersOf(params.awards, heroes, sessions);
    const mostXp = Math.max(...this.firstXp) + sessions * MOST_IN_SESSION;
    this.journey = new Journey(params, this.spenders.some(({ buysHp }) => buysHp) ? mostXp : 0, teller);
    this.party = this.journey.party;
    this.alive = new Int32Array(sessions);
  }

  play(rng: Rng): void {
    const { party, alive, spenders } = this;
    party.renew();
    for (let i = 0; i < spenders.length; i++) spenders[i].renew();
    this.award(this.firstXp);
    this.earned = this.retreats = 0;
    for (let session = 0; session < alive.length; session++) {
      if (!party.isWipedOut) this.playSession(session, rng);
      alive[session] = party.fighters.length - party.deaths;
    }
  }

  private playSession(session: number, rng: Rng): void {
    const { party } = this;
    party.teller?.say(0, `SESSION ${session + 1}`);
    const unspent = this.unspent();
    this.journey.play(rng);
    this.retreats += +(this.journey.retreats > 0);
    this.earned += this.unspent() - unspent;
    if (party.isWipedOut) return;
    longRest(party);
    this.awarders[session].roll(rng, this.sessionXp);
    party.teller?.say(0, `The session awards ${this.toldAwards()}.`);
    this.award(this.sessionXp);
  }

  private toldAwards(): string {
    const living = this.party.fighters.flatMap(({ name, hp }, i) => (hp > 0 ? { name, xp: this.sessionXp[i] } : []));
    if (living.every(({ xp }) => xp === living[0].xp)) return `${living[0].xp} XP`;
    return living.map(({ name, xp }) => `${xp} XP to ${name}`).join(", ");
  }

  private unspent(): number {
    let xp = 0;
    for (let i = 0; i < this.party.fighters.length; i++) xp += this.party.fighters[i].xp;
    return xp;
  }

  /** Gives each living hero their `xp`, and has them spend what they can. */
  private award(xp: Int32Array): void {
    const { party } = this;
    for (let i = 0; i < party.fighters.length; i++) {
      const fighter = party.fighters[i];
      if (fighter.hp === 0) continue;
      fighter.xp += xp[i];
      this.earned += xp[i];
      this.spenders[i].spend(fighter);
      party.teller?.say(
        1,
        `${fighter.name}: ${fighter.fullHp} HP, proficiency ${proficiencyOf(fighter)}, ${fighter.xp} XP unspent.`,
      );
    }
  }
}
