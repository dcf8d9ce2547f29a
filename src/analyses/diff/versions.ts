// The old and new versions of each scenario, and which belongs with which.

import type { Keyed } from "../../engine/paths.ts";
import type { Result } from "../../engine/result.ts";
import type { Scenario } from "../../engine/scenario.ts";

export interface Playable {
  scenario: Scenario;
  /** Whether the user chose its trials or precision, which a comparison then keeps to. */
  hasChosenEffort: boolean;
  /** Runs it, or a variant of it, placing any fault in its file. */
  answer(scenario: Scenario): Promise<Result>;
}

/** One side's copy of a scenario: a saved Result, something to play (and then its Result), or why it is neither. */
export interface Version {
  name: string;
  playable?: Playable;
  result?: Result;
  fault?: string;
  /** Reads another scenario as if it stood beside this one, with the same side's files. */
  read?(scenario: object): Promise<Scenario>;
}

export interface Pair {
  before?: Version;
  after?: Version;
}

export function normalisedOf({ playable, result }: Version): Keyed | undefined {
  return playable?.scenario.normalised ?? result?.scenario;
}

/** The metric of each of its bounds. */
export function boundsOf(version: Version | undefined): string[] {
  return [(version && normalisedOf(version)?.expect) ?? []].flat().map((bound) => String(Object(bound).metric));
}

/** What a scenario asks, as text: all but its title, its bounds and its dice. */
export function questionOf(normalised: Keyed): string {
  const { title: _t, expect: _e, seed: _s, trials: _n, precision: _p, ...question } = normalised;
  return JSON.stringify(question);
}

export function kindOf({ result, playable }: Version): string | undefined {
  return result?.kind ?? playable?.scenario.kind.kind;
}

/** Whether two versions could be the same scenario. A broken one might be of any kind. */
export function areComparable(a: Version, b: Version): boolean {
  return kindOf(a) === undefined || kindOf(b) === undefined || kindOf(a) === kindOf(b);
}

/** A title that the user wrote, rather than the one that every scenario of the kind gets. */
function ownTitle({ playable, result }: Version): string | undefined {
  if (!playable) return result?.title === result?.kind ? undefined : result?.title;
  const { title, kind } = playable.scenario;
  return title === (kind.title ?? kind.kind) ? undefined : title;
}

function questionIn(version: Version): string | undefined {
  const normalised = normalisedOf(version);
  return normalised && questionOf(normalised);
}

type Identity = (version: Version) => string | undefined;

const atItsPath =
  (identityOf: Identity): Identity =>
  (version) => {
    const identity = identityOf(version);
    return identity && JSON.stringify([version.name, identity]);
  };

/** Ways to know a scenario again, surest first. A title comes before a path, which another file may have taken. */
const IDENTITIES: Identity[] = [
  atItsPath(questionIn),
  atItsPath(ownTitle),
  ownTitle,
  ({ name }) => name,
  questionIn,
  ({ name }) => name.replace(/^.*\/|\.(ya?ml|json)$/gi, ""),
];

/** Each new version with its old one, in the new side's order, and then those that were removed. */
export function pairVersions(olds: readonly Version[], news: readonly Version[]): Pair[] {
  const pairs: { before?: Version; after: Version }[] = news.map((after) => ({ after }));
  const unmatched = new Set(olds);
  for (const identityOf of IDENTITIES) {
    const identities = [...unmatched].map((old) => ({ old, identity: identityOf(old) }));
    for (const pair of pairs) {
      const wanted = pair.before ? undefined : identityOf(pair.after);
      if (wanted === undefined) continue;
      pair.before = identities.find(
        ({ old, identity }) => identity === wanted && unmatched.has(old) && areComparable(old, pair.after),
      )?.old;
      if (pair.before) unmatched.delete(pair.before);
    }
  }
  return [...pairs, ...[...unmatched].map((before) => ({ before }))];
}
