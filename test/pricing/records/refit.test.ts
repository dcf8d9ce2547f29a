import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mean, sum } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { createSampler } from "../../../src/dice/sampler.ts";
import { render, run } from "../../../src/index.ts";
import { recordsFile } from "../../../src/pricing/records/keep.ts";
import { folderWith } from "../../support/cli.ts";
import { gameWith } from "../game/known-game.ts";

// Their mean is 10, as that of a fitted list is.
const PRICES = { Peasant: 3, Archer: 6, Pikeman: 8, Wolf: 10, Knight: 14, Troll: 19 };

/** Games between random armies, won by the Bradley–Terry rule on known prices. `shape` may change an army or reject it. */
function drawGames(
  count,
  seed,
  {
    prices = PRICES,
    steepness = 5,
    shape = (army) => army,
    isPlayed = (ratio) => Math.abs(Math.log(ratio)) < 0.5,
  } = {},
) {
  const dice = createSampler(seed);
  const army = () =>
    shape(
      Object.fromEntries(
        Array.from({ length: dice.between(1, 3) }, () => [dice.pick(Object.keys(prices)), dice.between(1, 8)]),
      ),
    );
  const total = (each) => sum(Object.entries(each).map(([name, n]) => n * prices[name]));
  const games = [];
  while (games.length < count) {
    const [a, b] = [army(), army()];
    if (!isPlayed(total(a) / total(b), a, b)) continue;
    const isWon = dice.fraction() < 1 / (1 + (total(b) / total(a)) ** steepness);
    games.push({ a, b, wins: Number(isWon), losses: Number(!isWon) });
  }
  return games;
}

const fit = (games, more = {}) => run({ kind: "fit", games: { games }, ...more }, { threads: 1 });
const fitFile = (files, more = {}) => {
  const folder = folderWith(files);
  const [games] = Object.keys(files);
  return run(
    { kind: "fit", games: join(folder, games), ...more, ...(more.roster && { roster: join(folder, more.roster) }) },
    { threads: 1 },
  );
};
const cell = (army) =>
  `"${Object.entries(army)
    .map(([name, count]) => `${count} ${name}`)
    .join(", ")}"`;
const tableOf = (games) =>
  ["a,b,winner", ...games.map(({ a, b, wins }) => `${cell(a)},${cell(b)},${wins ? "a" : "b"}`)].join("\n");
const headline = async (result) => (await render(result, "md")).split("\n\n")[1];
const widest = ({ details }) => Math.max(...details.cards.map(({ fair }) => fair.high / fair.value - 1));

