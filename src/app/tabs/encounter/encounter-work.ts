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
import type { Question } from "../../workers/answerer.ts";
import type { OwnFiles } from "../../workers/browser-files.ts";

/** Kinds of monster, each with its own count and its own sliders. */
export const MOST_MONSTER_ENTRIES = 30;
/** In base64, for 50 kB. An encounter holds its own monsters, so its link can do without a larger bestiary. */
const MOST_LINKED_LETTERS = 66_667;

const partySchema = z.strictObject({
  heroes: z.array(heroSchema).min(1).max(RPG_LIMITS.heroes),
  /** The definitions that came in its file. */
  abilities: z.array(abilitySchema).optional(),
});

const encounterSchema = z.strictObject({
  monsters: z.array(monsterSchema).min(1).max(MOST_MONSTER_ENTRIES),
  surprise: surpriseField,
  rulings: rpgRulingsSchema,
  /** The ids of the bestiary that is open beside it, and of the files of abilities in play. */
  bestiary: z.string().optional(),
  abilities: z.array(z.string()).default([]),
});

/** `ac` is how its bare armor classes are read. */
const bestiarySchema = bytesSchema.extend({ ac: z.string().optional() });

export type Party = z.output<typeof partySchema>;
export type Encounter = z.output<typeof encounterSchema>;
export type Bestiary = z.output<typeof bestiarySchema>;

export const PARTY: StartedKind<Party> = defineKind({
  name: "party",
  heading: "Parties",
  schema: partySchema,
  first: [firstOf("party", "My party", partySchema.parse({ heroes: DEFAULT_PARTY }))],
  toFile: (party) => yamlFile(party, { format: 1, ...party.content }),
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
  staysHome: ({ content }) => content.bytes.length > MOST_LINKED_LETTERS,
});

export const abilityFilesOf = ({ content }: Doc<Encounter>): Doc<Bytes>[] =>
  content.abilities.flatMap((id) => find(FILE, id) ?? []);

/** What a fight and a ranking have in common. */
export function tableOf(encounter: Doc<Encounter>, party: Doc<Party>): Keyed {
  const { surprise, rulings } = encounter.content;
  const abilities = [...abilityFilesOf(encounter).map(({ name }) => name), ...(party.content.abilities ?? [])];
  return { heroes: party.content.heroes, surprise, rulings, ...(abilities.length > 0 && { abilities }) };
}

export function fightScenario(encounter: Doc<Encounter>, party: Doc<Party>): Keyed {
  return { kind: "fight", title: encounter.name, monsters: encounter.content.monsters, ...tableOf(encounter, party) };
}

const PARTY_FILE = "the open party.json";
const partyFiles = new WeakMap<Party, Blob>();

/** A party with abilities is read as a file, so that they give way to the encounter's as they do to a scenario's. */
export function questionOf(scenario: Keyed, own: OwnFiles, { content }: Doc<Party>): Question {
  if (!content.abilities) return { scenario, own };
  const blob = partyFiles.get(content) ?? new Blob([JSON.stringify(content)]);
  partyFiles.set(content, blob);
  const abilities = (scenario.abilities as unknown[] | undefined)?.filter((each) => typeof each === "string");
  return { scenario: { ...scenario, heroes: PARTY_FILE, abilities }, own: new Map([...own, [PARTY_FILE, blob]]) };
}
