import type { JSX } from "preact";
import type { Card } from "../../../games/skirmish/card.ts";
import { freeName } from "../../library/document.ts";
import type { Doc } from "../../library/kind.ts";
import { Fault } from "../../ui/answer-panel.tsx";
import { DocumentBar } from "../../ui/document-bar.tsx";
import { isRepeat } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import { openOf } from "../../work/documents.ts";
import { announce, lastShown, show } from "../../work/store.ts";
import type { Armoury } from "../../workers/catalogue.ts";
import { answerer } from "../../workers/page-workers.ts";
import { BattlePanel, SettingPanel } from "./battle-panel.tsx";
import { CardEditor } from "./card-editor.tsx";
import { type Entry, MOST_CARDS, ROSTER, type Roster } from "./cards-work.ts";
import { PricePanel } from "./price-panel.tsx";
import { rulebookOf } from "./pricing.ts";
import { PrintedSheets, PrintPanel } from "./print-panel.tsx";
import { newEntry, setEntries, setEntry } from "./table.ts";
import { WarbandsPanel } from "./warbands-panel.tsx";

const loadArmoury = (): Promise<Armoury> => answerer.call("armoury", undefined);

function RosterActions({
  roster,
  entry,
  samples,
}: {
  roster: Doc<Roster>;
  entry: Entry;
  samples: Card[];
}): JSX.Element {
  const { entries } = roster.content;
  const add = (): void => {
    const name = freeName(
      `Card ${entries.length + 1}`,
      entries.map(({ card }) => card),
    );
    const added = newEntry({ ...entry.card, name });
    announce(`Made ${name}`, () => setEntries(roster, [...entries, added]));
    show([added.id]);
  };
  const remove = (): void =>
    announce(`Removed ${entry.card.name}`, () =>
      setEntries(
        roster,
        entries.filter((other) => other !== entry),
      ),
    );
  return (
    <>
      <button type="button" class="small" disabled={entries.length >= MOST_CARDS} onClick={add}>
        New card
      </button>
      <button
        type="button"
        class="small"
        disabled={entries.length + samples.length > MOST_CARDS || samples.length === 0}
        onClick={() => setEntries(roster, [...entries, ...samples.map((card) => newEntry(card))])}
      >
        Add samples
      </button>
      <button
        type="button"
        class="small"
        disabled={entries.length === 1}
        onClick={(event) => isRepeat(event) || remove()}
      >
        Remove card
      </button>
    </>
  );
}

function CardPicker({ entries, editing }: { entries: Entry[]; editing: Entry }): JSX.Element {
  return (
    <fieldset class="toggles" aria-label="Card to edit">
      {entries.map(({ id, card }) => (
        <label class="toggle" key={id}>
          <input type="radio" name="editing" checked={id === editing.id} onChange={() => show([id])} />
          {card.name}
        </label>
      ))}
    </fieldset>
  );
}

/** Whatever was left unread may have changed a price, so it stays in view. */
function ReadingNotes({ notes }: { notes: string[] }): JSX.Element | undefined {
  if (notes.length === 0) return undefined;
  return (
    <details class="blocks" open>
      <summary>How its files were read</summary>
      <ul>
        {notes.map((note) => (
          <li>{note}</li>
        ))}
      </ul>
    </details>
  );
}

function CardsBench({ armoury }: { armoury: Armoury }): JSX.Element {
  const roster = openOf(ROSTER);
  const { entries, notes } = roster.content;
  const rulebook = rulebookOf(armoury, roster.content);
  const entry = lastShown(entries) ?? entries[0];
  const samples = armoury.roster.filter(({ name }) => !entries.some(({ card }) => card.name === name));
  return (
    <>
      <div class="bench on-screen">
        <Panel title="Cards" actions={<RosterActions roster={roster} entry={entry} samples={samples} />}>
          <DocumentBar label="Roster" kind={ROSTER} open={roster} />
          <ReadingNotes notes={Object.values(notes).flat()} />
          <CardPicker entries={entries} editing={entry} />
          <CardEditor
            key={`${roster.id} ${entry.id}`}
            card={entry.card}
            abilities={rulebook.abilities}
            onChange={(card) => setEntry(roster, { ...entry, card })}
          />
        </Panel>
        <PricePanel roster={roster} entry={entry} rulebook={rulebook} />
        <div class="column">
          <WarbandsPanel roster={roster} rulebook={rulebook} />
          <SettingPanel roster={roster} />
        </div>
        <div class="column beside">
          <BattlePanel roster={roster} />
          <PrintPanel roster={roster} rulebook={rulebook} />
        </div>
      </div>
      <PrintedSheets roster={roster} rulebook={rulebook} />
    </>
  );
}

export function CardsTab(): JSX.Element {
  const { value: armoury, error } = useLatest(loadArmoury, true);
  return (
    <div aria-busy={!armoury && !error}>{armoury ? <CardsBench armoury={armoury} /> : <Fault error={error} />}</div>
  );
}
