// Dice as other tools write them. What Roll20 does is from its Dice Reference, and what Foundry does from its
// Dice Modifiers article and its Die class. Each mean is worked out beside it, or by going through every roll.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inWords } from "../../../src/dice/notation/words.ts";
import { read } from "../../../src/games/plain/reading.ts";
import { presentDice } from "../../../src/games/plain/report/present-dice.ts";
import { replay, run } from "../../../src/index.ts";
import { everyRoll } from "../../dice/plain-player.ts";
import { expectNear } from "../../support/models.ts";

const answer = (expression, more = {}) => run({ kind: "dice", expression, ...more }, { threads: 1 });
const meanOf = async (expression, dialect) => (await answer(expression, { dialect })).rows[0].metrics.mean.value;
const averageOf = (play) => [...everyRoll(play).chances].reduce((sum, [total, chance]) => sum + total * chance, 0);
const notesOn = (expression, dialect) => read({ expression, dialect }).notes;

describe.each([
  // The best two of 3d6 average 203/24.
  ["[highest 2 of 3d6]+1", "227/24"],
  // A die gives 1 on three faces and 2 on one.
  ["5d10>=7ds10", "5/2"],
  ["5d10>=7t10", "5/2"],
  ["5d10>=7ds9", "3"],
  // Twelve faces succeed, and two of them twice.
  ["2d20<=12ds2", "7/5"],
  // Five faces succeed and one fails.
  ["5d10cs>=6df<=1", "2"],
  ["5d10>=6df<=1", "2"],
  ["d{0,1,1,1,1,2}", "1"],
  ["2d{0:3,1..3}", "2"],
  ["d[1,2,6]", "3"],
  ["3dc", "3/2"],
  // The 135 rolls of 10 or more add up to 1665.
  ["(3d6)r<10", "37/3"],
  // A first roll under 10, which is 3 in 8, gives way to a mean of 21/2.
  ["(3d6)ro<10", "559/48"],
  // The better of 2d10 averages 143/20, and the worse of 2d8 51/16.
  ["b[2d10]+2", "183/20"],
  ["b[2d10+2]", "183/20"],
  ["w[2d8]", "51/16"],
  // A die averages 22/6, or 20/6.
  ["4d6mi2", "44/3"],
  ["4d6ma5", "40/3"],
  ["6d6cf<=2", "2"],
  ["1d6sf<3", "5/2"],
  ["4d5even", "8/5"],
  ["3d6ms>10", "1/2"],
  // One more die, one time in six.
  ["1d6xo", "49/12"],
  ["/r 1d20+5 # attack", "31/2"],
  ["/gmroll 1d20+5 Roll for Initiative", "31/2"],
  ["/r 2d6 slashing", "7"],
  ["[[/r 1d20+5 # attack]]{Attack}", "31/2"],
  ["!roll 2d6", "7"],
  // Ten faces count as 10, and the rest add up to 155.
  ["{1d20,0d0+10}kh1+5", "71/4"],
  ["output 2d6+1", "8"],
  // AnyDice compares the total, and divides whole numbers.
  ['output 2d6>=7 named "2d6 hits"', "7/12"],
  ["output d6/2", "3/2"],
  ["output [lowest of d4 and 2]", "7/4"],
])("%s", (expression, fraction) => {
  const [above, below = 1] = fraction.split("/").map(Number);

  test(`averages ${fraction}: solved, simulated and replayed`, async () => {
    const { details, rows } = await answer(expression, { fractions: true });
    expect(details.fractions.mean).toBe(fraction);
    const simulated = await answer(expression, { method: "simulate", trials: 4000 });
    expectNear(simulated.rows[0].metrics.mean, above / below);
    const told = await replay({ kind: "dice", expression }, 1);
    const total = told.rows[0].metrics.mean.value;
    expect(told.details.replay.lines.at(-1)).toBe(`The total is ${total}.`);
    expect(rows[0].distributions.total.points.map(([each]) => each)).toContain(total);
  });
});

test("five d10 with double tens have a spread of 1.5", async () => {
  // A die's variance is 0.3 + 4 × 0.1 − 0.25.
  expect((await answer("5d10>=7ds10")).details.summary.spread).toBeCloseTo(1.5, 12);
});

const dice = (die, count, sides) => Array.from({ length: count }, () => die(sides)).sort((a, b) => b - a);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const TOTAL_PASSES = averageOf((die) => Number(sum(dice(die, 3, 20)) + 5 >= 21));
const KEPT_THEN_REROLLED = averageOf((die) =>
  sum(
    dice(die, 3, 4)
      .slice(0, 2)
      .map((face) => (face === 1 ? die(4) : face)),
  ),
);
const REROLLED_THEN_KEPT = averageOf((die) => sum(dice(die, 3, 3).slice(0, 2)) + 2);

