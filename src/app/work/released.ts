// The first release kept one snapshot for each tab, in its storage and in its links. This turns them into documents.

import * as z from "zod";
import { game } from "../../games/skirmish/game.ts";
import { settingShape } from "../../games/skirmish/setting.ts";
import { formulaSchemaOf } from "../../pricing/formula/schema.ts";
import { isSameVersion, SIDES } from "../../pricing/game/warband.ts";
import { baseName } from "../../read/files.ts";
import type { Stored } from "../library/document.ts";
import type { Kind } from "../library/kind.ts";
import { ABILITIES, FORMULA, PHOTO, ROSTER, sideName, WARBAND } from "../tabs/cards/cards-work.ts";
import { BESTIARY, ENCOUNTER, PARTY } from "../tabs/encounter/encounter-work.ts";
import { ODDS } from "../tabs/odds/odds-work.ts";
import { SCENARIO } from "../tabs/scenario/scenario-work.ts";
import { FILE } from "./files.ts";

/** Files by name and photos by their card's id, in base64. */
export interface Shelves {
  files: ReadonlyMap<string, string>;
  photos: ReadonlyMap<string, string>;
}

/** Documents, and the ids of what to open. */
export interface Bundle {
  documents: Stored[];
  open: string[];
}

const idOf = (kind: Kind, key = ""): string => `@released-${kind.name}${key && `-${key}`}`;

/** Throws if the kind refuses the content. */
function made(kind: Kind, name: string, content: unknown, key?: string, owner?: string): Stored {
  return { id: idOf(kind, key), kind: kind.name, name, owner, content: kind.schema.parse(content) };
}

const encounterSchema = z.looseObject({
  heroes: z.unknown(),
  bestiary: z.object({ file: z.string(), ac: z.string().optional() }).optional(),
});

function encounter(work: unknown, { files }: Shelves): Bundle {
  const { heroes, bestiary, ...rest } = encounterSchema.parse(work);
  const bytes = bestiary && files.get(bestiary.file);
  const book = bestiary && bytes ? [made(BESTIARY, bestiary.file, { bytes, ac: bestiary.ac }, bestiary.file)] : [];
  const shown = [made(PARTY, "Party", { heroes }), made(ENCOUNTER, "Encounter", { ...rest, bestiary: book[0]?.id })];
  return { documents: [...shown, ...book], open: shown.map(({ id }) => id) };
}

const cardsSchema = z.looseObject({
  entries: z.array(z.object({ id: z.string(), card: z.looseObject({ name: z.string() }), a: z.int(), b: z.int() })),
  editing: z.string(),
  version: z.string().optional(),
  formulas: z.array(formulaSchemaOf(game)).default([]),
  setting: z.strictObject(settingShape).prefault({ abilities: [], rulings: {} }),
});

function cards(work: unknown, { photos }: Shelves): Bundle {
  const { entries, editing, version, formulas, setting, ...printing } = cardsSchema.parse(work);
  const { abilities, ...table } = setting;
  const owner = idOf(ROSTER);
  const own = formulas.map((formula) => made(FORMULA, formula.version, formula, formula.version));
  const defined = abilities.length > 0 ? [made(ABILITIES, "Abilities", { abilities })] : [];
  const pictures = entries.flatMap(({ id, card }) =>
    photos.has(id) ? made(PHOTO, card.name, { bytes: photos.get(id) }, id, owner) : [],
  );
  const warbands = SIDES.map((side) => {
    const counts = Object.fromEntries(entries.filter((entry) => entry[side]).map((entry) => [entry.id, entry[side]]));
    return made(WARBAND, sideName(side), { counts }, side, owner);
  });
  const roster = made(ROSTER, "Roster", {
    entries: entries.map(({ id, card }) => ({ id, card, photo: photos.has(id) ? idOf(PHOTO, id) : undefined })),
    formula: own.findLast(({ name }) => isSameVersion(name, version))?.id ?? version,
    abilities: defined.map(({ id }) => id),
    a: warbands[0].id,
    b: warbands[1].id,
    setting: table,
    ...printing,
  });
  return { documents: [roster, ...warbands, ...pictures, ...own, ...defined], open: [roster.id, editing] };
}

const alone = (document: Stored): Bundle => ({ documents: [document], open: [document.id] });

function scenario(work: unknown): Bundle {
  const { file, text } = z.object({ file: z.string(), text: z.string() }).parse(work);
  const name = baseName(file);
  return alone(made(SCENARIO, name, { text, folder: file.slice(0, file.length - name.length) }));
}

const CONVERTERS = { encounter, cards, odds: (work: unknown) => alone(made(ODDS, "Dice", work)), scenario };

export type ReleasedTab = keyof typeof CONVERTERS;
export const RELEASED_TABS = Object.keys(CONVERTERS) as ReleasedTab[];

/** Throws if the snapshot is damaged. */
export const fromSnapshot = (tab: ReleasedTab, work: unknown, shelves: Shelves): Bundle =>
  CONVERTERS[tab](work, shelves);

/** The bundles as one, with the files that none of them holds. A scenario keeps the files that it came with. */
export function withFiles(bundles: readonly Bundle[], { files }: Shelves): Bundle {
  const held = bundles.flatMap(({ documents }) => documents);
  const all = [...files].map(
    ([name, bytes]) => held.find(({ id }) => id === idOf(BESTIARY, name)) ?? made(FILE, name, { bytes }, name),
  );
  const named = Object.fromEntries(all.map(({ name, id }) => [name, id]));
  const documents = held.map((each) =>
    each.kind === SCENARIO.name ? { ...each, content: { ...(each.content as object), files: named } } : each,
  );
  return { documents: [...new Set([...documents, ...all])], open: bundles.flatMap(({ open }) => open) };
}
