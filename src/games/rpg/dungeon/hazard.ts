// A room's check in play: who rolls, and what befalls them.

import { parse } from "../../../dice/notation/parse.ts";
import { type Roller, rollerOf, VALUE } from "../../../dice/notation/roller.ts";
import type { Rng } from "../../../dice/rng.ts";
import { BANDS, bandOf, COMPLETE } from "../../../dice/two-dice-bands.ts";
import { nameOfEach } from "../by-hero.ts";
import { isOverrun } from "../combat/line.ts";
import type { Scene } from "../combat/scene.ts";
import type { Hero } from "../hero.ts";
import { RPG_LIMITS } from "../limits.ts";
import { afterArmor } from "../matchup.ts";
import { held, type Roll, rollsOf, tellRoll } from "../roll.ts";
import { checkModifier } from "./params.ts";
import { CHECK_RESULTS, type Check, type Consequence, isRoller } from "./room.ts";

const EVERYONE = -1;

export class Hazard {
  /** Whether it hurt anyone, the last time that it was played. */
  didHarm = false;
  private readonly check: Check;
  private readonly scene: Scene;
  private readonly rolls: readonly Roll[];
  /** By hero. */
  private readonly modifiers: readonly number[];
  /** The heroes whom the check names, if it names any. */
  private readonly named: readonly number[];
  /** These two are by band. */
  private readonly consequences: readonly (Consequence | undefined)[];
  private readonly damage: readonly (Roller | undefined)[];

  constructor(check: Check, heroes: readonly Hero[], scene: Scene) {
    const names = isRoller(check.who) ? [] : nameOfEach(heroes, [check.who]);
    this.named = names.flatMap((name, hero) => (name ? hero : []));
    this.check = check;
    this.scene = scene;
    this.rolls = rollsOf(check.roll);
    this.modifiers = scene.party.fighters.map(({ hero }) => held(checkModifier(hero, check)));
    this.consequences = CHECK_RESULTS.map((result) => check[result]);
    this.damage = this.consequences.map((each) => (each?.damage ? rollerOf(parse(each.damage)) : undefined));
  }

  /** Returns the consequence of the worst roll, which bears on the room's fight. */
  play(rng: Rng): Consequence | undefined {
    const { scene } = this;
    const chosen = this.choose(rng);
    let worst: number = COMPLETE;
    this.didHarm = false;
    scene.begin();
    for (let hero = 0; hero < this.modifiers.length; hero++) {
      if ((chosen === EVERYONE || hero === chosen) && scene.stands(hero)) worst = Math.min(worst, this.test(hero, rng));
    }
    const { deaths } = scene.party;
    scene.collect();
    // To get away from a trap that killed nobody is no defeat, whoever died before it.
    scene.party.wasOverrun ||= scene.party.deaths > deaths && isOverrun();
    return this.consequences[worst];
  }

  /** Of equally good heroes the one with the most HP steps forward, and of those the first listed. The best stands in for one who is named but dead or absent. */
  private choose(rng: Rng): number {
    if (this.check.who === "each") return EVERYONE;
    const { fighters, deaths } = this.scene.party;
    for (const hero of this.named) if (fighters[hero].hp > 0) return hero;
    let skipped = this.check.who === "random" ? rng.small(fighters.length - deaths) : Infinity;
    let best = EVERYONE;
    for (let hero = 0; hero < fighters.length; hero++) {
      if (fighters[hero].hp === 0) continue;
      if (skipped-- === 0) return hero;
      const lead = best < 0 || this.modifiers[hero] - this.modifiers[best] || fighters[hero].hp - fighters[best].hp;
      if (+lead > 0) best = hero;
    }
    return best;
  }

  /** Returns the band of the hero's roll, with a critical as a complete success. */
  private test(hero: number, rng: Rng): number {
    const { scene, check, rolls, modifiers } = this;
    const roll = rolls[rng.small(rolls.length)];
    const band = bandOf(roll.sum + modifiers[hero]);
    const result = Math.min(band, COMPLETE);
    const { name } = scene.party.fighters[hero];
    scene.teller?.say(
      1,
      `${name} makes a check${check.skill ? ` of ${check.skill}` : ""} and ${tellRoll(roll, modifiers[hero])}: ${BANDS[band]}.`,
    );
    const consequence = this.consequences[result];
    if (consequence?.damage || consequence?.injury) this.harm(hero, consequence, this.damage[result], rng);
    return result;
  }

  /** One roll of the damage serves for all whom it strikes. Less than 1 is no blow at all. */
  private harm(roller: number, consequence: Consequence, dice: Roller | undefined, rng: Rng): void {
    const { scene } = this;
    dice?.roll(rng);
    const damage = dice ? Math.min(RPG_LIMITS.trapDamage, Math.floor(dice.last[VALUE])) : 0;
    if (dice && Number.isNaN(Number(consequence.damage)))
      scene.teller?.say(2, `${consequence.damage} gives ${damage}.`);
    for (let hero = 0; hero < this.modifiers.length; hero++) {
      if ((hero !== roller && !consequence.everyHero) || !scene.stands(hero)) continue;
      const { armor, shield } = scene.party.fighters[hero].hero;
      const blow = damage < 1 ? 0 : afterArmor(damage, consequence.ignoresArmor ? 0 : armor + Number(shield));
      scene.harm(hero, blow, consequence.ignoresArmor ? undefined : damage, consequence.injury === true, rng);
      this.didHarm ||= blow > 0 || consequence.injury === true;
    }
  }
}
