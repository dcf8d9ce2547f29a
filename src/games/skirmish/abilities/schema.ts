// The language of abilities: when, whom, what, how long and how often. docs/reference/abilities.md describes it.

import * as z from "zod";
import { choice, decimal, flag, lenient, oneOrMany, readNumber, text, whole } from "../../../engine/fields.ts";
import { nameOr } from "../../../engine/name-or.ts";
import { quoted } from "../../../engine/suggest.ts";
import { nameKey } from "../../../pricing/game/card.ts";
import { amount } from "../amount.ts";
import { CARD_FIELDS, weaponSchema } from "../card.ts";
import { SKIRMISH_LIMITS as MOST } from "../limits.ts";
import { inches, readInches, readTarget, target } from "../notation.ts";
import { faultOf, faultOfPlacing } from "./faults.ts";

export const WHENS = [
  "action",
  "always",
  "turn-start",
  "turn-end",
  "on-hit",
  "when-hit",
  "on-removal",
  "deployment",
] as const;
export const WHOMS = ["self", "target", "friend", "wounded", "friends", "enemies", "everyone"] as const;

const distance = lenient(
  (input) => readInches(typeof input === "string" ? input.trim().toLowerCase() : input),
  z.union([z.enum(["full", "half"]), z.number().min(0).max(MOST.inches)], {
    error: ({ input }) => `${quoted(input)} is not a distance: give inches, or full or half (of the card's move).`,
  }),
);
const signedInches = lenient(readInches, decimal(-MOST.inches, MOST.inches));

const notAStep = ({ input }: { input?: unknown }): string | undefined =>
  typeof input === "string"
    ? `${quoted(input)} is not a change, which is a fixed step such as +1 (better) or -1 (worse), never a new value or dice.`
    : undefined;
const by = (most: number): z.ZodOptional<z.ZodType<number>> =>
  lenient(readNumber, z.int({ error: notAStep }).min(-most).max(most), []).optional();

// A 1 always fails and a 6 always succeeds, so any other figure would be played as one that was not written.
const notARoll = ({ input }: { input?: unknown }): string =>
  `${quoted(input)} is not a roll from 2+ to 6+. Give the least that works: 6+ for one face in six, 5+ for two. With no roll, it always works.`;
const roll = lenient(readTarget, z.int({ error: notARoll }).min(2).max(6));

const changeSchema = z.strictObject({
  move: signedInches.optional().describe("Inches added to a Move."),
  skill: by(5).describe("+1 needs 1 less to hit."),
  defense: by(5).describe("+1 needs 1 less to block."),
  actions: by(MOST.actions).describe("Added to the actions of an activation."),
  attacks: by(MOST.attacks).describe("Added to the dice rolled in an Attack."),
  damage: by(MOST.rolled).describe("Added to a weapon's damage."),
  range: signedInches.optional().describe("Added to a weapon's maximum range."),
  reroll: by(MOST.attacks).describe("This many more dice that missed are rolled again."),
  pierce: by(5).describe("The defender needs this much more to block."),
  area: inches.optional().describe("Its attacks also reach enemies within this many inches of the target."),
  flying: flag().optional().describe("It moves over terrain, and leaves melee freely."),
});

const ATTACK_KEYS = {
  reroll: whole(0, MOST.attacks).optional().describe("Up to this many dice that missed are rolled again, once."),
  pierce: whole(0, 5).optional().describe("The defender needs this much more to block."),
  area: inches.optional().describe("Also attacks every other enemy within this many inches of the target."),
};

const profileSchema = weaponSchema.omit({ name: true }).extend({
  skill: target.optional().describe("The roll that hits, if not the card's."),
  ...ATTACK_KEYS,
});

const lasts = lenient(
  (input) => readNumber(typeof input === "string" ? input.trim().toLowerCase() : input),
  z.union([z.literal("battle"), z.int().min(0).max(MOST.turns)], {
    error: ({ input }) => `${quoted(input)} is not a number of activations, or battle.`,
  }),
);

const stepSchema = z.strictObject({
  move: distance.optional().describe("Moves up to this far: inches, or full or half of the card's move."),
  attack: nameOr(flag(), profileSchema)
    .optional()
    .describe("Attacks with one of the card's weapons, or with a range, attacks and damage of its own."),
  ...ATTACK_KEYS,
  heal: amount(0, MOST.health).optional().describe("Restores this much health: 2 or D3."),
  range: inches.optional().describe("How far from the miniature those that it affects may be."),
  guard: whole(0, 5).optional().describe("Makes defense better by this much: 1 turns 5+ into 4+."),
  whom: choice("one to affect", WHOMS).optional().describe("Who is affected."),
  damage: amount(0, MOST.damage).optional().describe("Does this much damage, with no roll to hit or to block."),
  push: signedInches.optional().describe("Pushes straight away by this many inches. Below 0, pulls."),
  change: changeSchema.optional().describe("Changes stats. A plus is always for the better."),
  place: z
    .strictObject({ name: text().default("Summoned"), count: whole(1, MOST.placedAtOnce).optional(), ...CARD_FIELDS })
    .optional()
    .describe("Puts a miniature with this card on the table, or several of them."),
  lasts: lasts
    .optional()
    .describe('How many activations a change, damage or healing goes on for, or "battle" for all of it.'),
});

const abilityKeys = z.strictObject({
  name: text(),
  source: choice("a source", ["custom", "game", "oddsmith"]).default("custom").describe("Who wrote it."),
  text: text(1000).optional().describe("The wording on the card. Only the effects are played."),
  passive: flag().optional().describe("It is always in force, and takes no action."),
  when: choice("a time for an ability", WHENS).optional().describe("When it happens. By default, as an action."),
  ...stepSchema.shape,
  also: oneOrMany(stepSchema, 1, MOST.steps)
    .optional()
    .describe("Further effects, in order, each with its own choice of who is affected."),
  weapon: text().optional().describe("It goes only with this weapon: melee, ranged, or a weapon's name."),
  uses: whole(1, MOST.uses).optional().describe("How many times a battle each miniature may use it."),
  perTurn: whole(1, MOST.uses).optional().describe("How many times a turn a hit may set it off."),
  roll: roll.optional().describe("It works only if a D6 reaches this."),
  drawback: flag().optional().describe("It makes a card worse, so its price may be below nothing."),
  example: flag().optional().describe("A fit prices it only if one of its cards has it."),
});

export type Change = z.output<typeof changeSchema>;
export type AttackProfile = z.output<typeof profileSchema>;
export type Step = z.output<typeof stepSchema>;
export type Ability = z.output<typeof abilityKeys>;
export type When = (typeof WHENS)[number];
export type Whom = (typeof WHOMS)[number];

export const abilitySchema = abilityKeys.superRefine((ability, context) => {
  const fault = faultOf(ability);
  if (fault) context.addIssue({ code: "custom", ...fault });
});

/** The scenario key `abilities`: every definition, as the reader "cardAbilities" inlines them. */
export const abilitiesSchema: z.ZodType<Ability[]> = oneOrMany(abilitySchema, 0, MOST.definedAbilities)
  .superRefine((abilities, context) => {
    const keys = abilities.map(({ name }) => nameKey(name));
    const twice = keys.findIndex((key, i) => keys.indexOf(key) < i);
    const fault =
      twice < 0
        ? faultOfPlacing(abilities)
        : { path: [twice, "name"], message: `${quoted(abilities[twice].name)} is defined twice. Rename one.` };
    if (fault) context.addIssue({ code: "custom", ...fault });
  })
  .default([])
  .describe("Abilities of your own, or a file of them. They join the shipped ones, and replace any of the same name.");
