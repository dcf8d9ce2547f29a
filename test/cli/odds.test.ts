import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";

const json = (...args) => JSON.parse(oddsmith(["odds", ...args, "--format", "json"]).stdout);

test("each expression is a row, and one that starts with a minus is no flag", () => {
  const { rows, command } = json("-3d6", "--seed", "3", "-d4", "-(1d6+1)", "-floor(3/2)", "2d6");
  expect(rows.map(({ params, metrics }) => [params.expression, metrics.mean.value])).toEqual([
    ["-3d6", -10.5],
    ["-d4", -2.5],
    ["-(1d6+1)", -4.5],
    ["-floor(3/2)", -1],
    ["2d6", 7],
  ]);
  expect(command).toBe("oddsmith odds -3d6 -d4 '-(1d6+1)' '-floor(3/2)' 2d6 --seed 3");
});

test("--bands alone means the RPG's, before the expression or after it", () => {
  // 2d6 is 6 or less in 15 rolls of 36.
  expect(json("2d6", "--bands").rows[0].metrics.miss.value).toBe(15 / 36);
  expect(json("--bands", "2d6").rows[0].metrics.miss.value).toBe(15 / 36);
  expect(json("--bands", "d6:..6", "2d6").rows[0].metrics.d6.value).toBe(15 / 36);
});

test("the terminal report has the answer, bars, fractions and the reading", () => {
  const { stdout } = oddsmith(["odds", "3d6kh2", "--fractions"]);
  expect(stdout).toContain("3d6kh2 averages 8.458 (203/24)");
  expect(stdout).toMatch(/^ 9 +16\.67% +█{40}$/m);
  // Two or three sixes: 16 rolls of 216.
  expect(stdout).toMatch(/^12 +7\.41% +7\.41% +100% +2\/27 +16$/m);
  expect(stdout).toContain("3 dice of 6 sides (keep the highest 2)");
});

test("exploding dice state the chance cut off", () => {
  // 6^-20.
  expect(oddsmith(["odds", "1d6!"]).stdout.replace(/\s+/g, " ")).toContain("cut off is 2.7e-16");
});

test("CSV has a line for each total", () => {
  const lines = parse(oddsmith(["odds", "1d4", "1d2*2", "-f", "csv"]).stdout, { columns: true, cast: true });
  expect(
    lines.map(({ expression, total, probability, at_least, at_most, mean }) => [
      expression,
      total,
      probability,
      at_least,
      at_most,
      mean,
    ]),
  ).toEqual([
    ["1d4", 1, 0.25, 1, 0.25, 2.5],
    ["1d4", 2, 0.25, 0.75, 0.5, 2.5],
    ["1d4", 3, 0.25, 0.5, 0.75, 2.5],
    ["1d4", 4, 0.25, 0.25, 1, 2.5],
    ["1d2*2", 2, 0.5, 1, 0.5, 3],
    ["1d2*2", 4, 0.5, 0.5, 1, 3],
  ]);
});

test.each([
  [["2d6", "1d6r<7"], /"1d6r<7", at character 4 \("r<7"\)/],
  [["10000d10000"], /limits of an exact answer/],
  [["2d6", "--bands", "hit"], /^--bands: "hit" is not a band/],
  [["2d6", "--fraction"], /unknown option/],
])("odds %j is refused", (args, message) => {
  const ended = oddsmith(["odds", ...args]);
  expectRefusal({ ...ended, stderr: ended.stderr.replace(/\n\(Did you mean.*/, "") }, message);
});

test("a fault in a scenario's expression names its line", () => {
  const folder = folderWith({ "roll.yaml": "kind: dice\nexpression: 2d6+1d0\n" });
  expectRefusal(oddsmith(["run", "roll.yaml"], folder), /^roll\.yaml:2:\d+ .*character 7/);
});

test("--dialect reads a pasted command as its tool does, and is repeated", () => {
  const { rows, command } = json("/r", "1d20cs>19+5", "--dialect", "roll20");
  expect(rows.map(({ metrics }) => metrics.mean.value)).toEqual([15.5]);
  expect(command).toContain("--dialect roll20");
});

test("a sum that the shell split at its spaces is one expression", () => {
  const { rows } = json("2d6", "+", "3", "1d4", "-", "1", "1d8+", "1");
  expect(rows.map(({ metrics }) => metrics.mean.value)).toEqual([10, 1.5, 5.5]);
});

test("dice that were probably meant otherwise are named beside the answer, or on stderr for a CSV", () => {
  expect(oddsmith(["odds", "1d20+1d4>=15", "-f", "md"]).stdout.split("\n\n")[1]).toMatch(/But check "1d4.*=15"/);
  expect(oddsmith(["odds", "1d20+1d4>=15", "-f", "csv"]).stderr).toMatch(/^Warning: "1d4>=15": this counts successes/);
  expect(oddsmith(["odds", "(1d20+1d4)>=15", "-f", "csv"]).stderr).toBe("");
});

test("a number after a named band gets a warning, and a range after one does not", () => {
  expect(json("2d6", "--bands", "win:7,11").details.warnings.join()).toMatch(/"win".*11 after it is a band of its own/);
  expect(json("2d6", "--bands", "miss:6-,7-9,10+").details.warnings).toBeUndefined();
});

test("a band may end at 00, which is 100", () => {
  expect(json("d100", "--bands", "hit:01-95,fumble:96-00").rows[0].metrics.fumble.value).toBe(0.05);
});
