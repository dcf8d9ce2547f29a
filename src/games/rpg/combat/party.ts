// The heroes, as they go from fight to fight.

import { type Ability, abilitiesOfHero } from "../ability.ts";
import type { Hero } from "../hero.ts";
import { creatureNames, entryOfEach } from "../monster.ts";
import { type Feat, featOf } from "./feat.ts";
import type { Teller } from "./teller.ts";

/** What lasts of one hero, until `renew`. */
export class Fighter {
  readonly hero: Hero;
  /** Which of the scenario's entries the hero comes from. */
  readonly entry: number;
  readonly name: string;
  readonly feats: readonly Feat[];
  readonly firstHp: number;
  /** Taken off rolls to cast, until a long rest. */
  strain = 0;
  /** 0 once dead. */
  hp = 0;
  fullHp = 0;
  /** Ranks of proficiency bought since the scenario's start. */
  ranks = 0;
  /** Injuries that the hero bears, permanent ones included. */
  injuries = 0;
  permanentInjuries = 0;
  xp = 0;
  /** Injuries from the last fight's death saves, and from its monsters' abilities. */
  saveInjuries = 0;
  otherInjuries = 0;

  constructor(hero: Hero, entry: number, name: string, abilities: readonly Ability[]) {
    this.hero = hero;
    this.entry = entry;
    this.name = name;
    this.firstHp = hero.hp - (hero.hurt ?? 0);
    this.feats = abilitiesOfHero(hero, abilities).map((ability) => featOf(ability, abilities.indexOf(ability)));
  }

  /** Gives back what abilities and spells have spent. */
  refresh(): void {
    this.strain = 0;
    for (let i = 0; i < this.feats.length; i++) this.feats[i].kept = this.feats[i].daily;
  }
}

export class Party {
  readonly fighters: readonly Fighter[];
  /** These three run on from fight to fight, until `renew`. */
  deaths = 0;
  saves = 0;
  injuries = 0;
  /** Whether some scene has left every hero dead but those who escaped from it. */
  wasOverrun = false;
  /** The uses of each of the scenario's abilities, which run on too. */
  readonly uses: Int32Array;
  readonly teller: Teller | undefined;

  constructor(heroes: readonly Hero[], abilities: readonly Ability[], teller?: Teller) {
    const names = creatureNames(heroes);
    this.fighters = entryOfEach(heroes).map((entry, i) => new Fighter(heroes[entry], entry, names[i], abilities));
    this.uses = new Int32Array(abilities.length);
    this.teller = teller;
    teller?.meet(this);
    this.renew();
  }

  get isWipedOut(): boolean {
    return this.deaths === this.fighters.length;
  }

  get isOverrun(): boolean {
    return this.wasOverrun || this.isWipedOut;
  }

  /** The HP of all the living. */
  get hp(): number {
    let hp = 0;
    for (let i = 0; i < this.fighters.length; i++) hp += this.fighters[i].hp;
    return hp;
  }

  /** The same if all were alive and unhurt. */
  get fullHp(): number {
    let hp = 0;
    for (let i = 0; i < this.fighters.length; i++) hp += this.fighters[i].fullHp;
    return hp;
  }

  /** Makes every hero as the scenario wrote them. */
  renew(): void {
    const { fighters } = this;
    this.deaths = this.saves = this.injuries = 0;
    this.wasOverrun = false;
    for (let i = 0; i < this.uses.length; i++) this.uses[i] = 0;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      fighter.fullHp = fighter.hero.hp;
      fighter.hp = fighter.firstHp;
      if (fighter.feats.length > 0) fighter.refresh();
      fighter.ranks = fighter.injuries = fighter.permanentInjuries = fighter.xp = 0;
    }
  }

  /** A death between fights. */
  kill(fighter: Fighter): void {
    fighter.hp = 0;
    this.deaths++;
  }
}
