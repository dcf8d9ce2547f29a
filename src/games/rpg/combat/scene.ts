// Whatever is played on the field: a fight, a trap, or a healer's work between rooms. This is the party's way on and off.

import type { Rng } from "../../../dice/rng.ts";
import type { FightParams } from "../fight-params.ts";
import { slotsInUse } from "../fight-tallies.ts";
import type { RpgRulings } from "../rulings.ts";
import { saveTable } from "../saves.ts";
import { tendParty } from "./actions.ts";
import { fight, heroes, uses } from "./field.ts";
import { fall, injure, isDodged, isStanding, muster } from "./line.ts";
import type { Party } from "./party.ts";
import type { Teller } from "./teller.ts";
import { type Twists, twistsOf } from "./twists.ts";
import { byWave } from "./waves.ts";

export class Scene {
  declare readonly party: Party;
  declare readonly twists: Twists;
  declare readonly teller: Teller | undefined;
  declare readonly rulings: RpgRulings;
  /** The greatest damage modifier among the monsters that have arrived. */
  declare readonly greatestDamage: () => number;
  /** The places in `uses` of the abilities that may be used here. */
  declare readonly slots: readonly number[];
  /** Each hero's death save, unless saves grow harder. */
  readonly usualSaves: Int32Array[] = [];
  /** The full HP that each was looked up for, which seldom changes. */
  declare private readonly savesFor: Int32Array;

  constructor(params: FightParams, party: Party) {
    this.party = party;
    this.twists = twistsOf(params);
    this.teller = party.teller;
    this.rulings = params.rulings;
    this.greatestDamage = byWave(params, ({ monsters }) => Math.max(0, ...monsters.map(({ damage }) => damage)));
    this.slots = slotsInUse(params);
    this.savesFor = new Int32Array(party.fighters.length);
  }

  /** Puts the heroes on the field as they are now. */
  deploy(): void {
    const { fighters } = this.party;
    fight.heroes = fighters.length;
    for (let hero = 0; hero < fighters.length; hero++) {
      const fighter = fighters[hero];
      heroes.firstHp[hero] = fighter.hp;
      heroes.firstPenalty[hero] = this.twists.injuriesHamper ? fighter.permanentInjuries : 0;
      if (this.savesFor[hero] === fighter.fullHp) continue;
      this.savesFor[hero] = fighter.fullHp;
      this.usualSaves[hero] = saveTable(fighter.hero.deathSaveModifier, fighter.fullHp);
    }
  }

  /** Readies the heroes' abilities, and starts the count of everyone's. */
  open(): void {
    const { slots, party } = this;
    for (let i = 0; i < slots.length; i++) uses[slots[i]] = 0;
    for (let hero = 0; this.twists.hasFeats && hero < party.fighters.length; hero++) {
      const { feats, strain } = party.fighters[hero];
      heroes.strain[hero] = strain;
      for (let i = 0; i < feats.length; i++) {
        feats[i].left = feats[i].uses;
        feats[i].leftToday = feats[i].kept;
      }
    }
  }

  /** Starts a scene that has no monsters. */
  begin(): void {
    this.deploy();
    muster();
    this.open();
  }

  stands(hero: number): boolean {
    return isStanding(hero);
  }

  /** A blow outside an exchange, such as a trap's. Armor has already come off it; `bare` is as for `fall`. */
  harm(hero: number, blow: number, bare: number | undefined, mayInjure: boolean, rng: Rng): void {
    const isInjury = mayInjure && !(blow >= heroes.hp[hero] && isDodged(this, hero, blow, bare));
    if (isInjury) injure(hero);
    this.teller?.hurt(hero, blow, isInjury);
    heroes.hp[hero] -= blow;
    if (heroes.hp[hero] <= 0) fall(this, hero, blow, bare, rng);
  }

  /** Lets the healers work, with no monster about. */
  tend(rng: Rng): void {
    if (this.twists.hasFeats) tendParty(this, rng);
  }

  /** The heroes leave as the scene left them. */
  collect(): void {
    const { party, slots } = this;
    for (let hero = 0; hero < party.fighters.length; hero++) {
      const fighter = party.fighters[hero];
      fighter.hp = heroes.hp[hero];
      fighter.saveInjuries = heroes.saveInjuries[hero];
      fighter.otherInjuries = heroes.otherInjuries[hero];
      fighter.injuries += fighter.saveInjuries + fighter.otherInjuries;
    }
    if (this.twists.hasFeats) this.keepFeats();
    party.deaths = fight.deaths;
    party.saves += fight.saves;
    party.injuries += fight.injuries;
    for (let i = 0; i < slots.length; i++) party.uses[slots[i]] += uses[slots[i]];
  }

  private keepFeats(): void {
    for (let hero = 0; hero < this.party.fighters.length; hero++) {
      const fighter = this.party.fighters[hero];
      fighter.strain = heroes.strain[hero];
      for (let i = 0; i < fighter.feats.length; i++) fighter.feats[i].kept = fighter.feats[i].leftToday;
    }
  }
}
