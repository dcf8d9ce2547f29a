// An Attack in words, die by die.

import type { Rng } from "../../dice/rng.ts";
import { rollNeeded } from "./attack.ts";
import type { Strike } from "./kit.ts";

interface Faces {
  rolled: number[];
  rerolled: number[];
  blocking: number[];
}

const roll = (dice: number, rng: Rng): number[] => Array.from({ length: dice }, () => rng.die(6));
const reaching = (faces: readonly number[], target: number): number =>
  faces.filter((face) => face >= rollNeeded(target)).length;

/** A trial draws only how many hits got through. This rolls dice until they give that many, so the faces are fair. */
function facesGiving(unblocked: number, { volley }: Strike, defense: number, rng: Rng): Faces {
  for (;;) {
    const rolled = roll(volley.dice, rng);
    const rerolled = roll(Math.min(volley.rerolls, volley.dice - reaching(rolled, volley.skill)), rng);
    const blocking = roll(reaching([...rolled, ...rerolled], volley.skill), rng);
    if (blocking.length - reaching(blocking, defense) === unblocked) return { rolled, rerolled, blocking };
  }
}

/** The miniature under attack, before any damage. */
export interface Defender {
  name: string;
  defense: number;
  health: number;
}

/** "rolls 6 4 1 for 4+: 2 hits. Ogre rolls 5 2 for 5+: 1 blocked. 2 damage, 8 health left." */
export function tellAttack(strike: Strike, defender: Defender, unblocked: number, colour: Rng): string {
  const defense = defender.defense + strike.pierce;
  const { rolled, rerolled, blocking } = facesGiving(unblocked, strike, defense, colour);
  const hits = blocking.length;
  const again = rerolled.length > 0 ? `, then again ${rerolled.join(" ")},` : "";
  const toHit = `rolls ${rolled.join(" ")}${again} for ${rollNeeded(strike.volley.skill)}+`;
  if (hits === 0) return `${toHit}: no hits.`;
  const toBlock = `${defender.name} rolls ${blocking.join(" ")} for ${rollNeeded(defense)}+`;
  const told = `${toHit}: ${hits} ${hits === 1 ? "hit" : "hits"}. ${toBlock}: ${hits - unblocked} blocked.`;
  const damage = unblocked * strike.damage;
  if (damage === 0) return told;
  return `${told} ${damage} damage, ${damage >= defender.health ? "removed" : `${defender.health - damage} health left`}.`;
}
