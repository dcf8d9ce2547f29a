// The order of play.

import { type Battlefield, callUp, deploy, type Side } from "./battlefield.ts";
import { scoreMarkers } from "./missions.ts";

function isDecided({ mission, sides }: Battlefield): boolean {
  return mission.endsWithLastStanding && (sides[0].living === 0 || sides[1].living === 0);
}

function activateOne(field: Battlefield, side: Side): void {
  const me = callUp(side, side.tactic.choose(side));
  me.actionsLeft = me.kit.card.actions;
  me.unspent = ~0;
  me.isFighting = false;
  me.defense = me.kit.defense;
  field.observer?.activated(me);
  side.tactic.activate(field, side, me);
  side.latest = me;
}

/**
 * The players alternate, activating one miniature at a time; when one has none left, the other activates the rest.
 * Returns the side that starts the next turn: the one that did not make the last activation.
 */
function playTurn(field: Battlefield, starter: Side): Side {
  starter.waiting = starter.living;
  starter.enemy.waiting = starter.enemy.living;
  field.observer?.turnStarted();
  let side = starter;
  while (side.waiting + side.enemy.waiting > 0 && !isDecided(field)) {
    if (side.waiting === 0) side = side.enemy;
    activateOne(field, side);
    side = side.enemy;
  }
  scoreMarkers(field.mission, starter);
  field.observer?.turnEnded();
  return side;
}

/** Plays a battle to its end. The mission's `lead` then says who won, and `field.turn` how long it took. */
export function playBattle(field: Battlefield, starter: Side): void {
  deploy(starter, field.rng);
  deploy(starter.enemy, field.rng);
  field.turn = 0;
  field.observer?.deployed(starter);
  let side = starter;
  while (field.turn < field.mission.turns && !isDecided(field)) {
    field.turn++;
    side = playTurn(field, side);
  }
}
