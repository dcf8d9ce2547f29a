// A designer's own abilities, from own-abilities.yaml. Alone, miniatures stand at (18, 6) and (18, 30).

import { expect, test } from "vitest";
import { run } from "../../../../src/index.ts";
import { expectNear, rowOf } from "../../../support/models.ts";
import {
  attacksBy,
  fighter,
  marksman,
  naively,
  OWN_ABILITIES,
  placeOf,
  post,
  toBlock,
  toHit,
  turret,
} from "../cards.ts";

const firstTurn = (scenario, rulings = {}) => naively({ ...scenario, rulings: { turns: 1, ...rulings } });
const after = async (id, scenario, rulings) => placeOf((await firstTurn(scenario, rulings)).frames[1], id);
const attackers = ({ frames }) => frames[1].attacks.map(({ id }) => id[0]).join("");

test("on a hit: life drain heals, thorns hurt, and a knock-back stops at the table's edge", async () => {
  const drained = await firstTurn({ a: marksman(), b: marksman({ abilities: "Life drain" }) });
  expect(drained.frames[1].effects).toMatchObject([{ id: "b1", target: "b1", health: 1 }]);
  expect((await after("a1", { a: marksman(), b: post({ abilities: "Thorns" }) })).health).toBe(999);
  const { frames } = await naively({ a: marksman({ abilities: "Knock-back" }), b: post(), rulings: { turns: 3 } });
  expect(frames.map((frame) => placeOf(frame, "b1").y)).toEqual([30, 33, 36, 36]);
});

test("a hit is an attack that does damage: one die pulls its target 1/2 × 4/6 of the time", async () => {
  const abilities = { name: "Hook", attack: { range: "0-30", attacks: 1, damage: 1 }, push: -12 };
  // Pulled to the centre, the target holds the one marker.
  const scenario = { a: post({ abilities: "Hook" }), b: post(), abilities, rulings: { turns: 1, markers: 1 } };
  const { metrics } = await rowOf({
    kind: "battle",
    ...scenario,
    mission: "objectives",
    tactics: "naive",
    trials: 2000,
  });
  expectNear(metrics.loss, 1 / 3);
});

test("a net on one weapon hinders all the weapons of its victim", async () => {
  const b = turret({ health: 1000 }, { range: "melee" });
  expect(
    toHit(await firstTurn({ a: marksman({ abilities: "Net" }, { name: "Net" }), b }, { linesApart: 1 }), "Bow"),
  ).toBe("5");
});

test("an aura of fear adds to a banner, as they are different abilities", async () => {
  const scenario = { a: [turret(), post({ abilities: "Banner" })], b: post({ abilities: "Fear" }) };
  const needed = async (linesApart) => toHit(await firstTurn(scenario, { linesApart, deployment: "close" }), "Bow");
  expect([await needed(5), await needed(7)]).toEqual(["4", "3"]);
});

test("walking into an aura that takes an action ends the activation", async () => {
  const { frames } = await firstTurn({ a: fighter({ move: 30 }), b: post({ abilities: "Dread" }) });
  expect(frames[1].activations[0].actions).toEqual(["Move"]);
});

test("rage lasts the battle, and does not add to itself", async () => {
  const b = turret({ health: 1000, abilities: "Rage" }, { name: "Axe" });
  const { lines } = await naively({ a: marksman(), b, rulings: { turns: 3 } });
  expect(lines.join("\n").match(/Axe at .*? rolls \d \d \d for/g)).toHaveLength(3);
});

test("a change that lasts 0 improves the attack under also, and none in a later activation", async () => {
  const record = await naively({
    a: turret({ abilities: "Aim" }),
    abilities: { name: "Aim", uses: 1, whom: "self", change: { skill: 1 }, lasts: 0, also: { attack: true } },
    b: turret({ health: 1000 }, { name: "Gun" }),
    rulings: { turns: 2 },
  });
  expect(toHit(record, "Bow")).toBe("434");
});

