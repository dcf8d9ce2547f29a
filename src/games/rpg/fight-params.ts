// What a fight's scenario says, and what its report must say about it.

import * as z from "zod";
import type { Metric } from "../../engine/result.ts";
import { abilitiesOf, abilitiesOfHero, abilitiesSchema, checkAbilityNames, findAbility, isSetUp } from "./ability.ts";
import { describeAbility, HEALING_RULE, OPENING_RULE, unreachedNotes } from "./ability-wording.ts";
import { abilitiesInPlay, endingMetrics, mayEndEarly, mayEscape, mayLeave, usesMetrics } from "./fight-tallies.ts";
import { type Hero, heroesSchema, LOW, present, stanceNumber } from "./hero.ts";
import { ADVANTAGE, DISADVANTAGE, edgesOf, Matchup } from "./matchup.ts";
import { creatureNames, headcount, monstersSchema } from "./monster.ts";
import { leadersOf, USUAL_MORALE } from "./morale.ts";
import { idleFlags, unmetCondition } from "./origins.ts";
import { type RulingName, rpgRulingsSchema } from "./rulings.ts";
import { SURPRISE_EDGES, surpriseField } from "./surprise.ts";
import { ESCAPE_RULE } from "./verdict.ts";

export const fightSchema = z
  .strictObject({
    heroes: heroesSchema,
    monsters: monstersSchema.describe("One monster, a list or a file."),
    surprise: surpriseField,
    abilities: abilitiesSchema,
    rulings: rpgRulingsSchema,
  })
  .superRefine(({ heroes, monsters, abilities }, context) => {
    checkAbilityNames(heroes, abilities, context, ["heroes"]);
    checkAbilityNames(monsters, abilities, context, ["monsters"]);
  });

export type FightParams = z.output<typeof fightSchema>;

export const FIGHT_INPUTS = { heroes: "heroes", monsters: "monsters", abilities: "monsterAbilities" };

/** What the name of each hero's own metric starts with: `death:Bran`. */
export const HERO_RISK = "death:";

/** The rows of a sweep mostly have one party, and naming its metrics again would be most of their work. */
let latest: { party: string; risks: Record<string, Metric> } | undefined;

/** The chance that each hero dies, where there are several. */
export function heroRisks(heroes: readonly Hero[]): Record<string, Metric> {
  if (headcount(heroes) === 1) return {};
  const party = JSON.stringify(present(heroes).map(({ name, count }) => [name, count]));
  if (latest?.party === party) return latest.risks;
  const risks = creatureNames(heroes).map((name) => [HERO_RISK + name, { label: `${name} dies`, type: "probability" }]);
  latest = { party, risks: Object.fromEntries(risks) };
  return latest.risks;
}

/** What follows a fight's own metrics: the risk to each hero, and then routs, retreats, escapes and abilities' uses. */
export function extraFightMetrics(params: FightParams): Record<string, Metric> {
  const risks = heroRisks(params.heroes);
  const more = { ...endingMetrics(params), ...usesMetrics(params) };
  return Object.keys(more).length > 0 ? { ...risks, ...more } : risks;
}

/** Which rulings can change this fight's figures. */
export function rulingsInFight(params: FightParams): Partial<Record<RulingName, boolean>> {
  const { monsters, surprise, rulings } = params;
  const heroes = present(params.heroes);
  const abilities = monsters.flatMap((monster) => abilitiesOf(monster, params.abilities));
  const [isParty, isGroup] = [headcount(heroes) > 1, headcount(monsters) > 1];
  const shared =
    SURPRISE_EDGES[surprise] | (abilities.some((each) => each.disadvantage || each.ambush) ? DISADVANTAGE : 0);
  const edges = heroes.map((hero) => edgesOf(hero) | shared);
  return {
    monsterDamage: true,
    damageRoll: true,
    highDie:
      (rulings.damageRoll === "same" ||
        abilitiesInPlay(params).some(({ price, heal }) => price && heal !== undefined)) &&
      edges.some((each) => each !== 0),
    mixedRolls: edges.includes(ADVANTAGE | DISADVANTAGE),
    stance: heroes.some(({ stance }) => stance !== "normal"),
    partial: true,
    deathSaves: true,
    outnumbered: isGroup || abilitiesInPlay(params).some((each) => each.loseExchange || each.when === "turn"),
    order: isParty,
    targeting: isGroup,
    withdraw: isParty,
    abilityUse: abilities.some(({ when, trait }) => when === "miss" && !trait),
    followUp: rulings.abilityUse === "strategic" && abilities.some(isSetUp),
    morale: true,
    retreat: true,
    retreatCost: rulings.retreat !== "never",
    reinforcements: monsters.some(({ arrives = 1 }) => arrives > 1),
    surprise: surprise !== "none" || abilities.some((each) => each.ambush),
  };
}

/** Whether some monster's least blow on a miss fells any of the heroes from full HP. */
function isOverkill({ heroes, monsters, rulings }: FightParams): boolean {
  if (rulings.monsterDamage !== "miss") return false;
  const safest = ({ stance }: Hero): number => (stance === "best" ? LOW : stanceNumber(stance));
  return monsters.some((monster) =>
    present(heroes).every(
      (hero) => new Matchup(hero, monster, [], rulings).blow(1 + monster.damage, safest(hero)) >= hero.hp,
    ),
  );
}