describe("from games drawn with known prices", () => {
  test("about 95% of the intervals hold the true price", async () => {
    const held = [];
    for (let seed = 1; seed <= 100; seed++) {
      const { cards } = (await fit(drawGames(300, seed))).details;
      expect(mean(cards.map(({ fair }) => fair.value))).toBeCloseTo(10, 9);
      held.push(...cards.map(({ card, fair }) => Number(fair.low <= PRICES[card] && PRICES[card] <= fair.high)));
    }
    // Intervals a fifth too narrow would hold 88%, and ones a third too wide 99%.
    expect(mean(held)).toBeGreaterThan(0.92);
    expect(mean(held)).toBeLessThan(0.98);
  });

  test("so do they where all games are at even points, and luck counts for more than we first assume", async () => {
    const own = { ...PRICES, Archer: 3, Troll: 28 };
    const total = (army) => sum(Object.entries(army).map(([name, count]) => count * own[name]));
    const isPlayed = (_, a, b) => Math.abs(total(a) / total(b) - 1) < 0.04;
    const roster = Object.entries(own).map(([name, points]) => ({ name, points }));
    const held = [];
    for (let seed = 1; seed <= 40; seed++) {
      const { cards } = (await fit(drawGames(200, seed, { isPlayed, steepness: 2 }), { roster })).details;
      // The true prices, on the roster's mean of 11.
      held.push(
        ...cards.map(({ card, fair }) => Number(fair.low <= 1.1 * PRICES[card] && 1.1 * PRICES[card] <= fair.high)),
      );
    }
    expect(mean(held)).toBeGreaterThan(0.9);
  });

  test("a leader that every army has is left open, and takes nothing from what is known of the rest", async () => {
    const games = drawGames(400, 1);
    const roster = Object.entries({ ...PRICES, Archer: 9, Troll: 16 }).map(([name, points]) => ({ name, points }));
    const led = games.map(({ a, b, ...result }) => ({ a: { ...a, Chief: 1 }, b: { ...b, Chief: 1 }, ...result }));
    const { cards, doubts } = (await fit(led, { roster: [...roster, { name: "Chief", points: 30 }] })).details;
    expect(doubts).toMatchObject({ confounded: ["Chief"], isSteepnessVague: false });
    for (const { card, fair } of (await fit(games, { roster })).details.cards) {
      const beside = cards.find((each) => each.card === card).fair;
      expect([beside.low / fair.low, beside.high / fair.high]).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
    }
    expect(cards.find(({ card }) => card === "Chief").cost).toBe(30);
    const unlisted = (await fit(led)).details.cards.filter(({ card }) => card !== "Chief");
    expect(widest({ details: { cards: unlisted } })).toBeCloseTo(widest(await fit(games)), 2);
  });

  test("on few games, an interval holds an earlier price unless the test rules that out", async () => {
    const roster = Object.entries({ ...PRICES, Archer: 3, Troll: 28 }).map(([name, points]) => ({ name, points }));
    for (let seed = 1; seed <= 60; seed++)
      for (const { fair, before, margin } of (await fit(drawGames(15, seed), { roster })).details.cards)
        if (Math.abs(Math.log(fair.value / before)) <= margin)
          expect(fair.low <= before && before <= fair.high).toBe(true);
  });

  test("a mistyped count and reversed results are named, and sound games get neither warning", async () => {
    const games = drawGames(300, 1);
    const slip = { a: { Troll: 33, Wolf: 1 }, b: { Knight: 3 }, losses: 1 };
    expect(await headline(await fit([...games, slip]))).toContain("the army of 33 Troll, 1 Wolf lost to");
    const reversed = games.map(({ a, b, wins, losses }) => ({ a, b, wins: losses, losses: wins }));
    expect(await headline(await fit(reversed))).toContain("the larger army mostly loses");
    for (const steepness of [1, 5, 20])
      expect((await fit(drawGames(300, 2, { steepness }))).details.warnings).toBeUndefined();
  });

  test("points in the place of counts, and D for a defeat, are named", async () => {
    const games = drawGames(100, 1);
    const roster = Object.entries(PRICES).map(([name, points]) => ({ name, points }));
    const spent = (army) => Object.fromEntries(Object.entries(army).map(([name, n]) => [name, n * PRICES[name]]));
    const inPoints = games.map(({ a, b, ...result }) => ({ a: spent(a), b: spent(b), ...result }));
    expect(await headline(await fit(inPoints, { roster }))).toContain("every count is a multiple of its card's points");
    expect((await fit(games, { roster })).details.warnings).toBeUndefined();
    const withDefeats = tableOf(games).replace(/,b$/gm, ",D");
    expect(await headline(await fitFile({ "games.csv": withDefeats }))).toContain("D was read as a draw");
  });

  test("the further games that it asks for do settle the prices to within about 10%", async () => {
    const first = await fit(drawGames(400, 1));
    const { games } = first.details.doubts.more;
    expect(widest(first)).toBeGreaterThan(0.15);
    expect(await headline(first)).toMatch(
      /About [\d,]+ more games like these would settle every price to within 10%; Peasant/,
    );
    expect(Math.abs(widest(await fit(drawGames(400 + games, 1))) - 0.1)).toBeLessThan(0.02);
  });

  test("two cards that always come together cannot be told apart, and the rest still can", async () => {
    const shape = ({ Wolf, Knight = Wolf, ...rest }) => (Knight ? { ...rest, Knight, Wolf: 2 * Knight } : rest);
    const result = await fit(drawGames(1500, 1, { shape }));
    expect(result.details.doubts.confounded.toSorted()).toEqual(["Knight", "Wolf"]);
    expect(await headline(result)).toMatch(/cannot tell apart the prices of (Knight and Wolf|Wolf and Knight)/);
    const wide = result.details.cards.filter(({ fair }) => fair.high / fair.low > 3).map(({ card }) => card);
    expect(wide.toSorted()).toEqual(["Knight", "Wolf"]);
  });

  test("cards that never meet the others cannot be set against them", async () => {
    const games = [...drawGames(400, 1), ...drawGames(200, 2, { prices: { Shark: 5, Whale: 15 } })];
    expect((await fit(games)).details.doubts.confounded.toSorted()).toEqual(["Shark", "Whale"]);
  });

  test("it names the cards that never lost or never won, and those too close to order", async () => {
    const more = [
      { a: { Dragon: 1 }, b: { Knight: 2 }, wins: 4 },
      { a: { Peasant: 3 }, b: { Snail: 9 }, wins: 3 },
    ];
    const result = await fit([...drawGames(2000, 1, { prices: { ...PRICES, Wolf: 8 } }), ...more]);
    expect(result.details.doubts).toMatchObject({ neverLost: ["Dragon"], neverWon: ["Snail"], confounded: [] });
    expect(result.details.doubts.tied.map((pair) => pair.toSorted())).toEqual([["Pikeman", "Wolf"]]);
    expect(await headline(result)).toMatch(/Dragon never lost.*Snail never won/);
  });

  test("games that are all at even points, or that seat a tends to win, are said to be so", async () => {
    const own = { ...PRICES, Archer: 7, Troll: 17 };
    const total = (army) => sum(Object.entries(army).map(([name, count]) => count * own[name]));
    const even = await fit(drawGames(500, 1, { isPlayed: (_, a, b) => total(a) === total(b) }));
    expect(await headline(even)).toContain("Play some at uneven points");
    const usual = drawGames(600, 1);
    expect((await fit(usual)).details.doubts).toMatchObject({ isSteepnessVague: false });
    expect((await fit(usual)).details.doubts.seat).toBeUndefined();
    const tilted = usual.map((game, i) => (i % 3 ? game : { ...game, wins: 1, losses: 0 }));
    expect((await fit(tilted)).details.doubts.seat.score).toBeGreaterThan(0.6);
  });
});

