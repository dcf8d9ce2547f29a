import type { JSX } from "preact";
import { DIALECTS, type Dialect, TOOL_NAMES } from "../../../dice/notation/dialects.ts";
import { DICE_LIMITS } from "../../../dice/notation/limits.ts";
import { InputError } from "../../../engine/errors.ts";
import type { Doc } from "../../library/kind.ts";
import { AnswerPanel, Fault, Report } from "../../ui/answer-panel.tsx";
import { DocumentBar } from "../../ui/document-bar.tsx";
import { RemoveButton, Select, Toggle } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { edit, openOf } from "../../work/documents.ts";
import { MOST_EXPRESSIONS, ODDS, type OddsWork, oddsScenario } from "./odds-work.ts";

const EXAMPLES = {
  "4d6dl1": "Drop the lowest die",
  "2d20kh1+5": "Keep the highest: advantage",
  "3d6!": "Sixes explode",
  "2d6ro<=2": "Reroll ones and twos, once",
  "(3d6)rr<=9": "Reroll the whole roll",
  "8d10>=7": "Count successes",
  "5d10>=7ds10": "A 10 is two successes",
  "3d{0,1,1,2}": "Dice with your own faces",
  "4dF": "Fate dice",
  "1d20+5 > 1d20+3": "One roll against another",
};

function DiceFields({ odds, notes }: { odds: Doc<OddsWork>; notes: readonly string[] }): JSX.Element {
  const { expressions, bands, fractions, dialect } = odds.content;
  const set = (changed: string[]): void => edit(odds, { expressions: changed });
  const compare = (
    <button
      type="button"
      class="small"
      disabled={expressions.length >= MOST_EXPRESSIONS}
      onClick={() => set([...expressions, "2d6+1"])}
    >
      Compare another
    </button>
  );
  return (
    <Panel title="Dice" actions={compare}>
      <DocumentBar label="Dice" kind={ODDS} open={odds} />
      {expressions.map((expression, i) => (
        <div class="line">
          <input
            class="dice"
            aria-label={`Dice expression ${i + 1}`}
            placeholder="2d6+1"
            maxLength={DICE_LIMITS.characters}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            value={expression}
            onInput={(event) => set(expressions.with(i, event.currentTarget.value))}
          />
          {expressions.length > 1 && (
            <RemoveButton what={`expression ${i + 1}`} onClick={() => set(expressions.toSpliced(i, 1))} />
          )}
        </div>
      ))}
      {notes.map((note) => (
        <p class="hint" role="note">
          {note}
        </p>
      ))}
      <Select<Dialect | "">
        label="Dialect"
        value={dialect ?? ""}
        options={["", ...DIALECTS]}
        wording={(option) => (option ? TOOL_NAMES[option] : "Either, with a note where they differ")}
        onChange={(chosen) => edit(odds, { dialect: chosen || undefined })}
      />
      <div class="field">
        <label for="bands">Bands</label>
        <input
          id="bands"
          placeholder="rpg, or miss: 6 or less, hit: 7+"
          autocapitalize="off"
          value={bands}
          onInput={(event) => edit(odds, { bands: event.currentTarget.value })}
        />
      </div>
      <div>
        <Toggle label="Exact fractions" value={fractions} onChange={(isOn) => edit(odds, { fractions: isOn })} />
      </div>
    </Panel>
  );
}

function Examples({ onPick }: { onPick(expression: string): void }): JSX.Element {
  return (
    <details class="panel-fold" open={matchMedia("(min-width: 60rem)").matches}>
      <summary>Notation to try</summary>
      <dl class="examples">
        {Object.entries(EXAMPLES).map(([expression, meaning]) => (
          <>
            <dt>
              <button type="button" class="small" onClick={() => onPick(expression)}>
                {expression}
              </button>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </details>
  );
}

export function OddsTab(): JSX.Element {
  const odds = openOf(ODDS);
  const scenario = oddsScenario(odds.content);
  const answer = useAnswer(scenario && { scenario });
  const { value, error } = answer;
  // The reason quotes the expression, so its path in a scenario that nobody wrote would only distract.
  const fault = error instanceof InputError && error.path[0] !== "bands" ? new InputError(error.reason) : error;
  return (
    <div class="bench">
      <div class="column">
        <DiceFields odds={odds} notes={scenario && value && !error ? value.result.notes : []} />
        <Examples onPick={(picked) => edit(odds, { expressions: odds.content.expressions.with(-1, picked) })} />
      </div>
      <AnswerPanel
        title="The odds"
        name="odds"
        answer={scenario ? answer : { isBusy: false }}
        fault={<Fault error={fault} />}
      >
        {scenario ? value && <Report pages={value.pages} /> : <p class="hint">Type some dice, such as 2d6+1.</p>}
      </AnswerPanel>
    </div>
  );
}
