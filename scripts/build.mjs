// Builds dist/: the command, the library and its types, the worker, and the workbench.
// Dependencies are bundled, which halves the time that a small question takes.

import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";

rmSync("dist", { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: {
    cli: "src/cli/main.ts",
    index: "src/index.ts",
    worker: "src/node/worker.ts",
    "model-hooks": "src/node/model-hooks.mjs",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // These find their own files at run time, or are native. `canvas` is Vega's optional renderer.
  external: ["piscina", "tsx", "@resvg/resvg-js", "canvas"],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  logLevel: "warning",
});
chmodSync("dist/cli.js", 0o755);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], { stdio: "inherit" });

const inputs = Object.keys(metafile.inputs);
if (existsSync("scripts/build-app.mjs")) inputs.push(...(await (await import("./build-app.mjs")).buildApp()));
writeFileSync("dist/LICENSES.txt", licencesOf(inputs));
