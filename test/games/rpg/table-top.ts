// The RPG played as at a table: die by die, on plain objects, with @stdlib's Mersenne Twister. It is written
// from the rules and shares no code or table with the models, which are held to it. Its monsters use
// their abilities at random: the strategic choice and heroes' abilities are tested by hand in combat/.

import { expect } from "vitest";
import { createSampler } from "../../../src/dice/sampler.ts";
import { halfWidth, Z95 } from "../../../src/engine/intervals.ts";
import { run } from "../../../src/index.ts";

const SIZES = ["tiny", "small", "medium", "large", "huge"];
const SHIFT = { low: -2, normal: 0, high: 2 };
const clamp = (modifier) => Math.max(-3, Math.min(3, modifier));
// Not a spread: V8 gives each spread object a shape of its own, which makes this player several times slower.
const merged = (...parts) => Object.assign({}, ...parts);
const copies = (entries, state) => entries.flatMap((entry) => Array.from({ length: entry.count }, () => state(entry)));
const least = (items, by) => items.reduce((best, item) => (by(item) < by(best) ? item : best));

export class Table {
  constructor(scenario, sampler) {
    Object.assign(this, { scenario, sampler, rulings: scenario.rulings, saves: 0, injuries: 0 });
    this.heroes = copies(scenario.heroes ?? [], (hero) => merged(hero, { full: hero.hp, hurt: 0, scars: 0, xp: 0 }));
  }

  get dead() {
    return this.heroes.filter((hero) => hero.dead).length;
  }

  get standing() {
    return this.heroes.filter((hero) => !hero.dead && !hero.gone);
  }

  get living() {
    return this.monsters.filter(({ left }) => left > 0);
  }

  roll(good = false, bad = false) {
    const isGood = good && !bad;
    const isBad = bad && (!good || this.rulings.mixedRolls === "worst");
    const dice = (isGood || isBad ? [6, 6, 6] : [6, 6]).map((sides) => this.sampler.between(1, sides));
    dice.sort((a, b) => a - b);
    const [low, high] = isGood ? dice.slice(1) : dice;
    return { low, sum: low + high, high: this.rulings?.highDie === "rolled" ? dice.at(-1) : high };
  }

  check(hero, monster, { good = false, bad = false, less = 0 } = {}) {
    const always = monster.powers.filter(({ when }) => when === "always");
    const roll = this.roll(
      good || hero.roll === "advantage" || (hero.origin === "beastkin" && hero.nativeTerrain),
      bad || hero.roll === "disadvantage" || always.some((power) => power.disadvantage),
    );
    let modifier =
      hero.proficiency + hero.modifier + (hero.kit ? 1 : 0) - (hero.encumbered ? 1 : 0) - hero.minus - less;
    for (const power of always) modifier -= power.penalty ?? 0;
    return { high: roll.high, sum: roll.sum, total: roll.sum + clamp(modifier) };
  }

  blowOn(hero, monster, size, ignoresArmor = false) {
    const always = monster.powers.filter(({ when }) => when === "always");
    const armor = ignoresArmor || always.some((power) => power.ignoresArmor) ? 0 : hero.armor + (hero.shield ? 1 : 0);
    const more = always.reduce((sum, power) => sum + (power.damage ?? 0), 0);
    return Math.max(1, size + more + (this.rulings.stance === "dealt" ? 0 : SHIFT[hero.stance]) - armor);
  }

  blowBy(hero, monster, size) {
    let damage = size + hero.bonusDamage + (this.rulings.stance === "taken" ? 0 : SHIFT[hero.stance]);
    if (hero.origin === "elf" && ["bow", "magic"].includes(hero.weapon)) damage++;
    if (hero.origin === "beastkin" && hero.weapon === "unarmed") damage++;
    if (hero.origin === "smallfolk" && SIZES.indexOf(monster.size) > 1) damage += 2;
    return Math.max(1, damage - monster.armor);
  }

  injure(hero, isGrave) {
    this.injuries++;
    hero.hurt++;
    hero.fresh.push(isGrave);
  }

  wound(hero, damage) {
    hero.hp -= damage;
    if (hero.hp > 0) return;
    hero.dead = this.rulings.deathSaves === "once" && hero.saved;
    if (hero.dead) return;
    const modifier = clamp(hero.deathSaveModifier - (this.rulings.deathSaves === "worsening" ? hero.hurt : 0));
    const { sum, low } = this.roll();
    this.saves++;
    hero.saved = true;
    hero.dead = sum + modifier <= 6;
    if (hero.dead) return;
    hero.hp = sum + modifier >= 10 ? Math.min(hero.full, Math.max(1, low + modifier)) : 1;
    if (sum + modifier < 10) this.injure(hero, true);
    if (this.rulings.withdraw === "wounded" && this.standing.length > 1) hero.gone = true;
  }

