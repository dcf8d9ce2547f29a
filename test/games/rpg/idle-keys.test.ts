// What is accepted and then does nothing is said in a note.

import { expect, test } from "vitest";
import { run } from "../../../src/index.ts";

const ORC = { name: "Orc", hp: 15 };
const notesOf = async (scenario) => (await run({ trials: 100, ...scenario }, { threads: 1 })).notes.join(" ");
const fight = (heroes, monsters = ORC) => ({ kind: "fight", heroes, monsters });
const sneak = (arrives) => fight({}, [{ hp: 5 }, { ...ORC, arrives, traits: ["sneaky"] }]);
const led = (morale, arrives) => ({
  ...fight({}, [
    { ...ORC, leader: true },
    { hp: 5, arrives },
  ]),
  rulings: { morale },
});
const survey = (kind, keys) => ({ kind, monsters: { ...ORC, ...keys }, ...(kind === "budget" && { sample: 60 }) });
const day = (retreat) => ({
  kind: "day",
  encounters: { monsters: ORC, count: 2 },
  rulings: { withdraw: "wounded", retreat },
});

test.each([
  [
    "stubborn: true counts only with origin: dwarf",
    fight({ stubborn: true }),
    fight({ stubborn: true, origin: "dwarf" }),
  ],
  ["brave: true counts only", fight({ brave: true, origin: "elf" }), fight({ brave: true, origin: "smallfolk" })],
  [
    "nativeTerrain: true counts only",
    fight({ nativeTerrain: true }),
    fight({ nativeTerrain: true, origin: "beastkin" }),
  ],
  ["sneaky does nothing for Orc", sneak(2), sneak(1)],
  ["arriving late: Orc in round 3.", survey("lethality", { arrives: 3 }), survey("lethality", { arrives: 1 })],
  ["whatever its count", survey("budget", { count: 3 }), survey("budget", { count: 1 })],
  ["do not roll to heal", { ...day("half"), selfHeal: false }, day("half")],
  ["fall shakes nobody", led("half"), led("check")],
  ["shakes only the monsters that have arrived", led("check", 2), led("check")],
  [
    "A rest before the first fight is not played",
    { kind: "day", heroes: { hurt: 3 }, encounters: ["rest", { monsters: ORC }] },
    { kind: "dungeon", heroes: { hurt: 3 }, rooms: ["rest", { monsters: ORC }] },
  ],
  ["go on to the next", day("never"), day("half")],
])("%s", async (note, idle, played) => {
  expect(await notesOf(idle)).toContain(note);
  expect(await notesOf(played)).not.toContain(note);
});
