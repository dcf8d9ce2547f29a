// The kind `duel`: two miniatures in range trade one Attack each in turn, without moving.

import * as z from "zod";
import { lenient, type Spelling } from "../../engine/fields.ts";
import { defineModel } from "../../engine/model.ts";
import { isKeyed } from "../../engine/paths.ts";
import { checkAbilities, findAbility } from "../../pricing/game/abilities.ts";
import { ruleOf } from "./abilities/effects.ts";
import { abilityNotes } from "./abilities/notes.ts";
import { abilitiesSchema } from "./abilities/schema.ts";
import { type Card, cardSchema } from "./card.ts";
import { rollNotes } from "./card-notes.ts";
import { solveDuel } from "./duel-exact.ts";
import { duelPlayer, tellDuel } from "./duel-trials.ts";
import { duellistsOf, isInDuel } from "./duellists.ts";
import { describeFirst, firstSchema, STARTERS } from "./first.ts";
import { canHurt } from "./kit.ts";
import { MELEE } from "./notation.ts";

/** A duel has no use for move, actions or range, so its cards may leave them out. */
function duelCard(name: string): z.ZodType<Card> {
  const withRange = (weapon: unknown): unknown => (isKeyed(weapon) ? { range: [...MELEE], ...weapon } : weapon);
  const filledIn = (card: unknown): unknown =>
    isKeyed(card) ? { name, move: 0, actions: 1, ...card, weapons: [card.weapons ?? []].flat().map(withRange) } : card;
  const unchecked: Spelling[] = [{ type: "object" }];
  return lenient(filledIn, cardSchema, unchecked);
}

const duelKeys = z.strictObject({ a: duelCard("A"), b: duelCard("B"), first: firstSchema, abilities: abilitiesSchema });

export type DuelParams = z.output<typeof duelKeys>;

function checkCards(params: DuelParams, context: z.RefinementCtx): void {
  for (const side of ["a", "b"] as const) {
    checkAbilities(params[side].abilities, params.abilities, [side], context);
    if (params[side].count === 1) continue;
    const message = "a duel is one miniature against one. For more, use kind: battle.";
    context.addIssue({ code: "custom", path: [side, "count"], message });
  }
  if (params.a.weapons.some(canHurt) || params.b.weapons.some(canHurt)) return;
  const message =
    "neither card can do damage, so the duel would never end. Give one a weapon with attacks and damage of at least 1.";
  context.addIssue({ code: "custom", path: ["a", "weapons"], message });
}

function notesOf({ a, b, abilities }: DuelParams): string[] {
  const names = [...new Set([...a.abilities, ...b.abilities])];
  const isPassive = (name: string): boolean => {
    const ability = findAbility(name, abilities);
    return ability !== undefined && isInDuel(ruleOf(ability));
  };
  const unused = names.filter((name) => !isPassive(name));
  return [
    ...abilityNotes(
      [a, b].map((card) => ({ ...card, abilities: card.abilities.filter(isPassive) })),
      abilities,
    ),
    ...rollNotes([a, b]),
    ...(unused.length > 0 ? [`A duel is one Attack each in turn, so it leaves out ${unused.join(", ")}.`] : []),
  ];
}

export const duel = defineModel({
  kind: "duel",
  title: "Duel",
  game: "skirmish",
  schema: duelKeys.superRefine(checkCards, { when: ({ issues }) => issues.length === 0 }),
  inputs: { a: "card", b: "card", abilities: "cardAbilities" },
  metrics: {
    win: { label: "Side a wins", type: "probability" },
    attacks: { label: "Attacks by both", type: "mean", unit: "attacks" },
  },
  distributions: { attacks: "attacks" },
  prepare: (params) => duelPlayer(duellistsOf(params), STARTERS[params.first]),
  exact: (params) => solveDuel(duellistsOf(params), STARTERS[params.first]),
  states(params) {
    const [a, b] = duellistsOf(params);
    return a.hitsNeeded + b.hitsNeeded;
  },
  narrate: (params, rng) => tellDuel(duellistsOf(params), STARTERS[params.first], rng),
  rulings: ({ first }) => [
    {
      name: "duel",
      value: "in turn",
      meaning: "the two trade one Attack each without moving, each with its first weapon of highest attacks × damage",
    },
    describeFirst(first),
  ],
  notes: notesOf,
});
