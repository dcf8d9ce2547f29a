// The designer's own prices: a roster's `points`, and the `list` formula that they make.

import { InputError } from "../../engine/errors.ts";
import { readNumber } from "../../engine/fields.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { quoted } from "../../engine/suggest.ts";
import { mergeKeyed, placeOf } from "../../read/origins.ts";
import { type Formula, listFormula, OWN_POINTS } from "../formula/formula.ts";
import { MOST_POINTS, nameKey } from "../game/card.ts";
import type { GameReading } from "./game-reader.ts";

/** The keys under which a scenario holds cards. */
const CARD_KEYS = ["roster", "cards", "a", "b"];

/** The cards with `points` as numbers; or, with a note, with none, if one has anything but a positive number. */
export function withPointsRead(cards: readonly unknown[], { game, notes }: GameReading): unknown[] {
  const keys = "cost" in game.stats || "cost" in (game.fields ?? {}) ? ["points"] : ["points", "cost"];
  const typedOn = (card: unknown): unknown => (isKeyed(card) ? (card[keys[0]] ?? card[keys.at(-1) ?? ""]) : undefined);
  if (!cards.some((card) => isKeyed(card) && keys.some((key) => key in card))) return [...cards];
  const given = cards.map(typedOn);
  const figures = given.map((typed) =>
    readNumber(typeof typed === "string" ? typed.replace(/\s*(pts?|points?)\.?$/i, "") : typed),
  );
  const isPrice = (figure: unknown): boolean => typeof figure === "number" && figure > 0 && figure <= MOST_POINTS;
  const [odd, blank] = [
    figures.findIndex((figure, i) => given[i] != null && !isPrice(figure)),
    given.findIndex((typed) => typed == null),
  ];
  const nameOf = (i: number, card = cards[i]): string =>
    isKeyed(card) && card.name != null ? String(card.name) : `card ${i + 1}`;
  if (odd >= 0)
    notes.push(
      `The cards' own points were not read, as they are not all positive numbers: ${nameOf(odd)} has ${quoted(given[odd])}.`,
    );
  else if (blank >= 0) notes.push(`The cards' own points are no whole price list: ${nameOf(blank)} has none.`);
  const dotted = given.find((typed) => typeof typed === "string" && /^[1-9]\d{0,2}\.\d{3}$/.test(typed));
  if (dotted && odd < 0)
    notes.push(`Points of ${dotted} were read as ${Number(dotted)}. For thousands, leave the dot out.`);
  return cards.map((card, i) => {
    if (!isKeyed(card)) return card;
    const read = mergeKeyed(card, {});
    for (const key of keys) delete read[key];
    return odd < 0 && given[i] != null ? Object.assign(read, { points: figures[i] }) : read;
  });
}

function cardsIn({ scenario }: GameReading): Keyed[] {
  return CARD_KEYS.map((key) => scenario[key])
    .flatMap((held) => (isKeyed(held) ? held.cards : held))
    .filter(isKeyed);
}

export function hasOwnPoints(reading: GameReading): boolean {
  const cards = cardsIn(reading);
  return cards.length > 0 && cards.every(({ points }) => points !== undefined);
}

export function ownPoints(reading: GameReading): Formula {
  const { game, scenario, place } = reading;
  if (!hasOwnPoints(reading)) {
    throw new InputError(
      `"${OWN_POINTS}" stands for the cards' own points, and not every card has a positive number there. Give the roster a column named points.`,
      { place },
    );
  }
  const swept = Object.keys(isKeyed(scenario.sweep) ? scenario.sweep : {}).find((path) => /\.points$/.test(path));
  if (swept)
    throw new InputError("would not change the formula that the points make. Sweep formula.prices.NAME instead.", {
      path: ["sweep", swept],
    });
  const listed = new Map<string, [string, number]>();
  for (const [i, card] of cardsIn(reading).entries()) {
    const [name, points] = [String(card.name ?? `Card ${i + 1}`).trim(), Number(card.points)];
    const [, earlier = points] = listed.get(nameKey(name)) ?? [];
    if (earlier !== points)
      throw new InputError(
        `Two cards named ${quoted(name)} cost ${earlier} and ${points}. Points go by name, so rename one.`,
        { place: placeOf(card) },
      );
    listed.set(nameKey(name), [name, points]);
  }
  return listFormula(OWN_POINTS, game.name, Object.fromEntries(listed.values()));
}
