// All the cards at once, as in a spreadsheet.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../games/skirmish/card.ts";
import { SKIRMISH_LIMITS } from "../../../games/skirmish/limits.ts";
import { nameKey } from "../../../pricing/game/card.ts";
import { counted } from "../../../report/figures.ts";
import type { Doc } from "../../library/kind.ts";
import { Cell, RemoveButton } from "../../ui/fields.tsx";
import { Steady } from "../../ui/steady.ts";
import { openOf } from "../../work/documents.ts";
import { announce } from "../../work/store.ts";
import { type Entry, ROSTER, type Roster } from "./cards-work.ts";
import { COLUMNS, type Column, cellOf, POINTS, typeInto, WEAPON } from "./cells.ts";
import { paste } from "./paste.ts";
import { PriceChoice } from "./price-choice.tsx";
import { costText, priceOf, type Rulebook } from "./pricing.ts";
import { changeCards, NEW_WEAPON, removeEntry } from "./table.ts";

const classOf = ({ label }: Column): string => `of-${label.toLowerCase().replace(" ", "-")}`;

interface RowProps {
  entry: Entry;
  rulebook: Rulebook;
  isOnly: boolean;
}

function Comparison({ card, rulebook }: { card: Card; rulebook: Rulebook }): JSX.Element {
  const price = priceOf(card, rulebook.chosen);
  if (price.cost === undefined) {
    return (
      <details class="why-not">
        <summary>no price</summary>
        <small>{price.whyNot}</small>
      </details>
    );
  }
  return <>{costText(price.cost)}</>;
}

function rowOf({ entry, rulebook, isOnly }: RowProps): JSX.Element {
  const { id, card } = entry;
  const { weapons } = card;
  const setWeapons = (changed: Card["weapons"]): void =>
    changeCards(openOf(ROSTER), (_, other) => other === id && { weapons: changed });
  const cell = (column: Column, weapon?: number): JSX.Element => (
    <Cell
      label={`${column.label} of ${card.name}${weapon ? `, weapon ${weapon + 1}` : ""}`}
      value={cellOf(card, column, weapon)}
      box={{ inputMode: column === POINTS ? "decimal" : undefined, enterKeyHint: "next" }}
      onChange={(text) => typeInto([{ id, column, weapon, text }], rulebook.abilities)}
    />
  );
  const weaponButtons = (
    <td class="weapon-buttons">
      {weapons.map(({ name }, i) => (
        <RemoveButton what={`${name} from ${card.name}`} sign="−" onClick={() => setWeapons(weapons.toSpliced(i, 1))} />
      ))}
    </td>
  );
  return (
    <tr data-id={id}>
      {COLUMNS.map((column, at) => (
        <>
          <td class={classOf(column)} data-column={at}>
            {column.isOfWeapon ? (weapons.length > 0 ? weapons : [0]).map((_, i) => cell(column, i)) : cell(column)}
          </td>
          {column === POINTS && (
            <td class="by-formula">
              <Comparison card={card} rulebook={rulebook} />
            </td>
          )}
          {column === WEAPON && (
            <>
              {weaponButtons}
              <td class="weapon-buttons">
                <button
                  type="button"
                  class="icon"
                  aria-label={`Add a weapon to ${card.name}`}
                  disabled={weapons.length >= SKIRMISH_LIMITS.weapons}
                  onClick={() => setWeapons([...weapons, NEW_WEAPON])}
                >
                  +
                </button>
              </td>
            </>
          )}
        </>
      ))}
      <td>{!isOnly && <RemoveButton what={card.name} onClick={() => removeEntry(openOf(ROSTER), entry)} />}</td>
    </tr>
  );
}

/** Enter and the arrows go down and up a column. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
  const box = event.target as HTMLInputElement;
  if (!step || !box.matches("input")) return;
  const column = box.parentElement?.dataset.column;
  const boxes = [...event.currentTarget.querySelectorAll<HTMLInputElement>(`[data-column="${column}"] input`)];
  const next = boxes[boxes.indexOf(box) + step];
  event.preventDefault();
  next?.focus();
  next?.select();
}

export function RosterTable({ roster, rulebook }: { roster: Doc<Roster>; rulebook: Rulebook }): JSX.Element {
  const [sought, setSought] = useState("");
  const { entries, isByPoints } = roster.content;
  const { chosen, abilities } = rulebook;
  const shown = entries.filter(({ card }) => nameKey([card.name, ...card.abilities].join()).includes(nameKey(sought)));
  const fill = (): void =>
    announce(`Filled the empty points from ${chosen.version}`, () =>
      changeCards(roster, (card) => ({ points: card.points ?? priceOf(card, chosen).cost })),
    );
  const isOnly = entries.length === 1;
  const abilityNames = abilities.map(({ name }) => name).join(", ");
  return (
    <>
      <div class="table-tools">
        <PriceChoice roster={roster} rulebook={rulebook} />
        {entries.some(({ card }) => !card.points && priceOf(card, chosen).cost) && (
          <button type="button" class="small" onClick={fill}>
            Fill empty points from {chosen.version}
          </button>
        )}
        <label class="field">
          <span>Find by name or ability</span>
          <input type="search" value={sought} onInput={(event) => setSought(event.currentTarget.value)} />
        </label>
      </div>
      <div class="scroll roster-table" data-by={isByPoints ? "points" : "formula"}>
        <table
          class="long-table"
          aria-label="Every card"
          onKeyDown={moveFocus}
          onPaste={(event) => paste(event, shown, rulebook)}
        >
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <>
                  <th class={classOf(column)} colSpan={column === WEAPON ? 3 : 1}>
                    {column.label}
                  </th>
                  {column === POINTS && <th class="by-formula">Under {chosen.version}</th>}
                </>
              ))}
              <th>
                <span class="unseen">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((entry) => (
              <Steady
                key={entry.id}
                on={[entry, chosen, isOnly, abilityNames]}
                draw={() => rowOf({ entry, rulebook, isOnly })}
              />
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">
        {shown.length < entries.length && `${shown.length} of `}
        {counted(entries.length, "card")}, at the prices in the shaded column. Enter goes down a column, and cells
        copied from a spreadsheet can be pasted. − and + remove and add a weapon. Attacks and damage take dice, such as
        D3. The abilities are {abilityNames}.
      </p>
    </>
  );
}
