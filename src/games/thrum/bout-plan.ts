// A bout's rules as tables, which the solver sums over and the simulator and the narration draw from.

import type { Fighter } from "./fighters.ts";
import { DEGREES, type Degree, type Opposed, succeeds, waysOfDegrees } from "./opposed-roll.ts";
import type { ThrumRulings } from "./rulings.ts";

/** One way for an attack, or for Initiative, to turn out. */
interface Turn {
  degree: Degree;
  chance: number;
}

export interface Combatant {
  fighter: Fighter;
  roll: Opposed;
  /** How its attack can end. */
  blows: (Turn & { fatigue: number })[];
}

export interface BoutPlan {
  /** The build, then its opponent. */
  sides: [Combatant, Combatant];
  initiative: Opposed;
  /** How Initiative can end, and the side that then attacks first in every round. */
  openings: (Turn & { first: number })[];
  /** Neither side can ever hit. */
  isStalemate: boolean;
}

function defenseOf({ evasion, resilience, resolve }: Fighter, ruling: ThrumRulings["defense"]): number {
  const body = Math.max(evasion, resilience);
  return { body, evasion, resilience, resolve, weakest: Math.min(evasion, resilience, resolve) }[ruling];
}

function turnsOf(roll: Opposed, degrees: readonly Degree[] = DEGREES): Turn[] {
  const ways = waysOfDegrees(roll);
  const total = degrees.reduce((sum, degree) => sum + ways[degree], 0);
  return degrees.filter((degree) => ways[degree] > 0).map((degree) => ({ degree, chance: ways[degree] / total }));
}

function sideOf(fighter: Fighter, target: Fighter, rulings: ThrumRulings): Combatant {
  const roll = { attack: fighter.attack, defense: defenseOf(target, rulings.defense), boons: fighter.boons };
  const fatigueOf = (degree: Degree): number =>
    succeeds(degree, rulings.ties) ? fighter.damage + (degree === "critical" ? fighter.critical : 0) : 0;
  return {
    fighter,
    roll,
    blows: turnsOf(roll).map(({ degree, chance }) => ({ degree, chance, fatigue: fatigueOf(degree) })),
  };
}

export function planBout(build: Fighter, opponent: Fighter, rulings: ThrumRulings): BoutPlan {
  const sides: [Combatant, Combatant] = [sideOf(build, opponent, rulings), sideOf(opponent, build, rulings)];
  const initiative = { attack: build.initiative, defense: opponent.initiative, boons: 0 };
  const deciding = DEGREES.filter((degree) => degree !== "tie" || rulings.initiative !== "reroll");
  const openings = turnsOf(initiative, deciding).map(({ degree, chance }) => ({
    degree,
    chance,
    first: succeeds(degree, rulings.initiative === "build" ? "attacker" : "defender") ? 0 : 1,
  }));
  const isStalemate = sides.every(({ blows }) => blows.every(({ fatigue }) => fatigue === 0));
  return { sides, initiative, openings, isStalemate };
}

/** A fighter is out once its Fatigue exceeds its Tolerance. */
export function isOut(fatigue: number, { fighter }: Combatant): boolean {
  return fatigue > fighter.tolerance;
}
