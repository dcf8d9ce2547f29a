// A worker that plays trials.

import type { Job, Played } from "../../engine/job.ts";
import type { Model } from "../../engine/model.ts";
import { builtIn } from "../../games/catalogue.ts";
import { type Call, exposeServices } from "./expose-services.ts";
import { playInSlices } from "./play-in-slices.ts";

const services = {
  play: async (job: Job, { signal }: Call<Played>): Promise<Played> =>
    playInSlices((await builtIn.kinds[job.kind]({ game: job.game })) as Model, job, signal),
};

export type PlayerServices = typeof services;

// The one message from the page brings the port to this player's answerer.
addEventListener("message", ({ ports: [port] }) => exposeServices(services, port), { once: true });
