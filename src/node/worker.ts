// The entry point of a pool's thread.

import { builtInKinds } from "../analyses/kinds.ts";
import { InputError } from "../engine/errors.ts";
import { type Job, type Played, playJob } from "../engine/job.ts";
import type { Model } from "../engine/model.ts";

/** An error loses its class between threads, so a fault in the input travels as data. */
export type Reply = Played | { fault: Pick<InputError, "reason" | "path" | "place"> };

async function modelOf({ kind, module }: Job): Promise<Model> {
  const kinds = module ? await (await import("./user-models.ts")).loadUserModels(module) : builtInKinds;
  return (await kinds[kind]()) as Model;
}

export default async function play(job: Job): Promise<Reply> {
  try {
    return playJob(await modelOf(job), job);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: { reason: error.reason, path: error.path, place: error.place } };
  }
}
