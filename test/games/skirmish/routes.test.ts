import fc from "fast-check";
import { expect, test } from "vitest";
import { tableOf } from "../../../src/games/skirmish/table.ts";
import { apart, fighter, marksman, naively, placeOf, post } from "./cards.ts";

const wall = (changes) => ({ x: 18, y: 18, width: 10, depth: 2, blocksMovement: true, ...changes });

test("the shortest way round a wall is by its nearer end", () => {
  // From 13" below to 13" above its centre, the corners are 5" aside and 12" on: 13 + 2 + 13, against 26.
  const { routes } = tableOf([wall()], {});
  expect(routes.detour({ x: 0, y: -13 }, { x: 0, y: 13 })).toBeCloseTo(2, 1);
  const corner = routes.walk({ x: 1.5, y: -13 }, { x: 1.5, y: 13 }, Math.hypot(3.5, 12));
  expect(apart(corner, { x: 5, y: -1 })).toBeLessThan(0.05);
});

test("no way through the village crosses a wall, and each is the same from both sides", () => {
  const { routes, obstacles: walls } = tableOf("village", {});
  const isInWall = ({ x, y }) =>
    walls.some((each) => Math.abs(x - each.x) < each.halfWidth && Math.abs(y - each.y) < each.halfDepth);
  // Half inches, so that many ways tie.
  const along = fc.integer({ min: -24, max: 24 }).map((halves) => halves / 2);
  const point = fc.record({ x: fc.oneof(along, fc.constantFrom(-7, 7)), y: along });
  const turned = ({ x, y }) => ({ x: -x, y: -y });
  fc.assert(
    fc.property(point, point, (start, goal) => {
      const from = routes.nearestOpen(start);
      const steps = Array.from({ length: 80 }, (_, i) => routes.walk(from, goal, i / 2));
      expect(steps.filter(isInWall)).toEqual([]);
      expect(Math.max(...steps.slice(1).map((step, i) => apart(steps[i], step)))).toBeLessThan(0.5001);
      expect(apart(steps.at(-1), routes.nearestOpen(goal))).toBe(0);
      expect(apart(routes.walk(routes.nearestOpen(turned(start)), turned(goal), 4), turned(steps[8]))).toBe(0);
    }),
    { numRuns: 200 },
  );
});

test("no way through the village is longer than one by any third point", () => {
  const { routes } = tableOf("village", {});
  const along = fc.integer({ min: -30, max: 30 }).map((halves) => halves / 2);
  const point = fc.record({ x: along, y: along }).map((each) => routes.nearestOpen(each));
  const length = (from, to) => apart(from, to) + routes.detour(from, to);
  fc.assert(
    fc.property(point, point, point, (from, by, to) => {
      // Corners are rounded 0.02" out, and a third point may be nearer than that.
      expect(length(from, to)).toBeLessThan(length(from, by) + length(by, to) + 0.05);
    }),
    { numRuns: 3000 },
  );
});

test("a miniature walks round a wall, and not between two that touch", async () => {
  // From (18, 6) the corners are 5" aside and 12" on.
  const terrain = [15.5, 20.5].map((x) => wall({ x, y: 19, width: 5 }));
  const { x, y } = placeOf((await naively({ a: fighter({ move: 13 }), b: post(), terrain })).frames[1], "a1");
  expect([Math.abs(x - 18), y]).toEqual([expect.closeTo(5, 1), expect.closeTo(18, 1)]);
});

test("a replay tells the way round a wall", async () => {
  // From (18, 6) it is 13" to a corner at (18 ± 5, 18), and then 1" up the wall's side.
  const scenario = { a: fighter({ move: 14 }), b: post(), terrain: wall({ y: 19, width: 10 }) };
  const { frames, lines } = await naively(scenario);
  const [move] = frames[1].moves;
  expect(move.via.map(({ x, y }) => [Math.abs(x - 18), y])).toEqual([[expect.closeTo(5, 1), expect.closeTo(18, 1)]]);
  expect(lines.join("\n")).toMatch(/Move: 14" round a wall to \([12]3, 19\)/);
});

test("a miniature that would deploy in a wall stands beside it, and a push stops at one", async () => {
  const deployed = await naively({ a: post(), b: post(), terrain: wall({ y: 5.5 }) });
  expect(placeOf(deployed.frames[0], "a1").y).toBeCloseTo(6.5, 1);
  const pushed = await naively({ a: marksman({ abilities: "Knock-back" }), b: post(), terrain: wall({ y: 32 }) });
  expect(placeOf(pushed.frames[2], "b1").y).toBeCloseTo(31, 1);
});
