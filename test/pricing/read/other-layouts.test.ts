// Tables of games and rosters that are laid out otherwise than we read them.

import { join } from "node:path";
import { expect, test } from "vitest";
import { render, run } from "../../../src/index.ts";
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

// 40 games between different armies, won by side a when i is no multiple of 3.
const SEASON = Array.from({ length: 40 }, (_, i) => [`${1 + (i % 5)} Ox`, `${3 + (i % 8)} Rat`, i % 3 ? "A" : "B"]);
const season = (headings, rowOf) => [headings, ...SEASON.flatMap(rowOf).map((row) => row.join())];
const rewritten = (write) => season("A,B,Winner", ([a, b, winner]) => [[`"${write(a)}"`, `"${write(b)}"`, winner]]);
const turned = ([a, b, winner]) => [b, a, winner === "A" ? "B" : "A"];
const withPlayers = (playersOf) =>
  season("A,B,Winner,Player A,Player B", (game, i) => [[...game, ...playersOf(game, i)]]);
const bracketed = (army, numberOf) =>
  `"${Array(parseInt(army, 10)).fill(army.replace(/\d+ (.*)/, (_, name) => `${name} (${numberOf(name)})`))}"`;

test.each([
  ["nothing", season("A,B,Winner", (game) => [game]), undefined],
  ["games listed from both sides", season("A,B,Winner", (game) => [game, turned(game)]), /listed twice/],
  [
    "the same with one result mistyped",
    season("A,B,Winner", (game, i) => [game, i ? turned(game) : [game[1], game[0], game[2]]]),
    /listed twice/,
  ],
  [
    "nothing in return games that often end otherwise",
    season("A,B,Winner", (game, i) => [game, i % 4 ? turned(game) : [game[1], game[0], game[2]]]),
    undefined,
  ],
  [
    "nothing in return games of which one in twenty ends otherwise",
    season("A,B,Winner", (game, i) => [game, i % 20 ? turned(game) : [game[1], game[0], game[2]]]),
    undefined,
  ],
  [
    "nothing in two armies that are dealt by turns",
    season("A,B,Winner,Player A,Player B", ([, , winner], i) => {
      const players = [`P${Math.floor(i / 4)}`, `Q${Math.floor(i / 4)}`];
      return [["2 Ox", "5 Rat", winner, ...(i % 4 ? players : players.toReversed())]];
    }),
    undefined,
  ],
  [
    "nothing in fixed warbands with counts in brackets",
    season("A,B,Winner", ([, , winner], i) => [
      [
        ...[i % 4, (i + 1) % 4].map((n) => `"${[..."abcd"].map((c, k) => `${c.repeat(4 + 3 * n)} (${k + 1})`)}"`),
        winner,
      ],
    ]),
    undefined,
  ],
  ["players who keep an army", withPlayers(([a, b]) => [`Has ${a}`, `Has ${b}`]), /kept to their own armies/],
  [
    "nothing in factions",
    season("A,B,Winner,Team A,Team B", ([a, b, won]) => [[a, b, won, `F${a}`, `F${b}`]]),
    undefined,
  ],
  ["nothing in players who change", withPlayers((_, i) => [`P${i % 3}`, `Q${i % 3}`]), undefined],
  [
    "points in brackets",
    season("A,B,Winner", ([a, b, winner]) => {
      const armies = [a, b].map((army) => bracketed(army, (name) => (name === "Ox" ? 12 : 4)));
      return [[...armies, winner]];
    }),
    /"Ox \(12\)" was read as 12 miniatures/,
  ],
  [
    "nothing in counts in brackets",
    season("A,B,Winner", (game) => [game.map((cell) => cell.replace(/(\d+) (.*)/, "$2 ($1)"))]),
    undefined,
  ],
  ["two versions", season("A,B,Winner,Version", (game, i) => [[...game, `v${i % 2}`]]), /v0 and v1 were pooled/],
  [
    "counts after names",
    rewritten((army) => army.replace(/(\d+) (.*)/, "$2: $1")),
    /"Ox: 1" and "Ox: 2" were priced as/,
  ],
  ["counts in words", rewritten((army) => army.replace("2 ", "two ")), /"Ox" and "two Ox" were priced as different/],
  ["points after a card", rewritten((army) => army.replace("2 Ox", "$& (24 pts)")), /"Ox" and "Ox \(24 pts\)"/],
  ["a faction before a count", rewritten((army) => `Elves: ${army}`), /"Elves: 1 Ox" and "Elves: 2 Ox"/],
  [
    "nothing in variants that are counted",
    rewritten((army) => army.replace(/Ox|Rat/, (name) => `Panzer ${name.length}`)),
    undefined,
  ],
  ["nothing in variants with a hyphen", rewritten((army) => `${army}, T-${army.length}`), undefined],
  ["nothing in variants that stand together", rewritten((army) => army.replace("Ox", "Ox 3 + Ox 4")), undefined],
  [
    "league points",
    season("A,B,Result", ([a, b, winner], i) => [[a, b, i < 3 ? 0 : winner === "A" ? 2 : 1]]),
    /under Result, 0 could not be read, and we took 1 as a win and 2 as a loss for side A/,
  ],
  [
    "nothing in one stray number",
    season("A,B,Result", ([a, b, winner], i) => [[a, b, i < 1 ? 0 : winner === "A" ? 1 : 2]]),
    undefined,
  ],
])("a table's headline warns of %s", async (_, games, warning) => {
  const result = await refit(games);
  expect(result.details.warnings).toEqual(warning && [expect.stringMatching(warning)]);
  if (warning) expect((await render(result, "md")).split("\n\n")[1].replaceAll("\\", "")).toMatch(warning);
});