describe("a table of results", () => {
  const games = drawGames(600, 1);

  test("gives the same prices as the same records, with nothing simulated", async () => {
    const [table, records] = [await fitFile({ "games.csv": tableOf(games) }), await fit(games)];
    expect(table.details.formula).toMatchObject({ shape: "list", prices: records.details.formula.prices });
    expect(Object.keys(table.metrics)).not.toContain("imbalance");
    expect(await render(table, "md")).toContain("nothing was simulated");
    expect((await run(table.scenario)).details).toEqual(table.details);
  });

  test.each([
    ["3 Archers, 2 Pikemen", { Archer: 3, Pikeman: 2 }],
    ["3 Archers,\r\n2 Pikemen\nWolf", { Archer: 3, Pikeman: 2, Wolf: 1 }],
    ["3x archer + 2 × PIKEMAN", { Archer: 3, Pikeman: 2 }],
    ["Archer x3; Wolves (2)", { Archer: 3, Wolf: 2 }],
    ["3 Archers and 2 Wolves & 1 Troll", { Archer: 3, Wolf: 2, Troll: 1 }],
    ["Troll, troll, 0 Knights", { Troll: 2 }],
    ["2 Sword & Board, 88mm Gun, 2 Xorn", { "Sword & Board": 2, "88mm Gun": 1, Xorn: 2 }],
  ])("reads %s", async (text, army) => {
    const { scenario } = await fitFile({ "games.csv": `${tableOf(games.slice(0, 60))}\n"${text}",1 Knight,draw` });
    expect(scenario.games.games.at(-1)).toEqual({ a: army, b: { Knight: 1 }, wins: 0, losses: 0, draws: 1 });
  });

  test("lists the rows that it cannot use, counts them in the headline, and points out a likely slip", async () => {
    const result = await fitFile({
      "games.csv": `${tableOf(games)}\n2.5 Archers,1 Wolf,a\n3,1 Wolf,a\n1 Wolf,2 Archer,who\n2 Knihgt,1 Wolf,a`,
    });
    expect(result.problems.map(({ line }) => line)).toEqual([602, 603, 604]);
    expect(await headline(result)).toContain("with 3 rows skipped");
    expect(result.notes.join(" ")).toMatch(/"Knihgt" .* Did you mean "Knight"/);
  });

  test("is set against a sheet of names and points, on their scale", async () => {
    const own = { ...PRICES, Peasant: 6, Troll: 16 };
    const sheet = [
      "Unit,Points,Lore",
      ...Object.entries(own).map(([name, points]) => `${name},${10 * points},x`),
      "Ghost,5,x",
    ].join("\n");
    const result = await fitFile(
      { "games.csv": tableOf(drawGames(3000, 1)), "units.csv": sheet },
      { roster: "units.csv" },
    );
    expect(mean(result.details.cards.map(({ fair }) => fair.value))).toBeCloseTo(100, 9);
    expect(await headline(result)).toMatch(
      /^Peasant \(60, worth \d\d\) costs too much\. Troll \(160, worth (18|19|20)\d\) costs too little/,
    );
    expect(result.notes.join(" ")).toContain("No game has Ghost");
  });

  test("does not let an unbeaten card, or another scale, make right prices look wrong", async () => {
    const roster = Object.entries({ ...PRICES, Dragon: 20 }).map(([name, points]) => ({ name, points }));
    const all = [...drawGames(2000, 1), { a: { Dragon: 1 }, b: { Troll: 4 }, wins: 15 }];
    const result = await fit(all, { roster });
    expect(await headline(result)).toMatch(/^Dragon \(20, worth \d+\) costs too little\. Fair prices/);
    expect(await render(result, "md")).toMatch(/Dragon .* at least \d/);
    expect(await headline(await fit(all, { roster, points: 100 }))).toMatch(/^Fair prices/);
  });

  test.each([
    ["Result", "Win", "Loss", "Tie"],
    ["Winner", "W", "L", "D"],
    ["Winner", "1", "0", "0.5"],
    ["Result", "1-0", "0-1", "½-½"],
    ["Result", "1", "-1", "0"],
    ["Result", "+1", "−1", "draw"],
    ["Result", "1.0", "0.0", "0.50"],
    ["Winner", "1", "2", "tie"],
  ])("reads a column %s of %s, %s and %s", async (heading, win, loss, draw) => {
    const rows = [win, win, win, loss, loss, draw].map((result) => `2 Elves,3 Orcs,${result}`);
    const { scenario } = await fitFile({ "games.csv": [`Player 1 Army,Player 2 Army,${heading}`, ...rows].join("\n") });
    expect(scenario.games.games).toMatchObject([{ wins: 3, losses: 2, draws: 1 }]);
  });

  test("is refused if one kind of result cannot be read", async () => {
    const rows = ["0", "0", "0", "1", "1"].map((result) => `2 Elves,3 Orcs,${result}`);
    await expect(fitFile({ "games.csv": ["A,B,Winner", ...rows].join("\n") })).rejects.toThrow(
      /games.csv:2 .*3 of 5 rows/,
    );
  });

  test.each([
    ["Winner", ["0", "1", "-1"]],
    ["Winner", ["1", "2", "-1"]],
    ["Result", ["1", "-1", "-2"]],
  ])("is refused if a column %s of %j may mean several things", async (heading, results) => {
    const rows = [...results, ...results].map((result) => `2 Elves,3 Orcs,${result}`);
    await expect(fitFile({ "games.csv": [`A,B,${heading}`, ...rows].join("\n") })).rejects.toThrow(
      /does not say which side won/,
    );
  });

  test("does not take one mark for another", async () => {
    const rows = ["Ann,Bo,2 Elves,3 Orcs,Bo", "?,Bo,2 Elves,3 Orcs,-"];
    const result = await fitFile({ "games.csv": ["Player A,Player B,Army A,Army B,Winner", ...rows].join("\n") });
    expect(result.scenario.games.games).toMatchObject([{ wins: 0, losses: 1 }]);
    expect(result.problems).toMatchObject([{ line: 3 }]);
  });

  test("gives a list that prices a sheet of names and counts", async () => {
    const { formula } = (await fit(games)).details;
    const cards = join(folderWith({ "army.csv": "Unit,Qty\nArcher,3\nTroll,1" }), "army.csv");
    expect((await run({ kind: "cost", cards, formula })).details.total).toBeCloseTo(
      3 * formula.prices.Archer + formula.prices.Troll,
      9,
    );
  });

  test("takes the mean price, or one price, from the user", async () => {
    expect(mean((await fit(games, { points: 50 })).details.cards.map(({ fair }) => fair.value))).toBeCloseTo(50, 9);
    const { prices } = (await fit(games, { pin: "Wolf=100" })).details.formula;
    expect(prices.Wolf).toBe(100);
    expect(Math.abs(prices.Troll / 190 - 1)).toBeLessThan(0.2);
  });

  test("cannot give a formula over stats that it lacks", () =>
    expect(fit(games, { shape: "product" })).rejects.toThrow(
      /Only a list can be fitted to cards whose stats are not known/,
    ));
});

