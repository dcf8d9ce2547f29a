// The card as it will print, and its bill.

import type { JSX } from "preact";
import { game } from "../../../games/skirmish/game.ts";
import { shapeOf } from "../../../pricing/formula/formula.ts";
import { formatNumber } from "../../../report/figures.ts";
import type { Doc } from "../../library/kind.ts";
import { Cell, Toggle } from "../../ui/fields.tsx";
import { OpenButton } from "../../ui/open-files.tsx";
import { Panel } from "../../ui/panel.tsx";
import { allOf, edit } from "../../work/documents.ts";
import { announce } from "../../work/store.ts";
import { CardBack, CardFront } from "./card-faces.tsx";
import { ABILITIES, type Entry, photoOf, type Roster } from "./cards-work.ts";
import { CardCautions, OutdatedPrices } from "./cautions.tsx";
import { POINTS, typeInto } from "./cells.ts";
import { PriceChoice } from "./price-choice.tsx";
import { costText, type Price, priceOf, type Rulebook, versionOf } from "./pricing.ts";
import { setEntry } from "./table.ts";

function Bill({ price, label }: { price: Price; label: string }): JSX.Element {
  if (price.cost === undefined) {
    return (
      <p class="fault" role="alert">
        {price.whyNot}
      </p>
    );
  }
  return (
    <table class="bill" aria-label="Itemised cost">
      <tbody>
        {price.items.map(({ item, operation, amount }, i) => (
          <tr>
            <th scope="row">{item}</th>
            <td class="right">
              {i > 0 && (operation === "multiply" ? "× " : amount < 0 ? "− " : "+ ")}
              {formatNumber(i > 0 ? Math.abs(amount) : amount)}
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{label}</th>
          <td class="right" aria-live="polite">
            {formatNumber(price.cost)}
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

function OwnAbilities({ roster }: { roster: Doc<Roster> }): JSX.Element | undefined {
  const [all, { abilities }] = [allOf(ABILITIES), roster.content];
  if (all.length === 0) return undefined;
  const set = (id: string, isOn: boolean): void =>
    edit(roster, { abilities: isOn ? [...abilities, id] : abilities.filter((other) => other !== id) });
  return (
    <fieldset class="toggles">
      <legend>Your files of abilities in play</legend>
      {all.map(({ id, name }) => (
        <Toggle key={id} label={name} value={abilities.includes(id)} onChange={(isOn) => set(id, isOn)} />
      ))}
    </fieldset>
  );
}

interface Props {
  roster: Doc<Roster>;
  entry: Entry;
  rulebook: Rulebook;
}

export function PricePanel({ roster, entry, rulebook }: Props): JSX.Element {
  const [{ card }, photo] = [entry, photoOf(entry)];
  const { formula, chosen } = rulebook;
  const price = priceOf(card, formula);
  const actions = (
    <>
      {photo && (
        <button
          type="button"
          class="small"
          onClick={() => announce("Removed the photo", () => setEntry(roster, { ...entry, photo: undefined }))}
        >
          Remove photo
        </button>
      )}
      <OpenButton as="photo">Choose photo</OpenButton>
    </>
  );
  return (
    <Panel title="What it costs" actions={actions}>
      <div class="showcase">
        <CardFront card={card} rulebook={rulebook} />
        <CardBack card={card} photo={photo} version={versionOf(formula)} />
      </div>
      <CardCautions cards={[card]} roster={roster.content} rulebook={rulebook} />
      <div class="gist" aria-hidden="true">
        <span>{card.name}</span> {versionOf(formula)}: {costText(price.cost)}
      </div>
      <div class="pricing">
        <div class="column">
          <PriceChoice roster={roster} rulebook={rulebook} />
          {formula.about && <small>{formula.about}</small>}
          <div>
            <OpenButton>Open a roster, formula or abilities</OpenButton>
          </div>
          <OwnAbilities roster={roster} />
          <details>
            <summary>How it adds up</summary>
            <p class="hint">{shapeOf(game, chosen).rule.join(" ")}</p>
          </details>
        </div>
        <div class="column">
          <Bill price={priceOf(card, chosen)} label={formula === chosen ? "Cost" : `Under ${chosen.version}`} />
          <div class="field own-points">
            <span>Your own points</span>
            <Cell
              key={entry.id}
              label="Your own points"
              value={String(card.points ?? "")}
              onChange={(text) => typeInto([{ id: entry.id, column: POINTS, text }], rulebook.abilities)}
            />
          </div>
        </div>
      </div>
      <OutdatedPrices roster={roster.content} rulebook={rulebook} />
    </Panel>
  );
}
