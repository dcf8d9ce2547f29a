// A monster as it is set up for a fight. What changes as it fights is on the field.

import { COMPLETE, CRITICAL, MISS, PARTIAL } from "../../../dice/two-dice-bands.ts";
import { type Ability, abilitiesOf } from "../ability.ts";
import { creatureNames, entryOfEach, type Monster } from "../monster.ts";
import { type Power, powerOf } from "./power.ts";

export interface Foe {
  monster: Monster;
  /** Which of the scenario's entries the monster comes from. */
  entry: number;
  name: string;
  hunts: boolean;
  isSteadfast: boolean;
  /** The round in which it joins the fight. */
  arrives: number;
  ambush: Power | undefined;
  atStart: readonly Power[];
  onMiss: readonly Power[];
  onHit: readonly Power[];
  /** Those of `onMiss` of which it uses just one. */
  choices: readonly Power[];
  /** A bit for each band of a hero's roll that may set off one of its powers; then the same where its blow drops them. */
  answers: number;
}

const MISSES = 1 << MISS;
const HITS = (1 << PARTIAL) | (1 << COMPLETE) | (1 << CRITICAL);

/** 1 if a roll in this band may set off one of the powers behind `answers`. */
export const isAnswered = (answers: number, band: number, isDropped: boolean): number =>
  (answers >> (band + 4 * +isDropped)) & 1;

/** A strategic monster never gives up a blow that drops a hero, only to hamper that one hero. */
function answersOf(onMiss: readonly Power[], onHit: readonly Power[], isStrategic: boolean): number {
  const onlyHampers = ({ isChoice, strikes, drain, everyHero }: Power): boolean =>
    isChoice && !strikes && drain === 0 && !everyHero;
  const usual = (onMiss.length > 0 ? MISSES : 0) | (onHit.length > 0 ? HITS : 0);
  const dropping = isStrategic && onMiss.every(onlyHampers) ? usual & HITS : usual;
  return usual | (dropping << 4);
}

export function foesOf(monsters: readonly Monster[], definitions: readonly Ability[], isStrategic: boolean): Foe[] {
  const names = creatureNames(monsters);
  const abilities = monsters.map((monster) => abilitiesOf(monster, definitions));
  return entryOfEach(monsters).map((entry, place) => {
    const [atStart, onMiss, onHit] = (["start", "miss", "hit"] as const).map((moment) =>
      abilities[entry].filter(({ when }) => when === moment).map((each) => powerOf(each, definitions.indexOf(each))),
    );
    return {
      monster: monsters[entry],
      entry,
      name: names[place],
      hunts: abilities[entry].some(({ hunts }) => hunts),
      isSteadfast: abilities[entry].some(({ steadfast }) => steadfast),
      arrives: monsters[entry].arrives ?? 1,
      ambush: atStart.find(({ ability }) => ability.ambush),
      atStart: atStart.filter(({ ability }) => !ability.ambush),
      onMiss,
      onHit,
      choices: onMiss.filter(({ isChoice }) => isChoice),
      answers: answersOf(onMiss, onHit, isStrategic),
    };
  });
}
