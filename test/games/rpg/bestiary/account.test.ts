import { expect, test } from "vitest";
import { rowsSkipped } from "../../../../src/engine/result.ts";
import { read } from "./read.ts";

const ENTRIES = {
  "old.txt": "Ape: AC 5 [14], HD 4+1 (19hp), Att 2 × claw (1d4), 1 × bite (1d8), MV 120' (40'), ML 7. It hoots.",
  "long.txt":
    "Ape\nArmor Class: 5\nHit Dice: 4\nMove: 120'\nAttacks: 2 claws/1 bite\nDamage: 1-4/1-4/1-8\nDiet: fruit\n\nIt hoots.",
  "dcc.txt": "Ape: Init +1; Atk claw +2 melee (1d6); AC 13; HD 2d8; MV 30'; Act 2d20; SP hoots; SV Fort +2; AL C.",
  "shadowdark.txt":
    "APE\nA hairy beast.\nAC 12, HP 9, ATK 2 fist (near) +0 (1d6) or 1 rock +1 (1d4), MV near, LV 2\nHoot. Very loud.",
  "cairn.md": "## Ape\n\n7 HP, 1 Armor, 13 STR, 6 WIL, claws (d8+d8)\n\n- It hoots.",
  "world.txt": "Ape\nBite (d8+1 damage 1 piercing) 10 HP 3 Armor\nInstinct: To hoot",
  "own.csv": "name,hp,damage,armor,notes,kin\nApe,15,5,1,It hoots,Apes",
  "old.csv": "name,hd,ac,attacks,damage,special\nApe,4,5,2 claws or rock,1d4 claw or 1d6 rock,hoots",
  "fence.md":
    "# Ape\n```statblock\nname: Ape\nac: 13\nhp: 18\nactions:\n  - name: 2x fist\n    desc: 4 (1d8) damage\n```\nIt hoots.",
  "fifth.yaml":
    "name: Ape\nac: 13\nhp: 18\nactions:\n  - name: Multiattack\n    desc: It makes two fist attacks.\n  - name: Fist\n    desc: 'Hit: 4 (1d8) damage.'",
  "keys.yaml": "name: Ape\nac: 13\nhp: 18\nattacks:\n  - name: fist\n    damage: 1d8\n    note: hard",
};