test.each([
  ["bullets", (army) => `- ${army}\n• 1 Elk`],
  ["slashes", (army) => `${army} / 1 Elk`],
  ["a total", (army) => `${army}, 1 Elk, 100 pts`],
  ["a total after a slash", (army) => `${army} + 1 Elk / 100 pts`],
  ["a total on its own line", (army) => `${army}\n1 Elk\nTotal: 100 points`],
])("armies with %s are the same armies", async (_, write) => {
  const [written, plain] = await Promise.all([write, (army) => `${army}, 1 Elk`].map((each) => refit(rewritten(each))));
  expect(written.scenario.games).toEqual(plain.scenario.games);
});

test.each([
  ["Sherman / 76mm", undefined],
  ["Knight / 2 Daggers", "Name,Points\nRat,2\nKnight / 2 Daggers,6"],
])("%s is one card", async (name, roster) => {
  const { details } = await refit(
    PLAIN.map((row) => row.replace("Ox", name)),
    roster,
  );
  expect(Object.keys(details.formula.prices).sort()).toEqual([name, "Rat"].sort());
});

test("a report is written where no card has both won and lost", async () => {
  expect(await render(await refit(PLAIN.slice(0, 2)), "md")).toMatch(/Ox never lost.*Rat never won/);
});

test("players called A to D are told from the sides by who ever wins", async () => {
  const players = (i) => ["ABCD"[i % 4], "ABCD"[(i + 3) % 4]];
  const gamesIn = async (table) => (await refit(table)).scenario.games.games;
  const plain = await gamesIn(season("A,B,Winner", (game) => [game]));
  expect(await gamesIn(withPlayers((_, i) => players(i)))).toEqual(plain);
  const byName = ([a, b, winner], i) => [[a, b, players(i)[winner === "A" ? 0 : 1], ...players(i)]];
  expect(await gamesIn(season("A,B,Winner,Player A,Player B", byName))).toEqual(plain);
  // Two players called A and B change seats, and one row does not say who sat where.
  const seated = (i) => (i === 0 ? ["", ""] : i % 2 ? ["B", "A"] : ["A", "B"]);
  const rivals = ([a, b, winner], i) => [[a, b, seated(i)[winner === "A" ? 0 : 1] || winner, ...seated(i)]];
  expect(await gamesIn(season("A,B,Winner,Player A,Player B", rivals))).toEqual(plain);
});
