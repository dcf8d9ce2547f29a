// Short bouts with every choice and roll dictated. What should follow is worked out by hand from the rules.

import { expect, test } from "vitest";
import { kitOf } from "../../../../src/games/thrum/bout/plan.ts";
import { AT, nameOf } from "../../../../src/games/thrum/bout/state.ts";
import { Rules } from "../../../../src/games/thrum/bout/turns.ts";
import { thrumBout } from "../../../../src/games/thrum/bout.ts";
import { adept } from "../builds.ts";

const MARGINS = { parried: -5, miss: -1, hit: 1, critical: 5 };

/** The build goes first. `script` has the name of each option taken and of each roll's result, in order. */
function play(given, script) {
  const { build, enemy, rival, rulings } = thrumBout.schema.parse(
    given.rival ? given : { enemy: "Biffer 6", ...given },
  );
  const rules = new Rules(
    [build, enemy ?? rival].map((each) => kitOf(each, "", rulings)),
    rulings,
  );
  const left = ["hit", ...script.split(", ")];
  const rolls = [];
  rules.table = {
    choose(_, topic, options) {
      const names = options.map(nameOf);
      // A stance that the script does not name is the first on offer.
      if (topic === "Stance" && !names.includes(left[0])) return 0;
      expect(names, topic).toContain(left[0]);
      return names.indexOf(left.shift());
    },
    roll(roll, bands) {
      rolls.push(roll);
      const margin = MARGINS[left.shift()];
      return bands.find(({ low, high }) => low <= margin && margin <= high);
    },
  };
  while (left.length > 0 && rules.loser < 0) rules.advance();
  expect(left).toEqual([]);
  const [own, foe] = rules.sides.map(({ has }) =>
    Object.fromEntries(Object.entries(AT).map(([slot, i]) => [slot, has[i]])),
  );
  return { own, foe, loser: rules.loser, last: rolls.at(-1), rolls: rolls.slice(1) };
}

const caster = adept("Elementalism", ["Unlimited Power", "Fire Burst"]);
const plain = adept("Dueling");
const monk = adept("Mesmerism", ["Mind Over Matter", "Composed"]);
const smite = { novas: "Smite Them in the Fields and Streets" };

