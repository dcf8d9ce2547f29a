// The monsters in play, and which of them a hero engages.

import type { Rng } from "../../../dice/rng.ts";
import { type Ability, abilitiesOf } from "../ability.ts";
import { RPG_LIMITS } from "../limits.ts";
import { creatureNames, type Monster } from "../monster.ts";
import type { RpgRulings } from "../rulings.ts";
import { Power } from "./power.ts";

/** One monster's state. */
export class Foe {
  readonly monster: Monster;
  /** Which of the scenario's entries the monster comes from. */
  readonly entry: number;
  readonly name: string;
  readonly powers: readonly Power[];
  readonly hunts: boolean;
  /** Added to its HP when heroes pick a target; the lowest sum is engaged first. */
  readonly rank: number;
  /** 0 once dead. */
  hp = 0;
  /** The last round in which a hero engaged it. */
  engagedIn = 0;

  constructor(monster: Monster, entry: number, name: string, abilities: readonly Ability[], rank: number) {
    this.monster = monster;
    this.entry = entry;
    this.name = name;
    this.powers = abilities.filter(({ when }) => when !== "always").map((ability) => new Power(ability));
    this.hunts = abilities.some(({ hunts }) => hunts);
    this.rank = rank;
  }
}

const PAST_ANY_HP = RPG_LIMITS.monsterHp + 1;
const PAST_ANY_RANK = (RPG_LIMITS.monsterDamage + 1) * PAST_ANY_HP;

export class Pack {
  readonly foes: readonly Foe[];
  readonly fullHp: number;
  living = 0;
  /** The HP of all the living. */
  hp = 0;
  private readonly isRandom: boolean;

  constructor(monsters: readonly Monster[], definitions: readonly Ability[], { targeting }: RpgRulings) {
    const names = creatureNames(monsters);
    const foes: Foe[] = [];
    monsters.forEach((monster, entry) => {
      const abilities = abilitiesOf(monster, definitions);
      const rank = targeting === "deadliest" ? (RPG_LIMITS.monsterDamage - monster.damage) * PAST_ANY_HP : 0;
      for (let i = 0; i < monster.count; i++) foes.push(new Foe(monster, entry, names[foes.length], abilities, rank));
    });
    this.foes = foes;
    this.fullHp = foes.reduce((sum, { monster }) => sum + monster.hp, 0);
    this.isRandom = targeting === "random";
  }

  renew(): void {
    const { foes } = this;
    this.living = foes.length;
    this.hp = this.fullHp;
    for (let i = 0; i < foes.length; i++) {
      const foe = foes[i];
      foe.hp = foe.monster.hp;
      foe.engagedIn = 0;
      for (let power = 0; power < foe.powers.length; power++) foe.powers[power].used = 0;
    }
  }

  /** Engages a living monster: one that nobody has engaged this round, if there is any. */
  engage(round: number, rng: Rng): Foe {
    const { foes } = this;
    const foe = foes.length === 1 ? foes[0] : this.isRandom ? this.anyTarget(round, rng) : this.firstTarget(round);
    foe.engagedIn = round;
    return foe;
  }

  /** Takes `damage` off a living monster. */
  hurt(foe: Foe, damage: number): void {
    const lost = Math.min(foe.hp, damage);
    foe.hp -= lost;
    this.hp -= lost;
    this.living -= +(foe.hp === 0);
  }

  heal(foe: Foe, hp: number): void {
    const gained = Math.min(hp, foe.monster.hp - foe.hp);
    foe.hp += gained;
    this.hp += gained;
  }

  private firstTarget(round: number): Foe {
    const { foes } = this;
    let target = foes[0];
    let least = 2 * PAST_ANY_RANK;
    for (let i = 0; i < foes.length; i++) {
      const foe = foes[i];
      const order = foe.rank + foe.hp + (foe.engagedIn === round ? PAST_ANY_RANK : 0);
      if (foe.hp === 0 || order >= least) continue;
      target = foe;
      least = order;
    }
    return target;
  }

  private anyTarget(round: number, rng: Rng): Foe {
    const { foes } = this;
    let free = 0;
    for (let i = 0; i < foes.length; i++) if (foes[i].hp > 0 && foes[i].engagedIn !== round) free++;
    let skipped = rng.small(free || this.living);
    for (let i = 0; ; i++) {
      if (foes[i].hp > 0 && (free === 0 || foes[i].engagedIn !== round) && skipped-- === 0) return foes[i];
    }
  }
}
