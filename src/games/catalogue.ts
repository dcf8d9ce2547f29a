// The games' manifests put together: all that a run, a comparison or a report can call on.

import type { DiffAddon } from "../analyses/diff/addon.ts";
import type { KindEntry } from "../analyses/manifest.ts";
import type { KindList } from "../engine/kind.ts";
import type { Model } from "../engine/model.ts";
import type { Result } from "../engine/result.ts";
import type { GameManifest } from "../pricing/game/manifest.ts";
import { pricingFor } from "../pricing/index.ts";
import type { ReaderList } from "../read/reader.ts";
import type { Reporter } from "../report/page.ts";
import * as games from "./index.ts";

export interface Catalogue extends Reporter {
  kinds: KindList;
  readers: ReaderList;
  /** The names of the games with points. */
  games: string[];
  diffAddons(): Promise<DiffAddon[]>;
}

/** The kinds of the first release, whose names no model may take. A user's model wins over any kind added since. */
export const RESERVED_KINDS: readonly string[] = [
  ...["check", "death-save", "exchange", "fight", "day", "spell", "campaign", "lethality", "duel", "battle", "dice"],
  ...["cost", "fit", "audit", "handicap"],
  ...["build", "roll", "bout", "level", "progression", "claims"].map((name) => `thrum-${name}`),
];

/** What oddsmith ships, with the user's `own`. */
export function catalogueWith(own: readonly GameManifest[]): Catalogue {
  const all: GameManifest[] = [...Object.values(games), ...own];
  const [priced, ownPriced] = [all, own].map((each) => each.flatMap(({ game }) => game ?? []));
  const manifests = [pricingFor(priced, ownPriced.length === 1 ? ownPriced[0].name : undefined), ...all];
  const entries = new Map<string, KindEntry>(manifests.flatMap(({ kinds }) => Object.entries(kinds)));
  for (const [name, { load }] of own.flatMap(({ kinds }) => Object.entries(kinds))) {
    const marks = { isUsers: true, isInPlaceOfOurs: Object.hasOwn(builtIn.kinds, name) };
    entries.set(name, { load: async (scenario) => Object.assign(await load(scenario), marks) });
  }
  const entryOf = ({ kind, ownKind }: Result): KindEntry | undefined => (ownKind ? undefined : entries.get(kind));
  const diffAddons = (): Promise<DiffAddon[]> => Promise.all(manifests.flatMap(({ diff }) => diff?.() ?? []));
  return {
    kinds: Object.fromEntries([...entries].map(([name, { load }]) => [name, load])),
    readers: Object.fromEntries(manifests.flatMap(({ readers = {} }) => Object.entries(readers))),
    games: priced.map(({ name }) => name),
    diffAddons,
    present: async (result) => (await import("../analyses/present.ts")).present(result, entryOf(result), diffAddons),
    csvLines: async (result) => entryOf(result)?.csvLines?.(result),
  };
}

export const builtIn: Catalogue = catalogueWith([]);

/** Whether another thread can find this very model by its kind and game. One that an analysis made for itself it cannot. */
export async function isBuiltIn(model: Model): Promise<boolean> {
  return model === (await builtIn.kinds[model.kind]?.({ game: model.game }).catch(() => undefined));
}
