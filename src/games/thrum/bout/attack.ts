// The rules of one attack: the choice of defence, Boons and Banes, the roll, and what follows from it.

import { type Action, basicStanceFor, type Standing } from "../abilities/kit.ts";
import { DEFENSES } from "../abilities/language.ts";
import { bandsOf, CRITICAL_MARGIN, READ } from "../opposed-roll.ts";
import {
  addStacks,
  apply,
  chooseSome,
  inflict,
  leaveStance,
  payToStay,
  raise,
  strain,
  stressToSpare,
} from "./effects.ts";
import { AT, ELEMENT_SLOTS, PRESSED, type Side, STATUS_SLOTS } from "./state.ts";

/** Places in `DEFENSES`, and taking the hit with no roll. */
const [RESILIENCE, EVASION, RESOLVE, YIELD] = [0, 1, 2, 3];
const BODY_DEFENSES = ["Resilience", "Evasion"];
const EVADE_OR_YIELD = ["Evasion", "no defence"];

/** How an attack turns out. */
export const GRADE = { criticalDefense: -1, miss: 0, hit: 1, critical: 2 } as const;

function modifierOf({ kit, has }: Side, stance: Standing, defense: number): number {
  return kit.fighter[DEFENSES[defense]] + stance.bonus[defense] + kit.standings[has[AT.buff]].bonus[defense];
}

function boonsOf({ kit, has }: Side, stance: Standing, defense: number): number {
  const dodge = defense === EVASION ? has[AT.dodging] : 0;
  return stance.boons[defense] + kit.standings[has[AT.buff]].boons[defense] + dodge - has[AT.dazed];
}

/** The defender chooses before the roll, and is asked only if neither defence is plainly the better. */
function chooseDefense(side: Side, stance: Standing, { data }: Action): number {
  const isSlowed = side.has[AT.slowed] > 0;
  if (data.against === "resolve") return RESOLVE;
  if (data.against === "resilience") return RESILIENCE;
  if (data.against === "evasion")
    return isSlowed || (data.mayYield && side.choose("Meet an attack that may be let through with", EVADE_OR_YIELD))
      ? YIELD
      : EVASION;
  const { fighter } = side.kit;
  const ruling = side.bout.rulings.defense;
  if (ruling === "weakest") {
    const other = fighter.resolve < fighter.resilience ? RESOLVE : RESILIENCE;
    const isLeast = fighter.evasion < fighter.resilience && fighter.evasion <= fighter.resolve;
    return isLeast && !isSlowed ? EVASION : other;
  }
  if (ruling !== "body") return ruling === "evasion" && isSlowed ? RESILIENCE : DEFENSES.indexOf(ruling);
  if (isSlowed) return RESILIENCE;
  const lead = modifierOf(side, stance, EVASION) - modifierOf(side, stance, RESILIENCE);
  const boons = boonsOf(side, stance, EVASION) - boonsOf(side, stance, RESILIENCE);
  if (lead <= 0 && boons <= 0 && !stance.data.lifts) return RESILIENCE;
  return lead >= 0 && boons >= 0 ? EVASION : side.choose(`Defend, in ${stance.name}, with`, BODY_DEFENSES);
}

function attackBoons({ kit, has, foe }: Side, { data }: Action, hasStatus: boolean): number {
  const { aim, nerve, statusBoons } = kit.passive;
  const aimed = data.ranged && aim ? aim - (nerve ? 0 : 1) : 0;
  const pressed = (hasStatus ? statusBoons : 0) + (foe.has[AT.mark] ? (data.markedBoons ?? 0) : 0);
  return kit.fighter.boons + aimed + pressed + has[AT.primed] - (has[AT.weakened] || has[AT.held] ? 1 : 0);
}

const NONE: readonly number[] = [];
const suffered = ({ has }: Side, slots: readonly number[]): number[] => slots.filter((slot) => has[slot] > 0);

function rollGrade(
  side: Side,
  action: Action,
  stance: Standing,
  defense: number,
  ward: number,
  hasStatus: boolean,
): number {
  const { foe, bout } = side;
  const roll = {
    attack: action.modifier,
    defense: modifierOf(foe, stance, defense) + ward,
    boons: attackBoons(side, action, hasStatus),
    defenseBoons: boonsOf(foe, stance, defense),
  };
  const reading =
    (bout.rulings.ties === "attacker" ? READ.tiesWin : 0) |
    (action.hasCritical || stance.data.lifts || side.kit.passive.prolongs ? READ.critical : 0) |
    (stance.attack || stance.data.lifts || (stance.data.stays && foe.gainsByStaying) ? READ.criticalDefense : 0) |
    (side.hears.has("doubles") ? READ.attackerDoubles : 0) |
    (foe.hears.has("doubles") ? READ.defenderDoubles : 0);
  const { low, high, wins, doubles } = bout.table.roll(roll, bandsOf(roll, reading));
  if (doubles & READ.attackerDoubles) raise(side, "doubles");
  if (doubles & READ.defenderDoubles) raise(foe, "doubles");
  if (wins) return low >= CRITICAL_MARGIN ? GRADE.critical : GRADE.hit;
  return high <= -CRITICAL_MARGIN ? GRADE.criticalDefense : GRADE.miss;
}

