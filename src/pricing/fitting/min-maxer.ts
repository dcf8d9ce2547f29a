// A fit's opponent. Each round it shows the formula so far some odd cards, and the worst exploits that it can find.

import { chunk, sum } from "simple-statistics";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler, type Sampler } from "../../dice/sampler.ts";
import {
  type CardWriter,
  isOpen,
  knownExploitsFor,
  playableAbilities,
  wholeWriter,
  writerOf,
} from "../audit/card-writer.ts";
import { FIELD_CARDS, listRulesOf } from "../audit/exploits.ts";
import { withinReach } from "../audit/field.ts";
import { ListBuilder, type ListRules } from "../audit/list-building.ts";
import { gamesARound, type Round, searchWarbands } from "../audit/search.ts";
import { drawCards, isKeptOutOf } from "../card-space.ts";
import type { Formula } from "../formula/formula.ts";
import { pricerOf } from "../formula/price.ts";
import { abilitiesOn } from "../game/abilities.ts";
import { altered, type Card, describeCards, isSameName, miniaturesOf } from "../game/card.ts";
import { type Manner, type Outcome, type Referee, together } from "../pairs.ts";
import { abilitiesAlone, type FitPlan, type FitSpec } from "./plan.ts";
import { type Evidence, stackOf } from "./problem.ts";

export interface ExploitSearch {
  rounds: number;
  /** That a round's search may play, on average. */
  battles: number;
  /** How many of its finds are played again, and how many times each. */
  finds: number;
  games: number;
  /** Warbands of one card, drawn from all that are priced, so that such cards are not simply made too dear. */
  oddities: number;
  /** How many ordinary games each game of a find, and of an oddity, counts as. */
  weights: { find: number; oddity: number };
}

/**
 * What a find may score at equal points, with one card and with several. No formula prices every card exactly, nor
 * can one price what cards gain from each other, and to aim lower would only make most of them too dear.
 */
const ALLOWED = { lone: 0.66, mixed: 0.88 };
/** Where abilities alone are fitted, a find may score what it does without them, give or take luck. */
const [LUCK, MOST_ALLOWED] = [0.1, 0.99];
const allowedFor = (warband: readonly Card[]): number => (warband.length > 1 ? ALLOWED.mixed : ALLOWED.lone);
/** From round to round: the points, as a multiple of the usual, and the most different cards in a warband. */
const TOTALS = [1, 0.5, 1.8];
const DESIGNS = [1, 1, 1, 1, undefined];
/** Of a round's finds, those that are taken from its leaders, and not from each family. */
const LEADERS = 3;
export const ODDITY_GAMES = 4;

/** Any card that is priced; but where only some abilities are being fitted, only cards with one of those. */
function writerFor(spec: FitSpec, formula: Formula, alone: readonly string[] | undefined): CardWriter | undefined {
  if (!isOpen(spec) || !alone) return writerOf(spec, formula, spec.abilities);
  const names = playableAbilities(formula, spec.abilities).filter((name) => alone.includes(name));
  const cards = { ...formula.legal?.cards, abilities: [1, 1] };
  return wholeWriter(spec.game, { ...formula, legal: { ...formula.legal, cards } }, names);
}

/** All of a warband's games as one outcome, in which it stands once for each opponent. */
function pooled(warband: readonly Card[], outcomes: readonly Outcome[]): Outcome {
  const a = warband.map((card) => stackOf(altered(card, { count: 1 }), card.count * outcomes.length));
  return { a, b: outcomes.flatMap(({ b }) => b), ...together(outcomes) };
}

