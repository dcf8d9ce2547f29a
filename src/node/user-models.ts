// Loads a model file that the user named on the command line or in a call. No scenario can ask for one.

import { existsSync } from "node:fs";
import { register as registerHooks } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { register as registerTypeScript } from "tsx/esm/api";
import { InputError, messageOf } from "../engine/errors.ts";
import type { KindList } from "../engine/kind.ts";
import type { Model } from "../engine/model.ts";
import { isKeyed } from "../engine/paths.ts";
import { nearPath } from "./disk.ts";
import { isSource, packagePath } from "./package-root.ts";

const urlOf = (path: string): string => pathToFileURL(packagePath(path)).href;
const loaded = new Map<string, Promise<KindList>>();

function registerLoaders(): void {
  registerTypeScript();
  const library = urlOf(isSource ? "src/index.ts" : "dist/index.js");
  registerHooks(urlOf(isSource ? "src/node/model-hooks.mjs" : "dist/model-hooks.js"), { data: { library } });
}

const isDefinedModel = (value: unknown): value is Model =>
  isKeyed(value) && typeof value.kind === "string" && isKeyed(value.metrics) && "schema" in value;

async function load(module: string): Promise<KindList> {
  const file = nearPath(fileURLToPath(module));
  if (!existsSync(fileURLToPath(module))) throw new InputError(`There is no file ${file}.`);
  if (loaded.size === 0) registerLoaders();
  const exported: object = await import(module).catch((error: unknown) => {
    const where = error instanceof Error ? error.stack?.split(file.slice(file.lastIndexOf("/") + 1))[1] : undefined;
    const line = Number(where?.match(/^[^:\n]*:(\d+)/)?.[1]) || undefined;
    throw new InputError(`The model could not be loaded: ${messageOf(error).replace(/\s*\n\s*/g, " ")}`, {
      place: { file, line },
    });
  });
  const models = Object.values(exported)
    .flat()
    .filter(isDefinedModel)
    .map((model) => ({ ...model, module }));
  if (models.length === 0)
    throw new InputError("It exports no model. Write: export default defineModel({ … }).", { place: { file } });
  return Object.fromEntries(models.map((model) => [model.kind, async () => model]));
}

/** The models that the file at the URL `module` exports. */
export function loadUserModels(module: string): Promise<KindList> {
  const kinds = loaded.get(module) ?? load(module);
  loaded.set(module, kinds);
  return kinds;
}
