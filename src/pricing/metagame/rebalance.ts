// Looks for small changes of price that make more cards viable. It is a tâtonnement: a card that loses gets cheaper,
// one that takes over gets dearer, and any other drifts back to the price that it had. So a price stays changed only
// as far as it has to.

import { median, sum } from "simple-statistics";
import { roundTo } from "../formula/price.ts";
import { MOST_POINTS } from "../game/card.ts";
import { BUILT_ROUND, cheapestList, isLegal, type ListRules } from "./army-list.ts";
import { bestOfNiches } from "./best-responses.ts";
import { type Metagame, VIABLE } from "./details.ts";
import { playRound, type Search, standings } from "./double-oracle.ts";
import { sharesOf } from "./field-figures.ts";

/** Scores and shares differ a little from one run to the next, so prices aim well inside the bounds. A share is a part of the most allowed. */
const AIM = { score: VIABLE + 0.03, share: 0.6 };
/** The largest of many shares comes out about this much higher in a fresh search. */
const SHARE_NOISE = 0.03;
/** Near enough to leave alone in the last steps. */
const SAFE = { score: VIABLE + 0.02, share: 0.8 };
/** A miss of this much moves a price by a whole stride. */
const FULL_MISS = { score: 0.06, share: 0.9 };
/** In the logarithm of a price. Strides shorten from first to last, but grow while a price stays far out. */
const STRIDE = { first: 0.09, last: 0.035, growth: 1.5, most: 0.7 };
/** How fast a raised price drifts back, beside how fast it rose. */
const DRIFT = 0.4;
/** A smaller change than this is undone, and made again only if it proves to be needed. */
const SLIGHT = 0.035;

/** The share of all points that no card should pass: a fifth, or in a small roster twice an even share. */
export function mostShareOf(cards: number, spare = 0): number {
  return Math.max(0.2 - spare, 2 / cards);
}

/** How a card does under some prices, by the search's own reckoning. */
interface Standing {
  score: number;
  /** As a part of the most allowed. */
  share: number;
}

function standingOf(score: number, share: number, cards: number): Standing {
  return { score, share: share / mostShareOf(cards, SHARE_NOISE) };
}

interface Attempt {
  costs: readonly number[];
  cards: Standing[];
}

async function attempt(search: Search, costs: readonly number[], rounds: number, games?: number): Promise<Attempt> {
  search.rules = { ...search.rules, costs };
  for (let round = 0; round < rounds; round++) await playRound(search, games);
  const shares = sharesOf(search.rules, search.field);
  const niches = bestOfNiches(search.rules, standings(search), 1);
  return { costs, cards: niches.map(([best], card) => standingOf(best?.score ?? 0, shares[card], costs.length)) };
}

function closeAttempt(search: Search, costs: readonly number[]): Promise<Attempt> {
  return attempt(search, costs, search.effort.closeRounds, search.effort.finalGames / 2);
}

/** For each card, from −1 for much cheaper to 1 for much dearer. `changes` say which way each price has moved so far. */
function pressuresOn(cards: readonly Standing[], changes: readonly number[]): number[] {
  // While one card takes over, all the others lose, and it is that one which needs another price.
  const calm = Math.min(1, 1.5 / Math.max(...cards.map(({ share }) => share)));
  return cards.map(({ score, share }, card) => {
    const [overScore, overShare] = [(score - AIM.score) / FULL_MISS.score, (share - AIM.share) / FULL_MISS.share];
    if (overShare > 0) return Math.min(1, overShare);
    if (changes[card] > 0) return Math.max(-1, Math.min(overScore, DRIFT * overShare));
    if (overScore < 0) return calm * Math.max(-1, overScore);
    return changes[card] < 0 ? Math.min(1, overScore) : 0;
  });
}

/**
 * Under this price, the copies that fit in a small army are too small a part of it, and no cut can make the card viable.
 * They may take half the places: more would leave points unspent.
 */
function leastUseful({ copies, size, budget }: ListRules, card: number): number {
  const most = Math.ceil(size[1] / 2);
  return size[1] < BUILT_ROUND.miniatures && copies[card] > most ? (BUILT_ROUND.share * budget) / most : 0;
}

/** The prices that a rebalance may try. */
interface Prices {
  given: ListRules;
  /** New prices are multiples of this. */
  grain: number;
  /** The nearest to `price` that is of any use. */
  bounded(price: number, card: number): number;
}

function pricesNear(given: ListRules, grain: number): Prices {
  const floors = given.costs.map((cost, card) =>
    Math.min(cost, Math.max(grain, roundTo(leastUseful(given, card) + 0.499 * grain, grain))),
  );
  return { given, grain, bounded: (price, card) => Math.min(MOST_POINTS, Math.max(floors[card], price)) };
}

function rounded({ given, grain, bounded }: Prices, exact: readonly number[]): number[] {
  return given.costs.map((was, card) =>
    Math.abs(exact[card] - was) < grain / 2 ? was : bounded(roundTo(exact[card], grain), card),
  );
}

/** To cut most prices is much the same as to raise the rest, which changes less. */
function centred({ given, bounded }: Prices, exact: readonly number[]): number[] {
  const middle = median(exact.map((price, card) => price / given.costs[card]));
  return exact.map((price, card) => bounded(price / middle, card));
}

function allowsAList({ given }: Prices, costs: readonly number[]): boolean {
  const rules = { ...given, costs };
  return isLegal(rules, cheapestList(rules)?.picks ?? []);
}