describe("kept battles", () => {
  const refit = (kept, more) => fitFile({ "battles.json": recordsFile(kept) }, more);

  test.each([
    ["a game of one's own, without its model", { shape: "product" }, [gameWith()]],
    ["the skirmish game", { shape: "sum" }, []],
  ])("give the same fit again for %s", async (_, asked, models) => {
    const { details } = await run(
      { kind: "fit", quick: true, trials: 100, keep: true, ...asked },
      { models, threads: 1 },
    );
    expect(sum(details.kept.games.map(({ wins, losses, draws }) => wins + losses + draws))).toBe(details.battles);
    const again = (await refit(details.kept, asked)).details;
    expect(again.formula.game).toBe(details.formula.game);
    const label = ({ name, level }) => `${name} ${level}`;
    const estimates = new Map(again.numbers.map((number) => [label(number), number.estimate.value]));
    for (const number of details.numbers) {
      expect(estimates.get(label(number)), label(number)).toBeGreaterThanOrEqual(number.estimate.low - 1e-6);
      expect(estimates.get(label(number)), label(number)).toBeLessThanOrEqual(number.estimate.high + 1e-6);
    }
  });

  test("that have their luck give the same prices again, as exactly", async () => {
    const roster = "scenarios/skirmish/roster.yaml";
    const { details } = await run({ kind: "fit", shape: "list", roster, trials: 100, keep: true }, { threads: 1 });
    expect(details.kept.games.filter(({ luck }) => luck).length).toBeGreaterThan(1000);
    const again = (await refit(details.kept, { shape: "list" })).details;
    for (const { card, fair } of details.cards) {
      const { value, low, high } = again.cards.find((each) => each.card === card).fair;
      expect(Math.abs(value - fair.value), card).toBeLessThan((fair.high - fair.low) / 8);
      // Without its luck, each would be 1.3 times as wide.
      expect((high - low) / (fair.high - fair.low), card).toBeCloseTo(1, 1);
    }
    // The games tell the same ratios beside a formula, but for the pull of its costs. One steepness for all gives 1.11.
    const beside = (await refit(details.kept, { shape: "product" })).details.cards;
    const ratios = beside.map(
      ({ card, fair }) => fair.value / again.cards.find((each) => each.card === card).fair.value,
    );
    expect(Math.max(...ratios) / Math.min(...ratios)).toBeLessThan(1.04);
  });

  test("in format 1 still open, as games and as playtests", async () => {
    const path = "test/frozen/records-1/battles.json";
    const { details } = await run({ kind: "fit", games: path, shape: "list" });
    const { games } = JSON.parse(readFileSync(path, "utf8"));
    expect(details.records.games).toBe(sum(games.map(({ wins, losses, draws }) => wins + losses + draws)));
    expect(details.cards.map(({ card }) => card).toSorted()).toEqual(["Elk", "Imp", "Rat"]);
    const audit = await run(
      { kind: "audit", playtests: path, quick: true, trials: 2, search: 1000 },
      { models: [gameWith()], threads: 1 },
    );
    expect(audit.details.playtests).toMatchObject({ games: details.records.games, verdict: "agrees" });
  });

  test.each([
    ['{ "format": 2, "games": [] }', /format 2, from a newer oddsmith/],
    ['{ "kind": "fit" }', /not a file of records/],
    ['{ "games": [{ "a": { "X": 1 }, "b": {}, "wins": 1 }] }', /battles.json.*games\[1\].b: has no cards/],
    ['{ "games": [', /battles.json:1:\d+ .*not valid JSON/],
  ])("are refused as %s", (text, message) => expect(fitFile({ "battles.json": text })).rejects.toThrow(message));
});

