// Puts a trial into words. The fight calls it as things happen, so the story is of the very dice tallied.

import type { Rng } from "../../../dice/rng.ts";
import { BANDS } from "../../../dice/two-dice-bands.ts";
import type { Ability } from "../ability.ts";
import { FIXED_STANCES, NORMAL } from "../hero.ts";
import { bandIn } from "../matchup.ts";
import { type Roll, rollsOf, tellRoll } from "../roll.ts";
import { hpAfter, injuriesIn } from "../saves.ts";
import type { Encounter } from "./encounter.ts";
import type { Ending } from "./endings.ts";
import { foes, heroes } from "./field.ts";
import type { Party } from "./party.ts";

/** An exchange, before its blows come off anyone's HP. */
export interface Exchange {
  isDefence: boolean;
  /** The place drawn in the matchup's table, and what stands there. */
  roll: number;
  outcome: number;
  dealt: number;
  taken: number;
}

function loss(name: string, hp: number, damage: number, atZero: string): string {
  return `${name} takes ${damage} (${hp > damage ? `${hp - damage} HP left` : atZero})`;
}

/** "Bran is dead", "nobody dies". */
export function tollOf({ fighters }: Party): string {
  const dead = fighters.filter(({ hp }) => hp === 0).map(({ name }) => name);
  return dead.length === 0 ? "nobody dies" : `${dead.join(", ")} ${dead.length === 1 ? "is" : "are"} dead`;
}

export class Teller {
  readonly lines: string[] = [];
  private party!: Party;
  /** The fight being told. */
  private encounter!: Encounter;
  /** Of the roll about to be made. */
  private edges = 0;
  private penalty = 0;

  meet(party: Party): void {
    this.party = party;
  }

  /** A line at the given depth of indentation. */
  say(depth: number, line: string): void {
    this.lines.push("  ".repeat(depth) + line);
  }

  /** Plays a fight between an opening line and a closing one. */
  fight(encounter: Encounter, rng: Rng): void {
    const { party } = encounter;
    this.encounter = encounter;
    const living = party.fighters.filter(({ hp }) => hp > 0).map(({ name, hp }) => `${name} (${hp} HP)`);
    const monsters = encounter.foes.map(
      ({ name, monster, arrives }) => `${name} (${monster.hp} HP${arrives > 1 ? `, from round ${arrives}` : ""})`,
    );
    this.say(0, `${living.join(", ")} against ${monsters.join(", ")}.`);
    encounter.play(rng);
    this.outcome(encounter.ending, `after ${encounter.rounds} round${encounter.rounds === 1 ? "" : "s"}`);
  }

  round(round: number): void {
    this.say(0, `Round ${round}`);
  }

  /** The next exchange has these edges and this penalty. */
  adjusts(edges: number, penalty: number): void {
    this.edges = edges;
    this.penalty = penalty;
  }

  exchange(hero: number, foe: number, exchange: Exchange): void {
    const { isDefence, roll, outcome, dealt, taken } = exchange;
    const { encounter, edges, penalty } = this;
    this.adjusts(0, 0);
    const matchup = encounter.matchup(hero, foe);
    const stance = heroes.stance[hero];
    const [name, foeName] = [this.heroName(hero), this.foeName(foe)];
    const mode = matchup.mode(edges);
    const [check, damage] = matchup.rollsAt(mode, roll);
    const manner = [
      ...(stance !== NORMAL || encounter.chooses(hero) ? [`${FIXED_STANCES[stance]} stance`] : []),
      ...(mode === "normal" ? [] : [mode]),
    ];
    const act = `${name} ${isDefence ? "defends against" : "attacks"} ${foeName}`;
    const rolled = `${tellRoll(check, matchup.modifier - penalty)}: ${BANDS[bandIn(outcome)]}`;
    const blows = [
      ...(matchup.rulings.damageRoll === "separate" ? [`Damage dice ${damage.dice.join(" and ")}`] : []),
      ...(dealt > 0 ? [loss(foeName, foes.hp[foe], dealt, "slain")] : []),
      ...(taken > 0 ? [loss(name, heroes.hp[hero], taken, "down")] : []),
    ];
    const how = manner.length > 0 ? ` (${manner.join(", ")})` : "";
    this.say(1, `${[`${act}${how} and ${rolled}`, ...blows].join(". ")}.`);
  }