/** Moves all prices at once, with a round of the search for each move. `costs` are their medians over the last third of the moves. */
async function roughPrices(search: Search, prices: Prices): Promise<{ costs: readonly number[]; met: Attempt[] }> {
  const { roughSteps } = search.effort;
  const { costs: was } = prices.given;
  const settling = Math.ceil(roughSteps / 3);
  const path = [was];
  const met: Attempt[] = [];
  /** For how many steps each price has been under full pressure, signed as the pressure. */
  const runs = was.map(() => 0);
  for (let step = 0; step < roughSteps; step++) {
    const exact = path[step];
    met.push(await attempt(search, rounded(prices, exact), 1));
    const changes = exact.map((price, card) => price - was[card]);
    const stride = STRIDE.first * (STRIDE.last / STRIDE.first) ** (step / roughSteps);
    const moved = pressuresOn(met[step].cards, changes).map((pressure, card) => {
      runs[card] = Math.abs(pressure) < 1 ? 0 : pressure + (runs[card] * pressure > 0 ? runs[card] : 0);
      const own = Math.min(STRIDE.most, stride * STRIDE.growth ** Math.max(0, Math.abs(runs[card]) - 2));
      const price = prices.bounded(exact[card] * Math.exp(own * pressure), card);
      return (price - was[card]) * changes[card] < 0 ? was[card] : price;
    });
    const choices = step < roughSteps - settling ? [centred(prices, moved), moved] : [moved];
    path.push(choices.find((next) => allowsAList(prices, rounded(prices, next))) ?? exact);
  }
  const last = path.slice(-settling);
  const settled = was.map((price, card) => {
    const middle = median(last.map((exact) => exact[card]));
    return Math.abs(Math.log(middle / price)) < SLIGHT ? price : middle;
  });
  const costs = rounded(prices, settled);
  return { costs: allowsAList(prices, costs) ? costs : search.rules.costs, met };
}

/** About how many cards a fresh run would find viable, less something for cards that take over and for the size of the changes. */
function meritOf({ costs, cards }: Attempt, given: ListRules): number {
  const viable = sum(cards.map(({ score }) => Math.min(1, Math.max(0, 0.5 + (score - VIABLE) / 0.04))));
  const excess = sum(cards.map(({ share }) => Math.max(0, share - SAFE.share)));
  const changed = sum(costs.map((cost, card) => Math.abs(Math.log(cost / given.costs[card]))));
  return viable - 0.15 * cards.length * (Math.min(1, 4 * excess) + excess) - 0.1 * changed;
}

/** Prices with a small step for the cards that are not safely inside the bounds: for all, then for each, the furthest out first. */
function repairs({ costs, cards }: Attempt, { grain, bounded }: Prices): number[][] {
  const pressures = pressuresOn(
    cards,
    costs.map(() => 0),
  );
  const unsafe = [...cards.keys()]
    .filter((card) => cards[card].score < SAFE.score || cards[card].share > SAFE.share)
    .sort((a, b) => Math.abs(pressures[b]) - Math.abs(pressures[a]));
  const stepped = (chosen: readonly number[]): number[] =>
    costs.map((cost, card) => {
      const step = Math.sign(pressures[card]) * Math.max(grain, cost * STRIDE.last * Math.abs(pressures[card]));
      return chosen.includes(card) ? bounded(roundTo(cost + step, grain), card) : cost;
    });
  return unsafe.length > 0 ? [stepped(unsafe), ...unsafe.map((card) => stepped([card]))] : [];
}

function bestOf(attempts: readonly Attempt[], { given }: Prices): Attempt {
  return attempts.toSorted((a, b) => meritOf(b, given) - meritOf(a, given))[0];
}

/** Tries repairs of the best attempt, up to `most` attempts in all. `rival` is tried too if it seemed much better. */
async function closePrices(
  search: Search,
  prices: Prices,
  first: Attempt,
  most: number,
  rival = first,
): Promise<Attempt> {
  const attempts = [first];
  const isNew = (costs: readonly number[]): boolean => attempts.every((each) => String(each.costs) !== String(costs));
  while (attempts.length < most) {
    const best = bestOf(attempts, prices);
    const rivals = meritOf(rival, prices.given) > meritOf(best, prices.given) + 1 ? [rival.costs] : [];
    const next = [...rivals, ...repairs(best, prices)].find((costs) => isNew(costs) && allowsAList(prices, costs));
    if (!next) break;
    attempts.push(await closeAttempt(search, next));
  }
  return bestOf(attempts, prices);
}

/** A cut that left a card far from viable has bought nothing. */
function withoutFutileCuts({ costs, cards }: Attempt, given: ListRules): number[] {
  const isFutile = (card: number): boolean => cards[card].score < VIABLE - 0.1 && cards[card].share === 0;
  return costs.map((cost, card) => (isFutile(card) ? Math.max(cost, given.costs[card]) : cost));
}

/** Goes on from a search under the given prices. New prices are multiples of `grain`. */
export async function rebalancedPrices(search: Search, grain: number): Promise<number[]> {
  const prices = pricesNear(search.rules, grain);
  const { costs, met } = await roughPrices(search, prices);
  const first = await closeAttempt(search, costs);
  // One step of a cheap card is a large one, and then the median may do much worse than prices met on the way.
  const best = await closePrices(search, prices, first, search.effort.closeSteps, bestOf(met, prices));
  return withoutFutileCuts(best, prices.given);
}

/** Goes on from a check of new prices, as a fresh search may find lists that the first had passed over. */
export async function mendedPrices(
  search: Search,
  check: Metagame,
  given: ListRules,
  grain: number,
): Promise<number[]> {
  const { costs } = search.rules;
  const cards = check.cards.map(({ best, share }) => standingOf(best?.score.value ?? 0, share.value, costs.length));
  const best = await closePrices(search, pricesNear(given, grain), { costs, cards }, 1 + search.effort.closeSteps / 3);
  return withoutFutileCuts(best, given);
}
