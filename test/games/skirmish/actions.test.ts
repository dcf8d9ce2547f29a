import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ALL_ABILITIES,
  actionsOf,
  anyBattle,
  anyFantasyBattle,
  apart,
  archer,
  fighter,
  naively,
  placeOf,
  post,
  recordOf,
  turret,
} from "./cards.ts";

const attacksIn = ({ frames }) => frames.flatMap(({ attacks }) => attacks);

test("range includes both ends and nothing beyond", async () => {
  const attacksAt = async (range) => attacksIn(await recordOf({ a: turret({}, { range }), b: post() })).length;
  expect(await attacksAt([24, 24])).toBe(12);
  expect(await attacksAt([1, 23.999])).toBe(0);
  expect(await attacksAt([24.001, 40])).toBe(0);
});

test('a move to exactly 1" can attack', async () => {
  const turnOne = async (move) => (await naively({ a: fighter({ move }), b: post() })).frames[1];
  expect(actionsOf(await turnOne(23), "a1")).toEqual(["Move", "Attack"]);
  expect(actionsOf(await turnOne(22.99), "a1")).toEqual(["Move"]);
});

test("the action limit holds, and no action is repeated", async () => {
  const { frames } = await naively({ a: fighter({ move: 30, actions: 1 }), b: post() });
  expect(frames.slice(1, 3).map((frame) => actionsOf(frame, "a1"))).toEqual([["Move"], ["Attack"]]);
  const many = await naively({ a: fighter({ actions: 5 }), b: post() });
  expect(actionsOf(many.frames[1], "a1")).toEqual(["Move"]);
  expect(placeOf(many.frames[1], "a1").y).toBe(12);
  expect(actionsOf(many.frames[12], "a1")).toEqual(["Attack"]);
});

test("Charge moves and attacks as one action, which stacks with Move and Attack unless it replaces them", async () => {
  const turnsOf = async (actions, charge, move = 12) => {
    const a = fighter({ move, actions, abilities: "Charge" });
    const { frames } = await recordOf({ a, b: post(), rulings: { charge }, tactics: "naive" });
    return frames.slice(1, 4).map((frame) => actionsOf(frame, "a1").join(" "));
  };
  expect(await turnsOf(1, "stacks")).toEqual(["Move", "Charge", "Attack"]);
  expect(await turnsOf(2, "stacks")).toEqual(["Move Charge", "Attack Charge", "Attack Charge"]);
  expect(await turnsOf(3, "stacks", 23)).toEqual(["Charge", "Attack Charge", "Attack Charge"]);
  expect((await turnsOf(3, "stacks"))[0]).toBe("Move Charge");
  expect(await turnsOf(3, "replaces")).toEqual(["Move", "Charge", "Attack"]);
});

test.each([
  ["with a move of 0", { move: 0, abilities: "Charge" }],
  ["beside another", { abilities: "Charge, Lunge" }],
  ["on every enemy", { abilities: "Whirl" }],
  ["with a step between", { abilities: "Fury" }],
])("under replaces, a charge %s is the only action of its activation", async (_, card) => {
  const abilities = [
    { name: "Lunge", move: 3, attack: true },
    { name: "Whirl", move: "full", attack: true, whom: "enemies" },
    { name: "Fury", move: "full", also: [{ whom: "self", change: { attacks: 1 }, lasts: 0 }, { attack: true }] },
  ];
  const scenario = { a: fighter({ actions: 3, ...card }), b: post({ health: 20 }), abilities };
  const mostActions = async (charge) => {
    const { frames } = await recordOf({ ...scenario, rulings: { charge, linesApart: 0 } });
    return Math.max(...frames.map((frame) => (actionsOf(frame, "a1") ?? []).filter((name) => name !== "Move").length));
  };
  expect(await mostActions("stacks")).toBeGreaterThan(1);
  expect(await mostActions("replaces")).toBe(1);
});

test("a card uses whichever of its weapons is in range and does most", async () => {
  const a = fighter({ weapons: [...archer().weapons, ...fighter().weapons] });
  const { lines } = await recordOf({ a, b: post({ health: 20 }) });
  const used = lines.flatMap((line) => line.match(/Attack: (\w+)/)?.[1] ?? []);
  expect([used[0], used.at(-1)]).toEqual(["Bow", "Sword"]);
});

