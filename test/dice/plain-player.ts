// Small random expressions, each with a player that rolls it as a person would. It shares no code with
// src/dice, and takes its dice from a function, so that it can be sampled or led through every roll.

import fc from "fast-check";

const TESTS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  "=": (a, b) => a === b,
  ">=": (a, b) => a >= b,
  ">": (a, b) => a > b,
};
const OPERATIONS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b };
const KEEPS = {
  kh: (rising, n) => rising.slice(Math.max(0, rising.length - n)),
  kl: (rising, n) => rising.slice(0, n),
  dh: (rising, n) => rising.slice(0, Math.max(0, rising.length - n)),
  dl: (rising, n) => rising.slice(n),
};

/** Quotients of small numbers differ by far more than this rounding. */
export const tidy = (value) => Math.round(value * 1e8) / 1e8 + 0;

const between = (min, max) => fc.integer({ min, max });
const oneOf = (table) => fc.constantFrom(...Object.keys(table));
const maybe = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);
const keeps = fc.array(fc.tuple(oneOf(KEEPS), between(0, 3)), { maxLength: 2 });
const condition = fc.tuple(oneOf(TESTS), between(0, 5));
const written = (pairs) => pairs.flat().join("");

function total(values, keeps, success, failure) {
  const rising = values.toSorted((a, b) => a - b);
  const kept = keeps.reduce((left, [keep, n]) => KEEPS[keep](left, n), rising);
  const meeting = (test) => (test ? kept.filter((value) => TESTS[test[0]](tidy(value), test[1])).length : 0);
  return success ? meeting(success) - meeting(failure) : kept.reduce((a, b) => a + b, 0);
}

function pool({ count, sides, reroll, explode, least, keeps, success, failure }) {
  const faces = sides === "F" ? [-1, 0, 1] : Array.from({ length: sides }, (_, i) => i + 1);
  const bad = faces[(reroll?.[1] ?? 0) % faces.length];
  const lucky = faces[faces.length - 1 - ((explode?.[1] ?? 0) % faces.length)];
  const text = [
    `${count}d${sides}`,
    reroll ? `${reroll[0]}=${bad}` : "",
    explode ? `${explode[0]}=${lucky}` : "",
    least ? `min${least}` : "",
    written(keeps),
    success ? written([success]) + (failure ? `f${written([failure])}` : "") : "",
  ].join("");
  function play(die) {
    const once = () => faces[die(faces.length) - 1];
    const face = () => {
      const first = once();
      return !reroll || first !== bad ? first : reroll[0] === "ro" ? once() : face();
    };
    const chains = Array.from({ length: count }, () => {
      const chain = [face()];
      while (explode && chain.at(-1) === lucky) chain.push(face());
      return explode?.[0] === "!!" ? chain.reduce((a, b) => a + b) : chain;
    });
    const values = chains.flat().map((value) => Math.max(value, least ?? -Infinity));
    return total(values, keeps, success, failure);
  }
  return { text, play };
}

const scoring = { keeps, success: maybe(condition), failure: maybe(condition) };
const finite = {
  count: between(0, 4),
  sides: fc.constantFrom(3, 4, 5, "F"),
  reroll: maybe(fc.tuple(fc.constant("ro"), between(0, 3))),
  least: maybe(between(1, 3)),
  ...scoring,
};

export const finitePools = fc.record(finite).map(pool);
export const endlessPools = fc
  .record({
    ...finite,
    count: between(1, 2),
    sides: fc.constantFrom(4, 5, 6, "F"),
    reroll: maybe(fc.tuple(fc.constantFrom("r", "ro"), between(0, 3))),
    explode: maybe(fc.tuple(fc.constantFrom("!", "!!"), between(0, 2))),
  })
  .map(pool);

const number = between(-3, 6).map((value) => ({ text: `${value}`, play: () => value }));
const smallPool = fc.record({ count: between(1, 2), sides: between(2, 3), keeps }).map(pool);

function built(parts) {
  const joined =
    (symbol, operation) =>
    ([a, b]) => ({ text: `(${a.text})${symbol}(${b.text})`, play: (die) => operation(a.play(die), b.play(die)) });
  const two = fc.tuple(parts, parts);
  return fc.oneof(
    oneOf(OPERATIONS).chain((symbol) => two.map(joined(symbol, OPERATIONS[symbol]))),
    oneOf(TESTS).chain((symbol) => two.map(joined(symbol, (a, b) => Number(TESTS[symbol](tidy(a), tidy(b)))))),
    fc
      .tuple(parts, between(2, 3))
      .map(([a, n]) => ({ text: `(${a.text})/1d${n}`, play: (die) => a.play(die) / die(n) })),
    fc.tuple(parts, fc.constantFrom("floor", "ceil", "round", "abs")).map(([a, name]) => ({
      text: `${name}((${a.text})/2)`,
      play: (die) => Math[name](name === "abs" ? a.play(die) / 2 : tidy(a.play(die) / 2)),
    })),
    fc.tuple(two, fc.constantFrom("min", "max")).map(([[a, b], name]) => ({
      text: `${name}(${a.text},${b.text})`,
      play: (die) => Math[name](a.play(die), b.play(die)),
    })),
    fc
      .record({ items: fc.array(parts, { minLength: 2, maxLength: 3 }), ...scoring })
      .map(({ items, keeps, success }) => ({
        text: `{${items.map(({ text }) => text)}}${written(keeps)}${success ? written([success]) : ""}`,
        play: (die) =>
          total(
            items.map(({ play }) => play(die)),
            keeps,
            success,
          ),
      })),
  );
}

const rolledCount = fc.constant({
  text: "(1d2)d(1d2+1)",
  play(die) {
    const [count, sides] = [die(2), die(2) + 1];
    return die(sides) + (count === 2 ? die(sides) : 0);
  },
});
const leaves = fc.oneof(number, smallPool, rolledCount);
export const compounds = fc.oneof(built(leaves), built(fc.oneof(number, built(fc.oneof(number, smallPool)))));

/** The chance of each total, by playing every roll. `lost` is the chance of those given up as rarer than `rarest`. */
export function everyRoll(play, rarest = 0) {
  const chances = new Map();
  let lost = 0;
  for (const starts = [[]]; starts.length > 0; ) {
    const faces = starts.pop();
    let [at, chance] = [0, 1];
    const die = (sides) => {
      if (at === faces.length) {
        if (chance < rarest) throw chances;
        for (let face = 2; face <= sides; face++) starts.push([...faces, face]);
        faces.push(1);
      }
      chance /= sides;
      return faces[at++];
    };
    try {
      const value = tidy(play(die));
      chances.set(value, (chances.get(value) ?? 0) + chance);
    } catch (thrown) {
      if (thrown !== chances) throw thrown;
      lost += chance;
    }
  }
  return { chances, lost };
}
