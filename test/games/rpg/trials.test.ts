// What holds for every simulated kind: its story is of the trial tallied, and a seed's figures never move.

import { describe, expect, test } from "vitest";
import { replay, run } from "../../../src/index.ts";
import { expectBlockMatchesTrial } from "../../support/models.ts";
import { expectSameAsTable } from "./table-top.ts";

const orc = { name: "Orc", hp: 15, damage: 5, armor: 1 };
const encounters = [{ monsters: { hp: 5, count: 2 } }, { monsters: orc }];
const SCENARIOS = {
  check: { kind: "check", modifier: 1, roll: "advantage" },
  "death-save": { kind: "death-save", modifier: 1 },
  exchange: { kind: "exchange", monsters: orc, rulings: { damageRoll: "separate" } },
  single: { kind: "fight", heroes: { origin: "human", armor: 1 }, monsters: orc },
  party: { kind: "fight", monsters: { hp: 5, damage: 2, count: 5 } },
  abilities: {
    kind: "fight",
    heroes: { count: 3, stance: "best" },
    monsters: { ...orc, abilities: "breath, stun, drain" },
    rulings: { abilityUse: "replaces" },
  },
  session: {
    kind: "fight",
    heroes: [{ abilities: "healing touch" }, { abilities: "fireball, firebolt" }, { abilities: "protect" }],
    monsters: [
      { ...orc, abilities: "trip", traits: "sneaky" },
      { hp: 5, count: 2, arrives: 2 },
    ],
    rulings: { morale: "check", retreat: "death" },
  },
  dungeon: {
    kind: "dungeon",
    rooms: [{ check: { who: "each", miss: { damage: "2d6", injury: true } }, chance: 0.8 }, ...encounters],
    treated: 0.5,
    fatal: 0.5,
  },
  day: { kind: "day", encounters, treated: 0.5, fatal: 0.5 },
  spell: { kind: "spell", modifier: 2, price: "penalty" },
  campaign: { kind: "campaign", encounters, sessions: 3 },
};

test.each(Object.keys(SCENARIOS))(
  "seed 1 always gives the same %s, and so does its Result's scenario",
  async (name) => {
    const result = await run({ ...SCENARIOS[name], method: "simulate", trials: 1000 }, { threads: 1 });
    expect(
      Object.values(result.rows[0].metrics)
        .map(({ value }) => value)
        .join(" "),
    ).toMatchSnapshot();
    expect(await run(JSON.parse(JSON.stringify(result.scenario)), { threads: 1 })).toEqual(result);
  },
);

test.each(["check", "death-save", "exchange"])("%s: a block gives the tally of its trials", (name) =>
  expectBlockMatchesTrial(SCENARIOS[name]),
);

describe("single rolls agree with a die-by-die player", () => {
  test("a check", () =>
    expectSameAsTable(SCENARIOS.check, (table) => {
      const total = table.roll(true).sum + 1;
      return { miss: +(total <= 6), partial: +(total >= 7 && total <= 9), critical: +(total >= 13) };
    }));

  test("a death save", () =>
    expectSameAsTable(SCENARIOS["death-save"], (table) => {
      const total = table.roll().sum + 1;
      return { death: +(total <= 6), recovered: +(total >= 10) };
    }));

  test("an exchange", () =>
    expectSameAsTable(SCENARIOS.exchange, (table) => {
      table.meet(table.scenario);
      return table.exchange(table.heroes[0], table.monsters[0], true);
    }));
});

test("a day's fight in which the last hero falls with the last monster is not won", async () => {
  const heroes = { count: 2, hp: 1, deathSaveModifier: -3 };
  const scenario = { kind: "day", heroes, encounters: Array(4).fill({ monsters: { hp: 1 } }) };
  for (let trial = 0; trial < 20; trial++) {
    const story = (await replay(scenario, trial, { threads: 1 })).details.replay.lines.join("\n");
    expect(story).toContain(`Fights won: ${times(story, /^Encounter/gm) - times(story, /wiped out/g)} of 4`);
  }
});

const times = (story, pattern) => story.match(pattern)?.length ?? 0;
const inFights = (story) => ({
  deaths: times(story, /: dead\.|dies of an untreated/g),
  injuries: times(story, /and an injury|is injured/g),
});
const inFight = (story) => ({
  ...inFights(story),
  rounds: times(story, /^Round/gm),
  exchanges: times(story, / attacks | defends against /g),
  deathSaves: times(story, /Death save/g),
  win: times(story, / wins? after/g),
});
const COUNTED_FROM_STORY = {
  check: (story) => ({
    miss: times(story, /miss/g),
    partial: times(story, /partial/g),
    critical: times(story, /critical/g),
  }),
  "death-save": (story) => ({ death: times(story, /dead/g), injured: times(story, /injury/g) }),
  exchange: (story) => ({ dealt: Number(story.match(/deals (\d+)/)[1]), taken: Number(story.match(/takes (\d+)/)[1]) }),
  single: inFight,
  party: inFight,
  abilities: inFight,
  session: (story) => ({
    ...inFight(story),
    rounds: Number(story.match(/after (\d+) round/)[1]),
    rout: times(story, /rout the/g),
    retreat: times(story, /heroes retreat/g),
    "uses:trip": times(story, /uses trip/g),
    "uses:fireball": times(story, /casts fireball/g),
  }),
  dungeon: (story) => ({ ...inFights(story), "met:1": times(story, /Check$/gm) }),
  day: inFights,
  spell: (story) => ({ casts: times(story, /spell works/g), prices: times(story, /further −1/g) }),
  campaign: inFights,
};

test.each(Object.keys(SCENARIOS))("%s: the stories add up to the run", async (name) => {
  const trials = 25;
  const scenario = { ...SCENARIOS[name], method: "simulate", trials };
  const sums = {};
  for (let trial = 0; trial < trials; trial++) {
    const story = (await replay(scenario, trial, { threads: 1 })).details.replay.lines.join("\n");
    for (const [metric, value] of Object.entries(COUNTED_FROM_STORY[name](story)))
      sums[metric] = (sums[metric] ?? 0) + value;
    for (const [, high, low, sign, added = 0, total] of story.matchAll(/(\d) and (\d)(?:, ([+−])(\d))? = (-?\d+)/g))
      expect(Number(high) + Number(low) + (sign === "−" ? -added : +added)).toBe(Number(total));
  }
  const [{ metrics }] = (await run(scenario, { threads: 1 })).rows;
  for (const [metric, sum] of Object.entries(sums)) expect(metrics[metric].value * trials, metric).toBeCloseTo(sum, 9);
});
