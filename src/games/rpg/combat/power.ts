import type { Ability } from "../ability.ts";

/**
 * One monster's ability or trait that acts at a moment. Definitions leave keys out and so come in many
 * shapes; a trial reads this one shape several times faster.
 */
export class Power {
  readonly ability: Ability;
  readonly when: Ability["when"];
  /** Of the abilities that answer a miss a monster uses just one. Its traits all act. */
  readonly isChoice: boolean;
  /** 0 where there is no roll to resist. */
  readonly resist: number;
  readonly everyHero: boolean;
  readonly strikes: boolean;
  readonly damage: number;
  readonly ignoresArmor: boolean;
  readonly drain: number;
  readonly injury: boolean;
  readonly disadvantage: boolean;
  readonly loseExchange: boolean;
  readonly penalty: number;
  /** 0 where there is no limit. */
  private readonly uses: number;
  /** In this fight. */
  used = 0;

  constructor(ability: Ability) {
    this.ability = ability;
    this.when = ability.when;
    this.isChoice = ability.when === "miss" && !ability.trait;
    this.resist = ability.resist ?? 0;
    this.everyHero = ability.everyHero ?? false;
    this.strikes = ability.damage !== undefined;
    this.damage = ability.damage ?? 0;
    this.ignoresArmor = ability.ignoresArmor ?? false;
    this.drain = ability.drain ?? 0;
    this.injury = ability.injury ?? false;
    this.disadvantage = ability.disadvantage ?? false;
    this.loseExchange = ability.loseExchange ?? false;
    this.penalty = ability.penalty ?? 0;
    this.uses = ability.uses ?? 0;
  }

  get isReady(): boolean {
    return this.uses === 0 || this.used < this.uses;
  }
}
