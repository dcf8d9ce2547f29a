// The min-maxer's search. Every warband tried has a rating, and games go to those that might be the best: most are
// dropped after a few, and the leaders, from which new ones are bred, play hundreds.

import { logit, mean } from "simple-statistics";
import { winChance } from "../fitting/win-chance.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import { scoreLessLuck } from "../luck.ts";
import type { Manner, Outcome } from "../pairs.ts";
import type { ListBuilder } from "./list-building.ts";

/** That a warband plays in a round, each against another opponent. Games with a meter tell more. */
export const gamesARound = (game: Game): number => (game.prepareWithLuck ? 4 : 8);

/** Each warband's games in a round, against a field that has `ratio` times its points. */
export type Round = (
  warbands: readonly Card[][],
  ratio: number,
  number: number,
  manner: Manner,
) => Promise<Outcome[][]>;

export const meanGrade = (outcomes: readonly Outcome[]): number =>
  mean(outcomes.map((outcome) => outcome.grade ?? scoreLessLuck(outcome)));

export interface Leaders {
  /** The best first. */
  ranked: Card[][];
  /** The best of each family, the best first. */
  rivals: Card[][];
  /** About where the field draws level with them. Luck helped them to lead, so it errs high. */
  ratio: number;
  /** Where they still win most games, and so can be told from a warband that wins in one setting of a mix alone. */
  telling: number;
  battles: number;
}

// These figures were found by trying nearby ones on games whose best warband is known, and on skirmish formulas.
const STEEPNESS = 6;
/** A round tells as much as so many wins and losses, each against an opponent of its own. */
const ROUND_WORTH = 8;
const LEADERS = 4;
/** So many of the best families lend their cards to others. */
const LENDERS = 12;
/** The field's points are set for the leaders to score this. Under a mix, winning in one setting alone scores ½ at any handicap. */
const HELD_AT = 0.75;
/** The warbands in a round. Past the most, a long search gains more from further rounds than from larger ones. */
const PLACES = { least: 10, most: 60 };
/** The share of a round's places that go to new warbands. */
const NEW_SHARE = 0.7;
/**
 * As shares of the battles: until when new warbands are written afresh; until when games are graded by their margin,
 * which shows a gain long before it wins more, but overrates a rout in one setting of a mix; until when each leader is
 * of another family, so that one early find does not crowd out a better idea; and after which there are no new ones.
 */
const PHASES = { founding: 0.12, grading: 0.4, rivalry: 0.55, breeding: 0.9 };
/** What is believed of a warband before it has played. A change is more often for the worse. */
const FOUNDER = { rating: 0, doubt: 0.3 };
const CHANGE = { rating: -0.1, doubt: 0.15 };
/** Added to every warband's when margins give way to wins. */
const GRADING_DOUBT = 0.1;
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
  const information = ROUND_WORTH * STEEPNESS ** 2 * Math.max(0.1, expected * (1 - expected));
  const variance = 1 / (belief.doubt ** -2 + information);
  belief.rating += variance * ROUND_WORTH * STEEPNESS * (score - expected);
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
): (count: number, parents: readonly Rated[], lent: readonly Card[]) => Rated[] {
  const [tried, waiting] = [new Set<string>(), suspects.toReversed()];
  const isNew = (cards: readonly Card[]): boolean =>
    tried.size < tried.add(String(cards.map(({ name, count }) => `${count} ${name}`).sort())).size;
  const founder = (suspect = waiting.pop()): Card[] | undefined =>
    (suspect && builder.rebuilt(suspect)) ?? builder.fresh();
  return (count, parents, lent) =>
    Array.from({ length: count }, (_, i) => parents.at(i % parents.length)).flatMap((parent) => {
      const cards = parent ? builder.vary(parent.cards, lent) : founder();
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
  /** That each warband plays in a round. */
  games: number;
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
  { budget, games, highest, enough = Infinity, suspects = [] }: Hunt,
): Promise<Leaders> {
  const places = Math.min(PLACES.most, Math.max(PLACES.least, Math.round((2.8 * Math.sqrt(budget)) / games)));
  const newPlaces = Math.ceil(NEW_SHARE * places);
  const breed = breederOf(builder, suspects);
  let [kept, leaders, families]: Rated[][] = [[], [], []];
  let [rating, battles, isGraded] = [0, 0, true];
  const ratioFor = (score: number): number =>
    Math.min(highest, Math.max(1, Math.exp(rating - logit(score) / STEEPNESS)));
  for (let round = 0; battles + places * games <= budget; round++) {
    const [spent, ratio] = [battles / budget, ratioFor(HELD_AT)];
    if (ratio >= enough) break;
    if (isGraded && spent >= PHASES.grading) {
      isGraded = false;
      for (const each of kept) each.doubt = Math.hypot(each.doubt, GRADING_DOUBT);
    }
    const lent = families.slice(0, LENDERS).flatMap(({ cards }) => cards);
    const young = breed(spent < PHASES.breeding ? newPlaces : 0, spent < PHASES.founding ? [] : leaders, lent);
    const playing = [...young, ...best(kept, places - newPlaces, HOPE.playing)];
    if (playing.length === 0) break;
    const warbands = playing.map(({ cards }) => cards);
    const outcomes = await play(warbands, ratio, round, { reading: isGraded ? "edge" : "luck" });
    for (const [i, rated] of playing.entries()) learn(rated, meanGrade(outcomes[i]), ratio);
    battles += playing.length * games;
    kept = best([...kept, ...young], 4 * places, HOPE.kept);
    if (spent < PHASES.rivalry) families = oneOfEachFamily(kept);
    leaders = best(spent < PHASES.rivalry ? families : kept, LEADERS, HOPE.leading);
    rating = mean(leaders.map((leader) => leader.rating));
  }
  const [ranked, rivals] = [leaders, oneOfEachFamily(kept)].map((all) => all.map(({ cards }) => cards));
  return { ranked, rivals, ratio: ratioFor(0.5), telling: ratioFor(HELD_AT), battles };
}
