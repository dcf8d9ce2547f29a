// The order of play.

import { spreadAuras, wearOff } from "./abilities/conditions.ts";
import { sufferConditions, triggerAll } from "./abilities/resolve.ts";
import { actionsOpenTo } from "./actions.ts";
import { type Battlefield, callUp, type Side } from "./battlefield.ts";
import { Spot } from "./geometry.ts";
import { scoreMarkers } from "./missions.ts";
import { standAt } from "./movement.ts";

const CLOSE_ORDER = 2;
const spot = new Spot();

/** The side stands evenly spaced along its line, in a random order. */
function deploy({ table, rng }: Battlefield, side: Side): void {
  const { miniatures, line, facing, deployed } = side;
  for (let i = 0; i < deployed; i++) {
    const place = rng.small(i + 1);
    line[i] = line[place];
    line[place] = miniatures[i];
  }
  const width = 2 * table.halfWidth;
  const frontage = table.deployment === "close" ? Math.min(width, CLOSE_ORDER * (deployed + 1)) : width;
  for (let i = 0; i < deployed; i++) {
    line[i].enter();
    spot.x = (facing * frontage * (i - (deployed - 1) / 2)) / (deployed + 1);
    spot.y = (-facing * table.linesApart) / 2;
    standAt(table, line[i], spot);
  }
  for (let i = deployed; i < miniatures.length; i++) {
    line[i] = miniatures[i];
    line[i].hasEntered = false;
    line[i].health = 0;
  }
  side.living = deployed;
  side.waiting = side.points = 0;
  side.latest = undefined;
}

export const isDecided = ({ mission, sides }: Battlefield): boolean =>
  mission.endsWithLastStanding && (sides[0].living === 0 || sides[1].living === 0);

/** Activates the waiting miniature at `index` of the side's line. */
export function activate(field: Battlefield, side: Side, index: number): void {
  const me = callUp(side, index);
  field.active = side.latest = me;
  me.isFighting = false;
  field.observer?.activated?.(me);
  if (me.conditions.length > 0) sufferConditions(field, me);
  me.actionsLeft = me.health > 0 ? me.kit.actionLimit : 0;
  me.unspent = me.uses.length > 0 ? actionsOpenTo(field, me) : ~0;
  if (me.actionsLeft > 0) side.tactic.activate(field, me);
  field.active = undefined;
  if (me.conditions.length > 0) wearOff(field, me);
}

function startTurn(field: Battlefield, starter: Side): void {
  field.turn++;
  starter.waiting = starter.living;
  starter.enemy.waiting = starter.enemy.living;
  field.observer?.turnStarted?.();
  if (field.hasTriggers) triggerAll(field, starter, "turn-start");
}

/**
 * The players alternate, activating one miniature at a time; when one has none left, the other activates the rest.
 * Returns the side that starts the next turn: the one that did not make the last activation.
 */
export function finishTurn(field: Battlefield, next: Side): Side {
  let side = next;
  while (side.waiting + side.enemy.waiting > 0 && !isDecided(field)) {
    if (side.waiting === 0) side = side.enemy;
    activate(field, side, side.tactic.choose(field, side));
    side = side.enemy;
  }
  if (field.hasTriggers && !isDecided(field)) triggerAll(field, side, "turn-end");
  scoreMarkers(field.mission, side);
  field.observer?.turnEnded?.();
  return side;
}

/** Plays whole turns, up to and including `last`, until the battle is decided. */
export function playTurns(field: Battlefield, starter: Side, last: number): void {
  let side = starter;
  while (field.turn < last && !isDecided(field)) {
    startTurn(field, side);
    side = finishTurn(field, side);
  }
}

/** Plays a battle to its end. The mission's `lead` then says who won, and `field.turn` how long it took. */
export function playBattle(field: Battlefield, starter: Side): void {
  deploy(field, starter);
  deploy(field, starter.enemy);
  field.turn = 0;
  field.meter?.reset();
  spreadAuras(field);
  field.observer?.deployed?.(starter);
  if (field.hasTriggers) triggerAll(field, starter, "deployment");
  field.observer?.turnEnded?.();
  playTurns(field, starter, field.mission.turns);
}
