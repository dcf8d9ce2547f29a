// Plays a run's jobs on this worker while they are few, and on the players once that pays.

import type { Executor } from "../../engine/host.ts";
import { isBuiltIn } from "../../games/catalogue.ts";
import { yieldToMessages } from "./expose-services.ts";
import { playInSlices } from "./play-in-slices.ts";
import type { PlayerServices } from "./player.ts";
import { orderedPlayer } from "./start-worker.ts";
import { WorkerClient } from "./worker-client.ts";

const WORTH_PLAYERS_SECONDS = 0.1;
const MOST_PLAYERS = 8;
const PATIENCE_MS = 1000;

const players = Array.from(
  { length: Math.min(MOST_PLAYERS, navigator.hardwareConcurrency || 1) },
  () => new WorkerClient<PlayerServices>(orderedPlayer, PATIENCE_MS),
);

function idlestPlayer(): WorkerClient<PlayerServices> {
  return players.reduce((idlest, player) => (player.load < idlest.load ? player : idlest));
}

export function executorFor(signal: AbortSignal): Executor {
  let secondsHere = 0;
  let isShared = false;
  return {
    get capacity(): number {
      return isShared ? 2 * players.length : 1;
    },
    async play(model, job, secondsLeft) {
      isShared ||= secondsHere > WORTH_PLAYERS_SECONDS / 4 && secondsHere + secondsLeft > WORTH_PLAYERS_SECONDS;
      // A player finds a model by its kind, so one that an analysis made for itself stays here.
      if (isShared && (await isBuiltIn(model))) return idlestPlayer().call("play", job, { signal });
      await yieldToMessages();
      signal.throwIfAborted();
      const played = await playInSlices(model, job, signal);
      secondsHere += played.seconds;
      return played;
    },
  };
}
