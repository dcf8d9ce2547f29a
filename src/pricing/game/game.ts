// All that pricing knows of a game. docs/reference/games.md describes each key for those who write one.

import type * as z from "zod";
import type { Rng } from "../../dice/rng.ts";
import type { Sampler } from "../../dice/sampler.ts";
import type { PlayedPart } from "../../engine/kind.ts";
import type { Narration } from "../../engine/model.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Metric, OpenRuling } from "../../engine/result.ts";
import type { Reading } from "../../read/reader.ts";
import type { Step } from "../audit/steps.ts";
import type { Formula } from "../formula/formula.ts";
import type { Shape } from "../formula/shapes/shape.ts";
import type { Defined } from "./abilities.ts";
import type { Card } from "./card.ts";
import type { Level, Stat, StatDefinition } from "./stat.ts";
import type { Warband } from "./warband.ts";

/** The lowest and the highest, both included. */
export type Span = [number, number];

/** A scenario's `limits`, over the space's standard ones. */
export type Limits = Keyed & { warband: Span; abilities?: Record<string, number> };

/** The cards that a formula is fitted to and measured on, when there is no roster. */
export interface Space {
  /** The keys of `limits`, other than `warband` and `abilities`, and their standard values. */
  keys: z.ZodRawShape;
  standard: Keyed;
  draw(limits: Limits, sampler: Sampler): Card;
  /** The card with one thing changed, for the min-maxer. */
  mutate(card: Card, limits: Limits, sampler: Sampler): Card;
  /** The levels of a stat, and the abilities, that a drawn card can have. */
  levels(limits: Limits, stat: Stat): Level[];
  abilities(limits: Limits): string[];
  /** Whether there are enough different cards to keep some out of a fit. */
  canHoldOut(limits: Limits): boolean;
}

/** Plays one game, and gives the score of side a: 1, ½ or 0. It may write the game's `metrics` into `out`. */
export type Play = (rng: Rng, out: Record<string, number>) => number;

/** What a game measured of side a in the latest game. */
export interface Meter {
  /** In wins: any figure whose mean is 0. */
  luck: number;
  /** How well it did, less luck: from about -½ for a rout to ½ for a walkover. */
  edge(): number;
}

/** By the name of an ability: the times that it was used, or "always" for one that was in force throughout. */
export type Uses = ReadonlyMap<string, number | "always">;

/** What `defineGame` is given. Only the first four keys are needed. */
export interface GameDefinition<Unit = Keyed & { name: string }, Setting = Keyed> {
  name: string;
  /** Each stat's levels, worst first. */
  stats: Record<string, readonly Level[] | StatDefinition>;
  /** The size of a usual army; and the sizes that the rules allow, which are any unless the usual one is fixed. */
  army: { units: readonly [number, number]; legal?: readonly [number, number] };
  /** `a` and `b` have one unit for each miniature on the table. */
  prepare(a: Unit[], b: Unit[], setting: Setting): Play;

  /** The schemas of a card's further fields, or of a stat that should be read in its own way. */
  fields?: z.ZodRawShape;
  /** The schemas of a scenario's further keys, such as a mission. */
  setting?: z.ZodRawShape;
  /** The same, for keys that only a lone `battle` has. */
  battleSetting?: z.ZodRawShape;
  /** Keys of the setting that may name a file, as a model's `inputs` are. */
  inputs?: Record<string, string>;
  /** A fault that lies between keys of the setting, such as terrain that is off the table. */
  faultIn?(setting: Setting): { path: (string | number)[]; message: string } | undefined;
  /** If one key of the setting can make another idle: the `part` that is played, and the `reason` for the rest. */
  played?(setting: Setting): PlayedPart;
  rulings?(setting: Setting): OpenRuling[];
  notes?(cards: Unit[], setting: Setting): string[];
  /** Further figures of a battle, such as a margin of victory. `starter` is the score of the side that starts. */
  metrics?: Record<string, Metric>;
  distributions?: Record<string, string>;
  /** Tells the game that `prepare` plays on the same `rng`. */
  narrate?(a: Unit[], b: Unit[], setting: Setting, rng: Rng): string[] | Narration;
  /** Whether a card may exist. Random cards, and those that the min-maxer writes, keep to it. */
  isLegal?(card: Unit): boolean;
  /** Neither seat has an edge, so pricing need not swap them. */
  isSymmetric?: boolean | ((setting: Setting) => boolean);

