// Gives a scenario's cards what it may lack for games at equal points: a formula, a table and a field.

import { onBothSides, type Revision, type Sides, unlessRefused } from "../../analyses/diff/revisions.ts";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import type { Host } from "../../engine/host.ts";
import type { Keyed } from "../../engine/paths.ts";
import { drawCards, limitsOf } from "../card-space.ts";
import { type Formula, listFormula, OWN_POINTS } from "../formula/formula.ts";
import { pricerOf } from "../formula/price.ts";
import { abilitiesOn, definedIn, findAbility } from "../game/abilities.ts";
import { type Card, nameKey } from "../game/card.ts";
import { type Game, type Span, settingIn } from "../game/game.ts";
import type { Referee } from "../pairs.ts";
import { changesToFitted, playRecord } from "../play-record.ts";
import { battleReferee } from "../referee.ts";
import { type CardParams, type ChangedCard, cardsIn } from "./changed-cards.ts";

/** Fewer cards than this make too few warbands of any given points to be called a field. */
const LEAST_ROSTER = 5;
const DRAWN_CARDS = 300;

type Moment = keyof Sides<unknown>;
type Place = Pick<ChangedCard, "game" | "revision">;

/** The game as it was, or as it is. */
export interface Table {
  formula: Formula;
  /** Infinity for a card that cannot be played here, for want of a price or of an ability's definition. */
  costOf(card: Card): number;
  referee: Referee;
  /** The setting in words, if the game has one. */
  play?: string;
  /** Whether the formula was fitted to other missions or terrains. */
  isOtherPlay: boolean;
}

/** Where the changes to one scenario's cards are played. */
export interface Arena extends Place, Sides<Table> {
  seed: number;
  /** How many cards make a usual warband. */
  size: Span;
  /** The cards that both sides can play, so that adding or removing one moves no other's score. */
  shared: Sides<Card>[];
}

/** What the parameters of another scenario would be, if it stood beside this one. */
async function paramsBeside(
  { game, revision }: Place,
  side: Moment,
  scenario: object,
): Promise<CardParams | undefined> {
  const read = revision.versions[side].read?.({ ...scenario, game: game.name });
  return (read && (await unlessRefused(read)))?.points[0].params as CardParams | undefined;
}

/** The scenario's formula; or the first to price the card of its warbands' version, the cards' own points, other scenarios' and the game's own. */
export async function formulasFor(
  changed: ChangedCard,
  all: readonly Revision<CardParams>[],
): Promise<Sides<Formula> | undefined> {
  const { game, revision } = changed;
  const pricing = (params: Sides<CardParams | undefined>): Sides<Formula> | undefined => {
    const [before, after] = [params.before?.formula, params.after?.formula];
    if (!before || !after || !pricerOf(game, after).canPrice(changed.after)) return undefined;
    return !changed.before || pricerOf(game, before).canPrice(changed.before) ? { before, after } : undefined;
  };
  const under = async (
    versionOf: (side: Moment) => string | Formula | undefined,
  ): Promise<Sides<Formula> | undefined> =>
    pricing(
      await onBothSides((side) =>
        paramsBeside(changed, side, { kind: "cost", cards: changed.after, formula: versionOf(side) }),
      ),
    );
  if (revision.after.formula) return pricing(revision);

  const named = (side: Moment): string | undefined =>
    [revision[side].a, revision[side].b]
      .flatMap((held) => (held && !Array.isArray(held) && !("count" in held) && held.formula) || [])
      .at(0);
  let found = named("after") ? await under((side) => named(side) ?? named("after")) : undefined;
  const ownPoints = (side: Moment): CardParams => {
    const cards = [...cardsIn(revision[side]).values()].flatMap(({ name, points }) => (points ? [[name, points]] : []));
    return { formula: listFormula(OWN_POINTS, game.name, Object.fromEntries(cards)) };
  };
  found ??= pricing(await onBothSides(ownPoints));
  for (const other of all) found ??= pricing(other);
  // Only the baseline is sure to price any stats at all.
  for (const version of [game.formulas.usual, game.formulas.baseline]) found ??= await under(() => version);
  return found;
}

