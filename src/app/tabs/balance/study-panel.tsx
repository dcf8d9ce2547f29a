// A kept study: whether it still holds, the prices that it proposes, and its report.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { attempt } from "../../../engine/errors.ts";
import { counted, listed } from "../../../report/figures.ts";
import type { Page } from "../../../report/page.ts";
import type { Doc } from "../../library/kind.ts";
import { AnswerPanel, Report } from "../../ui/answer-panel.tsx";
import { Blocks } from "../../ui/blocks.tsx";
import { Select } from "../../ui/fields.tsx";
import { ask } from "../../ui/use-answer.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { show } from "../../work/store.ts";
import type { Roster } from "../cards/cards-work.ts";
import type { Rulebook } from "../cards/pricing.ts";
import { type Addition, abilitiesPricedBy, additionsOf } from "./ability-points.ts";
import { type Question, type Study, studiesOf } from "./balance-work.ts";
import { exploitOf, fieldExploit } from "./field-exploit.ts";
import { accept, type Offer, offerOf, proposedBy, unmatchedIn } from "./new-prices.ts";
import { basisOf } from "./scenarios.ts";

const ACCEPTING: Partial<Record<Question, string>> = {
  fit: "Price the cards with it",
  rebalance: "Accept the rebalance",
};

/** More changes than this would push the report out of sight. */
const MOST_UNFOLDED = 24;

interface Props {
  roster: Doc<Roster>;
  rulebook: Rulebook;
  study: Doc<Study>;
}

function Additions({ priced, additions }: { priced: string[]; additions: Addition[] }): JSX.Element {
  if (additions.length === 0)
    return <p class="caution">No card has {listed(priced, "or")} yet. Tick one under Abilities, on the Cards tab.</p>;
  return (
    <div class="additions">
      <ul aria-label="What the abilities add">
        {additions.map(({ text }) => (
          <li>{text}</li>
        ))}
      </ul>
      <p class="hint">
        {additions.some(({ own }) => own) &&
          "Your points are taken as the card's price without the ability, and change by the same percentage as the formula's cost. "}
        These figures are only as sure as the fitted numbers above.
      </p>
    </div>
  );
}

function OfferBox({ offer, roster, rulebook, study }: Props & { offer: Offer }): JSX.Element {
  const { changes, cautions, isOfPoints, isTaken, formula } = offer;
  if (isTaken) return <p class="offer is-taken">✓ The cards have these prices.</p>;
  return (
    <div class="offer">
      <div class="line">
        <p>
          <b>{counted(changes.length, "price")} would change</b>,{" "}
          {isOfPoints ? "as your own points" : `under the formula ${formula.version}`}.
        </p>
        <button type="button" class="primary" onClick={() => accept(offer, roster, rulebook, study)}>
          {offer.additions ? "Change my points" : (ACCEPTING[study.content.question] ?? "Use the fair prices")}
        </button>
      </div>
      {cautions.map((caution) => (
        <p class="caution">{caution}</p>
      ))}
      <details open={changes.length <= MOST_UNFOLDED}>
        <summary>Each change</summary>
        <ul aria-label="Changes of price">
          {changes.map((change) => (
            <li>{change}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}

/** An audit's first block of code is its exploit as a file. A button stands in for that and the line that leads to it. */
function partedAtExploit(pages: readonly Page[]): { pages: readonly Page[]; rest?: JSX.Element } {
  const [{ blocks }] = pages;
  const at = pages.length === 1 ? blocks.findIndex(({ type }) => type === "code") : -1;
  if (at < 0) return { pages };
  return { pages: [{ ...pages[0], blocks: blocks.slice(0, at - 1) }], rest: <Blocks blocks={blocks.slice(at + 1)} /> };
}

export function StudyPanel(props: Props): JSX.Element {
  const { roster, rulebook, study } = props;
  const { question, json, basis } = study.content;
  const answer = useLatest(
    ask,
    useMemo(() => ({ scenario: json, file: "study.json" }), [json]),
  );
  const { value } = answer;
  // A study from a link may hold any Result.
  const proposed = useMemo(() => value && attempt(() => proposedBy(question, value.result)), [value]);
  const { entries, isByPoints = false } = roster.content;
  const priced = value && proposed && question === "fit" ? abilitiesPricedBy(value.result) : [];
  const additions = proposed && priced.length > 0 ? additionsOf(priced, proposed, entries, isByPoints) : undefined;
  const ofOwnPoints = isByPoints ? additions : undefined;
  const hasNothingToOffer = ofOwnPoints?.every(({ own }) => !own);
  const offer =
    value && proposed && !hasNothingToOffer
      ? offerOf(proposed, value.result, roster, rulebook, ofOwnPoints)
      : undefined;
  const isChecked = value && question === "games" && value.result.scenario.baseline !== undefined;
  const unmatched = (isChecked && attempt(() => unmatchedIn(value.result, roster))) || [];
  const exploit = value && question === "audit" ? exploitOf(value.result) : undefined;
  const parted = useMemo(() => value && exploit && partedAtExploit(value.pages), [value]);
  const now = basisOf(roster, rulebook, question);
  // Taking up its own prices does not outdate it, but a change to any that it left alone does.
  const hasOwnPrices = offer?.isTaken && (basis.taken ?? now.prices) === now.prices;
  const changed = Object.keys(now).filter((part) => now[part] !== basis[part] && !(part === "prices" && hasOwnPrices));
  const studies = new Map(studiesOf(roster, question).map((each) => [each.id, each]));
  const when = (id: string): string =>
    new Date(studies.get(id)?.content.at ?? 0).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return (
    <AnswerPanel title={study.name} name={study.name} answer={answer}>
      {studies.size > 1 && (
        <Select
          label="Kept results"
          value={study.id}
          options={[...studies.keys()]}
          wording={(id) => `${studies.get(id)?.name}, ${when(id)}`}
          onChange={(id) => show([id])}
        />
      )}
      {value && changed.length > 0 && (
        <p class="caution">
          <b>Out of date.</b> The {listed(changed)} have changed since this was worked out.
        </p>
      )}
      {value && (
        <Report pages={parted?.pages ?? value.pages}>
          {additions && <Additions priced={priced} additions={additions} />}
          {unmatched.length > 0 && <p class="caution">{unmatched.join(" ")}</p>}
          {offer && <OfferBox {...props} offer={offer} />}
          {question === "games" && (
            <p class="hint">
              {offer
                ? "Only prices that these games show to be off are changed."
                : value.result.scenario.baseline
                  ? `These games show no price in ${roster.name} to be off.`
                  : `No price in ${roster.name} was checked.`}{" "}
              Cards are matched by name, and it takes two to set the scale.
            </p>
          )}
        </Report>
      )}
      {exploit && parted?.rest && (
        <div>
          <button type="button" onClick={() => fieldExploit(roster, exploit)}>
            Field it on the Cards tab
          </button>
          {parted.rest}
        </div>
      )}
    </AnswerPanel>
  );
}
