// Whom to activate.

import type { Battlefield, Side } from "../battlefield.ts";
import { atLeastZero, either, lesser } from "../branchless.ts";
import { atPost } from "./markers.ts";
import { forEachFoe, OFF_THE_TABLE, SLACK } from "./outlook.ts";
import type { Weights } from "./weights.ts";

// Urgency is in inches: one that cannot attack has as much as it stands beyond its reach.
const IN_REACH = 50;
const IN_RANGE = 50;
/** One that holds a marker waits to see who comes for it. */
const AT_ITS_MARKER = -21;

const urgencies = forEachFoe();

function measureGaps({ line, waiting, enemy }: Side, turn: number): void {
  const { line: foes, living } = enemy;
  for (let i = 0; i < waiting; i++) {
    const { x, y } = line[i];
    let squared = OFF_THE_TABLE * OFF_THE_TABLE;
    for (let j = 0; j < living; j++) {
      const foe = foes[j];
      const each = (foe.x - x) * (foe.x - x) + (foe.y - y) * (foe.y - y);
      squared = j === 0 ? each : lesser(squared, each);
    }
    line[i].gap = Math.sqrt(Math.abs(squared));
    line[i].gapTurn = turn;
  }
}

/**
 * First those that can attack, the most dangerous and fragile before the rest. Then those farthest from the enemy,
 * which leaves the nearer ones to answer whatever comes into their reach. Gaps are measured afresh once a turn, and
 * after that only against the enemy that has just moved, so that a battle costs no more than the square of its numbers.
 */
export function mostUrgent({ usualThreat, mission, turn }: Battlefield, side: Side, weights: Weights): number {
  if (side.waiting === 1) return 0;
  if (side.waiting === side.living || side.line[0].gapTurn !== turn) measureGaps(side, turn);
  const { line, waiting } = side;
  const { latest } = side.enemy;
  const hasMover = latest !== undefined && latest.health > 0;
  const x = hasMover ? latest.x : OFF_THE_TABLE;
  const y = hasMover ? latest.y : OFF_THE_TABLE;
  const fragile = weights.fragile / usualThreat;
  let chosen = 0;
  for (let i = 0; i < waiting; i++) {
    const me = line[i];
    const gap = lesser(me.gap, Math.sqrt((x - me.x) * (x - me.x) + (y - me.y) * (y - me.y)));
    me.gap = gap;
    const { reach, range, threat } = me.profile;
    const asAttacker =
      IN_REACH + (fragile * threat) / me.health - atLeastZero(gap - range) + IN_RANGE * +(gap <= range + SLACK);
    let urgency = asAttacker * +(gap <= reach + SLACK) + atLeastZero(gap - reach - SLACK);
    if (me.post >= 0) urgency += AT_ITS_MARKER * atPost(mission, me);
    urgencies[i] = urgency;
    chosen = either(+(urgency > urgencies[chosen]), i, chosen);
  }
  return chosen;
}
