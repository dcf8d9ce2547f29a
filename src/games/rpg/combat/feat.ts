import type { Ability } from "../ability.ts";

/** More uses than any fight could spend. */
const UNLIMITED = 1 << 29;

/** One hero's ability, in one shape as a monster's `Power` is. */
export interface Feat {
  readonly ability: Ability;
  /** Its place among the scenario's abilities. */
  readonly slot: number;
  readonly heals: boolean;
  /** Added to the die that it deals or heals, or to the blow that it takes for a comrade. */
  readonly bonus: number;
  /** Whether it reaches every monster, or heals every hero. */
  readonly isOnAll: boolean;
  readonly ignoresArmor: boolean;
  readonly price: Ability["price"];
  readonly rescue: Ability["rescue"];
  /** Its uses in a fight, and between long rests. */
  readonly uses: number;
  readonly daily: number;
  /** Those left until a long rest, as the hero comes to a scene. */
  kept: number;
  /** In the scene being played: those left in it, and until a long rest. */
  left: number;
  leftToday: number;
}

export function featOf(ability: Ability, slot: number): Feat {
  const { heal, damage, everyHero, everyMonster, uses = UNLIMITED, daily = UNLIMITED } = ability;
  return {
    ability,
    slot,
    heals: heal !== undefined,
    bonus: heal ?? damage ?? 0,
    isOnAll: Boolean(everyHero || everyMonster),
    ignoresArmor: ability.ignoresArmor ?? false,
    price: ability.price,
    rescue: ability.rescue,
    uses,
    daily,
    kept: daily,
    left: 0,
    leftToday: 0,
  };
}

export const isReady = ({ left, leftToday }: Feat): boolean => left > 0 && leftToday > 0;
