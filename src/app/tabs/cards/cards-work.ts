// The documents of the Cards tab. A warband only counts cards of its roster, so it always has their present stats.

import * as z from "zod";
import type { Keyed } from "../../../engine/paths.ts";
import { type Ability, abilitySchema } from "../../../games/skirmish/abilities/schema.ts";
import { type Card, cardSchema } from "../../../games/skirmish/card.ts";
import { game } from "../../../games/skirmish/game.ts";
import { settingShape } from "../../../games/skirmish/setting.ts";
import { type Formula, OWN_POINTS } from "../../../pricing/formula/formula.ts";
import { formulaSchemaOf } from "../../../pricing/formula/schema.ts";
import { CARD_LIMITS, isSameName, nameKey } from "../../../pricing/game/card.ts";
import { SIDES, type Side, type Warband } from "../../../pricing/game/warband.ts";
import { listed } from "../../../report/figures.ts";
import { type Doc, defineKind, firstOf, type Kind, readOnce, type StartedKind } from "../../library/kind.ts";
import { edit, find, openOf } from "../../work/documents.ts";
import { blobOf, bytesSchema, yamlFile } from "../../work/files.ts";
import { show } from "../../work/store.ts";
import { choicesSchema } from "../balance/choices.ts";

export const MOST_CARDS = 200;

export const PAPERS = ["A4", "Letter"] as const;

const entrySchema = z.strictObject({
  id: z.string(),
  card: cardSchema,
  photo: z.string().optional(),
  /** The name of the file that it came from, which updates it when it is dropped again. */
  from: z.string().optional(),
  /** The card as that file last had it, which tells the file's changes from those made here. */
  filed: cardSchema.optional(),
  /** Its own points before and after a fit last added the price of the user's abilities. */
  raised: z.strictObject({ from: z.number().positive(), to: z.number().positive() }).optional(),
  /** The points that a study last found for the whole card, with any abilities that it had. */
  measured: z.number().optional(),
});

const rosterSchema = z.strictObject({
  entries: z.array(readOnce(entrySchema)).min(1).max(MOST_CARDS),
  /** A shipped version, or the id of one of the user's own. It is saved, so that no later release reprices the cards. */
  formula: z.string().default("v4"),
  /** Whether the cards cost their own points, with the formula only for comparison. */
  isByPoints: z.boolean().optional(),
  /** The ids of the abilities in play. Of two with one name, the later is played. */
  abilities: z.array(z.string()).default([]),
  /** The ids of the warbands that are fielded. */
  a: z.string().optional(),
  b: z.string().optional(),
  setting: z.strictObject(settingShape).omit({ abilities: true }).prefault({ rulings: {} }),
  paper: z.enum(PAPERS).default("A4"),
  printing: z.enum(["all", ...SIDES]).default("all"),
  /** What was said of each file as it was read. */
  notes: z.record(z.string(), z.array(z.string())).default({}),
  balance: choicesSchema.optional(),
});

/** How many of each entry. */
const musterSchema = z.strictObject({ counts: z.record(z.string(), z.int().min(0).max(CARD_LIMITS.miniatures)) });
const abilitiesSchema = z.strictObject({
  abilities: z.array(abilitySchema),
  /** What stands in the form for those that have a fault. Any namesake above is still what is played. */
  unfinished: z.array(z.looseObject({ name: z.string() })).optional(),
});

export type Entry = z.output<typeof entrySchema>;
export type Roster = z.output<typeof rosterSchema>;
export type Muster = z.output<typeof musterSchema>;
export type Abilities = z.output<typeof abilitiesSchema>;

export const sideName = (side: Side): string => `Warband ${side.toUpperCase()}`;

function starter(name: string, stats: number[], weapon: Keyed, abilities: string[] = []): Keyed {
  const [move, skill, defense, health, actions] = stats;
  return { id: name, card: { name, move, skill, defense, health, actions, weapons: [weapon], abilities } };
}

const FIRST_ROSTER = firstOf(
  "roster",
  "My roster",
  rosterSchema.parse({
    entries: [
      starter("Paladin", [6, 3, 4, 7, 3], { name: "Lance", range: "melee", attacks: 2, damage: 2 }, ["Charge"]),
      starter("Warden", [5, 4, 5, 4, 2], { name: "Longbow", range: "1-18", attacks: 2, damage: 1 }),
      starter("Troll", [5, 4, 5, 10, 2], { name: "Club", range: "melee", attacks: 2, damage: 3 }),
      starter("Raider", [7, 4, 5, 4, 2], { name: "Axe", range: "melee", attacks: 3, damage: 1 }),
    ],
    a: "@first-a",
    b: "@first-b",
  }),
);

