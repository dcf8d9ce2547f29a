// Invented monsters in each system's layouts. Means by hand: a dN is (N + 1) / 2; the higher of two d8 is 5.81, of two
// d10 7.15, of two d12 8.49; the lower of two d8 is 3.19. The damage modifier is the round's mean − 3.5, rounded.

import { expect, test } from "vitest";
import { read } from "./read.ts";

const briefsOf = async (name, content) => {
  const { briefs, problems } = await read(name, content);
  return [...briefs, ...problems.map(({ line, reason }) => `line ${line}, ${reason.split(":")[0]}`)];
};

test("Shadowdark, as it is copied from a book's column", async () => {
  const page = `SKY EEL
A long, pale eel that
swims through the air.
AC 16, HP 12, ATK 1 bite +6 (2d6 +
venom), MV near (fly), S +2, D +3, C +2, I
-2, W +4, Ch +5, AL L, LV 3
Thick Hide. Cold immune.

TAR MAT
AC 9, HP 30, ATK 2 frond (near) +4 (1d6) and 1 spear (close/near) -1 (1d4 + 1), MV near, S 2, D 0, C 3, I -4, W -3, Ch -4
Crush. Deals an extra die of
damage if both fronds hit.

Seer: AC 12 (leather + shield), HP 4, ATK 1 mace +1 (1d6) or 1 spell +2, MV near
Orb: AC 15, HP 20, ATK 2d4 ray and 1 bite +8 (2d6), MV near (fly)`;
  expect(await briefsOf("a.txt", page)).toEqual([
    "SKY EEL 12/4/2: venom",
    "TAR MAT 30/7/0: Crush",
    "Seer 4/0/0: spell",
    "Orb 20/4/2: ray",
  ]);
});

test("one d8+d8 does not make Cairn of rows that count their dice", async () => {
  const table = 'name,hp,damage\nBear,25,"2 claws (1d6), bite (1d10)"\nKnight,20,1d8+1d6\nOrc,15,d8+d8';
  expect(await briefsOf("a.csv", table)).toEqual(["Bear 25/9/0", "Knight 20/5/0", "Orc 15/2/0"]);
});

// By hand: the better attack alone, less 3.5: a d10 gives 2 and a d8 gives 1.
test.each([
  ["Bear\n6 HP, 5 WIL, claws (d8)", "sword (1d8), bow (1d6)", 1],
  ["Bear\n6 HP, claws (d8+d8)", "claws (d8), bite (d10, paralysed for 1d4 rounds)", 2],
])("beside %j, %s is Cairn's", async (first, attacks, damage) => {
  const [, ghoul] = await briefsOf("a.txt", `${first}\n\nGhoul\n6 HP, ${attacks}`);
  expect(ghoul.split("/")[1]).toBe(String(damage));
});

test("Cairn makes one attack a round", async () => {
  const page = `# Hill Lurker
14 HP, 1 Armor, 14 STR, 12 DEX, 4 WIL, claws (d8+d8), club (d10)
- Warty and slow.
- **Critical Damage**: It tears off a limb.

# Mob
**8 HP**, 12 STR, 9 WIL, torches (d10+d10, _blast_), _detachment_

# Wisp
3 HP, 6 STR, 17 DEX, 12 WIL

- **Hound** (3 HP, 1 Armor, bite d8)`;
  expect(await briefsOf("a.md", page)).toEqual([
    "Hill Lurker 14/2/1: Critical Damage",
    "Mob 8/4/0: blast; detachment",
    "Hound 3/1/1",
    "line 10, Wisp",
  ]);
});

