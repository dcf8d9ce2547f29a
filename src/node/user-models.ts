// Loads a model file that the user named on the command line or in a call. No scenario can ask for one.

import { existsSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { ZodObject } from "zod";
import { blaming, faultIn, type ModelSource, placeInModel, placeOfThrow } from "../engine/blame.ts";
import { InputError, messageOf } from "../engine/errors.ts";
import type { Model } from "../engine/model.ts";
import { isKeyed } from "../engine/paths.ts";
import { COMMON_KEYS } from "../engine/settings.ts";
import type { GameManifest } from "../pricing/game/manifest.ts";
import { isGame } from "../pricing/game/manifest.ts";
import { STRICT_CHECKS } from "./checked-trial.ts";
import { isFolder, nearPath } from "./disk.ts";
import { doubtsOf } from "./model-doubts.ts";
import { registerLoaders } from "./model-loaders.ts";

const EXTENSIONS = [".ts", ".mts", ".cts", ".js", ".mjs"];
/** The steps that the engine calls without `blaming`, as a built-in model never fails in them. */
const SMALL_STEPS = ["extraMetrics", "states", "labels", "details", "notes", "rulings"] as const;

const loaded = new Map<string, Promise<GameManifest[]>>();
let loads = 0;

function loadFault(source: ModelSource, error: unknown): InputError {
  const message = messageOf(error);
  const [, location, line, column, syntax] = message.match(/^(.+):(\d+):(\d+): ERROR: (.*)$/m) ?? [];
  const [, missing] = message.match(/^Cannot find (?:module|package) '(.+?)'/) ?? [];
  const reason = syntax ?? (missing ? `it imports ${nearPath(missing)}, which cannot be found.` : message);
  // esbuild counts columns from 0.
  const place = syntax ? placeInModel(source, location, Number(line), Number(column) + 1) : placeOfThrow(source, error);
  return new InputError(`The model could not be loaded: ${reason}`, { place: place ?? { file: source.file } });
}

const isDefinedModel = (value: unknown): value is Model =>
  isKeyed(value) && typeof value.kind === "string" && isKeyed(value.metrics) && "schema" in value;

/** The model with its file, and with every step of it blamed on that file. */
function adopt(given: Model, source: ModelSource): Model {
  const model = { ...given, ...source };
  if (typeof model.schema?.safeParse !== "function")
    throw faultIn(model, `The schema of "${model.kind}" must be z.object({ … }).`);
  const taken = COMMON_KEYS.find((key) => key in ((model.schema as Partial<ZodObject>).shape ?? {}));
  if (taken)
    throw faultIn(model, `"${taken}" is a key of every scenario, so it would never reach the model. Rename it.`);
  const blamed = <A extends unknown[], R>(name: string, step: (...args: A) => R): ((...args: A) => R) => {
    const doing = (): string => `in ${name}`;
    return (...args) => blaming(model, doing, () => step(...args));
  };
  for (const name of SMALL_STEPS) {
    const step = given[name] as ((...args: unknown[]) => unknown) | undefined;
    if (step) Object.assign(model, { [name]: blamed(name, step.bind(given)) });
  }
  const prepare = given.prepare?.bind(given);
  model.prepare &&= (params) => {
    const player = prepare?.(params) as ReturnType<NonNullable<Model["prepare"]>>;
    // The engine words that fault.
    if (typeof player?.trial !== "function") return player;
    // Nothing would wait for it, and every metric would quietly be 0.
    if (player.trial.constructor.name === "AsyncFunction")
      throw faultIn(model, `The trial of "${model.kind}" must not be async.`);
    const trial = STRICT_CHECKS.trialOf(player, Object.keys(model.metrics));
    return player.block ? { trial, block: blamed("block", player.block.bind(player)) } : { trial };
  };
  return { ...model, doubts: doubtsOf(model) };
}

async function load(module: string): Promise<GameManifest[]> {
  const source = { module, file: nearPath(fileURLToPath(module)) };
  const place = { file: source.file };
  registerLoaders();
  const exported: object = await import(module).catch((error: unknown) => {
    throw loadFault(source, error);
  });
  const models = [...new Set(Object.values(exported).flat().filter(isDefinedModel))];
  const games = [...new Set(Object.values(exported).flat().filter(isGame))];
  if (models.length + games.length === 0)
    throw new InputError("It exports no model. Write: export default defineModel({ … }), or defineGame({ … }).", {
      place,
    });
  const twice = models.find(({ kind }, i) => models.findIndex((model) => model.kind === kind) < i);
  if (twice) throw new InputError(`It exports two models of kind "${twice.kind}". Name each differently.`, { place });
  const adopted = models.map((model) => adopt(model, source));
  const kinds = Object.fromEntries(adopted.map((model) => [model.kind, { load: async () => model }]));
  if (games.length === 0) return [{ kinds }];
  const { adoptGame } = await import("./user-games.ts");
  return [{ kinds }, ...games.map((game) => adoptGame(game, source))];
}

/**
 * Marks a file's URL as a new load. Node keeps a module for good, so after an edit this thread would otherwise
 * play the old code beside workers that play the new.
 */
function freshUrl(path: string): string {
  const file = nearPath(path);
  if (!existsSync(path)) throw new InputError(`There is no file ${file}.`);
  if (isFolder(path) || !EXTENSIONS.includes(extname(path)))
    throw new InputError(`A model is a TypeScript or JavaScript file (${EXTENSIONS.join(", ")}).`, { place: { file } });
  return `${pathToFileURL(realpathSync(path)).href}?oddsmith=${++loads}`;
}

/** The models and games that a file exports, given its URL or, in a worker, the `module` of one of them. */
export async function loadUserModels(url: string): Promise<GameManifest[]> {
  const module = new URL(url).search ? url : freshUrl(fileURLToPath(url));
  const manifests = loaded.get(module) ?? load(module);
  loaded.set(module, manifests);
  return manifests;
}
