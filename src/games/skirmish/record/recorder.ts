// Writes a battle down as it is played: its story, and a frame for each turn to draw it from.

import type { Rng } from "../../../dice/rng.ts";
import { aurasOn } from "../abilities/conditions.ts";
import type { Effect, Rule } from "../abilities/effects.ts";
import { rollNeeded } from "../attack.ts";
import type { Battlefield, Miniature, Observer, Side } from "../battlefield.ts";
import { lengthAlong, type Point } from "../geometry.ts";
import type { Action, Strike } from "../kit.ts";
import { holderOf } from "../missions.ts";
import { playBattle } from "../turns.ts";
import type { BattleRecord, Frame } from "./record.ts";
import { tellAttack } from "./tell-attack.ts";
import { nameOf, tellCondition, tellOutcome } from "./words.ts";

const rounded = (inches: number, scale: number): number => Math.round(inches * scale) / scale;
const inWords = ({ x, y }: Point): string => `(${rounded(x, 10)}, ${rounded(y, 10)})`;
const inchesAlong = (...way: Point[]): string => `${rounded(lengthAlong(way), 10) || "under 0.1"}"`;

class Recorder implements Observer {
  readonly lines: string[] = [];
  readonly frames: Frame[] = [];
  readonly ids = new Map<Miniature, string>();
  private readonly field: Battlefield;
  private readonly colour: Rng;
  private frame!: Frame;
  private onTable: Miniature[] = [];
  private actionName = "";
  /** The abilities that are being played, the innermost last. */
  private readonly playing: { by: Miniature; name: string; heading: string }[] = [];

  constructor(field: Battlefield) {
    this.field = field;
    this.colour = field.rng.aside();
  }

  placeOf({ x, y }: Point): Point {
    const { halfWidth, halfDepth } = this.field.table;
    return { x: rounded(x + halfWidth, 1000), y: rounded(y + halfDepth, 1000) };
  }

  deployed(starter: Side): void {
    for (const side of this.field.sides) {
      for (const miniature of side.miniatures.slice(0, side.deployed)) this.enrol(miniature);
      const line = side.line.slice(0, side.living).toSorted((one, other) => one.x - other.x);
      this.lines.push(
        `Side ${nameOf(side)} deploys, from the left: ${line.map((each) => this.label(each)).join(", ")}.`,
      );
    }
    this.lines.push(`Side ${nameOf(starter)} starts.`);
    this.openFrame();
  }

  turnStarted(): void {
    this.lines.push("", `Turn ${this.field.turn}`);
    this.openFrame();
  }

  activated(me: Miniature): void {
    this.frame.activations.push({ id: this.id(me), actions: [] });
    const under = this.conditionsOf(me);
    this.lines.push(`  ${this.label(me)}${under.length > 0 ? ` (under ${under.join(", ")})` : ""}`);
  }

  acted(_: Miniature, action: Action): void {
    this.frame.activations.at(-1)?.actions.push(action.name);
    this.actionName = action.name;
  }

  began(me: Miniature, { name, when, roll }: Pick<Rule, "name" | "when" | "roll">, face?: number): void {
    this.playing.push({ by: me, name, heading: when === "action" ? name : `${name} of ${this.label(me)}` });
    if (face !== undefined && roll !== undefined)
      this.tell(`rolls ${face} for ${rollNeeded(roll)}+${face < rollNeeded(roll) ? ", and nothing happens" : ""}.`);
  }

  ended(): void {
    this.playing.pop();
  }

  moved(me: Miniature, point: Point, isPushed: boolean): void {
    const [from, to] = [this.placeOf(me), this.placeOf(point)];
    const routes = isPushed || me.kit.isFlying ? undefined : this.field.table.routes;
    const via = (routes?.wayTo(me, point) ?? []).slice(0, -1).map((corner) => this.placeOf(corner));
    this.frame.moves.push({ id: this.id(me), from, ...(via.length > 0 && { via }), to, ...(isPushed && { isPushed }) });
    const who = isPushed ? `${this.label(me)} is pushed ` : this.field.active === me ? "" : `${this.label(me)} moves `;
    this.tell(`${who}${inchesAlong(from, ...via, to)}${via.length > 0 ? " round a wall" : ""} to ${inWords(to)}.`);
  }

