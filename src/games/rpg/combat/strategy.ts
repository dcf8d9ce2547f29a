// How a strategic monster answers a miss: with whichever of its damage and its abilities leaves the least
// estimated chance that every standing hero lives. The estimate is that of `party-risk.ts`.

import type { FightParams } from "../fight-params.ts";
import { LOW } from "../hero.ts";
import { DISADVANTAGE, type Matchup } from "../matchup.ts";
import { headcount } from "../monster.ts";
import { held } from "../roll.ts";
import { blowsIn } from "../solve/chain.ts";
import { MOST_HERO_HP, MOST_MONSTER_HP, type RiskTable, riskTable, survival } from "../solve/party-risk.ts";
import type { Encounter } from "./encounter.ts";
import { Condition, fight, foes, heroes } from "./field.ts";
import { packHp } from "./pack.ts";
import type { Power } from "./power.ts";
import { type Context, remembering } from "./remembering.ts";
import { byWave } from "./waves.ts";

/** A greater penalty counts as this: a modifier is held to ±3 anyway. */
const MOST_PENALTY = 7;
/** The risk that each lost HP adds beyond this fight: a tie-break for a lone fight, and more where others follow. */
const HP_WORTH = { alone: 1e-6, followed: 0.02 };
/** Keeps a ratio finite where death is all but certain, and breaks a tie in favour of the ability. */
const TINY = 1e-9;

/** One hero, as a monster weighs an ability against them. */
interface Outlook {
  matchup: Matchup;
  /** Tells the hero's entry and the proficiency that they have bought. */
  matchupsAt: number;
  hp: number;
  allHp: number;
  high: number;
  penalty: number;
  stance: number;
  /** Their stance in a roll to defend. */
  guard: number;
  /** Whether this is the hero who missed. */
  isTarget: boolean;
  /** Whether a lost turn would leave a monster unengaged. */
  isCrowded: boolean;
  isPressed: boolean;
}

/** All of an outlook that its matchup and its ability leave open, as one integer. */
const stateOf = (hero: number, isTarget: number, high: number): number =>
  (Math.min(packHp(), MOST_MONSTER_HP) << 16) |
  (Math.min(heroes.hp[hero], MOST_HERO_HP) << 10) |
  (high << 7) |
  (Math.min(heroes.penalty[hero], MOST_PENALTY) << 4) |
  (heroes.stance[hero] << 2) |
  (+(fight.living >= fight.standing) << 1) |
  isTarget;

function outlookOf(
  encounter: Encounter,
  hero: number,
  isTarget: boolean,
  foe: number,
  power: Power,
  high: number,
): Outlook {
  const { twists } = encounter;
  const guard = encounter.chooses(hero) ? LOW : heroes.stance[hero];
  return {
    matchup: encounter.matchup(hero, foe),
    matchupsAt: heroes.matchupsAt[hero],
    hp: Math.min(heroes.hp[hero], MOST_HERO_HP),
    allHp: Math.min(packHp(), MOST_MONSTER_HP),
    high,
    penalty: Math.min(heroes.penalty[hero], MOST_PENALTY),
    stance: isTarget ? heroes.stance[hero] : guard,
    guard,
    isTarget,
    isCrowded: fight.living >= fight.standing && !twists.needsNoDefence,
    isPressed: isTarget && twists.presses && power.isSetUp,
  };
}

export class Strategy {
  private readonly params: FightParams;
  private readonly growth: number;
  private readonly party: number;
  /** By the HP that a hero loses: their chance of living through what follows this fight. Powers are slow to raise. */
  private readonly afterwards: Float64Array;
  /** By `matchupsAt` and penalty. */
  private readonly risks = new Map<number, RiskTable>();
  /** By `matchupsAt`, and then by the monsters' HP: the chance that all of a hero's comrades live, if they are unhurt. */
  private readonly comrades: (Float64Array | undefined)[] = [];
  /** By matchup and ability, and then by state: each `ratio` that has been needed. */
  private readonly ratios: (Map<number, number> | undefined)[] = [];

  constructor(params: FightParams, context: Context | undefined) {
    this.params = params;
    this.growth = context?.growth ?? 0;
    this.party = headcount(params.heroes);
    const hpWorth = context?.isFollowed ? HP_WORTH.followed : HP_WORTH.alone;
    this.afterwards = Float64Array.from({ length: MOST_HERO_HP + 1 }, (_, lost) => (1 - hpWorth) ** lost);
  }

  /** Undefined if plain damage is as bad as any. `high` is the high die of the miss. */
  choose(encounter: Encounter, target: number, foe: number, high: number): Power | undefined {
    const { choices } = encounter.foes[foe];
    let best: Power | undefined;
    let least = 1;
    for (let i = 0; i < choices.length; i++) {
      const power = choices[i];
      if (power.left === 0) continue;
      let ratio = this.ratio(encounter, target, 1, foe, power, high);
      for (let j = 0; power.everyHero && j < fight.standing; j++)
        if (heroes.line[j] !== target) ratio *= this.ratio(encounter, heroes.line[j], 0, foe, power, high);
      if (ratio >= least) continue;
      best = power;
      least = ratio;
    }
    return best;
  }

