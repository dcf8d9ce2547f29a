import { describe, expect, test } from "vitest";
import { MISSIONS, matchOf } from "../../../bench/play.ts";
import { rowOf } from "../../support/models.ts";
import { actionsOf, apart, archer, bow, fighter, placeOf, post, recordOf, turret } from "./cards.ts";

const metricsOf = async (scenario) => (await rowOf({ kind: "battle", trials: 1000, ...scenario })).metrics;

// The bounds are the targets that these tactics were built to.
test.each([
  ["standard", "naive", 1500, 0.84],
  ["lookahead", "standard", 250, 0.6],
])("over both missions, %s beats %s with the same random warband", (a, b, warbands, least) => {
  const scores = MISSIONS.map((mission) => matchOf(a, b, mission, warbands).score);
  expect((scores[0] + scores[1]) / 2).toBeGreaterThan(least);
});

test("standard seldom draws with itself", async () => {
  const a = "scenarios/skirmish/raiders.yaml";
  expect((await metricsOf({ a, b: a })).draw.value).toBeLessThan(0.06);
  // Neither can shoot without first standing in the other's range. They are frail enough to finish in 12 turns,
  // so a draw means that both held back.
  const stalkers = archer({ actions: 1, count: 3, health: 3 });
  expect((await metricsOf({ a: stalkers, b: stalkers })).draw.value).toBeLessThan(0.06);
});

test("a search leaves no trace: with nothing to decide, it plays a legal battle of the usual length", async () => {
  const { frames, metrics } = await recordOf({ a: post({ count: 2 }), b: post({ count: 2 }), tactics: "lookahead" });
  expect(frames.map(({ activations }) => activations.length)).toEqual([0, ...Array(12).fill(4)]);
  expect(metrics.draw).toBe(1);
});

test("a shooter with an action to spare shoots and steps out of an equal range", async () => {
  expect((await metricsOf({ a: archer(), b: archer({ actions: 1 }) })).score.low).toBeGreaterThan(0.95);
});

test("a shooter keeps out of a slower fighter's reach, and shoots as it goes", async () => {
  const { frames } = await recordOf({ a: archer({ move: 8 }), b: fighter({ move: 3, health: 1000 }) });
  const attacks = frames.flatMap((frame) => frame.attacks);
  expect(attacks.filter(({ id }) => id === "a1").length).toBeGreaterThanOrEqual(11);
  expect(attacks.filter(({ id }) => id === "b1")).toEqual([]);
});

test("a fighter closes to within a shooter's minimum range, and the shooter steps out to shoot", async () => {
  const { frames } = await recordOf({
    a: archer({ health: 1000 }),
    b: fighter({ move: 40, health: 1000 }),
    first: "a",
  });
  expect(apart(frames[1].attacks[0].from, frames[1].attacks[0].to)).toBeCloseTo(0.5);
  expect(actionsOf(frames[2], "a1")).toEqual(["Move", "Attack"]);
  expect(apart(frames[2].attacks[0].from, frames[2].attacks[0].to)).toBeCloseTo(6.5);
});

test("the wounded are finished first", async () => {
  const { frames } = await recordOf({ a: turret({}, { attacks: 3 }), b: post({ health: 5, count: 4 }) });
  let wounded = 0;
  for (const { miniatures } of frames) {
    wounded = Math.max(wounded, miniatures.filter(({ id, health }) => id[0] === "b" && health % 5 !== 0).length);
  }
  expect(wounded).toBe(1);
});

test("the more dangerous of two equal targets is attacked first", async () => {
  const b = [turret({}, { attacks: 1 }), turret({}, { attacks: 4 })];
  expect((await recordOf({ a: turret(), b, first: "a" })).frames[1].attacks[0].target).toBe("b2");
});

const KINDS = {
  fighter: fighter({ actions: 2 }),
  "slow fighter": fighter({ actions: 1 }),
  charger: fighter({ abilities: "Charge" }),
  archer: archer({ weapons: { ...bow, damage: 3 } }),
  "slow archer": archer({ actions: 1, weapons: { ...bow, range: "1-18", damage: 3 } }),
};

test.each(Object.entries(KINDS))("a better stat makes three of the %s better", async (_, card) => {
  const b = { ...card, count: 3 };
  const [weapon] = [card.weapons].flat();
  const better = [
    { move: 7 },
    { skill: 3 },
    { defense: 4 },
    { health: 10 },
    { weapons: { ...weapon, attacks: weapon.attacks + 1 } },
    ...(card.actions === 1 ? [{ actions: 2 }] : []),
  ];
  for (const change of better) {
    expect((await metricsOf({ a: { ...b, ...change }, b })).score.low, JSON.stringify(change)).toBeGreaterThan(0.5);
  }
});

