import type { JSX } from "preact";
import { SIDES } from "../../../pricing/game/warband.ts";
import { counted, someOf } from "../../../report/figures.ts";
import type { Doc } from "../../library/kind.ts";
import { bindings } from "../../ui/bindings.ts";
import { Select } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Steady } from "../../ui/steady.ts";
import { edit } from "../../work/documents.ts";
import { CardBack, CardFront } from "./card-faces.tsx";
import { wordingOf } from "./card-wording.ts";
import { type Entry, MOST_CARDS, PAPERS, photoOf, type Roster, sideName } from "./cards-work.ts";
import { CardCautions } from "./cautions.tsx";
import { BY_POINTS, priceOf, type Rulebook, versionOf } from "./pricing.ts";
import { type Sheet, sheetsOf } from "./sheets.ts";
import { fielded } from "./table.ts";

const MOST_NAMED = 12;

interface Props {
  roster: Doc<Roster>;
  rulebook: Rulebook;
}

function toPrint(roster: Doc<Roster>): Entry[] {
  const { entries, printing } = roster.content;
  if (printing === "all") return entries;
  const counts = fielded(roster, printing)?.content.counts ?? {};
  return entries.flatMap((entry) => new Array<Entry>(counts[entry.id] ?? 0).fill(entry));
}

export function PrintPanel({ roster, rulebook }: Props): JSX.Element {
  const bind = bindings(roster.content, (changed) => edit(roster, changed));
  const cards = toPrint(roster);
  const distinct = [...new Set(cards)].map(({ card }) => card);
  const unpriced = distinct.filter((card) => priceOf(card, rulebook.formula).cost === undefined);
  const isPrintable = cards.length > 0 && cards.length <= MOST_CARDS;
  const button = (
    <button type="button" class="small primary" disabled={!isPrintable} onClick={() => print()}>
      Print cards
    </button>
  );
  return (
    <Panel title="Print" actions={button}>
      <div class="fields">
        <Select
          {...bind("printing", "Cards to print")}
          options={["all", ...SIDES]}
          wording={(which) => (which === "all" ? "Every card, once" : `${sideName(which)}, one a miniature`)}
        />
        <Select {...bind("paper")} options={PAPERS} />
      </div>
      <p class="hint">
        {isPrintable
          ? `${counted(cards.length, "poker-size card")} on ${counted(sheetsOf(cards).length, "sheet")}. Print on both sides, flipped on the long edge, at 100% and with no margins.`
          : `That is ${counted(cards.length, "card")}. From 1 to ${MOST_CARDS} can be printed at once.`}
      </p>
      <CardCautions cards={distinct} roster={roster.content} rulebook={rulebook} />
      {unpriced.length > 0 && (
        <p class="fault" role="alert">
          {rulebook.formula === BY_POINTS
            ? "You have given no points to"
            : `${rulebook.formula.version} has no price for`}{" "}
          {someOf(
            unpriced.map(({ name }) => name),
            MOST_NAMED,
          )}
          , which will print with a question mark.
        </p>
      )}
    </Panel>
  );
}

function sidesOf({ front, back }: Sheet<Entry>, rulebook: Rulebook): JSX.Element {
  const version = versionOf(rulebook.formula);
  return (
    <>
      <div class="sheet">
        {front.map((entry) => (entry ? <CardFront card={entry.card} rulebook={rulebook} /> : <div />))}
      </div>
      <div class="sheet">
        {back.map((entry) =>
          entry ? <CardBack card={entry.card} photo={photoOf(entry)} version={version} /> : <div />,
        )}
      </div>
    </>
  );
}

/** What the browser prints in place of the page. It is always drawn, as printing does not wait for photos to load. */
export function PrintedSheets({ roster, rulebook }: Props): JSX.Element {
  const cards = toPrint(roster);
  const { paper } = roster.content;
  const texts = JSON.stringify(rulebook.abilities.map(({ name }) => [name, wordingOf(name, rulebook.abilities)]));
  return (
    <div class="sheets" data-paper={paper}>
      <style>{`@page { size: ${paper} portrait; margin: 0; }`}</style>
      {sheetsOf(cards.length <= MOST_CARDS ? cards : []).map((sheet) => (
        <Steady
          on={[rulebook.formula, texts, ...sheet.front.flatMap((entry) => [entry, entry && photoOf(entry)])]}
          draw={() => sidesOf(sheet, rulebook)}
        />
      ))}
    </div>
  );
}
