// A fight, round by round. Fights, days, campaigns and their replays all go through here.
//
// What every exchange does is written out in one loop, since a call costs about a third of an exchange. What
// happens only now and then (a death save, a power, a changed roll) is a call, and a new rule should be too.

import type { Rng } from "../../../dice/rng.ts";
import { LOW } from "../hero.ts";
import { bandIn, dealtIn, highDieIn, strikeBack, takenIn } from "../matchup.ts";
import { act, outnumbering, pickFeat } from "./actions.ts";
import { springAmbush } from "./ambush.ts";
import { answer, openFight, pickPower } from "./effects.ts";
import type { Encounter } from "./encounter.ts";
import { endRound, holdBack, reinforce, testMorale } from "./endings.ts";
import { Condition, fight, foes, heroes } from "./field.ts";
import { isAnswered } from "./foe.ts";
import { anyHero, fall, isStanding, muster, passTurn, weakestHero } from "./line.ts";
import { anyTarget, countFree, firstTarget, nextFree, renewPack, wound } from "./pack.ts";
import type { Power } from "./power.ts";

/** Plays the encounter that was last deployed, until one side is gone. The outcome is left on the field. */
export function playFight(encounter: Encounter, rng: Rng): void {
  const { twists } = encounter;
  let { surprise } = twists;
  muster();
  renewPack();
  fight.rounds = 0;
  if (twists.hasLatecomers) holdBack(encounter);
  if (twists.hasPowers || twists.hasFeats) encounter.open();
  if (twists.hasPowers && surprise === 0) surprise = springAmbush(encounter, rng);
  if (surprise !== 0 && twists.surpriseLasts === undefined) {
    for (let hero = 0; hero < fight.heroes; hero++) heroes.conditions[hero] |= surprise;
    surprise = 0;
  }
  if (twists.hasPowers) openFight(encounter, rng);
  if (fight.living === 0) reinforce(encounter, rng);
  playRounds(encounter, surprise, rng);
}

