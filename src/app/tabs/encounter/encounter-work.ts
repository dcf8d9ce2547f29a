// The documents of the Encounter tab.

import * as z from "zod";
import type { Keyed } from "../../../engine/paths.ts";
import { abilitySchema } from "../../../games/rpg/ability.ts";
import { DEFAULT_PARTY, heroSchema } from "../../../games/rpg/hero.ts";
import { RPG_LIMITS } from "../../../games/rpg/limits.ts";
import { monsterSchema } from "../../../games/rpg/monster.ts";
import { rpgRulingsSchema } from "../../../games/rpg/rulings.ts";
import { surpriseField } from "../../../games/rpg/surprise.ts";
import { type Doc, defineKind, firstOf, type Kind, type StartedKind } from "../../library/kind.ts";
import { edit, find, openOf } from "../../work/documents.ts";
import { type Bytes, blobOf, bytesSchema, FILE, yamlFile } from "../../work/files.ts";
import { show } from "../../work/store.ts";
import { known, withoutId } from "./identity.ts";
import { type OwnAbilities, ownAbilities } from "./own-abilities.ts";

/** Kinds of monster, each with its own count and its own sliders. */
export const MOST_MONSTER_ENTRIES = 30;
/** In base64, for 50 kB. An encounter holds its own monsters, so its link can do without a larger bestiary. */
const MOST_LINKED_LETTERS = 66_667;

const partySchema = z.strictObject({
  heroes: z.array(known(heroSchema)).min(1).max(RPG_LIMITS.heroes),
  /** The definitions that came in its file. */
  abilities: z.array(abilitySchema).optional(),
});

export const monsterEntries = z.array(known(monsterSchema)).min(1).max(MOST_MONSTER_ENTRIES);

/** How fights are played, in an encounter and in a dungeon. */
export const tableShape = {
  rulings: rpgRulingsSchema,
  /** The ids of the files of abilities in play, from the earliest. */
  abilities: z.array(z.string()).default([]),
};

const encounterSchema = z.strictObject({
  monsters: monsterEntries,
  surprise: surpriseField,
  /** The id of the bestiary that is open beside it. */
  bestiary: z.string().optional(),
  /** Whether its budget takes in the monsters that are not in that bestiary. */
  pricesStrays: z.boolean().optional(),
  ...tableShape,
});

/** `ac` is how its bare armor classes are read. */
const bestiarySchema = bytesSchema.extend({ ac: z.string().optional() });

export type Party = z.output<typeof partySchema>;
export type Table = z.output<z.ZodObject<typeof tableShape>>;
export type Encounter = z.output<typeof encounterSchema>;
export type Bestiary = z.output<typeof bestiarySchema>;

export const PARTY: StartedKind<Party> = defineKind({
  name: "party",
  heading: "Parties",
  schema: partySchema,
  first: [firstOf("party", "My party", partySchema.parse({ heroes: DEFAULT_PARTY }))],
  toFile: (party) =>
    yamlFile(party, { format: 1, name: party.name, ...party.content, heroes: party.content.heroes.map(withoutId) }),
  open: ({ id }) => show([id], "encounter"),
});

const GOBLINS = encounterSchema.parse({ monsters: [{ name: "Goblin", count: 4, hp: 5, damage: 2 }] });

export const ENCOUNTER: StartedKind<Encounter> = defineKind({
  name: "encounter",
  heading: "Encounters",
  schema: encounterSchema,
  first: [firstOf("encounter", "My encounter", GOBLINS)],
  toFile: (encounter) => yamlFile(encounter, fightScenario(encounter, openOf(PARTY))),
  open: ({ id }) => show([id], "encounter"),
});

export const BESTIARY: Kind<Bestiary> = defineKind<Bestiary>({
  name: "bestiary",
  heading: "Bestiaries",
  schema: bestiarySchema,
  isFile: true,
  toFile: (bestiary) => [bestiary.name, blobOf(bestiary)],
  open({ id }) {
    edit(openOf(ENCOUNTER), { bestiary: id });
    show([], "encounter");
  },
  staysHome: ({ content }, { kind }) => kind === ENCOUNTER.name && content.bytes.length > MOST_LINKED_LETTERS,
});

export const abilityFilesOf = ({ content }: Doc<Table>): Doc<Bytes>[] =>
  content.abilities.flatMap((id) => find(FILE, id) ?? []);

export const abilitiesAt = (table: Doc<Table>, party: Doc<Party>): OwnAbilities =>
  ownAbilities(abilityFilesOf(table), party.content.abilities);

/** What every scenario about this party at this table says. */
export function tableOf(table: Doc<Table>, party: Doc<Party>): Keyed {
  const { definitions: abilities } = abilitiesAt(table, party);
  const { rulings } = table.content;
  return { heroes: party.content.heroes.map(withoutId), rulings, ...(abilities.length > 0 && { abilities }) };
}

/** What a fight, a ranking, a budget and suggestions have in common. */
export const arenaOf = (encounter: Doc<Encounter>, party: Doc<Party>): Keyed => ({
  ...tableOf(encounter, party),
  surprise: encounter.content.surprise,
});

export function fightScenario(encounter: Doc<Encounter>, party: Doc<Party>): Keyed {
  const monsters = encounter.content.monsters.map(withoutId);
  return { kind: "fight", title: encounter.name, monsters, ...arenaOf(encounter, party) };
}
