import { InputError, messageOf } from "./errors.ts";
import type { Model } from "./model.ts";

/** Runs a step of a model. If a user's own model throws, the error names its file and says what it was `doing`. */
export function blaming<T>(model: Model, doing: () => string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!model.module || error instanceof InputError) throw error;
    const file = decodeURIComponent(model.module.slice(model.module.lastIndexOf("/") + 1));
    const line = error instanceof Error ? error.stack?.split(file)[1]?.match(/^[^:\n]*:(\d+)/)?.[1] : undefined;
    const place = { file, line: line ? Number(line) : undefined };
    throw new InputError(`The model "${model.kind}" failed ${doing()}: ${messageOf(error)}`, { place });
  }
}
