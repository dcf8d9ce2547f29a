// What becomes of a scenario or a saved Result that is handed over.

import { InputError } from "../../../engine/errors.ts";
import { grouped } from "../../../engine/limits.ts";
import { baseName } from "../../../read/files.ts";
import type { Doc } from "../../library/kind.ts";
import { isEqual } from "../../library/merge.ts";
import { allOf, create, keep } from "../../work/documents.ts";
import type { Taker } from "../../work/intake.ts";
import { show } from "../../work/store.ts";
import { MOST_SCENARIO_LETTERS, RESULT, SCENARIO, type Scenario } from "./scenario-work.ts";

/** Shows a scenario, beside the others unless one of them is the same. `files` are the ids of those that came with it. */
export function openScenario(path: string, text: string, files: Scenario["files"] = {}): Doc<Scenario> {
  if (text.length > MOST_SCENARIO_LETTERS) {
    const reason = `The workbench edits up to ${grouped(MOST_SCENARIO_LETTERS)} characters. Open this with oddsmith run.`;
    throw new InputError(reason, { place: { file: path } });
  }
  const name = baseName(path);
  const folder = path.slice(0, path.length - name.length);
  const isSame = ({ content }: Doc<Scenario>): boolean =>
    isEqual(content, { text, folder, files: { ...content.files, ...files } });
  const scenario = allOf(SCENARIO).find(isSame) ?? create(SCENARIO, name, { text, folder, files });
  show([scenario.id], "scenario");
  return scenario;
}

export const takeScenario: Taker<"scenario"> = ({ file, contents }, { files }) => [
  `opened as the scenario "${openScenario(file, contents, files).name}".`,
];

export const takeResult: Taker<"result"> = ({ file, contents }) => {
  show([keep(RESULT, file, { json: contents }).id]);
  return ["opened as a saved Result."];
};
