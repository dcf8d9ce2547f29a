// V8 throws away the code that it has compiled for battles whenever it meets a new kind of card or setting. A few
// battles with all of them, before any others, save a tenth of an audit's time. Nothing is learnt from them.

import { createSampler } from "../../dice/sampler.ts";
import type { Host } from "../../engine/host.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Game } from "../game/game.ts";
import type { Yardstick } from "../imbalance.ts";
import { playOnThreads } from "../referee.ts";
import type { CardWriter } from "./card-writer.ts";
import { drawWarband } from "./field.ts";

const [CARDS, PAIRS] = [100, 100];

/** Between the usual cards and those that a min-maxer may write. Any fault is left for a battle that counts to meet. */
export async function rehearse(
  game: Game,
  writer: CardWriter | undefined,
  { cards, size }: Pick<Yardstick, "cards" | "size">,
  settings: readonly Keyed[],
  host: Host,
): Promise<void> {
  const sampler = createSampler(1);
  const written = writer ? Array.from({ length: CARDS }, () => writer.draw(sampler)) : [];
  const all = [...cards.slice(0, CARDS), ...written.filter((card) => game.isLegal(card))];
  const pairs = Array.from({ length: PAIRS }, () => ({
    a: drawWarband(all, size, sampler),
    b: drawWarband(all, size, sampler),
  }));
  await playOnThreads(game, { settings, pairs, games: settings.length, seed: 1, reading: "luck" }, host).catch(
    () => {},
  );
}
