// The combat table. Solver, simulator and narration all read an exchange's outcomes from here.

import { bandOf, CRITICAL, MISS, PARTIAL } from "../../dice/two-dice-bands.ts";
import type { Ability } from "./ability.ts";
import { FIXED_STANCES, type Hero } from "./hero.ts";
import type { Monster } from "./monster.ts";
import { criticalFrom, hasOriginAdvantage, originDamage } from "./origins.ts";
import { held, MOST_MODIFIER, type Roll, type RollMode, rollsOf } from "./roll.ts";
import type { RpgRulings } from "./rulings.ts";

/** Reasons to roll three dice, as bits: several sources can give either or both. */
export const ADVANTAGE = 1;
export const DISADVANTAGE = 2;
const EDGES = 4;
const MODIFIERS = 2 * MOST_MODIFIER + 1;

/** Low risk takes 2 off damage; high risk adds 2. */
const STANCE_SHIFTS = [-2, 0, 2];

/** An exchange's outcome, packed into one integer so that a trial reads it in one step. */
const pack = (dealt: number, taken: number, band: number, high: number): number =>
  dealt | (taken << 10) | (band << 20) | (high << 22);
export const dealtIn = (outcome: number): number => outcome & 1023;
export const takenIn = (outcome: number): number => (outcome >> 10) & 1023;
export const bandIn = (outcome: number): number => (outcome >> 20) & 3;
export const highDieIn = (outcome: number): number => outcome >> 22;

/** Armor can soften a blow that lands but never stop it. */
export function afterArmor(damage: number, armor: number): number {
  return Math.max(1, damage - armor);
}

/** The blow that reaches a hero who has just dealt `dealt` to a monster with `monsterHp` left. */
export const strikeBack = (taken: number, dealt: number, monsterHp: number, isHeroFirst: boolean): number =>
  isHeroFirst && dealt >= monsterHp ? 0 : taken;

/** The edges that a hero has against any monster. */
export function edgesOf(hero: Hero): number {
  const advantage = hero.roll === "advantage" || hasOriginAdvantage(hero) ? ADVANTAGE : 0;
  return advantage | (hero.roll === "disadvantage" ? DISADVANTAGE : 0);
}

/** The modifier that a hero has against any monster, not yet held to ±3. */
export function modifierOf(hero: Hero): number {
  return hero.proficiency + hero.modifier + Number(hero.kit) - Number(hero.encumbered);
}

/** How a hero with these edges rolls. */
export function modeOf(edges: number, { mixedRolls }: Pick<RpgRulings, "mixedRolls">): RollMode {
  if (edges === ADVANTAGE) return "advantage";
  return edges === DISADVANTAGE || (edges !== 0 && mixedRolls === "worst") ? "disadvantage" : "normal";
}

/** One hero against one monster: origin, gear and the monster's standing traits all reckoned in. */
export class Matchup {
  /** Not yet held to ±3, since penalties may still come off it. */
  readonly modifier: number;
  readonly critical: number;
  readonly edges: number;
  /** The rolls of a check with no edge of the moment. */
  readonly usualRolls: readonly Roll[];
  readonly hero: Hero;
  readonly monster: Monster;
  readonly rulings: RpgRulings;
  private readonly bonusDealt: number;
  private readonly bonusTaken: number;
  private readonly pierces: boolean;
  private readonly heroArmor: number;
  private readonly tables = new Array<Int32Array | undefined>(FIXED_STANCES.length * EDGES * MODIFIERS).fill(undefined);

  constructor(hero: Hero, monster: Monster, abilities: readonly Ability[], rulings: RpgRulings) {
    const standing = abilities.filter(({ when }) => when === "always");
    const sumOf = (effect: "penalty" | "damage"): number =>
      standing.reduce((sum, each) => sum + (each[effect] ?? 0), 0);
    this.hero = hero;
    this.monster = monster;
    this.rulings = rulings;
    this.modifier = modifierOf(hero) - sumOf("penalty");
    this.critical = criticalFrom(hero);
    this.edges = edgesOf(hero) | (standing.some((each) => each.disadvantage) ? DISADVANTAGE : 0);
    this.usualRolls = rollsOf(this.mode(0));
    this.bonusDealt = hero.bonusDamage + originDamage(hero, hero.weapon, monster);
    // The bound keeps a blow within its ten bits, however many traits add to it.
    this.bonusTaken = Math.min(sumOf("damage"), 500);
    this.pierces = standing.some((each) => each.ignoresArmor);
    this.heroArmor = this.pierces ? 0 : hero.armor + Number(hero.shield);
  }

