// The language in which data/thrum/abilities.json says what an ability does. An upgrade has the same keys as an
// ability, and its numbers are added to the ability's. A switch is a number too: 1 is on.

import * as z from "zod";
import { ARTS } from "../arts.ts";

/** `training` is in the ability's own Art; `upgrades` counts those that it has. */
const SCALES = ["POW/2", "END/2", "FIN/2", "REA/2", "FOC/2", "REF", "training", "upgrades"] as const;
export type Scale = (typeof SCALES)[number];
const amount = z.union([z.int(), z.enum(SCALES)]).optional();

function amounts<const Key extends string>(keys: readonly Key[]): Record<Key, typeof amount> {
  return Object.fromEntries(keys.map((key) => [key, amount])) as Record<Key, typeof amount>;
}

export const DEFENSES = ["resilience", "evasion", "resolve"] as const;
export type Defense = (typeof DEFENSES)[number];

/** These wear off by a stack at the end of their bearer's turn. */
export const STATUSES = ["burning", "slowed", "blinded", "shocked", "hamstrung", "weakened", "bleed"] as const;
/** `held` is a Chokehold, `primed` a Boon on the next attack, `dodging` a Dodge beside the stance. */
export const FLAGS = ["dazed", "held", "hidden", "minion", "primed", "dodging"] as const;

/**
 * What can be done to a fighter, in the order that it is done. `markedFatigue` is 1 more for each Mark; `element`
 * is stacks of the user's choice among Burning, Slowed, Blinded and Shocked.
 */
export const VERBS = [
  "fatigue",
  "markedFatigue",
  "stress",
  ...STATUSES,
  "element",
  "mark",
  ...FLAGS,
  "initiative",
] as const;
export type Verb = (typeof VERBS)[number];

/** What can happen to a fighter, or be done by it, that sets off an effect or earns Potential. */
const EVENTS = [
  ...(["turn", "hiddenTurn", "acted", "roundEnd"] as const),
  ...(["melee", "attackedMarked", "channelled", "doubles", "dealtStress", "inflicted", "blinded", "minion"] as const),
  ...(["targeted", "defended", "evaded", "evadedWell", "fatigued", "strained", "burnedOut"] as const),
] as const;
export type Event = (typeof EVENTS)[number];

/** Done to the foe, but for `self` and `relief`. */
const effect = z.strictObject({
  ...amounts(VERBS),
  self: z.strictObject(amounts(VERBS)).optional(),
  /** So many `times`, take off that much Fatigue, or Stress, or stacks of one status; then `others` not yet chosen. */
  relief: z.strictObject(amounts(["times", "others", "fatigue", "stress", "stacks"])).optional(),
});

const action = z
  .strictObject({
    /** What meets it, if it is an attack. `body` is the defender's choice of Resilience or Evasion. */
    against: z.enum(["body", ...DEFENSES]),
    /** Before the roll. */
    cost: effect,
    /** Hit or miss: listed before the roll, and after it. */
    first: effect,
    always: effect,
    hit: effect,
    /** As well as `hit`. */
    critical: effect,
    /** Bought by Overexert, where the game does not say whether it needs a hit. */
    exerted: effect,
    /** `melee` is Range 1. One that `pierces` leaves a triggered stance unused. A target that `mayYield` can take a plain hit unrolled. */
    ...amounts(["melee", "ranged", "pierces", "mayYield", "markedBoons", "hitsAreCritical", "extraCriticals"]),
    /** Its Overexert buys nothing in a bout, but the Stress may earn Potential. */
    overexerts: amount,
    /** Added to a Nova's cost. */
    potential: amount,
  })
  .partial();

const on = z.partialRecord(z.enum(EVENTS), effect);

/** A stance, a Buff or a Terrain Effect (`field`). A fighter has at most one of each at a time. */
const standing = z
  .strictObject({
    taken: effect,
    on,
    bonus: z.strictObject(amounts(DEFENSES)),
    boons: z.strictObject(amounts(DEFENSES)),
    /** Ends once it has helped a defence. */
    triggered: amount,
    /** But only if the defence succeeded. */
    needsSuccess: amount,
    /** Then it may be kept for this much Stress, and is kept for none after a critical defence. */
    stays: amount,
    /** Or it gives way to the Basic Stance of that defence. */
    settles: amount,
    /** Made after a critical defence. */
    counter: action,
    /** An Evasion turns out one grade better. */
    lifts: amount,
    /** So much Fatigue may be taken as Stress. To keep it then costs 1 for each earlier use, less the `discount`. */
    converts: amount,
    discount: amount,
    /** May be added to one defence, and then takes 1 off the harm. It costs 1 Stress to keep. */
    ward: amount,
    /** The foe's statuses do not wear off. */
    freezes: amount,
    /** Made as the foe's turn starts, for as long as its owner pays `upkeep` in Stress each turn. */
    assault: action,
    upkeep: amount,
  })
  .partial();

