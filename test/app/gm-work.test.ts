// Expected values are worked out by hand.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isSound } from "../../src/app/library/kind.ts";
import { readLibrary } from "../../src/app/library/library-file.ts";
import { merge } from "../../src/app/library/merge.ts";
import { editHero } from "../../src/app/tabs/encounter/edit-hero.ts";
import { PARTY } from "../../src/app/tabs/encounter/encounter-work.ts";
import { replaced } from "../../src/app/tabs/encounter/identity.ts";
import { ownAbilities } from "../../src/app/tabs/encounter/own-abilities.ts";
import { DUNGEON } from "../../src/app/tabs/session/session-work.ts";
import { create, find } from "../../src/app/work/documents.ts";
import { library } from "../../src/app/work/store.ts";
import { closeness } from "../../src/games/rpg/lethality/name-words.ts";

test.for([
  ["Rat, Giant", "giant rat", 2],
  ["Rat, Giant", " GIANT  rats ", 2],
  ["Rat, Giant", "gia", 1],
  ["Rat, Giant", "giant bat", 0],
  ["Rat, Giant", "", 2],
  ["Rat, Giant", "(", 0],
  ["Naïad", "naiads", 2],
  ["Efreeti", "éfreeti", 2],
  ["Wolf, Dire", "dire wolves", 2],
  ["Werewolf*", "wolves", 1],
  ["Octopus, Giant", "octopuses", 2],
  ["Will-o'-Wisp", "will o wisp", 2],
  ["Lizard Man", "lizardman", 1],
  ["Wasp", "apes", 0],
])("%s is found from '%s' with closeness %i", ([name, sought, expected]) => {
  expect(closeness(name, sought)).toBe(expected);
});

test("a hero who is renamed and edited in one window, while another edits the party, is still one hero", () => {
  const base = [
    { name: "Ann", hp: 8, armor: 0 },
    { name: "Bo", hp: 8, armor: 0 },
  ];
  const renamed = replaced(base, 0, { ...base[0], name: "Anna" });
  const mine = replaced(renamed, 0, { name: "Anna", hp: 8, armor: 2 });
  const theirs = [...replaced(base, 0, { ...base[0], hp: 12 }), { name: "Cy", id: "@c" }];
  for (const heroes of [merge(base, mine, theirs), merge(base, theirs, mine)]) {
    expect(heroes).toMatchObject([{ name: "Anna", hp: 12, armor: 2 }, { name: "Bo" }, { name: "Cy" }]);
    expect(PARTY.toFile({ name: "Band", content: PARTY.schema.parse({ heroes }) })[1]).not.toMatch(/\bid:/);
  }
  expect(PARTY.schema.safeParse({ heroes: [{ id: "a", hp: 0 }] }).error.issues[0].path).toEqual(["heroes", 0, "hp"]);
});

test.for([
  [0, "Anna", ["Anna", "Guard 2", "Cy", "best"]],
  [1, "Watch", ["ann", "Watch 2", "Cy", "best"]],
  // These two would hand the roll to someone else.
  [0, "Cy", ["ann", "Guard 2", "Cy", "best"]],
  [0, "Random", ["ann", "Guard 2", "Cy", "best"]],
  // The other party still has a Cy.
  [2, "Cyril", ["ann", "Guard 2", "Cy", "best"]],
])("when hero %i is renamed %s, the traps are rolled by %j, and one Undo takes it all back", ([at, name, expected]) => {
  library.documents.clear();
  const partyOf = (...heroes) => create(PARTY, "Band", PARTY.schema.parse({ heroes }));
  const [party] = [partyOf({ name: "Ann" }, { name: "Guard", count: 2 }, { name: "Cy" }), partyOf({ name: "Cy" })];
  const places = ["ann", "Guard 2", "Cy", "best"].map((who) => ({ id: who, room: { check: { who, miss: {} } } }));
  const { id } = create(DUNGEON, "Crypt", DUNGEON.schema.parse({ places }));
  const before = new Map(library.documents);

  editHero(party, at, { ...party.content.heroes[at], name });
  expect(find(PARTY, party.id).content.heroes[at].name).toBe(name);
  expect(find(DUNGEON, id).content.places.map(({ room }) => room.check.who)).toEqual(expected);
  library.undo();
  expect(library.documents).toEqual(before);
});

test("of abilities with one name, the last file's is played, and only a real difference is remarked on", () => {
  const file = (name, text) => ({ name, content: { bytes: Buffer.from(text).toString("base64url") } });
  const files = [
    file("a.yaml", "{ Ice Grip: { penalty: 1 }, gore: { damage: 2 }, hex: { penalty: 1 } }"),
    file("b.json", '{ "abilities": [{ "name": "ice-grip", "penalty": 2 }, { "name": "gore", "damage": 2 }] } // ours'),
  ];
  expect(ownAbilities(files, [{ name: "hex", penalty: 3 }])).toMatchObject({
    definitions: [
      { name: "ice-grip", penalty: 2 },
      { name: "gore", damage: 2 },
      { name: "hex", penalty: 1 },
    ],
    remarks: [
      '"Ice Grip" is played as b.json defines it, and not as a.yaml does.',
      '"hex" is played as a.yaml defines it, and not as the party does.',
    ],
  });
});

test("the frozen library with a dungeon still opens", async () => {
  const blob = new Blob([readFileSync("test/frozen/workbench-dungeon-1/library.json")]);
  const documents = await readLibrary(blob, "library.json");
  expect(documents.map(({ kind }) => kind)).toEqual(["party", "encounter", DUNGEON.name]);
  expect(documents.filter((document) => !isSound(document))).toEqual([]);
});
