import { expect, test } from "vitest";
import { builtIn } from "../../../../src/games/catalogue.ts";
import { diff, run } from "../../../../src/index.ts";
import { chartsOf } from "../../../../src/report/page.ts";
import { basicAttack, bruteForce, guard, strike } from "../bout/brute-force.ts";

// Every point of level 1 is spent. Dueling is +3, and Stealth ⌊(FIN 2 + REF 1 + Rake 1) / 2⌋ = +2.
const SID = {
  name: "Sid",
  traits: ["Rake", "Skirmisher"],
  attributes: { END: 1, FIN: 1 },
  training: { Dueling: 2, Kineticism: 1, Influence: 1, Craft: 1, "Problem Solving": 1 },
  abilities: [
    "Precision Slash",
    "Long Reach",
    "Relay",
    { name: "Feint", art: "Dueling" },
    "Craft",
    "Craft",
    "Craft",
    "Craft",
  ],
};
const ENEMY = { type: "Plinker", tier: 3 };
const nextFor = async (build, more = {}) => {
  const result = await run({ kind: "thrum-next", build, enemies: ENEMY, ...more }, { threads: 1 });
  return { ...result, result, by: Object.fromEntries(result.rows.map((row) => [row.params.buy, row])) };
};
const level2 = await nextFor(SID, { rolls: ["Stealth", "Craft"] });

test("it offers what the page's table gives at level 2, and nothing else", () => {
  const { by, details } = level2;
  expect(details.points.map(({ name, count }) => `${count} ${name}`)).toEqual([
    "1 attribute points",
    "1 Combat training points",
    "1 Combat ability points",
  ]);
  const allowed = [
    "END",
    "Archery training",
    "Pivot",
    "Sockem + Brawling training",
    "Precision Slash (a: harder criticals)",
    "Relay (a) + Kineticism training",
    "An upgrade of Feint",
    "FIN + Dueling training",
  ];
  expect(Object.keys(by)).toEqual(expect.arrayContaining(allowed));
  // Utility points, a trait, a Nova, a Mastery, a second attribute point, and what Sid has already.
  expect(
    Object.keys(by).filter((name) =>
      /Stealth training|Bard|trait|Fleche|Mastery|×2|^Long Reach|^Relay \(a\)$/.test(name),
    ),
  ).toEqual([]);
});

test("its gains in a bout are those of the brute force", () => {
  const winWith = ({ attack = 3, end = 1, stances = [] }) => {
    const slash = strike(attack, (grade) => ({ hurt: grade > 0 ? grade + 1 : 0 }));
    return bruteForce(
      {
        tolerance: 3 + end,
        initiative: 1,
        actions: [basicAttack(attack), slash],
        stances: [guard(end, 1), ...stances],
      },
      ENEMY,
    );
  };
  const gainOf = (name) => level2.by[name].metrics.plinker3.value;
  const now = winWith({});
  expect(level2.details.enemies[0].win).toBeCloseTo(now, 5);
  expect(gainOf("END")).toBeCloseTo(winWith({ end: 2 }) - now, 5);
  expect(gainOf("FIN + Dueling training")).toBeCloseTo(winWith({ attack: 4 }) - now, 5);
  expect([gainOf("FIN"), gainOf("Dueling training")]).toEqual([0, 0]);
});

test("what a bout cannot play has no figure, and a reason", () => {
  const { metrics, labels } = level2.by["Guardian + Brawling training"];
  expect(Object.keys(metrics)).toEqual(["points"]);
  expect(labels).toMatchObject({ played: "not", unplayed: expect.stringContaining("needs a map") });
});

test("the plan is a legal build that wins as often as it says", async () => {
  const { buys, wins } = level2.details.plan;
  const build = structuredClone({ ...SID, level: 2, play: "best" });
  for (const name of buys) {
    const [key, bought] = name.endsWith(" training") ? ["training", name.split(" ")[0]] : ["attributes", name];
    if (key === "training" || /^[A-Z]{3}$/.test(name)) build[key][bought] = (build[key][bought] ?? 0) + 1;
    else build.abilities.push(name);
  }
  const { rows } = await run({ kind: "thrum-bout", build, enemy: ENEMY });
  expect(rows[0].metrics.win.value).toBeCloseTo(wins[0], 5);
  expect(wins[0]).toBeGreaterThanOrEqual(level2.details.enemies[0].win + level2.rows[0].metrics.bout.value - 1e-6);
});

