// A refit beside a roster, a version or a scale that its games were not played with.

import { mean } from "simple-statistics";
import { beforeAll, describe, expect, test } from "vitest";
import { render, run } from "../../../src/index.ts";

const ROSTER = "scenarios/skirmish/roster.yaml";
const fit = (more) => run({ kind: "fit", ...more }, { threads: 1 });
const simulated = (more) => fit({ quick: true, trials: 100, keep: true, roster: ROSTER, ...more });
const headline = async (result) => (await render(result, "md")).split("\n")[2];

describe("the battles of a sum", () => {
  let [roster, formula, games] = [];
  beforeAll(async () => {
    const { scenario, details } = await simulated({ shape: "sum", points: 100, mission: "objectives" });
    [roster, formula, games] = [scenario.roster, details.formula, details.kept];
  });
  const pinned = (from) => fit({ games, from, pin: "all", free: "Charge" });

  const meanUnder = async (version) =>
    mean((await run({ kind: "cost", cards: roster, formula: version })).rows.map(({ metrics }) => metrics.cost.value));

  test("give the roster, not the varied cards, the mean cost that is asked for", async () => {
    const again = (await fit({ games, shape: "sum", points: 200 })).details.formula;
    expect(Math.abs((await meanUnder(again)) - 200)).toBeLessThan(6);
  });

  // v4 has no price for some of the varied cards, and v2 overcharges them.
  test.each([
    ["baseline", "v4"],
    ["from", "v2"],
  ])("give the roster the mean cost that it has under %s %s", async (key, version) => {
    const again = (await fit({ games, shape: "sum", [key]: version })).details.formula;
    expect(Math.abs((await meanUnder(again)) / (await meanUnder(version)) - 1)).toBeLessThan(0.04);
  });

  test("give a list of the roster's cards alone", async () => {
    const { details, notes } = await fit({ games, shape: "list" });
    expect(details.cards.length).toBeGreaterThan(1);
    expect(roster.map(({ name }) => name)).toEqual(expect.arrayContaining(details.cards.map(({ card }) => card)));
    expect(notes.join()).toContain("were left out for a card that a formula's fit made up");
  });

  test("raise no warning beside their own roster and version, and pass on their play", async () => {
    const { details } = await fit({ games, roster, from: formula, pin: "all", free: "Charge" });
    expect(details.warnings).toBeUndefined();
    expect(details.formula.fittedOn.play).toContain("mission objectives");
  });

  test("name a card that the roster has since changed", async () => {
    const edited = roster.map((card) => (card.name === "Ogre" ? { ...card, health: 3 } : card));
    expect(await headline(await fit({ games, roster: edited }))).toContain("other stats for Ogre than the roster");
  });

  test("name an ability that the version defines otherwise, as does an audit of the two", async () => {
    const other = {
      ...formula,
      version: "other",
      definitions: { ...formula.definitions, Heal: { heal: 3, range: 6 } },
    };
    expect(await headline(await pinned(other))).toContain("another Heal (heal was 1, and is 3 in other)");
    const audit = await run(
      { kind: "audit", formula, against: other, mission: "objectives", quick: true, trials: 2, search: 1000 },
      { threads: 1 },
    );
    expect(audit.details.warnings).toEqual([expect.stringMatching(/^Heal .* since other was fitted/)]);
  });

  test("name the mission, if pinned prices are of another", async () => {
    const play = formula.fittedOn.play.replace("objectives", "annihilation");
    expect((await pinned({ ...formula, fittedOn: { play } })).details.warnings).toEqual([
      expect.stringMatching(/with mission objectives, and .* fitted with mission annihilation\.$/),
    ]);
  });

  const weakly = () => ({ ...formula, version: "weak", legal: { cards: { health: [1, 10] } } });
  const gamesOfTheWeak = () => {
    const strong = new Set(games.cards.filter(({ health }) => health > 10).map(({ name }) => name));
    const left = games.games.filter(({ a, b }) => Object.keys({ ...a, ...b }).every((name) => !strong.has(name)));
    expect(left.length).toBeLessThan(games.games.length);
    return left.reduce((sum, { wins, losses, draws }) => sum + wins + losses + draws, 0);
  };

  test("are fitted without the cards that the version bars", async () => {
    const { details, notes } = await pinned(weakly());
    expect(details.records.games).toBe(gamesOfTheWeak());
    expect(notes.join(" ")).toContain("left out for a card that weak does not allow");
  });

  test("are compared with a baseline on the matchups that it prices, or say why not", async () => {
    const some = await fit({ games, baseline: weakly() });
    expect(some.rows).toMatchObject(
      ["weak", "fitted"].map((name) => ({ params: { formula: name }, trials: gamesOfTheWeak() })),
    );
    const none = await fit({ games, baseline: { ...weakly(), legal: { cards: { health: [1, 2] } } } });
    expect(none.rows).toHaveLength(1);
    expect(none.notes.join(" ")).toContain("too few matchups to compare it on");
  });

  test("take the stats of a card from the roster where they have only its name", async () => {
    const own = new Set(roster.map(({ name }) => name));
    const cards = games.cards.map((card) => (own.has(card.name) ? { name: card.name } : card));
    const [bare, whole] = [await fit({ games: { ...games, cards }, roster }), await fit({ games })];
    expect(bare.details.formula).toEqual(whole.details.formula);
  });
});

describe("a list", () => {
  test("has the list rules and the abilities that it was fitted with, and so does its refit", async () => {
    const { formula, kept } = (await simulated({ shape: "list", legal: { copies: 3 } })).details;
    const again = (await fit({ games: kept, shape: "list" })).details.formula;
    for (const each of [formula, again])
      expect(each).toMatchObject({ legal: { copies: 3 }, definitions: { Heal: { heal: 1, range: 6 } } });
  });

  const from = { version: "old", shape: "list", prices: { Elf: 5, Orc: 4, Ent: 30 }, legal: { unique: ["Ent"] } };
  const games = { games: [{ a: { Elf: 2 }, b: { Orc: 3 }, wins: 5, losses: 5 }] };

  test("keeps the pinned price of a card that no game has, and its rules", async () => {
    const { details, notes } = await fit({ games, from, pin: "all", free: "Elf" });
    expect(details.formula).toMatchObject({ prices: { Orc: 4, Ent: 30 }, legal: { unique: ["Ent"] } });
    expect(notes.join(" ")).not.toContain("No game has");
  });

  test("says so if, with no pins, it drops that card", async () => {
    expect((await fit({ games, from })).notes.join(" ")).toContain("No game has Ent");
  });
});

test("a model is said not to have been played, or not to be that of the games", async () => {
  const withModel = (more) => run({ kind: "fit", ...more }, { threads: 1, models: ["examples/lanes.ts"] });
  const { kept } = (await withModel({ quick: true, trials: 100, keep: true })).details;
  expect((await withModel({ games: kept })).notes.join()).toContain("The model was not played.");
  const { notes } = await withModel({ games: { ...kept, game: "alleys" } });
  expect(notes).toContain("The model of lanes was not used, as the games are of alleys.");
});
