// Everything a run needs in Node: the kinds, the disk and a pool, which is closed afterwards.

import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { InputError } from "../engine/errors.ts";
import { whole } from "../engine/fields.ts";
import type { Host, Watcher } from "../engine/host.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Model } from "../engine/model.ts";
import { validate } from "../engine/validate.ts";
import { type Catalogue, catalogueWith, RESERVED_KINDS } from "../games/catalogue.ts";
import type { Game } from "../pricing/game/game.ts";
import { type GameManifest, isGame } from "../pricing/game/manifest.ts";
import { spelledOnDisk } from "./disk.ts";
import { wasInterrupted } from "./interrupt.ts";
import { warnOfUnknownOptions } from "./known-options.ts";
import { Pool } from "./pool.ts";

type Own = string | Model | Game;

export interface SessionOptions extends Pick<Host, "signal">, Watcher {
  /** By default, one for each core. It never changes a figure. */
  threads?: number;
  /** Your own models and games: paths of files that export them, or the things themselves, which then play on this thread only. */
  models?: readonly Own[];
}

/** What a run can call on, and where it plays. */
export type Session = Host & Catalogue;

async function manifestsOf(given: Own): Promise<GameManifest[]> {
  if (typeof given === "string") return (await import("./user-models.ts")).loadUserModels(pathToFileURL(given).href);
  if (isGame(given)) return [(await import("./user-games.ts")).adoptGame(given)];
  const model = (await import("./model-doubts.ts")).watchedModel(given);
  return [{ kinds: { [given.kind]: { load: async () => model } } }];
}

async function catalogueOf(models: readonly Own[]): Promise<Catalogue> {
  const own: GameManifest[] = [];
  for (const given of models) {
    const place = typeof given === "string" ? { file: given } : undefined;
    for (const manifest of await manifestsOf(given)) {
      const { games } = catalogueWith(own);
      const isOwn = (kind: string): boolean => own.some(({ kinds }) => Object.hasOwn(kinds, kind));
      const taken = Object.keys(manifest.kinds).find((kind) => RESERVED_KINDS.includes(kind) || isOwn(kind));
      if (taken) {
        const other = isOwn(taken) ? "the kind of an earlier model" : "a built-in kind";
        throw new InputError(`"${taken}" is ${other}. Give the model another name.`, { place });
      }
      const game = games.find((name) => name.toLowerCase() === manifest.game?.name.toLowerCase());
      if (game) throw new InputError(`There is a game named "${game}" already. Give this one another name.`, { place });
      own.push(manifest);
    }
  }
  return catalogueWith(own);
}

export async function withHost<T>(options: SessionOptions, work: (host: Session) => Promise<T>): Promise<T> {
  warnOfUnknownOptions(options);
  const { threads, models = [], signal, onProgress, onStage, onScenario, onCount, onPoint } = options;
  const watcher = { onProgress, onStage, onScenario, onCount, onPoint };
  const executor = new Pool(
    threads === undefined ? availableParallelism() : validate(whole(1, LIMITS.threads), threads, ["threads"]),
  );
  const own = models.map((given) => (typeof given === "string" ? spelledOnDisk(given) : given));
  const start = async (signal?: AbortSignal): Promise<T> =>
    work({ ...(await catalogueOf(own)), executor, signal, ...watcher });
  const files = own.filter((given) => typeof given === "string");
  try {
    if (files.length === 0) return await start(signal);
    const { guarding } = await import("./guard-process.ts");
    return await guarding(files, (fault) => start(signal ? AbortSignal.any([signal, fault]) : fault));
  } catch (error) {
    if (wasInterrupted(error)) signal?.throwIfAborted();
    throw error;
  } finally {
    await executor.close();
  }
}