/** What a hit adds through the attacker's passives, given the statuses that the foe had when it was attacked. */
function followUp(side: Side, grade: number, statuses: readonly number[]): void {
  const { prolongs, prolongsUpTo, spreads, spreadsUpTo } = side.kit.passive;
  if (side.bout.loser >= 0) return;
  if (prolongs && grade === GRADE.critical)
    for (const slot of chooseSome(side, "Prolong", statuses, Math.max(1, prolongsUpTo)))
      addStacks(side.foe, slot, prolongs);
  if (spreads)
    for (const slot of chooseSome(side, "Pass on", suffered(side, ELEMENT_SLOTS), spreadsUpTo))
      inflict(side, slot, spreads);
}

/** Makes an attack, and gives its grade. */
export function attack(side: Side, action: Action): number {
  const { has, kit } = side.foe;
  const stance = has[AT.stance];
  if (!action.data.pierces || !kit.standings[stance].data.triggered) return strike(side, action);
  has[AT.stance] = 0;
  const grade = strike(side, action);
  has[AT.stance] = stance;
  return grade;
}

function strike(side: Side, action: Action): number {
  const { foe, bout, has } = side;
  const { standings } = foe.kit;
  has[AT.hidden] = foe.has[AT.hidden] = 0;
  raise(foe, "targeted");
  if (action.data.melee) raise(side, "melee");
  if (foe.has[AT.mark]) raise(side, "attackedMarked");

  const stance = standings[foe.has[AT.stance]];
  const defense = chooseDefense(foe, stance, action);
  const buff = standings[foe.has[AT.buff]];
  const ward = buff.data.ward && defense !== YIELD && foe.may(`Call on ${buff.name}`) ? buff.data.ward : 0;
  const statuses = side.kit.passive.statusBoons ? suffered(foe, STATUS_SLOTS) : NONE;
  const hasStatus = statuses.length > 0 || PRESSED[bout.rulings.pressed].some((slot) => foe.has[slot] > 0);
  // Between two that only trade basic attacks, the defence is the same every time.
  if (side.kit.playsBest || foe.kit.playsBest)
    bout.table.say?.(
      `${foe.name} ${defense === YIELD ? "makes no defence" : `defends with ${["Resilience", "Evasion", "Resolve"][defense]}`}`,
    );
  const rolled = defense === YIELD ? GRADE.hit : rollGrade(side, action, stance, defense, ward, hasStatus);
  const isLifted = defense === EVASION && Boolean(stance.data.lifts);
  const grade = isLifted ? Math.max(GRADE.criticalDefense, rolled - 1) : rolled;
  if (isLifted && rolled >= GRADE.hit) bout.table.say?.(`${stance.name} makes it a ${grade ? "plain hit" : "miss"}`);
  has[AT.primed] = 0;
  if (has[AT.hamstrung]) addStacks(side, AT.dazed, 1);

  apply(side, action.after[Math.max(GRADE.miss, grade)], ward ? 1 : 0);
  if (grade >= GRADE.hit) followUp(side, grade, statuses);
  else raise(foe, "defended");
  if (defense === EVASION && rolled <= GRADE.miss) raise(foe, rolled === GRADE.miss ? "evaded" : "evadedWell");
  if (bout.loser >= 0) return grade;

  if (ward && stressToSpare(foe) > 0 && foe.may(`Take Stress to keep ${buff.name}`)) strain(foe, 1);
  else if (ward) foe.has[AT.buff] = 0;
  const isTriggered = stance.data.triggered && !(stance.data.needsSuccess && grade >= GRADE.hit);
  if (isTriggered && (isLifted || stance.bonus[defense] || stance.boons[defense])) {
    if (stance.data.settles) foe.has[AT.stance] = basicStanceFor(defense);
    else if (!stance.data.stays || !foe.gainsByStaying) leaveStance(foe);
    else if (grade !== GRADE.criticalDefense) payToStay(foe, stance.data.stays);
  }
  if (stance.attack && grade === GRADE.criticalDefense) {
    bout.table.say?.(`${foe.name} strikes back`);
    attack(foe, stance.attack);
  }
  return grade;
}
