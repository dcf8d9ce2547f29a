// The kind `fit` with `games`: fits to those records alone, and simulates nothing.

import { mean } from "simple-statistics";
import type { Analysis, Findings } from "../../engine/analysis.ts";
import { InputError } from "../../engine/errors.ts";
import { choice } from "../../engine/fields.ts";
import { quoted } from "../../engine/suggest.ts";
import { validate } from "../../engine/validate.ts";
import { shapeToFit } from "../fit-params.ts";
import { pinNotes } from "../fitting/pins.ts";
import { type Formula, OWN_POINTS, shapeNames } from "../formula/formula.ts";
import { pricerOf } from "../formula/price.ts";
import { someNames } from "../formula/refusals.ts";
import { formulaSchemaOf } from "../formula/schema.ts";
import { TYPICAL_POINTS } from "../formula/shapes/shape.ts";
import { altered, type Card, nameKey } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import { together } from "../pairs.ts";
import { type Games, type RefitDetails, refitFormula, refitList } from "./findings.ts";
import { checkedCards, type GameFinder, gameBehind, haveStats } from "./recorded-game.ts";
import { cardsNamedIn, evidenceOf } from "./records.ts";
import { type RefitParams, refitSchemaOf } from "./refit-params.ts";

/** The mean price of a list whose cards have no points. */
const LIST_POINTS = 10;

/** The costs under a version that was given, or else the cards' own points. */
function costsUnder(game: Game, formula: Formula | undefined, cards: readonly Card[]): (number | undefined)[] {
  if (!formula) return cards.map(({ points }) => points);
  return cards.map(pricerOf(game, formula).costOrInfinity).map((cost) => (cost < Infinity ? cost : undefined));
}

async function refit(params: RefitParams, asked: Game, find: GameFinder): Promise<Findings<RefitDetails>> {
  const { games: records, roster = [], version, pin, free } = params;
  const known = await gameBehind(records, asked, find);
  const listed = new Map(roster.map(({ name, points }) => [nameKey(name), points]));
  const named = cardsNamedIn(records);
  const hasStats = known !== undefined && haveStats(known, named);
  const game = known ?? asked;
  // With no stats to go by, a list of any game may serve.
  const formulaAt = (key: "from" | "baseline"): Formula | undefined =>
    params[key] && validate(formulaSchemaOf(game), hasStats ? params[key] : { ...params[key], game: undefined }, [key]);
  const [from, baseline = from] = [formulaAt("from"), formulaAt("baseline")];

  const given = params.shape && validate(choice("a shape", shapeNames(game)), params.shape, ["shape"]);
  const isList = !hasStats && !given && !params.expression && !from;
  const { shape, expression } = isList
    ? { shape: "list", expression: undefined }
    : shapeToFit({ ...params, shape: given, from });
  if (!hasStats && [shape, from?.shape ?? "list", baseline?.shape ?? "list"].some((each) => each !== "list")) {
    const remedy = known
      ? "Give the cards with --roster (and --model, for a game of your own)"
      : `Give the game ${quoted(records.game)} with --model`;
    throw new InputError(
      `Only a list can be fitted to cards whose stats are not known. ${remedy}, or use --shape list.`,
    );
  }
  const cards = (
    hasStats ? checkedCards(game, named, records) : named.map(({ name, points }): Card => ({ name, count: 1, points }))
  ).map((card): Card => altered(card, { count: 1, points: listed.get(nameKey(card.name)) ?? card.points }));
  if (cards.length < 2)
    throw new InputError("The games name only one card, so there is nothing to compare it with.", { path: ["games"] });

  const earlier = costsUnder(game, from ?? baseline, cards);
  const priced = earlier.filter((cost) => cost !== undefined);
  const usual = shape === "list" ? LIST_POINTS : TYPICAL_POINTS;
  const keepsEarlier = priced.length > 0 && (from || priced.length === cards.length || !records.points);
  const points = params.points ?? (keepsEarlier ? mean(priced) : (records.points ?? usual));
  const games: Games = {
    records,
    cards,
    evidence: evidenceOf(records, cards),
    before: costsUnder(game, baseline, cards),
  };
  const gameName = records.game ?? (hasStats || params.game ? game.name : undefined);
  const found =
    shape === "list"
      ? refitList(games, { version, game: gameName, points, pin, free, earlier })
      : refitFormula(
          games,
          { game, shape, expression, version, from, pin, free, points, roster: cards, others: [] },
          baseline?.version ?? OWN_POINTS,
        );
  const played = new Set(cards.map(({ name }) => nameKey(name)));
  const idle = roster.filter(({ name }) => !played.has(nameKey(name)));
  const notes =
    idle.length > 0 && shape === "list"
      ? [`No game has ${someNames(idle)}, so the list has no price for ${idle.length > 1 ? "them" : "it"}.`]
      : [];
  const details = { ...(found.details as RefitDetails), decided: 1 - together(games.evidence).draws };
  return { ...found, details, notes: [...(found.notes ?? []), ...notes, ...pinNotes(params)] };
}

export const refitKind = (game: Game, find: GameFinder): Analysis<RefitParams, RefitDetails> => ({
  game: game.name,
  kind: "fit",
  title: "Prices fitted to recorded games",
  schema: refitSchemaOf(game),
  inputs: { roster: "namedCards", games: "records", from: "formula", baseline: "formula" },
  async run(params, { trials, method }) {
    const found = await refit(params, game, find);
    if (trials || method !== "auto") found.notes?.push("No battle was played, so trials and method changed nothing.");
    return found;
  },
});
