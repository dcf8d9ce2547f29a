import { type Ability, isSetUp } from "../ability.ts";
import { DISADVANTAGE } from "../matchup.ts";
import { Condition } from "./field.ts";

/**
 * One monster's ability or trait that acts at a moment. Definitions leave keys out and so come in many
 * shapes; a trial reads this one shape several times faster.
 */
export interface Power {
  readonly ability: Ability;
  /** Its place among the scenario's abilities. */
  readonly slot: number;
  /** Of the abilities that answer a miss a monster uses just one. Its traits all act. */
  readonly isChoice: boolean;
  readonly isSetUp: boolean;
  /** 0 where there is no roll to resist. */
  readonly resist: number;
  readonly everyHero: boolean;
  readonly strikes: boolean;
  readonly damage: number;
  readonly ignoresArmor: boolean;
  readonly drain: number;
  readonly injury: boolean;
  /** The bits of `Condition` that it inflicts. */
  readonly conditions: number;
  readonly penalty: number;
  /** Its uses in a fight, and those left in this one. Both are −1 where there is no limit. */
  readonly uses: number;
  left: number;
}

export function powerOf(ability: Ability, slot: number): Power {
  return {
    ability,
    slot,
    isChoice: ability.when === "miss" && !ability.trait,
    isSetUp: isSetUp(ability),
    resist: ability.resist ?? 0,
    everyHero: ability.everyHero ?? false,
    strikes: ability.damage !== undefined,
    damage: ability.damage ?? 0,
    ignoresArmor: ability.ignoresArmor ?? false,
    drain: ability.drain ?? 0,
    injury: ability.injury ?? false,
    conditions: (ability.disadvantage ? DISADVANTAGE : 0) | (ability.loseExchange ? Condition.LosesTurn : 0),
    penalty: ability.penalty ?? 0,
    uses: ability.uses ?? -1,
    left: ability.uses ?? -1,
  };
}
