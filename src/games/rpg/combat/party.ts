// The heroes in play: who stands, who is hurt, and what happens at 0 HP.

import type { Rng } from "../../../dice/rng.ts";
import { type Hero, stanceNumber } from "../hero.ts";
import type { Matchup } from "../matchup.ts";
import { creatureNames, entryOfEach } from "../monster.ts";
import type { RpgRulings } from "../rulings.ts";
import { hpAfter, injuriesIn, SAVE_ROLLS, saveModifier, saveTable } from "../saves.ts";
import type { Teller } from "./teller.ts";

/** One hero's state. A fight resets what belongs to it; the rest lasts until `renew`. */
export class Fighter {
  readonly hero: Hero;
  /** Which of the scenario's entries the hero comes from. */
  readonly entry: number;
  readonly name: string;
  readonly stance: number;
  /** 0 once dead. */
  hp = 0;
  fullHp = 0;
  /** Ranks of proficiency bought since the scenario's start. */
  ranks = 0;
  /** Injuries that the hero bears, permanent ones included. */
  injuries = 0;
  permanentInjuries = 0;
  xp = 0;

  /** Against each of the fight's monster entries. */
  matchups: readonly Matchup[] = [];
  isStanding = false;
  saves = 0;
  /** Injuries from this fight's death saves, and from its monsters' abilities. */
  saveInjuries = 0;
  otherInjuries = 0;
  penalty = 0;
  /** Edges for the next roll only. */
  nextEdges = 0;
  losesTurn = false;

  constructor(hero: Hero, entry: number, name: string) {
    this.hero = hero;
    this.entry = entry;
    this.name = name;
    this.stance = stanceNumber(hero.stance);
  }
}

export class Party {
  readonly fighters: readonly Fighter[];
  /** The places in `fighters` of those still in the fight, in the order listed. The first `standing` count. */
  readonly line: Int32Array;
  standing = 0;
  /** These three run on from fight to fight, until `renew`. */
  deaths = 0;
  saves = 0;
  injuries = 0;
  readonly teller: Teller | undefined;
  private readonly rulings: RpgRulings;

  constructor(heroes: readonly Hero[], rulings: RpgRulings, teller?: Teller) {
    const names = creatureNames(heroes);
    const entries = entryOfEach(heroes);
    this.fighters = entries.map((entry, i) => new Fighter(heroes[entry], entry, names[i]));
    this.line = new Int32Array(entries.length);
    this.rulings = rulings;
    this.teller = teller;
  }

  get isWipedOut(): boolean {
    return this.deaths === this.fighters.length;
  }

  /** Makes every hero as the scenario wrote them. */
  renew(): void {
    const { fighters } = this;
    this.deaths = this.saves = this.injuries = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.hp = fighter.fullHp = fighter.hero.hp;
      fighter.ranks = fighter.injuries = fighter.permanentInjuries = fighter.xp = 0;
    }
  }

  /** Lines up the living for a fight. `edges` are for each one's first roll. */
  muster(edges: number): void {
    const { fighters, line } = this;
    const isHampered = this.rulings.permanentInjury === "rolls";
    this.standing = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.saves = fighter.saveInjuries = fighter.otherInjuries = 0;
      fighter.penalty = isHampered ? fighter.permanentInjuries : 0;
      fighter.nextEdges = edges;
      fighter.losesTurn = false;
      fighter.isStanding = fighter.hp > 0;
      if (fighter.isStanding) line[this.standing++] = i;
    }
  }

  /** A standing hero, at random. */
  anyone(rng: Rng): Fighter {
    return this.fighters[this.line[this.standing > 1 ? rng.small(this.standing) : 0]];
  }

  /** The standing hero with the least HP; the first listed of equals. */
  weakest(): Fighter {
    let weakest = this.fighters[this.line[0]];
    for (let i = 1; i < this.standing; i++) {
      if (this.fighters[this.line[i]].hp < weakest.hp) weakest = this.fighters[this.line[i]];
    }
    return weakest;
  }

  wound(fighter: Fighter, damage: number, rng: Rng): void {
    fighter.hp -= damage;
    if (fighter.hp <= 0) this.deathSave(fighter, rng);
  }

  /** An injury that an ability inflicts. */
  injure(fighter: Fighter): void {
    fighter.injuries++;
    fighter.otherInjuries++;
    this.injuries++;
  }

  kill(fighter: Fighter): void {
    fighter.hp = 0;
    this.deaths++;
    this.leave(fighter);
  }

  private deathSave(fighter: Fighter, rng: Rng): void {
    const { deathSaves, withdraw } = this.rulings;
    const modifier = saveModifier(fighter.hero.deathSaveModifier, fighter.injuries, fighter.saves, deathSaves);
    if (modifier === undefined) {
      this.teller?.noSave(fighter);
      this.kill(fighter);
      return;
    }
    const table = saveTable(modifier, fighter.fullHp);
    const roll = rng.small(SAVE_ROLLS);
    const injuries = injuriesIn(table[roll]);
    fighter.hp = hpAfter(table[roll]);
    fighter.saves++;
    fighter.injuries += injuries;
    fighter.saveInjuries += injuries;
    this.saves++;
    this.injuries += injuries;
    this.teller?.deathSave(fighter, roll, modifier, injuries);
    if (fighter.hp === 0) this.kill(fighter);
    else if (withdraw === "wounded" && this.standing > 1) {
      this.teller?.withdraws(fighter);
      this.leave(fighter);
    }
  }

  private leave(fighter: Fighter): void {
    const { fighters, line, standing } = this;
    fighter.isStanding = false;
    this.standing = 0;
    for (let i = 0; i < standing; i++) if (fighters[line[i]].isStanding) line[this.standing++] = line[i];
  }
}
