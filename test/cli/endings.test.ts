// However a run ends, the previous report stays and nothing half-written is left.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { endingOf } from "../../scripts/programs.ts";
import { CLI, expectRefusal, folderWith, oddsmith } from "../support/cli.ts";

const FILES = {
  "a.yaml": "kind: check\nsweep: { modifier: { from: -3, to: 3 } }",
  "long.yaml": "kind: fight\nmonsters: { hp: 30, count: 4 }\ntrials: 2000000000",
  "wide.yaml": "kind: fight\nheroes: {}\nsweep: { monsters.hp: { from: 1, to: 30 }, heroes.hp: { from: 1, to: 30 } }",
  // One block of these battles takes hours.
  "huge.yaml": `kind: battle
a: &host { count: 1000, move: 6, skill: 4, defense: 4, health: 9, actions: 2, weapons: { range: 1-12, attacks: 1, damage: 1 } }
b: *host
trials: 500000`,
  "report.md": "previous",
};

function expectUntouched(folder, files = FILES) {
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
  expect(readFileSync(join(folder, "report.md"), "utf8")).toBe("previous");
}

const shell = (script, cwd) =>
  endingOf("bash", ["-c", `oddsmith() { "${process.execPath}" "${CLI}" "$@"; }; ${script}`], { cwd });

/** CPU seconds that a process has used, from Linux's /proc. */
const cpuSeconds = (pid) => Number(readFileSync(`/proc/${pid}/stat`, "utf8").split(" ")[13]) / 100;

// Node has no handler for an instant as each job begins and ends. A signal just then ends the process without a word.
test.runIf(existsSync("/proc/self/stat")).each([
  ["long.yaml", "1"],
  ["long.yaml", "2"],
  ["huge.yaml", "1"],
])("Ctrl-C in %s on %s threads", { retry: 1 }, async (file, threads) => {
  const folder = folderWith(FILES);
  const child = spawn(process.execPath, [CLI, "run", file, "--threads", threads, "--out", "report.md"], {
    cwd: folder,
  });
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  while (cpuSeconds(child.pid) < 1) await setTimeout(50);
  child.kill("SIGINT");
  expect([...(await once(child, "close")), stderr]).toEqual([130, null, "Stopped.\n"]);
  expectUntouched(folder);
});

test.each([
  [
    "between jobs that are side by side",
    "audit --quick --threads 1",
    "vm.Script.prototype.runInNewContext",
    "++calls === 3",
  ],
  ["after the last wait of a run", "run a.yaml --format json", "JSON.stringify", "/toJson/.test(new Error().stack)"],
])("Ctrl-C %s is not lost", (_, command, method, isTime) => {
  // The process signals itself, as a call of that method ends.
  const signaller = `const vm = require("node:vm");
    let [usual, calls] = [${method}, 0];
    ${method} = function (...args) {
      const value = usual.apply(this, args);
      if (${isTime}) process.kill(process.pid, "SIGINT");
      return value;
    };`;
  const files = { ...FILES, "signaller.cjs": signaller };
  const cwd = folderWith(files);
  const line = ["--require", "./signaller.cjs", CLI, ...command.split(" "), "--out", "report.md"];
  expect(endingOf(process.execPath, line, { cwd })).toMatchObject({
    status: 130,
    stderr: "Stopped.\n",
  });
  expectUntouched(cwd, files);
});

test("a worker that dies", () => {
  const model = `import { isMainThread } from "node:worker_threads";
    import { defineModel, z } from "oddsmith";
    export default defineModel({ kind: "frail", schema: z.object({}), metrics: { x: { label: "X", type: "mean" } },
      prepare: () => (isMainThread ? { trial() {} } : process.exit(7)) });`;
  const files = { ...FILES, "frail.ts": model, "frail.yaml": "kind: frail\ntrials: 2000000000" };
  const folder = folderWith(files);
  const { status, stderr } = oddsmith(
    ["run", "frail.yaml", "--model", "frail.ts", "--threads", "2", "--out", "report.md"],
    folder,
  );
  expect([status, stderr]).toEqual([3, expect.stringMatching(/^A worker thread stopped: .*\n$/)]);
  expectUntouched(folder, files);
});

test("a disk that fills in the middle of a file", () => {
  const folder = folderWith(FILES);
  expectRefusal(shell("ulimit -f 2; oddsmith run a.yaml --out report.md", folder), /cannot be written/);
  expectUntouched(folder);
});

test.runIf(existsSync("/dev/full"))("a full disk behind stdout", () => {
  expectRefusal(shell("oddsmith run a.yaml > /dev/full", folderWith(FILES)), /the disk is full/);
});

test("a folder that cannot be written is refused before a long run", () => {
  const folder = folderWith(FILES);
  expectRefusal(oddsmith(["run", "long.yaml", "--out", "report.md/inside.html"], folder), /part of its path is a file/);
  // Even root can make nothing here.
  if (existsSync("/proc/self"))
    expectRefusal(oddsmith(["run", "long.yaml", "--out", "/proc/new/a.html"], folder), /cannot be written/);
  expectUntouched(folder);
});

test("a closed pipe", () => {
  const { status, stdout, stderr } = shell(
    "set -o pipefail; oddsmith run wide.yaml -f json | head -n 1",
    folderWith(FILES),
  );
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: "{\n", stderr: "" });
});