  /** A hero's chance of living if the monster uses the power, over their chance if it deals its damage. */
  private ratio(encounter: Encounter, hero: number, isTarget: number, foe: number, power: Power, high: number): number {
    const pair = (heroes.matchupsAt[hero] + foes.entry[foe]) * this.params.abilities.length + power.slot;
    const state = stateOf(hero, isTarget, high);
    const known = this.ratios[pair]?.get(state);
    if (known !== undefined) return known;
    const ratio = this.workOut(power, outlookOf(encounter, hero, isTarget === 1, foe, power, high));
    this.ratios[pair] = (this.ratios[pair] ?? new Map()).set(state, ratio);
    return ratio;
  }

  private workOut(power: Power, outlook: Outlook): number {
    const { matchup, high, penalty, stance, isTarget } = outlook;
    const plain = isTarget ? matchup.blow(high + matchup.monster.damage, stance) : 0;
    const rolls = matchup.usualRolls;
    const modifier = held(matchup.modifier - penalty);
    const spared =
      power.resist > 0 ? rolls.filter(({ sum }) => sum + modifier >= power.resist).length / rolls.length : 0;
    const chance = spared * this.chance(outlook, 0, 0) + (1 - spared) * this.afflicted(power, outlook);
    return ((1 - TINY) * (chance + TINY)) / (this.chance(outlook, plain, 0) + TINY);
  }

  /** The chance of living for a hero who fails to resist. */
  private afflicted(power: Power, before: Outlook): number {
    const { matchup, high, stance, guard, hp, isPressed, isCrowded } = before;
    const blow = power.strikes
      ? matchup.blow(high + matchup.monster.damage + power.damage, stance, power.ignoresArmor)
      : 0;
    const lost = blow + power.drain;
    const unhampered = { ...before, allHp: before.allHp + power.drain };
    const after = { ...unhampered, penalty: Math.min(MOST_PENALTY, before.penalty + power.penalty) };
    // What waits for the hero's next turn counts only as far as the fight is likely to last so long.
    const lasts = this.rollsAgain(after);
    const leaving = (taken: number, dealt: number): number =>
      lasts * this.chance(after, lost + taken, dealt) + (1 - lasts) * this.chance(unhampered, lost + taken, dealt);
    const settled = leaving(0, 0);
    if (lost >= hp) return settled;

    const edges = power.conditions & DISADVANTAGE;
    const rolling = (inStance: number, withEdges: number, deals: number): number => {
      const { chance, dealt, taken } = blowsIn(matchup.table(inStance, withEdges, after.penalty));
      let sum = 0;
      for (let i = 0; i < chance.length; i++) sum += chance[i] * leaving(taken[i], deals * dealt[i]);
      return sum;
    };
    // Disadvantage lowers the high die too, so one roll with it can look milder. The further misses never are.
    const shaken = isPressed
      ? rolling(guard, edges, 0) - settled
      : edges && lasts * Math.min(0, rolling(stance, edges, 1) - rolling(stance, 0, 1));
    const idle = isCrowded && power.conditions & Condition.LosesTurn ? lasts * (rolling(guard, 0, 0) - settled) : 0;
    // Each takes its share of what the other leaves.
    return (Math.max(0, settled + shaken) * (settled + idle)) / (settled + TINY);
  }

  /** Roughly, the chance that the fight lasts until the hero's next turn. The one who missed has just had theirs. */
  private rollsAgain({ matchup, stance, penalty, allHp, isTarget }: Outlook): number {
    const { chance, dealt } = blowsIn(matchup.table(stance, 0, penalty));
    let usual = 0;
    for (let i = 0; i < chance.length; i++) usual += chance[i] * dealt[i];
    const exchanges = 1 + allHp / usual;
    return Math.min(1, exchanges / (this.party + (isTarget ? this.party - 1 : 0)));
  }

  /** The chance of living once the hero has taken and dealt so much, times that of comrades who are unhurt. */
  private chance(outlook: Outlook, taken: number, dealt: number): number {
    const { hp, allHp, penalty } = outlook;
    const own = survival(this.risksOf(outlook, penalty), hp, taken, allHp, dealt);
    const comrades = this.comrades[outlook.matchupsAt] ?? this.comradesOf(outlook);
    const left = Math.max(0, Math.min(allHp, comrades.length - 1) - dealt);
    return own * this.afterwards[Math.min(hp, taken)] * comrades[left];
  }

  private comradesOf(outlook: Outlook): Float64Array {
    const risks = this.risksOf(outlook, 0);
    const allLive = (allHp: number): number => survival(risks, MOST_HERO_HP, 0, allHp, 0) ** (this.party - 1);
    const comrades = Float64Array.from({ length: risks.monsterHp + 1 }, (_, allHp) => allLive(allHp));
    this.comrades[outlook.matchupsAt] = comrades;
    return comrades;
  }

  private risksOf({ matchupsAt, matchup: { hero } }: Outlook, penalty: number): RiskTable {
    const key = matchupsAt * (MOST_PENALTY + 1) + penalty;
    let table = this.risks.get(key);
    if (!table) {
      table = riskTable(hero, hero.hp + this.growth, this.params, penalty);
      this.risks.set(key, table);
    }
    return table;
  }
}

export const strategyFor = remembering((params, context: Context | undefined) =>
  byWave(params, (wave) => new Strategy(wave, context)),
);
