// The kind `battle`: two warbands on a table, simulated.

import * as z from "zod";
import { Rng } from "../../dice/rng.ts";
import { grouped } from "../../engine/limits.ts";
import { defineModel } from "../../engine/model.ts";
import { abilityNotes, checkAbilities } from "./abilities.ts";
import { recordBattle } from "./battle-record.ts";
import { type Battlefield, Miniature, Side } from "./battlefield.ts";
import { describeFirst, firstSchema, rollForFirst, STARTERS } from "./first.ts";
import { kitOf } from "./kit.ts";
import { SKIRMISH_LIMITS } from "./limits.ts";
import { MISSIONS } from "./missions.ts";
import { describeSetting, settingShape, tacticOf } from "./setting.ts";
import { profileOf } from "./tactics/profile.ts";
import { TACTICS } from "./tactics/tactics.ts";
import { obstaclesOf } from "./terrain.ts";
import { playBattle } from "./turns.ts";
import { isSameVersion, miniatureCount, warbandSchema } from "./warband.ts";

const battleKeys = z.strictObject({ a: warbandSchema, b: warbandSchema, first: firstSchema, ...settingShape });

export type BattleParams = z.output<typeof battleKeys>;

function checkWarbands(params: BattleParams, context: z.RefinementCtx): void {
  const refuse = (path: string[], message: string): void => context.addIssue({ code: "custom", path, message });
  for (const side of ["a", "b"] as const) {
    const count = miniatureCount(params[side]);
    const most = SKIRMISH_LIMITS.miniatures;
    if (count === 0) refuse([side], "has no miniatures: every count is 0.");
    if (count > most) refuse([side], `${grouped(count)} miniatures is past the limit of ${grouped(most)} a side.`);
    for (const [i, card] of params[side].cards.entries()) {
      checkAbilities(card, params.abilities, [side, "cards", i], context);
    }
  }
  const [a, b] = [params.a.formula, params.b.formula];
  if (!isSameVersion(a, b)) {
    refuse(["b", "formula"], `warband a uses formula ${a} and b uses ${b}; both players must use the same version.`);
  }
}

function sideOf(params: BattleParams, name: "a" | "b"): Side {
  const miniatures: Miniature[] = [];
  for (const card of params[name].cards) {
    const kit = kitOf(card, params.abilities, params.rulings);
    const profile = profileOf(kit);
    for (let i = 0; i < card.count; i++) miniatures.push(new Miniature(kit, profile));
  }
  return new Side(miniatures, TACTICS[tacticOf(params.tactics, name)], name === "a" ? 1 : -1);
}

export function battlefieldOf(params: BattleParams, rng: Rng = new Rng(0)): Battlefield {
  const [a, b] = [sideOf(params, "a"), sideOf(params, "b")];
  a.enemy = b;
  b.enemy = a;
  return {
    sides: [a, b],
    obstacles: obstaclesOf(params.terrain),
    mission: MISSIONS[params.mission],
    rng,
    turn: 0,
    observer: undefined,
  };
}

export const battle = defineModel({
  kind: "battle",
  title: "Battle",
  schema: battleKeys.superRefine(checkWarbands, { when: ({ issues }) => issues.length === 0 }),
  inputs: { abilities: "cardAbilities", a: "warband", b: "warband" },
  metrics: {
    win: { label: "Side a wins", type: "probability" },
    loss: { label: "Side b wins", type: "probability" },
    draw: { label: "Draw", type: "probability" },
    score: { label: "Score of side a", type: "mean", unit: "%" },
    turns: { label: "Turns", type: "mean", unit: "turns" },
    starter: { label: "Score of the side that starts", type: "mean", unit: "%" },
  },
  distributions: { turns: "turns" },
  prepare(params) {
    const field = battlefieldOf(params);
    const first = STARTERS[params.first];
    return {
      trial(rng, out) {
        const starter = field.sides[rollForFirst(first, rng)];
        field.rng = rng;
        playBattle(field, starter);
        const lead = field.mission.lead(field.sides[0]);
        if (lead === 0) {
          out.draw = 1;
          out.score = out.starter = 0.5;
        } else {
          if (lead > 0) out.win = out.score = 1;
          else out.loss = 1;
          if (lead * starter.facing > 0) out.starter = 1;
        }
        out.turns = field.turn;
      },
    };
  },
  narrate(params, rng) {
    const field = battlefieldOf(params, rng);
    return recordBattle(field, field.sides[rollForFirst(STARTERS[params.first], rng)]);
  },
  rulings: (params) => [describeFirst(params.first), ...describeSetting(params)],
  notes: ({ a, b, abilities }) => abilityNotes([...a.cards, ...b.cards], abilities),
});
