import type { JSX } from "preact";
import type { Result } from "../../../engine/result.ts";
import { RPG_RULINGS } from "../../../games/rpg/rulings.ts";
import type { Surprise } from "../../../games/rpg/surprise.ts";
import { ESCAPE_RULE, VERDICT_RULE } from "../../../games/rpg/verdict.ts";
import { formatBrief } from "../../../report/figures.ts";
import { verdictText } from "../../../report/left-out.ts";
import { chartsOf } from "../../../report/page.ts";
import type { Doc } from "../../library/kind.ts";
import { AnswerPanel, FullReport } from "../../ui/answer-panel.tsx";
import { ChartFigure } from "../../ui/chart.tsx";
import { Select, Toggle } from "../../ui/fields.tsx";
import { Figures } from "../../ui/figures.tsx";
import { Panel } from "../../ui/panel.tsx";
import { RulingMenus } from "../../ui/rulings.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { edit, find, openOf } from "../../work/documents.ts";
import { byName } from "../../work/files.ts";
import { announce } from "../../work/store.ts";
import { BestiaryPanel } from "./bestiary-panel.tsx";
import {
  abilityFilesOf,
  BESTIARY,
  ENCOUNTER,
  type Encounter,
  fightScenario,
  PARTY,
  questionOf,
} from "./encounter-work.ts";
import { MonstersPanel } from "./monsters-panel.tsx";
import { PartyPanel } from "./party-panel.tsx";

const SURPRISES: Record<Surprise, string> = {
  none: "Nobody is surprised",
  heroes: "The heroes spring it",
  monsters: "The monsters spring it",
};

function Danger({ result }: { result: Result }): JSX.Element {
  const [{ metrics, labels }] = result.rows;
  const chance = formatBrief(metrics.death, result.metrics.death);
  const wipes = metrics.overrun ? ["wipe", "overrun"] : ["wipe"];
  const verdict = <span class="verdict">{verdictText(labels)}</span>;
  return (
    <>
      <div class="gauge" data-verdict={labels.verdict}>
        <p>
          <strong>{chance}</strong> chance that a hero dies
        </p>
        {verdict}
        <div class="meter">
          <i style={{ width: `${100 * metrics.death.value}%` }} />
        </div>
      </div>
      <div class="gist" data-verdict={labels.verdict} aria-hidden="true">
        A hero dies: {chance} {verdict}
      </div>
      <Figures result={result} names={["death", ...wipes, "win", "rounds", "injuries"]} />
    </>
  );
}

function TablePanel({ encounter }: { encounter: Doc<Encounter> }): JSX.Element {
  const { surprise, rulings, abilities } = encounter.content;
  return (
    <Panel title="At the table">
      <Select
        label="Surprise"
        value={surprise}
        options={Object.keys(SURPRISES) as Surprise[]}
        wording={(side) => SURPRISES[side]}
        onChange={(side) => edit(encounter, { surprise: side })}
      />
      {abilityFilesOf(encounter).map(({ id, name }) => (
        <div key={id}>
          <Toggle
            label={`Abilities of ${name}`}
            value
            onChange={() =>
              announce(`Took ${name} out of play`, () =>
                edit(encounter, { abilities: abilities.filter((other) => other !== id) }),
              )
            }
          />
        </div>
      ))}
      <details>
        <summary>Rulings, where the game is silent</summary>
        <RulingMenus book={RPG_RULINGS} chosen={rulings} onChange={(chosen) => edit(encounter, { rulings: chosen })} />
      </details>
    </Panel>
  );
}

export function EncounterTab(): JSX.Element {
  const [encounter, party] = [openOf(ENCOUNTER), openOf(PARTY)];
  const bestiary = find(BESTIARY, encounter.content.bestiary);
  const answer = useAnswer(questionOf(fightScenario(encounter, party), byName(abilityFilesOf(encounter)), party));
  const { value } = answer;
  return (
    <div class="bench">
      <div class="column">
        <MonstersPanel encounter={encounter} />
        <PartyPanel party={party} />
        <TablePanel encounter={encounter} />
      </div>
      <div class="column beside">
        <AnswerPanel title="Will it kill the party?" name="encounter" answer={answer}>
          {value && (
            <>
              <Danger result={value.result} />
              <p class="headline">{value.pages[0].headline}</p>
              <p class="hint">{"overrun" in value.result.metrics ? `${VERDICT_RULE} ${ESCAPE_RULE}` : VERDICT_RULE}</p>
              {!bestiary &&
                chartsOf(value.pages[0].blocks)
                  .slice(0, 1)
                  .map((chart) => <ChartFigure chart={chart} />)}
              <FullReport page={value.pages[0]} />
            </>
          )}
        </AnswerPanel>
        {bestiary && <BestiaryPanel key={bestiary.id} bestiary={bestiary} encounter={encounter} party={party} />}
      </div>
    </div>
  );
}
