// One battle written down as it is played: its story, and a frame for each turn to draw it from.

import type { Rng } from "../../dice/rng.ts";
import type { Narration } from "../../engine/model.ts";
import { rollNeeded } from "./attack.ts";
import type { Battlefield, Miniature, Observer, Side } from "./battlefield.ts";
import type { Action, Strike } from "./kit.ts";
import { healthOf, startingHealthOf } from "./missions.ts";
import { between, EDGE, type Point } from "./table.ts";
import { tellAttack } from "./tell-attack.ts";
import { playBattle } from "./turns.ts";

export type SideName = "a" | "b";

/** Positions in a record are in inches from the left edge and from side a's edge. */
export interface Frame {
  /** 0 is the deployment. */
  turn: number;
  /** Each miniature that began the turn, as it ended it. */
  miniatures: (Point & { id: string; health: number })[];
  moves: { id: string; from: Point; to: Point }[];
  attacks: { id: string; target: string; from: Point; to: Point; damage: number }[];
  /** The miniatures in the order that they activated, with what each did. */
  activations: { id: string; actions: string[] }[];
  points: Record<SideName, number>;
}

export interface BattleRecord extends Narration {
  cast: { id: string; side: SideName; name: string; health: number }[];
  terrain: (Point & { width: number; depth: number })[];
  markers: Point[];
  frames: Frame[];
}

const rounded = (inches: number, scale: number): number => Math.round(inches * scale) / scale;
const placeOf = ({ x, y }: Point): Point => ({ x: rounded(x + EDGE, 1000), y: rounded(y + EDGE, 1000) });
const inchesBetween = (from: Point, to: Point): string => `${rounded(between(from, to).inches, 10) || "under 0.1"}"`;
const nameOf = (side: Side): SideName => (side.facing > 0 ? "a" : "b");

class Recorder implements Observer {
  readonly lines: string[] = [];
  readonly frames: Frame[] = [];
  readonly ids = new Map<Miniature, string>();
  private readonly field: Battlefield;
  private readonly colour: Rng;
  private frame!: Frame;
  private onTable: Miniature[] = [];
  private from: Point = { x: 0, y: 0 };
  private actionName = "";

  constructor(field: Battlefield) {
    this.field = field;
    this.colour = field.rng.aside();
    for (const side of field.sides) {
      for (const [i, miniature] of side.miniatures.entries()) this.ids.set(miniature, `${nameOf(side)}${i + 1}`);
    }
  }

  deployed(starter: Side): void {
    for (const side of this.field.sides) {
      const line = side.line.toSorted((one, other) => one.x - other.x).map((each) => this.label(each));
      this.lines.push(`Side ${nameOf(side)} deploys, from the left: ${line.join(", ")}.`);
    }
    this.lines.push(`Side ${nameOf(starter)} starts.`);
    this.openFrame();
    this.closeFrame();
  }

  turnStarted(): void {
    this.lines.push("", `Turn ${this.field.turn}`);
    this.openFrame();
  }

  activated(me: Miniature): void {
    this.frame.activations.push({ id: this.id(me), actions: [] });
    this.lines.push(`  ${this.label(me)}`);
  }

  acted(me: Miniature, action: Action): void {
    this.frame.activations.at(-1)?.actions.push(action.name);
    this.actionName = action.name;
    this.from = placeOf(me);
  }

  moved(me: Miniature): void {
    const to = placeOf(me);
    this.frame.moves.push({ id: this.id(me), from: this.from, to });
    this.tell(`${inchesBetween(this.from, to)} to (${rounded(to.x, 10)}, ${rounded(to.y, 10)}).`);
  }

  attacked(me: Miniature, target: Miniature, strike: Strike, hits: number): void {
    const damage = Math.min(target.health, hits * strike.damage);
    this.frame.attacks.push({
      id: this.id(me),
      target: this.id(target),
      from: placeOf(me),
      to: placeOf(target),
      damage,
    });
    const defender = { name: this.id(target), defense: target.defense, health: target.health };
    const dice = tellAttack(strike, defender, hits, this.colour);
    this.tell(`${strike.weapon} at ${this.label(target)}, ${inchesBetween(me, target)} away, ${dice}`);
  }

  healed(patient: Miniature, health: number): void {
    this.tell(`${this.label(patient)} regains ${health} health, and has ${patient.health}.`);
  }

  guarded(me: Miniature): void {
    this.tell(`blocks on ${rollNeeded(me.defense)}+ until its next activation.`);
  }

  turnEnded(): void {
    const [a, b] = this.field.sides;
    if (this.field.mission.markers.length > 0) this.lines.push(`  Points: a ${a.points}, b ${b.points}.`);
    this.closeFrame();
  }

  private openFrame(): void {
    const points = { a: 0, b: 0 };
    this.frame = { turn: this.field.turn, miniatures: [], moves: [], attacks: [], activations: [], points };
    this.onTable = [...this.ids.keys()].filter(({ health }) => health > 0);
  }

  private closeFrame(): void {
    const [a, b] = this.field.sides;
    const miniatures = this.onTable.map((each) => ({ id: this.id(each), ...placeOf(each), health: each.health }));
    this.frames.push({ ...this.frame, miniatures, points: { a: a.points, b: b.points } });
  }

  private tell(what: string): void {
    this.lines.push(`    ${this.actionName}: ${what}`);
  }

  private id(miniature: Miniature): string {
    return this.ids.get(miniature) ?? "";
  }

  private label(miniature: Miniature): string {
    return `${this.id(miniature)} ${miniature.kit.card.name}`;
  }
}

function tellOutcome({ mission, sides: [a, b], turn }: Battlefield): string {
  const lead = mission.lead(a);
  const [ahead, behind] = lead < 0 ? [b, a] : [a, b];
  const verdict = lead === 0 ? "The battle is drawn" : `Side ${nameOf(ahead)} wins`;
  if (mission.markers.length > 0) return `${verdict}, by ${ahead.points} points to ${behind.points}.`;
  if (behind.living === 0)
    return `${verdict} in turn ${turn}, with ${ahead.living} of ${ahead.line.length} left standing.`;
  const share = (side: Side): string => `${healthOf(side)} of ${startingHealthOf(side)}`;
  return `${verdict} after ${turn} turns, with ${share(ahead)} health against ${share(behind)}.`;
}

/** Plays the battle, and returns all that happened. */
export function recordBattle(field: Battlefield, starter: Side): BattleRecord {
  const recorder = new Recorder(field);
  field.observer = recorder;
  playBattle(field, starter);
  return {
    lines: [...recorder.lines, "", tellOutcome(field)],
    cast: field.sides.flatMap((side) =>
      side.miniatures.map((miniature) => {
        const { name, health } = miniature.kit.card;
        return { id: recorder.ids.get(miniature) ?? "", side: nameOf(side), name, health };
      }),
    ),
    terrain: field.obstacles.map((each) => ({
      ...placeOf(each),
      width: 2 * each.halfWidth,
      depth: 2 * each.halfDepth,
    })),
    markers: field.mission.markers.map(placeOf),
    frames: recorder.frames,
  };
}
