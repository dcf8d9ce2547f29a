// A fight's set-up: its tables, its monsters and their plans.

import type { Rng } from "../../../dice/rng.ts";
import { abilitiesOf } from "../ability.ts";
import type { FightParams } from "../fight-params.ts";
import { CHOOSES, stanceNumber } from "../hero.ts";
import { RPG_LIMITS } from "../limits.ts";
import { Matchup } from "../matchup.ts";
import { leadersOf } from "../morale.ts";
import type { Ambusher } from "./ambush.ts";
import { type Ending, endingOfFight } from "./endings.ts";
import { fight, foes, heroes } from "./field.ts";
import { type Foe, foesOf } from "./foe.ts";
import { isOverrun } from "./line.ts";
import { precedenceOf } from "./pack.ts";
import type { Party } from "./party.ts";
import type { Power } from "./power.ts";
import type { Context } from "./remembering.ts";
import { playFight } from "./rounds.ts";
import { Scene } from "./scene.ts";
import { type Strategy, strategyFor } from "./strategy.ts";
import { type Tactics, tacticsFor } from "./tactics.ts";

export class Encounter extends Scene {
  declare readonly foes: readonly Foe[];
  declare readonly tactics: Tactics;
  declare readonly strategy: (() => Strategy) | undefined;
  /** The powers that have only so many uses. */
  declare readonly limited: readonly Power[];
  /** The monsters that are there from the start and use something then, and one of each entry that lies in ambush. */
  declare readonly openers: readonly number[];
  declare readonly ambushers: readonly Ambusher[];
  /** The monsters whose deaths shake the others. */
  declare readonly leaders: readonly number[];
  /** Of the last fight played. */
  rounds = 0;
  exchanges = 0;
  ending: Ending = "win";
  declare private readonly params: FightParams;
  declare private readonly stances: readonly number[];
  /** By ranks of proficiency bought, then by hero entry, then by monster entry. */
  private readonly matchups: Matchup[] = [];
  /** For each matchup, its table in the hero's own stance with no edge or penalty, once that has been needed. */
  readonly usualTables: (Int32Array | undefined)[] = [];

  /** `isForeseen` says that a check has already ruled out an ambush. */
  constructor(params: FightParams, party: Party, context?: Context, isForeseen = false) {
    super(params, party);
    this.params = params;
    this.foes = foesOf(params.monsters, params.abilities, this.twists.isStrategic);
    this.tactics = tacticsFor(params, context?.growth);
    this.strategy = this.twists.isStrategic ? strategyFor(params, context) : undefined;
    this.stances = params.heroes.map(({ stance }) => stanceNumber(stance));
    this.openers = this.foes.flatMap(({ atStart, arrives }, foe) => (atStart.length > 0 && arrives === 1 ? foe : []));
    this.ambushers = this.foes.flatMap(({ ambush: power, arrives, entry }, foe) =>
      power && arrives === 1 && !isForeseen && entry !== this.foes[foe - 1]?.entry ? { foe, power } : [],
    );
    this.leaders = leadersOf(params.monsters, params.rulings.morale);
    this.limited = this.foes
      .flatMap(({ atStart, onMiss, onHit }) => [...atStart, ...onMiss, ...onHit])
      .filter(({ uses }) => uses > 0);
  }

  get isWon(): boolean {
    return this.ending === "win";
  }

  /** Fights until one side is gone. The heroes come as they are, and leave as the fight left them. */
  play(rng: Rng): void {
    this.deploy();
    playFight(this, rng);
    this.collect();
    this.party.wasOverrun ||= isOverrun();
    this.rounds = fight.rounds;
    this.exchanges = fight.exchanges;
    this.ending = endingOfFight();
  }

  /** Puts both sides on the field as they are now. `playFight` may then be called any number of times. */
  override deploy(): void {
    super.deploy();
    const { fighters } = this.party;
    for (let hero = 0; hero < fighters.length; hero++) {
      heroes.stance[hero] = this.stances[fighters[hero].entry];
      heroes.matchupsAt[hero] = this.matchupsAt(fighters[hero].entry, fighters[hero].ranks);
    }
    fight.foes = this.foes.length;
    for (let foe = 0; foe < this.foes.length; foe++) {
      const { monster, entry, answers } = this.foes[foe];
      foes.entry[foe] = entry;
      foes.fullHp[foe] = monster.hp;
      foes.precedence[foe] = precedenceOf(
        foe,
        this.twists.targetsDeadliest ? RPG_LIMITS.monsterDamage - monster.damage : 0,
      );
      foes.answers[foe] = answers;
    }
  }

  matchup(hero: number, foe: number): Matchup {
    return this.matchups[heroes.matchupsAt[hero] + foes.entry[foe]];
  }

  /** Whether the hero's stance is `best`. */
  chooses(hero: number): boolean {
    return this.stances[this.party.fighters[hero].entry] === CHOOSES;
  }

  /** The table of an exchange in the hero's present stance. */
  table(hero: number, foe: number, edges: number, penalty: number): Int32Array {
    const at = heroes.matchupsAt[hero] + foes.entry[foe];
    const table = this.matchups[at].table(heroes.stance[hero], edges, penalty);
    if ((edges | penalty) === 0 && !this.twists.choosesStances) this.usualTables[at] = table;
    return table;
  }

  private matchupsAt(entry: number, ranks: number): number {
    const at = (ranks * this.stances.length + entry) * this.params.monsters.length;
    while (this.matchups.length <= at) this.addRank();
    return at;
  }

  private addRank(): void {
    const { heroes: entries, monsters, abilities, rulings } = this.params;
    const ranks = this.matchups.length / (entries.length * monsters.length);
    for (const hero of entries) {
      const grown = { ...hero, proficiency: hero.proficiency + ranks };
      for (const monster of monsters) {
        this.matchups.push(new Matchup(grown, monster, abilitiesOf(monster, abilities), rulings));
        this.usualTables.push(undefined);
      }
    }
  }
}
