// The party's way through a dungeon, with HP, injuries and spent abilities carried from room to room.

import { Rng } from "../../../dice/rng.ts";
import { Encounter } from "../combat/encounter.ts";
import { Party } from "../combat/party.ts";
import { longRest, patchUp, TURNS_BACK, tendInjuries, turnsBackAtDeath } from "../combat/recovery.ts";
import { Scene } from "../combat/scene.ts";
import type { Teller } from "../combat/teller.ts";
import { asOneFight } from "../day-params.ts";
import type { Surprise } from "../surprise.ts";
import { Hazard } from "./hazard.ts";
import { asDay, type DungeonParams } from "./params.ts";
import { isDangerous, nameOf, type Room, surprisesAfter } from "./room.ts";

/** A room made ready, and what became of the party there on its last way through. */
export class Stop {
  /** Whether the party came to its door, and whether it went in. */
  isReached = false;
  isMet = false;
  /** At the door: the HP lost, the dead's included, and the dead. */
  hpLost = 0;
  deathsBefore = 0;
  /** Those who died inside. */
  deaths = 0;
  /** Whether the party was first overrun here. */
  isOverrun = false;
  readonly room: Room;
  readonly hazard: Hazard | undefined;
  readonly fight: Encounter | undefined;
  /** The same, under each surprise that the check may set. One of `none` rules out an ambush too. */
  readonly fightsAfter: Partial<Record<Surprise, Encounter>> = {};

  constructor(at: number, { rooms, heroes, abilities, rulings }: DungeonParams, between: Scene) {
    const room = rooms[at];
    const { check, monsters } = room;
    const next = room.rest ? undefined : rooms.slice(at + 1).find((each) => each.rest || isDangerous(each));
    const context = { growth: 0, isFollowed: next !== undefined && isDangerous(next) };
    this.room = room;
    this.hazard = check && new Hazard(check, heroes, between);
    const fightWith = (surprise: Surprise, isForeseen: boolean): Encounter | undefined =>
      monsters && new Encounter({ heroes, monsters, surprise, abilities, rulings }, between.party, context, isForeseen);
    this.fight = fightWith(room.surprise, false);
    for (const surprise of surprisesAfter(check)) this.fightsAfter[surprise] = fightWith(surprise, surprise === "none");
  }
}

export class Crawl {
  readonly party: Party;
  readonly stops: readonly Stop[];
  /** Of the last way through. */
  routs = 0;
  retreats = 0;
  hasTurnedBack = false;
  private readonly params: DungeonParams;
  /** Where all but the fights is played. */
  private readonly between: Scene;
  private readonly fullHp: number;
  private readonly turnsBack: boolean;
  /** Each room has dice of its own, so that leaving one out changes no luck in the others. */
  private readonly luck: Int32Array;
  private readonly dice = new Rng(0);

  constructor(params: DungeonParams, teller?: Teller) {
    const all = asOneFight(asDay(params));
    this.params = params;
    this.party = new Party(params.heroes, params.abilities, teller);
    this.between = new Scene({ ...all, monsters: [], rulings: { ...all.rulings, withdraw: "never" } }, this.party);
    this.stops = params.rooms.map((_, at) => new Stop(at, params, this.between));
    this.fullHp = this.party.fullHp;
    this.turnsBack = params.rulings.afterRetreat === "home";
    this.luck = new Int32Array(this.stops.length);
  }

  get isOver(): boolean {
    return this.party.isWipedOut || this.hasTurnedBack;
  }

  /** Takes a fresh party through the rooms, until it is dead or has gone home. */
  play(rng: Rng): void {
    const { party, stops } = this;
    for (let i = 0; i < stops.length; i++) this.luck[i] = rng.next();
    this.setOut();
    for (let i = 0; i < stops.length; i++) {
      const stop = stops[i];
      stop.isReached = !this.isOver;
      stop.hpLost = this.fullHp - party.hp;
      stop.deathsBefore = party.deaths;
      const wasOverrun = party.isOverrun;
      stop.isMet = stop.isReached && this.visit(i, false);
      stop.deaths = party.deaths - stop.deathsBefore;
      stop.isOverrun = party.isOverrun && !wasOverrun;
    }
  }

  /** Whether anyone would have died on the dice of the last `play`, had one room held no check and no monsters. */
  isDeadlyWithout(emptied: number): boolean {
    this.setOut();
    for (let i = 0; i < this.stops.length && this.party.deaths === 0 && !this.isOver; i++) this.visit(i, i === emptied);
    return this.party.deaths > 0;
  }

  private setOut(): void {
    this.party.renew();
    this.routs = this.retreats = 0;
    this.hasTurnedBack = false;
  }

  /** Returns whether the party went in. */
  private visit(i: number, isEmptied: boolean): boolean {
    const { party, dice } = this;
    const { room } = this.stops[i];
    dice.start(this.luck[i]);
    const isThere = room.chance === 1 || dice.chance(room.chance);
    const isShunned = room.skipBelow !== undefined && party.hp / this.fullHp < room.skipBelow;
    party.teller?.say(
      0,
      `Room ${i + 1}: ${nameOf(room)}${!isThere ? " is not met." : isShunned ? ` is skipped, with ${party.hp} of ${this.fullHp} HP left.` : ""}`,
    );
    if (!isThere || isShunned) return false;
    const isSore = !isEmptied && this.face(this.stops[i]);
    if (i < this.stops.length - 1) this.heedDeath();
    if (this.isOver) return true;
    if (room.rest) longRest(party);
    else if (isSore && i < this.stops.length - 1) patchUp(this.between, this.params, dice);
    return true;
  }

  /** A death that no retreat from a fight has answered: by a trap, by an injury, or in a fight's last round. */
  private heedDeath(): void {
    if (this.isOver || this.party.deaths === 0 || !turnsBackAtDeath(this.params.rulings)) return;
    this.party.teller?.say(0, TURNS_BACK);
    this.retreats++;
    this.hasTurnedBack = true;
  }

  /** Plays a room's check and then its fight. Returns whether there was a fight or a wound to recover from. */
  private face({ hazard, fight, fightsAfter }: Stop): boolean {
    const { party, params, dice } = this;
    const consequence = hazard?.play(dice);
    if (hazard) tendInjuries(party, params, dice);
    const encounter = consequence?.surprise ? fightsAfter[consequence.surprise] : fight;
    if (encounter === undefined || party.isWipedOut) return hazard?.didHarm === true;
    if (consequence?.avoid) {
      party.teller?.say(1, "The fight is avoided.");
      return hazard?.didHarm === true;
    }
    this.heedDeath();
    if (this.isOver) return true;
    if (consequence?.surprise && consequence.surprise !== "none")
      party.teller?.say(1, `The ${consequence.surprise} have surprise.`);
    if (party.teller) party.teller.fight(encounter, dice);
    else encounter.play(dice);
    tendInjuries(party, params, dice);
    this.routs += +(encounter.ending === "rout");
    this.retreats += +(encounter.ending === "retreat");
    this.hasTurnedBack = this.turnsBack && this.retreats > 0;
    return true;
  }
}
