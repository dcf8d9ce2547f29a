import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { expectRefusal, folderWith, oddsmith } from "../../support/cli.ts";

test("the exploit of v3 is in the headline, and as a saved warband it wins as the audit says", () => {
  const folder = folderWith({
    "watch.yaml": readFileSync("scenarios/skirmish/town-watch.yaml", "utf8").replace(/^formula:.*/m, ""),
    "roster.yaml": readFileSync("scenarios/skirmish/roster.yaml", "utf8"),
    "battle.yaml": "kind: battle\na: exploit.yaml\nb: watch.yaml\ntrials: 200",
  });
  const json = (...args) => JSON.parse(oddsmith([...args, "--format", "json"], folder).stdout);
  const args = ["audit", "--formula", "v3", "--quick", "--save", "exploit.yaml"];
  oddsmith([...args, "--out", "audit.json"], folder);
  const audit = JSON.parse(readFileSync(join(folder, "audit.json"), "utf8"));
  const [best] = audit.details.versions[0].exploits.found;
  expect(audit.rows[0].metrics.exploit.value).toBeGreaterThan(0.95);
  expect(parse(readFileSync(join(folder, "exploit.yaml"), "utf8")).cards).toEqual(best.cards);
  const [headline] = oddsmith(["run", "audit.json", "--format", "md"], folder).stdout.match(/.*an average game.*/);
  expect(headline.replaceAll("\\", "")).toContain(`${best.cards[0].count} × ${best.cards[0].name}`);
  expect(json("cost", "exploit.yaml").details.total).toBe(best.cost);
  expect(json("run", "battle.yaml").rows[0].metrics.score.value).toBeGreaterThan(0.8);
  expectRefusal(oddsmith(args, folder), /already exists/);
});

test("piercing is of no use against snipers, but is not said to buy nothing among armored cards", () => {
  const roster = `
- { name: Sniper, move: 4, skill: 2+, defense: 6+, health: 3, actions: 1, abilities: [Pierce], weapons: { range: 6-30, attacks: 1, damage: 4 } }
- { name: Guard, move: 5, skill: 4+, defense: 4+, health: 4, actions: 2, weapons: { range: melee, attacks: 2, damage: 2 } }
- { name: Archer, move: 6, skill: 4+, defense: 6+, health: 3, actions: 2, weapons: { range: 1-18, attacks: 2, damage: 1 } }
- { name: Ogre, move: 5, skill: 4+, defense: 4+, health: 12, actions: 2, weapons: { range: melee, attacks: 3, damage: 3 } }`;
  const args = ["audit", "--roster", "roster.yaml", "--quick", "--format", "json"];
  const { details } = JSON.parse(oddsmith(args, folderWith({ "roster.yaml": roster })).stdout);
  const pierce = details.statSteps.find(({ step }) => step === "Pierce");
  expect(pierce.buysNothing).toBe(false);
  expect(pierce.score.value).toBeGreaterThan(0.5);
});

test("a fit to cards that can never meet is not saved", () => {
  const cards = [2, 5, 9].map((health) => ({
    name: `Post ${health}`,
    ...{ move: 0, skill: 4, defense: 5, health, actions: 2, weapons: { range: "melee", attacks: 2, damage: 2 } },
  }));
  const folder = folderWith({ "posts.json": JSON.stringify(cards) });
  const args = ["fit", "--roster", "posts.json", "--shape", "list", "--quick", "--save", "posts.yaml"];
  expectRefusal(oddsmith(args, folder), /every game was a draw/);
  expect(existsSync(join(folder, "posts.yaml"))).toBe(false);
});

describe("the headline warns", () => {
  const version = `
version: house
shape: list
prices: { Frog: 10, Toad: 12 }
legal: { unique: [Tode] }
definitions: { Leap: { move: 3 } }
fittedOn: { play: "mission annihilation, mission objectives, terrain open" }`;
  const roster = `
- { name: Frog, move: 6, skill: 4, defense: 5, health: 3, actions: 2, abilities: [Leap], weapons: { range: melee, attacks: 2, damage: 1 } }
- { name: Toad, move: 4, skill: 4, defense: 4, health: 5, actions: 2, weapons: { range: melee, attacks: 2, damage: 1 } }`;
  const warnings = (...args) => {
    const folder = folderWith({ "house.yaml": version, "roster.yaml": roster });
    const shared = ["--formula", "house.yaml", "--roster", "roster.yaml", "--quick", "--format", "json"];
    return JSON.parse(oddsmith([...args, ...shared], folder).stdout).details.warnings;
  };

  // Leap is played as the version recorded it.
  test("of a misspelt list rule, and of a mission that the version was fitted to and that is not played", () => {
    expect(warnings("audit")).toEqual([
      expect.stringMatching(/name Tode, which the roster does not have/),
      expect.stringMatching(/plays annihilation\. For the same, add --mission annihilation,objectives/),
    ]);
  });

  test("of no mission, if --mission is given once for each", () => {
    const missions = ["--mission", "annihilation", "--mission", "objectives"];
    expect(warnings("metagame", "--budget", "40", ...missions)).toEqual([expect.stringMatching(/Tode/)]);
  });
});
