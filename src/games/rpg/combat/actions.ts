// What a hero may do in place of an attack: heal, or strike with a spell or a feat of arms.

import type { Rng } from "../../../dice/rng.ts";
import { bandOf, COMPLETE, MISS, PARTIAL } from "../../../dice/two-dice-bands.ts";
import { NEARLY_BEATEN, PRICES_IN_WORDS } from "../ability-wording.ts";
import { edgesOf, modeOf, modifierOf } from "../matchup.ts";
import { held, MOST_MODIFIER, rollsOf, tellRoll } from "../roll.ts";
import { answerFeat } from "./effects.ts";
import type { Encounter } from "./encounter.ts";
import { type Feat, isReady } from "./feat.ts";
import { Condition, fight, foes, heroes, NOBODY } from "./field.ts";
import { isStanding, spendFeat } from "./line.ts";
import { packHp, wound } from "./pack.ts";
import type { Scene } from "./scene.ts";

/** The standing hero who has lost the greatest share of their HP, if that is half or more. */
function patientIn({ party: { fighters } }: Scene): number {
  let patient = NOBODY;
  let least = 1;
  for (let i = 0; i < fight.standing; i++) {
    const hero = heroes.line[i];
    const share = heroes.hp[hero] / fighters[hero].fullHp;
    if (share > 0.5 || share >= least) continue;
    patient = hero;
    least = share;
  }
  return patient;
}

/** Healing hands the healer's exchange to a comrade who may be worse off, or leaves a monster a free blow. */
function isTimeToHeal(scene: Scene, hero: number, feat: Feat, monsters: number): boolean {
  if (patientIn(scene) === NOBODY) return false;
  if (monsters === 0) return true;
  if (fight.standing <= monsters && feat.bonus < scene.greatestDamage()) return false;
  return 2 * heroes.hp[hero] <= scene.party.fighters[hero].fullHp || packHp() > NEARLY_BEATEN;
}

/** The first of a hero's abilities that is called for. A caster gives up once prices have taken 3 from casting. */
export function pickFeat(scene: Scene, hero: number, monsters: number): Feat | undefined {
  const { feats } = scene.party.fighters[hero];
  for (let i = 0; i < feats.length; i++) {
    const feat = feats[i];
    if (feat.rescue || !isReady(feat) || (feat.price && heroes.strain[hero] >= MOST_MODIFIER)) continue;
    if (feat.heals ? isTimeToHeal(scene, hero, feat, monsters) : monsters > +feat.isOnAll) return feat;
  }
  return undefined;
}

/** What the last ability's roll came to. */
const cast = { band: MISS as number, high: 0 };

/** A spell is a check with these edges and this modifier. Anything else works, and rolls only for its die. */
function attempt(scene: Scene, hero: number, feat: Feat, edges: number, modifier: number, rng: Rng): void {
  const { teller, rulings } = scene;
  const { price } = feat;
  spendFeat(scene, hero, feat);
  const rolls = rollsOf(price ? modeOf(edges | (heroes.conditions[hero] & Condition.NextEdges), rulings) : "normal");
  const roll = rolls[rng.small(rolls.length)];
  const added = price ? held(modifier - heroes.penalty[hero] - heroes.strain[hero]) : 0;
  cast.high = rulings.highDie === "kept" ? roll.high : roll.highest;
  cast.band = price ? bandOf(roll.sum + added) : COMPLETE;
  if (!price) {
    teller?.say(2, `The dice are ${roll.dice.join(" and ")}.`);
    return;
  }
  heroes.conditions[hero] &= ~Condition.NextEdges;
  const isPaid = cast.band === PARTIAL;
  teller?.say(
    2,
    `The caster ${tellRoll(roll, added)}: it ${cast.band === MISS ? "fails" : "works"}${isPaid ? `, at a price: ${PRICES_IN_WORDS[price]}` : ""}.`,
  );
  if (isPaid && price === "penalty") heroes.strain[hero]++;
  if (isPaid && price === "lose") feat.leftToday = 0;
}

/** What the ruling `outnumbered` takes off an exchange or a spell. */
export const outnumbering = ({ twists }: Encounter): number =>
  twists.numbersTell ? Math.max(0, fight.living - fight.standing) : 0;

/** `edges` are those of the round. */
function mend(scene: Scene, hero: number, feat: Feat, edges: number, penalty: number, rng: Rng): void {
  const { fighters } = scene.party;
  const patient = patientIn(scene);
  attempt(
    scene,
    hero,
    feat,
    edges | edgesOf(fighters[hero].hero),
    modifierOf(fighters[hero].hero) + fighters[hero].ranks - penalty,
    rng,
  );
  for (let i = 0; cast.band !== MISS && i < fight.standing; i++) {
    const other = heroes.line[i];
    const { fullHp, name } = fighters[other];
    if (feat.isOnAll ? heroes.hp[other] === fullHp : other !== patient) continue;
    heroes.hp[other] = Math.min(fullHp, heroes.hp[other] + cast.high + feat.bonus);
    scene.teller?.say(2, `${name} is healed to ${heroes.hp[other]} HP.`);
  }
}

const blowOn = (encounter: Encounter, hero: number, foe: number, feat: Feat): number =>
  encounter.matchup(hero, foe).feat(cast.high + feat.bonus, feat.price !== undefined, feat.ignoresArmor);

function rollDamage({ teller }: Scene, rng: Rng): void {
  const rolls = rollsOf("normal");
  const { high, dice } = rolls[rng.small(rolls.length)];
  cast.high = high;
  teller?.say(2, `Damage dice ${dice.join(" and ")}.`);
}

function strike(encounter: Encounter, hero: number, target: number, feat: Feat, edges: number, rng: Rng): void {
  const matchup = encounter.matchup(hero, target);
  attempt(encounter, hero, feat, edges | matchup.edges, matchup.modifier - outnumbering(encounter), rng);
  if (cast.band === MISS) return;
  if (feat.price && encounter.rulings.damageRoll === "separate") rollDamage(encounter, rng);
  const from = feat.isOnAll ? 0 : target;
  const to = feat.isOnAll ? fight.foes : target + 1;
  for (let foe = from; foe < to; foe++) {
    if (foes.hp[foe] === 0) continue;
    const blow = blowOn(encounter, hero, foe, feat);
    encounter.teller?.struck(foe, blow);
    wound(foe, blow);
  }
  for (let foe = from; foe < to; foe++) {
    const mayAnswer = encounter.foes[foe].onHit.length > 0 && foes.hp[foe] > 0;
    if (mayAnswer && blowOn(encounter, hero, foe, feat) > 0) answerFeat(encounter, hero, foe, cast.high, rng);
  }
}

/** Spends a hero's turn, in which they engage nobody. Returns whether it drew a monster's attention. */
export function act(encounter: Encounter, hero: number, foe: number, feat: Feat, edges: number, rng: Rng): boolean {
  if (feat.heals) mend(encounter, hero, feat, edges, outnumbering(encounter), rng);
  else strike(encounter, hero, foe, feat, edges, rng);
  return cast.band === PARTIAL && feat.price === "attention" && isStanding(hero);
}

/** Between fights each healer works on, until a spell fails or there is no patient. */
export function tendParty(scene: Scene, rng: Rng): void {
  scene.begin();
  for (let i = 0; i < fight.standing; i++) {
    const hero = heroes.line[i];
    for (let feat = pickFeat(scene, hero, 0); feat !== undefined; feat = pickFeat(scene, hero, 0)) {
      mend(scene, hero, feat, 0, 0, rng);
      if (cast.band === MISS) break;
    }
  }
  scene.collect();
}
