import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { expectRefusal, folderWith, oddsmith } from "../../support/cli.ts";

const ROSTER = resolve("scenarios/skirmish/roster.yaml");
const fit = (args, folder) => JSON.parse(oddsmith(["fit", "--quick", ...args, "--format", "json"], folder).stdout);
const read = (folder, file) => readFileSync(join(folder, file), "utf8");

test("a fitted sum is fairer than v1, prices the sample roster, and is remade by the command in its file", () => {
  const folder = folderWith();
  const { rows } = fit(["--save", "formulas/v4.yaml", "--threads", "2"], folder);
  expect(rows.map(({ params }) => params.formula)).toEqual(["v1", "fitted"]);
  expect(rows[1].metrics.imbalance.high).toBeLessThan(rows[0].metrics.imbalance.low);
  expect(oddsmith(["cost", ROSTER, "--formula", "v4"], folder).stdout).toMatch(/Under v4, the total for 21/);

  const saved = read(folder, "formulas/v4.yaml");
  const again = folderWith({ "formulas/v4.yaml": "old" });
  oddsmith([...parse(saved).fittedOn.command.split(" ").slice(1), "--force", "--threads", "1"], again);
  expect(read(again, "formulas/v4.yaml")).toBe(saved);
});

test("best comes with the floor, and its seeded fit is frozen", () => {
  const folder = folderWith();
  oddsmith(["fit", "--shape", "best", "--quick", "--exploits", "1", "--out", "fit.json"], folder);
  const { rows, details } = JSON.parse(read(folder, "fit.json"));
  expect(rows[1].metrics.imbalance.value).toBeLessThan(0.6 * rows[0].metrics.imbalance.value);
  // If this changes, so has the fit or the battle: say why in the commit. v2 and v3 stay as they are.
  const { game, ...formula } = details.formula;
  expect(game).toBe("skirmish");
  expect(createHash("sha256").update(JSON.stringify(formula)).digest("hex").slice(0, 12)).toBe("7447ae74354e");
  const page = oddsmith(["run", "fit.json", "--format", "html"], folder).stdout;
  for (const part of [
    /floor \(a free price per card\)/,
    /Fair price, from battles/,
    /Worst misses/,
    /min-maxer searched/,
  ])
    expect(page).toMatch(part);
});

test("a new ability gets its price in one command, a stronger one a higher price, and the rest stays", () => {
  const abilities = "- { name: Nudge, passive: true, move: 0.1 }\n- { name: Ward, passive: true, guard: 2 }";
  const args = ["--from", "v2", "--roster", ROSTER, "--abilities", "mine.yaml", "--pin"];
  const { details, rows } = fit(args, folderWith({ "mine.yaml": abilities }));
  const v2 = parse(readFileSync("data/formulas/v2.yaml", "utf8"));
  expect(details.formula).toMatchObject({ coefficients: v2.coefficients, abilities: v2.abilities });
  const [nudge, ward] = details.numbers;
  expect([nudge.name, ward.name, rows[0].params.formula]).toEqual(["Nudge", "Ward", "v2"]);
  expect(nudge.estimate.high).toBeLessThan(ward.estimate.low);
});

test.each([
  [["--save", "v2.yaml", "--pairs", "50000"], /v2.yaml.*already exists.*--force/],
  [["--save", "v4"], /Name a YAML or JSON file/],
  [["--shape", "summ"], /--shape.*Did you mean "sum"/],
  [["--shape", "expression"], /expression: is missing/],
  [["--expression", "a * helth"], /--expression.*Did you mean "health"/],
  [["--pin"], /--pin.*--from/],
  [["--limit", "health=6-1"], /lower number first/],
  [["--limit", "health=1-6", "--roster", ROSTER], /cannot be limited for a roster/],
  [["--method", "exact"], /no exact solver/],
])("fit %j is refused, and nothing is overwritten", (args, message) => {
  const folder = folderWith({ "v2.yaml": "mine" });
  expectRefusal(oddsmith(["fit", ...args], folder), message);
  expect(read(folder, "v2.yaml")).toBe("mine");
});
