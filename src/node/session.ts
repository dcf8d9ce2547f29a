// Everything a run needs in Node: the kinds, the disk and a pool, which is closed afterwards.

import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { builtInKinds } from "../analyses/kinds.ts";
import { InputError } from "../engine/errors.ts";
import { whole } from "../engine/fields.ts";
import type { Host } from "../engine/host.ts";
import type { KindList } from "../engine/kind.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Model } from "../engine/model.ts";
import { validate } from "../engine/validate.ts";
import { Pool } from "./pool.ts";

export interface SessionOptions extends Pick<Host, "signal" | "onProgress"> {
  /** By default, one for each core. It never changes a figure. */
  threads?: number;
  /** Your own models: paths of files that export them, or the models themselves, which then play on this thread only. */
  models?: readonly (string | Model)[];
}

async function kindsWith(models: readonly (string | Model)[]): Promise<KindList> {
  const kinds = { ...builtInKinds };
  for (const model of models) {
    const added: KindList =
      typeof model === "string"
        ? await (await import("./user-models.ts")).loadUserModels(pathToFileURL(model).href)
        : { [model.kind]: async () => model };
    const taken = Object.keys(added).find((kind) => Object.hasOwn(kinds, kind));
    const place = typeof model === "string" ? { file: model } : undefined;
    if (taken) {
      const other = Object.hasOwn(builtInKinds, taken) ? "a built-in kind" : "the kind of an earlier model";
      throw new InputError(`"${taken}" is ${other}. Give the model another name.`, { place });
    }
    Object.assign(kinds, added);
  }
  return kinds;
}

export async function withHost<T>(
  { threads, models = [], signal, onProgress }: SessionOptions,
  work: (host: Host) => Promise<T>,
): Promise<T> {
  const executor = new Pool(
    threads === undefined ? availableParallelism() : validate(whole(1, LIMITS.threads), threads, ["threads"]),
  );
  try {
    return await work({ kinds: await kindsWith(models), executor, signal, onProgress });
  } finally {
    await executor.close();
  }
}
