// How long a fight of one against one lasts: its chances are carried forward an exchange at a time.

import type { Distribution } from "../../../engine/result.ts";
import { type Blows, type Chain, stateCount, stateIndex } from "./chain.ts";
import type { Policy } from "./expectation.ts";

/** Once the chance that the fight goes on is under this, it is left as the distribution's tail. */
const TAIL = 1e-9;
/** States rarer than this also go to the tail, which keeps the work to those that matter. */
const NEGLIGIBLE = 1e-14;
/** States visited in all, after which the rest is tail: a second or two of work. */
const MOST_VISITS = 30_000_000;

/** The chance of each state after some exchanges. All of it lies between two monster HPs. */
class Spread {
  readonly chances: Float64Array;
  least = 0;
  most = 0;

  constructor(chain: Chain) {
    this.chances = new Float64Array(stateCount(chain));
  }
}

/** Adds to `into` where one exchange takes the `mass` of a state. */
function exchangeFrom(
  chain: Chain,
  { chance, dealt, taken }: Blows,
  stage: number,
  monster: number,
  hero: number,
  mass: number,
  into: Float64Array,
): void {
  const slain = stateIndex(chain, stage, 0, 0);
  const width = chain.heroHp + 1;
  for (let i = 0; i < chance.length; i++) {
    // A fight whose monster is slain is over, whatever becomes of the hero.
    const left = monster - dealt[i];
    into[left > 0 ? slain + left * width + Math.max(0, hero - taken[i]) : slain] += mass * chance[i];
  }
}

/** Resolves the death saves in `spread` and takes out the fights that are over. Returns their chance. */
function settle(chain: Chain, { chances, least, most }: Spread): number {
  let ended = 0;
  chain.stages.forEach(({ death, rises }, stage) => {
    ended += chances[stateIndex(chain, stage, 0, 0)];
    chances[stateIndex(chain, stage, 0, 0)] = 0;
    for (let monster = Math.max(1, least); monster <= most; monster++) {
      const fallen = chances[stateIndex(chain, stage, monster, 0)];
      chances[stateIndex(chain, stage, monster, 0)] = 0;
      ended += fallen * death;
      for (const rise of rises) chances[stateIndex(chain, rise.stage, monster, rise.hp)] += fallen * rise.chance;
    }
  });
  return ended;
}

/** Empties `from` into `into` by one exchange, in which no blow is greater than `reach`. */
function advance(chain: Chain, policy: Policy, from: Spread, into: Spread, reach: number): void {
  into.least = chain.monsterHp;
  into.most = 0;
  for (let stage = 0; stage < chain.stages.length; stage++) {
    for (let monster = Math.max(1, from.least); monster <= from.most; monster++) {
      for (let hero = 1; hero <= chain.heroHp; hero++) {
        const state = stateIndex(chain, stage, monster, hero);
        const mass = from.chances[state];
        from.chances[state] = 0;
        if (mass < NEGLIGIBLE) continue;
        exchangeFrom(chain, chain.choices[policy.later[state]].later, stage, monster, hero, mass, into.chances);
        into.least = Math.min(into.least, monster - reach);
        into.most = Math.max(into.most, monster);
      }
    }
  }
}

export function lengthDistribution(chain: Chain, policy: Policy): Distribution {
  const { heroHp, firstHp, monsterHp, choices, stages } = chain;
  const reach = Math.max(...choices.flatMap(({ opening, later }) => [...opening.dealt, ...later.dealt]));
  let [now, next] = [new Spread(chain), new Spread(chain)];
  exchangeFrom(chain, choices[policy.opening].opening, 0, monsterHp, firstHp, 1, now.chances);
  [now.least, now.most] = [monsterHp - reach, monsterHp];
  const points: Distribution["points"] = [];
  let tail = 1;
  for (let length = 1, visits = 0; tail > TAIL && now.most > 0 && visits < MOST_VISITS; length++) {
    const ended = settle(chain, now);
    if (ended > 0) points.push([length, ended]);
    tail -= ended;
    visits += (now.most - Math.max(0, now.least) + 1) * heroHp * stages.length;
    advance(chain, policy, now, next, reach);
    [now, next] = [next, now];
  }
  return { points, tail: Math.max(0, tail) };
}