test("pins that the games deny are named, and true ones are not", async () => {
  const games = drawGames(1000, 1);
  const [right, wrong] = [
    await fit(games, { pin: "Archer=6, Wolf=10, Troll=19" }),
    await fit(games, { pin: "Archer=6, Wolf=10, Troll=6" }),
  ];
  expect(right.details.doubts.denied).toBeUndefined();
  expect(await headline(wrong)).toMatch(/The games deny the pinned price of Troll,/);
});

test("two pins alone are denied together", async () => {
  // Troll is truly worth 1.36 Knights.
  const games = drawGames(6000, 1);
  expect((await fit(games, { pin: "Knight=14, Troll=19" })).details.doubts.denied).toBeUndefined();
  expect((await fit(games, { pin: "Knight=14, Troll=14" })).details.doubts.denied).toHaveLength(2);
  // A pin that the games say nothing of does not vouch for them.
  const rare = [...games, { a: { Imp: 1, Wolf: 3 }, b: { Wolf: 3 }, wins: 1, losses: 1 }];
  const { denied } = (await fit(rare, { pin: "Knight=14, Troll=12, Imp=1" })).details.doubts;
  expect(denied.toSorted()).toEqual(["Knight", "Troll"]);
});

test("of two pins that clash only with each other, the one farther from the rest is blamed", async () => {
  // Against the true prices, Wolf is 9% under and Troll 21% over: 33% apart, and neither so far from the others.
  const { details } = await fit(drawGames(6000, 1), { pin: "Archer=6, Pikeman=8, Knight=14, Wolf=9.1, Troll=23" });
  expect(details.doubts.denied).toEqual(["Troll"]);
});