/** The entry with a die that it does not have, at the end of each word after its name. */
function withDieEverywhere(entry, extra) {
  const from = entry.search(/(?<=ape)\W/i) + 1;
  return [...entry.matchAll(/(?<=[\w)\].])(?=[ ,;\n]|$)/g)]
    .filter(({ index }) => index > from && !/(name: Ape|HD|```\w*|:)$/.test(entry.slice(0, index)))
    .map(({ index }) => entry.slice(0, index) + extra + entry.slice(index));
}

test.each(Object.entries(ENTRIES))(
  "a die put anywhere in %s is used, named, or costs the monster",
  async (file, entry) => {
    const lost = [];
    for (const text of [" 7d9", " (spit 7d9)"].flatMap((extra) => withDieEverywhere(entry, extra))) {
      const found = await read(file, text).catch((error) => {
        if (error.name !== "InputError") throw error;
      });
      const [{ name = "", conversion = "", leftOut = "" } = {}] = found?.monsters ?? [];
      const used = conversion.match(/[^;]* a round|^(HD|hp) [\dd+ ]* →/g) ?? [];
      if (found?.problems.length === 0 && !`${name} ${used} ${leftOut}`.includes("7d9")) lost.push(text);
    }
    expect(lost).toEqual([]);
  },
);

test.each([
  ["Att 1 × bite (1d6), MV 90', NA 2d6 (3d10), TT 1d6 × 100 gp", undefined],
  ["Att 1 × bite (1d6) or 1 × kick (1d4)", undefined],
  ["D 1d6 (axe). Immune to poison.", undefined],
  ["D 1d6 (rot)", "rot"],
  ["#AT 2 claws/1 gaze, D 1d4/1d4", "gaze"],
  ["Att 1 × poisoned dagger (1d4)", "poison"],
  ["D 1d6; Special: breathes fire for 2d6, infravision", "breathes fire for 2d6"],
  ["D 1d6. Its touch turns flesh to stone.", "petrification"],
  ["D 1d6\n- **Hug:** 2d8 more damage.", "Hug (2d8 more damage)"],
])("with %j, what is left out is %s", async (rest, leftOut) => {
  expect((await read("a.txt", `Ape: AC 5, HD 2, ${rest}`)).monsters[0].leftOut).toBe(leftOut);
});

test("a note after one of the game's own modifiers is named, unless it only says what deals the blow", async () => {
  const notes = ["5", "5/bite", "5 (1d8+1)", "5 + 1d6 fire", "5 (2 attacks)", "5 rot"];
  const { briefs } = await read("a.csv", ["name,hp,damage", ...notes.map((note, i) => `M${i},9,${note}`)].join("\n"));
  expect(briefs.map((brief) => brief.slice(3))).toEqual(
    ["", "", ": 1d8+1", ": 1d6 fire", ": 2 attacks", ": rot"].map((rest) => `9/5/0${rest}`),
  );
});

test("a page's headings say whose prose is whose", async () => {
  const page =
    "# Swamp\nRoll 1d6.\n## Toad\nAC 7, HD 2, D 1-4\n### Spit\nIt deals 3d6.\n## Frog\nSee Toad.\n## Wisp\nLife 4, sting (d6)";
  const { briefs, problems, notes } = await read("a.md", page);
  expect(briefs).toEqual(["Toad 9/0/0: dice in its description: 3d6"]);
  expect(problems).toMatchObject([{ line: 10 }]);
  expect(notes).toMatch(/Frog is another name for Toad/);
});

test("an ability that is played is not left out", async () => {
  const { briefs } = await read("a.csv", "name,hp,damage,abilities\nA,5,2 + stun,stun\nB,5,2 + stun,");
  expect(briefs).toEqual(["A 5/2/0", "B 5/2/0: stun"]);
});

test.each([
  ["a.txt", "Ape: AC 5, HD 2, MV 90'"],
  ["a.csv", "name,hd,hp\nApe,2,9"],
  ["a.csv", "name,hp,notes\nApe,9,bites for 2d6"],
  ["a.json", '{"name":"Ape","ac":13,"hp":9,"image":"ape.png","actions":[{"name":"Hoot","desc":"Loudly."}]}'],
])("in %s %j the monster is unread rather than +0", async (file, content) => {
  await expect(read(file, content)).rejects.toThrow(/:\d .*Ape: It has no attack/);
});

test("a monster that is said to have no attack is ranked", async () => {
  expect((await read("a.txt", "Cap: AC 7, HD 2, Att none")).briefs).toEqual(["Cap 9/0/0"]);
});

test("a long list of problems has one for each cause, which holds its rows", async () => {
  const rows = Array.from({ length: 40 }, (_, i) => (i % 2 ? `M${i},5,1,` : `M${i},5,many,1d6`));
  const { problems } = await read("a.csv", ["name,ac,hd,damage", "Ape,5,1,1d6", ...rows].join("\n"));
  expect(problems).toMatchObject([
    { line: 3, reason: expect.stringMatching(/^20 rows have hit dice .* M0: HD "many".* M2 \(line 5\)/) },
    { line: 4, reason: expect.stringMatching(/^20 rows have no attack/) },
  ]);
  expect(rowsSkipped(problems)).toBe(40);
});

test.each([
  ["Armor 2 + shield", "armor + shield"],
  ["Armor 2 (+1 shield)", "armor +1 shield"],
  ["Armor 2 (mail and shield)", undefined],
  ["Armor 2, attacks twice", "attacks: twice"],
  ["Armor 2. Makes three attacks a round.", "more attacks"],
  ["Armor 2. It has four attacks per round.", "more attacks"],
  ["Armor 2. Makes two attacks.", "more attacks"],
])("in the game's own stats, %j leaves out %s", async (rest, leftOut) => {
  expect((await read("a.txt", `Troll: HP 22, Damage 4, ${rest}`)).briefs).toEqual([
    `Troll 22/4/2${leftOut ? `: ${leftOut}` : ""}`,
  ]);
});
