// The exact answer to a party's fight with one monster, for any number of values of its HP at once.
//
// Nothing that befalls a hero depends on the others, except when the fight ends. So each is followed alone, and an
// exchange counts if all the damage dealt before it is less than the monster's HP. Every figure is then a series in
// that damage, and the HP says only how many of its terms to add up.

import { sumSimple } from "simple-statistics";
import { abilitiesOf } from "../ability.ts";
import { hasTwist, IDLE_AGAINST_ONE, twistsOf } from "../combat/twists.ts";
import type { FightMetric } from "../fight-metrics.ts";
import { type FightParams, heroRisks } from "../fight-params.ts";
import { present } from "../hero.ts";
import { Matchup } from "../matchup.ts";
import { headcount } from "../monster.ts";
import { chainOf } from "./chain.ts";
import { Course, type Fate } from "./course.ts";
import { addProduct, addScaled, Circle, type Series } from "./series.ts";

/** Products of series in a round, times the monster's HP. At this many, solving takes about as long as playing. */
const MOST_WORK = 100_000;
/** Rounds are followed until the fight is less likely than this to last. */
const NEGLIGIBLE = 1e-12;
/** Figures are given in steps of one in so many, which is coarser than their errors. */
const STEPS = 1e9;

/** A fight's metrics, and then each hero's risk. */
type Figures = Record<FightMetric, number> & Record<string, number>;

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

/** The heroes of one entry, who follow one course. The totals are for each of them. */
interface Entry {
  count: number;
  course: Course;
  exchanges: Series;
  saves: Series;
}

type Totals = Record<"death" | "wipe" | "rounds", Series>;

/** Adds what comes of an entry's latest exchanges. */
function addExchanges(totals: Totals, entry: Entry, party: readonly Course[], circle: Circle): void {
  const { count, course } = entry;
  const comrades = party.toSpliced(party.indexOf(course), 1);
  const either = atTurn(comrades, "either", circle);
  addProduct(entry.exchanges, course.before.alive, either);
  addProduct(entry.saves, course.falls, either);
  const dies = addScaled(circle.zero(), course.falls, count * course.death);
  // A fight has at most one first death, and one last.
  addProduct(totals.death, dies, atTurn(comrades, "alive", circle));
  addProduct(totals.wipe, dies, atTurn(comrades, "dead", circle));
}

function figuresOf(
  totals: Totals,
  entries: readonly Entry[],
  sum: (series: Series) => number,
  risks: string[],
): Figures {
  // The dice leave no outcome impossible, and none certain.
  const rounded = (figure: number, most = Infinity): number =>
    Math.min(most, Math.max(1, Math.round(figure * STEPS))) / STEPS;
  const chance = (figure: number): number => rounded(figure, STEPS - 1);
  const heroes = entries.flatMap(({ count, course: { death, injury }, ...own }) => {
    const [exchanges, saves] = [sum(own.exchanges), sum(own.saves)];
    return Array.from({ length: count }, () => ({ exchanges, saves, dies: saves * death, injuries: saves * injury }));
  });
  const ofAll = (name: keyof (typeof heroes)[0]): number => rounded(sumSimple(heroes.map((hero) => hero[name])));
  return {
    death: chance(sum(totals.death)),
    deaths: ofAll("dies"),
    wipe: chance(sum(totals.wipe)),
    win: chance(1 - sum(totals.wipe)),
    rounds: rounded(sum(totals.rounds)),
    exchanges: ofAll("exchanges"),
    deathSaves: ofAll("saves"),
    injuries: ofAll("injuries"),
    ...Object.fromEntries(risks.map((name, i) => [name, chance(heroes[i].dies)])),
  };
}

/** The figures of the fight if its monster had each of `hps`. */
export function solveParty(params: FightParams, hps: readonly number[]): Figures[] {
  const [monster] = params.monsters;
  const most = Math.max(...hps);
  const circle = new Circle(most);
  const entries = present(params.heroes).map((hero): Entry => {
    const matchup = new Matchup(hero, monster, abilitiesOf(monster, params.abilities), params.rulings);
    const course = new Course(chainOf(matchup, 0, hero.hp, most), circle);
    return { count: hero.count, course, exchanges: circle.zero(), saves: circle.zero() };
  });
  const party = entries.flatMap(({ count, course }) => new Array<Course>(count).fill(course));
  const totals = { death: circle.zero(), wipe: circle.zero(), rounds: circle.zero() };
  for (;;) {
    for (const { course } of entries) course.exchange();
    const begun = anyAlive(party, circle);
    if (circle.boundOnFirst(most, begun) < NEGLIGIBLE) break;
    addScaled(totals.rounds, begun, 1);
    for (const entry of entries) addExchanges(totals, entry, party, circle);
  }
  const risks = Object.keys(heroRisks(params.heroes));
  return hps.map((hp) => figuresOf(totals, entries, circle.sumOfFirst(hp), risks));
}
