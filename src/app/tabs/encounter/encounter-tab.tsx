import type { JSX } from "preact";
import { counted } from "../../../report/figures.ts";
import { AnswerPanel, FullReport } from "../../ui/answer-panel.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import { edit, openOf } from "../../work/documents.ts";
import { byName } from "../../work/files.ts";
import { AddToDungeon } from "../session/add-to-dungeon.tsx";
import { useAbilities } from "./abilities.tsx";
import { BestiaryPanel } from "./bestiary-panel.tsx";
import { BudgetView } from "./budget.tsx";
import { Danger, RiskFigures, VerdictRule } from "./danger.tsx";
import { abilityFilesOf, ENCOUNTER, fightScenario, PARTY } from "./encounter-work.ts";
import { MonstersPanel } from "./monsters-panel.tsx";
import { PartyPanel } from "./party-panel.tsx";
import { SurpriseField, TablePanel } from "./table-panel.tsx";
import { UnlikeBestiary } from "./unlike-bestiary.tsx";
import { useBestiary } from "./use-bestiary.ts";
import { totalOf, useBudget } from "./use-budget.ts";

export function EncounterTab(): JSX.Element {
  const [encounter, party] = [openOf(ENCOUNTER), openOf(PARTY)];
  const { monsters, surprise } = encounter.content;
  const answer = useAnswer({ scenario: fightScenario(encounter, party), own: byName(abilityFilesOf(encounter)) });
  const { value, isBusy } = answer;
  const abilities = useAbilities(encounter, party);
  const bestiary = useBestiary(encounter, party, isBusy);
  // The ranking is what a GM looks at first, so it has the processor first.
  const budget = useBudget(encounter, party, bestiary, isBusy || Boolean(bestiary?.ranking.isBusy));
  const { scale } = budget;
  const total = scale && totalOf(monsters, scale);
  return (
    <div class="bench gm">
      <div class="column">
        {bestiary && (
          <BestiaryPanel
            key={bestiary.document.id}
            bestiary={bestiary}
            encounter={encounter}
            scale={scale}
            isWaiting={isBusy}
          />
        )}
        <MonstersPanel encounter={encounter} abilities={abilities} />
        <div class="column afterwards">
          <PartyPanel party={party} abilities={abilities} />
          <TablePanel table={encounter} party={party}>
            <SurpriseField value={surprise} onChange={(side) => edit(encounter, { surprise: side })} />
          </TablePanel>
        </div>
      </div>
      <div class="column beside">
        <AnswerPanel title="Will it kill the party?" name="encounter" answer={answer}>
          {value && (
            <>
              <Danger result={value.result} more={total ? counted(total, "point") : undefined} />
              <UnlikeBestiary
                holder="fight"
                monsters={monsters}
                bestiary={bestiary}
                onChange={(taken) => edit(encounter, { monsters: taken })}
              />
              <RiskFigures result={value.result} names={["win", "rounds", "injuries"]} />
              <BudgetView encounter={encounter} budget={budget} />
              <AddToDungeon encounter={encounter} />
              <p class="headline">{value.pages[0].headline}</p>
              <VerdictRule result={value.result} />
              <FullReport page={value.pages[0]} />
            </>
          )}
        </AnswerPanel>
      </div>
    </div>
  );
}
