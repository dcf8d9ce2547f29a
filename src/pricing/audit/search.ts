// The min-maxer's search. Every warband tried has a rating, and games go to those that might be the best: most are
// dropped after a few, and the leaders, from which new ones are bred, play hundreds.

import { logit, mean } from "simple-statistics";
import { winChance } from "../fitting/win-chance.ts";
import type { Card } from "../game/card.ts";
import type { ListBuilder } from "./list-building.ts";

/** That a warband plays in a round, each against another opponent. */
export const GAMES_A_ROUND = 8;

/** Each warband's mean score in a round, against a field that has `ratio` times its points. */
export type Round = (warbands: readonly Card[][], ratio: number, number: number) => Promise<number[]>;

export interface Leaders {
  /** The best first. */
  ranked: Card[][];
  /** The best of each family, the best first. */
  rivals: Card[][];
  /** About where the field draws level with them. Luck helped them to lead, so it errs high. */
  ratio: number;
  battles: number;
}

// These figures were found by trying nearby ones on games whose best warband is known.
const STEEPNESS = 6;
const LEADERS = 6;
/** The field's points are set for the leaders to score this. Under a mix, winning in one setting alone scores ½ at any handicap. */
const HELD_AT = 0.75;
/** The share of a round's places that go to new warbands. */
const NEW_SHARE = 0.6;
/**
 * As shares of the battles: until when new warbands are written afresh; until when each leader is of another family,
 * so that one early find does not crowd out a better idea; and after which there are no new ones.
 */
const PHASES = { founding: 0.12, rivalry: 0.55, breeding: 0.9 };
/** What is believed of a warband before it has played. A change is more often for the worse. */
const FOUNDER = { rating: 0, doubt: 0.3 };
const CHANGE = { rating: -0.1, doubt: 0.15 };
/** How many times its doubt is added to a warband's rating, to pick those that lead, those kept, and those that play. */
const HOPE = { leading: -1, kept: 0.5, playing: 1.2 };

/** A normal belief about the log of the ratio at which the field would draw level with a warband. */
interface Belief {
  rating: number;
  doubt: number;
}

interface Rated extends Belief {
  cards: Card[];
  /** The same for a founder and all that are bred from it. */
  family: number;
}

/** Laplace's approximation, as in Glickman's (1999) ratings. A lopsided round still narrows the belief a little. */
function learn(belief: Belief, score: number, ratio: number): void {
  const expected = winChance(Math.exp(belief.rating), ratio, STEEPNESS);
  const information = GAMES_A_ROUND * STEEPNESS ** 2 * Math.max(0.1, expected * (1 - expected));
  const variance = 1 / (belief.doubt ** -2 + information);
  belief.rating += variance * GAMES_A_ROUND * STEEPNESS * (score - expected);
  belief.doubt = Math.sqrt(variance);
}

function best(all: readonly Rated[], count: number, hope: number): Rated[] {
  return all.toSorted((a, b) => b.rating - a.rating + hope * (b.doubt - a.doubt)).slice(0, count);
}

function oneOfEachFamily(all: readonly Rated[]): Rated[] {
  const seen = new Set<number>();
  return best(all, all.length, HOPE.leading).filter(({ family }) => seen.size < seen.add(family).size);
}

/** Makes warbands that have not been tried: children of the parents in turn; or founders, the `suspects` first. */
function breederOf(
  builder: ListBuilder,
  suspects: readonly Card[][],
): (count: number, parents: readonly Rated[]) => Rated[] {
  const [tried, waiting] = [new Set<string>(), suspects.toReversed()];
  const isNew = (cards: readonly Card[]): boolean =>
    tried.size < tried.add(String(cards.map(({ name, count }) => `${count} ${name}`).sort())).size;
  const founder = (suspect = waiting.pop()): Card[] | undefined =>
    (suspect && builder.rebuilt(suspect)) ?? builder.fresh();
  return (count, parents) =>
    Array.from({ length: count }, (_, i) => parents.at(i % parents.length)).flatMap((parent) => {
      const cards = parent ? builder.vary(parent.cards) : founder();
      if (!cards || !isNew(cards)) return [];
      if (!parent) return { cards, family: tried.size, ...FOUNDER };
      return {
        cards,
        family: parent.family,
        rating: parent.rating + CHANGE.rating,
        doubt: Math.hypot(parent.doubt, CHANGE.doubt),
      };
    });
}

export interface Hunt {
  /** The most battles. */
  budget: number;
  /** The most points that the field can be given, as a multiple of the warband's. */
  highest: number;
  /** It ends early if the leaders still win most games against so many times their points. */
  enough?: number;
  /** To be tried first. */
  suspects?: readonly Card[][];
}

/** Warbands that always win cannot be ranked, so the field is given more points as the leaders improve. */
export async function searchWarbands(
  builder: ListBuilder,
  play: Round,
  { budget, highest, enough = Infinity, suspects = [] }: Hunt,
): Promise<Leaders> {
  const places = Math.max(10, Math.round(0.4 * Math.sqrt(budget)));
  const newPlaces = Math.ceil(NEW_SHARE * places);
  const breed = breederOf(builder, suspects);
  let [kept, leaders]: Rated[][] = [[], []];
  let [rating, battles] = [0, 0];
  const ratioFor = (score: number): number =>
    Math.min(highest, Math.max(1, Math.exp(rating - logit(score) / STEEPNESS)));
  for (let round = 0; battles + places * GAMES_A_ROUND <= budget; round++) {
    const [spent, ratio] = [battles / budget, ratioFor(HELD_AT)];
    if (ratio >= enough) break;
    const young = breed(spent < PHASES.breeding ? newPlaces : 0, spent < PHASES.founding ? [] : leaders);
    const playing = [...young, ...best(kept, places - newPlaces, HOPE.playing)];
    if (playing.length === 0) break;
    const scores = await play(
      playing.map(({ cards }) => cards),
      ratio,
      round,
    );
    for (const [i, rated] of playing.entries()) learn(rated, scores[i], ratio);
    battles += playing.length * GAMES_A_ROUND;
    kept = best([...kept, ...young], 4 * places, HOPE.kept);
    leaders = best(spent < PHASES.rivalry ? oneOfEachFamily(kept) : kept, LEADERS, HOPE.leading);
    rating = mean(leaders.map((leader) => leader.rating));
  }
  const [ranked, rivals] = [leaders, oneOfEachFamily(kept)].map((all) => all.map(({ cards }) => cards));
  return { ranked, rivals, ratio: ratioFor(0.5), battles };
}
