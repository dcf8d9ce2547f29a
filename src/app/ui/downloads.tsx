import type { JSX } from "preact";
import { TEXT_FORMATS, type TextFormat } from "../../report/render.ts";
import type { Stored } from "../library/document.ts";
import { kindOf, understand } from "../library/kind.ts";
import { writeLibrary } from "../library/library-file.ts";
import { openScenario } from "../tabs/scenario/open-scenario.ts";
import { announce, complain, tell } from "../work/store.ts";
import { painter } from "../workers/page-workers.ts";
import { pngOf } from "./pictures.ts";

type Download = TextFormat | "png" | "yaml";

const DOWNLOADS: Download[] = ["yaml", ...TEXT_FORMATS, "png"];
const LABELS: Partial<Record<Download, string>> = { yaml: "Scenario", table: "Text", md: "Markdown" };

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** One that this release cannot read goes as a library of its own. */
export function downloadDocument(stored: Stored): void {
  const document = understand(stored);
  download(...((document && kindOf(stored)?.toFile(document)) ?? [`${stored.name}.json`, writeLibrary([stored])]));
  const lack = document && kindOf(stored)?.leavesOut?.(document);
  if (lack) tell(lack);
}

async function downloadAs(format: Download, saved: Blob, name: string): Promise<void> {
  const text = await painter.call("write", { saved, format: format === "png" ? "svg" : format });
  download(`${name}.${format === "table" ? "txt" : format}`, format === "png" ? await pngOf(text) : text);
}

async function editAsScenario(saved: Blob, name: string): Promise<void> {
  const text = await painter.call("write", { saved, format: "yaml" });
  announce("Opened it as a scenario", () => openScenario(`${name}.yaml`, text));
}

interface Props {
  saved: Blob | undefined;
  name: string;
  /** Whether to offer the way to the Scenario tab. */
  isEditable?: boolean;
}

/** A button for each format. They wait for `saved`, so that a rough estimate is never taken for the answer. */
export function Downloads({ saved, name, isEditable }: Props): JSX.Element {
  return (
    <fieldset class="downloads" disabled={!saved}>
      <legend>Download</legend>
      {DOWNLOADS.map((format) => (
        <button type="button" class="small" onClick={() => saved && downloadAs(format, saved, name).catch(complain)}>
          {LABELS[format] ?? format.toUpperCase()}
        </button>
      ))}
      {isEditable && (
        <button type="button" class="small apart" onClick={() => saved && editAsScenario(saved, name).catch(complain)}>
          Edit as text
        </button>
      )}
    </fieldset>
  );
}
