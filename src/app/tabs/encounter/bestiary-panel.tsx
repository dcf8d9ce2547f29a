// A bestiary's monsters, listed at once and ranked against the party as the figures come.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatPlace, hasCode } from "../../../engine/errors.ts";
import { type Result, type Row, rowsSkipped } from "../../../engine/result.ts";
import type { Monster } from "../../../games/rpg/monster.ts";
import { VERDICTS } from "../../../games/rpg/verdict.ts";
import { counted, formatEstimate } from "../../../report/figures.ts";
import { verdictText } from "../../../report/left-out.ts";
import type { Doc } from "../../library/kind.ts";
import { Fault, statusOf } from "../../ui/answer-panel.tsx";
import { Downloads } from "../../ui/downloads.tsx";
import { Select } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { edit, openOf } from "../../work/documents.ts";
import { allFiles, byName } from "../../work/files.ts";
import { announce, complain } from "../../work/store.ts";
import type { BestiaryOpening, Opened } from "../../workers/opening.ts";
import { answerer } from "../../workers/page-workers.ts";
import {
  type Bestiary,
  ENCOUNTER,
  type Encounter,
  MOST_MONSTER_ENTRIES,
  type Party,
  questionOf,
  tableOf,
} from "./encounter-work.ts";

const MOST_LISTED = 300;

const readBestiary = (opening: BestiaryOpening): Promise<Opened<Monster[]>> => answerer.call("bestiary", opening);

/** Whether a bestiary was refused only because its armor classes could count either way. */
const asksForAc = (error: unknown): boolean => hasCode(error, "ambiguous-ac");

function join(monster: Monster): void {
  const encounter = openOf(ENCOUNTER);
  const monsters = [...encounter.content.monsters, monster];
  if (monsters.length <= MOST_MONSTER_ENTRIES) edit(encounter, { monsters });
  else complain(`An encounter holds up to ${MOST_MONSTER_ENTRIES} kinds of monster.`);
}

function fightAlone(monster: Monster): void {
  announce(`Cleared the encounter for ${monster.name}`, () => edit(openOf(ENCOUNTER), { monsters: [monster] }));
}

function MonsterRow({ monster, row }: { monster: Monster; row: Row | undefined }): JSX.Element {
  const { name, count, hp, damage, armor, conversion, leftOut } = monster;
  return (
    <tr>
      <th scope="row" title={conversion}>
        {count > 1 ? `${count} × ${name}` : name}
        <small>
          {hp} HP, +{damage}, armor {armor}
        </small>
        {leftOut && <small>Left out: {leftOut}</small>}
      </th>
      <td data-verdict={row?.labels.verdict}>
        {row ? <span class="verdict">{verdictText(row.labels)}</span> : "…"}
        <small>{row && formatEstimate(row.metrics.death, { type: "probability" })}</small>
      </td>
      <td>
        <div class="actions">
          <button type="button" class="small" aria-label={`Fight ${name} alone`} onClick={() => fightAlone(monster)}>
            Fight
          </button>
          <button type="button" class="small" aria-label={`Add ${name} to the encounter`} onClick={() => join(monster)}>
            Add
          </button>
        </div>
      </td>
    </tr>
  );
}

function Ranking({ monsters, ranked }: { monsters: Monster[]; ranked: Result | undefined }): JSX.Element {
  const [sought, setSought] = useState("");
  const [verdict, setVerdict] = useState("any");
  const rows = new Map(ranked?.rows.map((row) => [row.params.monster, row]));
  const deathOf = ({ name }: Monster): number => rows.get(name)?.metrics.death.value ?? -1;
  const found = monsters
    .filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()))
    .filter(({ name }) => verdict === "any" || rows.get(name)?.labels.verdict === verdict)
    .sort((a, b) => deathOf(b) - deathOf(a));
  return (
    <>
      <div class="fields">
        <div class="field">
          <label for="sought">Find by name</label>
          <input id="sought" type="search" value={sought} onInput={(event) => setSought(event.currentTarget.value)} />
        </div>
        <Select<string> label="Verdict" value={verdict} options={["any", ...VERDICTS]} onChange={setVerdict} />
      </div>
      <Scroller>
        <table class="ranking">
          <thead>
            <tr>
              <th>Monster</th>
              <th>A hero dies</th>
              <th class="right">Encounter</th>
            </tr>
          </thead>
          <tbody>
            {found.slice(0, MOST_LISTED).map((monster) => (
              <MonsterRow key={monster.name} monster={monster} row={rows.get(monster.name)} />
            ))}
          </tbody>
        </table>
      </Scroller>
      {found.length > MOST_LISTED && (
        <p class="hint">
          These are the deadliest {MOST_LISTED} of {counted(found.length, "monster")}. Type a name, or download them
          all.
        </p>
      )}
    </>
  );
}

function HowItWasRead({ read: { problems, notes } }: { read: Opened<Monster[]> }): JSX.Element | undefined {
  const lines = [...problems.map((each) => `${formatPlace(each)}: ${each.reason}`), ...notes];
  if (lines.length === 0) return undefined;
  return (
    <details class="blocks">
      <summary>{problems.length > 0 ? `Skipped: ${counted(rowsSkipped(problems), "row")}` : "How it was read"}</summary>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </details>
  );
}

interface Props {
  bestiary: Doc<Bestiary>;
  encounter: Doc<Encounter>;
  party: Doc<Party>;
}

export function BestiaryPanel({ bestiary, encounter, party }: Props): JSX.Element {
  const [file, { ac }] = [bestiary.name, bestiary.content];
  // It may name other files. It comes last, so that it is the one read if another has its name.
  const files = [...allFiles(), bestiary];
  const own = useMemo(() => byName(files), files);
  const read = useLatest(
    readBestiary,
    useMemo(() => ({ file, ac, own }), [own]),
  );
  const scenario = { kind: "lethality", monsters: file, ac, ...tableOf(encounter, party) };
  const ranking = useAnswer(questionOf(scenario, own, party));
  const error = read.error ?? ranking.error;
  const table = useMemo(
    () => read.value && <Ranking monsters={read.value.contents} ranked={ranking.value?.result} />,
    [read.value, ranking.value],
  );
  const actions = (
    <>
      <p class="status">{statusOf(ranking)}</p>
      <button type="button" class="small" onClick={() => edit(encounter, { bestiary: undefined })}>
        Close
      </button>
    </>
  );
  return (
    <Panel title={`Bestiary: ${file}`} actions={actions} isBusy={read.isBusy || ranking.isBusy}>
      {asksForAc(error) ? (
        <p class="fault">Its armor classes could count either way. Choose one.</p>
      ) : (
        <Fault error={error} />
      )}
      {(asksForAc(error) || ac) && (
        <Select
          label="Armor class counts"
          value={ac ?? "unknown"}
          options={["unknown", "ascending", "descending"]}
          onChange={(way) => edit(bestiary, { ac: way === "unknown" ? undefined : way })}
        />
      )}
      {!read.error && table}
      {!read.error && read.value && <HowItWasRead read={read.value} />}
      <Downloads saved={ranking.isBusy || error ? undefined : ranking.value?.saved} name="lethality" isEditable />
    </Panel>
  );
}
