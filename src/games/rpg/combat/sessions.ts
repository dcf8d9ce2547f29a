// A campaign in play: each session's fights, then a long rest, then XP to spend.

import type { Rng } from "../../../dice/rng.ts";
import type { CampaignParams } from "../campaign.ts";
import { MOST_IN_SESSION, type Plan, proficiencyOf, sessionAward, spendXp } from "../experience.ts";
import { Journey } from "./journey.ts";
import type { Party } from "./party.ts";
import { longRest } from "./recovery.ts";
import type { Teller } from "./teller.ts";

export class Campaign {
  readonly party: Party;
  /** Of the last campaign played: the heroes alive after each session, and the XP that all of them earned. */
  readonly alive: Int32Array;
  earned = 0;
  private readonly params: CampaignParams;
  private readonly plan: Plan;
  private readonly journey: Journey;

  constructor(params: CampaignParams, plan: Plan, teller?: Teller) {
    this.params = params;
    this.plan = plan;
    this.journey = new Journey(params, plan === "hp" ? params.xp + params.sessions * MOST_IN_SESSION : 0, teller);
    this.party = this.journey.party;
    this.alive = new Int32Array(params.sessions);
  }

  play(rng: Rng): void {
    const { party, params, alive } = this;
    party.renew();
    this.earned = 0;
    this.award(params.xp);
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
    this.earned += this.unspent() - unspent;
    if (party.isWipedOut) return;
    longRest(party);
    const xp = sessionAward(this.params.awards, rng);
    party.teller?.say(0, `The session awards ${xp} XP.`);
    this.earned += xp * (party.fighters.length - party.deaths);
    this.award(xp);
  }

  private unspent(): number {
    let xp = 0;
    for (let i = 0; i < this.party.fighters.length; i++) xp += this.party.fighters[i].xp;
    return xp;
  }

  /** Gives each living hero `xp`, and has them spend what they can. */
  private award(xp: number): void {
    const { party, params, plan } = this;
    for (let i = 0; i < party.fighters.length; i++) {
      const fighter = party.fighters[i];
      if (fighter.hp === 0) continue;
      fighter.xp += xp;
      spendXp(fighter, plan, params.rulings.proficiencyPrice);
      party.teller?.say(
        1,
        `${fighter.name}: ${fighter.fullHp} HP, proficiency ${proficiencyOf(fighter)}, ${fighter.xp} XP unspent.`,
      );
    }
  }
}