test("a second attack needs no hit from the first", async () => {
  const a = turret({ skill: 6, abilities: "Flurry" }, { attacks: 1 });
  const { frames } = await naively({ a, b: post() });
  // With its plain Attack, three in every turn.
  expect(frames.slice(1).map((frame) => attacksBy(frame, "a1").length)).toEqual(Array(12).fill(3));
});

test("a whirlwind attacks all that it reaches, each may answer, and it stops if its maker falls", async () => {
  const abilities = [
    { name: "Spin", attack: { range: "0-60", attacks: 30, damage: 1 }, whom: "enemies" },
    { name: "Riposte", when: "when-hit", attack: true },
  ];
  const spin = (health) => ({
    a: post({ skill: 2, health, abilities: "Spin" }),
    b: marksman({ count: 2, abilities: "Riposte" }),
    abilities,
  });
  expect(attackers(await firstTurn(spin(1000)))).toBe("ababbb");
  expect(attackers(await firstTurn(spin(1)))).toBe("ab");
});

test("an answer sets off no answer, not even a last stand", async () => {
  const a = marksman({ abilities: "Riposte" });
  expect(attackers(await firstTurn({ a, b: a }))).toBe("abba");
  expect(attackers(await firstTurn({ a: marksman({ health: 1, abilities: "Last stand" }), b: a }))).toBe("ab");
  expect(attackers(await firstTurn({ a, b: marksman({ health: 1, abilities: "Last stand" }) }))).toBe("ab");
});

test("those pushed out of range still suffer the rest of the step", async () => {
  const b = await after("b1", { a: post({ abilities: "Shockwave" }), b: post(), first: "b" });
  expect(b).toMatchObject({ y: 33, conditions: ["Shockwave"] });
});

test("with no weapon for its attack, an ability does nothing to a target", async () => {
  const abilities = { name: "Smite", attack: true, also: { damage: 5 } };
  expect((await after("b1", { a: post({ abilities: "Smite" }), b: post(), abilities })).health).toBe(1000);
});

test("move and guard go to friends when whom says so", async () => {
  const abilities = { name: "March", whom: "friends", range: 12, move: 3 };
  const { frames } = await firstTurn({ a: [post({ abilities: "March" }), post()], b: post(), abilities });
  expect(frames[1].moves.map(({ id }) => id)).toEqual(["a2"]);
  const a = post({ count: 2, abilities: "Shield wall" });
  const record = await naively({
    a,
    b: marksman(),
    rulings: { turns: 1 },
    abilities: [{ name: "Shield wall", when: "deployment", whom: "friends", range: 12, guard: 1, lasts: "battle" }],
  });
  expect(toBlock(record, "a\\d")).toBe("4");
});

test("a hex works on its roll, 4 times in 6", async () => {
  const { lines } = await naively({ a: post({ abilities: "Hex" }), b: post(), rulings: { turns: 100 } });
  const rolls = lines.flatMap((line, i) =>
    /Hex: rolls/.test(line) ? [[line.match(/rolls (\d)/)[1], lines[i + 1]]] : [],
  );
  expect(rolls).toHaveLength(100);
  for (const [face, next] of rolls) expect(next.includes("has defense −1")).toBe(face >= 3);
});

test("an ability with nobody to affect is not used up", async () => {
  const abilities = { name: "Second wind", when: "turn-start", uses: 1, heal: 5 };
  const { frames } = await naively({ a: marksman(), b: post({ abilities: "Second wind" }), abilities });
  expect(frames.slice(1, 4).map(({ effects = [] }) => effects.length)).toEqual([0, 1, 0]);
});

test("a miniature that splits keeps its side in the battle", async () => {
  const { cast, metrics } = await naively({ a: marksman(), b: post({ health: 1, abilities: "Split" }) });
  expect(cast.map(({ name }) => name)).toEqual(["Marksman", "Post", "Ooze", "Ooze"]);
  expect(metrics).toMatchObject({ win: 1, turns: 3 });
});

