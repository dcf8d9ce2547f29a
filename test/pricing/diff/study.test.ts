// Expected prices and scores follow from the known game's worth: a unit of power p is worth p, and odds go as its sixth power.

import { describe, expect, test } from "vitest";
import { diff, render, run, z } from "../../../src/index.ts";
import { gameWith, unit } from "../game/known-game.ts";

const known = gameWith();
const compare = (before, after, game = known) => diff(before, after, { models: [game], threads: 1 });
const markdownOf = async (report) => String(await render(report, "md"));
const section = (markdown, heading) => markdown.split("\n## ").find((part) => part.startsWith(heading)) ?? "";

/** Six cards at 10 points for each point of worth. */
const FAIR = { Rat: 1, Imp: 2, Fox: 2, Elk: 3, Ox: 3, Yak: 4 };
const roster = (changes = {}, isPriced = true) =>
  Object.entries({ ...FAIR, ...changes }).map(([name, given]) => {
    const { power = FAIR[name], points = 10 * FAIR[name], ...more } = typeof given === "number" ? {} : given;
    return unit(name, { power, ...(isPriced && { points }), ...more });
  });
// A stated effort spares the second look.
const cost = (cards, formula?) => ({ kind: "cost", cards, formula, trials: 1 });
const byPower = (rate, more = {}) => ({ version: "d1", shape: "expression", expression: rate, ...more });

function expectFair({ fair }, truth, widest = 1.25) {
  expect(fair.low).toBeLessThan(truth);
  expect(fair.high).toBeGreaterThan(truth);
  expect(fair.high / fair.low).toBeLessThan(widest);
}

describe("a card", () => {
  test("that is buffed gets its fair price and its exploit, and no other is named", async () => {
    const report = await compare(cost(roster()), cost(roster({ Imp: { power: 3 } })));
    const { edits, studies, exploits } = report.details;
    expect(edits).toMatchObject([{ subject: "card", name: "Imp", changes: ["power 2 → 3"] }]);
    expectFair(studies[0], 30);
    expect(exploits).toMatchObject([{ status: "new", edit: { name: "Imp" } }]);
    // Worth half as much again as it costs: the field needs 50% more.
    expect(exploits[0].handicap.value).toBeGreaterThan(0.35);
    expect(exploits[0].handicap.value).toBeLessThan(0.65);
    expect(exploits[0].before.score.value).toBeCloseTo(0.5, 1);
    const markdown = await markdownOf(report);
    expect(markdown).toMatch(
      /^# .*1 new exploit\n\nEdited: Imp\. New exploit: .*\n\n## What was edited\n\n- Card Imp:/,
    );
    expect(section(markdown, "Card Imp")).toMatch(
      /Price: 20\.\n- Score.*\n- Fair price: .* too cheap\.\n- New exploit/,
    );
    expect(markdown.replace(/× \w+/g, "")).not.toMatch(/Rat|Fox|Elk|Ox|Yak/);
  });

  test("whose own points changed is edited, with no formula to blame and no Total", async () => {
    const report = await compare(cost(roster()), cost(roster({ Elk: { points: 45 } })));
    expect(report.details).toMatchObject({ edits: [{ name: "Elk", changes: ["points 30 → 45"] }], exploits: [] });
    expectFair(report.details.studies[0], 30);
    expect(await markdownOf(report)).not.toMatch(/formula|Total|Knock-on/);
    expect(report.rows.find(({ params }) => params.card === "Elk").metrics.total).toMatchObject({ flagged: true });
  });

  test("that is new and fair is not blamed for an old exploit, and one that is too cheap is not hidden by it", async () => {
    const old = { Fox: { points: 8 } };
    const withNew = async (points) =>
      (await compare(cost(roster(old)), cost(roster({ ...old, Bee: { power: 3, points } })))).details.exploits;
    expect(await withNew(30)).toEqual([]);
    expect(await withNew(15)).toMatchObject([{ status: "new", edit: { name: "Bee" }, before: undefined }]);
  });

  test("is credited with its own edit alone", async () => {
    const flying = { flying: true };
    const after = roster({ Rat: flying, Imp: flying, Fox: flying, Elk: flying, Ox: flying, Yak: flying });
    const { details, rows } = await compare(cost(roster()), cost(after));
    // All gained 30%, so none gained on the field. Without its own gain a card would score about 22%.
    expect(Math.abs(rows[details.studies[0].row].metrics.score.value)).toBeLessThan(0.01);
    expect(details.studies[0].ownEffect.value).toBeGreaterThan(0.2);
    expect(details.exploits).toEqual([]);
  });

  test("is edited by a field that is no stat, and may be removed", async () => {
    const game = gameWith({ fields: { tribe: z.string().default("none") } });
    const { details } = await compare(cost(roster()), cost(roster({ Ox: { tribe: "herd" } }).slice(1)), game);
    expect(details.edits).toMatchObject([
      { name: "Ox", changes: ["tribe none → herd"] },
      { name: "Rat", status: "removed" },
    ]);
  });

  test("in armies of one size gets its fair price and exploit too", async () => {
    const game = gameWith({ army: { units: [4, 4] } });
    const { details } = await compare(cost(roster()), cost(roster({ Imp: { power: 4 } })), game);
    expectFair(details.studies[0], 40, 1.6);
    expect(details.exploits[0]).toMatchObject({ status: "new", edit: { name: "Imp" } });
  });
});

