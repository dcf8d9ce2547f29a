// The kind `fit` with `games`: fits to those records alone, and simulates nothing.

import type { Analysis, Findings } from "../../engine/analysis.ts";
import { InputError } from "../../engine/errors.ts";
import { choice } from "../../engine/fields.ts";
import { quoted } from "../../engine/suggest.ts";
import { validate } from "../../engine/validate.ts";
import { shapeToFit } from "../fit-params.ts";
import { droppedCardNotes } from "../fitting/list-version.ts";
import { pinNotes } from "../fitting/pins.ts";
import { type Formula, OWN_POINTS, shapeNames } from "../formula/formula.ts";
import { legalSchemaOf } from "../formula/legal.ts";
import { pricerOf } from "../formula/price.ts";
import { formulaSchemaOf } from "../formula/schema.ts";
import { altered, type Card, nameKey } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import { together } from "../pairs.ts";
import { otherPlay } from "../version-warnings.ts";
import { type Games, type RefitDetails, refitFormula, refitList } from "./findings.ts";
import { modelNotes, otherAbilities, otherCards } from "./mismatches.ts";
import { cardsOf, legalUnder, withoutVariants } from "./recorded-cards.ts";
import { checkedCards, type GameFinder, gameBehind, haveStats } from "./recorded-game.ts";
import { evidenceOf } from "./records.ts";
import { type RefitParams, refitSchemaOf } from "./refit-params.ts";
import { scaleOf } from "./scale.ts";
import { pointsAsCountsWarnings } from "./slips.ts";

/** The costs under a version that was given, or else the cards' own points. */
function costsUnder(game: Game, formula: Formula | undefined, cards: readonly Card[]): (number | undefined)[] {
  // One price alone has nothing to be compared with.
  if (!formula) return cards.filter(({ points }) => points).length > 1 ? cards.map(({ points }) => points) : [];
  return cards.map(pricerOf(game, formula).costOrInfinity).map((cost) => (cost < Infinity ? cost : undefined));
}

async function refit(params: RefitParams, asked: Game, find: GameFinder): Promise<Findings<RefitDetails>> {
  const { games: given, roster = [], version, pin, free } = params;
  const known = await gameBehind(given, asked, find);
  const listed = new Map(roster.map(({ name, points }) => [nameKey(name), points]));
  const named = cardsOf(given, roster);
  const hasStats = known !== undefined && haveStats(known, named);
  const game = known ?? asked;
  // With no stats to go by, a list of any game may serve.
  const formulaAt = (key: "from" | "baseline"): Formula | undefined =>
    params[key] && validate(formulaSchemaOf(game), hasStats ? params[key] : { ...params[key], game: undefined }, [key]);
  const [from, baseline = from] = [formulaAt("from"), formulaAt("baseline")];

  const chosen = params.shape && validate(choice("a shape", shapeNames(game)), params.shape, ["shape"]);
  const isList = !hasStats && !chosen && !params.expression && !from;
  const { shape, expression } = isList
    ? { shape: "list", expression: undefined }
    : shapeToFit({ ...params, shape: chosen, from });
  if (!hasStats && [shape, from?.shape ?? "list", baseline?.shape ?? "list"].some((each) => each !== "list")) {
    const remedy = known
      ? "Give the cards with --roster (and --model, for a game of your own)"
      : `Give the game ${quoted(given.game)} with --model`;
    throw new InputError(
      `Only a list can be fitted to cards whose stats are not known. ${remedy}, or use --shape list.`,
    );
  }
  const all = (
    hasStats ? checkedCards(game, named, given) : named.map(({ name, points }): Card => ({ name, count: 1, points }))
  ).map((card): Card => altered(card, { count: 1, points: listed.get(nameKey(card.name)) ?? card.points }));
  const { records, cards, notes } = shape === "list" ? withoutVariants(given, all) : legalUnder(game, from, given, all);
  if (cards.length < 2)
    throw new InputError("The games name only one card, so there is nothing to compare it with.", { path: ["games"] });

  const earlier = costsUnder(game, from ?? baseline, cards);
  const scale = scaleOf(records, cards, { shape, points: params.points, earlier, hasVersion: baseline !== undefined });
  const games: Games = {
    records,
    cards,
    evidence: evidenceOf(records, cards),
    before: costsUnder(game, baseline, cards),
  };
  const rules = records.legal && (hasStats ? records.legal : { ...records.legal, cards: undefined });
  const legal = from?.legal ?? (rules && validate(legalSchemaOf(game), rules, ["games", "legal"]));
  const request = { version, from, pin, free, legal };
  const gameName = records.game ?? (hasStats || params.game ? game.name : undefined);
  const found =
    shape === "list"
      ? refitList(games, {
          ...request,
          points: scale.mean,
          game: gameName,
          earlier,
          definitions: records.definitions,
          roster: baseline ? [] : roster,
        })
      : refitFormula(
          games,
          { ...request, game, shape, expression, roster: cards, others: [], isScaleAsked: params.points !== undefined },
          scale,
          {
            name: baseline?.version ?? OWN_POINTS,
            isAsked: params.baseline !== undefined,
          },
        );
  const { formula, warnings: ofFit = [] } = found.details as RefitDetails;
  const warnings = [
    ...(given.doubts ?? []),
    ...(records.simulated ? [] : pointsAsCountsWarnings(games)),
    ...ofFit,
    ...(hasStats ? otherCards(game, cards, roster) : []),
    ...[...new Set([from, baseline])].flatMap((each) => (each ? otherAbilities(game, records, each) : [])),
    ...(from && pin.length > 0 ? otherPlay(records, from) : []),
  ];
  return {
    ...found,
    details: {
      ...(found.details as RefitDetails),
      decided: 1 - together(games.evidence).draws,
      ...(warnings.length > 0 && { warnings }),
    },
    notes: [
      ...(found.notes ?? []),
      ...notes,
      ...modelNotes(asked, given),
      ...droppedCardNotes(formula, from, roster),
      ...pinNotes(params),
    ],
  };
}

export const refitKind = (game: Game, find: GameFinder): Analysis<RefitParams, RefitDetails> => ({
  game: game.name,
  kind: "fit",
  hasOwnEffort: true,
  title: "Prices fitted to recorded games",
  schema: refitSchemaOf(game),
  inputs: { roster: "namedCards", games: "records", from: "formula", baseline: "formula" },
  async run(params, { trials, method }) {
    const found = await refit(params, game, find);
    if (trials || method !== "auto") found.notes?.push("No battle was played, so trials and method changed nothing.");
    return found;
  },
});
