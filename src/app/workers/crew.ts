// The page's two workers. They start with the page, so that they are warm when the first change comes.

import type { AnswererServices } from "./answerer.ts";
import type { PainterServices } from "./painter.ts";
import { builtWorker, Remote } from "./remote.ts";

export const answerer = new Remote<AnswererServices>(() => builtWorker("answerer"), 400);

/** Vega is slow to start again, so a stale chart is given longer to finish. */
export const painter = new Remote<PainterServices>(() => builtWorker("painter"), 3000);
