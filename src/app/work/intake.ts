// Takes in the files that the user hands over, as one step that can be undone, and says what became of each.

import { InputError, messageOf } from "../../engine/errors.ts";
import { grouped, LIMITS } from "../../engine/limits.ts";
import type { Side } from "../../pricing/game/warband.ts";
import { counted, listed } from "../../report/figures.ts";
import { idsIn, type Stored } from "../library/document.ts";
import { isLibrary, MOST_LIBRARY_BYTES, readLibrary } from "../library/library-file.ts";
import { takeGames } from "../tabs/balance/open-games.ts";
import { isWarband, takeAbilities, takeCards, takeFormula, takePhoto } from "../tabs/cards/open-cards.ts";
import { abilitiesAt, BESTIARY, ENCOUNTER, PARTY } from "../tabs/encounter/encounter-work.ts";
import { takeBestiary, takeMonsterAbilities, takeParty } from "../tabs/encounter/open-encounter.ts";
import { takeResult, takeScenario } from "../tabs/scenario/open-scenario.ts";
import { filesOf, SCENARIO } from "../tabs/scenario/scenario-work.ts";
import { cardPhotoOf } from "../ui/pictures.ts";
import type { OwnFiles } from "../workers/browser-files.ts";
import type { Examined } from "../workers/examine.ts";
import { answerer } from "../workers/page-workers.ts";
import { base64Of } from "./base64.ts";
import { edit, everything, openOf, takeIn } from "./documents.ts";
import { allFiles, byName, FILE, keepFile, updateFile } from "./files.ts";
import { asStep, current, library, type Notice, show, type Tab, update } from "./store.ts";

type Found =
  | Examined
  | { sort: "photo"; contents: string; notes: string[] }
  | { sort: "library"; contents: Stored[]; notes: string[] };
type Sort = Found["sort"];

/** `id` is that of the file as it was dropped, where it is kept. */
export type Taken<S extends Sort> = Extract<Found, { sort: S }> & { file: string; id: string };

/** What a button asks of its files. A drop asks nothing. */
export interface Wish {
  as?: Exclude<Sort, "library">;
  side?: Side;
}

/** What is known of the files that came together. */
interface Batch extends Wish {
  count: Record<Sort, number>;
  /** The ids of those kept so far, by name. */
  files: Record<string, string>;
  fielded: Set<Side>;
  shippedVersions: string[];
}

/** Makes or changes documents, and gives what became of the file, then any remarks. If it throws, it changed nothing. */
export type Taker<S extends Sort> = (taken: Taken<S>, batch: Batch) => string[];

const takeLibrary: Taker<"library"> = ({ contents }) => {
  const had = new Map(library.documents);
  const ids = takeIn(contents);
  const added = [...ids.values()].filter((id) => library.documents.get(id) !== had.get(id)).length;
  const rest = added < ids.size ? ` You already had the other ${ids.size - added}.` : "";
  return [`added ${counted(added, "document")} to the library.${rest}`];
};

/**
 * In the order in which they are taken, as one may need those above it. `isNamed` files are kept for others to name,
 * and of those that are `isSole` only one is shown at a time.
 */
const SORTS: { [S in Sort]: { take: Taker<S>; tab?: Tab; isNamed?: true; isSole?: true } } = {
  library: { take: takeLibrary, tab: "library" },
  formula: { take: takeFormula, tab: "cards", isSole: true, isNamed: true },
  cardAbilities: { take: takeAbilities, tab: "cards", isNamed: true },
  cards: { take: takeCards, tab: "cards", isNamed: true },
  photo: { take: takePhoto, tab: "cards" },
  games: { take: takeGames, tab: "balance", isSole: true, isNamed: true },
  monsterAbilities: { take: takeMonsterAbilities, tab: "encounter", isNamed: true },
  party: { take: takeParty, tab: "encounter", isSole: true, isNamed: true },
  bestiary: { take: takeBestiary, tab: "encounter", isSole: true, isNamed: true },
  result: { take: takeResult, tab: "scenario", isSole: true },
  scenario: { take: takeScenario, tab: "scenario", isSole: true },
};

