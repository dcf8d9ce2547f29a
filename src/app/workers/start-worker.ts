// Only the page makes workers: in Firefox, while a debugger is attached, `new Worker` inside a worker sometimes never
// returns. So an answerer orders its players from the page, and talks to each through a port.

import type { Endpoint } from "comlink";

export interface Started {
  endpoint: Endpoint;
  stop(): void;
}

export type Start = (onFault: (message: string) => void) => Started;

/** From an answerer, it starts the player if it carries a port, and else ends it. To an answerer, it tells of a fault. */
interface Order {
  player?: number;
  fault?: string;
}

/** For the page. A worker's players end with it. */
export const ownWorker =
  (name: "answerer" | "painter" | "player"): Start =>
  (onFault) => {
    // The built workers lie beside the script that asks.
    const worker = new Worker(new URL(`${name}.js`, import.meta.url), { type: "module", name });
    const players = new Map<number, Started>();
    worker.onerror = ({ message = "it could not be loaded" }) => onFault(message);
    worker.addEventListener("message", ({ data: { player }, ports: [port] }: MessageEvent<Order>) => {
      if (player === undefined) return;
      if (port) {
        const started = ownWorker("player")((fault) => worker.postMessage({ player, fault } satisfies Order));
        started.endpoint.postMessage(undefined, [port]);
        players.set(player, started);
      } else {
        players.get(player)?.stop();
        players.delete(player);
      }
    });
    const stop = (): void => {
      worker.terminate();
      for (const player of players.values()) player.stop();
    };
    return { endpoint: worker, stop };
  };

let ordered = 0;

/** For an answerer. */
export const orderedPlayer: Start = (onFault) => {
  const player = ordered++;
  const { port1, port2 } = new MessageChannel();
  const hear = ({ data }: MessageEvent<Order>): void => {
    if (data.player === player && data.fault !== undefined) onFault(data.fault);
  };
  addEventListener("message", hear);
  postMessage({ player } satisfies Order, { transfer: [port2] });
  const stop = (): void => {
    removeEventListener("message", hear);
    port1.close();
    postMessage({ player } satisfies Order);
  };
  return { endpoint: port1, stop };
};
