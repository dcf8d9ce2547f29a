import { join } from "node:path";
import { expect, test } from "vitest";
import { game } from "../../../src/games/skirmish/game.ts";
import { diskFiles } from "../../../src/node/disk.ts";
import { readPlaytests } from "../../../src/pricing/read/playtests.ts";
import { workbookOf } from "../../read/table/workbook-of.ts";
import { folderWith } from "../../support/cli.ts";

const stats = "move: 5, skill: 4, defense: 5, health: 4, actions: 2";
const FILES = {
  "roster.yaml": ["Archer", "Spearman", "Xorn", "Sword & Board"]
    .map((name) => `- { name: ${name}, ${stats} }`)
    .join("\n"),
  "town-watch.yaml": "{ name: The Watch, formula: v2, cards: [{ from: roster.yaml, name: Archer, count: 4 }] }",
  "raiders.yaml": "[{ from: roster.yaml, name: Spearman, count: 5 }]",
  "broken.yaml": "[{ name: Ghost, move: fast }]",
};

async function read(content, files = FILES, name = "games.csv") {
  const path = join(folderWith({ ...files, [name]: content }), name);
  const reading = { game, files: diskFiles, file: "", place: undefined, scenario: {}, problems: [], notes: [] };
  const listOf = ({ cards }) => cards.map(({ count, name }) => `${count} ${name}`).join(", ");
  const matchups = (await readPlaytests(path, reading)).map((each) => ({
    ...each,
    a: listOf(each.a),
    b: listOf(each.b),
  }));
  return { matchups, problems: reading.problems };
}

test("games are gathered by matchup, however the winner is written", async () => {
  const winners = ["A", "1", "Warband 1", "the watch", "town-watch.yaml", "a wins", "b", "Raiders", "Draw", "tie"];
  const rows = winners.map((winner) => `town-watch.yaml;raiders;${winner};v2;fun`);
  expect(await read(["Warband 1;Warband 2;Result;Formula;Notes", ...rows].join("\r\n"))).toEqual({
    matchups: [{ a: "4 Archer", b: "5 Spearman", version: "v2", wins: 6, losses: 2, draws: 2 }],
    problems: [],
  });
});

test("the winner may be a player's name", async () => {
  const { matchups } = await read("Player 1,Army 1,Player 2,Army 2,Winner\nAsha,Archer,Dave,Spearman,dave");
  expect(matchups).toEqual([{ a: "1 Archer", b: "1 Spearman", wins: 0, losses: 1, draws: 0 }]);
});

test.each([
  ["3 Archer, Spearman", "3 Archer, 1 Spearman"],
  ["3x archers + 2 x Spearmen", "3 Archer, 2 Spearman"],
  ["3 × Archer; Spearman (2)", "3 Archer, 2 Spearman"],
  ["Archer x3 | 2xSpearman", "3 Archer, 2 Spearman"],
  ["2 Xorn, 2 Sword & Board", "2 Xorn, 2 Sword & Board"],
  ["Town Watch", "4 Archer"],
])("%s is read as %s", async (cell, cards) => {
  expect((await read(`a,b,winner\n"${cell}",Archer,a`)).matchups[0].a).toBe(cards);
});

test("a row that cannot be used is skipped with its line and its reason", async () => {
  const rows = [
    ["Archr,Spearman,a,v2", /Did you mean "Archer"/],
    ["Archer,Spearman,Dave,v2", /"Dave" does not say which side won/],
    ["Archer,Archer,Archer,v2", /does not say which side won/],
    ["Archer,,a,v2", /b is empty/],
    ["town-watch,Archer,a,v1", /mixes formula versions v1 and v2/],
    ["lost.yaml,Archer,a,v2", /There is no file lost.yaml/],
    ["broken,Archer,a,v2", /move/],
    ["101 Archer,Archer,a,v2", /1 to 100 miniatures/],
  ];
  const { matchups, problems } = await read(
    ["a,b,winner,version", "Archer,Spearman,a,v2", ...rows.map(([row]) => row)].join("\n"),
  );
  expect(matchups).toHaveLength(1);
  expect(problems).toEqual(
    rows.map(([, reason], i) => ({ file: "games.csv", line: i + 3, reason: expect.stringMatching(reason) })),
  );
});

test("a file with no usable game is refused", async () => {
  await expect(read("a,b,winner\n")).rejects.toThrow(/no row under the headings/);
  await expect(read("a,b\nArcher,Archer")).rejects.toThrow(/needs a row of headings with winner/);
  await expect(read("a,b,winner\nArcher,Archer,a", {})).rejects.toThrow(/games.csv:2 .*give a roster/);
});

test("a workbook is read with its dates, and with winners that are numbers", async () => {
  const day = new Date(Date.UTC(2024, 2, 9));
  const games = [1, 2, 2, "draw"].map((winner) => [day, "Town Watch", "2 Spearmen", winner, "v2"]);
  const workbook = workbookOf({ Games: [["Date", "Army 1", "Army 2", "Winner", "Version"], ...games] });
  expect(await read(workbook, FILES, "games.xlsx")).toEqual({
    matchups: [{ a: "4 Archer", b: "2 Spearman", version: "v2", wins: 1, losses: 2, draws: 1 }],
    problems: [],
  });
});

test("armies that are merged down over their rematches play each, and a winner merged over units is one game", async () => {
  const rows = [
    ["A", "B", "Winner"],
    ["Town Watch", "2 Spearmen", "A"],
    [null, null, "B"],
    [null, null, "B"],
    ["Xorn", "Archer", "A"],
    ["Archer", "Xorn", null],
  ];
  const workbook = workbookOf({ Games: Object.assign(rows, { merges: ["A2:A4", "B2:B4", "C5:C6"] }) });
  expect(await read(workbook, FILES, "games.xlsx")).toMatchObject({
    matchups: [
      { a: "4 Archer", wins: 1, losses: 2 },
      { a: "1 Xorn", wins: 1 },
    ],
    problems: [{ line: 6, reason: "Winner is empty." }],
  });
});

test("a score that became a date is named as one", async () => {
  await expect(read("a,b,winner\nArcher,Xorn,2-Jan")).rejects.toThrow(/a score that a spreadsheet made into a date/);
});
