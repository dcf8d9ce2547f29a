// The ways to hand the workbench a file: a button, dropping it on the page, and pasting stat blocks.

import type { ComponentChildren, JSX } from "preact";
import { freeName } from "../library/document.ts";
import { allFiles } from "../work/files.ts";
import { openFiles, type Wish } from "../work/intake.ts";
import { complain, current } from "../work/store.ts";

interface Props extends Wish {
  children: ComponentChildren;
}

/** With no wish, it takes any number of files of any sort, as a drop does. */
export function OpenButton({ children, ...wish }: Props): JSX.Element {
  const choose = async (input: HTMLInputElement): Promise<void> => {
    await openFiles([...(input.files ?? [])], wish).catch(complain);
    // Otherwise the same file, mended, could not be chosen again.
    input.value = "";
  };
  return (
    <label class="button small">
      {children}
      <input
        type="file"
        class="unseen"
        accept={wish.as === "photo" ? "image/*" : undefined}
        multiple={!wish.as}
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}

/** Text that is pasted on the Encounter tab, and not into a field, is taken as a new file. */
export function followPastes(): void {
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text").replace(/^\s+|[\r\n ]+$/g, "");
    const isTyped = target instanceof Element && target.matches(":read-write");
    if (!text || isTyped || current().view.tab !== "encounter") return;
    // Cells from a spreadsheet may be heroes too.
    const name = text.split("\n").every((line) => /\S.*\t/.test(line)) ? "pasted.tsv" : "pasted.txt";
    openFiles([new File([text], freeName(name, allFiles()))]).catch(complain);
  });
}

export function followDrops(): void {
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") openFiles([...event.dataTransfer.files]).catch(complain);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, handle, { capture: true });
}