// `| 0` tells V8 that a value is a 32-bit integer, which spares the loop a check or a box.
function playRounds(encounter: Encounter, surprise: number, rng: Rng): void {
  const { twists, teller, usualTables } = encounter;
  const { actsAsListed, targetsAtRandom, isHeroFirst } = twists;
  const { line, waiting, conditions, penalty, matchupsAt, hp: heroHp } = heroes;
  const { engagedIn, entry, answers, hp: foeHp } = foes;
  // Taken out before the loop, as the columns are.
  const now = fight;
  const size = now.heroes;
  const tablesVary = twists.choosesStances || twists.numbersTell ? 1 : 0;
  const hasFeats = twists.hasFeats ? 1 : 0;
  const hasMorale = twists.morale === undefined ? 0 : 1;
  let edges = surprise;
  let foe = 0;
  let exchanges = 0;
  while (now.standing > 0 && now.living > 0) {
    const round = ++now.rounds;
    teller?.round(round);
    const isChanged = edges | tablesVary;
    const attacks = now.isRetreating === 0 ? now.standing : 0;
    // How many monsters have made no exchange in this round.
    let free = now.living;
    now.lookFrom = 0;
    for (let i = 0; i < size; i++) waiting[i] = line[i];
    let hero = 0;
    // 1 when `foe` is about to make `hero` roll to defend, out of turn.
    let isPressed = 0;
    // Whatever the ruling on numbers, a hero who uses an ability leaves one monster free to strike.
    let openings = 0;

    for (let turn = 0; now.living > 0; ) {
      const isAttack = turn < attacks && isPressed === 0;
      if (isAttack) {
        // Each standing hero attacks. Their order is a Fisher–Yates shuffle, one step a turn.
        const left = (attacks - turn) | 0;
        const next = left === 1 || actsAsListed ? turn : (turn + rng.small(left)) | 0;
        hero = waiting[next];
        waiting[next] = waiting[turn++];
        if ((conditions[hero] & (Condition.Out | Condition.LosesTurn)) !== 0) {
          passTurn(encounter, hero);
          continue;
        }
        if (targetsAtRandom) foe = anyTarget(rng) | 0;
        else if (now.living > 1 || foeHp[foe] === 0) foe = firstTarget(round) | 0;
        const feat = hasFeats === 0 ? undefined : pickFeat(encounter, hero, now.living);
        if (feat !== undefined) {
          isPressed = act(encounter, hero, foe, feat, edges, rng) ? 1 : 0;
          if (hasMorale !== 0) testMorale(encounter, rng);
          if (foeHp[foe] === 0) foe = firstTarget(round) | 0;
          free = countFree() | 0;
          openings++;
          continue;
        }
      } else if (isPressed === 0) {
        // Then each monster that nobody engaged makes a hero roll, who takes damage by the table and deals none.
        if (free <= 0 || now.standing === 0 || (twists.needsNoDefence && attacks > 0 && openings-- <= 0)) break;
        foe = nextFree(round) | 0;
        hero = (encounter.foes[foe].hunts ? weakestHero() : anyHero(rng)) | 0;
      } else teller?.presses(hero, foe);
      if (isPressed === 0) {
        engagedIn[foe] = round;
        free = (free - 1) | 0;
      }
      exchanges = (exchanges + 1) | 0;

      // The roll.
      const isUsual = (isChanged | conditions[hero] | penalty[hero]) === 0;
      let table = isUsual ? usualTables[matchupsAt[hero] + entry[foe]] : undefined;
      if (table === undefined) table = tableOf(encounter, hero, foe, edges, !isAttack);
      const hp = heroHp[hero];
      const roll = rng.small(table.length);
      const outcome = table[roll];
      const dealt = isAttack ? dealtIn(outcome) : 0;
      let taken = strikeBack(takenIn(outcome), dealt, foeHp[foe], isHeroFirst);
      const answered = isAnswered(answers[foe], bandIn(outcome), taken >= hp);
      let picked: Power | undefined;
      if (answered !== 0 && isPressed === 0) {
        picked = pickPower(encounter, hero, foe, outcome, rng);
        if (picked !== undefined && !twists.abilityAdds) taken = 0;
      }
      isPressed = 0;

      // The blows, and the monster's answer.
      teller?.exchange(hero, foe, { isDefence: !isAttack, roll, outcome, dealt, taken });
      wound(foe, dealt);
      heroHp[hero] = (hp - taken) | 0;
      if (taken >= hp)
        fall(encounter, hero, taken, hasFeats === 0 ? undefined : bareBlow(encounter, hero, foe, outcome), rng);
      if (answered !== 0 && answer(encounter, hero, foe, outcome, dealt, picked, rng))
        isPressed = twists.presses && picked?.isSetUp && isStanding(hero) ? 1 : 0;
      if (hasMorale !== 0 && dealt > 0) {
        testMorale(encounter, rng);
        free = countFree() | 0;
      }
    }
    if (edges !== 0 && twists.surpriseLasts === "round") edges = 0;
    if (twists.retreat !== undefined || now.awaited > 0) endRound(encounter, rng);
  }
  now.exchanges = exchanges;
}

function bareBlow(encounter: Encounter, hero: number, foe: number, outcome: number): number | undefined {
  const matchup = encounter.matchup(hero, foe);
  return matchup.beforeArmor(matchup.damageIn(bandIn(outcome), highDieIn(outcome)), heroes.stance[hero]);
}

/** Settles the stance, edges and penalty of the roll that a hero is about to make, and gives its table. */
function tableOf(encounter: Encounter, hero: number, foe: number, roundEdges: number, isDefence: boolean): Int32Array {
  const { twists } = encounter;
  const edges = roundEdges | (heroes.conditions[hero] & Condition.NextEdges);
  heroes.conditions[hero] &= ~Condition.NextEdges;
  const penalty = heroes.penalty[hero] + outnumbering(encounter);
  // A hero who only defends has nothing to gain from risk.
  if (twists.choosesStances && encounter.chooses(hero))
    heroes.stance[hero] = isDefence ? LOW : encounter.tactics(encounter, hero, foe, edges, penalty);
  encounter.teller?.adjusts(edges, penalty);
  return encounter.table(hero, foe, edges, penalty);
}