const MAY_BE_NAMED = /\.(ya?ml|jsonc?|[ct]sv|xls[xm]|md|txt)$/i;
const PICTURE = /\.(jpe?g|png|webp|gif|avif|heic|bmp)$/i;

/** A copy in memory, since a browser refuses to read a `File` again once it has changed on the disk. */
async function copyOf(file: File): Promise<Blob> {
  const place = { file: file.name };
  const unreadable = (): never => {
    throw new InputError("It cannot be read. If it is a folder, open the files in it.", { place });
  };
  const most = (await isLibrary(file).catch(unreadable)) ? MOST_LIBRARY_BYTES : LIMITS.fileBytes;
  if (file.size > most) throw new InputError(`The file is past the limit of ${grouped(most)} bytes.`, { place });
  return new Blob([await file.arrayBuffer().catch(unreadable)]);
}

async function examine(file: string, blob: Blob, own: OwnFiles, { as }: Wish, abilities: unknown[]): Promise<Found[]> {
  if (as === "photo" || PICTURE.test(file))
    return [{ sort: "photo", contents: await base64Of(await cardPhotoOf(file, blob)), notes: [] }];
  if (await isLibrary(blob)) return [{ sort: "library", contents: await readLibrary(blob, file), notes: [] }];
  return answerer.call("examine", { file, own, as, abilities });
}

interface Handed {
  file: string;
  bytes?: string;
  found?: Found;
  fault?: unknown;
  /** Whether the library's file of its name is of another sort, as two games' `abilities.yaml` are. */
  isUnlike?: boolean;
}

function abilitiesIn({ found }: Handed): unknown[] {
  if (found?.sort === "party") return found.contents.abilities ?? [];
  return found?.sort === "monsterAbilities" ? found.contents : [];
}

async function read(files: readonly File[], wish: Wish): Promise<Handed[]> {
  const copies = await Promise.allSettled(files.map(copyOf));
  const had = byName(allFiles());
  const own = new Map(had);
  for (const [i, copy] of copies.entries()) if (copy.status === "fulfilled") own.set(files[i].name, copy.value);
  const readOne = async (i: number, abilities: unknown[]): Promise<Handed[]> => {
    const [file, copy] = [files[i].name, copies[i]];
    if (copy.status === "rejected") return [{ file, fault: copy.reason }];
    let all: Found[];
    try {
      all = await examine(file, copy.value, own, wish, abilities);
    } catch (fault) {
      return [{ file, fault, bytes: MAY_BE_NAMED.test(file) ? await base64Of(copy.value) : undefined }];
    }
    if (!SORTS[all[0].sort].isNamed) return [{ file, found: all[0] }];
    const namesake = had.get(file);
    const earlier = namesake && (await examine(file, namesake, had, wish, abilities).catch(() => undefined));
    const isUnlike = earlier?.every(({ sort }) => all.every((found) => found.sort !== sort));
    const bytes = await base64Of(copy.value);
    return all.map((found) => ({ file, bytes, isUnlike, found }));
  };
  const { definitions } = abilitiesAt(openOf(ENCOUNTER), openOf(PARTY));
  const handed = await Promise.all(files.map((_, i) => readOne(i, definitions)));
  // A bestiary may also use the abilities of the files that come with it, and may have been refused for want of them.
  const brought = handed.flat().flatMap(abilitiesIn);
  const mayGain = ({ found }: Handed): boolean => brought.length > 0 && (!found || found.sort === "bestiary");
  const again = handed.map((parts, i) => (parts.some(mayGain) ? readOne(i, [...definitions, ...brought]) : parts));
  return (await Promise.all(again)).flat();
}

type Item = NonNullable<Notice["items"]>[number];