test.each([
  ["1d20cs>19+5", 5.05, 15.5, 5.05],
  ["6d6cf<3", 2, 21, 2],
  ["{3d20+5}>=21", TOTAL_PASSES, 3 / 4, TOTAL_PASSES],
  ["8d10>7", 2.4, 3.2, 2.4],
  ["{1d20,1d20}>15", 0.5, 0.6, 0.5],
  ["{1d20+5}>15", 0.5, 0.55, 0.5],
  ["1d20+5>15", 0.5, 0.55, 0.5],
  ["1d6r1", 4, 4, 47 / 12],
  ["1d6r<3", 4.5, 5, 25 / 6],
  ["1d6!>5", 4.2, 5.25, 4.2],
  ["3d4kh2r1", REROLLED_THEN_KEPT, REROLLED_THEN_KEPT, KEPT_THEN_REROLLED],
  // Roll20's die is 2 to 6, and explodes one time in five. Foundry's extra dice may be 1s.
  ["1d6rr1x", 5, 5, 4 + 4.2 / 5],
  ["4d6dl0", 14, 14, 15869 / 1296],
])("%s is %d with a note, %d to Roll20 and %d to Foundry", async (expression, plain, roll20, foundry) => {
  const result = await answer(expression);
  expect(result.rows[0].metrics.mean.value).toBeCloseTo(plain, 9);
  expect(result.notes.join()).toMatch(/--dialect (roll20|foundry)/);
  expect(presentDice(result).headline).toMatch(/Roll20|Foundry/);
  expect(await meanOf(expression, "roll20")).toBeCloseTo(roll20, 9);
  expect(await meanOf(expression, "Foundry")).toBeCloseTo(foundry, 9);
  expect([...notesOn(expression, "roll20"), ...notesOn(expression, "foundry")]).toEqual([]);
});

test.each([
  ["1d20cs>19cf<2+5", "roll20", 15.5],
  ["{4d6}kh3", "roll20", 15869 / 1296],
  ["{4d6}kh3", "foundry", 14],
  ["{2d4+1d6+1}k2", "roll20", averageOf((die) => sum([die(4), die(4), die(6)].sort().slice(1)) + 1)],
  // Five faces succeed and five fail.
  ["{3d20+5}>21f<10", "roll20", 0],
  // A die passes 8 with a 6 and then 2 or more.
  ["{5d6!!}>8", "roll20", (5 * 5) / 36],
  ["{[[2d6]]}>7", "roll20", 7 / 12],
  ["1d20>1d20", "roll20", 19 / 40],
  // The better of two dice is 5 or more in 20 rolls of 36.
  ["2d6>5d1", "roll20", 20 / 36],
  // Each die brings 10/9 throws, of which 3 in 10 succeed.
  ["9d10x10cs>=8", "foundry", 3],
  // A die ends on 8 or more in 33 of 100 pairs, and on 10 in 11; each 10 brings a third of a success.
  ["9d10r1x10cs>=8", "foundry", 9 * (0.33 + 0.11 / 3)],
])("%s to %s averages %d", async (expression, dialect, mean) => {
  expect(await meanOf(expression, dialect)).toBeCloseTo(mean, 9);
});

test("without a note, no dialect changes the reading", () => {
  const parts = "kh2 dl1 k0 d1 r1 r<2 rr1 rr2 ro1 ! !! !>5 x xo >4 >=4 =3 cs>=4 cf1 f1 df1 min2 +1".split(" ");
  const suffix = fc.array(fc.constantFrom(...parts), { maxLength: 2 }).map((list) => list.join(""));
  const roll = fc.tuple(fc.constantFrom("3d6", "1d6"), suffix).map((pair) => pair.join(""));
  const text = fc.oneof(
    roll,
    fc.tuple(roll, fc.constantFrom("{}", "()"), suffix).map(([a, b, c]) => b[0] + a + b[1] + c),
  );
  const wordsOf = (expression, dialect) => {
    try {
      return inWords(read({ expression, dialect }).tree);
    } catch {
      return undefined;
    }
  };
  const property = fc.property(text, (expression) => {
    const words = wordsOf(expression);
    if (!words || notesOn(expression).some((note) => note.includes("--dialect"))) return;
    expect([wordsOf(expression, "roll20"), wordsOf(expression, "foundry")], expression).toEqual([words, words]);
  });
  fc.assert(property, { numRuns: 500 });
});

