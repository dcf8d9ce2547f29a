// The heroes on the field: who stands, who is hurt, and what happens at 0 HP.

import type { Rng } from "../../../dice/rng.ts";
import { afterArmor } from "../matchup.ts";
import { hpAfter, injuriesIn, SAVE_ROLLS, saveModifier, saveTable } from "../saves.ts";
import { type Feat, isReady } from "./feat.ts";
import { Condition, fight, heroes, uses } from "./field.ts";
import type { Scene } from "./scene.ts";

/** Lines up the living. */
export function muster(): void {
  const { firstHp, firstPenalty, hp, conditions, penalty, saves, saveInjuries, otherInjuries, line } = heroes;
  const count = fight.heroes;
  let standing = 0;
  for (let hero = 0; hero < count; hero++) {
    hp[hero] = firstHp[hero];
    penalty[hero] = firstPenalty[hero];
    saves[hero] = saveInjuries[hero] = otherInjuries[hero] = 0;
    conditions[hero] = firstHp[hero] > 0 ? 0 : Condition.Out;
    if (firstHp[hero] > 0) line[standing++] = hero;
  }
  fight.standing = standing;
  fight.deaths = count - standing;
  fight.saves = fight.injuries = fight.escaped = 0;
}

/** Whether someone is dead, and so is every hero who did not escape by an ability. */
export const isOverrun = (): boolean => fight.deaths > 0 && fight.deaths + fight.escaped === fight.heroes;

export const isStanding = (hero: number): boolean => (heroes.conditions[hero] & Condition.Out) === 0;

/** A standing hero, at random. */
export function anyHero(rng: Rng): number {
  return heroes.line[fight.standing > 1 ? rng.small(fight.standing) : 0];
}

/** The standing hero with the least HP; the first listed of equals. */
export function weakestHero(): number {
  const { line, hp } = heroes;
  let weakest = line[0];
  for (let i = 1; i < fight.standing; i++) if (hp[line[i]] < hp[weakest]) weakest = line[i];
  return weakest;
}

/** The turn of a hero who has left since the round began, or who must lose it. */
export function passTurn({ teller }: Scene, hero: number): void {
  if (isStanding(hero)) teller?.losesTurn(hero);
  heroes.conditions[hero] &= ~Condition.LosesTurn;
}

/** An injury that an ability inflicts. */
export function injure(hero: number): void {
  heroes.otherInjuries[hero]++;
  fight.injuries++;
}

/** The modifier of the hero's next death save, or undefined if they get none. */
function modifierOfSave({ party, twists }: Scene, hero: number): number | undefined {
  const fighter = party.fighters[hero];
  const injuries = fighter.injuries + heroes.saveInjuries[hero] + heroes.otherInjuries[hero];
  return saveModifier(fighter.hero.deathSaveModifier, injuries, heroes.saves[hero], twists.harderSaves ?? "unlimited");
}

function harderSave(scene: Scene, hero: number): Int32Array | undefined {
  const modifier = modifierOfSave(scene, hero);
  return modifier === undefined ? undefined : saveTable(modifier, scene.party.fighters[hero].fullHp);
}

export function spendFeat({ teller, party }: Scene, hero: number, feat: Feat): void {
  feat.left--;
  feat.leftToday--;
  uses[feat.slot]++;
  teller?.say(
    feat.rescue ? 2 : 1,
    `${party.fighters[hero].name} ${feat.price ? "casts" : "uses"} ${feat.ability.name}.`,
  );
}

/** Filled in by `protectionOf`: who steps in, and what they would take. */
const cover = { hero: 0, taken: 0 };

/** The ability of a comrade who can bear the blow instead, on their own armor. */
function protectionOf({ party }: Scene, hero: number, blow: number, bare: number | undefined): Feat | undefined {
  for (let i = 0; i < fight.standing; i++) {
    cover.hero = heroes.line[i];
    const { feats, hero: comrade } = party.fighters[cover.hero];
    for (let j = 0; cover.hero !== hero && j < feats.length; j++) {
      const armor = bare === undefined ? 0 : comrade.armor + +comrade.shield;
      cover.taken = afterArmor((bare ?? blow) + feats[j].bonus, armor);
      if (feats[j].rescue === "protect" && isReady(feats[j]) && cover.taken < heroes.hp[cover.hero]) return feats[j];
    }
  }
  return undefined;
}

/** Whether a blow that would drop a hero will miss them by their own ability, and with it all else that it does. */
export const isDodged = (scene: Scene, hero: number, blow: number, bare: number | undefined): boolean =>
  scene.twists.hasFeats && scene.party.fighters[hero].feats.some(savesSelf) && !protectionOf(scene, hero, blow, bare);

/** Whether an ability undoes the blow that dropped a hero: a comrade's if there is one, or else their own. */
function isRescued(scene: Scene, hero: number, blow: number, bare: number | undefined): boolean {
  const { fighters } = scene.party;
  const { feats, name } = fighters[hero];
  const protection = protectionOf(scene, hero, blow, bare);
  const own = protection ? undefined : feats.find(savesSelf);
  if (protection) {
    const { hero: other, taken } = cover;
    spendFeat(scene, other, protection);
    heroes.hp[other] -= taken;
    scene.teller?.say(2, `${fighters[other].name} takes ${taken} instead (${heroes.hp[other]} HP left).`);
  } else if (own) spendFeat(scene, hero, own);
  else return false;
  heroes.hp[hero] += blow;
  scene.teller?.say(2, `${name} is spared (${heroes.hp[hero]} HP)${own?.rescue === "escape" ? " and gets away" : ""}.`);
  if (own?.rescue !== "escape") return true;
  fight.escaped++;
  leave(hero);
  return true;
}

const savesSelf = (feat: Feat): boolean => (feat.rescue === "dodge" || feat.rescue === "escape") && isReady(feat);

/** For a hero whom a `blow` has left at 0 HP or less: a rescue, or else a death save. `bare` is the blow before armor, if armor counts against it. */
export const fall = (scene: Scene, hero: number, blow: number, bare: number | undefined, rng: Rng): void => {
  const { twists, teller } = scene;
  if (twists.hasFeats && isRescued(scene, hero, blow, bare)) return;
  const table = twists.harderSaves === undefined ? scene.usualSaves[hero] : harderSave(scene, hero);
  if (table === undefined) {
    teller?.noSave(hero);
    kill(hero);
    return;
  }
  const roll = rng.small(SAVE_ROLLS);
  const outcome = table[roll];
  teller?.deathSave(hero, roll, modifierOfSave(scene, hero) ?? 0, outcome);
  heroes.hp[hero] = hpAfter(outcome);
  heroes.saves[hero]++;
  heroes.saveInjuries[hero] += injuriesIn(outcome);
  fight.saves++;
  fight.injuries += injuriesIn(outcome);
  if (hpAfter(outcome) === 0) kill(hero);
  else if (twists.withdraws && fight.standing > 1) {
    teller?.withdraws(hero);
    leave(hero);
  }
};

const kill = (hero: number): void => {
  heroes.hp[hero] = 0;
  fight.deaths++;
  leave(hero);
};

export const leave = (hero: number): void => {
  heroes.conditions[hero] = Condition.Out;
  fight.standing--;
  // Closes the gap with no branch, and over the whole column, so that nothing here is mispredicted.
  const { line } = heroes;
  for (let i = 0; i < fight.heroes - 1; i++) line[i] = line[i + +(line[i] >= hero)];
};