/** Keeps a file's bytes. One that comes with a scenario stands beside any namesake, which another scenario may read. */
function store({ file, bytes, found, isUnlike }: Handed, batch: Batch): string[] {
  if (bytes === undefined) return [];
  const isForOpenScenario = current().view.tab === "scenario" && batch.count.scenario === 0;
  const scenario = openOf(SCENARIO);
  const isBound = isForOpenScenario && file in scenario.content.files;
  const namesake = isBound ? filesOf(scenario).get(file) : allFiles().find(({ name }) => name === file);
  // A workbook whose party is opened is still the bestiary that it was.
  const isShared = found?.sort === "party" && namesake?.kind === BESTIARY.name && !isUnlike;
  const kind = found?.sort === "bestiary" || isShared ? BESTIARY : FILE;
  const isUpdate = namesake && batch.count.scenario === 0 && (isForOpenScenario || !isUnlike);
  const { id, earlier } = isUpdate ? updateFile(namesake, kind, bytes) : keepFile(kind, file, bytes);
  const users = everything().flatMap(({ name, content }) =>
    earlier && idsIn(content).includes(id) ? `"${name}"` : [],
  );
  batch.files[file] = id;
  if (isForOpenScenario) edit(scenario, { files: { ...scenario.content.files, [file]: id } });
  const changed = users.length > 0 ? ` The new one takes its place in ${listed(users)}.` : "";
  return earlier ? [`The file of this name that you had is in the Library as ${earlier}.${changed}`] : [];
}

function take(handed: Handed, batch: Batch): Item {
  const { file, found } = handed;
  try {
    if (!found) throw handed.fault;
    return library.step(file, () => {
      const stored = store(handed, batch);
      const taker = SORTS[found.sort].take as Taker<Sort>;
      const [fate, ...remarks] = taker({ ...found, file, id: batch.files[file] }, batch);
      return { text: `${file}: ${fate}`, notes: [...found.notes, ...remarks, ...stored] };
    });
  } catch (error) {
    delete batch.files[file];
    const message = messageOf(error);
    const text = message.startsWith(file) ? message : `${file}: ${message}`;
    // A scenario may read what no tab can, such as a roster of a thousand cards. It must not replace a sound file.
    const isForScenario =
      batch.count.scenario > 0 || (current().view.tab === "scenario" && openOf(SCENARIO).content.text.includes(file));
    const isWanted =
      isForScenario && (found || batch.count.scenario > 0 || !allFiles().some(({ name }) => name === file));
    if (handed.bytes === undefined || !isWanted)
      return { text: `${text} It was not opened.`, notes: [], isFault: true };
    return { text: `${text} It is kept only for a scenario to name.`, notes: store(handed, batch), isFault: true };
  }
}

export async function openFiles(files: readonly File[], wish: Wish = {}): Promise<void> {
  if (files.length === 0) return;
  const sorts = Object.keys(SORTS) as Sort[];
  // A roster opens first, since the formula, abilities and warbands that came with it are meant for it.
  const rankOf = ({ found }: Handed): number =>
    !found || (found.sort === "cards" && !isWarband(found.contents)) ? 0 : sorts.indexOf(found.sort);
  const handed = (await read(files, wish)).sort((a, b) => rankOf(a) - rankOf(b));
  const count = Object.fromEntries(
    sorts.map((sort) => [sort, handed.filter(({ found }) => found?.sort === sort).length]),
  );
  const shippedVersions = await answerer.call("versions", undefined);
  const batch: Batch = { ...wish, count: count as Batch["count"], files: {}, fielded: new Set(), shippedVersions };

  const names = files.length > 3 ? counted(files.length, "file") : listed([...new Set(handed.map(({ file }) => file))]);
  const items: Item[] = [];
  const step = asStep(`Opened ${names}`, () => items.push(...handed.map((each) => take(each, batch))));
  const opened = handed.map(({ found }, i) => (items[i].isFault ? undefined : found?.sort));
  for (const [i, sort] of opened.entries()) {
    const last = opened.lastIndexOf(sort);
    if (sort && SORTS[sort].isSole && last > i)
      items[i].text += ` It waits in the Library, as ${handed[last].file} is in use.`;
  }
  const { tab } = current().view;
  const tabs = opened.flatMap((sort) => (sort && SORTS[sort].tab) || []);
  // The Balance tab works on the Cards tab's documents.
  if (tab === "balance" && tabs.includes("cards") && !tabs.includes("scenario")) tabs.push(tab);
  // Files dropped on a scenario are for that scenario, so it stays in view.
  if (tab !== "scenario" && (tabs.includes("scenario") || !tabs.includes(tab))) show([], tabs.at(-1));
  update({ notice: { text: "", items, isFault: items.some(({ isFault }) => isFault), step } });
}
