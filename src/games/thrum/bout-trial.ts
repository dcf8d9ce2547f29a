import { draw, drawTable } from "../../dice/draw-table.ts";
import type { Rng } from "../../dice/rng.ts";
import type { Player } from "../../engine/model.ts";
import type { BoutOdds } from "./bout-exact.ts";
import { type BoutPlan, isOut } from "./bout-plan.ts";
import { tellRoll } from "./opposed-roll.ts";

/** Is told each draw of a trial. */
interface Onlooker {
  opened(opening: BoutPlan["openings"][number]): void;
  attacked(round: number, side: number, blow: number, targetFatigue: number): void;
}

export function boutPlayer({ sides, openings, isStalemate }: BoutPlan, onlooker?: Onlooker): Player<keyof BoutOdds> {
  const initiative = drawTable(openings.map(({ chance }) => chance));
  const attacks = sides.map(({ blows }) => drawTable(blows.map(({ chance }) => chance)));
  const fatigue = new Int32Array(2);
  return {
    trial(rng, out) {
      if (isStalemate) {
        out.draw = 1;
        return;
      }
      const opening = openings[draw(initiative, rng.next())];
      onlooker?.opened(opening);
      fatigue[0] = fatigue[1] = 0;
      let side = opening.first;
      let round = 0;
      for (; ; side = 1 - side) {
        if (side === opening.first) round++;
        const blow = draw(attacks[side], rng.next());
        fatigue[1 - side] += sides[side].blows[blow].fatigue;
        onlooker?.attacked(round, side, blow, fatigue[1 - side]);
        if (isOut(fatigue[1 - side], sides[1 - side])) break;
      }
      out.win = 1 - side;
      out.loss = side;
      out.rounds = round;
      out.fatigue = fatigue[0];
    },
  };
}

export function narrateBout(plan: BoutPlan, rng: Rng): string[] {
  const { sides } = plan;
  const names = sides.map(({ fighter }) => fighter.name);
  if (plan.isStalemate) return [`Neither ${names[0]} nor ${names[1]} can ever hit, so the bout is a draw.`];
  const colour = rng.aside();
  const lines: string[] = [];
  const onlooker: Onlooker = {
    opened({ degree, first }) {
      lines.push(
        `Initiative: ${names[0]} rolls ${tellRoll(plan.initiative, degree, colour)}, so ${names[first]} starts.`,
      );
    },
    attacked(round, side, blow, targetFatigue) {
      const { degree, fatigue } = sides[side].blows[blow];
      const target = sides[1 - side].fighter;
      const hit = `${degree === "critical" ? "a critical" : "a hit"} for ${fatigue}; ${target.name} has ${targetFatigue} Fatigue against Tolerance ${target.tolerance}`;
      const roll = tellRoll(sides[side].roll, degree, colour);
      lines.push(`Round ${round}: ${names[side]} rolls ${roll}: ${fatigue > 0 ? hit : "a miss"}.`);
    },
  };
  const out = { win: 0, loss: 0, draw: 0, rounds: 0, fatigue: 0 };
  boutPlayer(plan, onlooker).trial(rng, out, new Float64Array());
  return [...lines, `The bout goes to ${names[out.loss]} in round ${out.rounds}.`];
}
