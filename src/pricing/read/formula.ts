// Finds a formula by its path or by its version.

import { InputError } from "../../engine/errors.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { loadDocument } from "../../read/document.ts";
import { baseName, portablePath, resolvePath, SHIPPED } from "../../read/files.ts";
import { refuseNewer } from "../../read/format-version.ts";
import { placeOf } from "../../read/origins.ts";
import { FORMULA_FORMAT, type Formula, OWN_POINTS } from "../formula/formula.ts";
import { isSameName } from "../game/card.ts";
import { withDrawbacks } from "./drawbacks.ts";
import type { GameReader, GameReading } from "./game-reader.ts";
import { hasOwnPoints, ownPoints } from "./own-points.ts";

const EXTENSION = /\.(ya?ml|json)$/i;
/** How many folders above a file are searched. Its path does not tell, as it may start from the working folder. */
const LEVELS = 16;

/** The `formulas` folders beside `file` and above it, then that of the working folder, then the shipped one. */
function foldersFor(file: string): string[] {
  const levels = file.startsWith(SHIPPED) ? 0 : LEVELS;
  const above = Array.from({ length: levels }, (_, up) => resolvePath(file, `${"../".repeat(up)}formulas`));
  return [...new Set([...above, "formulas", `${SHIPPED}formulas`])];
}

/** The file of each version that can be named, the nearest first. */
async function versionFiles({ files, file }: GameReading): Promise<{ version: string; path: string }[]> {
  const found = [];
  for (const folder of foldersFor(file)) {
    for (const name of (await files.list(folder)).sort().filter((each) => EXTENSION.test(each)))
      found.push({ version: name.replace(EXTENSION, ""), path: `${folder}/${name}` });
  }
  return found;
}

function checkIsFormula(document: unknown, path: string, version: string | undefined): Record<string, unknown> {
  refuseNewer(document, "formula", FORMULA_FORMAT, path);
  if (!isKeyed(document) || "kind" in document || "cards" in document) {
    throw new InputError("This is not a formula, which has keys such as version, shape and coefficients.", {
      place: { file: path, line: 1 },
    });
  }
  if (version && document.version != null && !isSameName(String(document.version), version)) {
    throw new InputError(`The file is named for ${version} but says it is ${document.version}. Make the two agree.`, {
      place: placeOf(document, ["version"]),
    });
  }
  delete document.$schema;
  return document;
}

async function loadFormula(path: string, version: string | undefined, reading: GameReading): Promise<Keyed> {
  const formula = checkIsFormula(await loadDocument(reading.files, path, reading.place), path, version);
  if (isSameName(String(formula.shape), "list")) formula.version ??= baseName(path).replace(EXTENSION, "");
  const source = path.startsWith(SHIPPED) ? "the version shipped with oddsmith" : `read from ${portablePath(path)}`;
  reading.notes.push(`${formula.version} is ${source}.${typeof formula.about === "string" ? ` ${formula.about}` : ""}`);
  return formula;
}

/** A formula that the game holds itself, and not in a file. */
function heldFormula(formula: Formula, { notes }: GameReading): Formula {
  if (formula.about) notes.push(`Under ${formula.version}: ${formula.about}`);
  return formula;
}

function ownPointsNoted(reading: GameReading): Formula {
  reading.notes.push(`The formula "${OWN_POINTS}" is the cards' own points.`);
  return ownPoints(reading);
}

const findFormula: GameReader = async (value, reading) => {
  if (typeof value !== "string" && typeof value !== "number") return value;
  const named = String(value).trim();
  if (EXTENSION.test(named) || /[/\\]/.test(named))
    return loadFormula(resolvePath(reading.file, named), undefined, reading);
  const files = await versionFiles(reading);
  const file = files.find(({ version }) => isSameName(version, named));
  const isOwnPoints = isSameName(named, OWN_POINTS);
  if (file && isOwnPoints)
    reading.notes.push(`Your file ${portablePath(file.path)} takes the place of the cards' own points as "${named}".`);
  const isShadowed = ({ version, path }: (typeof files)[number]): boolean =>
    path.startsWith(SHIPPED) && path !== file?.path && isSameName(version, named);
  if (file && files.some(isShadowed))
    reading.notes.push(`Your file ${portablePath(file.path)} takes the place of the ${named} shipped with oddsmith.`);
  if (file) return loadFormula(file.path, named, reading);
  if (isOwnPoints) return ownPointsNoted(reading);
  const held = Object.values(reading.game.formulas).filter((formula) => typeof formula !== "string");
  const formula = held.find(
    ({ version }) => isSameName(version, named.replaceAll("-", " ")) || isSameName(version, named),
  );
  if (formula) return heldFormula(formula, reading);
  const reason = unknownWord(named, "a formula version", [
    ...new Set([...held, ...files].map(({ version }) => version)),
  ]);
  throw new InputError(`${reason} Give a file's path, or save your own as formulas/${named.slice(0, 60)}.yaml.`, {
    place: reading.place,
  });
};

/** A path or a version. The report says which file was used. */
export const readFormula: GameReader = async (value, reading) =>
  withDrawbacks(await findFormula(value, reading), reading);

const readDefault = async (formula: string | Formula, reading: GameReading): Promise<unknown> =>
  typeof formula === "string" ? readFormula(formula, reading) : heldFormula(formula, reading);

/**
 * The formula asked for; or else the one that a warband names, sought from where it was written; or the game's usual
 * one. The cards' own points serve a game that has none.
 */
export const readWarbandFormula: GameReader = async (value, reading) => {
  if (value != null) return readFormula(value, reading);
  const { game, scenario } = reading;
  const naming = [scenario.cards, scenario.a, scenario.b].filter(isKeyed).find(({ formula }) => formula != null);
  if (naming) {
    const place = placeOf(naming, ["formula"]);
    return readFormula(naming.formula, { ...reading, file: place?.file ?? reading.file, place });
  }
  if (hasOwnPoints(reading)) {
    if (!game.definition.formulas) return ownPointsNoted(reading);
    reading.notes.push(
      `The cards have points of their own, which were not used. For those, add --formula ${OWN_POINTS}.`,
    );
  }
  if (game.formulas.hint) reading.onHint?.(game.formulas.hint);
  return readDefault(game.formulas.usual, reading);
};

/** What an audit is of: the formula asked for, or the roster's own points, or the game's usual one. */
export const readAuditedFormula: GameReader = async (value, reading) =>
  value == null && hasOwnPoints(reading) ? ownPointsNoted(reading) : readWarbandFormula(value, reading);

/** What a fit is compared with: the formula asked for, the one that it starts from, for a list the roster's own points, or the game's baseline. */
export const readBaseline: GameReader = async (value, reading) => {
  const { from, sweep, shape } = reading.scenario;
  if (value != null) return readFormula(value, reading);
  if (from != null || (isKeyed(sweep) && "from" in sweep)) return undefined;
  if (hasOwnPoints(reading)) {
    if (isSameName(String(shape), "list")) return ownPointsNoted(reading);
    reading.onHint?.(`To compare the fit with the cards' own points, add --baseline ${OWN_POINTS}.`);
  }
  return readDefault(reading.game.formulas.baseline, reading);
};
