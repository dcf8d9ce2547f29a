// All that a bout remembers, as a row of small whole numbers, and what its rules need in order to go on.

import type { Kit } from "../abilities/kit.ts";
import { type Event, FLAGS, STATUSES } from "../abilities/language.ts";
import { defenseOf } from "../fighters.ts";
import type { Band, Opposed } from "../opposed-roll.ts";
import type { BoutRulings } from "../rulings.ts";
import { MOST_STACKS } from "./limits.ts";

/**
 * One side's numbers. `inflicted` notes a status given this turn; `spent`, that a Nova has been used;
 * `converted` counts the times that its stance has turned Fatigue to Stress.
 */
export const SLOTS = [
  ...(["fatigue", "stress", ...STATUSES, "mark", ...FLAGS] as const),
  ...(["stance", "buff", "field", "inflicted", "converted", "spent", "potential", "potential2", "potential3"] as const),
] as const;
export type Slot = (typeof SLOTS)[number];
export const AT = Object.fromEntries(SLOTS.map((slot, i) => [slot, i])) as Record<Slot, number>;
export const STATUS_SLOTS = STATUSES.map((status) => AT[status]);
export const ELEMENT_SLOTS = [AT.burning, AT.slowed, AT.blinded, AT.shocked];
/** By the ruling, what sets off Press Advantage beside the statuses. */
export const PRESSED: Record<BoutRulings["pressed"], number[]> = {
  statuses: [AT.held],
  dazed: [AT.held, AT.dazed],
  marked: [AT.held, AT.mark],
  both: [AT.held, AT.dazed, AT.mark],
};

/** What happens next. Side 1's action and stance are 2 further on than side 0's. */
export const PHASE = { initiative: 0, action: 1, stance: 2 } as const;

/** After both sides' numbers come the phase and, if the order of turns can matter, the lead and the round's half. */
export const PHASE_AT = 2 * SLOTS.length;
/** Twice the build's lead in Initiative, with 1 added for whoever won the roll, so that it is never level. */
export const LEAD_AT = PHASE_AT + 1;
export const IS_SECOND_AT = PHASE_AT + 2;
/** Even, so that a row can be read as 32-bit words. */
export const STATE_LENGTH = PHASE_AT + 4;

/** Something to choose, or just its name. */
export type Choice = string | { name: string };
export const nameOf = (choice: Choice): string => (typeof choice === "string" ? choice : choice.name);

/** Answers the rules' questions: with every answer in turn to map a bout, or with one to play it. */
export interface Table {
  choose(side: Side, topic: string, options: readonly Choice[]): number;
  roll(roll: Opposed, bands: readonly Band[]): Band;
  /** Hears what happens, if anyone is listening. */
  say?(words: string): void;
}

export class Side {
  foe: Side = this;
  readonly name: string;
  readonly has: Int16Array;
  /** The most of each condition that is remembered: none of one that nothing in this bout reads. */
  readonly most = new Int16Array(SLOTS.length);
  /** The events that set off anything of its own. */
  readonly hears: Set<Event>;
  /** Whether it could gain by staying in a stance that has met an attack: by Potential, or against a second one. */
  gainsByStaying = false;

  constructor(
    readonly bout: Bout,
    readonly index: number,
    readonly kit: Kit,
  ) {
    this.name = kit.fighter.name;
    this.has = bout.state.subarray(index * SLOTS.length, (index + 1) * SLOTS.length);
    const triggers = [kit, ...kit.standings].flatMap(({ on }) => Object.keys(on) as Event[]);
    this.hears = new Set([...triggers, ...kit.novas.flatMap(({ earnedBy }) => earnedBy)]);
  }

  choose(topic: string, options: readonly Choice[]): number {
    return options.length > 1 ? this.bout.table.choose(this, topic, options) : 0;
  }

  may(topic: string): boolean {
    return this.choose(topic, YES_OR_NO) === 0;
  }
}

const YES_OR_NO = ["yes", "no"];

/** Whether being Slowed could change how a side defends. */
export function evades({ kit, foe, bout }: Side): boolean {
  if (kit.playsBest || foe.kit.actions.some(({ data }) => data.against === "evasion")) return true;
  return defenseOf(kit.fighter, bout.rulings.defense) !== kit.fighter.resilience;
}

/** A foe may attack by a counter or a Terrain Effect too, and acts again after breaking a hold with a critical. */
const isAttackedTwice = ({ kit, foe }: Side): boolean =>
  foe.kit.standings.some(({ attack }) => attack) || kit.actions.some(({ data }) => data.hit?.held);

function remember(side: Side, mostStacks: number): void {
  const { kit, foe, hears, most } = side;
  const areStatusesRead = Boolean(
    foe.kit.passive.statusBoons || foe.kit.passive.transmuteStress || kit.passive.spreads,
  );
  const isMarkPressed = foe.kit.passive.statusBoons > 0 && PRESSED[side.bout.rulings.pressed].includes(AT.mark);
  const isRead: Partial<Record<Slot, boolean>> = {
    slowed: areStatusesRead || evades(side),
    blinded: areStatusesRead,
    shocked: areStatusesRead,
    bleed: areStatusesRead,
    mark: isMarkPressed || foe.hears.has("attackedMarked") || foe.kit.actions.some(({ data }) => data.markedBoons),
    hidden: hears.has("hiddenTurn"),
    minion: hears.has("channelled") || kit.passive.sacrifice > 0,
  };
  for (const slot of [...STATUSES, "mark"] as const) most[AT[slot]] = isRead[slot] === false ? 0 : mostStacks;
  for (const slot of FLAGS) most[AT[slot]] = isRead[slot] === false ? 0 : 1;
}

export class Bout {
  readonly state = new Int16Array(STATE_LENGTH);
  readonly sides: Side[];
  /** The side that is out, or −1. */
  loser = -1;
  table!: Table;

  constructor(
    kits: readonly Kit[],
    readonly rulings: BoutRulings,
    mostStacks = MOST_STACKS,
  ) {
    this.sides = kits.map((kit, i) => new Side(this, i, kit));
    for (const side of this.sides) side.foe = this.sides[1 - side.index];
    for (const side of this.sides) {
      remember(side, mostStacks);
      side.gainsByStaying = side.hears.has("strained") || isAttackedTwice(side);
    }
  }
}