test("a placed miniature plays its deployment abilities as it arrives", async () => {
  const abilities = { name: "Call", uses: 1, place: post({ abilities: "Ambush" }) };
  // Placed at 7, it moves 9".
  expect((await after("a2", { a: post({ abilities: "Call" }), b: post(), abilities })).y).toBe(16);
});

test("explosions run down a line of 1,000, and end", async () => {
  const abilities = { name: "Keg", when: "on-removal", whom: "everyone", range: 0.04, damage: 1 };
  const b = post({ count: 1000, health: 1, abilities: "Keg" });
  const { metrics } = await rowOf({
    kind: "battle",
    a: marksman(),
    b,
    abilities,
    tactics: "naive",
    first: "a",
    trials: 1,
  });
  expect([metrics.win.value, metrics.turns.value]).toEqual([1, 1]);
});

test("a Result's scenario holds every definition, and runs to the same Result", async () => {
  const result = await run({
    kind: "battle",
    a: fighter({ abilities: "Split, Harpoon" }),
    b: turret(),
    abilities: OWN_ABILITIES,
    trials: 20,
  });
  expect(await run(result.scenario)).toEqual(result);
});

test("a change whose signs are likely turned is noted, unless it is a drawback", async () => {
  const notesOn = async (ability) =>
    (
      await run({
        kind: "battle",
        a: post({ abilities: "X" }),
        b: post(),
        abilities: { name: "X", when: "always", ...ability },
        trials: 1,
      })
    ).notes.join();
  expect(await notesOn({ change: { skill: -1 } })).toContain("X only harms its own side");
  expect(await notesOn({ whom: "enemies", range: 6, change: { defense: 1 } })).toContain("X only harms");
  expect(await notesOn({ change: { skill: -1 }, drawback: true })).toBe("");
  expect(await notesOn({ change: { skill: -1, attacks: 2 } })).toBe("");
});

test("a banner for its bearer and its friends does not add to itself", async () => {
  const change = { skill: 1 };
  const abilities = { name: "Flag", when: "always", change, also: { whom: "friends", range: 60, change } };
  const record = await firstTurn({ a: turret({ count: 2, abilities: "Flag" }), b: post(), abilities });
  expect(toHit(record, "Bow")).toBe("33");
});

test("a drain with no target in range heals nobody", async () => {
  const abilities = { name: "Drain", whom: "target", range: 6, damage: 1, also: { whom: "self", heal: 2 } };
  const scenario = { a: marksman(), b: post({ abilities: "Drain" }), abilities, tactics: "standard" };
  const healed = async (linesApart) =>
    (await firstTurn(scenario, { linesApart })).frames[1].effects?.some(({ health }) => health > 0) ?? false;
  expect([await healed(5), await healed(7)]).toEqual([true, false]);
});

test("a melee weapon that is made longer is still for melee", async () => {
  const abilities = [
    { name: "Reach", when: "always", weapon: "melee", change: { range: 1 } },
    { name: "Venom", when: "on-hit", weapon: "melee", damage: 1 },
    { name: "Fire", when: "on-hit", weapon: "ranged", damage: 1 },
  ];
  const a = marksman({ abilities: ["Reach", "Venom", "Fire"] }, { range: [0, 3] });
  const story = (await firstTurn({ a, b: post(), abilities }, { linesApart: 2 })).lines.join("\n");
  expect([/Venom/.test(story), /Fire/.test(story)]).toEqual([true, false]);
});

test("all that a hit sets off comes before the removal of its victim", async () => {
  const abilities = [
    { name: "Shock", when: "on-hit", whom: "enemies", range: 60, damage: 1 },
    { name: "Curse", when: "on-hit", whom: "enemies", range: 60, change: { skill: -1 } },
    { name: "Boom", when: "on-removal", whom: "enemies", range: 60, damage: 5 },
  ];
  const a = marksman({ health: 1, abilities: ["Shock", "Curse"] });
  const { lines } = await firstTurn({ a, b: post({ count: 2, health: 2, abilities: "Boom" }), abilities });
  expect(lines.join("\n")).toMatch(/Shock.*Curse.*Boom/s);
});
