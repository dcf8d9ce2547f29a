// The exact answer to a party's fight with one monster, for any number of values of its HP at once.
//
// Nothing that befalls a hero depends on the others, except when the fight ends. So each is followed alone, and an
// exchange counts if all the damage dealt before it is less than the monster's HP. Every figure is then a series in
// that damage, and the HP says only how many of its terms to add up.

import { abilitiesOf } from "../ability.ts";
import { hasTwist, IDLE_AGAINST_ONE, twistsOf } from "../combat/twists.ts";
import type { FightMetric } from "../fight-metrics.ts";
import type { FightParams } from "../fight-params.ts";
import { present } from "../hero.ts";
import { Matchup } from "../matchup.ts";
import { headcount } from "../monster.ts";
import { chainOf } from "./chain.ts";
import { Course, type Fate } from "./course.ts";
import { addProduct, addScaled, Circle, type Series } from "./series.ts";

/** Products of series in a round, times the monster's HP. At this many, solving takes as long as playing. */
const MOST_WORK = 100_000;
/** Rounds are followed until the fight is less likely than this to last. */
const NEGLIGIBLE = 1e-12;
/** Figures are given in steps of one in so many, which is coarser than their errors. */
const STEPS = 1e9;

export function canSolveParty(params: FightParams): boolean {
  const heroes = present(params.heroes);
  const size = headcount(heroes);
  const products = heroes.reduce((sum, { hp }) => sum + 5 * hp + 3 * size * size, 0);
  const isPlain = headcount(params.monsters) === 1 && !hasTwist(twistsOf(params), IDLE_AGAINST_ONE);
  return size > 1 && isPlain && products * params.monsters[0].hp <= MOST_WORK;
}

/** The chance that all of a hero's `comrades` have a fate, at the hero's turn in a round of random order. */
function atTurn(comrades: readonly Course[], fate: keyof Fate, circle: Circle): Series {
  // By how many have acted, the sum over all the sets of so many.
  let sums = [comrades[0].before[fate], comrades[0].after[fate]];
  for (let i = 1; i < comrades.length; i++) {
    const next = [circle.zero()];
    for (let acted = 0; acted < sums.length; acted++) {
      addProduct(next[acted], sums[acted], comrades[i].before[fate]);
      next.push(addProduct(circle.zero(), sums[acted], comrades[i].after[fate]));
    }
    sums = next;
  }
  const chance = circle.zero();
  // Each place in the order is as likely, and so is each set of comrades before it.
  for (let acted = 0, sets = 1; acted < sums.length; acted++) {
    addScaled(chance, sums[acted], 1 / (sums.length * sets));
    sets *= (comrades.length - acted) / (acted + 1);
  }
  return chance;
}

/** The chance that someone lives to begin the latest round. */
function anyAlive(party: readonly Course[], circle: Circle): Series {
  let { alive, dead } = party[0].before;
  for (const { before } of party.slice(1)) {
    alive = addProduct(addProduct(circle.zero(), alive, before.either), dead, before.alive);
    dead = addProduct(circle.zero(), dead, before.dead);
  }
  return alive;
}

type Totals = Record<Exclude<FightMetric, "win">, Series>;

/** Adds what comes of the latest exchange of the `count` heroes who follow one course. */
function addExchange(totals: Totals, hero: Course, count: number, comrades: Course[], circle: Circle): void {
  const either = addScaled(circle.zero(), atTurn(comrades, "either", circle), count);
  const saves = addProduct(circle.zero(), hero.falls, either);
  const dies = addScaled(circle.zero(), hero.falls, count * hero.death);
  addProduct(totals.exchanges, hero.before.alive, either);
  addScaled(totals.deathSaves, saves, 1);
  addScaled(totals.injuries, saves, hero.injury);
  addScaled(totals.deaths, saves, hero.death);
  // A fight has at most one first death, and one last.
  addProduct(totals.death, dies, atTurn(comrades, "alive", circle));
  addProduct(totals.wipe, dies, atTurn(comrades, "dead", circle));
}

/** The figures of the fight if its monster had each of `hps`. */
export function solveParty(params: FightParams, hps: readonly number[]): Record<FightMetric, number>[] {
  const [monster] = params.monsters;
  const most = Math.max(...hps);
  const circle = new Circle(most);
  const entries = present(params.heroes).map((hero) => {
    const matchup = new Matchup(hero, monster, abilitiesOf(monster, params.abilities), params.rulings);
    return { count: hero.count, course: new Course(chainOf(matchup, 0, hero.hp, most), circle) };
  });
  const party = entries.flatMap(({ count, course }) => new Array<Course>(count).fill(course));
  const [death, deaths, wipe, rounds, exchanges, deathSaves, injuries] = Array.from({ length: 7 }, () => circle.zero());
  const totals = { death, deaths, wipe, rounds, exchanges, deathSaves, injuries };

  for (;;) {
    for (const { course } of entries) course.exchange();
    const begun = anyAlive(party, circle);
    if (circle.boundOnFirst(most, begun) < NEGLIGIBLE) break;
    addScaled(rounds, begun, 1);
    for (const { count, course } of entries)
      addExchange(totals, course, count, party.toSpliced(party.indexOf(course), 1), circle);
  }

  return hps.map((hp) => {
    const sum = circle.sumOfFirst(hp);
    const steps = (series: Series): number => Math.max(1, Math.round(sum(series) * STEPS));
    // The dice leave no outcome impossible, and none certain.
    const [anyDeath, wiped] = [death, wipe].map((series) => Math.min(STEPS - 1, steps(series)));
    return {
      death: anyDeath / STEPS,
      deaths: steps(deaths) / STEPS,
      wipe: wiped / STEPS,
      win: (STEPS - wiped) / STEPS,
      rounds: steps(rounds) / STEPS,
      exchanges: steps(exchanges) / STEPS,
      deathSaves: steps(deathSaves) / STEPS,
      injuries: steps(injuries) / STEPS,
    };
  });
}
