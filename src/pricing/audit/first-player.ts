import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import { answerRows } from "../../engine/answer.ts";
import type { Host } from "../../engine/host.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Estimate } from "../../engine/result.ts";
import { DEFAULT_SETTINGS } from "../../engine/settings.ts";
import { battleOf } from "../battle.ts";
import type { Game } from "../game/game.ts";
import type { Yardstick } from "../imbalance.ts";
import { meanScore } from "../pairs.ts";
import { drawWarband } from "./field.ts";

/** The score of the side that starts, or else of side a, between identical warbands, where nothing else can tip the game. */
export async function measureFirstPlayer(
  game: Game,
  { cards, pairs, games, seed, size }: Yardstick,
  settings: Keyed[],
  host: Host,
): Promise<Estimate> {
  const sampler = createSampler(deriveSeed(seed, "mirror warbands"));
  const cases = Array.from({ length: pairs }, (_, i) => {
    const warband = { cards: drawWarband(cards, size, sampler) };
    const params = { ...settings[i % settings.length], a: warband, b: warband };
    return { params, seed: deriveSeed(seed, `mirror dice ${i}`), trials: games };
  });
  const rows = await answerRows(battleOf(game), cases, DEFAULT_SETTINGS, host);
  return meanScore(rows.map(({ metrics }) => (metrics.starter ?? metrics.score).value));
}
