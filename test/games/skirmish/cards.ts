import fc from "fast-check";
import { replay } from "../../../src/index.ts";

export const sword = { name: "Sword", range: "melee", attacks: 3, damage: 2 };
export const bow = { name: "Bow", range: "1-12", attacks: 2, damage: 1 };

export const fighter = (changes = {}) => ({
  name: "Fighter",
  move: 6,
  skill: 4,
  defense: 5,
  health: 8,
  actions: 2,
  weapons: [sword],
  ...changes,
});
export const archer = (changes = {}) => fighter({ name: "Archer", weapons: [bow], ...changes });
/** It neither moves nor attacks, and outlasts most battles. */
export const post = (changes = {}) => fighter({ name: "Post", move: 0, health: 1000, weapons: [], ...changes });
/** It never moves, and reaches the whole table. */
export const turret = (changes = {}, weapon = {}) =>
  fighter({ name: "Turret", move: 0, weapons: [{ ...bow, range: [0, 60], ...weapon }], ...changes });

/** One battle's record, with the metrics of its trial. */
export async function recordOf(scenario, trial = 0) {
  const { details, rows } = await replay({ kind: "battle", ...scenario }, trial);
  const metrics = Object.fromEntries(Object.entries(rows[0].metrics).map(([name, { value }]) => [name, value]));
  return { ...details.replay, metrics };
}

export const apart = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
export const placeOf = (frame, id) => frame.miniatures.find((miniature) => miniature.id === id);
export const actionsOf = (frame, id) => frame.activations.find((activation) => activation.id === id)?.actions;

const within = (min, max) => fc.integer({ min, max });

export const anyCard = fc.record({
  move: within(0, 10),
  skill: within(1, 7),
  defense: within(1, 7),
  health: within(1, 10),
  actions: within(1, 4),
  weapons: fc.array(
    fc.record({
      range: fc.constantFrom([0, 1], [1, 12], [1, 18], [0, 6], [8, 30]),
      attacks: within(1, 4),
      damage: within(1, 3),
    }),
    { maxLength: 2 },
  ),
  abilities: fc.subarray(["Charge", "Sprint", "Blast", "Heal", "Guard", "Precise", "Pierce"], { maxLength: 3 }),
});

export const anyBattle = fc.record({
  a: fc.array(anyCard, { minLength: 1, maxLength: 5 }),
  b: fc.array(anyCard, { minLength: 1, maxLength: 5 }),
  mission: fc.constantFrom("annihilation", "objectives"),
  terrain: fc.constantFrom("open", "ruins"),
  tactics: fc.constantFrom("standard", "naive", "lookahead"),
  rulings: fc.record({ charge: fc.constantFrom("stacks", "replaces") }),
});