describe("an ability that the tactics have no code for", () => {
  const abilities = "test/games/skirmish/own-abilities.yaml";
  const warband = (names) => [fighter({ count: 2, abilities: names }), archer({ count: 2, abilities: names })];

  test.each(["Aim", "Hex", "Whirlwind", "Net", "Harpoon", "Hit and run", "Mending", "Bomb", "Firebolt", "Summon"])(
    "%s is used, and helps",
    async (name) => {
      const scenario = { a: warband([name]), b: warband([]), abilities };
      expect((await recordOf(scenario)).lines.join("\n")).toContain(`${name}`);
      expect((await metricsOf({ ...scenario, trials: 200 })).score.low).toBeGreaterThan(0.5);
    },
  );

  test("a change to its own attack comes before the attack", async () => {
    const focus = { name: "Focus", whom: "self", change: { attacks: 3 }, lasts: 0 };
    const { frames } = await recordOf({ a: turret({ abilities: "Focus" }), b: post(), abilities: focus });
    expect(actionsOf(frames[1], "a1")).toEqual(["Focus", "Attack"]);
  });

  // Each does all that the card's one Attack would and more, at a target that the Attack too might remove.
  const betterShots = [
    // By hand: a die gets through 1 time in 4.
    [{ whom: "self", change: { attacks: 5 }, lasts: 0, also: { attack: true } }, 1 - 0.75 ** 6],
    [{ whom: "self", change: { skill: 1 }, lasts: 0, also: { attack: true } }, (2 / 3) * 0.5],
    [{ whom: "target", range: 60, change: { defense: -1 }, also: { attack: true } }, 0.5 * (2 / 3)],
    [{ whom: "target", range: 60, damage: 1 }, 1],
  ];
  test.each(betterShots)("%j is taken in place of a plain Attack", async (keys, chance) => {
    const a = turret({ actions: 1, abilities: "Shot" }, { attacks: 1 });
    const b = turret({ health: 1, defense: 4 }, { range: "melee" });
    const scenario = { a, b, abilities: { name: "Shot", ...keys }, first: "a", rulings: { turns: 1 } };
    expect(Math.abs((await metricsOf({ ...scenario, trials: 4000 })).win.value - chance)).toBeLessThan(0.025);
    const { frames } = await recordOf({ ...scenario, mission: "objectives" });
    expect(actionsOf(frames[1], "a1")).toEqual(["Shot"]);
  });

  test("a charge goes as far as its own opening lets it", async () => {
    const lunge = { name: "Lunge", whom: "self", change: { move: 17 }, lasts: 0, also: { move: "full", attack: true } };
    // They stand 24" apart: 6 + 17 brings it within 1".
    const a = fighter({ actions: 1, abilities: "Lunge" });
    const { frames } = await recordOf({ a, b: post(), abilities: lunge, rulings: { turns: 1 } });
    expect([actionsOf(frames[1], "a1"), frames[1].attacks.length]).toEqual([["Lunge"], 1]);
  });

  test("an area attack goes to the crowd", async () => {
    const abilities = { name: "Mortar", attack: { range: "0-60", attacks: 1, damage: 1, area: 2 } };
    const rulings = { deployment: "close" };
    const { frames } = await recordOf({
      a: post({ actions: 1, abilities: "Mortar" }),
      b: post({ count: 3 }),
      abilities,
      rulings,
    });
    // Of three that stand 2" apart, only the middle one has both the others within 2".
    expect(frames[1].attacks).toHaveLength(3);
  });

  test("an ambusher deploys forward", async () => {
    const { frames } = await recordOf({ a: fighter({ abilities: "Ambush" }), b: fighter() });
    expect(placeOf(frames[0], "a1").y).toBe(6 + 9);
  });
});

test.each([
  ["a healer", { name: "Aid", heal: 2, range: 6 }],
  ["a banner", { name: "Aid", when: "always", whom: "friends", range: 6, change: { skill: 1 } }],
])("%s stays with the archers, and does not walk into melee alone", async (_, abilities) => {
  const a = [
    fighter({ move: 5, skill: 5, health: 4, weapons: { range: "melee", attacks: 1, damage: 1 }, abilities: "Aid" }),
    archer({ count: 3, defense: 6, health: 3, weapons: { ...bow, range: "1-18" } }),
  ];
  const b = fighter({ count: 4, move: 5, defense: 4, health: 4, weapons: { range: "melee", attacks: 2, damage: 2 } });
  const gaps = [];
  for (let trial = 0; trial < 20; trial++) {
    for (const { miniatures, moves, attacks } of (await recordOf({ a, b, abilities }, trial)).frames.slice(1)) {
      const [helper, ...friends] = miniatures.filter(({ id }) => id[0] === "a");
      if (helper?.id !== "a1" || !friends.some(({ health }) => health > 0)) continue;
      gaps.push(Math.min(...friends.map((friend) => apart(helper, friend))));
      const { to } = moves.find(({ id }) => id === "a1") ?? {};
      expect(attacks.filter(({ id, from }) => id === "a1" && from.x === to?.x && from.y === to?.y)).toEqual([]);
    }
  }
  // On average, a friend is within its range.
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(6);
});