test("level 3 brings Utility points, whose gains are those of the reference table", async () => {
  const build = {
    ...SID,
    level: 2,
    attributes: { END: 1, FIN: 1, FOC: 1 },
    training: { ...SID.training, Archery: 1 },
    abilities: [...SID.abilities, "Archery"],
  };
  const { by } = await nextFor(build, { rolls: ["Stealth", "Craft"] });
  const gains = (name) => ["stealth", "craft"].map((art) => by[name].metrics[art].value);
  const [step, boon] = [(721 - 575) / 1296, 4812 / 7776 - 575 / 1296].map((gain) => expect.closeTo(gain, 12));
  expect(gains("Craft training")).toEqual([0, step]);
  expect(gains("REF + Stealth training")).toEqual([step, 0]);
  expect(gains("I Am No One")).toEqual([boon, 0]);
  expect(gains("Polymath for Stealth + Research training")).toEqual([step, 0]);
  // A Nova needs training 3, and level 3 gives no Combat training.
  expect(Object.keys(by).filter((name) => name.includes("Fleche"))).toEqual([]);
});

test("a trait's point of an attribute is paired with training, as a bought point is", async () => {
  const build = { level: 4, traits: "Hero", attributes: { POW: 1 }, training: { Brawling: 2 }, play: "basic" };
  const { by } = await nextFor(build, { rolls: [] });
  expect(by["Hero upgraded + Brawling training"].metrics.bout).toEqual(by["POW + Brawling training"].metrics.bout);
});

test("with no tier an enemy is the most even match, which for Sid's basic attacks is the Plinker 2", async () => {
  const { details, by } = await nextFor({ ...SID, play: "basic" }, { enemies: "Plinker" });
  expect(details.enemies).toMatchObject([{ tier: 2, win: expect.closeTo(0.5658, 4) }]);
  expect(by.Pivot.labels.played).toBe("not");
});

test("its report opens with the plan, and names every purchase", async () => {
  const page = await builtIn.present(level2.result);
  expect(page.headline).toMatch(/^At level 2, Sid would do well to buy .* a tier 3 Plinker goes from \d+% to/);
  expect(chartsOf(page.blocks)).toHaveLength(1);
  const text = JSON.stringify(page.blocks.filter(({ type }) => type === "table" || type === "list"));
  expect(Object.keys(level2.by).filter((name) => !text.includes(name.split(/:| \+ /)[0]))).toEqual([]);
});

test.each([
  [{ level: 12 }, {}, /build.level: the page's table ends at level 12/],
  [SID, { rolls: "Stelth" }, /Did you mean "Stealth"/],
  [SID, { enemies: [] }, /enemies/],
  [undefined, {}, /build/],
])("bad input %# is refused", async (build, more, message) => {
  await expect(nextFor(build, more)).rejects.toThrow(message);
});

test("of purchases that add as much, it takes the one that opens the way to more", async () => {
  // Training in one Art helps one roll. Training in Research allows Polymath, which helps one for each ability point.
  const build = {
    level: 2,
    traits: ["Hero", "Skirmisher"],
    attributes: { POW: 1, FIN: 2 },
    training: { Archery: 4, Stealth: 1, Athletics: 2 },
    abilities: ["Flaming Arrow a b", "Sniper", "Prodigious Leap"],
  };
  const { buys } = (await nextFor(build)).details.plan;
  expect(buys.filter((name) => name.startsWith("Polymath"))).toHaveLength(4);
});

test("a diff compares the mean gain only over the same enemies", async () => {
  const against = async (tier) => (await nextFor(SID, { enemies: `Biffer ${tier}` })).result;
  const [one, two] = [await against(1), await against(2)];
  expect((await diff(one, one)).metrics).toHaveProperty("bout");
  expect((await diff(one, two)).metrics).not.toHaveProperty("bout");
});
