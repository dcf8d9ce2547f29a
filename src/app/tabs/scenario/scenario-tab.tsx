import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { InputError } from "../../../engine/errors.ts";
import { listed } from "../../../report/figures.ts";
import { stemOf } from "../../library/document.ts";
import type { Doc } from "../../library/kind.ts";
import { AnswerPanel, Fault, Report } from "../../ui/answer-panel.tsx";
import { DocumentBar } from "../../ui/document-bar.tsx";
import { downloadDocument } from "../../ui/downloads.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { OpenButton } from "../../ui/open-files.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ask } from "../../ui/use-answer.ts";
import { type Latest, useLatest } from "../../ui/use-latest.ts";
import { allOf, edit } from "../../work/documents.ts";
import { allFiles } from "../../work/files.ts";
import { jobOn, stopJob } from "../../work/jobs.ts";
import { announce } from "../../work/store.ts";
import type { Answer } from "../../workers/answerer.ts";
import type { ShippedScenario } from "../../workers/catalogue.ts";
import { answerer } from "../../workers/page-workers.ts";
import { Editor, type Mark } from "./editor.tsx";
import { openScenario } from "./open-scenario.ts";
import { currentJob, runScenario } from "./scenario-job.ts";
import {
  fileNameOf,
  filesOf,
  openOnScenarioTab,
  RESULT,
  type SavedResult,
  SCENARIO,
  type Scenario,
} from "./scenario-work.ts";

const listScenarios = (): Promise<ShippedScenario[]> => answerer.call("scenarios", undefined);
const folderOf = ({ file }: ShippedScenario): string => file.split("/").slice(1, -1).join("/") || "scenarios";

function ShippedMenu({ open }: { open?: string }): JSX.Element {
  const { value: shipped = [] } = useLatest(listScenarios, true);
  const choose = (chosen: string): void => {
    const found = shipped.find(({ file }) => file === chosen);
    if (found) announce(`Opened ${found.file}`, () => openScenario(found.file, found.text));
  };
  return (
    <div class="field">
      <label for="shipped">Worked questions</label>
      <select id="shipped" onChange={(event) => choose(event.currentTarget.value)}>
        {!shipped.some(({ file }) => file === open) && <option selected>Choose one…</option>}
        {[...new Set(shipped.map(folderOf))].map((folder) => (
          <optgroup key={folder} label={folder}>
            {shipped
              .filter((scenario) => folderOf(scenario) === folder)
              .map(({ file, title }) => (
                <option value={file} selected={file === open}>
                  {title}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

/** The files that the scenario may name. Any can be kept from it, so that it reads a shipped file of the same name. */
function OwnFiles({ scenario, used }: { scenario: Doc<Scenario>; used: readonly string[] }): JSX.Element {
  const { files } = scenario.content;
  const offered = filesOf(scenario);
  const names = [...new Set([...allFiles().map(({ name }) => name), ...offered.keys()])];
  const offer = (name: string, isOn: boolean): void => {
    const id = isOn && allFiles().find((file) => file.name === name)?.id;
    edit(scenario, { files: { ...files, [name]: id ?? false } });
  };
  const read = used.map((name) => offered.get(name)?.name ?? name);
  return (
    <>
      <p class="hint">
        {read.length > 0
          ? `It read your own ${listed(read)}. Edits on other tabs do not reach a dropped file; Edit as text brings those.`
          : "Drop in a scenario or a saved Result, along with any roster, bestiary or formula that it names."}
      </p>
      {names.length > 0 && (
        <fieldset class="toggles">
          <legend>Your files that it may read</legend>
          {names.map((name) => (
            <Toggle key={name} label={name} value={offered.has(name)} onChange={(isOn) => offer(name, isOn)} />
          ))}
        </fieldset>
      )}
    </>
  );
}

function markOf(error: Error | undefined, file: string): Mark | undefined {
  if (!(error instanceof InputError) || error.place?.file !== file) return undefined;
  return { message: error.reason, line: error.place.line ?? 1, column: error.place.column ?? 1 };
}

function ReportPanel({ of, answer, hint }: { of: Doc; answer: Latest<Answer>; hint?: string }): JSX.Element {
  const { value, error } = answer;
  return (
    <AnswerPanel
      title={(!error && value?.pages[0].title) || "Report"}
      name={stemOf(of.name)}
      answer={answer}
      fault={<p class="hint">The report returns when the fault is mended.</p>}
    >
      {hint && <p class="hint">{hint}</p>}
      {value && <Report pages={value.pages} />}
    </AnswerPanel>
  );
}

function ResultBench({ result }: { result: Doc<SavedResult> }): JSX.Element {
  const question = useMemo(() => ({ scenario: result.content.json, file: result.name }), [result]);
  const answer = useLatest(ask, question);
  return (
    <div class="bench">
      <Panel title="Saved Result" actions={<OpenButton>Open files</OpenButton>}>
        <DocumentBar label="Scenario" kind={SCENARIO} open={result} others={allOf(RESULT)} />
        <ShippedMenu />
        <Fault error={answer.error} />
        <p class="hint">
          This report is as it was saved. To change its question, download the Scenario and drop that here.
        </p>
      </Panel>
      <ReportPanel of={result} answer={answer} />
    </div>
  );
}

function ScenarioBench({ scenario }: { scenario: Doc<Scenario> }): JSX.Element {
  const file = scenario.content.folder + fileNameOf(scenario);
  const job = currentJob(scenario);
  useLayoutEffect(() => {
    if (!job) runScenario(scenario);
  });
  const { value, error, progress, pace } = job ?? jobOn<unknown, Answer>(scenario.id) ?? {};
  const isBusy = !job || job.status === "running";
  // A finished answer that is still held at a stop belongs to an earlier run.
  const isBlank = job?.status === "stopped" && (!value || value.saved !== undefined);
  const answer = isBlank ? { isBusy } : { value, error, progress, pace, isBusy, stop: () => stopJob(scenario.id) };
  const kept = job?.input.kept && `This is ${job.input.kept.name}, kept from an earlier run. Run works it out again.`;
  const mark = useMemo(() => markOf(error, file), [error, file]);

  const actions = (
    <>
      <OpenButton>Open files</OpenButton>
      <button type="button" class="small" onClick={() => downloadDocument(scenario)}>
        Save as typed
      </button>
      <button type="button" class="small primary" onClick={() => runScenario(scenario, true)}>
        Run
      </button>
    </>
  );
  return (
    <div class="bench">
      <div class="column beside">
        <Panel title="Scenario" actions={actions}>
          <DocumentBar label="Scenario" kind={SCENARIO} open={scenario} others={allOf(RESULT)} />
          <ShippedMenu open={file} />
          <Editor
            key={scenario.id}
            text={scenario.content.text}
            mark={mark}
            onEdit={(text) => edit(scenario, { text })}
          />
          <Fault error={error} />
          <OwnFiles scenario={scenario} used={(!error && value?.used) || []} />
        </Panel>
      </div>
      <ReportPanel of={scenario} answer={answer} hint={isBlank ? "Stopped." : kept} />
    </div>
  );
}

export function ScenarioTab(): JSX.Element {
  const open = openOnScenarioTab();
  const { content } = open;
  return "json" in content ? (
    <ResultBench key={open.id} result={open as Doc<SavedResult>} />
  ) : (
    <ScenarioBench scenario={open as Doc<Scenario>} />
  );
}
