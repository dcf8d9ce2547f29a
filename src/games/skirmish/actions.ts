// What a miniature may do in its activation. Tactics only ask; these rules decide what happens.

import { draw } from "../../dice/draw-table.ts";
import { against } from "./attack.ts";
import { type Battlefield, type Miniature, remove, type Side } from "./battlefield.ts";
import type { Action, Strike } from "./kit.ts";
import { canSee } from "./line-of-sight.ts";
import { between, EDGE, isWithin, type Point, TOLERANCE } from "./table.ts";

/** How a tactic wants an action carried out. */
export interface Order {
  /** Where to move, or to move towards. */
  readonly goal: Point;
  target: Miniature | undefined;
  /** The position of the weapon among the action's strikes. */
  weapon: number;
}

/** An activation is up to `actions` different actions; none may be repeated. */
export function mayTake(me: Miniature, action: Action): boolean {
  return me.actionsLeft > 0 && (me.unspent & action.bit) !== 0;
}

/** The target must be in range, ends included, and in line of sight. */
export function canAttack(field: Battlefield, from: Point, target: Miniature, { min, max }: Strike): boolean {
  const distance = between(from, target).inches;
  return distance >= min - TOLERANCE && distance <= max + TOLERANCE && canSee(from, target, field.obstacles);
}

const landing: Point = { x: 0.5, y: 0.5 };

/** Where a move ends, to be read at once: straight towards the goal, no farther than allowed, never off the table. */
export function landingOf(from: Point, action: Action, goal: Point): Readonly<Point> {
  const share = Math.min(1, action.move / between(from, goal).inches);
  landing.x = Math.min(EDGE, Math.max(-EDGE, from.x + (goal.x - from.x) * share));
  landing.y = Math.min(EDGE, Math.max(-EDGE, from.y + (goal.y - from.y) * share));
  return landing;
}

function move(field: Battlefield, me: Miniature, action: Action, goal: Point): void {
  if (goal.x === me.x && goal.y === me.y) return;
  const { x, y } = landingOf(me, action, goal);
  me.x = x;
  me.y = y;
  field.observer?.moved(me);
}

function rollAgainst(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): void {
  const hits = draw(against(strike.tables, target.defense + strike.pierce).draws, field.rng.next());
  field.observer?.attacked(me, target, strike, hits);
  target.health = Math.max(0, target.health - hits * strike.damage);
}

/** Rolls against the target, and against each other enemy in the strike's area. At 0 health a miniature is removed. */
function attack(field: Battlefield, enemy: Side, me: Miniature, target: Miniature, strike: Strike): void {
  me.isFighting = true;
  rollAgainst(field, me, target, strike);
  if (strike.area === 0 && target.health > 0) return;
  for (let i = enemy.living - 1; i >= 0; i--) {
    const other = enemy.line[i];
    if (strike.area > 0 && other !== target && isWithin(target, other, strike.area)) {
      rollAgainst(field, me, other, strike);
    }
    if (other.health === 0) remove(enemy, i);
  }
}

/** The friend in range of the action's heal that has lost the most health, if any has lost some. */
export function patientOf(side: Side, me: Miniature, action: Action): Miniature | undefined {
  let patient: Miniature | undefined;
  let worst = 0;
  for (let i = 0; i < side.living; i++) {
    const friend = side.line[i];
    const lost = friend.kit.card.health - friend.health;
    if (lost > worst && (friend === me || (action.healRange > 0 && isWithin(me, friend, action.healRange)))) {
      patient = friend;
      worst = lost;
    }
  }
  return patient;
}

function heal(field: Battlefield, side: Side, me: Miniature, action: Action): void {
  const patient = patientOf(side, me, action);
  if (!patient) return;
  const regained = Math.min(action.heal, patient.kit.card.health - patient.health);
  patient.health += regained;
  field.observer?.healed(patient, regained);
}

/** Takes one action, with its effects in the order move, attack, heal, guard. An attack that is not allowed is lost. */
export function perform(field: Battlefield, side: Side, me: Miniature, action: Action, order: Order): void {
  if (!mayTake(me, action)) throw new Error(`${me.kit.card.name} may not take ${action.name} now.`);
  me.actionsLeft--;
  me.unspent &= ~action.spends;
  field.observer?.acted(me, action);
  if (action.move > 0) move(field, me, action, order.goal);
  const { target } = order;
  if (action.strikes.length > 0 && target && target.health > 0) {
    const strike = action.strikes[order.weapon];
    if (canAttack(field, me, target, strike)) attack(field, side.enemy, me, target, strike);
  }
  if (action.heal > 0) heal(field, side, me, action);
  if (action.guard > 0) {
    me.defense -= action.guard;
    field.observer?.guarded(me);
  }
}
