// What happens between fights: injuries are treated or left, heroes patch themselves up, and they rest.

import type { Rng } from "../../../dice/rng.ts";
import { bandOf, MISS } from "../../../dice/two-dice-bands.ts";
import { xpForInjury } from "../origins.ts";
import { held, rollsOf, tellRoll } from "../roll.ts";
import type { RpgRulings } from "../rulings.ts";
import type { Fighter, Party } from "./party.ts";
import type { Scene } from "./scene.ts";

export interface Care {
  /** The chance that an injury is treated after the fight. */
  treated: number;
  /** The chance that a death save's injury, left untreated, kills. */
  fatal: number;
  rulings: RpgRulings;
}

function leaveUntreated(party: Party, fighter: Fighter, isGrave: boolean, care: Care, rng: Rng): void {
  if (isGrave && rng.chance(care.fatal)) {
    party.teller?.say(1, `${fighter.name} dies of an untreated injury.`);
    party.kill(fighter);
    return;
  }
  party.teller?.say(1, `${fighter.name}'s injury goes untreated and becomes permanent.`);
  fighter.permanentInjuries++;
  if (care.rulings.permanentInjury !== "hp") return;
  fighter.fullHp = Math.max(1, fighter.fullHp - 1);
  fighter.hp = Math.min(fighter.hp, fighter.fullHp);
}

/** Settles the injuries of the fight just played. */
export function tendInjuries(party: Party, care: Care, rng: Rng): void {
  for (let i = 0; i < party.fighters.length; i++) {
    const fighter = party.fighters[i];
    const injuries = fighter.saveInjuries + fighter.otherInjuries;
    fighter.xp += injuries * xpForInjury(fighter.hero);
    for (let injury = 0; injury < injuries && fighter.hp > 0 && care.treated < 1; injury++) {
      if (!rng.chance(care.treated)) leaveUntreated(party, fighter, injury < fighter.saveInjuries, care, rng);
    }
  }
}

/** Each hurt hero rolls once, and on 7+ regains a die + modifier, at least 1. */
function selfHeal(party: Party, ruling: RpgRulings["selfHeal"], rng: Rng): void {
  const rolls = rollsOf("normal");
  for (let i = 0; i < party.fighters.length; i++) {
    const fighter = party.fighters[i];
    if (fighter.hp === 0 || fighter.hp === fighter.fullHp) continue;
    const roll = rolls[rng.small(rolls.length)];
    const modifier = held(fighter.hero.healModifier);
    const works = bandOf(roll.sum + modifier) !== MISS;
    const healed = works ? Math.max(1, (ruling === "lowDie" ? roll.low : roll.high) + modifier) : 0;
    fighter.hp = Math.min(fighter.fullHp, fighter.hp + healed);
    party.teller?.say(
      1,
      `Self-healing: ${fighter.name} ${tellRoll(roll, modifier)}: ${works ? "up to" : "still"} ${fighter.hp} HP.`,
    );
  }
}

/** After a scene: the hurt roll to heal themselves, and then the healers work. */
export function patchUp(scene: Scene, care: { selfHeal: boolean; rulings: RpgRulings }, rng: Rng): void {
  if (care.selfHeal) selfHeal(scene.party, care.rulings.selfHeal, rng);
  scene.tend(rng);
}

/** A long rest restores all HP, abilities and spells, and mends every injury that is not permanent. */
export function longRest(party: Party): void {
  party.teller?.say(0, "A long rest.");
  for (let i = 0; i < party.fighters.length; i++) {
    const fighter = party.fighters[i];
    if (fighter.hp > 0) fighter.hp = fighter.fullHp;
    fighter.injuries = fighter.permanentInjuries;
    fighter.refresh();
  }
}

export const turnsBackAtDeath = ({ retreat, afterRetreat }: RpgRulings): boolean =>
  retreat === "death" && afterRetreat === "home";

export const TURNS_BACK = "With a hero dead, the party goes no further.";
