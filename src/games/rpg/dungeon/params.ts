// What a dungeon's scenario says, and what its report must say about it.

import * as z from "zod";
import { oneOrMany } from "../../../engine/fields.ts";
import { unknownWord } from "../../../engine/suggest.ts";
import { checkAbilityNames } from "../ability.ts";
import { checkHeroNames, nameOfEach } from "../by-hero.ts";
import { asOneFight, type DayParams, dayNotes, dayShape, rulingsInDay } from "../day-params.ts";
import { creatureNotes } from "../fight-params.ts";
import { mayLeave } from "../fight-tallies.ts";
import { type Hero, present } from "../hero.ts";
import { stem } from "../lethality/name-words.ts";
import { RPG_LIMITS } from "../limits.ts";
import type { RulingName } from "../rulings.ts";
import { CHECK_RESULTS, type Check, isDangerous, isRoller, ROLLERS, roomSchema, surprisesIn } from "./room.ts";

const { heroes, encounters: _encounters, ...care } = dayShape;

export const dungeonSchema = z
  .strictObject({
    heroes,
    rooms: oneOrMany(roomSchema, 1, RPG_LIMITS.rooms).describe("In the order that the party comes to them."),
    ...care,
  })
  .superRefine(({ heroes, rooms, abilities }, context) => {
    checkAbilityNames(heroes, abilities, context, ["heroes"]);
    rooms.forEach(({ monsters = [], check }, i) => {
      if (check && !isRoller(check.who))
        checkHeroNames(heroes, [check.who], context, ["rooms", i, "check", "who"], ROLLERS);
      checkAbilityNames(monsters, abilities, context, ["rooms", i, "monsters"]);
    });
    if (rooms.length === 0 || rooms.some(isDangerous)) return;
    context.addIssue({ code: "custom", path: ["rooms"], message: "give at least one room monsters or a check." });
  });

export type DungeonParams = z.output<typeof dungeonSchema>;

const hasSkill = ({ skills = [] }: Hero, skill: string | undefined): boolean =>
  skills.some((each) => skill !== undefined && stem(each.toLowerCase()) === stem(skill.toLowerCase()));

/** Not yet held to ±3. A hero's proficiency, modifier and kit are for fighting. */
export const checkModifier = (hero: Hero, { skill, modifier }: Check): number =>
  modifier + Number(hasSkill(hero, skill)) - Number(hero.encumbered);

/** Every fight that may be met, as a day: for what does not depend on the order. */
export function asDay({ rooms, ...rest }: DungeonParams): DayParams {
  const encounters = rooms.flatMap((room) =>
    surprisesIn(room).map((surprise) => ({ monsters: room.monsters, surprise, count: 1, rest: false })),
  );
  return { ...rest, encounters };
}

export function rulingsInDungeon(params: DungeonParams): Partial<Record<RulingName, boolean>> {
  const { rooms, selfHeal } = params;
  const day = asDay(params);
  const heedsTraps = params.rulings.retreat === "death" && rooms.some(({ check }) => check);
  return {
    ...rulingsInDay(day),
    deathSaves: true,
    selfHeal: selfHeal && rooms.slice(0, -1).some((room) => isDangerous(room) && !room.rest),
    retreat: true,
    afterRetreat: heedsTraps || (mayLeave(asOneFight(day)) && rooms.some(({ monsters }) => monsters)),
  };
}

/** A skill that nobody has may be a slip of the pen. */
function skillNotes({ heroes, rooms }: DungeonParams): string[] {
  const known = [...new Set(present(heroes).flatMap(({ skills = [] }) => skills))];
  return rooms.flatMap(({ check }) => {
    if (!check?.skill || present(heroes).some((hero) => hasSkill(hero, check.skill))) return [];
    return known.length > 0
      ? unknownWord(check.skill, "a skill of any hero here", known)
      : `No hero lists skills, so none adds 1 for ${check.skill}.`;
  });
}

function standInNotes({ heroes, rooms }: DungeonParams): string[] {
  return rooms.flatMap(({ check }) =>
    check && !isRoller(check.who) && !nameOfEach(heroes, [check.who]).some(Boolean)
      ? `The best hero who is here rolls in place of ${check.who}.`
      : [],
  );
}

export function dungeonNotes(params: DungeonParams): string[] {
  const day = asDay(params);
  const checks = params.rooms.flatMap(({ check }) => check ?? []);
  const isShared = (check: Check): boolean =>
    check.who === "each" && CHECK_RESULTS.some((result) => check[result]?.avoid || check[result]?.surprise);
  return [
    ...new Set([...creatureNotes(asOneFight(day)), ...dayNotes(day), ...skillNotes(params), ...standInNotes(params)]),
    ...(checks.length > 0
      ? [
          "A check adds its own modifier, 1 for a hero's skill and −1 if they are encumbered. We count a hero's proficiency, modifier, kit and roll only in fights.",
        ]
      : []),
    ...(checks.some(isShared) ? ["Where every hero rolls a check, the worst roll decides how the fight opens."] : []),
  ];
}