function moraleNotes(params: FightParams): string[] {
  const { morale } = params.rulings;
  if (morale === "score" && params.monsters.some((monster) => monster.morale === undefined))
    return [`A monster with no morale score of its own is given ${USUAL_MORALE}.`];
  if (morale !== "score" && params.monsters.some((monster) => monster.morale !== undefined))
    return ["The monsters' own morale scores are not in use. For them, set the ruling morale: score."];
  if (morale !== "never") return [];
  return abilitiesInPlay(params).flatMap(({ name, steadfast }) =>
    steadfast ? `With morale off, no monster flees, so the nerve of ${name} does nothing. Set the ruling morale.` : [],
  );
}

function leaderNotes({ monsters, rulings: { morale } }: FightParams): string[] {
  if (leadersOf(monsters, morale).length > 0)
    return monsters.some(({ arrives = 1 }) => arrives > 1)
      ? ["A leader's fall shakes only the monsters that have arrived by then."]
      : [];
  return monsters.some(({ leader }) => leader)
    ? [`Under morale: ${morale}, a leader's fall shakes nobody. For that, set the ruling to leader, check or score.`]
    : [];
}

function lateAmbushNotes({ monsters, abilities }: FightParams): string[] {
  return monsters.flatMap((monster) => {
    const idle = (monster.arrives ?? 1) > 1 && abilitiesOf(monster, abilities).find(({ ambush }) => ambush);
    return idle
      ? `An ambush only opens a fight, so ${idle.name} does nothing for ${monster.name}, which arrives late.`
      : [];
  });
}

const LIKE_AN_AC = 7;
const RETREAT_RULE =
  "Only deaths count as danger, so a fight that the heroes flee in time is safe, though they never win it.";

/** The definition says whether it is a trait, whichever of a monster's lists names it. */
function untraitedNotes({ monsters, abilities }: FightParams): string[] {
  const listed = new Set(monsters.flatMap(({ traits }) => traits.map((name) => findAbility(abilities, name))));
  return [...listed].flatMap((each) =>
    each?.when === "miss" && !each.trait
      ? `${each.name} is listed as a trait, but was played as an ability, which the ruling abilityUse governs. To make it a trait, give its definition trait: true.`
      : [],
  );
}

/** The conditions and house rules behind the figures of any kind that has heroes and monsters. */
export function creatureNotes(params: FightParams): string[] {
  const { heroes, monsters, rulings } = params;
  const abilities = abilitiesInPlay(params);
  return [
    ...heroes.flatMap(({ name, absent, hurt }) =>
      absent ? `${name} is absent.` : hurt ? `${name} starts ${hurt} HP down.` : [],
    ),
    ...present(heroes).flatMap((hero) => [unmetCondition(hero) ?? [], idleFlags(hero)].flat()),
    ...present(heroes).flatMap(({ name, armor }) =>
      armor >= LIKE_AN_AC
        ? `${name} has armor ${armor}, which comes off every blow. It is no armor class: heavy armor is 3.`
        : [],
    ),
    ...monsters.flatMap(({ name, conversion }) => (conversion ? `${name}: ${conversion}` : [])),
    ...monsters.flatMap(({ name, leftOut }) =>
      leftOut ? `${name} may be worse than these figures, which leave out: ${leftOut}.` : [],
    ),
    ...abilities.map(
      (ability) =>
        `House ruling for ${ability.name}, ${describeAbility(ability)}.${ability.note ? ` ${ability.note}` : ""}`,
    ),
    ...untraitedNotes(params),
    ...present(heroes).flatMap((hero) => unreachedNotes(hero.name, abilitiesOfHero(hero, params.abilities))),
    ...(abilities.some(({ heal }) => heal !== undefined) ? [HEALING_RULE] : []),
    ...(rulings.outnumbered !== "defend" && abilities.some(({ when }) => when === "turn") ? [OPENING_RULE] : []),
    ...(mayEscape(params) ? [ESCAPE_RULE] : []),
    ...(mayLeave(params) ? [RETREAT_RULE] : []),
    ...moraleNotes(params),
    ...lateAmbushNotes(params),
  ];
}

export const HEURISTIC_NOTE =
  "Here the best stance is a heuristic, not a proven optimum. A hero defends in low stance. Before an attack they look one exchange ahead and take the stance with the best estimated chance that nobody dies, given everyone's HP; abilities yet to be used are not foreseen.";

export function fightNotes(params: FightParams): string[] {
  const notes = [...creatureNotes(params), ...leaderNotes(params)];
  for (const { name, count } of params.monsters)
    if (count === 1 && /^([2-9]|\d\d) ?[x×]? (?!\w+ed\b|head|foot|hd\b)[\p{L} ]+s$/iu.test(name))
      notes.push(`"${name}" was played as one monster. For a group, give a count.`);
  if (isOverkill(params)) {
    notes.push(
      "Once any miss drops a hero, a higher damage modifier changes nothing: Severe and Deadly can come out the same.",
    );
  }
  const { monsters, rulings } = params;
  if (rulings.morale === "leader" && !monsters.some(({ leader }) => leader)) {
    const leader = creatureNames(monsters)[leadersOf(monsters, "leader")[0]];
    notes.push(
      headcount(monsters) > 1
        ? `Where no monster has leader: true, the one with the most HP leads: ${leader}.`
        : "Under morale: leader, a lone monster never flees.",
    );
  }
  if (mayEndEarly(params))
    notes.push(
      "A win leaves every monster dead; in a rout some fled or yielded; in a retreat the living heroes got away.",
    );
  return notes;
}
