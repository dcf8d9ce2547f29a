// Every way in which a fight can be more than draws from two tables: one of exchanges and one of death saves.
// The rounds learn of a ruling only from here. The short cut in `single.ts` declines a fight that has any twist,
// and each solver one that it does not list. So a rule that is added to the rounds cannot be left out.

import { abilitiesOf, abilitiesOfHero } from "../ability.ts";
import type { FightParams } from "../fight-params.ts";
import { present } from "../hero.ts";
import type { RpgRulings } from "../rulings.ts";
import { SURPRISE_EDGES } from "../surprise.ts";

/** Each is false, 0 or undefined where it changes nothing. Those are also the quickest for V8 to test. */
export interface Twists {
  /** The edges of a surprise, and how long any surprise lasts beyond each hero's first roll. */
  surprise: number;
  surpriseLasts: Exclude<RpgRulings["surprise"], "first"> | undefined;
  choosesStances: boolean;
  hasPowers: boolean;
  abilityAdds: boolean;
  isStrategic: boolean;
  presses: boolean;
  hasFeats: boolean;
  actsAsListed: boolean;
  targetsDeadliest: boolean;
  targetsAtRandom: boolean;
  isHeroFirst: boolean;
  needsNoDefence: boolean;
  numbersTell: boolean;
  harderSaves: Exclude<RpgRulings["deathSaves"], "unlimited"> | undefined;
  withdraws: boolean;
  injuriesHamper: boolean;
  morale: Exclude<RpgRulings["morale"], "never"> | undefined;
  retreat: Exclude<RpgRulings["retreat"], "never"> | undefined;
  retreatsFreely: boolean;
  hasLatecomers: boolean;
  latecomersStayAway: boolean;
}

export function twistsOf({ heroes: listed, monsters, surprise, abilities, rulings }: FightParams): Twists {
  const heroes = present(listed);
  const powers = monsters.flatMap((monster) => abilitiesOf(monster, abilities)).filter(({ when }) => when !== "always");
  const hasPowers = powers.length > 0;
  const canSurprise = surprise !== "none" || powers.some(({ ambush }) => ambush);
  const hasLatecomers = monsters.some(({ arrives = 1 }) => arrives > 1);
  return {
    surprise: SURPRISE_EDGES[surprise],
    surpriseLasts: canSurprise && rulings.surprise !== "first" ? rulings.surprise : undefined,
    choosesStances: heroes.some(({ stance }) => stance === "best"),
    hasPowers,
    abilityAdds: hasPowers && rulings.abilityUse === "adds",
    isStrategic: hasPowers && rulings.abilityUse === "strategic",
    presses: hasPowers && rulings.abilityUse === "strategic" && rulings.followUp === "presses",
    hasFeats: heroes.some((hero) => abilitiesOfHero(hero, abilities).length > 0),
    actsAsListed: rulings.order === "listed",
    targetsDeadliest: rulings.targeting === "deadliest",
    targetsAtRandom: rulings.targeting === "random",
    isHeroFirst: rulings.partial === "heroFirst",
    needsNoDefence: rulings.outnumbered !== "defend",
    numbersTell: rulings.outnumbered === "penalty",
    harderSaves: rulings.deathSaves === "unlimited" ? undefined : rulings.deathSaves,
    withdraws: rulings.withdraw === "wounded",
    injuriesHamper: rulings.permanentInjury === "rolls",
    morale: rulings.morale === "never" ? undefined : rulings.morale,
    retreat: rulings.retreat === "never" ? undefined : rulings.retreat,
    retreatsFreely: rulings.retreat !== "never" && rulings.retreatCost === "none",
    hasLatecomers,
    latecomersStayAway: hasLatecomers && rulings.reinforcements === "inTime",
  };
}

/** These change nothing in one fight with one monster. */
export const IDLE_AGAINST_ONE: readonly (keyof Twists)[] = [
  "targetsDeadliest",
  "targetsAtRandom",
  "needsNoDefence",
  "numbersTell",
  "injuriesHamper",
];

/** Whether there is any twist but those `known`. */
export function hasTwist(twists: Twists, known: readonly string[] = []): boolean {
  return Object.entries(twists).some(([name, twist]) => twist && !known.includes(name));
}
