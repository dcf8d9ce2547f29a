// A worker that plays trials.

import { builtInKinds } from "../../analyses/kinds.ts";
import { type Job, type Played, playJob } from "../../engine/job.ts";
import type { Model } from "../../engine/model.ts";
import { offer } from "./offer.ts";

const services = {
  play: async (job: Job): Promise<Played> => playJob((await builtInKinds[job.kind]()) as Model, job),
};

export type PlayerServices = typeof services;

offer(services);
