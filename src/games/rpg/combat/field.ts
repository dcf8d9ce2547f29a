// The state of the fight being played. A hero or a monster is its place in the columns here.
//
// A thread plays one fight at a time, so all fights share one field. That makes the columns constants, whose
// addresses V8 writes into the code, where an object's fields would each be checked and unboxed. It does so on two
// conditions: a function takes its columns out before a loop and not within it, and nothing outside the bundle's
// `fight` chunk imports this file. Days and campaigns go through `Encounter.play` and the `Party`.

import { RPG_LIMITS } from "../limits.ts";

// A buffer of its own keeps a short array off the heap, where it could move.
const column = (length: number): Int32Array => new Int32Array(new ArrayBuffer(4 * length));
const ofHeroes = (): Int32Array => column(RPG_LIMITS.heroes);
const ofFoes = (): Int32Array => column(RPG_LIMITS.monsters);

export const heroes = {
  /** These four are set by `Encounter.deploy`, and the rest by `muster`. */
  firstHp: ofHeroes(),
  firstPenalty: ofHeroes(),
  /** For a hero who chooses, that of their latest exchange. */
  stance: ofHeroes(),
  /** Where the hero's matchups start among the encounter's. */
  matchupsAt: ofHeroes(),

  /** 0 once dead. */
  hp: ofHeroes(),
  /** Bits of `Condition`. */
  conditions: ofHeroes(),
  /** Taken off every roll. */
  penalty: ofHeroes(),
  saves: ofHeroes(),
  /** Injuries from death saves, and from monsters' abilities. */
  saveInjuries: ofHeroes(),
  otherInjuries: ofHeroes(),
  /** Taken off rolls to cast. */
  strain: ofHeroes(),
  /** The heroes still in the fight, in the order listed. The first `fight.standing` count. */
  line: ofHeroes(),
  /** The heroes yet to act in this round. */
  waiting: ofHeroes(),
};

export enum Condition {
  /** `ADVANTAGE` and `DISADVANTAGE`, for the next roll only. */
  NextEdges = 3,
  LosesTurn = 4,
  /** Dead or withdrawn. */
  Out = 8,
}

export const foes = {
  /** These four are set by `Encounter.deploy`, and the rest by `renewPack`. */
  entry: ofFoes(),
  fullHp: ofFoes(),
  /** From `precedenceOf`. */
  precedence: ofFoes(),
  /** As a `Foe` has them. */
  answers: ofFoes(),

  /** 0 once dead or fled, and until it arrives. */
  hp: ofFoes(),
  /** The last round in which it made an exchange. */
  engagedIn: ofFoes(),
};

export const fight = {
  /** How many of each the columns hold. */
  heroes: 0,
  foes: 0,
  standing: 0,
  living: 0,
  /** Where in this round the search for a monster that nobody engaged goes on. */
  lookFrom: 0,
  rounds: 0,
  exchanges: 0,
  /** Those who died before this fight included. */
  deaths: 0,
  /** Heroes who left by an ability. */
  escaped: 0,
  saves: 0,
  injuries: 0,
  /** Monsters that fled or yielded, and those yet to arrive. */
  fled: 0,
  awaited: 0,
  /** How many monsters stood when the last of them arrived, and the bits of `Shock` that they have had since. */
  strength: 0,
  shocks: 0,
  /** 1 in the round in which the party gets away. */
  isRetreating: 0,
};

/** How often each ability was used, by its place among the scenario's. */
export const uses = column(RPG_LIMITS.abilities);

/** In place of a hero or a monster. */
export const NOBODY = -1;
