import { readFileSync } from "node:fs";
import fc from "fast-check";
import { parse } from "yaml";
import * as z from "zod";
import { cardSchema } from "../../../src/games/skirmish/card.ts";
import { settingShape } from "../../../src/games/skirmish/setting.ts";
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

/** A turret whose 30 dice get through all but about 1 time in 10^15 against a defense of 6+, and 1 in 10^10 of 5+. */
export const marksman = (changes = {}, weapon = {}) =>
  turret({ name: "Marksman", skill: 2, health: 1000, ...changes }, { attacks: 30, ...weapon });

export const OWN_ABILITIES = "test/games/skirmish/own-abilities.yaml";

/** One battle's record, with the metrics of its trial. */
export async function recordOf(scenario, trial = 0) {
  const { details, rows } = await replay({ kind: "battle", ...scenario }, trial);
  const metrics = Object.fromEntries(Object.entries(rows[0].metrics).map(([name, { value }]) => [name, value]));
  return { ...details.replay, metrics };
}

/** The record of a battle that side a starts and `naive` plays, so that it can be followed by hand. */
export const naively = (scenario, trial = 0) =>
  recordOf({ tactics: "naive", first: "a", abilities: OWN_ABILITIES, ...scenario }, trial);

export const attacksBy = ({ attacks }, id) => attacks.filter((attack) => attack.id === id);
/** The rolls that a miniature needed to hit, or to block, in order: "443". */
export const toHit = ({ lines }, weapon) =>
  lines.map((line) => line.match(`: ${weapon} at .*? for (\\d)\\+`)?.[1] ?? "").join("");
export const toBlock = ({ lines }, id) =>
  lines.map((line) => line.match(`${id} rolls [\\d ]+ for (\\d)`)?.[1] ?? "").join("");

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

const definedIn = (path) => parse(readFileSync(path, "utf8")).abilities;
export const ALL_ABILITIES = [...definedIn("data/skirmish/abilities.yaml"), ...definedIn(OWN_ABILITIES)];

/** A battle as the arguments of the game's `prepare`. */
export function tableOf({ a, b, ...setting }) {
  const cardsOf = (cards) => cards.map((card) => cardSchema.parse({ name: "Card", ...card }));
  return [cardsOf(a), cardsOf(b), z.object(settingShape).parse({ ...setting, abilities: ALL_ABILITIES })];
}

const anyFantasyCard = fc
  .tuple(
    anyCard,
    fc.subarray(
      ALL_ABILITIES.map(({ name }) => name),
      { maxLength: 4 },
    ),
    fc.constantFrom({}, { attacks: "D3" }, { damage: "D3-1" }),
  )
  .map(([card, abilities, dice]) => ({
    ...card,
    abilities,
    weapons: card.weapons.map((each) => ({ ...each, ...dice })),
  }));

/** With any abilities, dice, terrain and rulings. */
export const anyFantasyBattle = fc.record({
  a: fc.array(anyFantasyCard, { minLength: 1, maxLength: 4 }),
  b: fc.array(anyFantasyCard, { minLength: 1, maxLength: 4 }),
  abilities: fc.constant(definedIn(OWN_ABILITIES)),
  mission: fc.constantFrom("annihilation", "objectives"),
  terrain: fc.constantFrom("open", "ruins", "village"),
  tactics: fc.constantFrom("standard", "naive"),
  rulings: fc.record({
    charge: fc.constantFrom("stacks", "replaces"),
    leavingMelee: fc.constantFrom("free", "attacked", "forbidden"),
    deployment: fc.constantFrom("spread", "close"),
    tableSize: fc.constantFrom([36, 36], [72, 36], [36, 18]),
    turns: within(3, 8),
    markers: within(1, 4),
  }),
});
