// The state of a battle. It is built once and reset for each trial. A field that the constructor sets is only
// `declare`d: one that had first been undefined would have its type checked at every use.

import type { Rng } from "../../dice/rng.ts";
import type { Effect, EffectOf, Rule } from "./abilities/effects.ts";
import type { Form } from "./form.ts";
import type { Point } from "./geometry.ts";
import type { Action, Kit, Strike } from "./kit.ts";
import type { LuckMeter } from "./luck.ts";
import type { Mission } from "./missions.ts";
import type { Table } from "./table.ts";
import type { Profile } from "./tactics/profile.ts";

/** An effect that goes on for some more of a miniature's activations. */
export interface Condition {
  readonly effect: Effect;
  readonly left: number;
  readonly from: Miniature;
  /** A list of only this condition, and what it is one activation later: with these, a Guard makes no garbage. */
  readonly alone: readonly Condition[];
  readonly later: Condition | undefined;
}

/** A change that a miniature spreads around it for as long as it stands. */
export interface Aura {
  readonly from: Miniature;
  readonly effect: EffectOf<"change">;
}

/** One use of an ability that is limited. */
export interface Use {
  readonly rule: Rule;
  readonly turn: number;
}

export const NONE: readonly never[] = [];

/** All of a miniature that changes in a battle. Its lists are replaced and never altered, so a copy can share them. */
export class Standing implements Point {
  // V8 keeps a field unboxed only if it has always held a fraction.
  x = 0.5;
  y = 0.5;
  health = 0;
  /** The card as it is now changed, and what a player reads off that. */
  declare kit: Kit;
  declare profile: Profile;
  conditions: readonly Condition[] = NONE;
  uses: readonly Use[] = NONE;
  /** Whether it has been on the table in this battle. */
  hasEntered = false;
  /** Whether it attacked in its latest activation. */
  isFighting = false;

  // What its tactic remembers.
  /** The distance to the nearest enemy, and the turn in which that was last measured afresh. */
  gap = 0.5;
  gapTurn = 0;
  /** The marker that it means to hold, by its number; −1 for none. */
  post = -1;

  constructor({ kit, profile }: Form) {
    this.kit = kit;
    this.profile = profile;
  }

  copy(other: Standing): void {
    this.x = other.x;
    this.y = other.y;
    this.health = other.health;
    this.kit = other.kit;
    this.profile = other.profile;
    this.conditions = other.conditions;
    this.uses = other.uses;
    this.hasEntered = other.hasEntered;
    this.isFighting = other.isFighting;
    this.gap = other.gap;
    this.gapTurn = other.gapTurn;
    this.post = other.post;
  }
}

/** Which markers a miniature is at, and which it could reach with its moves, as bits; and where it stood to see them. */
export class Bearings implements Point {
  x = Number.NaN;
  y = Number.NaN;
  pace = Number.NaN;
  at = 0;
  near = 0;
}

export class Miniature extends Standing {
  actionsLeft = 0;
  /** The bits of the actions that it may still take in this activation. */
  unspent = 0;

  /** A list of only itself, for an effect that goes to one. */
  readonly alone: readonly Miniature[] = [this];
  /** Read them through `bearingsOf`. */
  readonly bearings = new Bearings();
  /** Each lasting effect that it has ever dealt, at its longest. */
  dealt: readonly Condition[] = NONE;
  declare readonly side: Side;
  /** Its card, unchanged. */
  declare readonly form: Form;
  /** That card's. A stunned enemy is as well worth removing as it will be when the stun wears off. */
  readonly threat: number = 0.5;
  /** For one that starts off the table: the miniature and the effect that may place it. */
  readonly summoner: { miniature: Miniature; effect: Effect } | undefined;

  constructor(side: Side, form: Form, summoner?: Miniature["summoner"]) {
    super(form);
    this.side = side;
    this.form = form;
    this.threat = form.profile.threat;
    this.summoner = summoner;
  }

  /** Makes it whole and fresh, as it comes on to the table. */
  enter(): void {
    this.kit = this.form.kit;
    this.profile = this.form.profile;
    this.health = this.kit.card.health;
    this.conditions = this.uses = NONE;
    this.hasEntered = true;
    this.isFighting = false;
    this.gapTurn = 0;
    this.post = -1;
  }
}

