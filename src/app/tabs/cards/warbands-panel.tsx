import type { JSX } from "preact";
import { stringify } from "yaml";
import { listBreach } from "../../../pricing/formula/legal.ts";
import { tidy } from "../../../pricing/formula/price.ts";
import { CARD_LIMITS } from "../../../pricing/game/card.ts";
import { SIDES, type Side } from "../../../pricing/game/warband.ts";
import { download } from "../../ui/downloads.tsx";
import { NumberField } from "../../ui/fields.tsx";
import { OpenButton } from "../../ui/open-files.tsx";
import { Panel } from "../../ui/panel.tsx";
import { edit } from "../../work/store.ts";
import { type CardsWork, sideName, warbandOf } from "./cards-work.ts";
import { openCards } from "./open-cards.ts";
import { costText, priceOf, type Rulebook } from "./pricing.ts";

interface Props {
  work: CardsWork;
  rulebook: Rulebook;
}

/** Undefined if the warband fields a card that has no price. */
function totalOf({ work, rulebook }: Props, side: Side): number | undefined {
  const costs = warbandOf(work, side).cards.map((card) => card.count * (priceOf(card, rulebook.formula).cost ?? NaN));
  const total = tidy(costs.reduce((sum, cost) => sum + cost, 0));
  return Number.isNaN(total) ? undefined : total;
}

function Breach({ work, rulebook: { formula }, side }: Props & { side: Side }): JSX.Element | null {
  const { cards } = warbandOf(work, side);
  const breach = cards.length > 0 && listBreach(formula.legal, cards);
  return breach ? (
    <p class="fault" role="alert">
      {sideName(side)} is not legal under {formula.version}: it {breach}.
    </p>
  ) : null;
}

function WarbandFiles({ work, rulebook, side }: Props & { side: Side }): JSX.Element {
  const warband = warbandOf(work, side);
  const save = (): void =>
    download(`warband-${side}.yaml`, stringify({ format: 1, ...warband }, { aliasDuplicateObjects: false }));
  return (
    <>
      <OpenButton onOpen={(handed) => openCards(handed, rulebook, side)}>Open {side.toUpperCase()}</OpenButton>
      <button type="button" class="small" disabled={warband.cards.length === 0} onClick={save}>
        Save {side.toUpperCase()}
      </button>
    </>
  );
}

export function WarbandsPanel(props: Props): JSX.Element {
  const { entries } = props.work;
  return (
    <Panel title="Warbands" actions={SIDES.map((side) => <WarbandFiles key={side} {...props} side={side} />)}>
      <table class="muster">
        <thead>
          <tr>
            <th>Card</th>
            <th class="right">Cost</th>
            {SIDES.map((side) => (
              <th key={side} class={`side-${side}`}>
                In {side.toUpperCase()}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry, i) => (
            <tr key={entry.id}>
              <th scope="row">{entry.card.name}</th>
              <td class="right">{costText(priceOf(entry.card, props.rulebook.formula).cost)}</td>
              {SIDES.map((side) => (
                <td key={side}>
                  <NumberField
                    isBare
                    label={`${entry.card.name} in ${sideName(side)}`}
                    value={entry[side]}
                    min={0}
                    max={CARD_LIMITS.miniatures}
                    onChange={(count) => edit("cards", { entries: entries.with(i, { ...entry, [side]: count }) })}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              Points under {props.rulebook.formula.version}
            </th>
            {SIDES.map((side) => (
              <td key={side} class={`side-${side}`}>
                {costText(totalOf(props, side))}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      {SIDES.map((side) => (
        <Breach key={side} {...props} side={side} />
      ))}
    </Panel>
  );
}
