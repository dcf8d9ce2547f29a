// What a report must say when a build plays its best: what was not played, what was assumed, and what was ruled.

import { grouped } from "../../../engine/limits.ts";
import { type Owned, partsOf } from "../abilities/catalogue.ts";
import { entriesWithin } from "../abilities/language.ts";
import { coverageOfBuild } from "../abilities/picks.ts";
import type { Build } from "../build-schema.ts";
import { BOUT_RULING_NAMES, type BoutRulingName, type BoutRulings } from "../rulings.ts";
import { SOURCES } from "../sources.ts";
import { FEWER_STACKS, MOST_ROUNDS, MOST_STACKS } from "./limits.ts";
import type { Simplified } from "./plan.ts";

type Entries = ReturnType<typeof entriesWithin>;

/** The keys and amounts of the abilities' language that raise each question. The other rulings always apply. */
const RAISED_BY: Partial<Record<BoutRulingName, (key: string, value: unknown, all: Entries) => boolean>> = {
  renewal: (key, value) => key === "taken" && "mark" in Object(value),
  burning: (key) => ["burning", "element", "transmutes"].includes(key),
  pressed: (key) => key === "statusBoons",
  effects: (key) => key === "first",
  halves: (_, value) => typeof value === "string" && value.endsWith("/2"),
  overexert: (key) => key === "exerted",
  potential: (key) => key === "nova",
  freeNova: (key, value, all) =>
    key === "cost" && value === -1 && all.some(([other, cost]) => other === "cost" && cost === 1),
  sacrifice: (key) => key === "sacrifice",
  readings: (key) => key === "reading",
};

/** The rulings that can affect a bout with these abilities. */
export function rulingsFor(owned: readonly Owned[]): BoutRulingName[] {
  const entries = entriesWithin(owned.map(partsOf));
  return BOUT_RULING_NAMES.filter((name) => {
    const raises = RAISED_BY[name];
    return !raises || entries.some((entry) => raises(...entry, entries));
  });
}

export const howSimplified = ({ setAside }: Simplified): string =>
  `stacks stopped at ${FEWER_STACKS}${setAside.length > 0 ? ` and ${setAside.join(", ")} went unused` : ""}`;

/** Each of a build's picks that is not wholly played. */
export const unplayedNotes = (build: Build, rulings: BoutRulings): string[] =>
  coverageOfBuild(build, rulings).flatMap(({ name, played, reason }) =>
    played === "wholly" ? [] : `${name} is ${played === "not" ? "not played:" : "played without"} ${reason}.`,
  );

export function bestPlayNotes(used: readonly Owned[], hasEnemy: boolean, mostStacks = MOST_STACKS): string[] {
  const abilities = new Set(used.map(({ ability }) => ability));
  return [
    ...[...abilities].flatMap(({ name, reading }) => (reading ? `Our reading of ${name}: ${reading}.` : [])),
    SOURCES.roll,
    "Abilities are from the game's own list (eskerthebreton/thrum, commit cf75023); stances, Recover, conditions and Potential from its wiki; the order of a turn and one Buff at a time from an older revision.",
    "Assumed: a side is out when its Fatigue or Stress exceeds its Tolerance. The game rolls for Incapacity and Panic, by rules that we could not find, so Finisher, Bleed and Shocked do nothing of themselves.",
    `Assumed: the two stand side by side and never move, so Blinded, Hidden and Stunned do nothing of themselves. Nobody attacks a Minion, Overexert costs 1 Stress, and a trait's further benefit plays no part. Stacks stop at ${mostStacks}, and a bout is a draw after ${grouped(MOST_ROUNDS)} rounds.`,
    ...(hasEnemy
      ? [
          SOURCES.enemy,
          "Assumed: an enemy takes no stance and never Recovers. It attacks, or breaks a hold, and defends as well as it can.",
        ]
      : []),
  ];
}
