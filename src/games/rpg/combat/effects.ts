// Abilities and traits in play. None heals a hero or stops a partial's blow, so every fight still ends.

import type { Rng } from "../../../dice/rng.ts";
import { CHOOSES, LOW } from "../hero.ts";
import { DISADVANTAGE } from "../matchup.ts";
import { held, rollsOf } from "../roll.ts";
import type { Foe, Pack } from "./pack.ts";
import type { Fighter, Party } from "./party.ts";
import type { Power } from "./power.ts";

/** The ability that a monster answers a miss with: one at random of those with uses left. */
export function pickPower({ powers }: Foe, rng: Rng): Power | undefined {
  let choices = 0;
  for (let i = 0; i < powers.length; i++) if (powers[i].isChoice && powers[i].isReady) choices++;
  let skipped = choices > 1 ? rng.small(choices) : 0;
  for (let i = 0; i < powers.length; i++)
    if (powers[i].isChoice && powers[i].isReady && skipped-- === 0) return powers[i];
  return undefined;
}

export class Effects {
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
      const { powers } = foes[i];
      for (let j = 0; j < powers.length; j++) {
        if (powers[j].when === "start")
          this.use(foes[i], powers[j], undefined, LOW, plain[rng.small(plain.length)].high, rng);
      }
    }
  }

  /** Uses what a hero's miss or hit sets off. `picked` is from `pickPower`, and `high` is the roll's high die. */
  answer(
    when: "miss" | "hit",
    foe: Foe,
    picked: Power | undefined,
    hero: Fighter,
    stance: number,
    high: number,
    rng: Rng,
  ): void {
    for (let i = 0; i < foe.powers.length; i++) {
      const power = foe.powers[i];
      const acts = power.isChoice ? power === picked : power.when === when && power.isReady;
      if (acts) this.use(foe, power, hero, stance, high, rng);
    }
  }

  /** Uses one power on `target`, who is in `stance`, or on everyone if there is no target. */
  private use(foe: Foe, power: Power, target: Fighter | undefined, stance: number, high: number, rng: Rng): void {
    const { fighters, teller } = this.party;
    const isOnAll = target === undefined || power.everyHero;
    if (isOnAll ? this.party.standing === 0 : !target.isStanding) return;
    power.used++;
    teller?.uses(foe, power.ability);
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (!fighter.isStanding || !(isOnAll || fighter === target) || this.resists(fighter, foe, power, rng)) continue;
      const own = fighter.stance === CHOOSES ? LOW : fighter.stance;
      this.afflict(fighter, fighter === target ? stance : own, foe, power, high, rng);
    }
  }

  /** A check with the hero's modifier and lasting edges. It is not an exchange. */
  private resists(fighter: Fighter, foe: Foe, { resist }: Power, rng: Rng): boolean {
    if (resist === 0) return false;
    const matchup = fighter.matchups[foe.entry];
    const roll = matchup.usualRolls[rng.small(matchup.usualRolls.length)];
    const modifier = held(matchup.modifier - fighter.penalty);
    const isSpared = roll.sum + modifier >= resist;
    this.party.teller?.resists(fighter, roll, modifier, isSpared);
    return isSpared;
  }

  private afflict(fighter: Fighter, stance: number, foe: Foe, power: Power, high: number, rng: Rng): void {
    const { party, pack } = this;
    const size = high + foe.monster.damage + power.damage;
    const blow = power.strikes ? fighter.matchups[foe.entry].blow(size, stance, power.ignoresArmor) : 0;
    if (power.disadvantage) fighter.nextEdges |= DISADVANTAGE;
    if (power.loseExchange) fighter.losesTurn = true;
    if (power.injury) party.injure(fighter);
    fighter.penalty += power.penalty;
    pack.heal(foe, power.drain);
    party.teller?.suffers(fighter, foe, power.ability, blow + power.drain);
    party.wound(fighter, blow + power.drain, rng);
  }
}
