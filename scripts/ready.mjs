// Installs and builds whatever is missing or out of date. It has no dependencies, so it works in a fresh clone.

import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const newestIn = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((name) => changed(`${folder}/${name}`)));
// Output goes to stderr, so that `npm pack` and piped reports stay clean.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

// As `prepare`, this runs at the end of an install, which may have left the lockfile newer.
const isInstalling = process.env.npm_lifecycle_event === "prepare" && changed("node_modules/esbuild") > 0;
if (!isInstalling && changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false");
}

const sources = Math.max(changed("package-lock.json"), ...["src", "scripts", "data", "scenarios"].map(newestIn));
if (changed("dist/LICENSES.txt") < sources) run(`"${process.execPath}" scripts/build.mjs`);