const firstWarband = (side: Side, counts: Muster["counts"]): Doc<Muster> => ({
  ...firstOf("warband", sideName(side), { counts }),
  id: `@first-${side}`,
  owner: FIRST_ROSTER.id,
});

/** The user's own that are in play. */
export function abilitiesOf({ abilities }: Roster): Ability[] {
  const all = abilities.flatMap((id) => find(ABILITIES, id)?.content.abilities ?? []);
  return [...new Map(all.map((ability) => [nameKey(ability.name), ability])).values()];
}

/** A card only names its abilities, so elsewhere a shipped namesake would be played for one of the user's own. */
function undefinedIn(roster: Roster, cards: readonly Card[]): string | undefined {
  const names = abilitiesOf(roster)
    .map(({ name }) => name)
    .filter((name) => cards.some(({ abilities }) => abilities.some((each) => isSameName(each, name))));
  if (names.length === 0) return undefined;
  return `The file does not define your ${listed(names)}. Download the abilities from the Library to go with it, or the battle's Scenario, which has everything.`;
}

export const ROSTER: StartedKind<Roster> = defineKind({
  name: "roster",
  heading: "Rosters",
  schema: rosterSchema,
  first: [FIRST_ROSTER, firstWarband("a", { Paladin: 1, Warden: 2 }), firstWarband("b", { Troll: 2, Raider: 3 })],
  toFile: (roster) => yamlFile(roster, { format: 1, cards: roster.content.entries.map(({ card }) => card) }),
  leavesOut: ({ content }) =>
    undefinedIn(
      content,
      content.entries.map(({ card }) => card),
    ),
  open: ({ id }) => show([id], "cards"),
});

export function cardsOf({ entries }: Roster, { counts }: Muster): Card[] {
  return entries.filter(({ id }) => counts[id] > 0).map(({ id, card }) => ({ ...card, count: counts[id] }));
}

export function warbandOf({ content: roster }: Doc<Roster>, { name, content }: Doc<Muster>): Warband<Card> {
  const formula = roster.isByPoints ? OWN_POINTS : (find(FORMULA, roster.formula)?.content.version ?? roster.formula);
  return { name, formula: formula.startsWith("@") ? undefined : formula, cards: cardsOf(roster, content) };
}

const rosterOf = ({ owner }: Doc): Doc<Roster> => find(ROSTER, owner) ?? openOf(ROSTER);

export const WARBAND: Kind<Muster> = defineKind<Muster>({
  name: "warband",
  heading: "Warbands",
  schema: musterSchema,
  goesWithOwner: true,
  toFile: (warband) => yamlFile(warband, { format: 1, ...warbandOf(rosterOf(warband), warband) }),
  leavesOut(warband) {
    const { content: roster } = rosterOf(warband);
    return undefinedIn(roster, cardsOf(roster, warband.content));
  },
  open(warband) {
    const roster = rosterOf(warband);
    if (roster.content.b !== warband.id) edit(roster, { a: warband.id });
    show([roster.id], "cards");
  },
});

export const FORMULA: Kind<Formula> = defineKind<Formula>({
  name: "formula",
  heading: "Formulas",
  schema: formulaSchemaOf(game),
  // The commands find a formula by the name of its file, and want the two to agree.
  toFile: (formula) => yamlFile({ ...formula, name: formula.content.version }, formula.content),
  renamed: (formula, version) => ({ ...formula, version }),
  open({ id }) {
    edit(openOf(ROSTER), { formula: id, isByPoints: undefined });
    show([], "cards");
  },
});

export const ABILITIES: Kind<Abilities> = defineKind<Abilities>({
  name: "abilities",
  heading: "Abilities of cards",
  schema: abilitiesSchema,
  toFile: (abilities) => yamlFile(abilities, { format: 1, abilities: abilities.content.abilities }),
});

export const PHOTO = defineKind({
  name: "photo",
  heading: "Photos",
  schema: bytesSchema,
  toFile: (photo) => [`${photo.name}.jpg`, blobOf(photo)],
  staysHome: () => true,
});

export function photoOf({ photo }: Entry): Blob | undefined {
  const found = find(PHOTO, photo);
  return found && blobOf(found);
}
