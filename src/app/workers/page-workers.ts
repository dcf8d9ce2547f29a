// The page's two workers. They start with the page, so that they are warm when the first change comes.

import type { AnswererServices } from "./answerer.ts";
import type { PainterServices } from "./painter.ts";
import { ownWorker } from "./start-worker.ts";
import { WorkerClient } from "./worker-client.ts";

export const answerer = new WorkerClient<AnswererServices>(ownWorker("answerer"), 400);

/** Vega is slow to start again, so a stale chart is given longer to finish. */
export const painter = new WorkerClient<PainterServices>(ownWorker("painter"), 3000);
