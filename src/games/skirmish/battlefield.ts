// The state of a battle. It is built once and reset for each trial.

import type { Rng } from "../../dice/rng.ts";
import type { Action, Kit, Strike } from "./kit.ts";
import type { Mission } from "./missions.ts";
import { LINES_APART, type Point, TABLE_SIZE } from "./table.ts";
import type { Profile } from "./tactics/profile.ts";
import type { Obstacle } from "./terrain.ts";

export class Miniature implements Point {
  x = 0;
  y = 0;
  health = 0;
  /** The card's, less any guard that it has up. */
  defense = 0;
  /** Whether it attacked in its latest activation. */
  isFighting = false;
  actionsLeft = 0;
  /** The bits of the actions that it may still take in this activation. */
  unspent = 0;

  // What its tactic remembers.
  /** The distance to the nearest enemy. */
  gap = 0;
  /** The marker that it means to hold. */
  post: Point | undefined = undefined;

  readonly kit: Kit;
  readonly profile: Profile;

  constructor(kit: Kit, profile: Profile) {
    this.kit = kit;
    this.profile = profile;
  }
}

/** A way to play a side. */
export interface Tactic {
  /** What it does, for a report. */
  meaning: string;
  /** Which of the side's waiting miniatures to activate, by its position in the line. */
  choose(side: Side): number;
  /** Takes the miniature's actions, through `perform`. */
  activate(field: Battlefield, side: Side, me: Miniature): void;
}

export class Side {
  readonly miniatures: readonly Miniature[];
  readonly tactic: Tactic;
  /** 1 for the side that advances up the table, −1 for the other. Left and right turn with it. */
  readonly facing: 1 | -1;
  /** Its miniatures. The first `living` are on the table, and the first `waiting` have yet to activate this turn. */
  readonly line: Miniature[];
  living = 0;
  waiting = 0;
  /** The one that activated most recently. */
  latest: Miniature | undefined = undefined;
  points = 0;
  enemy: Side = this;

  constructor(miniatures: readonly Miniature[], tactic: Tactic, facing: 1 | -1) {
    this.miniatures = miniatures;
    this.tactic = tactic;
    this.facing = facing;
    this.line = [...miniatures];
  }
}

/** Told everything that happens, when a battle is replayed. */
export interface Observer {
  deployed(starter: Side): void;
  turnStarted(): void;
  activated(me: Miniature): void;
  acted(me: Miniature, action: Action): void;
  moved(me: Miniature): void;
  /** Called before the damage is done. */
  attacked(me: Miniature, target: Miniature, strike: Strike, hits: number): void;
  healed(patient: Miniature, health: number): void;
  guarded(me: Miniature): void;
  turnEnded(): void;
}

export interface Battlefield {
  readonly sides: readonly [Side, Side];
  readonly obstacles: readonly Obstacle[];
  readonly mission: Mission;
  rng: Rng;
  turn: number;
  observer: Observer | undefined;
}

/** The side stands evenly spaced along its line, in a random order. */
export function deploy(side: Side, rng: Rng): void {
  const { miniatures, line, facing } = side;
  for (let i = 0; i < miniatures.length; i++) {
    const place = rng.small(i + 1);
    line[i] = line[place];
    line[place] = miniatures[i];
  }
  for (let i = 0; i < line.length; i++) {
    const miniature = line[i];
    miniature.x = (facing * TABLE_SIZE * (i - (line.length - 1) / 2)) / (line.length + 1);
    miniature.y = (-facing * LINES_APART) / 2;
    miniature.health = miniature.kit.card.health;
    miniature.defense = miniature.kit.defense;
    miniature.isFighting = false;
    miniature.post = undefined;
  }
  side.living = line.length;
  side.latest = undefined;
  side.points = 0;
}

function swap(line: Miniature[], one: number, other: number): void {
  const moved = line[one];
  line[one] = line[other];
  line[other] = moved;
}

/** Takes the miniature at `index` of the line out of those that are waiting. */
export function callUp(side: Side, index: number): Miniature {
  swap(side.line, index, --side.waiting);
  return side.line[side.waiting];
}

/** Takes the miniature at `index` of the line off the table. Only those after it in the line change places. */
export function remove(side: Side, index: number): void {
  const wasWaiting = index < side.waiting;
  if (wasWaiting) callUp(side, index);
  swap(side.line, wasWaiting ? side.waiting : index, --side.living);
}