/** A way to play a side. It makes every choice that the rules leave to a player. */
export interface Tactic {
  /** What it does, for a report. */
  meaning: string;
  /** Which of the side's waiting miniatures to activate, by its position in the line. */
  choose(field: Battlefield, side: Side): number;
  /** Takes the miniature's actions, through `perform`. */
  activate(field: Battlefield, me: Miniature): void;
  /** Which of those in range an effect of `me` should go to. */
  pick(field: Battlefield, me: Miniature, effect: Effect, allowed: readonly Miniature[]): Miniature | undefined;
  /** Where a miniature should make for, when an effect lets it move so far. */
  steer(field: Battlefield, me: Miniature, inches: number): Point;
}

export class Side {
  /** Those that it deploys, then those that its abilities may place. */
  readonly miniatures: Miniature[] = [];
  deployed = 0;
  startingHealth = 0;
  declare tactic: Tactic;
  /** 1 for the side that advances up the table, −1 for the other. Left and right turn with it. */
  declare readonly facing: 1 | -1;
  /** Its miniatures. The first `living` are on the table, and the first `waiting` have yet to activate this turn. */
  readonly line: Miniature[] = [];
  living = 0;
  waiting = 0;
  /** The one that activated most recently. */
  latest: Miniature | undefined = undefined;
  points = 0;
  enemy: Side = this;

  constructor(tactic: Tactic, facing: 1 | -1) {
    this.tactic = tactic;
    this.facing = facing;
  }

  enlist(miniature: Miniature): void {
    this.miniatures.push(miniature);
    this.line.push(miniature);
  }
}

/** Told what happens, when a battle is replayed or its abilities are counted. */
export interface Observer {
  deployed?(starter: Side): void;
  turnStarted?(): void;
  activated?(me: Miniature): void;
  acted?(me: Miniature, action: Action): void;
  /** An ability begins, whether as an action or by itself; and ends. `face` is its roll, if it has one. */
  began?(me: Miniature, rule: Pick<Rule, "name" | "when" | "roll">, face?: number): void;
  ended?(): void;
  /** Called before the miniature is moved. */
  moved?(me: Miniature, to: Point, isPushed: boolean): void;
  /** Called before the damage is done. `defense` allows for cover. */
  attacked?(me: Miniature, target: Miniature, strike: Strike, defense: number, wounds: number): void;
  damaged?(me: Miniature, victim: Miniature, damage: number): void;
  healed?(me: Miniature, patient: Miniature, health: number): void;
  afflicted?(bearer: Miniature, effect: Effect): void;
  placed?(miniature: Miniature): void;
  /** Also called when the deployment ends. */
  turnEnded?(): void;
}

export interface Battlefield {
  readonly sides: readonly [Side, Side];
  readonly table: Table;
  readonly mission: Mission;
  readonly auras: readonly Aura[];
  /** Whether any miniature has an ability that happens by itself. */
  readonly hasTriggers: boolean;
  /** The mean threat of all the miniatures, by which a tactic weighs a marker against a fight. */
  readonly usualThreat: number;
  rng: Rng;
  turn: number;
  active: Miniature | undefined;
  /** Set during an answer: an attack that sets off no further attack. */
  isAnswering: boolean;
  observer: Observer | undefined;
  meter: LuckMeter | undefined;
}

const swap = (line: Miniature[], one: number, other: number): void => {
  const moved = line[one];
  line[one] = line[other];
  line[other] = moved;
};

/** Takes the miniature at `index` of the line out of those that are waiting. */
export const callUp = (side: Side, index: number): Miniature => {
  swap(side.line, index, --side.waiting);
  return side.line[side.waiting];
};

/** Takes the miniature at `index` of the line off the table. Only those after it in the line change places. */
export function remove(side: Side, index: number): void {
  side.line[index].actionsLeft = 0;
  const wasWaiting = index < side.waiting;
  if (wasWaiting) callUp(side, index);
  swap(side.line, wasWaiting ? side.waiting : index, --side.living);
}

/** Adds a miniature to those on the table. It first activates in the next turn. */
export function bringOn(miniature: Miniature): void {
  const { side } = miniature;
  miniature.enter();
  swap(side.line, side.line.indexOf(miniature), side.living++);
}
