// Files handed to the Scenario tab: a scenario or a saved Result to show, and the files that it names.

import { InputError } from "../../../engine/errors.ts";
import { grouped } from "../../../engine/limits.ts";
import { listed } from "../../../report/figures.ts";
import type { Handed } from "../../ui/open-files.tsx";
import { replaceWork } from "../../work/store.ts";
import { MOST_SCENARIO_LETTERS } from "./scenario-work.ts";

export async function openScenario(handed: Handed[]): Promise<void> {
  const [scenario] = handed.flatMap((each) => (each.sort === "scenario" ? { file: each.file, text: each.text } : []));
  if (scenario && scenario.text.length > MOST_SCENARIO_LETTERS) {
    const reason = `The workbench edits up to ${grouped(MOST_SCENARIO_LETTERS)} characters. Open this with oddsmith run.`;
    throw new InputError(reason, { place: { file: scenario.file } });
  }
  const files = new Map(handed.filter(({ file }) => file !== scenario?.file).map(({ file, blob }) => [file, blob]));
  const opened = scenario ? `Opened ${scenario.file}.` : "";
  const kept = files.size > 0 ? `Scenarios can now name ${listed([...files.keys()])}.` : "";
  await replaceWork({ tab: "scenario", ...(scenario && { scenario }) }, `${opened} ${kept}`.trim(), files);
}
