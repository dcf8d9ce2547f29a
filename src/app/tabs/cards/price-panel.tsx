// The card as it will print, and its bill.

import type { JSX } from "preact";
import { game } from "../../../games/skirmish/game.ts";
import { changedAbilityNotes } from "../../../pricing/formula/definitions.ts";
import { shapeOf } from "../../../pricing/formula/formula.ts";
import { formatNumber } from "../../../report/figures.ts";
import { Select } from "../../ui/fields.tsx";
import { OpenButton } from "../../ui/open-files.tsx";
import { Panel } from "../../ui/panel.tsx";
import { edit, shelve } from "../../work/store.ts";
import { CardBack, CardFront } from "./card-faces.tsx";
import type { Entry } from "./cards-work.ts";
import { openCards, openPhoto } from "./open-cards.ts";
import { costText, type Price, priceOf, type Rulebook } from "./pricing.ts";

function Bill({ price }: { price: Price }): JSX.Element {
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
          <th scope="row">Cost</th>
          <td class="right" aria-live="polite">
            {formatNumber(price.cost)}
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

interface Props {
  entry: Entry;
  photo: Blob | undefined;
  rulebook: Rulebook;
}

export function PricePanel({ entry: { id, card }, photo, rulebook }: Props): JSX.Element {
  const { formula, formulas } = rulebook;
  const price = priceOf(card, formula);
  const actions = (
    <>
      {photo && (
        <button type="button" class="small" onClick={() => shelve("photos", id, undefined)}>
          Remove photo
        </button>
      )}
      <OpenButton accept="image/*" onOpen={([handed]) => openPhoto(id, handed)}>
        Choose photo
      </OpenButton>
    </>
  );
  return (
    <Panel title="What it costs" actions={actions}>
      <div class="showcase">
        <CardFront card={card} rulebook={rulebook} />
        <CardBack card={card} photo={photo} version={formula.version} />
      </div>
      <div class="gist" aria-hidden="true">
        <span>{card.name}</span> {formula.version}: {costText(price.cost)}
      </div>
      <div class="pricing">
        <div class="column">
          <Select
            label="Formula version"
            value={formula.version}
            options={formulas.map(({ version }) => version)}
            wording={String}
            hint={formula.about}
            onChange={(version) => edit("cards", { version })}
          />
          <div>
            <OpenButton onOpen={(handed) => openCards(handed, rulebook)} multiple>
              Open a formula or abilities
            </OpenButton>
          </div>
          <details>
            <summary>How it adds up</summary>
            <p class="hint">{shapeOf(game, formula).rule.join(" ")}</p>
          </details>
        </div>
        <Bill price={price} />
      </div>
      {changedAbilityNotes(game, formula, rulebook.abilities).map((note) => (
        <p class="fault" role="alert">
          {note}
        </p>
      ))}
    </Panel>
  );
}