test.each([
  [
    "Brace gives a Boon on Resilience",
    { build: plain },
    "Recover, Brace, miss",
    { last: { attack: 8, defense: 1, defenseBoons: 1 } },
  ],
  [
    "an enemy's critical deals 2, and Recover takes off 1",
    { build: plain },
    "Recover, critical, Recover",
    { own: { fatigue: 1 } },
  ],
  [
    "Concentrate gives a Boon on Resolve, and a mental attack deals Stress",
    { build: caster, rival: plain },
    "Concentrate, Unlimited Power, hit",
    { last: { defense: 0, defenseBoons: 1 }, foe: { stress: 2, fatigue: 0 }, loser: -1 },
  ],
  [
    "a stance is no help against another sort of attack",
    { build: caster, rival: plain },
    "Unlimited Power, miss",
    { last: { defenseBoons: 0 } },
  ],
  [
    "with opening: none there is no stance at first",
    { build: plain, rival: plain, rulings: { opening: "none" } },
    "Basic Attack, miss",
    { last: { defenseBoons: 0 } },
  ],
  ["Stress past its Tolerance ends a bout", { build: caster }, "Unlimited Power, hit", { loser: 1 }],
  [
    "Overexert costs Stress, and Burning hurts at the end of its bearer's turn",
    { build: caster },
    "Fire Burst (Overexert: any hit is a critical), hit, miss",
    { own: { stress: 1 }, foe: { fatigue: 3, burning: 0 } },
  ],
  [
    "Recover ends a status",
    { build: adept("Archery", ["Flaming Arrow a"]), rival: plain },
    "Flaming Arrow, hit, Recover, Burning",
    { foe: { fatigue: 2, burning: 0 } },
  ],
  [
    "a Chokehold weakens",
    { build: adept("Brawling", ["Chokehold"]) },
    "Chokehold, hit, Basic Attack, miss",
    { last: { boons: -1 }, foe: { held: 1 } },
  ],
  [
    "a critical breaks a hold and gives another action",
    { build: adept("Brawling", ["Chokehold"]) },
    "Chokehold, hit, Break free, critical, hit",
    { last: { boons: 0 }, foe: { held: 0 }, own: { fatigue: 1 } },
  ],
  [
    "a Hamstrung attacker is Dazed until it is harmed",
    { build: adept("Dueling", ["Pressure Points"]) },
    "Pressure Points, miss, miss, Basic Attack, hit",
    { last: { defenseBoons: -1 }, foe: { dazed: 0, hamstrung: 0 } },
  ],
  [
    "with effects: after, Slowed comes after the roll",
    { build: adept("Brawling", ["Sockem"]), enemy: "Plinker 6", rulings: { effects: "after" } },
    "Sockem, miss",
    { last: { defense: 7 } },
  ],
  [
    "Sockem lists Slowed first, so it denies Evasion at once",
    { build: adept("Brawling", ["Sockem"]), enemy: "Plinker 6" },
    "Sockem, miss",
    { last: { defense: 0 } },
  ],
  [
    "staying in Study marks again",
    { build: adept("Ninjutsu", ["Study", "Assassinate"]) },
    "Study, Recover, Study",
    { foe: { mark: 2 } },
  ],
  [
    "with renewal: once it does not",
    { build: adept("Ninjutsu", ["Study", "Assassinate"]), rulings: { renewal: "once" } },
    "Study, Recover, Study",
    { foe: { mark: 1 } },
  ],
  [
    "Spirit Armor adds training and takes 1 off the harm",
    { build: adept("Animism", ["Spirit Armor"]) },
    "Spirit Armor, yes, critical, no",
    { last: { defense: 5 }, own: { fatigue: 1, buff: 0 } },
  ],
  [
    "Mind Over Matter turns Fatigue to Stress",
    { build: adept("Mesmerism", ["Mind Over Matter"]) },
    "Recover, Mind Over Matter, critical, 1 Fatigue as Stress",
    { own: { fatigue: 1, stress: 1 } },
  ],
  [
    "Mind Over Matter stays for nothing after its first use, and for 1 Stress after its second",
    { build: adept("Archery", ["Flaming Arrow"]), rival: monk },
    "Flaming Arrow, hit, Basic Attack, miss, Mind Over Matter, 1 Fatigue as Stress, Basic Attack, hit, 1 Fatigue as Stress, yes",
    { foe: { fatigue: 3, stress: 3 } },
  ],
  [
    "Stress to stay in Earthen Hide earns Smite's Potential, but a critical defence costs and earns none",
    { build: adept("Elementalism", ["Earthen Hide"], smite) },
    "Recover, Earthen Hide, miss, yes, Basic Attack, miss, Earthen Hide, parried",
    { own: { stress: 1, potential: 1 } },
  ],
  [
    "so does Unlimited Power's Overexert",
    { build: adept("Elementalism", ["Unlimited Power"], smite) },
    "Unlimited Power (Overexert), miss",
    { own: { stress: 1, potential: 1 } },
  ],
  [
    "a Blizzard attacks as the foe's turn starts",
    { build: adept("Elementalism", ["Blizzard"]) },
    "Blizzard, hit, miss",
    { own: { stress: 1 }, foe: { fatigue: 1 } },
  ],
  [
    "Cannonball is paid for by six attacks, and weakens",
    { build: adept("Brawling", [], { novas: "Cannonball" }) },
    `${"Recover, miss, ".repeat(6)}Cannonball, hit, miss`,
    { last: { boons: -1 }, own: { potential: 0, spent: 1 }, foe: { weakened: 0 } },
  ],
  [
    "with halves: up, half of POW 1 is 1",
    { build: adept("Dueling", ["Precision Slash a"], { attributes: {} }), rulings: { halves: "up" } },
    "Precision Slash, critical",
    { foe: { fatigue: 4 } },
  ],
  [
    "with overexert: always, Addle needs no hit",
    { build: adept("Mesmerism", ["Addle"]), rulings: { overexert: "always" } },
    "Addle (Overexert), miss",
    { loser: 1 },
  ],
])("%s", (_, bout, script, after) => {
  expect(play(bout, script)).toMatchObject(after);
});

test.each([
  ["wakes", 0],
  ["spares", 1],
])("with burning: %s, a burning foe is left with Dazed %i", (burning, dazed) => {
  const build = adept("Dueling", ["Pressure Points b", "Wave of Mutilation"], {
    training: { Dueling: 4, Infusion: 1 },
  });
  const script = "Pressure Points, miss, miss, Wave of Mutilation (Burning), miss";
  expect(play({ build, rulings: { burning } }, script).foe).toMatchObject({ fatigue: 1, dazed });
});