  use(monster, power, target, high) {
    const victims = this.standing.filter((hero) => !target || power.everyHero || hero === target);
    if (victims.length === 0 || power.left === 0) return;
    power.left--;
    for (const hero of victims) {
      if (power.resist && this.check(hero, monster).total >= power.resist) continue;
      const size = high + monster.damage + power.damage;
      const blow = power.damage === undefined ? 0 : this.blowOn(hero, monster, size, power.ignoresArmor);
      hero.shaken ||= power.disadvantage;
      hero.stunned ||= power.loseExchange;
      hero.minus += power.penalty ?? 0;
      if (power.injury) this.injure(hero, false);
      monster.left = Math.min(monster.hp, monster.left + (power.drain ?? 0));
      this.wound(hero, blow + (power.drain ?? 0));
    }
  }

  exchange(hero, monster, isAttack) {
    const { rulings, surprise } = this;
    const isSurprised = { first: !hero.hasRolled, round: this.rounds === 1, fight: true }[rulings.surprise];
    const check = this.check(hero, monster, {
      good: isSurprised && surprise === "heroes",
      bad: (isSurprised && surprise === "monsters") || hero.shaken,
      less: rulings.outnumbered === "penalty" ? Math.max(0, this.living.length - this.standing.length) : 0,
    });
    Object.assign(hero, { hasRolled: true, shaken: false });
    this.exchanges++;
    const { total } = check;
    const { high, sum } = rulings.damageRoll === "separate" ? this.roll() : check;
    const isInspired = (hero.origin === "dwarf" && hero.stubborn) || (hero.origin === "smallfolk" && hero.brave);
    const isCritical = total >= hero.critical || (isInspired && total >= 12);
    const size = (isCritical ? sum : high) + (total >= 10 ? hero.proficiency : 0);
    const dealt = isAttack && total >= 7 ? this.blowBy(hero, monster, size) : 0;
    monster.left -= dealt;

    const ready = monster.powers.filter(
      ({ when, left }) => left > 0 && when === (total <= 6 ? "miss" : dealt && "hit"),
    );
    const choices = ready.filter(({ when, trait }) => when === "miss" && !trait);
    const chosen = choices.length > 0 && this.sampler.pick(choices);
    let taken = 0;
    if (total <= 6 && !(chosen && rulings.abilityUse === "replaces"))
      taken = this.blowOn(hero, monster, high + monster.damage);
    if (total >= 7 && total <= 9 && (monster.left > 0 || rulings.partial === "simultaneous"))
      taken = this.blowOn(hero, monster, high + (rulings.monsterDamage === "always" ? monster.damage : 0));
    this.wound(hero, taken);
    for (const power of ready)
      if (monster.left > 0 && (power === chosen || !choices.includes(power))) this.use(monster, power, hero, high);
    if (dealt > 0) this.testMorale();
    return { dealt, taken };
  }

  testMorale() {
    const { rulings, living, monsters, strength } = this;
    if (rulings.morale === "never" || living.length === 0 || this.standing.length === 0) return;
    const marked = monsters.filter(({ leader }) => leader);
    const leaders = marked.length > 0 || rulings.morale !== "leader" ? marked : [least(monsters, ({ hp }) => -hp)];
    const isHalfDown = strength === 1 ? living[0].left <= living[0].hp / 2 : living.length <= strength / 2;
    const shocks = [
      rulings.morale !== "leader" && isHalfDown && "half",
      rulings.morale !== "half" && leaders.length > 0 && leaders.every(({ left }) => left <= 0) && "leader",
    ].filter((shock) => shock && !this.shocks.has(shock));
    if (shocks.length === 0) return;
    for (const shock of shocks) this.shocks.add(shock);
    const sum = ["check", "score"].includes(rulings.morale) ? this.roll().sum : Infinity;
    for (const monster of living) {
      const holds =
        monster.powers.some(({ steadfast }) => steadfast) ||
        sum <= ((rulings.morale === "score" && monster.morale) || 7);
      if (!holds) Object.assign(monster, { left: 0, fled: true });
    }
  }

  hasHadEnough() {
    const sumOf = (by) => this.heroes.reduce((sum, hero) => sum + by(hero), 0);
    const isHalf = sumOf(({ dead, hp }) => (dead ? 0 : hp)) <= sumOf(({ full }) => full) / 2;
    return { down: this.heroes.some(({ saved }) => saved), death: this.dead > 0, half: isHalf }[this.rulings.retreat];
  }

  target(engaged) {
    const free = this.living.filter((monster) => !engaged.has(monster));
    const options = free.length > 0 ? free : this.living;
    if (this.rulings.targeting === "random") return this.sampler.pick(options);
    return least(options, ({ left, damage }) => left - (this.rulings.targeting === "deadliest" ? 1e6 * damage : 0));
  }

  round(waiting = this.standing) {
    const engaged = new Set();
    this.rounds++;
    while (waiting.length > 0 && this.living.length > 0) {
      const [hero] = waiting.splice(
        this.rulings.order === "random" ? this.sampler.between(0, waiting.length - 1) : 0,
        1,
      );
      if (hero.dead || hero.gone) continue;
      if (hero.stunned) hero.stunned = false;
      else {
        const monster = this.target(engaged);
        engaged.add(monster);
        this.exchange(hero, monster, true);
      }
    }
    for (const monster of this.living) {
      if (this.rulings.outnumbered !== "defend" || engaged.has(monster) || this.standing.length === 0) continue;
      const hunts = monster.powers.some((power) => power.hunts);
      this.exchange(hunts ? least(this.standing, ({ hp }) => hp) : this.sampler.pick(this.standing), monster, false);
    }
  }

