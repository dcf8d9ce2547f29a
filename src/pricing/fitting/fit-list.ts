// Fits the shape `list` to simulated battles: a price for each card of a roster.

import { InputError } from "../../engine/errors.ts";
import type { Estimate } from "../../engine/result.ts";
import { quoted } from "../../engine/suggest.ts";
import { limitsOf } from "../card-space.ts";
import { learnPrices, PRIOR_SPREAD } from "../fair-prices.ts";
import { pricerOf } from "../formula/price.ts";
import { type Card, nameKey } from "../game/card.ts";
import { gamesIn, type Referee } from "../pairs.ts";
import type { Trained, Training } from "./fit-formula.ts";
import { roundingLoss } from "./fitted.ts";
import { listSpec, pricesOf, roundedPrices } from "./free-prices.ts";
import { definitionsOn, listVersion } from "./list-version.ts";
import type { FitSpec } from "./plan.ts";
import type { Evidence } from "./problem.ts";

/** Prices go by name, so two cards may not share one. */
export function checkNamesApart(cards: readonly Card[]): void {
  const seen = new Set<string>();
  const twice = cards.findIndex(({ name }) => seen.size === seen.add(nameKey(name)).size);
  if (twice >= 0)
    throw new InputError(
      `A list prices cards by name, and two are named ${quoted(cards[twice].name)}. Rename or remove one.`,
      { path: ["roster", twice] },
    );
}

/** Playtests with each card as the roster's own of that name. */
function amongCards(playtests: readonly Evidence[], cards: readonly Card[]): Evidence[] {
  const byName = new Map(cards.map((card) => [nameKey(card.name), card]));
  const own = ({ name }: Card): Card => {
    const card = byName.get(nameKey(name));
    if (card) return card;
    throw new InputError(`${quoted(name)} is not in the roster, so a list has no price for it.`, {
      path: ["playtests"],
    });
  };
  return playtests.map((playtest, i) => ({ ...playtest, a: playtest.a.map(own), b: playtest.b.map(own), batch: i }));
}

/** `earlier` is what each of the cards cost before, if anything. */
export async function fitList(
  spec: FitSpec,
  cards: readonly Card[],
  earlier: readonly (number | undefined)[],
  training: Training,
  referee: Referee,
): Promise<Trained & { fair: Estimate[] }> {
  const list = listSpec(cards, { ...spec, earlier }, PRIOR_SPREAD);
  const playtests = amongCards(training.playtests ?? [], cards);
  const { solution, played } = await learnPrices(
    list,
    { ...training, size: limitsOf(spec).warband },
    referee,
    playtests,
  );
  const { steepness, dispersion } = solution;
  const fair = pricesOf(list, solution);
  const definitions = definitionsOn(spec.game, cards, spec.abilities);
  const formula = listVersion({ ...spec, game: spec.game.name, definitions }, roundedPrices(list, fair));
  const exact = (card: Card): number => fair[cards.indexOf(card)].value;
  const rounding = roundingLoss(played, steepness, exact, pricerOf(spec.game, formula).costOf);
  return {
    formula,
    numbers: [],
    steepness,
    dispersion,
    pairs: played.length,
    battles: gamesIn(played),
    rounding,
    played,
    fair,
  };
}
