// Module hooks that let a user's model stand alone, in a folder with no package.json or node_modules.

import { readFileSync } from "node:fs";

let library;

export function initialize(data) {
  library = data.library;
}

/** The mark that `user-models.ts` puts on a model's URL, so that each run reads its files afresh. */
const markOf = (url) => (url?.startsWith("file:") ? new URL(url).searchParams.get("oddsmith") : null);

/** Without a package.json that says otherwise, these would be taken for CommonJS. */
function isModule(url) {
  if (/\.[cm]?ts$/.test(url.pathname)) return true;
  return url.pathname.endsWith(".js") && /^\s*(import|export)\s/m.test(readFileSync(url, "utf8"));
}

export async function resolve(specifier, context, next) {
  const mark = markOf(specifier) ?? markOf(context.parentURL);
  if (mark === null) return next(specifier, context);
  // The running copy, so that the model and the engine share one zod and one InputError.
  if (specifier === "oddsmith") return { url: library, format: "module", shortCircuit: true };
  const resolved = await next(specifier, context).catch((error) => {
    if (!/^zod(\/|$)/.test(specifier)) throw error;
    return next(specifier, { ...context, parentURL: library });
  });
  if (!/^(\.|\/|file:)/.test(specifier) || resolved.url.split("?")[0] === library) return resolved;

  const url = new URL(resolved.url);
  url.searchParams.set("oddsmith", mark);
  return { ...resolved, url: url.href, ...(isModule(url) && { format: "module" }) };
}
