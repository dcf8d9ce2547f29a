// The documents of the Scenario tab.

import * as z from "zod";
import { extensionOf, stemOf } from "../../library/document.ts";
import { type Doc, defineKind, firstOf, type StartedKind } from "../../library/kind.ts";
import { allOf, openOf } from "../../work/documents.ts";
import { allFiles, type Bytes } from "../../work/files.ts";
import { lastShown, show } from "../../work/store.ts";

/** It is read again at every keystroke. */
export const MOST_SCENARIO_LETTERS = 1_000_000;

const scenarioSchema = z.strictObject({
  text: z.string(),
  /** Where a worked question stands among the shipped files, such as "scenarios/rpg/". */
  folder: z.string().default(""),
  /** The id of the file that each name stands for, once it has come with one or read one. False is none of the user's. */
  files: z.record(z.string(), z.union([z.string(), z.literal(false)])).default({}),
});

const resultSchema = z.strictObject({
  /** As the command would save it. */
  json: z.string(),
  /** If it was worked out here: from which text, and a digest of the files that were read. */
  asked: z.strictObject({ text: z.string(), files: z.string() }).optional(),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type SavedResult = z.output<typeof resultSchema>;

const FIRST_TEXT = `# Change anything, and the report follows.
kind: fight
title: How many goblins are too many?
heroes: { name: Hero, count: 4, armor: 1 }
monsters: { name: Goblin, hp: 5, damage: 2 }
precision: 0.005
sweep:
  monsters.count: { from: 1, to: 8 }
  heroes.stance: [low, normal, high]
`;

/** The name that it is read and saved under. One that was opened as JSON may since have been typed over in YAML. */
export function fileNameOf({ name, content }: Doc<Scenario>): string {
  const isJson = /^\s*(\/[/*]|(\[\s*)?\{\s*["/])/.test(content.text);
  return /^\.jsonc?$/i.test(extensionOf(name)) && !isJson ? `${stemOf(name)}.yaml` : name;
}

export const SCENARIO: StartedKind<Scenario> = defineKind({
  name: "scenario",
  heading: "Scenarios",
  schema: scenarioSchema,
  first: [firstOf("scenario", "my-scenario.yaml", scenarioSchema.parse({ text: FIRST_TEXT }))],
  isFile: true,
  toFile: (scenario) => [fileNameOf(scenario), scenario.content.text],
  open: ({ id }) => show([id], "scenario"),
});

export const RESULT = defineKind({
  name: "result",
  heading: "Results",
  schema: resultSchema,
  isFile: true,
  toFile: ({ name, content }) => [name, `${content.json.trimEnd()}\n`],
  open: ({ id }) => show([id], "scenario"),
});

export function openOnScenarioTab(): Doc<Scenario> | Doc<SavedResult> {
  return lastShown([...allOf(SCENARIO), ...allOf(RESULT)]) ?? openOf(SCENARIO);
}

/** The user's files by the names under which a scenario finds them. A worked question has only those given to it. */
export function filesOf({ content }: Doc<Scenario>): Map<string, Doc<Bytes>> {
  const all = allFiles();
  const files = new Map((content.folder ? [] : all).map((file) => [file.name, file]));
  for (const [name, id] of Object.entries(content.files)) {
    const file = all.find((each) => each.id === id);
    if (file) files.set(name, file);
    else if (id === false) files.delete(name);
  }
  return files;
}