test.each([
  "3d6!",
  "8d10>=7!",
  "2d6ro<=2",
  "4d6dl1",
  "{2d20kh1+5}>=15",
  "8d10>=7>=3",
  "1d20+5 > 1d20+3",
  "1d8[fire] + 2[STR]",
  "[fire]1d8",
  "/r 1d20+5 # attack",
  "(1d20>=15)*2d6",
  "1d8>=4 + 1d6>=4",
  "5d10>=7+1",
  "1d20+5>=15",
])("%s needs no note", (expression) => expect(notesOn(expression)).toEqual([]));

test.each([
  ["d66", 33.5, "10*d6+d6"],
  ["d666", 333.5, "100*d6+10*d6+d6"],
  ["1d100<=45+20", 20.45, "compared first"],
  ["3+1d20>=15", 3.3, "compared first"],
  // The better of two d20 is under 15 in 14² rolls of 400; a d10 shows 10 once in ten.
  ["2d20kh1>=15-5", 1 - 196 / 400 - 5, "compared first"],
  ["1d20+2d10>=10", 10.7, "compared first"],
  ["1d20 != 1", 10.5 / 0.95, "when to explode"],
  ["1d6 d8", 0, "every die is dropped"],
  ["12d10>=7=10", 66 * 0.4 ** 10 * 0.36, "ds10"],
  ["1d20+1[+1 sword]", 11.5, "taken for a label"],
  ["1d20[+dF]", 10.5, "taken for a label"],
  ["1d20 # with advantage", 10.5, "taken for a comment"],
  ["/r 1d20 rapier", 10.5, "taken for a comment"],
])("%s averages %d, with a note of %s", async (expression, mean, note) => {
  expect(await meanOf(expression)).toBeCloseTo(mean, 9);
  expect(notesOn(expression).join()).toContain(note);
});

test.each([
  ["5d10>=7=10", "5d10>=7ds10"],
  ["5d10>=7>=9", "5d10>=7ds10"],
  ["output {1..3}@4d6", "4d6kh3"],
  ["[2d6]+1", "use ( )"],
  ["[3]1d6", "use ( )"],
  ["[level]d6", "use ( )"],
  ["/r 2d6 x ten", "start it with #"],
  ["b[2d8]+1 damage", "[label]"],
  ["1d20+[STR]+2", "use ( )"],
  ["1d20[+1d4 bless]", "Move it into the roll"],
  ["1d20[+5]", "Move it into the roll"],
  ["4d6[kh3]", "Move it into the roll"],
  ["2[d6]", "Move it into the roll"],
  ["1d20 # and 1d4", "Move it into the roll"],
  ["6#4d6dl1", "an expression of its own"],
  ["/r 1d20 adv", "2d20kh1"],
  ["/r 1d20+5 vs 15", "1d20+5>=15"],
  ["/roll 2d6 ! fire damage", "start it with #"],
  ["[explode d6]+1", "1d6!"],
  ["[middle 1 of 3d6]+1", "3d6dh1dl1"],
  ["4d6 drop lowest", "4d6dl1"],
  ["4d6-L", "4d6dl1"],
  ["4d6pl1", "4d6dl1"],
  ["3W6", "3d6"],
  ["3d6e6", "3d6!"],
  ["5d10 t7", "5d10>=7"],
  ["5d10f1", "5d10>=7f1"],
  ["1d20+?{Bonus|0}", "values.name"],
  ["1d20+@abilities.str.mod", "values.name"],
  ["1d6 fire", "[label]"],
  ["1d20cs>19cf<2", "--dialect roll20"],
  ["output 2d(1d6+1)", "2d{2..7}"],
  ["d{0.5,1}", "d{1,2,3}/2"],
  ["d{1..1001}", "limit"],
  ["(3d6)r<19", "never end"],
  ["4d6r1<3", "cs", "foundry"],
  ["8d10cs>=7x", "8d10x10cs>=7", "foundry"],
  ["2d6kh1x>0", "never end", "foundry"],
  ["{2d20*2}>21", "List the rolls", "roll20"],
])("%s is refused, with %s", (expression, advice, dialect) => {
  expect(() => read({ expression, dialect })).toThrow(advice);
});

test("a dialect that is not known is refused with those that are", async () => {
  await expect(answer("1d6", { dialect: "roll2" })).rejects.toThrow(/Did you mean "roll20"/);
});

test("dice in Foundry's order that are too many to solve are simulated", async () => {
  const { rows } = await answer("40d20r1xkh40", { dialect: "foundry", trials: 500 });
  expect(rows[0].method).toBe("simulate");
});

test("a replay tells each total that is rolled again", async () => {
  const { lines } = (await replay({ kind: "dice", expression: "(1d100)rr<100" }, 0)).details.replay;
  expect(lines[1]).toMatch(/^\(1d100\) comes to \d+, and is rolled again\.$/);
  expect(lines.at(-1)).toBe("The total is 100.");
});