/** Checks a record against the rules, from the cards alone. Positions in it are rounded to 0.001". */
function referee(scenario, { frames, cast, metrics }) {
  const cardOf = (id) => scenario[id[0]][Number(id.slice(1)) - 1];
  for (const [turn, frame] of frames.entries()) {
    for (const { id, x, y, health } of frame.miniatures) {
      expect(Math.min(x, y, 36 - x, 36 - y, health, cardOf(id).health - health)).toBeGreaterThanOrEqual(0);
      if (turn > 0) expect(placeOf(frames[turn - 1], id).health).toBeGreaterThan(0);
    }
    expect(new Set(frame.activations.map(({ id }) => id)).size).toBe(frame.activations.length);
    for (const { id, actions } of frame.activations) {
      expect(new Set(actions).size).toBe(actions.length);
      expect(actions.length).toBeLessThanOrEqual(cardOf(id).actions);
      expect(["Move", "Attack", ...cardOf(id).abilities]).toEqual(expect.arrayContaining(actions));
      const isReplaced = scenario.rulings.charge === "replaces" && actions.includes("Charge");
      if (isReplaced) expect(actions.filter((action) => action === "Move" || action === "Attack")).toEqual([]);
      // No tactic wastes an attack on what it cannot reach or see.
      const declared = actions.filter((action) => ["Attack", "Charge", "Blast"].includes(action));
      expect(frame.attacks.filter((attack) => attack.id === id).length).toBeGreaterThanOrEqual(declared.length);
    }
    for (const { id, from, to } of frame.moves) expect(apart(from, to)).toBeLessThan(cardOf(id).move + 0.003);
    for (const { id, target, from, to } of frame.attacks) {
      const slack = cardOf(id).abilities.includes("Blast") ? 2.003 : 0.003;
      const isInRange = ({ range: [min, max] }) => apart(from, to) > min - slack && apart(from, to) < max + slack;
      expect(cardOf(id).weapons.some(isInRange)).toBe(true);
      expect(target[0]).not.toBe(id[0]);
    }
  }
  expect(cast).toHaveLength(scenario.a.length + scenario.b.length);
  expect(metrics.turns).toBe(frames.length - 1);
}

test("every tactic plays within the rules, whatever the cards", async () => {
  await fc.assert(
    fc.asyncProperty(anyBattle, fc.nat(1000), async (scenario, trial) =>
      referee(scenario, await recordOf(scenario, trial)),
    ),
    { numRuns: 150 },
  );
});

const isIn = ({ x, y }, piece) =>
  Math.abs(x - piece.x) < piece.width / 2 - 0.002 && Math.abs(y - piece.y) < piece.depth / 2 - 0.002;

/** What holds whatever the abilities: every change of health or place is on record, and every limit is kept. */
function fantasyReferee(scenario, { frames, cast, terrain, metrics }) {
  const [width, depth] = scenario.rulings.tableSize;
  const walls = terrain.filter(({ blocksMovement }) => blocksMovement);
  const startOf = (id) => cast.find((each) => each.id === id).health;
  for (const [turn, { miniatures, moves, attacks, effects = [], activations }] of frames.entries()) {
    for (const now of miniatures) {
      const { id, x, y, health } = now;
      expect(Math.min(x, y, width - x, depth - y, health, startOf(id) - health)).toBeGreaterThanOrEqual(0);
      expect(walls.filter((wall) => isIn(now, wall))).toEqual([]);
      const before = turn > 0 ? placeOf(frames[turn - 1], id) : undefined;
      const changes = [...attacks, ...effects].filter(({ target }) => target === id);
      const change = changes.reduce((sum, each) => sum + (each.health ?? -each.damage), 0);
      expect(health).toBe((before?.health ?? startOf(id)) + change);
      const way = [...(before ? [before] : []), ...moves.flatMap((m) => (m.id === id ? [m.from, m.to] : [])), now];
      for (let i = before ? 0 : 1; i + 1 < way.length; i += 2) expect(apart(way[i], way[i + 1])).toBe(0);
    }
    for (const { from, to } of moves.filter(({ isPushed }) => isPushed)) {
      const at = (share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      expect(walls.filter((wall) => [0.2, 0.4, 0.6, 0.8].some((share) => isIn(at(share), wall)))).toEqual([]);
    }
    expect(new Set(activations.map(({ id }) => id)).size).toBe(activations.length);
    for (const { id, actions } of activations) {
      expect(placeOf(frames[turn - 1], id).health).toBeGreaterThan(0);
      expect(new Set(actions).size).toBe(actions.length);
      expect(actions.length).toBeLessThanOrEqual(scenario[id[0]][Number(id.slice(1)) - 1]?.actions ?? 2);
    }
    expect(attacks.filter(({ id, target }) => id[0] === target[0])).toEqual([]);
  }
  const taken = frames.flatMap(({ activations }) => activations);
  for (const { name, uses } of ALL_ABILITIES.filter((each) => each.uses))
    for (const { id } of cast)
      expect(taken.filter((each) => each.id === id && each.actions.includes(name)).length).toBeLessThanOrEqual(uses);
  expect(metrics.turns).toBe(frames.length - 1);
  expect(metrics.turns).toBeLessThanOrEqual(scenario.rulings.turns);
}

test("the same holds with any abilities, on any table", async () => {
  await fc.assert(
    fc.asyncProperty(anyFantasyBattle, async (scenario) => fantasyReferee(scenario, await recordOf(scenario))),
    { numRuns: 60 },
  );
});
