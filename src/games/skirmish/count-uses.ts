// Watches one battle, and counts how often each side uses each of its abilities.

import type { Rng } from "../../dice/rng.ts";
import type { Uses } from "../../pricing/game/game.ts";
import { aurasOn } from "./abilities/conditions.ts";
import type { Effect, Rule } from "./abilities/effects.ts";
import type { Aura, Miniature } from "./battlefield.ts";
import type { Unit } from "./card.ts";
import { type First, rollForFirst, STARTERS } from "./first.ts";
import { isWeapon, type Kit, strikesOf } from "./kit.ts";
import { battlefieldOf } from "./set-up.ts";
import type { BattleSetting } from "./setting.ts";
import { playBattle } from "./turns.ts";

type Counts = Map<string, number | "always">;

/** A change for one weapon does nothing to a card that never attacks with such a weapon. */
function bearsOn({ weapon }: Effect, kit: Kit): boolean {
  if (weapon === undefined) return true;
  const further = kit.rules.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.what === "attack" ? strikesOf(effect, kit) : [])),
  );
  return [...kit.attack.strikes, ...further].some((strike) => isWeapon(strike.weapon, strike.max, weapon));
}

const mayComeToNothing = ({ effects }: Rule): boolean =>
  effects.some(({ what }) => what === "move") && effects.every(({ what }) => what === "move" || what === "attack");

/**
 * An action or a trigger counts as it begins, and an aura each time that a miniature activates under it.
 * One that only ever told in an attack, which may be over before anyone activates, counts once.
 * A trigger that allows a move, and at most an attack besides, counts only if one of them is made.
 */
export function countBothUses(
  a: readonly Unit[],
  b: readonly Unit[],
  setting: BattleSetting & { first?: First },
  rng: Rng,
): [Uses, Uses] {
  const field = battlefieldOf(a, b, setting, rng);
  const uses: [Counts, Counts] = [new Map(), new Map()];
  // Nobody paid for the abilities of a summoned miniature.
  const countsOf = ({ side, summoner }: Miniature): Counts | undefined =>
    summoner ? undefined : uses[field.sides.indexOf(side)];
  const count = (counts: Counts | undefined, name: string): void =>
    void counts?.set(name, Number(counts.get(name) ?? 0) + 1);
  const feltBy = (me: Miniature): Aura[] => aurasOn(field, me).filter(({ effect }) => bearsOn(effect, me.kit));
  const inAttacks = new Set<Aura>();
  /** The abilities under way, the latest last: for each, how to count it if that waits for a deed. */
  const underWay: ((() => void) | undefined)[] = [];
  const countWaiting = (): void => {
    const waiting = underWay.at(-1);
    if (waiting) underWay[underWay.length - 1] = undefined;
    waiting?.();
  };
  field.observer = {
    attacked(me, target) {
      for (const aura of [me, target].flatMap(feltBy)) inAttacks.add(aura);
      countWaiting();
    },
    began(me, { name, when }) {
      const waits = me.kit.triggers.some((rule) => rule.name === name && rule.when === when && mayComeToNothing(rule));
      underWay.push(waits ? () => count(countsOf(me), name) : undefined);
      // Lasting damage or healing begins as `always` each time that it tells. It was counted when it was dealt.
      if (when !== "always" && !waits) count(countsOf(me), name);
    },
    moved: countWaiting,
    ended: () => void underWay.pop(),
    activated(me) {
      const felt = feltBy(me);
      for (const counts of uses) {
        const own = felt.filter(({ from }) => countsOf(from) === counts);
        // Two banners do no more than one.
        for (const name of new Set(own.map(({ effect }) => effect.name))) count(counts, name);
      }
    },
  };
  playBattle(field, field.sides[rollForFirst(STARTERS[setting.first ?? "roll"], rng)]);
  for (const { from, effect } of inAttacks) if (!countsOf(from)?.has(effect.name)) count(countsOf(from), effect.name);
  for (const me of field.sides.flatMap(({ miniatures }) => miniatures))
    for (const change of me.form.kit.changes)
      if (bearsOn(change, me.form.kit)) countsOf(me)?.set(change.name, "always");
  return uses;
}
