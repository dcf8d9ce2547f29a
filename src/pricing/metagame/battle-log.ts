// Plays lists against each other and remembers how it went. Prices play no part in a battle, so a log outlasts them.

import { deriveSeed } from "../../dice/rng.ts";
import type { Card } from "../game/card.ts";
import { type Referee, type Tally, tallyOf, together } from "../pairs.ts";
import type { ArmyList } from "./army-list.ts";

/** Where battles are played. */
export interface Arena {
  /** One miniature of each card. */
  roster: readonly Card[];
  referee: Referee;
  /** How many settings the referee shares the games among. */
  settings: number;
}

export interface Pairing {
  a: ArmyList;
  b: ArmyList;
  games: number;
}

/** All the games of two lists, counted for `a`. */
export interface Meeting extends Tally {
  a: ArmyList;
  b: ArmyList;
  /** Under each setting. */
  parts: Tally[];
}

export interface BattleLog {
  /** The longest unplayed first. */
  meetings: ReadonlySet<Meeting>;
  /** The fewest games that a pairing plays: as many from each seat, under each setting. */
  batch: number;
  /** Plays whole batches, to at least the games asked for. A list scores ½ against itself, and does not play it. */
  play(pairings: readonly Pairing[]): Promise<void>;
  /** Counted for `a`, under one setting or all. */
  tally(a: ArmyList, b: ArmyList, setting?: number): Tally;
  /** Those that a list has had, by the key of the other list. */
  meetingsOf(list: ArmyList): ReadonlyMap<string, Meeting> | undefined;
}

/** Setting a battle up takes about as long as playing it, so a pair plays several. */
const LEAST_BATCH = 8;
const UNPLAYED = tallyOf(0, 0, 0);

const reversed = (tally: Tally): Tally => ({ ...tally, score: 1 - tally.score });

export function battleLog({ roster, referee, settings }: Arena, seed: number): BattleLog {
  const meetings = new Set<Meeting>();
  const byList = new Map<string, Map<string, Meeting>>();
  const batch = 2 * settings * Math.ceil(LEAST_BATCH / (2 * settings));
  const cardsOf = ({ picks }: ArmyList): Card[] => picks.map((card) => roster[card]);
  let calls = 0;

  const record = ({ a, b }: Pairing, parts: Tally[]): void => {
    const meeting = byList.get(a.key)?.get(b.key) ?? { a, b, ...UNPLAYED, parts: parts.map(() => UNPLAYED) };
    const isReversed = meeting.a.key !== a.key;
    meeting.parts = parts.map((part, s) => together([meeting.parts[s], isReversed ? reversed(part) : part]));
    Object.assign(meeting, together(meeting.parts));
    meetings.delete(meeting);
    meetings.add(meeting);
    byList.set(a.key, (byList.get(a.key) ?? new Map()).set(b.key, meeting));
    byList.set(b.key, (byList.get(b.key) ?? new Map()).set(a.key, meeting));
  };

  return {
    meetings,
    batch,
    async play(pairings) {
      const batches = pairings
        .filter(({ a, b, games }) => a.key !== b.key && games > 0)
        .flatMap((pairing) => {
          const pair = { a: cardsOf(pairing.a), b: cardsOf(pairing.b) };
          return Array.from({ length: Math.ceil(pairing.games / batch) }, () => ({ pairing, pair }));
        });
      const pairs = batches.map(({ pair }) => pair);
      const outcomes = await referee(pairs, batch, deriveSeed(seed, calls++));
      for (const [i, outcome] of outcomes.entries()) record(batches[i].pairing, outcome.parts ?? [outcome]);
    },
    tally(a, b, setting) {
      const meeting = byList.get(a.key)?.get(b.key);
      if (!meeting) return UNPLAYED;
      const { games, score, draws } = setting === undefined ? meeting : meeting.parts[setting];
      return { games, score: meeting.a.key === a.key ? score : 1 - score, draws };
    },
    meetingsOf: ({ key }) => byList.get(key),
  };
}
