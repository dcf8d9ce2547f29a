// Tables of games and rosters that are laid out otherwise than we read them.

import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../src/index.ts";
import { folderWith } from "../../support/cli.ts";

function refit(games, roster?) {
  const folder = folderWith({ "games.csv": games.join("\n"), "cards.csv": roster ?? "" });
  return run({ kind: "fit", games: join(folder, "games.csv"), ...(roster && { roster: join(folder, "cards.csv") }) });
}

const GAMES = ["2 Ox,5 Rat,A", "1 Ox,5 Rat,B", "1 Ox,2 Rat,A", "1 Ox,3 Rat,B"];
const PLAIN = ["A,B,Winner", ...GAMES];
const withColumn = (heading, cell) => [`A,B,Winner,${heading}`, ...GAMES.map((game, i) => `${game},${cell(i)}`)];

test("an army under a merged heading is refused", async () => {
  await expect(refit(["A,,B,Winner", "2 Ox,1 Rat,5 Rat,A", "1 Ox,,3 Rat,B"])).rejects.toThrow(
    /"1 Rat" looks like part of an army/,
  );
});

test.each([
  [withColumn("Allies A", () => "1 Rat"), undefined, /columns were not read: Allies A/],
  [["Winner,A,B,", "A,2 Ox,5 Rat,3 turns", "B,1 Ox,5 Rat,5 turns"], undefined, /columns were not read: \(no heading\)/],
  [withColumn("", () => "1 Ox"), undefined, /columns were not read: \(no heading\)/],
  [withColumn("Game", (i) => i >> 1), undefined, /columns were not read: Game/],
  [["Game,A,B,Winner", ...[0, 2, 1, 3].map((i) => `${i % 2},${GAMES[i]}`)], undefined, /share a number under "Game"/],
  [withColumn("Game", (i) => i), undefined, /columns were not read: Game/],
  [PLAIN, "Unit,Models,Points\nRat,10,20\nOx,1,6", /Rat was taken to cost 20 each/],
  [PLAIN, "Name;Points\nRat;400\nOx;1.200", /1.200 were read as 1.2/],
])("%j with the roster %j gets a note", async (games, roster, note) => {
  expect((await refit(games, roster)).notes.join(" ")).toMatch(note);
});

test("a bye is no army, and an empty slot no card", async () => {
  const { details, problems } = await refit([...PLAIN, "2 Ox,BYE,A", '"2 Ox, None",6 Rat,B']);
  expect(Object.keys(details.formula.prices).sort()).toEqual(["Ox", "Rat"]);
  expect(problems).toMatchObject([{ line: 6, reason: expect.stringMatching(/"BYE" names no army/) }]);
});
