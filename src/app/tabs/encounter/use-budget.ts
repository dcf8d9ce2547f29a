// The points of `oddsmith budget`, for the open bestiary or else for the monsters on the table.

import { useMemo } from "preact/hooks";
import { pointsOf, type ResultOf } from "../../../engine/result.ts";
import { isTrusted, spansOf } from "../../../games/rpg/budget/bands.ts";
import type { BudgetDetails } from "../../../games/rpg/budget/budget.ts";
import type { Monster } from "../../../games/rpg/monster.ts";
import { freeName } from "../../library/document.ts";
import type { Doc } from "../../library/kind.ts";
import type { Latest } from "../../ui/use-latest.ts";
import { byName } from "../../work/files.ts";
import type { Answer } from "../../workers/answerer.ts";
import { abilityFilesOf, arenaOf, type Encounter, type Party } from "./encounter-work.ts";
import { type Known, withoutId } from "./identity.ts";
import { type SideWork, useSideAnswer } from "./side-work.tsx";
import type { OpenBestiary } from "./use-bestiary.ts";

/** A fit takes seconds, so it waits for a slider to come to rest. */
const BUDGET: SideWork = { name: "The budget", pauseMs: 700 };

export interface Scale extends BudgetDetails {
  spans: ReturnType<typeof spansOf>;
  isTrusted: boolean;
  /** Undefined for a monster whose numbers were not in the fit. */
  pointsFor(monster: Monster): number | undefined;
}

export interface Budget {
  answer: Latest<Answer>;
  scale?: Scale;
  /** The monsters on the table whose numbers are not in the bestiary. */
  strays: Monster[];
}

/** Points go by these, whatever a monster is called and however many there are. */
export const numbersOf = ({ hp, damage, armor, size, traits, abilities, morale }: Monster): string =>
  JSON.stringify([hp, damage, armor, size, traits, abilities, morale]);

function scaleOf({ result }: Answer): Scale {
  const [{ details }] = pointsOf(result as ResultOf<BudgetDetails>);
  const named = new Map(result.rows.map(({ params, metrics }) => [params.monster, metrics.points.value]));
  const points = new Map<string, number | undefined>();
  for (const monster of result.scenario.monsters as Monster[])
    if (named.has(monster.name)) points.set(numbersOf(monster), named.get(monster.name));
  return {
    ...details,
    spans: spansOf(details, result.rows),
    isTrusted: isTrusted(details),
    pointsFor: (monster) => points.get(numbersOf(monster)),
  };
}

/** One of each, there from the first round, under a name of its own. */
function asEntries(strays: readonly Monster[], listed: readonly Monster[]): Monster[] {
  const entries: Monster[] = [];
  for (const stray of new Map(strays.map((monster) => [numbersOf(monster), monster])).values()) {
    const name = freeName(stray.name, [...listed, ...entries]);
    entries.push({ ...withoutId<Known<Monster>>(stray), name, count: 1, arrives: undefined, leader: undefined });
  }
  return entries;
}

export function useBudget(
  encounter: Doc<Encounter>,
  party: Doc<Party>,
  bestiary: OpenBestiary | undefined,
  isWaiting: boolean,
): Budget {
  const { monsters, pricesStrays } = encounter.content;
  const listed = bestiary?.monsters;
  const inBestiary = useMemo(() => new Set(listed?.map(numbersOf)), [listed]);
  const strays = monsters.filter((monster) => !inBestiary.has(numbersOf(monster)));
  const entries = asEntries(strays, listed ?? []);

  const question = bestiary
    ? bestiary.ask({ kind: "budget" }, pricesStrays ? entries : [])
    : {
        scenario: { kind: "budget", monsters: entries, ...arenaOf(encounter, party) },
        own: byName(abilityFilesOf(encounter)),
      };
  const isUnread = bestiary !== undefined && !listed;
  const answer = useSideAnswer(BUDGET, party.id, bestiary?.read.error ? undefined : question, isWaiting || isUnread);
  const { value } = answer;
  return { answer, scale: useMemo(() => value && scaleOf(value), [value]), strays: listed ? strays : [] };
}

/** Undefined unless every monster has points, as a part of the sum would make the fight look easier than it is. */
export function totalOf(monsters: readonly Monster[], { pointsFor }: Scale): number | undefined {
  let total = 0;
  for (const monster of monsters) {
    const points = pointsFor(monster);
    if (points === undefined) return undefined;
    total += monster.count * points;
  }
  return total;
}