/** The default battle, with every ability that any scenario defines. */
async function usualBattle(
  place: Place,
  side: Moment,
  all: readonly Revision<CardParams>[],
): Promise<Keyed | undefined> {
  const { game, revision } = place;
  // The last of a name counts, and our examples must not displace the user's own.
  const elsewhere = all.flatMap((each) => definedIn(game, each[side]));
  const defined = [
    ...elsewhere.filter(({ example }) => example),
    ...elsewhere.filter(({ example }) => !example),
    ...definedIn(game, revision[side]),
  ];
  const abilities = [...new Map(defined.map((ability) => [nameKey(ability.name), ability])).values()];
  const cards = [...cardsIn(revision[side]).values()];
  const plain = { ...cards[0], count: game.army.legal?.[0] ?? 1, ...(game.abilities && { abilities: [] }) };
  // A game's examples are defined only where a card names them, so a card stands by unfielded for each ability.
  const naming = (names: readonly string[]): Promise<CardParams | undefined> =>
    paramsBeside(place, side, {
      kind: "battle",
      a: [plain],
      b: [plain, ...names.map((name) => ({ ...plain, abilities: [name], count: 0 }))],
      ...(game.abilities && { abilities }),
    });
  const names = [...new Set(cards.flatMap((card) => abilitiesOn(game, card)))];
  const whole = await naming(names);
  if (whole) return whole;
  const areDefined = await Promise.all(names.map((name) => naming([name])));
  return naming(names.filter((_, i) => areDefined[i]));
}

/** The scenario's own table; or else the default one, in the missions and terrains that the new prices were fitted to. */
async function settingFor(
  place: Place,
  side: Moment,
  { after }: Sides<Formula>,
  all: readonly Revision<CardParams>[],
): Promise<Keyed | undefined> {
  const { game, revision } = place;
  if (Object.keys(game.setting).every((key) => key in revision[side])) return settingIn(game, revision[side]);
  const battle = await usualBattle(place, side, all);
  return battle && { ...battle, ...changesToFitted(game, battle, after) };
}

function tableOf(game: Game, formula: Formula, setting: Keyed, host: Host): Table {
  const { costOrInfinity } = pricerOf(game, formula);
  const isDefined = (name: string): boolean => findAbility(name, definedIn(game, setting)) !== undefined;
  return {
    formula,
    costOf: (card) => (abilitiesOn(game, card).every(isDefined) ? costOrInfinity(card) : Infinity),
    referee: battleReferee(game, setting, host),
    ...playRecord(game, setting),
    isOtherPlay: Object.keys(changesToFitted(game, setting, formula)).length > 0,
  };
}

export const canPlay = (table: Table, card: Card): boolean => table.costOf(card) < Infinity;

export async function arenaFor(
  place: Place,
  formulas: Sides<Formula>,
  all: readonly Revision<CardParams>[],
  host: Host,
): Promise<Arena | undefined> {
  const { game, revision } = place;
  const { before, after } = await onBothSides(async (side) => {
    const setting = await settingFor(place, side, formulas, all);
    return setting && tableOf(game, formulas[side], setting, host);
  });
  if (!before || !after) return undefined;
  const olds = cardsIn(revision.before);
  const shared = [...cardsIn(revision.after)].flatMap(([key, card]) => {
    const old = olds.get(key);
    return old && canPlay(before, old) && canPlay(after, card) ? { before: old, after: card } : [];
  });
  const size = limitsOf({ game, limits: revision.after.limits }).warband;
  return { game, revision, before, after, shared, size, seed: revision.scenario.settings.seed };
}

/** The cards that opponents are made of, other than the one named; and the same in words. */
export function fieldCards(arena: Arena, except?: string): { cards: Sides<Card>[]; words: string } {
  const { game, revision, before, after, seed } = arena;
  const roster = arena.shared.filter((card) => card.after.name !== except);
  // A list prices no random card.
  if (roster.length >= LEAST_ROSTER || [before, after].some(({ formula }) => formula.shape === "list"))
    return { cards: roster, words: `the other ${roster.length} cards` };
  const sampler = createSampler(deriveSeed(seed, "field cards"));
  const cards = drawCards({ game, limits: revision.after.limits }, DRAWN_CARDS, sampler)
    .filter((card) => canPlay(before, card) && canPlay(after, card))
    .map((card) => ({ before: card, after: card }));
  return { cards, words: "random cards" };
}
