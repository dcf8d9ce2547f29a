// Abilities and traits in play. None heals a hero or stops a partial's blow, so every fight still ends.

import type { Rng } from "../../../dice/rng.ts";
import type { Ability } from "../ability.ts";
import { CHOOSES, LOW } from "../hero.ts";
import { DISADVANTAGE } from "../matchup.ts";
import { held, rollsOf } from "../roll.ts";
import type { Foe, Pack } from "./pack.ts";
import type { Fighter, Party } from "./party.ts";

/** Stands for "no ability" where a place in a monster's `powers` is wanted. */
export const NO_POWER = -1;

const canUse = ({ powers, used }: Foe, power: number): boolean => used[power] < (powers[power].uses ?? Infinity);

/** Of the abilities that answer a miss a monster uses just one; its traits all act. */
const isChoice = ({ when, trait }: Ability): boolean => when === "miss" && !trait;

/** The ability that a monster answers a miss with: one at random of those with uses left. */
export function pickPower(foe: Foe, rng: Rng): number {
  const { powers } = foe;
  let choices = 0;
  for (let power = 0; power < powers.length; power++) if (isChoice(powers[power]) && canUse(foe, power)) choices++;
  let skipped = choices > 1 ? rng.small(choices) : 0;
  for (let power = 0; power < powers.length; power++) {
    if (isChoice(powers[power]) && canUse(foe, power) && skipped-- === 0) return power;
  }
  return NO_POWER;
}

export class Powers {
  private readonly party: Party;
  private readonly pack: Pack;

  constructor(party: Party, pack: Pack) {
    this.party = party;
    this.pack = pack;
  }

  /** Uses what acts as the fight starts. No roll sets it off, so a blow has a 2d6 of its own. */
  open(rng: Rng): void {
    const { foes } = this.pack;
    const plain = rollsOf("normal");
    for (let i = 0; i < foes.length; i++) {
      for (let power = 0; power < foes[i].powers.length; power++) {
        if (foes[i].powers[power].when !== "start") continue;
        this.use(foes[i], power, undefined, LOW, plain[rng.small(plain.length)].high, rng);
      }
    }
  }

  /** Uses what a hero's miss or hit sets off. `picked` is from `pickPower`, and `high` is the roll's high die. */
  answer(when: "miss" | "hit", foe: Foe, picked: number, hero: Fighter, stance: number, high: number, rng: Rng): void {
    for (let power = 0; power < foe.powers.length; power++) {
      const ability = foe.powers[power];
      const acts = isChoice(ability) ? power === picked : ability.when === when && canUse(foe, power);
      if (acts) this.use(foe, power, hero, stance, high, rng);
    }
  }

  /** Uses one power on `target`, who is in `stance`, or on everyone if there is no target. */
  private use(foe: Foe, power: number, target: Fighter | undefined, stance: number, high: number, rng: Rng): void {
    const { fighters, teller } = this.party;
    const ability = foe.powers[power];
    const isOnAll = target === undefined || ability.everyHero;
    if (isOnAll ? this.party.standing === 0 : !target.isStanding) return;
    foe.used[power]++;
    teller?.uses(foe, ability);
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (!fighter.isStanding || !(isOnAll || fighter === target) || this.resists(fighter, foe, ability, rng)) continue;
      const own = fighter.stance === CHOOSES ? LOW : fighter.stance;
      this.afflict(fighter, fighter === target ? stance : own, foe, ability, high, rng);
    }
  }

  /** A check with the hero's modifier and lasting edges. It is not an exchange. */
  private resists(fighter: Fighter, foe: Foe, { resist }: Ability, rng: Rng): boolean {
    if (resist === undefined) return false;
    const matchup = fighter.matchups[foe.entry];
    const rolls = rollsOf(matchup.mode(0));
    const roll = rolls[rng.small(rolls.length)];
    const modifier = held(matchup.modifier - fighter.penalty);
    const isSpared = roll.sum + modifier >= resist;
    this.party.teller?.resists(fighter, roll, modifier, isSpared);
    return isSpared;
  }

  private afflict(fighter: Fighter, stance: number, foe: Foe, ability: Ability, high: number, rng: Rng): void {
    const { party, pack } = this;
    const { damage, drain = 0, penalty = 0 } = ability;
    const matchup = fighter.matchups[foe.entry];
    const blow =
      damage === undefined ? 0 : matchup.blow(high + foe.monster.damage + damage, stance, ability.ignoresArmor);
    if (ability.disadvantage) fighter.nextEdges |= DISADVANTAGE;
    if (ability.loseExchange) fighter.losesTurn = true;
    if (ability.injury) party.injure(fighter);
    fighter.penalty += penalty;
    pack.heal(foe, drain);
    party.teller?.suffers(fighter, foe, ability, blow + drain);
    party.wound(fighter, blow + drain, rng);
  }
}
