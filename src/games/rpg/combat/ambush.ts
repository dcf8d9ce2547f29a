// The party's one roll to detect an ambush.

import type { Rng } from "../../../dice/rng.ts";
import { DISADVANTAGE } from "../matchup.ts";
import { held, ROLL_MODES, type RollMode, rollsOf } from "../roll.ts";
import type { Encounter } from "./encounter.ts";
import { fight, heroes, NOBODY, uses } from "./field.ts";
import type { Power } from "./power.ts";

/** A monster that is there from the start, and what it lies in wait with. */
export interface Ambusher {
  foe: number;
  power: Power;
}

/** The least total that is not a miss. */
const DETECTED_ON = 7;
const OUT_OF_REACH = 13;
const THREE_DICE = 6 ** 3;

const waysToRoll = (mode: RollMode): Int32Array =>
  Int32Array.from({ length: OUT_OF_REACH + 1 }, (_, least) => {
    const rolls = rollsOf(mode);
    return (THREE_DICE * rolls.filter(({ sum }) => sum >= least).length) / rolls.length;
  });

/** By mode, the chance in 216 that the dice come to at least each sum. */
const WAYS = Object.fromEntries(ROLL_MODES.map((mode) => [mode, waysToRoll(mode)]));

const modifierAgainst = (encounter: Encounter, hero: number, foe: number): number =>
  held(encounter.matchup(hero, foe).modifier - heroes.penalty[hero]);

function waysToDetect(encounter: Encounter, hero: number, { foe, power }: Ambusher): number {
  const least = (power.resist || DETECTED_ON) - modifierAgainst(encounter, hero, foe);
  return WAYS[encounter.matchup(hero, foe).mode(DISADVANTAGE)][Math.max(0, Math.min(OUT_OF_REACH, least))];
}

function keenestHero(encounter: Encounter, ambusher: Ambusher): number {
  let keenest = NOBODY;
  let most = -1;
  for (let i = 0; i < fight.standing; i++) {
    const ways = waysToDetect(encounter, heroes.line[i], ambusher);
    if (ways <= most) continue;
    most = ways;
    keenest = heroes.line[i];
  }
  return keenest;
}

/** The edges that an ambush gives. The monster that is hardest to detect is sought by the hero likeliest to do so. */
export function springAmbush(encounter: Encounter, rng: Rng): number {
  const { ambushers, teller } = encounter;
  if (ambushers.length === 0) return 0;
  let hidden = ambushers[0];
  let hero = keenestHero(encounter, hidden);
  for (let i = 1; i < ambushers.length; i++) {
    const seeker = keenestHero(encounter, ambushers[i]);
    if (waysToDetect(encounter, seeker, ambushers[i]) >= waysToDetect(encounter, hero, hidden)) continue;
    hidden = ambushers[i];
    hero = seeker;
  }
  const { foe, power } = hidden;
  const rolls = rollsOf(encounter.matchup(hero, foe).mode(DISADVANTAGE));
  const roll = rolls[rng.small(rolls.length)];
  const modifier = modifierAgainst(encounter, hero, foe);
  const isSeen = roll.sum + modifier >= (power.resist || DETECTED_ON);
  teller?.detects(hero, foe, roll, modifier, isSeen);
  if (isSeen) return 0;
  uses[power.slot]++;
  return DISADVANTAGE;
}
