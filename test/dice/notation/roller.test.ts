import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "../../../src/dice/notation/parse.ts";
import { rollerOf, VALUE } from "../../../src/dice/notation/roller.ts";
import { Rng } from "../../../src/dice/rng.ts";
import { createSampler } from "../../../src/dice/sampler.ts";
import { compounds, endlessPools, finitePools, tidy } from "../plain-player.ts";

/** A die from a Mersenne Twister, in the place of the trials' generator. */
function twisterDie() {
  const sampler = createSampler(3);
  return (sides) => sampler.between(1, sides);
}

test("on the same dice, the roller gives what a plain player gives", () => {
  const property = fc.property(fc.oneof(finitePools, endlessPools, compounds), ({ text, play }) => {
    const roller = rollerOf(parse(text));
    const [ours, theirs] = [{ die: twisterDie() }, twisterDie()];
    const rolled = Array.from({ length: 60 }, () => {
      roller.roll(ours);
      return tidy(roller.last[VALUE]);
    });
    expect(rolled).toEqual(rolled.map(() => tidy(play(theirs))));
  });
  fc.assert(property, { numRuns: 500 });
});

test("division is exact, as it is when solved", () => {
  // In doubles, 1 / 49 × 49 is 0.9999999999999999.
  const roller = rollerOf(parse("floor(1d1/49*49)+(0.1+0.2=0.3)"));
  roller.roll(new Rng(1));
  expect(roller.last[VALUE]).toBe(2);
});
