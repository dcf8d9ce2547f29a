import { expect, test } from "vitest";
import { measure } from "../../../src/dice/exact/measure.ts";
import { parse } from "../../../src/dice/notation/parse.ts";

test.each(["100d6kh10", "1000d6", "10d10!!kh5", "100d6dl1", "1000d100", "100d6!", "10000d10>=7", "100d6*100d6"])(
  "%s is within the limits of an exact answer",
  (text) => expect(measure(parse(text)).tooLarge).toBeUndefined(),
);

test.each([
  ["1+10000d100", "10000d100"],
  ["2*(1d100000*1d100000)", "(1d100000*1d100000)"],
  ["1000d20dl1", "1000d20dl1"],
  ["1d100!>=2", "1d100!>=2"],
  [`{${"1d6,".repeat(39)}1d6}kh20`, `{${"1d6,".repeat(39)}1d6}kh20`],
])("%s is too large to solve, at %s", (text, part) => {
  const { at, end } = measure(parse(text)).tooLarge;
  expect(text.slice(at, end)).toBe(part);
});

test("throws count rerolls and explosions", () => {
  // Half the faces are rerolled, and a third of the rest explode: 2 × 3/2 throws a die.
  expect(measure(parse("10d6r<=3!")).throws).toBeCloseTo(30, 9);
});

test("a divisor that steps over 0 is allowed", () => {
  expect(measure(parse("1d6/(2*1d2-3)")).tooLarge).toBeUndefined();
});
