// From a scenario to the rules by which its lists are built, or a refusal if they allow none.

import { InputError } from "../../engine/errors.ts";
import { describeListRules, legalSize } from "../formula/legal.ts";
import { pricerOf } from "../formula/price.ts";
import { refuseUnpriced } from "../formula/refusals.ts";
import type { Game, Span } from "../game/game.ts";
import { cheapestList, type ListRules, listLimits, pointsOf } from "./army-list.ts";
import { METAGAME_LIMITS, type MetagameParams, USUAL_MINIATURES } from "./schema.ts";

function sizeOf(game: Game, { formula, miniatures }: MetagameParams): Span {
  const [least, most] = legalSize(game, formula.legal) ?? [1, Infinity];
  // The usual cap gives way to a game whose armies are larger, and to rules under which every warband is.
  const usual = least > USUAL_MINIATURES ? Infinity : Math.max(USUAL_MINIATURES, game.army.units[1]);
  const cap = miniatures ?? Math.min(usual, METAGAME_LIMITS.miniatures);
  if (cap < least)
    throw new InputError(`allows at most ${cap}, and a legal warband has at least ${least}.`, { path: ["miniatures"] });
  return [least, Math.min(most, cap)];
}

export function listRulesOf(game: Game, params: MetagameParams): ListRules {
  const { roster, formula, budget } = params;
  const pricer = pricerOf(game, formula);
  refuseUnpriced(roster, pricer, ["roster"], "A metagame needs every card priced.");
  const costs = roster.map((card) => pricer.costOf(card));
  const rules = { costs, budget, size: sizeOf(game, params), ...listLimits(roster, formula.legal) };
  const cheapest = cheapestList(rules);
  if (!cheapest)
    throw new InputError(
      `These cards make no warband of ${rules.size[0]} miniatures under the list rules of ${formula.version}: ${describeListRules(formula.legal).join("; ")}. Give more cards.`,
      { path: ["roster"] },
    );
  const least = pointsOf(rules, cheapest.picks);
  if (least > budget)
    throw new InputError(`${budget} buys no legal warband: under ${formula.version} the cheapest costs ${least}.`, {
      path: ["budget"],
    });
  return rules;
}
