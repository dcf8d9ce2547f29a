// Monsters' abilities and traits in play.

import type { Rng } from "../../../dice/rng.ts";
import { MISS } from "../../../dice/two-dice-bands.ts";
import { LOW } from "../hero.ts";
import { bandIn, highDieIn, type Matchup } from "../matchup.ts";
import { held, rollsOf } from "../roll.ts";
import type { Encounter } from "./encounter.ts";
import { fight, foes, heroes, NOBODY, uses } from "./field.ts";
import { fall, injure, isDodged, isStanding } from "./line.ts";
import { heal } from "./pack.ts";
import type { Power } from "./power.ts";

/** Readies every power, and uses those that act as the fight starts. */
export function openFight(encounter: Encounter, rng: Rng): void {
  const { limited, openers } = encounter;
  for (let i = 0; i < limited.length; i++) limited[i].left = limited[i].uses;
  for (let i = 0; i < openers.length; i++) useOpeners(encounter, openers[i], rng);
}

/** What a monster does as it comes on. No roll sets these off, so a blow has a 2d6 of its own. */
export function useOpeners(encounter: Encounter, foe: number, rng: Rng): void {
  const { atStart } = encounter.foes[foe];
  const plain = rollsOf("normal");
  for (let i = 0; i < atStart.length; i++)
    useOnAll(encounter, NOBODY, foe, atStart[i], plain[rng.small(plain.length)].high, rng);
}

/** The ability that a monster answers a miss with, of those with uses left: by its strategy, or else at random. */
export const pickPower = (
  encounter: Encounter,
  hero: number,
  foe: number,
  outcome: number,
  rng: Rng,
): Power | undefined => {
  if (bandIn(outcome) !== MISS) return undefined;
  const { strategy } = encounter;
  if (strategy !== undefined) return strategy().choose(encounter, hero, foe, highDieIn(outcome));
  const { choices } = encounter.foes[foe];
  return choices.length === 1 && choices[0].left !== 0 ? choices[0] : anyReady(choices, rng);
};

function anyReady(choices: readonly Power[], rng: Rng): Power | undefined {
  let ready = 0;
  for (let i = 0; i < choices.length; i++) if (choices[i].left !== 0) ready++;
  let skipped = ready > 1 ? rng.small(ready) : 0;
  for (let i = 0; i < choices.length; i++) if (choices[i].left !== 0 && skipped-- === 0) return choices[i];
  return undefined;
}

/**
 * Uses what a hero's miss sets off, or their blow if the monster lives. `picked` is from `pickPower`.
 * Returns whether that one took effect on the hero.
 */
export const answer = (
  encounter: Encounter,
  hero: number,
  foe: number,
  outcome: number,
  dealt: number,
  picked: Power | undefined,
  rng: Rng,
): boolean => {
  const isMiss = bandIn(outcome) === MISS;
  if (!isMiss && (dealt === 0 || foes.hp[foe] === 0)) return false;
  const powers = isMiss ? encounter.foes[foe].onMiss : encounter.foes[foe].onHit;
  return usePowers(encounter, hero, foe, powers, highDieIn(outcome), picked, rng);
};

/** The same for the blow of a hero's ability, which is no exchange: one who chooses their stance is on their guard. */
export function answerFeat(encounter: Encounter, hero: number, foe: number, high: number, rng: Rng): void {
  if (encounter.chooses(hero)) heroes.stance[hero] = LOW;
  usePowers(encounter, hero, foe, encounter.foes[foe].onHit, high, undefined, rng);
}

const usePowers = (
  encounter: Encounter,
  hero: number,
  foe: number,
  powers: readonly Power[],
  high: number,
  picked: Power | undefined,
  rng: Rng,
): boolean => {
  let isTelling = false;
  for (let i = 0; i < powers.length; i++) {
    const power = powers[i];
    if (power !== picked && (power.isChoice || power.left === 0)) continue;
    let lands = false;
    if (power.everyHero) lands = useOnAll(encounter, hero, foe, power, high, rng);
    else if (isStanding(hero)) {
      spend(encounter, foe, power);
      lands = afflict(encounter, hero, heroes.stance[hero], foe, power, high, rng);
    }
    if (power === picked) isTelling = lands;
  }
  return isTelling;
};

const spend = (encounter: Encounter, foe: number, power: Power): void => {
  if (power.left > 0) power.left--;
  uses[power.slot]++;
  encounter.teller?.uses(foe, power.ability);
};

/**
 * Returns whether it took effect on the `target`, who is in an exchange. Any other hero who chooses their
 * stance is on their guard.
 */
function useOnAll(encounter: Encounter, target: number, foe: number, power: Power, high: number, rng: Rng): boolean {
  if (fight.standing === 0) return false;
  spend(encounter, foe, power);
  let lands = false;
  for (let hero = 0; hero < fight.heroes; hero++) {
    const stance = hero !== target && encounter.chooses(hero) ? LOW : heroes.stance[hero];
    if (isStanding(hero) && afflict(encounter, hero, stance, foe, power, high, rng)) lands ||= hero === target;
  }
  return lands;
}

/** A check with the hero's modifier and lasting edges. It is not an exchange. */
const resists = (encounter: Encounter, hero: number, matchup: Matchup, total: number, rng: Rng): boolean => {
  const roll = matchup.usualRolls[rng.small(matchup.usualRolls.length)];
  const modifier = held(matchup.modifier - heroes.penalty[hero]);
  const isSpared = roll.sum + modifier >= total;
  encounter.teller?.resists(hero, roll, modifier, isSpared);
  return isSpared;
};

/** What a power does to one hero, unless they resist or dodge, and whether it did. `high` is the high die of its blow. */
const afflict = (
  encounter: Encounter,
  hero: number,
  stance: number,
  foe: number,
  power: Power,
  high: number,
  rng: Rng,
): boolean => {
  const matchup = encounter.matchup(hero, foe);
  if (power.resist > 0 && resists(encounter, hero, matchup, power.resist, rng)) return false;
  const damage = high + matchup.monster.damage + power.damage;
  const blow = power.strikes ? matchup.blow(damage, stance, power.ignoresArmor) : 0;
  const lost = blow + power.drain;
  const isDropped = lost >= heroes.hp[hero];
  const bare =
    isDropped && power.strikes ? matchup.beforeArmor(damage + power.drain, stance, power.ignoresArmor) : undefined;
  if (isDropped && isDodged(encounter, hero, lost, bare)) {
    encounter.harm(hero, lost, bare, false, rng);
    return false;
  }
  heroes.conditions[hero] |= power.conditions;
  heroes.penalty[hero] += power.penalty;
  if (power.injury) injure(hero);
  if (power.drain > 0) heal(foe, power.drain);
  encounter.teller?.suffers(hero, foe, power.ability, lost);
  heroes.hp[hero] -= lost;
  if (isDropped) fall(encounter, hero, lost, bare, rng);
  return true;
};