  /** The field that lists a card's parts, such as its weapons, and the most that the min-maxer gives a card. */
  parts?: { key: string; most: number };
  /** See `abilities.ts`. */
  abilities?: {
    /** A stat that an ability's price may depend on. */
    follows?: string;
    /** Those that the game defines itself, for a question that has no setting, such as a `cost`. */
    readShipped?(reading: Reading): Promise<Defined[]>;
    /** Whether `whole` does all that `part` does, and so may not cost less. */
    isPartOf?(part: Defined, whole: Defined): boolean;
    /** Plays one game, and says how often side a used each ability. One that is left out was not used. */
    countUses?(a: Unit[], b: Unit[], setting: Setting, rng: Rng): Uses;
    /** The same for both sides, in the game that `prepare` plays on the same `rng`. A `battle` then names any unused. */
    countBothUses?(a: Unit[], b: Unit[], setting: Setting, rng: Rng): [Uses, Uses];
  };
  shapes?: Record<string, Shape>;
  /** The versions that `cost` and `audit` use, and that a fit is compared with, unless others are named. */
  formulas?: {
    usual: string | Formula;
    baseline: string | Formula;
    /** A line for whoever uses the usual one without having named it. */
    hint?: string;
  };
  space?: Space;
  /** A card by its stats alone, on one line; and stat by stat. */
  statLine?(card: Card): string;
  statBlock?(card: Card): Record<string, string | number>;
  /** The improvements whose worth an audit measures on these cards. */
  steps?(cards: readonly Card[]): Step[];
  retests?: {
    /** Values of the setting that an audit can retest under, each with its key. */
    keys: Record<string, string>;
    /** Those that it tries unasked. */
    usual: readonly string[];
    /** For a value under which play is slow: the most battles that a retest may take. */
    mostBattles?: Record<string, number>;
  };
  /** Reads a spreadsheet of cards as `{ cards }`. */
  readSheet?(path: string, reading: Reading): Promise<Keyed>;
}

type Filled =
  "isLegal" | "setting" | "shapes" | "formulas" | "space" | "statLine" | "statBlock" | "steps" | "readSheet";

/** A definition with all filled in that follows from its stats. */
export interface Game extends Omit<GameDefinition, "stats" | Filled>, Required<Pick<GameDefinition, Filled>> {
  definition: GameDefinition;
  stats: Record<string, Stat>;
  cardSchema: z.ZodType<Card>;
  warbandSchema: z.ZodType<Warband>;
  /** The scenario key `game`. */
  key: { game: z.ZodType<string | undefined> };
  /** The URL of the file that a worker must load to find it. Built-in games need none. */
  module?: string;
  /** Warbands of the sorts that have broken this game's formulas, which the min-maxer tries first. */
  knownExploits?: readonly Card[][];
  /** As `prepare`, with a meter. It is no key of a definition, as luck whose mean was not 0 would bias every price in silence. */
  prepareWithLuck?(a: Card[], b: Card[], setting: Keyed): { play: Play; meter: Meter };
}

/** The game's setting, out of a scenario's parameters. */
export function settingIn(game: Game, params: Keyed): Keyed {
  const keys = Object.keys(game.setting).filter((key) => key in params);
  return Object.fromEntries(keys.map((key) => [key, params[key]]));
}

/** For a schema's `superRefine`. */
export function checkSetting(game: Game, params: Keyed, context: z.RefinementCtx): void {
  const fault = game.faultIn?.(params);
  if (fault) context.addIssue({ code: "custom", ...fault });
}

/** The setting's keys, to spread into a schema. Their types are the game's own business. */
export function settingKeys(game: Game): Record<never, never> {
  return game.setting;
}

/** Makes a thing once for each game. */
export function perGame<T>(make: (game: Game) => T): (game: Game) => T {
  const made = new WeakMap<Game, T>();
  return (game) => made.get(game) ?? (made.set(game, make(game)).get(game) as T);
}