test("a shorter copy of a bow that is listed first does not bring its bearer closer", async () => {
  const [pistol, longbow] = ["1-6", "1-18"].map((range) => ({ ...bow, name: range, range, damage: 2 }));
  const b = fighter({ count: 4, move: 8, skill: 3, health: 5 });
  const scoreWith = async (...weapons) =>
    (await metricsOf({ a: archer({ count: 3, move: 5, defense: 4, health: 5, weapons }), b })).score.value;
  // Closing to the pistol's range would cost about 30 points.
  expect(await scoreWith(pistol, longbow)).toBeCloseTo(await scoreWith(longbow), 1);
});

// The post deploys at (18, 30), just behind a piece's end, so the way to it has no sight of it from the minimum range.
test.each([
  ["a wall", { x: 22.8, y: 29.3, depth: 1, blocksMovement: true }],
  ["a hedge", { x: 22.8, y: 29.3, depth: 1 }],
])("an archer steps aside for a shot past %s", async (_, piece) => {
  const a = archer({ weapons: { range: [2, 18], attacks: 2, damage: 1 } });
  const { frames } = await recordOf({ a, b: post(), terrain: [{ width: 10, ...piece }] });
  // Four moves of 6" bring it there, and it then shoots in each of the 12 turns that is left.
  expect(frames.flatMap(({ attacks }) => attacks).length).toBeGreaterThan(5);
});

test("an archer keeps to one way between two walls", async () => {
  const terrain = [
    { x: 13, y: 23, width: 12, depth: 3, blocksMovement: true },
    { x: 26, y: 26, width: 10, depth: 2, blocksMovement: true },
  ];
  const a = archer({ move: 4, weapons: { range: "6-12", attacks: 2, damage: 1 } });
  const { frames } = await recordOf({ a, b: post(), terrain, first: "a" });
  // Six moves of 4" take it as far as the post itself.
  expect(frames.flatMap(({ attacks }) => attacks).length).toBeGreaterThan(5);
});

test.each([
  ["a building", 1, { width: 6, depth: 6 }],
  ["a long wall", 3, { width: 24, depth: 2 }],
  ["a lake that is wider than their range", 1, { width: 24, depth: 14, blocksSight: false }],
])("shooters go round %s", async (_, count, piece) => {
  const terrain = [{ x: 18, y: 18, blocksMovement: true, ...piece }];
  const shooter = (health, attacks) => archer({ count, health, weapons: { range: "1-12", attacks, damage: 2 } });
  // With four times the health and the shots, a side can fail only by never getting a shot.
  expect((await metricsOf({ a: shooter(8, 4), b: shooter(2, 1), terrain, trials: 200 })).win.value).toBeGreaterThan(
    0.9,
  );
});

test("naive walks to the range of the first listed of two equally strong weapons, as it was released", async () => {
  const weapons = ["1-6", "1-18"].map((range) => ({ ...bow, name: range, range }));
  const { frames } = await recordOf({ a: archer({ weapons }), b: post({ health: 1000 }), tactics: "naive" });
  expect(placeOf(frames.at(-1), "b1").y - placeOf(frames.at(-1), "a1").y).toBeCloseTo(6, 6);
});

test("nobody shoots through the join of two walls", async () => {
  const terrain = [9, 27].map((x) => ({ x, y: 18, width: 18, depth: 2 }));
  expect((await metricsOf({ a: turret(), b: post({ health: 1 }), terrain, trials: 20 })).draw.value).toBe(1);
});

test("an ability for its bearer and its friends does not add to itself, however each part is spelt", async () => {
  const also = { whom: "friends", range: 36, change: { defense: 1 } };
  const scoreWith = async (own) => {
    const abilities = [{ name: "Shieldwall", when: "always", ...own, also }];
    const [a, b] = [["Shieldwall"], []].map((names) => fighter({ count: 3, abilities: names }));
    return (await metricsOf({ a, b, abilities, trials: 300 })).score;
  };
  expect(await scoreWith({ guard: 1 })).toEqual(await scoreWith({ change: { defense: 1 } }));
});