test("a true pin is not denied for the doubt about another, cheap card", async () => {
  const denied = [];
  for (let seed = 1; seed <= 30; seed++)
    denied.push((await fit(drawGames(100, seed), { pin: "Peasant=3, Troll=19" })).details.doubts.denied);
  expect(denied.filter(Boolean).length).toBeLessThan(3);
});

test("twenty true pins are seldom denied", async () => {
  const prices = Object.fromEntries([..."abcdefghijklmnopqrstu"].map((c, i) => [c.repeat(4), 3 + i]));
  const pinned = { from: { version: "old", shape: "list", prices }, pin: "all", free: "aaaa" };
  let alarms = 0;
  for (let seed = 1; seed <= 30; seed++)
    if ((await fit(drawGames(150, seed, { prices }), pinned)).details.doubts.denied) alarms++;
  // At 5% a season, 4 or more in 30 have a chance of 6%.
  expect(alarms).toBeLessThan(4);
});

test("a card with no earlier price gets no all-clear", async () => {
  const { Troll: _, ...prices } = PRICES;
  const result = await fit(drawGames(600, 1), { from: { version: "old", shape: "list", prices }, pin: "all" });
  expect(await headline(result)).toMatch(/^\W*Troll \(worth \d+\) had no earlier price/);
});

test("pinning a roster's points keeps those of cards that were not played", async () => {
  const roster = Object.entries({ ...PRICES, Dragon: 50 }).map(([name, points]) => ({ name, points }));
  const { details } = await fit(drawGames(300, 1), { roster, pin: "all", free: "Troll" });
  expect(details.formula.prices).toMatchObject({ Dragon: 50, Wolf: 10 });
});

test("a formula's report warns of a seat that tends to win, as a list's does", async () => {
  const cards = Object.entries(PRICES).map(([name, power]) => ({ name, power }));
  const stats = { power: Object.values(PRICES) };
  const reportOf = async (games) =>
    render(await run({ kind: "fit", games: { game: "own", stats, cards, games }, shape: "sum" }, { threads: 1 }), "md");
  const usual = drawGames(600, 1);
  expect(await reportOf(usual)).not.toContain("Side a scored");
  const tilted = usual.map((game, i) => (i % 3 ? game : { ...game, wins: 1, losses: 0 }));
  expect(await reportOf(tilted)).toMatch(/Side a scored 6\d%/);
});

test.each([
  [{ pin: "Archer=6, Wolf=10, archer=7" }, ["Archer is pinned twice, and only the last counts."]],
  [{ pin: "Archer=6, Wolf=10", free: "Wolf" }, ["Wolf is both pinned and freed, so it was fitted."]],
  [{ from: { version: "old", shape: "list", prices: PRICES }, free: "Wolf" }, [expect.stringMatching(/not only Wolf/)]],
  [{ pin: "Archer=6, Archer=6" }, []],
])("pins that do less than they seem to are named (%#)", async (more, notes) => {
  expect((await fit(drawGames(100, 1), more)).notes).toEqual(notes);
});

test("a plus that ends a name is part of it, with no roster to say so", async () => {
  const rows = ["2 Marine+,3 Marine,a", "Marine+ x2 + Ant,Marine+Ant,a", '"Marine+, Ant",Marine++Ant,b'];
  const { rows: priced } = await fitFile({ "games.csv": ["a,b,winner", ...rows].join("\n") });
  expect(Object.fromEntries(priced.map(({ params, trials }) => [params.card, trials]))).toEqual({
    "Marine+": 3,
    Marine: 2,
    Ant: 2,
  });
});
