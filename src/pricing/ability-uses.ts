// A price is only as good as the play behind it: how often each ability is used in battle.

import { sum } from "simple-statistics";
import { deriveSeed } from "../dice/rng.ts";
import { createSampler } from "../dice/sampler.ts";
import type { Host } from "../engine/host.ts";
import { meanInterval, wilson } from "../engine/intervals.ts";
import type { Keyed } from "../engine/paths.ts";
import type { Estimate } from "../engine/result.ts";
import { drawWarband } from "./audit/field.ts";
import { ALWAYS, type Watched } from "./fixtures.ts";
import { abilitiesOn, definedIn, findAbility, withAbility } from "./game/abilities.ts";
import { type Card, isSameName, nameKey } from "./game/card.ts";
import type { Game } from "./game/game.ts";
import type { Yardstick } from "./imbalance.ts";
import type { Pair } from "./pairs.ts";
import { playOnThreads } from "./referee.ts";

/** For each ability. If none of them sees it used, it is used in under 2% of battles. */
const BATTLES = 200;

export interface AbilityUse {
  ability: string;
  battles: number;
  /** The share of those battles in which it was used at all. */
  usedIn: Estimate;
  /** In a battle, by each miniature that has it. One that is always on has none to count. */
  uses?: Estimate;
}

type Sample = Pick<Yardstick, "cards" | "seed" | "size">;

const has = (game: Game, card: Card, ability: string): boolean =>
  abilitiesOn(game, card).some((name) => isSameName(name, ability));

/** Each battle is between new warbands of one size, so that the battles are independent. */
function pairsFor(game: Game, { ability, seed }: Watched, { cards, size }: Sample): Pair[] {
  // A fit also prices abilities that no card has yet, by trying them on all.
  const bearers = cards.filter((card) => has(game, card, ability));
  const sampler = createSampler(deriveSeed(seed, "warbands"));
  return Array.from({ length: BATTLES }, () => {
    const bearer = bearers.length > 0 ? sampler.pick(bearers) : withAbility(game, sampler.pick(cards), ability);
    const a = drawWarband(cards, size, sampler).with(0, bearer);
    return { a, b: drawWarband(cards, [a.length, a.length], sampler) };
  });
}

/** `used` is how often it was used in each of the battles of `pairs`. */
function useOf(game: Game, ability: string, pairs: readonly Pair[], used: readonly number[]): AbilityUse {
  const bearersIn = ({ a }: Pair): number => a.filter((card) => has(game, card, ability)).length;
  const counts = used.map((times, i) => (times === ALWAYS ? "always" : times / bearersIn(pairs[i])));
  const found = { ability, battles: BATTLES, usedIn: wilson(counts.filter((count) => count !== 0).length, BATTLES) };
  const each = counts.filter((count) => count !== "always");
  if (each.length < BATTLES) return found;
  const { value, low, high } = meanInterval(sum(each), sum(each.map((count) => count * count)), BATTLES);
  return { ...found, uses: { value, low: Math.max(0, low), high } };
}

/**
 * Undefined if the game cannot count uses, or there is nothing to count. Start it before other battles: V8 throws away
 * the code that it has compiled for those when it first meets a new ability, or a battle that is watched.
 */
export async function measureAbilityUses(
  game: Game,
  names: readonly string[],
  sample: Sample,
  settings: Keyed[],
  host: Host,
): Promise<AbilityUse[] | undefined> {
  const defined = names.flatMap((name) => findAbility(name, definedIn(game, settings[0]))?.name ?? []);
  if (!game.abilities?.countUses || defined.length === 0) return undefined;
  const { seed } = sample;
  const usesOf = defined.map((ability) => ({ ability, seed: deriveSeed(seed, `uses of ${nameKey(ability)}`) }));
  const drawn = usesOf.map((watched) => pairsFor(game, watched, sample));
  const pairs = drawn[0].flatMap((_, battle) => drawn.map((own) => own[battle]));
  const used = await playOnThreads(game, { settings, pairs, games: 1, seed, wanted: { usesOf } }, host);
  const usedBy = (k: number): number[] => used.filter((_, i) => i % defined.length === k);
  return defined.map((ability, k) => useOf(game, ability, drawn[k], usedBy(k)));
}