  /** How the hero rolls, given the `edges` of the moment. */
  mode(edges: number): RollMode {
    return modeOf(this.edges | edges, this.rulings);
  }

  /** Every equally likely outcome of an exchange in this stance, with the edges and penalty of the moment. */
  table(stance: number, edges: number, penalty: number): Int32Array {
    const modifier = held(this.modifier - penalty);
    const key = (stance * EDGES + edges) * MODIFIERS + modifier + MOST_MODIFIER;
    return this.tables[key] ?? this.tabulate(key, stance, this.mode(edges), modifier);
  }

  /** The roll that decides the band at place `index` of a table, and the one that decides the damage. */
  rollsAt(mode: RollMode, index: number): [check: Roll, damage: Roll] {
    if (this.rulings.damageRoll === "same") return [rollsOf(mode)[index], rollsOf(mode)[index]];
    const plain = rollsOf("normal");
    return [rollsOf(mode)[Math.floor(index / plain.length)], plain[index % plain.length]];
  }

  /** A monster's blow of `damage`, after the hero's stance and armor. */
  blow(damage: number, stance: number, ignoresArmor = false): number {
    return afterArmor(this.force(damage, stance), ignoresArmor ? 0 : this.heroArmor);
  }

  /** The same before armor, or undefined where armor does not count. */
  beforeArmor(damage: number, stance: number, ignoresArmor = false): number | undefined {
    return ignoresArmor || this.pierces ? undefined : this.force(damage, stance);
  }

  /** The `damage` of the monster's blow in an exchange. */
  damageIn(band: number, high: number): number {
    return high + (band === MISS || this.rulings.monsterDamage === "always" ? this.monster.damage : 0);
  }

  /** The blow of a hero's ability, whose own size is `damage`. Stance has no part in it. */
  feat(damage: number, isSpell: boolean, ignoresArmor: boolean): number {
    const { hero, monster } = this;
    const bonus = hero.proficiency + hero.bonusDamage + originDamage(hero, isSpell ? "magic" : hero.weapon, monster);
    return afterArmor(damage + bonus, ignoresArmor ? 0 : monster.armor);
  }

  private force(damage: number, stance: number): number {
    return damage + this.bonusTaken + (this.rulings.stance === "dealt" ? 0 : STANCE_SHIFTS[stance]);
  }

  private dealt(band: number, high: number, both: number, stance: number): number {
    if (band === MISS) return 0;
    const damage = band === PARTIAL ? high : (band === CRITICAL ? both : high) + this.hero.proficiency;
    const shift = this.rulings.stance === "taken" ? 0 : STANCE_SHIFTS[stance];
    return afterArmor(damage + this.bonusDealt + shift, this.monster.armor);
  }

  private taken(band: number, high: number, stance: number): number {
    return band > PARTIAL ? 0 : this.blow(this.damageIn(band, high), stance);
  }

  private tabulate(key: number, stance: number, mode: RollMode, modifier: number): Int32Array {
    const { damageRoll, highDie } = this.rulings;
    const table = new Int32Array(rollsOf(mode).length * (damageRoll === "same" ? 1 : rollsOf("normal").length));
    for (let index = 0; index < table.length; index++) {
      const [check, damage] = this.rollsAt(mode, index);
      const band = bandOf(check.sum + modifier, this.critical);
      const high = highDie === "kept" ? damage.high : damage.highest;
      table[index] = pack(this.dealt(band, high, damage.sum, stance), this.taken(band, high, stance), band, high);
    }
    this.tables[key] = table;
    return table;
  }
}
