import type { JSX } from "preact";
import { freeName } from "../../library/document.ts";
import type { Doc } from "../../library/kind.ts";
import { DocumentBar } from "../../ui/document-bar.tsx";
import { isRepeat } from "../../ui/fields.tsx";
import { OpenButton } from "../../ui/open-files.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Parts } from "../../ui/parts.tsx";
import { openOf } from "../../work/documents.ts";
import { announce, lastShown, openPart, show } from "../../work/store.ts";
import type { Armoury } from "../../workers/catalogue.ts";
import { AbilitiesBench } from "./abilities/abilities-bench.tsx";
import { BattlePanel, SettingPanel } from "./battle-panel.tsx";
import { CardEditor } from "./card-editor.tsx";
import { type Entry, MOST_CARDS, ROSTER, type Roster } from "./cards-work.ts";
import { OutdatedPrices } from "./cautions.tsx";
import { PricePanel } from "./price-panel.tsx";
import { type Rulebook, rulebookOf } from "./pricing.ts";
import { PrintedSheets, PrintPanel } from "./print-panel.tsx";
import { RosterTable } from "./roster-table.tsx";
import { newEntry, removeEntry, setEntries, setEntry } from "./table.ts";
import { WarbandsPanel } from "./warbands-panel.tsx";
import { WithArmoury } from "./with-armoury.tsx";

const PARTS = { card: "One card", table: "Table", abilities: "Abilities" };

interface BenchProps {
  roster: Doc<Roster>;
  rulebook: Rulebook;
  armoury: Armoury;
}

/** A new card starts as a copy of `like`. */
function AddCards({ roster, armoury, like }: BenchProps & { like: Entry }): JSX.Element {
  const { entries } = roster.content;
  const cards = entries.map(({ card }) => card);
  const samples = armoury.roster.filter(({ name }) => !cards.some((card) => card.name === name));
  const add = (): void => {
    const name = freeName(`Card ${entries.length + 1}`, cards);
    const added = newEntry({ ...like.card, name });
    announce(`Made ${name}`, () => setEntries(roster, [...entries, added]));
    show([added.id]);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-id="${added.id}"] input`)?.focus());
  };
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
function ReadingNotes({ roster }: { roster: Doc<Roster> }): JSX.Element | undefined {
  const notes = Object.values(roster.content.notes).flat();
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

function OneCard(props: BenchProps): JSX.Element {
  const { roster, rulebook } = props;
  const { entries } = roster.content;
  const entry = lastShown(entries) ?? entries[0];
  const actions = (
    <>
      <AddCards {...props} like={entry} />
      <button
        type="button"
        class="small"
        disabled={entries.length === 1}
        onClick={(event) => isRepeat(event) || removeEntry(roster, entry)}
      >
        Remove card
      </button>
    </>
  );
  return (
    <div class="bench">
      <Panel title="Cards" actions={actions}>
        <ReadingNotes roster={roster} />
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
  );
}

function EveryCard(props: BenchProps): JSX.Element {
  const { roster, rulebook } = props;
  const { entries } = roster.content;
  const actions = (
    <>
      <AddCards {...props} like={entries[entries.length - 1]} />
      <OpenButton>Open a spreadsheet</OpenButton>
    </>
  );
  return (
    <>
      <Panel title="Cards" actions={actions}>
        <ReadingNotes roster={roster} />
        <OutdatedPrices roster={roster.content} rulebook={rulebook} />
        <RosterTable key={roster.id} roster={roster} rulebook={rulebook} />
      </Panel>
      <PrintPanel roster={roster} rulebook={rulebook} />
    </>
  );
}

const BENCHES = { card: OneCard, table: EveryCard, abilities: AbilitiesBench };

function CardsBench({ armoury }: { armoury: Armoury }): JSX.Element {
  const roster = openOf(ROSTER);
  const rulebook = rulebookOf(armoury, roster.content);
  const Bench = BENCHES[openPart("cards", Object.keys(PARTS) as (keyof typeof PARTS)[])];
  return (
    <>
      <div class="column on-screen">
        <div class="panel tab-head">
          <DocumentBar label="Roster" kind={ROSTER} open={roster} />
          <Parts tab="cards" labels={PARTS} />
        </div>
        <Bench roster={roster} rulebook={rulebook} armoury={armoury} />
      </div>
      <PrintedSheets roster={roster} rulebook={rulebook} />
    </>
  );
}

export const CardsTab = (): JSX.Element => <WithArmoury Bench={CardsBench} />;