/** Gives, round after round, the games that show what a formula gets wrong. */
export function minMaxerOf(
  spec: FitSpec,
  plan: FitPlan,
  effort: ExploitSearch,
  seed: number,
  referee: Referee,
): (formula: Formula, round: number) => Promise<Evidence[]> {
  const sampler: Sampler = createSampler(deriveSeed(seed, "min-maxer"));
  const alone = abilitiesAlone(plan);
  const [writer, isKeptOut] = [writerFor(spec, plan.ledger.formula, alone), isKeptOutOf(spec)];
  const stripped = (card: Card): Card => ({
    ...card,
    abilities: abilitiesOn(spec.game, card).filter((name) => !alone?.some((each) => isSameName(each, name))),
  });
  const drawn = drawCards(spec, FIELD_CARDS, sampler, "fitting");
  const ofTheGame = alone ? [] : knownExploitsFor(spec.game, writer);
  let suspects: Card[][] = [];

  return async (formula, round) => {
    const { costOrInfinity } = pricerOf(spec.game, formula);
    const { field, ...usual } = listRulesOf(costOrInfinity, { space: spec, writer }, drawn, sampler);
    const rules: ListRules = {
      ...usual,
      costOf: (card) => (isKeptOut(card) ? Infinity : usual.costOf(card)),
      points: field.points * withinReach(field, TOTALS[round % TOTALS.length]),
      isThrifty: true,
      designs: spec.legal?.copies ? undefined : DESIGNS[round % DESIGNS.length],
    };
    /** Each warband meets others of `ratio` times its own points, as players agree on any total. */
    const play = async (
      warbands: readonly Card[][],
      ratio: number,
      games: number,
      manner?: Manner,
    ): Promise<Outcome[][]> => {
      const pairs = warbands.flatMap((warband) => {
        const a = miniaturesOf(warband);
        const share = withinReach(field, (ratio * sum(a.map(costOrInfinity))) / field.points);
        return Array.from({ length: games }, () => ({ a, b: field.draw(share, sampler) }));
      });
      return pairs.length > 0 ? chunk(await referee(pairs, 1, sampler.between(0, 2 ** 31), manner), games) : [];
    };
    const evidenceOf = async (warbands: readonly Card[][], games: number, weight: number): Promise<Evidence[]> =>
      (await play(warbands, 1, games)).map((outcomes, i) => ({ ...pooled(warbands[i], outcomes), weight }));

    const [builder, games] = [new ListBuilder(rules, sampler), gamesARound(spec.game)];
    const playRound: Round = (warbands, ratio, _, manner) => play(warbands, ratio, games, manner);
    // The first exploits are easy to find, and the last are not.
    const battles = effort.battles * (0.3 + (1.4 * (round + 0.5)) / effort.rounds);
    const known = suspects.filter((cards) => cards.length <= (rules.designs ?? Infinity));
    // Every other search starts afresh, so that known exploits do not hide new ones.
    const hunt = {
      budget: battles,
      games,
      highest: field.reach[1],
      suspects: round % 2 ? [...known, ...ofTheGame] : [],
    };
    const { ranked, rivals } = await searchWarbands(builder, playRound, hunt);
    const found = [...ranked.slice(0, LEADERS), ...rivals].slice(0, effort.finds);
    const tried = [...new Map([...found, ...known].map((cards) => [describeCards(cards), cards])).values()];
    const finds = await evidenceOf(tried, effort.games, effort.weights.find);
    // An ability does not answer for a bargain that the pinned numbers sell without it.
    const controls = await evidenceOf(alone ? tried.map((cards) => cards.map(stripped)) : [], effort.games, 0);
    const allowed = tried.map((cards, i) =>
      Math.max(allowedFor(cards), Math.min(MOST_ALLOWED, (controls[i]?.score ?? 0) + LUCK)),
    );
    const excess = (i: number): number => finds[i].score - allowed[i];
    suspects = [...tried.keys()]
      .filter((i) => excess(i) > 0)
      .sort((i, j) => excess(j) - excess(i))
      .slice(0, effort.finds)
      .map((i) => tried[i]);

    const lone = new ListBuilder({ ...rules, designs: 1 }, sampler);
    const odd = Array.from({ length: isOpen(spec) && !alone ? effort.oddities : 0 }, () => lone.fresh()).filter(
      (each) => !!each,
    );
    const oddities = await evidenceOf(odd, ODDITY_GAMES, effort.weights.oddity);
    return [...finds.map((find, i) => ({ ...find, allowed: allowed[i] })), ...oddities];
  };
}