describe("a formula", () => {
  const cards = roster({}, false);

  test("that kept its name is warned of, and answers for the cards that it reprices", async () => {
    const [before, after] = [1, 0].map((b) => byPower("a * power^b", { coefficients: { a: 10, b: 0.5 + b / 2 } }));
    const report = await compare(cost(cards, before), cost(cards, after));
    const { edits, exploits } = report.details;
    expect(edits).toMatchObject([{ subject: "formula", name: "d1", changes: ["coefficients.b 1 → 0.5"] }]);
    expect(exploits).toMatchObject([{ status: "new", edit: { subject: "formula" } }]);
    const markdown = await markdownOf(report);
    expect(section(markdown, "What was edited")).toMatch(/Warning: d1 was edited but kept its version name/);
    expect(section(markdown, "Formula d1")).toMatch(/\| Yak \| 40 → 20 \| .* too cheap \|.*New exploit/s);
    expect(markdown).not.toMatch(/Card Yak|Total/);
  });

  test.each([
    [{ version: "d2", rounding: 2 }, ["version d1 → d2", "rounding 1 → 2"]],
    [{ about: "Ten a point." }, ["about none → Ten a point."]],
  ])("with %j needs no warning", async (more, changes) => {
    const { edits } = (await compare(cost(cards, byPower("10 * power")), cost(cards, byPower("10 * power", more))))
      .details;
    expect(edits).toEqual([
      { subject: "formula", name: expect.any(String), status: "changed", changes, scenarios: ["Point costs"] },
    ]);
  });

  test("that lifts a list rule lets an exploit in at the old prices", async () => {
    const prices = { Rat: 10, Imp: 20, Fox: 20, Elk: 30, Ox: 30, Yak: 20 };
    const [before, after] = [{ unique: ["Yak"] }, {}].map((legal) => cost(cards, { shape: "list", prices, legal }));
    const { edits, exploits, studies } = (await compare(before, after)).details;
    expect({ studies, changes: edits[0].changes }).toEqual({ studies: [], changes: ["legal.unique [Yak] → none"] });
    expect(exploits).toMatchObject([{ status: "new", before: undefined }]);
    expect((await compare(after, before)).details.exploits).toEqual([]);
  });
});

test("an exploit that a change of code made is shown from the two audits", async () => {
  const audit = { kind: "audit", roster: roster(), quick: true, trials: 2, search: 1000 };
  const buffed = (army) => army.map((each) => (each.name === "Imp" ? { ...each, power: 4 } : each));
  const changed = gameWith({ prepare: (a, b) => known.definition.prepare(buffed(a), buffed(b)) });
  const [before, after] = await Promise.all([known, changed].map((game) => run(audit, { models: [game], threads: 1 })));
  const [open] = (await markdownOf(await compare(before, after, changed))).split("<details>");
  expect(open).toMatch(/1 possible exploit.*Possible exploit: \d+ × Imp/s);
});