test("a defender whose Evasion is higher but whose stance is Brace is asked which to use", () => {
  const build = adept("Kineticism", ["Accelerate"], { attributes: { REF: 1 } });
  expect(play({ build }, "Recover, Brace, Evasion, miss").last).toMatchObject({ defense: 2, defenseBoons: 0 });
  expect(play({ build }, "Recover, Brace, Resilience, miss").last).toMatchObject({ defense: 1, defenseBoons: 1 });
});

const stormer = adept("Elementalism", ["Blizzard b", "Piercing Shot"], { training: { Elementalism: 3, Archery: 1 } });

test("Piercing Shot passes a parry by, and leaves it for the Blizzard", () => {
  const rival = adept("Dueling", ["Parry and Riposte"]);
  const script = "Blizzard, miss, Recover, Parry and Riposte, Piercing Shot, miss, miss, Recover";
  const [shot, storm] = play({ build: stormer, rival }, script).rolls.slice(-2);
  // The parry adds the rival's training.
  expect(storm.defense - shot.defense).toBe(4);
});

test("Pivot b gives two Boons once, and then those of the Basic Stance that it entered", () => {
  const script = "Blizzard, miss, Recover, Pivot, Basic Attack, miss, miss, Recover";
  const { rolls } = play({ build: stormer, rival: adept("Dueling", ["Pivot b"]) }, script);
  expect(rolls.slice(-2).map(({ defenseBoons }) => defenseBoons)).toEqual([2, 1]);
});

// A tier 6 Biffer has Resilience 7, and Evasion and Resolve 0.
test.each([
  ["weakest", "Sockem", 0],
  ["evasion", "Sockem", 7],
  ["evasion", "Sockem (not slowing)", 0],
])("with defense: %s, a Biffer meets %s with %i", (defense, action, modifier) => {
  const { rolls } = play({ build: adept("Brawling", ["Sockem"]), rulings: { defense } }, `${action}, miss`);
  expect(rolls[0].defense).toBe(modifier);
});

const hysteric = adept("Mesmerism", [], { level: 9, training: { Mesmerism: 5 }, novas: "Mass Hysteria b" });

test("a Nova that costs nothing can be used twice only under freeNova: again", () => {
  const twice = (freeNova) =>
    play({ build: hysteric, rulings: { freeNova } }, "Mass Hysteria! (X = 1), hit, miss, Mass Hysteria! (X = 1), hit");
  expect(twice("again")).toMatchObject({ foe: { stress: 2 }, loser: 1 });
  expect(() => twice("once")).toThrow(/Action/);
});

test.each([
  ["harm", 1, ""],
  ["costs", 0, " yes,"],
])("with sacrifice: %s, an Overexert can leave its user with %i Minions", (sacrifice, minions, answer) => {
  const build = adept("Animism", ["Command Aggressor", "Soul Bond b", "Ameliorate"]);
  const script = `Command Aggressor, miss, miss, Ameliorate (Overexert),${answer} miss`;
  // The relief would take the Stress off again, so the Minion and the question are what tell.
  expect(play({ build, rulings: { sacrifice } }, script).own.minion).toBe(minions);
});

test.each([
  ["statuses", 0],
  ["marked", 1],
])("with pressed: %s, Press Advantage gives %i Boons against a Mark", (pressed, boons) => {
  const build = adept("Ninjutsu", ["Study", "Press Advantage"], { training: { Ninjutsu: 2, Dueling: 2 } });
  expect(play({ build, rulings: { pressed } }, "Study, Basic Attack, miss").rolls[0].boons).toBe(boons);
});

test.each([
  ["hit", 0],
  ["miss", -1],
])("after a first %s, Force Armor b's bonus against the second attack changes by %i", (first, change) => {
  const rival = adept("Infusion", ["Force Armor b"], { attributes: { FOC: 2, END: 2 } });
  const script = `Blizzard, miss, Recover, Force Armor, Basic Attack, ${first}, miss, Recover`;
  const [one, other] = play({ build: stormer, rival }, script).rolls.slice(-2);
  expect(other.defense - one.defense).toBe(change);
});
