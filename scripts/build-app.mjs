// Builds dist/app/: the workbench as a flat, static folder with relative addresses, so that it works under any path.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";

/** The files below a folder, in base64, by the paths that scenarios know them by. */
function contentsOf(folder, prefix) {
  return readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => !/(^|\/)\./.test(name) && statSync(`${folder}/${name}`).isFile())
    .sort()
    .map((name) => [prefix + name, readFileSync(`${folder}/${name}`, "base64")]);
}

/** Returns the paths of the files that went into the bundles. */
export async function buildApp() {
  const shipped = [...contentsOf("data", "oddsmith:"), ...contentsOf("scenarios", "scenarios/")];
  const { metafile } = await build({
    entryPoints: {
      index: "src/app/index.html",
      page: "src/app/main.tsx",
      style: "src/app/styles/index.css",
      answerer: "src/app/workers/answerer.ts",
      player: "src/app/workers/player.ts",
      painter: "src/app/workers/painter.ts",
    },
    outdir: "dist/app",
    bundle: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    mainFields: ["browser", "module", "main"],
    loader: { ".html": "copy", ".svg": "dataurl" },
    // cli-table3 tries for terminal colours, and does without them.
    external: ["@colors/colors/safe"],
    define: { SHIPPED_FILES: JSON.stringify(JSON.stringify(shipped)) },
    minify: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  const inputs = Object.keys(metafile.inputs).filter((input) => !input.startsWith("(disabled)"));
  writeFileSync("dist/app/LICENSES.txt", licencesOf(inputs));
  return inputs;
}
