// Several fights in a row, with HP and injuries carried from each to the next.

import type { Rng } from "../../../dice/rng.ts";
import { asOneFight, type DayParams, type Leg, legsOf } from "../day-params.ts";
import { mayRetreat } from "../fight-tallies.ts";
import { Encounter } from "./encounter.ts";
import { Party } from "./party.ts";
import { longRest, patchUp, TURNS_BACK, tendInjuries, turnsBackAtDeath } from "./recovery.ts";
import type { Teller } from "./teller.ts";

export class Journey {
  readonly party: Party;
  /** Of the last time through: fights by how they ended, rounds fought, and the party's deaths so far after each fight. */
  won = 0;
  routs = 0;
  retreats = 0;
  rounds = 0;
  readonly deathsAfter: Int32Array;
  /** Whether a retreat ends the day. */
  private readonly turnsBack: boolean;
  private readonly params: DayParams;
  private readonly legs: readonly Leg[];
  private readonly encounters: readonly Encounter[];

  /** `growth` is the HP that heroes may have gained since the scenario's start. */
  constructor(params: DayParams, growth: number, teller?: Teller) {
    this.params = params;
    this.party = new Party(params.heroes, params.abilities, teller);
    this.turnsBack = params.rulings.afterRetreat === "home" && mayRetreat(asOneFight(params));
    this.legs = legsOf(params);
    this.encounters = this.legs.map(
      ({ fight, rest }, i, { length }) =>
        new Encounter(fight, this.party, { growth, isFollowed: !rest && i + 1 < length }),
    );
    this.deathsAfter = new Int32Array(this.legs.length);
  }

  /** Plays the fights in order, until the party is dead or has gone home. The heroes come as they are. */
  play(rng: Rng): void {
    this.won = this.routs = this.retreats = this.rounds = 0;
    for (let i = 0; i < this.legs.length; i++) {
      if (!this.isOver) this.playLeg(i, rng);
      this.deathsAfter[i] = this.party.deaths;
    }
  }

  private get isOver(): boolean {
    return this.party.isWipedOut || (this.turnsBack && this.retreats > 0);
  }

  private playLeg(i: number, rng: Rng): void {
    const { party, params } = this;
    const encounter = this.encounters[i];
    const { deaths } = party;
    party.teller?.say(0, `Encounter ${i + 1}: ${this.legs[i].name}`);
    if (party.teller) party.teller.fight(encounter, rng);
    else encounter.play(rng);
    this.won += +encounter.isWon;
    this.routs += +(encounter.ending === "rout");
    this.retreats += +(encounter.ending === "retreat");
    this.rounds += encounter.rounds;
    tendInjuries(party, params, rng);
    if (party.deaths > deaths && !this.isOver && i < this.legs.length - 1 && turnsBackAtDeath(params.rulings)) {
      party.teller?.say(0, TURNS_BACK);
      this.retreats++;
    }
    if (this.isOver) return;
    if (this.legs[i].rest) longRest(party);
    else if (i < this.legs.length - 1) patchUp(encounter, params, rng);
  }
}