  deathSave(hero: number, roll: number, modifier: number, outcome: number): void {
    const hp = hpAfter(outcome);
    const fate = hp === 0 ? "dead" : `up with ${hp} HP${injuriesIn(outcome) > 0 ? " and an injury" : ""}`;
    this.say(2, `Death save: ${this.heroName(hero)} ${tellRoll(rollsOf("normal")[roll], modifier)}: ${fate}.`);
  }

  noSave(hero: number): void {
    this.say(2, `${this.heroName(hero)} has no second death save: dead.`);
  }

  withdraws(hero: number): void {
    this.say(2, `${this.heroName(hero)} withdraws.`);
  }

  losesTurn(hero: number): void {
    this.say(1, `${this.heroName(hero)} loses the turn.`);
  }

  uses(foe: number, ability: Ability): void {
    this.say(2, `${this.foeName(foe)} ${ability.trait ? "is" : "uses"} ${ability.name}.`);
  }

  detects(hero: number, foe: number, roll: Roll, modifier: number, isSeen: boolean): void {
    const fate = isSeen ? "it is spotted" : "the monsters have surprise";
    this.say(0, `To detect ${this.foeName(foe)}, ${this.heroName(hero)} ${tellRoll(roll, modifier)}: ${fate}.`);
  }

  presses(hero: number, foe: number): void {
    this.say(2, `${this.foeName(foe)} presses ${this.heroName(hero)} at once.`);
  }

  /** Before the blow of a hero's ability comes off the monster's HP. */
  struck(foe: number, blow: number): void {
    this.say(2, `${loss(this.foeName(foe), foes.hp[foe], blow, "slain")}.`);
  }

  /** Before a trap's damage comes off the hero's HP. */
  hurt(hero: number, damage: number, isInjury: boolean): void {
    const name = this.heroName(hero);
    if (damage > 0) this.say(2, `${loss(name, heroes.hp[hero], damage, "down")}.`);
    if (isInjury) this.say(2, `${name} is injured.`);
  }

  morale(isLeaderless: boolean, roll: Roll | undefined): void {
    const cause = isLeaderless ? "their leader is gone" : "they are half down";
    this.say(1, `The monsters' morale is tested, as ${cause}${roll ? `: the table ${tellRoll(roll, 0)}` : ""}.`);
  }

  resists(hero: number, roll: Roll, modifier: number, isSpared: boolean): void {
    this.say(2, `${this.heroName(hero)} ${tellRoll(roll, modifier)} and ${isSpared ? "resists" : "fails to resist"}.`);
  }

  suffers(hero: number, foe: number, ability: Ability, damage: number): void {
    const name = this.heroName(hero);
    const effects = [
      damage > 0 && loss(name, heroes.hp[hero], damage, "down"),
      ability.drain && `${this.foeName(foe)} feeds (${foes.hp[foe]} HP)`,
      ability.injury && `${name} is injured`,
      ability.disadvantage && `${name} has disadvantage on the next roll`,
      ability.loseExchange && `${name} will lose a turn`,
      ability.penalty && `${name} is at −${ability.penalty} for the fight`,
    ].filter((effect) => typeof effect === "string");
    if (effects.length > 0) this.say(2, `${effects.join(". ")}.`);
  }

  private heroName(hero: number): string {
    return this.party.fighters[hero].name;
  }

  private foeName(foe: number): string {
    return this.encounter.foes[foe].name;
  }

  private outcome(ending: Ending, span: string): void {
    const { fighters } = this.party;
    const alone = { win: "wins", rout: "routs the monsters", retreat: "gets away", wipe: "dies" };
    const together = { win: "win", rout: "rout the monsters", retreat: "retreat" };
    if (fighters.length === 1) this.say(0, `${fighters[0].name} ${alone[ending]} ${span}.`);
    else if (ending === "wipe") this.say(0, `The party is wiped out ${span}.`);
    else this.say(0, `The heroes ${together[ending]} ${span}; ${tollOf(this.party)}.`);
  }
}
