import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import type { Host } from "../../engine/host.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Estimate } from "../../engine/result.ts";
import type { Game } from "../game/game.ts";
import type { Yardstick } from "../imbalance.ts";
import { meanScore } from "../pairs.ts";
import { playOnThreads } from "../referee.ts";
import { drawWarband } from "./field.ts";

/** The score of the side that starts, or else of side a, between identical warbands: in all, and under each setting. */
export async function measureFirstPlayer(
  game: Game,
  { cards, pairs, games, seed, size }: Yardstick,
  settings: Keyed[],
  host: Host,
): Promise<{ score: Estimate; parts: Estimate[] }> {
  const sampler = createSampler(deriveSeed(seed, "mirror warbands"));
  const mirrors = Array.from({ length: pairs }, () => drawWarband(cards, size, sampler)).map((a) => ({ a, b: a }));
  const scores = await playOnThreads(game, { settings, pairs: mirrors, games, seed, wanted: "starter" }, host);
  const parts = settings.map((_, s) => meanScore(scores.filter((_, pair) => pair % settings.length === s)));
  return { score: meanScore(scores), parts };
}