  meet({ monsters, surprise }) {
    const powerOf = (name) => {
      const power = this.scenario.abilities.find((each) => each.name === name);
      return merged(power, { left: power.uses ?? Infinity });
    };
    this.monsters = copies(monsters, (monster) =>
      merged(monster, { left: monster.hp, powers: [...monster.traits, ...monster.abilities].map(powerOf) }),
    );
    Object.assign(this, { surprise, rounds: 0, exchanges: 0, strength: this.monsters.length, shocks: new Set() });
    for (const hero of this.heroes) {
      const minus = this.rulings.permanentInjury === "rolls" ? hero.scars : 0;
      Object.assign(hero, {
        minus,
        fresh: [],
        gone: false,
        saved: false,
        hasRolled: false,
        shaken: false,
        stunned: false,
      });
    }
  }

  fight(encounter) {
    this.meet(encounter);
    const sneak = this.monsters.find(({ powers }) => powers.some(({ ambush }) => ambush));
    if (sneak && this.surprise === "none") {
      const scout = least(this.standing, ({ proficiency, modifier }) => -proficiency - modifier);
      if (this.check(scout, sneak, { bad: true }).total <= 6) this.surprise = "monsters";
    }
    for (const monster of this.monsters)
      for (const power of monster.powers)
        if (power.when === "start" && !power.ambush) this.use(monster, power, undefined, this.roll().high);
    while (this.standing.length > 0 && this.living.length > 0) {
      this.round();
      if (this.standing.length === 0 || this.living.length === 0 || !this.hasHadEnough()) continue;
      if (this.rulings.retreatCost === "defend") this.round([]);
      break;
    }
    return this.living.length === 0 && !this.monsters.some(({ fled }) => fled) && this.dead < this.heroes.length;
  }

  tend(hero) {
    for (const isGrave of hero.fresh) {
      if (hero.origin === "human") hero.xp++;
      if (hero.dead || this.sampler.fraction() < this.scenario.treated) continue;
      hero.dead = isGrave && this.sampler.fraction() < this.scenario.fatal;
      if (hero.dead) continue;
      hero.scars++;
      if (this.rulings.permanentInjury === "hp") hero.full = Math.max(1, hero.full - 1);
      hero.hp = Math.min(hero.hp, hero.full);
    }
  }

  heal(hero) {
    const { sum, low, high } = this.roll();
    const modifier = clamp(hero.healModifier);
    const die = this.rulings.selfHeal === "lowDie" ? low : high;
    if (sum + modifier >= 7) hero.hp = Math.min(hero.full, hero.hp + Math.max(1, die + modifier));
  }

  rest() {
    for (const hero of this.heroes) Object.assign(hero, { hp: hero.full, hurt: hero.scars });
  }

  /** Returns the fights won. */
  day() {
    let won = 0;
    this.scenario.encounters.forEach((encounter, i) => {
      if (this.dead === this.heroes.length) return;
      if (i > 0 && this.scenario.selfHeal) for (const hero of this.heroes) this.heal(hero);
      if (this.fight(encounter)) won++;
      for (const hero of this.heroes) this.tend(hero);
      if (encounter.rest) this.rest();
    });
    return won;
  }

  toll() {
    const { dead, heroes, injuries } = this;
    const risks = heroes.length > 1 ? heroes.map((hero) => [`death:${hero.name}`, +Boolean(hero.dead)]) : [];
    const named = risks.filter((_, i) => heroes[i].count === 1);
    return {
      death: +(dead > 0),
      deaths: dead,
      wipe: +(dead === heroes.length),
      injuries,
      ...Object.fromEntries(named),
    };
  }
}

/** Asserts that each figure that `play` gives on a table has the mean that the model finds, within 4.5 standard errors. */
export async function expectSameAsTable(given, play, trials = 4000) {
  const rulings = { abilityUse: "replaces", ...given.rulings };
  const { scenario, rows } = await run({ trials: 5 * trials, method: "simulate", ...given, rulings }, { threads: 1 });
  const sampler = createSampler(7);
  const sums = {};
  for (let trial = 0; trial < trials; trial++) {
    for (const [name, value] of Object.entries(play(new Table(scenario, sampler)))) {
      sums[name] ??= [0, 0];
      sums[name][0] += value;
      sums[name][1] += value * value;
    }
  }
  for (const [name, [sum, squares]] of Object.entries(sums)) {
    const estimate = rows[0].metrics[name];
    const mean = sum / trials;
    const own = (halfWidth(estimate) / Z95) ** 2;
    // A rare event can leave the table's sample with no spread, so the model's stands in.
    const variance = Math.max((squares / trials - mean * mean) / trials, 5 * own) + own;
    const gap = Math.abs(estimate.value - mean);
    expect(gap, `${name}: ${estimate.value} against ${mean}`).toBeLessThanOrEqual(4.5 * Math.sqrt(variance) + 1e-9);
  }
}
