// The fast loop for parties and groups under the usual rulings, with fixed stances and no abilities that
// act at a moment: the fights that a bestiary asks for by the thousand. It draws what `Encounter` would,
// and a test holds it to the same tally.

import type { Rng } from "../../../dice/rng.ts";
import type { Player } from "../../../engine/model.ts";
import type { Tally } from "../../../engine/tally.ts";
import { abilitiesOf } from "../ability.ts";
import type { FightParams } from "../fight-params.ts";
import { stanceNumber } from "../hero.ts";
import { dealtIn, Matchup, takenIn } from "../matchup.ts";
import { entryOfEach } from "../monster.ts";
import { hpAfter, injuriesIn, SAVE_ROLLS, saveTable } from "../saves.ts";
import { AT, count, FIRST_HERO_RISK, flushFights } from "./counts.ts";

// A monster is one integer, made so that the one to engage is the least: dead last, then engaged, then
// by HP, then as listed. Finding it takes no branch, and a branch that cannot be foreseen costs more
// than a whole exchange. These are enums because the bundler writes their values into the loop.
enum Bits {
  Place = 511,
  HpShift = 9,
  Engaged = 1 << 23,
  Dead = 1 << 25,
}

/** The cells of a hero's record. */
enum Cell {
  FullHp,
  Hp,
  /** In this block. */
  Deaths,
  /** Where the hero's death save starts in `outcomes`, and their row in `matchups`. */
  SavesAt,
  MatchupsAt,
  Count,
}

interface Board {
  heroes: Int32Array;
  /** The records of the standing heroes, as listed, and of those yet to act in this round. */
  line: Int32Array;
  waiting: Int32Array;
  /** Each monster as a fight starts, and as it is now. */
  fresh: Int32Array;
  foes: Int32Array;
  /** For each hero entry and each monster: where their table starts in `outcomes`, and its length. */
  matchups: Int32Array;
  /** Every table of exchanges and of death saves, end to end. */
  outcomes: Int32Array;
}

function playFights(board: Board, rng: Rng, from: number, end: number, tally: Tally): void {
  const { heroes, line, waiting, fresh, foes, matchups, outcomes } = board;
  const size = line.length | 0;
  const group = foes.length | 0;
  for (let trial = from; trial < end; trial++) {
    rng.start(trial);
    for (let i = 0; i < size; i++) {
      line[i] = i * Cell.Count;
      heroes[i * Cell.Count + Cell.Hp] = heroes[i * Cell.Count + Cell.FullHp];
    }
    for (let i = 0; i < group; i++) foes[i] = fresh[i];
    let standing = size;
    let living = group;
    let rounds = 0;
    let exchanges = 0;
    let saves = 0;
    let injuries = 0;
    do {
      rounds++;
      const attacks = standing;
      for (let i = 0; i < attacks; i++) waiting[i] = line[i];
      for (let i = 0; i < group; i++) foes[i] &= ~Bits.Engaged;
      // The heroes' attacks, and then a turn for each monster if there are any that nobody engaged.
      const turns = living > attacks ? attacks + group : attacks;
      for (let turn = 0; turn < turns && living > 0 && standing > 0; turn++) {
        let hero: number;
        let foe: number;
        if (turn < attacks) {
          const next = turn < attacks - 1 ? turn + rng.small(attacks - turn) : turn;
          hero = waiting[next];
          waiting[next] = waiting[turn];
          foe = foes[0];
          for (let i = 1; i < group; i++) foe += (foes[i] - foe) & ((foes[i] - foe) >> 31);
        } else {
          foe = foes[turn - attacks];
          if (foe >= Bits.Engaged) continue;
          hero = line[standing > 1 ? rng.small(standing) : 0];
        }
        const matchup = heroes[hero + Cell.MatchupsAt] + 2 * (foe & Bits.Place);
        const outcome = outcomes[matchups[matchup] + rng.small(matchups[matchup + 1])];
        exchanges++;
        if (turn < attacks) {
          const hurt = (foe & ~Bits.Engaged) - (dealtIn(outcome) << Bits.HpShift);
          const slain = (hurt - Bits.Place - 1) >> 31;
          foes[foe & Bits.Place] = (hurt & ~slain) | Bits.Engaged | (Bits.Dead & slain);
          living += slain;
        }
        let hp = heroes[hero + Cell.Hp] - takenIn(outcome);
        if (hp <= 0) {
          const save = outcomes[heroes[hero + Cell.SavesAt] + rng.small(SAVE_ROLLS)];
          saves++;
          injuries += injuriesIn(save);
          hp = hpAfter(save);
          if (hp === 0) {
            heroes[hero + Cell.Deaths]++;
            standing--;
            for (let i = 0; i < standing; i++) line[i] = line[i + +(line[i] >= hero)];
          }
        }
        heroes[hero + Cell.Hp] = hp;
      }
    } while (living > 0 && standing > 0);
    count(AT.deaths, size - standing, tally);
    count(AT.rounds, rounds, tally);
    count(AT.exchanges, exchanges, tally);
    count(AT.deathSaves, saves, tally);
    count(AT.injuries, injuries, tally);
  }
}

function boardOf({ heroes, monsters, abilities, rulings }: FightParams): Board {
  const [party, group] = [entryOfEach(heroes), entryOfEach(monsters)];
  const outcomes: number[] = [];
  const store = (table: Iterable<number>): number => {
    const at = outcomes.length;
    for (const outcome of table) outcomes.push(outcome);
    return at;
  };
  const matchups = heroes.flatMap((hero) => {
    const spans = monsters.map((monster) => {
      const table = new Matchup(hero, monster, abilitiesOf(monster, abilities), rulings).table(
        stanceNumber(hero.stance),
        0,
        0,
      );
      return [store(table), table.length];
    });
    return group.flatMap((entry) => spans[entry]);
  });
  const saves = heroes.map((hero) => store(saveTable(hero.deathSaveModifier, hero.hp)));
  return {
    heroes: new Int32Array(party.flatMap((entry) => [heroes[entry].hp, 0, 0, saves[entry], 2 * entry * group.length])),
    line: new Int32Array(party.length),
    waiting: new Int32Array(party.length),
    fresh: new Int32Array(group.map((entry, place) => (monsters[entry].hp << Bits.HpShift) | place)),
    foes: new Int32Array(group.length),
    matchups: new Int32Array(matchups),
    outcomes: new Int32Array(outcomes),
  };
}

export function plainPartyBlock(params: FightParams): NonNullable<Player["block"]> {
  const board = boardOf(params);
  const size = board.line.length;
  return (rng, from, trials, tally) => {
    playFights(board, rng, from, (from + trials) | 0, tally);
    // Nobody withdraws, so every fight that is not a wipe is a win.
    tally.add(AT.win, 1, trials - flushFights(size, trials, tally));
    for (let i = 0; i < size && size > 1; i++) {
      tally.add(FIRST_HERO_RISK + i, 1, board.heroes[i * Cell.Count + Cell.Deaths]);
      board.heroes[i * Cell.Count + Cell.Deaths] = 0;
    }
  };
}