  attacked(me: Miniature, target: Miniature, strike: Strike, defense: number, wounds: number): void {
    const damage = Math.min(target.health, wounds * strike.damage);
    // A parting blow may come in the middle of its victim's ability.
    const ability = this.playing.at(-1);
    this.frame.attacks.push({ ...this.link(me, target), ...(ability?.by === me && { ability: ability.name }), damage });
    const dice = tellAttack(strike, { name: this.id(target), defense, health: target.health }, wounds, this.colour);
    const cover = defense < target.kit.defense ? " in cover" : "";
    this.tell(`${strike.weapon} at ${this.label(target)}, ${inchesAlong(me, target)} away${cover}, ${dice}`);
  }

  damaged(me: Miniature, victim: Miniature, damage: number): void {
    this.noteEffect(me, victim, -Math.min(victim.health, damage));
    const left = damage >= victim.health ? "is removed" : `has ${victim.health - damage}`;
    this.tell(`${this.label(victim)} loses ${damage} health, and ${left}.`);
  }

  healed(me: Miniature, patient: Miniature, health: number): void {
    this.noteEffect(me, patient, health);
    this.tell(`${this.label(patient)} regains ${health} health, and has ${patient.health}.`);
  }

  afflicted(bearer: Miniature, effect: Effect): void {
    this.tell(`${this.label(bearer)} ${tellCondition(effect)}.`);
  }

  placed(miniature: Miniature): void {
    this.enrol(miniature);
    this.onTable.push(miniature);
    this.tell(`${this.label(miniature)} is placed at ${inWords(this.placeOf(miniature))}.`);
  }

  turnEnded(): void {
    const {
      sides: [a, b],
      mission,
      turn,
    } = this.field;
    const isScored = mission.markers.length > 0 && turn > 0;
    if (isScored) this.lines.push(`  Points: a ${a.points}, b ${b.points}.`);
    const miniatures = this.onTable.map((each) => {
      const conditions = each.health > 0 ? this.conditionsOf(each) : [];
      return {
        id: this.id(each),
        ...this.placeOf(each),
        health: each.health,
        ...(conditions.length > 0 && { conditions }),
      };
    });
    const holders = mission.markers
      .map((marker) => holderOf(marker, mission, a))
      .map((side) => (side ? nameOf(side) : null));
    this.frames.push({ ...this.frame, miniatures, points: { a: a.points, b: b.points }, ...(isScored && { holders }) });
  }

  private openFrame(): void {
    const points = { a: 0, b: 0 };
    this.frame = { turn: this.field.turn, miniatures: [], moves: [], attacks: [], activations: [], points };
    this.onTable = [...this.ids.keys()].filter(({ health }) => health > 0);
  }

  private enrol(miniature: Miniature): void {
    const earlier = [...this.ids.keys()].filter(({ side }) => side === miniature.side).length;
    this.ids.set(miniature, `${nameOf(miniature.side)}${earlier + 1}`);
  }

  private conditionsOf(miniature: Miniature): string[] {
    return [...new Set([...miniature.conditions, ...aurasOn(this.field, miniature)].map(({ effect }) => effect.name))];
  }

  private link(me: Miniature, target: Miniature): { id: string; target: string; from: Point; to: Point } {
    return { id: this.id(me), target: this.id(target), from: this.placeOf(me), to: this.placeOf(target) };
  }

  private noteEffect(me: Miniature, target: Miniature, health: number): void {
    this.frame.effects ??= [];
    this.frame.effects.push({ ...this.link(me, target), ability: this.playing.at(-1)?.name ?? "", health });
  }

  private tell(what: string): void {
    this.lines.push(`${this.field.active ? "    " : "  "}${this.playing.at(-1)?.heading ?? this.actionName}: ${what}`);
  }

  private id(miniature: Miniature): string {
    return this.ids.get(miniature) ?? "";
  }

  private label(miniature: Miniature): string {
    return `${this.id(miniature)} ${miniature.kit.card.name}`;
  }
}

/** Plays the battle, and returns all that happened. */
export function recordBattle(field: Battlefield, starter: Side): BattleRecord {
  const recorder = new Recorder(field);
  const { table, mission } = field;
  field.observer = recorder;
  playBattle(field, starter);
  return {
    lines: [...recorder.lines, "", tellOutcome(field)],
    cast: [...recorder.ids].map(([{ side, kit }, id]) => ({
      id,
      side: nameOf(side),
      name: kit.card.name,
      health: kit.card.health,
    })),
    table: { width: 2 * table.halfWidth, depth: 2 * table.halfDepth, markerReach: mission.reach },
    terrain: table.pieces.map(({ name: _, ...piece }) => piece),
    markers: mission.markers.map((marker) => recorder.placeOf(marker)),
    frames: recorder.frames,
  };
}
