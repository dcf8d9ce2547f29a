// Results to files and bytes: the text formats of `report/`, and PNG.

import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { InputError } from "../engine/errors.ts";
import { isKeyed } from "../engine/paths.ts";
import type { Result } from "../engine/result.ts";
import { builtIn } from "../games/catalogue.ts";
import { renderIllustrated, renderText, TEXT_FORMATS } from "../report/render.ts";
import { pictureNames } from "./picture-names.ts";
import { writeFiles } from "./write-files.ts";

export const FORMATS = [...TEXT_FORMATS, "png"] as const;
export type Format = (typeof FORMATS)[number];

const OTHER_EXTENSIONS: Record<string, Format> = { txt: "table", markdown: "md", htm: "html" };

export function formatOfPath(path: string): Format {
  const extension = extname(path).slice(1).toLowerCase();
  const format = FORMATS.find((each) => each === extension) ?? OTHER_EXTENSIONS[extension];
  if (typeof format === "string") return format;
  throw new InputError(`Its extension names no format. Use .txt, .${FORMATS.slice(1).join(", .")}, or give --format.`, {
    place: { file: path },
  });
}

/** A program in plain JavaScript may hand over a promise, or a scenario. */
export function refuseNonResults(results: unknown): void {
  if (![results].flat().every((each) => isKeyed(each) && Array.isArray(each.rows) && isKeyed(each.metrics)))
    throw new InputError("This is not a Result. Get one with await run(scenario).");
}

async function drawPng(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import("@resvg/resvg-js");
  // With no font, resvg silently drops all text.
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = ["DejaVuSans", "DejaVuSans-Bold"].map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: "DejaVu Sans" };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: 2 } }).render().asPng();
}

/** A Result, or a list of them, in any format. PNG gives bytes, the rest text. */
export async function render(results: Result | Result[], format: "png"): Promise<Uint8Array>;
export async function render(results: Result | Result[], format?: Exclude<Format, "png">): Promise<string>;
export async function render(results: Result | Result[], format: Format): Promise<string | Uint8Array>;
export async function render(results: Result | Result[], format: Format = "table"): Promise<string | Uint8Array> {
  refuseNonResults(results);
  if (!FORMATS.includes(format)) throw new InputError(`"${format}" is not a format. (${FORMATS.join(", ")})`);
  return format === "png" ? drawPng(await renderText(results, "svg", builtIn)) : renderText(results, format, builtIn);
}

/** The files that a report at `path` consists of: for Markdown, its charts as well. */
export async function reportFiles(
  results: Result | Result[],
  path: string,
  format: Format = formatOfPath(path),
): Promise<Map<string, string | Uint8Array>> {
  if (format !== "md" || !/\.(md|markdown)$/i.test(path)) return new Map([[path, await render(results, format)]]);
  refuseNonResults(results);
  const { markdown, pictures } = await renderIllustrated(results, await pictureNames(path), builtIn);
  return new Map([
    ...[...pictures].map(([name, svg]): [string, string] => [join(dirname(path), name), svg]),
    [path, markdown],
  ]);
}

/** Writes a report whole or not at all, in the format that its extension names. Returns the paths written. */
export async function save(results: Result | Result[], path: string, format?: Format): Promise<string[]> {
  const files = await reportFiles(results, path, format);
  writeFiles(files);
  return [...files.keys()];
}