test("Dungeon World has its attack first, and armor of 4 at most", async () => {
  const page = `Digger\tGroup, Large
Bite (d8+1 damage)\t10 HP\t3 Armor
Close, Reach
Instinct: To dig

Old Wyrm
Solitary, Huge
Bite (b[2d12]+1 damage, 4 piercing)
16 HP
5 Armor
Special Qualities: Molten blood, Wings

Shade: Touch (w[2d8+2] damage ignores armor), 11 HP, 0 Armor`;
  expect(await briefsOf("a.txt", page)).toEqual([
    "Digger 10/2/3",
    "Old Wyrm 16/6/4: 4 piercing; Molten blood",
    "Shade 11/2/0: ignores armor",
  ]);
});

test.each([
  ["claw +2 melee (1d4) or bite +1 melee (1d8)", "2d20", "9/6/0"],
  ["claw +2 melee (1d4) and bite +1 melee (1d8)", "1d20+1d14", "9/4/0"],
  ["claw +2 melee (1d4) / bite +1 melee (1d8)", "1d20", "9/1/0"],
  ["2 arms +2 melee (1d4) and beak +1 melee (1d6)", "3d20", "9/5/0"],
  ["touch attack +1 melee (1d4, DC 12 Fort save or 2d6)", "2d20", "9/2/0: dc 12 fort save or 2d6"],
  ["bite +1 melee (1 plus disease)", "special", "9/0/0: disease; its action dice"],
])("in Dungeon Crawl Classics, %s with Act %s is %s", async (attacks, act, brief) => {
  const line = `Imp: Init +0; Atk ${attacks}; AC 8; HD 2d8; MV 30'; Act\n${act}; SP infravision 60'; SV Fort +2; AL C.`;
  expect(await briefsOf("a.txt", line)).toEqual([`Imp ${brief}`]);
});

const attack = (name, hit, kind = "Melee") => ({
  name,
  desc: `${kind} Weapon Attack: +4 to hit, reach 5 ft. Hit: ${hit}`,
});
const BITE = attack("Bite", "5 (1d8 + 1) piercing damage.");
const CLAW = attack("Claw", "2 (1d4) slashing damage.");
const TAIL = attack("Tail", "3 (1d6) bludgeoning damage.");
const BOW = attack("Bow", "6 (1d12) piercing damage.", "Ranged");
const fifth = async (actions) => {
  const monster = { name: "Ox", armor_class: 8, hit_points: 20, challenge_rating: 1, actions };
  return (await briefsOf("a.json", JSON.stringify({ results: [monster] })))[0].replace(/^Ox 20\/(\d+)\/0/, "+$1");
};

test.each([
  ["It makes three attacks: one with its bite and two with its claws.", "+7"],
  ["It makes two melee attacks.", "+8"],
  ["It makes two attacks: one with its bite and one with its claws or tail.", "+6"],
  ["It makes two claw attacks. Or it makes two ranged attacks with its bow.", "+10"],
  ["It makes two tail attacks or uses its Bite twice.", "+8"],
  ["It makes two claw attacks. If it can, it also makes a tail attack.", "+5"],
  ["It makes three attacks, using Claw or Tail in any combination.", "+7"],
  ["It makes as many bite attacks as it has heads.", "+3: Multiattack"],
])("the Multiattack %j is %s", async (desc, brief) => {
  expect(await fifth([{ name: "Multiattack", desc }, BITE, CLAW, TAIL, BOW])).toBe(brief);
});

const choice = (options) => ({ choose: 1, from: { options } });

