import { describe, expect, test } from "vitest";
import { run } from "../../../src/index.ts";

const SID = {
  level: 1,
  traits: ["Rake", "Skirmisher"],
  attributes: { END: 1, FIN: 1 },
  training: { Dueling: 2, Kineticism: 1, Influence: 1, Craft: 1, "Problem Solving": 1 },
};

const resultOf = (build) => run({ kind: "thrum-build", ...build }, { threads: 1 });
const sheetOf = async (build) =>
  Object.fromEntries(Object.entries((await resultOf(build)).rows[0].metrics).map(([name, { value }]) => [name, value]));

describe("the sheet", () => {
  // By the abilities' texts: 3 + END 2 + 1 + ⌊END 2 / 2⌋; 2 + FOC 0 + 1; 4 + 1.
  test("counts passive abilities", async () => {
    const holt = {
      level: 2,
      traits: ["Hero", "Loomer"],
      attributes: { POW: 1, END: 1 },
      training: { Brawling: 2, Mesmerism: 1, Ninjutsu: 1 },
      abilities: ["Indefatigable a", "Composed", "Fleet Footed"],
    };
    expect(await sheetOf(holt)).toMatchObject({ end: 2, fatigueTolerance: 7, stressTolerance: 3, speed: 5 });
    const { details, notes } = await resultOf(holt);
    expect(details.working.speed).toBe("4 + Fleet Footed 1");
    expect(notes).toContain("Half an attribute rounds down, by our ruling halves.");
  });

  test("Sid has the page's figures, with Stealth by its formula", async () => {
    expect(await sheetOf(SID)).toMatchObject({
      pow: 0,
      end: 1,
      fin: 2,
      ref: 1,
      rea: 0,
      foc: 0,
      fatigueTolerance: 4,
      stressTolerance: 2,
      initiative: 1,
      evasion: 1,
      resilience: 1,
      resolve: 0,
      speed: 4,
      effort: 4,
      dueling: 3,
      kineticism: 1,
      ninjutsu: 2,
      mesmerism: 2,
      influence: 2,
      craft: 2,
      problemSolving: 1,
      stealth: 2,
    });
  });

  test("each Art uses the attributes in its row and column of the sheet", async () => {
    // By hand, from the two formulas.
    expect(await sheetOf({ level: 12, attributes: { POW: 4, REF: 2, REA: 2, FOC: 1 } })).toMatchObject({
      struction: 2,
      athletics: 3,
      leadership: 2,
      craft: 0,
      stealth: 1,
      influence: 0,
      research: 1,
      problemSolving: 2,
      reconnaissance: 1,
      resolve: 1,
      stressTolerance: 3,
      brawling: 5,
      archery: 5,
      animism: 5,
      dueling: 3,
      infusion: 4,
      kineticism: 4,
      elementalism: 4,
    });
    expect(await sheetOf({ level: 12, attributes: { END: 2, FOC: 6 } })).toMatchObject({
      struction: 1,
      craft: 1,
      research: 1,
      leadership: 3,
      influence: 3,
      reconnaissance: 3,
      athletics: 0,
    });
  });

  test("the level bonus rises at levels 1, 5 and 9", async () => {
    const { rows } = await resultOf({ sweep: { level: { from: 0, to: 12 } } });
    expect(rows.map(({ metrics }) => metrics.archery.value)).toEqual([0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);
  });

  test("an upgraded trait gives +2 to its attribute and +2 training", async () => {
    const sheet = await sheetOf({ level: 5, traits: ["Sage", "Sage", "Quill", "Loomer"] });
    expect(sheet).toMatchObject({ rea: 2, foc: 1, end: 1, problemSolving: 2, infusion: 3, struction: 0 });
    expect(await sheetOf({ traits: "Hero" })).toMatchObject({ pow: 1, athletics: 1, brawling: 1 });
  });

  test("names are read in any case, and Artist and Weaver stand for Rake and Skirmisher", async () => {
    const training = { dueling: 2, KINETICISM: "1", influence: 1, craft: 1, problemSolving: 1 };
    expect(await sheetOf({ traits: ["artist", "Weaver"], attributes: { end: 1, Fin: 1 }, training })).toEqual(
      await sheetOf(SID),
    );
    await expect(resultOf({ training: { Duelling: 1 } })).rejects.toThrow(/Did you mean "Dueling"/);
  });

  test("it shows its arithmetic, its waste and its unspent points", async () => {
    const { details, notes, scenario, rows } = await resultOf(SID);
    expect(details.working.dueling).toBe("⌊(FIN 2 + training 2) / 2⌋ + ⌈level 1 / 4⌉");
    expect(details.wasted).toEqual(["Craft", "Kineticism"]);
    expect(notes[0]).toBe("Unspent at level 1: 4 of 4 Utility ability points, 4 of 4 Combat ability points.");
    expect((await run(scenario)).rows).toEqual(rows);
  });

  // FIN 2 + training 3 is odd, as is FIN 1 + training 4.
  test.each([
    [2, 3, {}, ["Dueling"]],
    [2, 3, { novas: "A Pound of Fleche" }, []],
    [2, 3, { abilities: "Parry and Riposte" }, []],
    [1, 4, { abilities: "Pivot b" }, ["Dueling"]],
    [1, 4, { abilities: "Pivot a b" }, []],
    [1, 4, { masteries: { arts: "Dueling" } }, []],
  ])("with FIN %i, Dueling %i and %j, a point is spare in %j", async (FIN, Dueling, picks, spare) => {
    const { details } = await resultOf({ level: 8, attributes: { FIN }, training: { Dueling }, ...picks });
    expect(details.spare).toEqual(spare);
  });
});

describe("budgets", () => {
  // The columns of the page's table.
  const TABLE = {
    "Utility traits": [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2],
    "Combat traits": [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2],
    "attribute points": [2, 2, 3, 4, 4, 4, 4, 5, 5, 7, 7, 8, 9],
    "Utility training points": [3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9],
    "Combat training points": [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9],
    "Utility ability points": [3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9],
    "Combat ability points": [3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9],
    "Mastery points": [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2],
    "Nova points": [0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3],
  };
  const times = (count, item) => Array(count).fill(item);
  const SPEND = {
    "Utility traits": (n) => ({ traits: times(n, "Hero") }),
    "Combat traits": (n) => ({ traits: times(n, "Quill") }),
    "attribute points": (n) => ({ attributes: { POW: n - 1, FOC: 1 } }),
    "Utility training points": (n) => ({ training: { Craft: n - 1, Stealth: 1, Archery: 1 } }),
    "Combat training points": (n) => ({ training: { Dueling: n - 1, Archery: 1, Craft: 1 } }),
    "Utility ability points": (n) => ({ training: { Craft: 1 }, abilities: times(n, "Craft") }),
    "Combat ability points": (n) => ({
      training: { Dueling: 2 },
      abilities: [{ art: "Dueling", upgrades: 1 }, ...times(n - 2, "Dueling")],
    }),
    "Mastery points": (n, level) => ({
      training: { Craft: level < 3 ? 3 : 4 },
      masteries: times(n, { arts: "Craft" }),
    }),
    "Nova points": (n, level) => ({
      training: { Dueling: TABLE["Combat training points"][level] },
      novas: n ? { art: "Dueling", upgrades: n - 1 } : [],
    }),
  };

  test.each(Object.keys(TABLE))("%s may be spent to the table's total and no further", async (name) => {
    for (const [level, allowed] of TABLE[name].entries()) {
      const { details } = await resultOf({ level, ...SPEND[name](allowed, level) });
      expect(details.spending).toContainEqual(expect.objectContaining({ name, spent: allowed, allowed }));
      await expect(resultOf({ level, ...SPEND[name](allowed + 1, level) })).rejects.toThrow(
        `too many ${name}: ${allowed + 1} spent, and level ${level} gives ${allowed}`,
      );
    }
  });

  test("level 13 is beyond the table", async () => {
    await expect(resultOf({ level: 13 })).rejects.toThrow(/level: 13 is too high/);
  });
});

describe("prerequisites", () => {
  const nova = (training, upgrades) => ({ training: { Archery: training }, novas: { art: "Archery", upgrades } });
  const mastery = (Craft, Stealth) => ({ training: { Craft, Stealth }, masteries: { arts: ["Craft", "Stealth"] } });
  const upgraded = (training) => ({ training: { Dueling: training }, abilities: { art: "Dueling", upgrades: 2 } });

  test.each([
    [{ traits: "Rake", abilities: "Craft" }, { traits: "Hero", abilities: "Craft" }, /needs training of 1 or more/],
    [upgraded(4), upgraded(3), /at most ⌊training \/ 2⌋ upgrades/],
    [nova(3, 0), nova(2, 0), /a Nova needs training 3/],
    [nova(5, 1), nova(4, 1), /first upgrade needs training 5/],
    [nova(7, 2), nova(6, 2), /second upgrade needs training 7/],
    [nova(3, 0), { training: { Archery: 3 }, novas: ["Archery", "Archery"] }, /one Nova/],
    [nova(3, 0), { training: { Craft: 3 }, novas: "Craft" }, /belongs to a Combat Art/],
    [upgraded(4), { training: { Craft: 4 }, abilities: { art: "Craft", upgrades: 1 } }, /only Combat abilities/],
    [mastery(2, 2), mastery(3, 1), /Mastery needs training 2 in both its Arts or 4 in one/],
    [mastery(0, 4), mastery(0, 3), /Mastery needs/],
    [mastery(2, 2), { training: { Craft: 2 }, masteries: { arts: ["Craft", "Craft"] } }, /Mastery needs/],
  ])("%j is legal and %j is not", async (legal, illegal, rule) => {
    expect((await resultOf({ level: 12, ...legal })).rows).toHaveLength(1);
    await expect(resultOf({ level: 12, ...illegal })).rejects.toThrow(rule);
  });
});

describe("a build as players write it", () => {
  test("traits may be in one line, and keys may be left empty", async () => {
    expect(await sheetOf({ ...SID, traits: "rake, Weaver", abilities: null })).toEqual(await sheetOf(SID));
    expect(await sheetOf({ traits: null, attributes: null, training: null, novas: null })).toEqual(await sheetOf({}));
  });

  test("points listed twice under two spellings are refused, not overwritten", async () => {
    await expect(resultOf({ attributes: { FIN: 2, fin: 2 } })).rejects.toThrow(/FIN is listed twice/);
  });
});

test.each([
  ["Composed", 1, true],
  ["Composed", ["a"], false],
  ["Addle", 1, false],
])("%s with the upgrades %j has a note that the sheet leaves them out: %s", async (name, upgrades, isNoted) => {
  const { notes } = await resultOf({ level: 5, training: { Mesmerism: 2 }, abilities: [{ name, upgrades }] });
  expect(notes.some((note) => note.includes("does not say which upgrades"))).toBe(isNoted);
});

test("an override reaches an attribute in any letter case", async () => {
  const { rows } = await run({ kind: "thrum-build", ...SID }, { set: { "attributes.end": 0 } });
  expect(rows).toEqual((await resultOf({ ...SID, attributes: { END: 0, FIN: 1 } })).rows);
  expect(rows).not.toEqual((await resultOf(SID)).rows);
});
