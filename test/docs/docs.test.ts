// The manual is run: its commands, its scenarios, its code and its links.

import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { endingOf } from "../../scripts/programs.ts";
import { CLI, folderWith, oddsmith } from "../support/cli.ts";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs", { recursive: true }).map((name) => `docs/${name}`),
].filter((path) => path.endsWith(".md"));
const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));

function tokensOf(page, type) {
  const found = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

// The long analyses are run with little effort, and the workbench until it has printed its address.
const SHIM = `#!/bin/bash
run() { exec "${process.execPath}" "${CLI}" "$@"; }
case "$* " in
  "fit "*--games* | "fit "*--model*) run "$@" --threads 1 --quick --trials 1000 ;;
  "fit "*) run "$@" --threads 1 --quick --trials 100 --pairs 200 ;;
  "audit "*--model* | "audit "[!-]*) run "$@" --threads 1 --quick --trials 10 ;;
  "audit "*) run "$@" --threads 1 --quick --trials 2 --search 1000 ;;
  "metagame "*--model*) run "$@" --threads 1 --quick ;;
  "metagame "*) run "$@" --threads 1 --quick --trials 8 --miniatures 1 ;;
  "diff "*--base*) run "$@" --threads 1 --trials 100 ;;
  "lethality "*) run "$@" --threads 1 --trials 300 ;;
  "budget "*) run "$@" --threads 1 --trials 200 --sample 120 ;;
  "run "* | "diff "*) run "$@" --threads 1 ;;
  "app "*) [[ $* =~ --out ]] && run "$@"; exec 3< <(run "$@" --port 0 2>&1); read -r line <&3; kill $!; [[ $line =~ http:// ]] ;;
  *) run "$@" ;;
esac
`;

/** A git repository with the shipped examples, in which `oddsmith` is the built command and the library is installed. */
function scratch() {
  const folder = folderWith({ ".bin/oddsmith": SHIM, ".gitignore": "node_modules\n.bin\n" });
  chmodSync(join(folder, ".bin/oddsmith"), 0o755);
  for (const name of ["scenarios", "data", "examples"]) cpSync(name, join(folder, name), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/oddsmith"));
  const author = { GIT_AUTHOR_NAME: "test", GIT_COMMITTER_NAME: "test", EMAIL: "test@example.invalid" };
  const env = { ...process.env, ...author, PATH: `${join(folder, ".bin")}:${process.env.PATH}` };
  const sh = (script) => {
    const { status, stderr } = endingOf("bash", ["-ec", script], { cwd: folder, env });
    expect(status, `${script}\n${stderr}`).toBe(0);
  };
  sh("git init -q -b main && git add -A && git commit -qm start");
  return { sh, write: (name, text) => writeFileSync(join(folder, name), text) };
}

/** npm's scripts and installs have tests of their own, or are what runs this one; here they need only exist. */
function withoutNpm(script) {
  return script.replaceAll("npx oddsmith", "oddsmith").replace(/^npm (?:run )?(\S+).*$/gm, (line, name) => {
    expect([...Object.keys(scripts), "pack", "install", "ci"], line).toContain(name);
    return "";
  });
}

describe.each(PAGES)("%s", (page) => {
  const blocks = tokensOf(page, "code").filter(
    ({ lang, text }) => lang === "sh" || lang === "js" || (lang === "yaml" && /^kind:/m.test(text)),
  );

  if (blocks.length > 0) {
    test("its commands, scenarios and code run", () => {
      const { sh, write } = scratch();
      for (const { lang, text } of blocks) {
        if (lang === "sh") sh(withoutNpm(text));
        else {
          write(lang === "js" ? "example.mjs" : "example.yaml", text);
          sh(lang === "js" ? "node example.mjs" : "oddsmith run example.yaml");
        }
      }
    });
  }

  test("its links lead somewhere", () => {
    const anchorsOf = (path) =>
      tokensOf(path, "heading").map(({ text }) =>
        text
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const broken = [...tokensOf(page, "link"), ...tokensOf(page, "image")].filter(({ href }) => {
      if (/^https?:/.test(href)) return false;
      const [path, anchor] = href.split("#");
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(({ href }) => href)).toEqual([]);
  });
});

const LINES_IN_PAGES = new Set(
  PAGES.flatMap((page) => tokensOf(page, "code"))
    .filter(({ lang }) => lang === "sh")
    .flatMap(({ text }) => text.replaceAll("npx oddsmith", "oddsmith").split("\n")),
);

/** A long analysis that a page's test runs word for word, and that writes nothing for a later example to read. */
const isRunElsewhere = (line) =>
  LINES_IN_PAGES.has(line.trim()) &&
  /oddsmith (fit|audit|metagame|lethality|budget) /.test(line) &&
  !/--save|--keep|\.json/.test(line);

test.each([
  "",
  "run",
  "odds",
  "lethality",
  "budget",
  "cost",
  "fit",
  "audit",
  "metagame",
  "diff",
  "replay",
  "init",
  "app",
])("the examples in `oddsmith %s --help` run", (command) => {
  const examples = oddsmith([...(command ? [command] : []), "--help"]).stdout.split("Examples:\n")[1];
  expect(examples).toContain(`oddsmith ${command}`);
  scratch().sh(examples.replace(/.+/g, (line) => (isRunElsewhere(line) ? "" : line)));
});
