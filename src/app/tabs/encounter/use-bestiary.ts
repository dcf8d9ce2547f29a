// The bestiary that is open beside an encounter: its monsters, their ranking, and the way to ask about them.

import { useMemo } from "preact/hooks";
import type { Keyed } from "../../../engine/paths.ts";
import type { Monster } from "../../../games/rpg/monster.ts";
import type { Doc } from "../../library/kind.ts";
import { type Latest, useLatest } from "../../ui/use-latest.ts";
import { find } from "../../work/documents.ts";
import { allFiles, byName } from "../../work/files.ts";
import type { Answer, Question } from "../../workers/answerer.ts";
import type { BestiaryOpening, Opened } from "../../workers/opening.ts";
import { answerer } from "../../workers/page-workers.ts";
import { abilitiesAt, arenaOf, BESTIARY, type Bestiary, type Encounter, type Party } from "./encounter-work.ts";
import { type SideWork, useSideAnswer } from "./side-work.tsx";

const RANKING: SideWork = { name: "The ranking", hasDrafts: true };

export interface ReadBestiary {
  document: Doc<Bestiary>;
  opening: BestiaryOpening;
  read: Latest<Opened<Monster[]>>;
  /** Once it has been read as it now stands. */
  monsters?: Monster[];
}

export interface OpenBestiary extends ReadBestiary {
  ranking: Latest<Answer>;
  /** A scenario's keys as a question about its monsters, and any `more`, against the party. */
  ask(keys: Keyed, more?: readonly Monster[]): Question;
}

const readBestiary = (opening: BestiaryOpening): Promise<Opened<Monster[]>> => answerer.call("bestiary", opening);

export function useReadBestiary(encounter: Doc<Encounter>, party: Doc<Party>): ReadBestiary | undefined {
  const document = find(BESTIARY, encounter.content.bestiary);
  // It may name other files. It comes last, so that it is the one read if another has its name.
  const files = document ? [...allFiles(), document] : [];
  const { definitions: abilities } = abilitiesAt(encounter, party);
  const opening = useMemo(
    () => document && { file: document.name, ac: document.content.ac, abilities, own: byName(files) },
    [JSON.stringify(abilities), files.length, ...files],
  );
  const read = useLatest(readBestiary, opening);
  const monsters = read.isBusy || read.error ? undefined : read.value?.contents;
  return document && opening && { document, opening, read, monsters };
}

/** `isWaiting` is whether the fight on the table is still being played. */
export function useBestiary(
  encounter: Doc<Encounter>,
  party: Doc<Party>,
  isWaiting: boolean,
): OpenBestiary | undefined {
  const bestiary = useReadBestiary(encounter, party);
  const { file, ac, own } = bestiary?.opening ?? {};
  const { isBusy = false, error } = bestiary?.read ?? {};
  const ask: OpenBestiary["ask"] = (keys, more = []) => ({
    scenario: { ...keys, monsters: more.length > 0 ? [file, ...more] : file, ac, ...arenaOf(encounter, party) },
    own,
  });
  const question = bestiary && (isBusy || !error) ? ask({ kind: "lethality" }) : undefined;
  const ranking = useSideAnswer(RANKING, party.id, question, isWaiting || isBusy);
  return bestiary && { ...bestiary, ranking, ask };
}