test.each([
  [[attack("Axe", "4 (1d8) damage, or 5 (1d10) damage if used with two hands, plus 3 (1d6) fire damage.")], "+6"],
  [[attack("Sting", "3 (1d6) damage, and a DC 11 save or take 9 (2d8) poison damage.")], /^\+0: Sting \(2d8 poison/],
  [
    [BITE, { name: "Breath", usage: { type: "recharge on roll", dice: "1d6" }, damage: [{ damage_dice: "6d6" }] }],
    "+2: Breath (6d6)",
  ],
  [[{ name: "Horn", attack_bonus: 5, damage_dice: "2d6", damage_bonus: 3 }], "+7"],
  [
    [{ name: "Axe", damage: [choice([{ damage_dice: "1d8" }, { damage_dice: "1d10" }]), { damage_dice: "1d6" }] }],
    "+6",
  ],
  [
    [
      {
        name: "Multiattack",
        action_options: choice([
          {
            items: [
              { action_name: "Claw", count: "2" },
              { action_name: "Bite", count: 1 },
            ],
          },
          { action_name: "Tail", count: 2 },
        ]),
      },
      BITE,
      CLAW,
      TAIL,
    ],
    "+7",
  ],
  [`<p><em><strong>Multiattack.</strong></em> It makes two tail attacks.</p><p><b>Tail.</b> ${TAIL.desc}</p>`, "+4"],
])("fifth-edition actions %#", async (actions, brief) => {
  expect(await fifth(actions)).toEqual(typeof brief === "string" ? brief : expect.stringMatching(brief));
});

test("a fifth-edition block in Markdown", async () => {
  const page = `## Ox
*Large beast, unaligned*
- **Armor Class** 9
- **Hit Points** 34 (4d10 + 12)

|STR|DEX|
|:-:|:-:|
|19 (+4)|10 (+0)|

### Actions
***Bite.*** ${BITE.desc}

***Roar (Recharge 6).*** All who hear take 7 (2d6) damage.`;
  expect(await briefsOf("a.md", page)).toEqual(["Ox 34/2/0: Roar (Recharge 6) (2d6 damage)"]);
});

test("of Obsidian's stat blocks, one that is broken costs only itself", async () => {
  const block = (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\``;
  const page = [
    "---\nname: Eel\nac: 13\nhp: 9\nattacks: bite (1d8)\n---",
    block("creature: Eel"),
    block("name: Bad\nhp: [4"),
    block(
      "layout: OSE\nname: Cat\nac: 4(15)\nhit_dice: 2D8\nnbr: 1d4\ntraits:\n  - { name: Rake, desc: 2d4 more. }\nactions:\n" +
        "  - { name: 2x Claw, desc: 'D20 to hit, 2 (1d3) damage' }\n  - { name: 1x Bite, desc: 4 (1d8) damage }",
    ).replace(/^/gm, "> "),
  ];
  expect(await briefsOf("a.md", page.join("\n"))).toEqual(["Eel 9/1/1", "Cat 9/5/2: Rake (2d4)", "line 13, Bad"]);
});

test("notes put together keep their names, though one's front matter is not quite YAML", async () => {
  const note = (name, portrait) =>
    `---\nname: ${name}\nPortrait: ${portrait}\nac: 14\nhp: 9\n---\n## ${name}\nAC 14, HP 9, ATK 1 bite +4 (1d10)\n`;
  expect(await briefsOf("a.md", note("Eel", "a: b.png") + note("Cat", "c.png"))).toEqual(["Eel 9/2/1", "Cat 9/2/1"]);
});

test("a morale score from 2 to 12 is kept, and one on another scale is not", async () => {
  const lines = ["ML 7", "Morale 8 (10)", "ML 65%", "ML 14", "MV 90'"].map(
    (end, i) => `Imp${"abcde"[i]}: AC 5 [14], HD 1, Att 1 × bite (1d4), ${end}`,
  );
  const scores = async (name, content) => (await read(name, content)).monsters.map(({ morale }) => morale);
  expect(await scores("old.txt", lines.join("\n"))).toEqual([7, 8, undefined, undefined, undefined]);
  expect(await scores("own.csv", "name,hp,damage,morale\nOrc,15,5,9\nRat,1,0,")).toEqual([9, undefined]);
});

test("a leader and a late arrival are read, and a column that means something else is said to be unused", async () => {
  const { monsters, notes } = await read("a.csv", "name,hp,leader,arrives,morale\nOrc,15,yes,,brave\nRat,1,,3,timid");
  expect(monsters).toMatchObject([{ leader: true }, { arrives: 3 }]);
  expect(notes).toBe("Not used from a.csv: morale.");
});
