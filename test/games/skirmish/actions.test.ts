import fc from "fast-check";
import { expect, test } from "vitest";
import { actionsOf, anyBattle, apart, archer, fighter, placeOf, post, recordOf, turret } from "./cards.ts";

const attacksIn = ({ frames }) => frames.flatMap(({ attacks }) => attacks);

test("range includes both ends and nothing beyond", async () => {
  const attacksAt = async (range) => attacksIn(await recordOf({ a: turret({}, { range }), b: post() })).length;
  expect(await attacksAt([24, 24])).toBe(12);
  expect(await attacksAt([1, 23.999])).toBe(0);
  expect(await attacksAt([24.001, 40])).toBe(0);
});

test('a move to exactly 1" can attack', async () => {
  const turnOne = async (move) => (await recordOf({ a: fighter({ move }), b: post() })).frames[1];
  expect(actionsOf(await turnOne(23), "a1")).toEqual(["Move", "Attack"]);
  expect(actionsOf(await turnOne(22.99), "a1")).toEqual(["Move"]);
});

test("the action limit holds, and no action is repeated", async () => {
  const { frames } = await recordOf({ a: fighter({ move: 30, actions: 1 }), b: post() });
  expect(frames.slice(1, 3).map((frame) => actionsOf(frame, "a1"))).toEqual([["Move"], ["Attack"]]);
  const many = await recordOf({ a: fighter({ actions: 5 }), b: post() });
  expect(actionsOf(many.frames[1], "a1")).toEqual(["Move"]);
  expect(placeOf(many.frames[1], "a1").y).toBe(12);
  expect(actionsOf(many.frames[12], "a1")).toEqual(["Attack"]);
});

test("Charge moves and attacks as one action, which stacks with Move and Attack unless it replaces them", async () => {
  const turnsOf = async (actions, charge) => {
    const a = fighter({ move: 12, actions, abilities: "Charge" });
    const { frames } = await recordOf({ a, b: post(), rulings: { charge } });
    return frames.slice(1, 4).map((frame) => actionsOf(frame, "a1").join(" "));
  };
  expect(await turnsOf(1, "stacks")).toEqual(["Move", "Charge", "Attack"]);
  expect(await turnsOf(2, "stacks")).toEqual(["Move Charge", "Attack Charge", "Attack Charge"]);
  expect(await turnsOf(3, "stacks")).toEqual(["Move Charge Attack", "Attack Charge", "Attack Charge"]);
  expect(await turnsOf(3, "replaces")).toEqual(["Move", "Charge", "Attack"]);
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
      const isReplaced = scenario.rulings.charge === "replaces" && actions.includes("Charge") && cardOf(id).move > 0;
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
