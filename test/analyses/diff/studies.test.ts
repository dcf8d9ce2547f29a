import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { render, run } from "../../../src/index.ts";
import { diff } from "../../../src/node/diff.ts";
import { vectors } from "../../support/models.ts";

const options = { threads: 1 };
const studied = ({ details, rows }) =>
  details.studies.map((study) => ({ ...study, ...(rows[study.row] ?? study.figures) }));

describe("a changed card", () => {
  const v1 = parse(readFileSync("data/formulas/v1.yaml", "utf8"));
  const weapons = [{ range: "melee", attacks: 2, damage: 2 }];
  const card = (name, more = {}) => ({ name, move: 6, skill: 4, defense: 5, health: 4, actions: 2, weapons, ...more });
  // Under v1: move 6 + skill 6 + defense 4 + health 8 + actions 6 + range 1/3 + attacks 8 = 38.
  const PRICE = 38;
  const clones = ["A", "B", "C", "D", "E"].map((name) => card(name));
  // A stated effort spares the second look.
  const cost = (changed, formula = v1) => ({ kind: "cost", cards: [...changed, ...clones], formula, trials: 1 });

  test("that is the same as all the field scores 50%, and more once it is better at the same price", async () => {
    // Health is free here, and the base makes up its 8 points.
    const formula = { ...v1, coefficients: { ...v1.coefficients, health: 0, base: 8 } };
    const report = await diff(cost([card("Guard")], formula), cost([card("Guard", { health: 5 })], formula), options);
    const [{ edits, metrics, setting }] = studied(report);
    expect({ edits, setting }).toEqual({ edits: ["health 4 → 5"], setting: "v1; the other 5 cards" });
    expect(metrics.cost).toMatchObject({ before: PRICE, after: PRICE, flagged: false });
    expect(Math.abs(metrics.score.before - 0.5)).toBeLessThan(0.035);
    expect(metrics.score).toMatchObject({ basis: "paired", flagged: true });
    expect(metrics.score.value).toBeGreaterThan(0.1);
    expect(await render(report, "md")).toMatch(/Price: 38 under v1\.\n- Score .* cards: \d\d\.\d% → \d\d\.\d% \(\+/);
  });

  test("that is stronger but far dearer scores less", async () => {
    const dear = { ...v1, abilities: { Precise: PRICE } };
    const [before, after] = [[], ["Precise"]].map((abilities) => cost([card("Guard", { abilities })], dear));
    const [{ metrics }] = studied(await diff(before, after, options));
    expect(metrics.cost).toMatchObject({ before: PRICE, after: 2 * PRICE, flagged: true });
    // Outnumbered two to one, where before it was even.
    expect(metrics.score.value).toBeLessThan(-0.3);
  });

  test("may be changed by its formula alone, in saved Results too", async () => {
    const cards = [card("Rider", { abilities: ["Precise"] })];
    const saved = await Promise.all(
      [3, 30].map((Precise) => run(cost(cards, { ...v1, abilities: { Precise } }), options)),
    );
    const studies = studied(await diff(saved[0], saved[1], options));
    expect(studies).toMatchObject([
      { name: "Rider", edits: ["repriced by the formula"], metrics: { cost: { before: 41, after: 68 } } },
    ]);
    expect(studies[0].metrics.score.value).toBeLessThan(-0.2);
  });

  test("is found in a battle, priced by its warband's version, and moves by exactly 0 if the edit cannot matter", async () => {
    // A natural 6 always succeeds, so 7+ plays as 6+. The two changes of price cancel.
    const battle = (stats) => ({
      kind: "battle",
      a: { formula: "v1", cards: card("Guard", stats) },
      b: card("Foe"),
      trials: 32,
    });
    const [{ name, setting, metrics }] = studied(
      await diff(battle({ skill: 7, defense: 6 }), battle({ skill: 6, defense: 7 }), options),
    );
    expect({ name, setting }).toEqual({ name: "Guard", setting: "v1; random cards" });
    expect(metrics.score).toMatchObject({ value: 0, low: 0, high: 0, flagged: false });
  });

  test("that is new gets its price and score, and the others none", async () => {
    const studies = studied(await diff(cost([]), cost([card("Guard")]), options));
    expect(studies).toMatchObject([{ name: "Guard", edits: ["new"], metrics: { cost: { value: PRICE } } }]);
    expect(Math.abs(studies[0].metrics.score.value - 0.5)).toBeLessThan(0.035);
  });

  test("with an ability that nothing defines is priced but not played", async () => {
    const formula = { ...v1, abilities: { Fly: 2 } };
    const [before, after] = [4, 5].map((health) => cost([card("Bat", { health, abilities: ["Fly"] })], formula));
    const [{ metrics, setting }] = studied(await diff(before, after, options));
    expect(Object.keys(metrics)).toEqual(["cost"]);
    expect(setting).toMatch(/not played/);
  });
});

describe("a changed monster", () => {
  // Two reference fights of one hero, who dies in 44% and in 53%: a wipe, either side of the line at 50%.
  const [mild, , deadly] = vectors("fight");
  const { heroes } = mild.scenario;
  const rat = { name: "Rat", hp: 1 };
  const orc = ({ scenario }) => ({ ...scenario.monsters, name: "Orc" });

  test.each([
    ["a fight", (monster) => ({ kind: "fight", monsters: monster })],
    ["a mixed group", (monster) => ({ kind: "fight", monsters: [rat, monster] })],
    ["a sweep", (monster) => ({ kind: "fight", monsters: monster, sweep: { "heroes.stance": ["normal", "low"] } })],
    ["a bestiary", (monster) => ({ kind: "lethality", monsters: [rat, monster] })],
    ["a day", (monster) => ({ kind: "day", encounters: [{ monsters: rat }, { monsters: monster }] })],
  ])("in %s gets its old and new verdict", async (_, scenarioWith) => {
    const [before, after] = [mild, deadly].map((vector) => ({ ...scenarioWith(orc(vector)), heroes, trials: 500 }));
    const report = await diff(before, after, options);
    const studies = studied(report);
    expect(studies).toMatchObject([{ name: "Orc", labels: { verdictBefore: "dire", verdict: "hopeless" } }]);
    expect(studies[0].metrics.death.before).toBeCloseTo(mild.metrics.death, 6);
    expect(studies[0].metrics.death.after).toBeCloseTo(deadly.metrics.death, 6);
    expect(await render(report, "md")).toContain("- Verdict: dire → hopeless, against Hero.");
  });

  test("is not blamed for an ability that was redefined", async () => {
    const fight = (damage) => ({
      kind: "fight",
      heroes,
      monsters: { ...orc(mild), abilities: ["rend"] },
      abilities: [{ name: "rend", damage }],
      trials: 500,
    });
    const report = await diff(fight(1), fight(6), options);
    expect(report.details.edits).toMatchObject([{ subject: "ability", name: "rend", changes: ["damage 1 → 6"] }]);
    expect(report.details.studies).toMatchObject([{ name: "Orc", edits: ["rend redefined"] }]);
    expect(await render(report, "md")).toMatch(/## Ability rend\n\n\| Monster .*\n.*\n\| Orc \|/);
  });

  test("is not one whose swept values changed", async () => {
    const sweep = (...hp) => ({ kind: "fight", heroes, monsters: rat, sweep: { "monsters.hp": hp } });
    expect((await diff(sweep(1, 2), sweep(2, 3), options)).details.studies).toEqual([]);
  });
});

test("an audit's best exploit is never flagged, as its interval leaves out the luck of the search", async () => {
  const audit = (value) => {
    const estimate = { value, low: value - 0.01, high: value + 0.01 };
    const metric = { label: "Figure", type: "mean", unit: "%" };
    const row = {
      params: {},
      method: "simulate",
      trials: 8000,
      metrics: { imbalance: estimate, exploit: estimate },
      labels: {},
    };
    return {
      kind: "audit",
      title: "Audit",
      scenario: {},
      metrics: { imbalance: metric, exploit: metric },
      rows: [row],
    };
  };
  const { rows } = await diff(audit(0.2), audit(0.4), options);
  expect(rows[0].metrics).toMatchObject({ imbalance: { flagged: true }, exploit: { flagged: false } });
});
