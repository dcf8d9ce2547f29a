// Expected values are worked by hand: 1d8 averages 4.5, which is +1.

import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each([
  ["It has a second attack with its tail.", ": more attacks"],
  ["Each hit deals 1-6 extra.", ": dice in its description: 1-6"],
  ["Whoever touches it takes 5 fire damage.", ": dice in its description: 5 fire damage"],
  ["It never attacks against the odds, and lives for 10-20 years.", ""],
  ["It takes only half damage from edged weapons.", ": resists weapons"],
  ["Saving Throws D12 W13 P14 B15 S16 (2)", ""],
])("under a stat line: %s", async (prose, named) => {
  const { briefs } = await read("a.txt", `Ape: AC 12, HP 9, Att 1 axe (1d8)\n${prose}`);
  expect(briefs).toEqual([`Ape 9/1/0${named}`]);
});

test.each([
  ["Up to three targets. Hit: 4 (1d8) damage.", ": Bite (several targets)"],
  ["Hit: 4 (1d8) damage. It bites twice.", ": Bite (more attacks)"],
  ["Hit: 1d8 + its level.", ": Bite (+ its level)"],
  ["Hit: `dice:1d8|text(4)` (`1d8`) piercing damage.", ""],
])("in an action: %s", async (desc, named) => {
  const monster = { name: "Ape", ac: 12, hp: 9, actions: [{ name: "Bite", desc }] };
  expect((await read("a.json", JSON.stringify(monster))).briefs).toEqual([`Ape 9/1/0${named}`]);
});

test("a column that counts a Multiattack is named", async () => {
  const { briefs } = await read("a.csv", "name,ac,hp,damage,Multiattack\nApe,12,9,1d8,2\nEel,12,9,1d8,");
  expect(briefs).toEqual(["Ape 9/1/0: Multiattack: 2", "Eel 9/1/0"]);
});

test.each(["monster: Ape\nhp: 40", "name: Big Ape\nextends: Ape\nhp: 40\nattacks: rock (2d6)"])(
  "a stat block that changes another monster is listed: %j",
  async (yaml) => {
    const page = ["name: Eel\nhp: 9\ndamage: 1", yaml].map((block) => `\`\`\`statblock\n${block}\n\`\`\``).join("\n");
    const { briefs, problems } = await read("a.md", page);
    expect(briefs).toEqual(["Eel 9/1/0"]);
    expect(problems[0].reason).toContain('It takes stats from "Ape"');
  },
);

test("prose that opens with a size sets none", async () => {
  const { monsters } = await read("a.txt", "Ape: AC 12, HP 9, Att 1 axe (1d8)\nSmall groups lair in caves, and sleep.");
  expect(monsters[0].size).toBe("medium");
});
