// Expected values are worked out by hand from what each edit means.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { adopt } from "../../src/app/library/adopt.ts";
import { readOnce } from "../../src/app/library/kind.ts";
import { Library } from "../../src/app/library/library.ts";
import { landed, merge } from "../../src/app/library/merge.ts";

const doc = (id, content, more = {}) => ({ id: `@${id}`, kind: "note", name: id, content, ...more });
const hero = (name, hp = 8) => ({ name, hp });
const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => hero(name));

describe("two edits of one document", () => {
  test.for([
    ["different keys", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, c: 3 }, { a: 2, c: 3 }],
    ["one value: the later wins", { a: 1 }, { a: 2 }, { a: 3 }, { a: 2 }],
    ["two additions", [ann], [ann, bo], [ann, cy], [ann, bo, cy]],
    ["an edit below a removal", [ann, bo], [ann, hero("Bo", 9)], [bo], [hero("Bo", 9)]],
    ["an edit of what was removed", [ann, bo], [bo], [hero("Ann", 9), bo], [hero("Ann", 9), bo]],
    ["a rename and an edit", [ann, bo], [hero("Al"), bo], [hero("Ann", 9), bo], [hero("Al", 9), bo]],
    ["an edit, and a rename beside a removal", [ann, bo], [hero("Ann", 9), bo], [hero("Al")], [hero("Al", 9)]],
    ["the two ends of a range", [0, 12], [6, 12], [0, 24], [6, 24]],
    [
      "a rename by id beside an addition",
      [{ id: 1, ...ann }],
      [{ id: 1, ...bo }],
      [{ id: 2 }, { id: 1, ...hero("Ann", 9) }],
      [{ id: 2 }, { id: 1, ...hero("Bo", 9) }],
    ],
    ["different lines", "a\nb\nc", "A\nb\nc", "a\nb\nc\nd", "A\nb\nc\nd"],
    ["a removal above an addition", "a\nb\nc", "a\nc", "z\na\nb\nc", "z\na\nc"],
  ])("%s", ([, base, mine, theirs, both]) => {
    expect(merge(base, mine, theirs)).toEqual(both);
  });

  test("whatever either adds to a list is kept, what either removes is gone, and landing twice changes nothing", () => {
    const ids = [0, 1, 2, 3, 4, 5];
    const items = (list) => list.map((id) => ({ id }));
    fc.assert(
      fc.property(fc.subarray(ids), fc.subarray(ids), fc.subarray(ids), (base, mine, theirs) => {
        const merged = merge(...[base, mine, theirs].map(items));
        const stays = (id) =>
          base.includes(id) ? [mine, theirs].every((l) => l.includes(id)) : [...mine, ...theirs].includes(id);
        expect(merged.map(({ id }) => id).sort()).toEqual(ids.filter(stays));
        expect(merge(items(base), items(mine), merged)).toEqual(merged);
      }),
    );
  });

  test("if together they are unsound the later stands, and a document is never made over one that exists", () => {
    const change = { id: "@p", before: doc("p", [ann, bo]), after: doc("p", [ann]) };
    expect(landed(change, doc("p", [bo]), ({ content }) => content.length > 0)).toEqual(doc("p", [ann]));
    expect(landed({ id: "@p", after: doc("p", 1) }, doc("p", 2), () => true)).toEqual(doc("p", 2));
  });
});

describe("undo and redo", () => {
  function started(content) {
    const library = new Library(() => true);
    library.apply([{ id: "@p", after: doc("p", content) }]);
    const now = () => library.documents.get("@p");
    const set = (to, at) =>
      library.step("", () => library.apply([{ id: "@p", before: now(), after: doc("p", to) }]), at);
    return { library, set, content: () => now().content };
  }

  test("typing that is wiped at a stroke can be had back", () => {
    const { library, set, content } = started({ text: "" });
    for (const [at, text] of ["kind:", "kind: check, modifier: 1", "x"].entries()) set({ text }, at);
    library.undo();
    expect(content().text).toBe("kind: check, modifier: 1");
  });

  test("a drag is one step, and a pause or another control starts the next", () => {
    const { library, set, content } = started({ a: 0, b: 0 });
    for (const [a, b, at] of [
      [1, 0, 0],
      [2, 0, 100],
      [3, 0, 5000],
      [3, 1, 5100],
    ])
      set({ a, b }, at);
    const seen = ["undo", "undo", "undo", "undo", "redo"].map((move) => library[move]() && Object.values(content()));
    expect(seen).toEqual([[3, 0], [2, 0], [0, 0], undefined, [2, 0]]);
    set({ a: 7, b: 7 });
    expect(library.redo()).toBeUndefined();
  });

  test("undo takes back this window's change and leaves another's", () => {
    const { library, set, content } = started([ann, bo]);
    set([bo]);
    library.receive([["@p", doc("p", [bo, cy])]]);
    library.undo();
    expect(content()).toEqual([ann, bo, cy]);
  });

  test("what another window has edited since is kept by an undo, and by the redo after it", () => {
    const { library, set, content } = started([ann]);
    set([ann, bo]);
    library.receive([["@p", doc("p", [ann, hero("Bo", 12)])]]);
    expect(library.undo().changes).toEqual([]);
    library.redo();
    expect(content()).toEqual([ann, hero("Bo", 12)]);
  });

  test("a part of a step that fails leaves nothing behind, and the rest is one step", () => {
    const { library, set, content } = started([]);
    library.step("", () => {
      set([ann]);
      expect(() => library.step("", () => [set([ann, bo]), expect.unreachable()])).toThrow();
      set([...content(), cy]);
    });
    expect([content(), library.done.length]).toEqual([[ann, cy], 1]);
  });
});

describe("documents from elsewhere", () => {
  const family = (formula, count) => [
    doc("roster", { formula: "@formula", a: "@band" }),
    doc("band", { count }, { owner: "@roster" }),
    doc("formula", formula),
  ];
  const mapOf = (documents) => new Map(documents.map((each) => [each.id, each]));
  const added = (incoming, held, isSpare) => adopt(incoming, mapOf(held), isSpare).changes.map(({ after }) => after);

  test("are not added twice, and a changed part brings a copy of its owner", () => {
    expect(added(family(1, 1), family(1, 1))).toEqual([]);
    const copies = added(family(1, 2), family(1, 1));
    expect(copies).toEqual([
      doc("roster~1", { formula: "@formula", a: "@band~1" }, { name: "roster (2)" }),
      doc("band~1", { count: 2 }, { name: "band", owner: "@roster~1" }),
    ]);
    expect(added(family(1, 2), [...family(1, 1), ...copies])).toEqual([]);
  });

  test("go on referring to their own, and replace only what is spare", () => {
    expect(added(family(2, 1), family(1, 1))[1].content.formula).toBe("@formula~1");
    expect(added([doc("p", 2)], [doc("p", 1)], () => true)).toEqual([doc("p", 2)]);
  });
});

test("a long list is read again only where it changed, and is refused as it would be if read whole", () => {
  const item = z.strictObject({ name: z.string(), hp: z.number().min(1).default(8) });
  const list = z.array(readOnce(item));
  const [first] = list.parse([{ name: "Ann" }]);
  const again = list.parse([first, { name: "Bo" }]);
  expect(again).toEqual([ann, bo]);
  expect(again[0]).toBe(first);
  const faulty = [first, { ...first, hp: 0 }];
  expect(list.safeParse(faulty).error.issues).toMatchObject(z.array(item).safeParse(faulty).error.issues);
});
