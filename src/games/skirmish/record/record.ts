// One battle written down. A saved replay holds this, so a key that is optional here may be absent from an old one.

import type { Narration } from "../../../engine/model.ts";
import type { Point } from "../geometry.ts";
import type { Piece } from "../terrain.ts";

export type SideName = "a" | "b";

/** Positions in a record are in inches from the left edge and from side a's edge. */
export interface Frame {
  /** 0 is the deployment. */
  turn: number;
  /** Each miniature that was on the table in the turn, as it ended it. `conditions` names the abilities that it is under. */
  miniatures: (Point & { id: string; health: number; conditions?: string[] })[];
  /** `via` are the corners of walls that it went round. */
  moves: { id: string; from: Point; via?: Point[]; to: Point; isPushed?: true }[];
  /** `ability` is the one that made the attack, if any did. */
  attacks: { id: string; target: string; ability?: string; from: Point; to: Point; damage: number }[];
  /** Health that abilities took or restored without an attack. Damage is below 0. */
  effects?: { id: string; target: string; ability: string; from: Point; to: Point; health: number }[];
  /** The miniatures in the order that they activated, with what each did. */
  activations: { id: string; actions: string[] }[];
  points: Record<SideName, number>;
  /** For each marker, the side that held it as the turn ended. */
  holders?: (SideName | null)[];
}

export interface BattleRecord extends Narration {
  /** Those that were deployed, and those that an ability placed. */
  cast: { id: string; side: SideName; name: string; health: number }[];
  /** Without it, the table is 36" square and a marker reaches 3". */
  table?: { width: number; depth: number; markerReach: number };
  terrain: Omit<Piece, "name">[];
  markers: Point[];
  frames: Frame[];
}