export const PASSIVE_NUMBERS = [
  ...(["tolerance", "stressTolerance", "resolve"] as const),
  // Boons on ranged attacks, less one for the foe close by unless there is `nerve`.
  ...(["aim", "nerve"] as const),
  // Against a foe with a status: Boons, and stacks that a critical adds to some of them.
  ...(["statusBoons", "prolongs", "prolongsUpTo"] as const),
  // One element may be inflicted in place of another, with Stress if the foe has it already.
  ...(["transmutes", "transmuteStress"] as const),
  // A hit passes on stacks of some of the elements that its maker suffers.
  ...(["spreads", "spreadsUpTo"] as const),
  // The Minion may be given up to take this much off any harm.
  "sacrifice",
] as const;

const play = z
  .strictObject({
    action,
    /** The ways to use the action, by name, each added to it. */
    modes: z.record(z.string(), action),
    stance: standing,
    /** Set up by the action or the stance. */
    buff: standing,
    field: standing,
    passive: z.strictObject({ ...amounts(PASSIVE_NUMBERS), on: on.optional() }),
    /** Potential is stored up to `most`, or else the cost. It is spent once a fight, unless `again`. */
    nova: z.strictObject({ ...amounts(["cost", "most", "again"]), earnedBy: z.array(z.enum(EVENTS)).optional() }),
  })
  .partial();
export const PLAY_KEYS = play.keyof().options;

/** Why some part of an ability is not played. */
export const REASONS = {
  map: "needs a map",
  others: "needs allies or more foes",
  rolls: "needs the Incapacity and Panic Rolls, whose rules we could not find",
  unwritten: "is not defined in the sources",
  omitted: "oddsmith leaves this out",
} as const;
export type Reason = keyof typeof REASONS;

const part = play.extend({
  /** For the sheet alone, as nobody moves in a bout. */
  speed: z.int().optional(),
  /** What is not played, under its reason. */
  lacks: z.partialRecord(z.enum(Object.keys(REASONS) as Reason[]), z.string()).optional(),
  /** What it works through, and is ranked beside: names, each with any upgrade's letter after it. */
  pairsWith: z.array(z.string()).optional(),
  /** What it answers, if no Basic Enemy does that. */
  counters: z.enum(["statuses", "mental attacks", "repeated attacks"]).optional(),
});

const ability = part.extend({
  name: z.string(),
  art: z.enum(ARTS),
  type: z.enum(["action", "stance", "passive", "nova", "utility"]),
  /** What we assume where its text leaves room. */
  reading: z.string().optional(),
  upgrades: z.record(z.string(), part.extend({ text: z.string().optional() })).default({}),
});
export type Ability = z.output<typeof ability>;
export type Part = z.output<typeof part>;

/** What a Utility ability adds to the rolls of some Arts; with none named, of any Utility Art. */
const help = z.strictObject({
  arts: z.array(z.enum(ARTS)).optional(),
  modifier: z.int().default(0),
  boons: z.int().default(0),
  oppositionBanes: z.int().default(0),
  /** It is bought for one Art, other than its own. */
  forOneArt: z.boolean().optional(),
  when: z.string().optional(),
});
export type Help = z.output<typeof help>;

export const abilitiesFile = z.strictObject({
  source: z.string(),
  combat: z.array(ability),
  utility: z.partialRecord(z.enum(ARTS), z.array(z.string())),
  helps: z.record(z.string(), help),
});

/** Some of the language with its amounts worked out for one build. */
type Worked<T> = T extends Scale | number ? number : T extends string ? T : { [Key in keyof T]: Worked<T[Key]> };
export type Play = Worked<z.output<typeof play>>;
export type EffectData = Worked<z.output<typeof effect>>;
export type ActionData = Worked<z.output<typeof action>>;
export type StandingData = Worked<z.output<typeof standing>>;

// The rules read data quickest when all of it has the same keys.
const blank = (keys: readonly string[]): object => Object.fromEntries(keys.map((key) => [key, undefined]));
export const BLANK_ACTION: ActionData = blank(action.keyof().options);
export const BLANK_STANDING: StandingData = blank(standing.keyof().options);

export const isScale = (value: unknown): value is Scale => SCALES.includes(value as Scale);

/** Every key and value in some of the language, at any depth. */
export const entriesWithin = (data: unknown): [string, unknown][] =>
  typeof data === "object" && data !== null
    ? Object.entries(data).flatMap((entry) => [entry, ...entriesWithin(entry[1])])
    : [];

/** The parts as one, with their numbers added key by key. */
export function added<T extends object>(
  parts: readonly (T | undefined)[],
  worth?: (scale: Scale) => number,
): Worked<T> {
  const add = (sum: unknown, more: unknown): unknown => {
    const value = worth && isScale(more) ? worth(more) : more;
    if (typeof value === "number") return Number(sum ?? 0) + value;
    if (typeof value !== "object" || Array.isArray(value)) return value ?? sum;
    const both: Record<string, unknown> = { ...(sum as object) };
    for (const [key, inner] of Object.entries(value as object)) both[key] = add(both[key], inner);
    return both;
  };
  return parts.reduce<unknown>(add, {}) as Worked<T>;
}
