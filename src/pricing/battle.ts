// The kind `battle`: two warbands of any game, simulated.

import * as z from "zod";
import { grouped } from "../engine/limits.ts";
import { defineModel, type Model } from "../engine/model.ts";
import type { Keyed } from "../engine/paths.ts";
import { playFixtures, unitsOf } from "./fixtures.ts";
import { checkCards, inputsOf } from "./game/abilities.ts";
import { CARD_LIMITS, type Card, miniatureCount } from "./game/card.ts";
import { checkSetting, type Game, perGame } from "./game/game.ts";
import { isSameVersion, SIDES, type Side, type Warband } from "./game/warband.ts";
import { fixturesIn, type Parcel } from "./parcel.ts";
import { withSettingPlayed } from "./setting-played.ts";
import { unusedAbilityNotes } from "./unused-abilities.ts";

export type BattleParams = Keyed & Record<Side, Warband>;

export const BATTLE_METRICS = {
  win: { label: "Side a wins", type: "probability" },
  loss: { label: "Side b wins", type: "probability" },
  draw: { label: "Draw", type: "probability" },
  score: { label: "Score of side a", type: "mean", unit: "%", isScore: true },
} as const;

/** For a schema's `superRefine`: whether the two warbands can meet. */
export function checkWarbands(game: Game, params: BattleParams, context: z.RefinementCtx): void {
  const refuse = (path: string[], message: string): void => context.addIssue({ code: "custom", path, message });
  for (const side of SIDES) {
    const [count, most] = [miniatureCount(params[side].cards), CARD_LIMITS.miniatures];
    if (count === 0) refuse([side], "has no miniatures: every count is 0.");
    if (count > most) refuse([side], `${grouped(count)} miniatures is past the limit of ${grouped(most)} a side.`);
    const [fewest, greatest] = game.army.legal ?? [0, Infinity];
    if (count < fewest || count > greatest)
      refuse([side], `has ${count} miniatures, and ${game.name} allows ${fewest} to ${greatest}.`);
    checkCards(game, params[side].cards, params, [side, "cards"], context);
  }
  checkSetting(game, params, context);
  const [a, b] = [params.a.formula, params.b.formula];
  if (!isSameVersion(a, b)) {
    refuse(["b", "formula"], `warband a uses formula ${a} and b uses ${b}; both players must use the same version.`);
  }
}

export const battleOf = perGame((game): Model<BattleParams> => {
  const { narrate, warbandSchema } = game;
  const tableOf = ({ a, b, game: _, ...setting }: BattleParams): [Card[], Card[], Keyed] => [
    unitsOf(a.cards),
    unitsOf(b.cards),
    setting,
  ];
  const model = defineModel<BattleParams, string>({
    kind: "battle",
    title: "Battle",
    game: game.name,
    module: game.module,
    schema: z
      .strictObject({ ...game.key, a: warbandSchema, b: warbandSchema, ...game.battleSetting, ...game.setting })
      .superRefine((params, context) => checkWarbands(game, params, context), {
        when: ({ issues }) => issues.length === 0,
      }),
    inputs: inputsOf(game, { a: "warband", b: "warband" }),
    metrics: { ...BATTLE_METRICS, ...game.metrics },
    distributions: game.distributions,
    prepare(params) {
      const play = game.prepare(...tableOf(params));
      return {
        trial(rng, out) {
          const score = play(rng, out);
          out.score = score;
          if (score === 1) out.win = 1;
          else if (score === 0) out.loss = 1;
          else out.draw = 1;
        },
      };
    },
    playBatch: (parcel, pace) => playFixtures(game, fixturesIn(parcel as Parcel), pace),
    narrate: narrate && ((params, rng) => narrate(...tableOf(params), rng)),
    rulings: (params) => game.rulings?.(params) ?? [],
    notes: (params) => game.notes?.([...params.a.cards, ...params.b.cards], params) ?? [],
    doubts: (params, trials, row) => (trials > 0 ? unusedAbilityNotes(game, tableOf(params), trials, row) : []),
  });
  return withSettingPlayed(game, model);
});
