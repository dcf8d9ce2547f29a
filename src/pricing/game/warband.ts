import * as z from "zod";
import { lenient, type Spelling, text } from "../../engine/fields.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { type Card, cardsSchemaOf, isSameName } from "./card.ts";

export const SIDES = ["a", "b"] as const;
export type Side = (typeof SIDES)[number];

export interface Warband<C = Card> {
  name?: string;
  formula?: string;
  cards: C[];
}

/** Whether a value is `{ formula, cards }` rather than one bare card. */
export function isWarband(value: unknown): value is Keyed {
  return isKeyed(value) && ("cards" in value || "formula" in value);
}

/** `{ name, formula, cards }`, for which a card or a list of cards may stand. */
export function warbandSchemaOf<C>(card: z.ZodType<C>): z.ZodType<Warband<C>> {
  const keys = z.strictObject(
    {
      name: text().optional(),
      formula: text().optional().describe("The version of the cost formula that the warband was built under."),
      cards: cardsSchemaOf(card),
    },
    { error: ({ input }) => (input == null ? "is missing; give a list of cards." : undefined) },
  );
  return lenient(
    (given) => (given == null || isWarband(given) ? given : { cards: given }),
    keys,
    (normal) => [(normal.properties as Record<string, Spelling>).cards],
  );
}

/** Whether two warbands may meet. One that names no version meets any. */
export function isSameVersion(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || isSameName(a, b);
}
