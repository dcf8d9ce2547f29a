// Which document a panel shows, with the ways to rename it, copy it and start another.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyOf } from "../library/adopt.ts";
import { newId, type Stored } from "../library/document.ts";
import type { Doc, StartedKind } from "../library/kind.ts";
import { allOf, duplicate, rename, takeIn } from "../work/documents.ts";
import { library, show } from "../work/store.ts";
import { NameField, Select } from "./fields.tsx";

export function DocumentName({ document }: { document: Stored }): JSX.Element {
  return (
    <NameField
      label={`Name of ${document.name}`}
      value={document.name}
      onChange={(name) => rename(document, name)}
      isPatient
    />
  );
}

function startAnother({ first }: StartedKind, label: string): void {
  const [head, ...parts] = copyOf(first, newId);
  const name = head.name.replace(/^(m)y/i, (_, m) => (m === "M" ? "New" : "new"));
  library.step(`Made a new ${label.toLowerCase()}`, () => takeIn([{ ...head, name }, ...parts]));
  show([head.id]);
}

interface Props {
  /** Such as "Party". */
  label: string;
  kind: StartedKind;
  open: Doc;
  /** Documents of other kinds that the panel can show. */
  others?: readonly Doc[];
}

export function DocumentBar({ label, kind, open, others = [] }: Props): JSX.Element {
  const [isRenaming, setRenaming] = useState(false);
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bar.current?.querySelector("input")?.select(), [isRenaming]);
  const names = new Map([...allOf(kind), ...others, open].map(({ id, name }) => [id, name]));
  const what = label.toLowerCase();
  const finish = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    // Otherwise the key would go on to press the button.
    event.preventDefault();
    bar.current?.querySelector("button")?.focus();
  };
  return (
    <div class="document-bar" ref={bar}>
      {isRenaming ? (
        // biome-ignore lint/a11y/noStaticElementInteractions: these only hear that the box within is done with.
        <div key="name" class="field" onFocusOut={() => setRenaming(false)} onKeyDown={finish}>
          <span>Its name</span>
          <DocumentName document={open} />
        </div>
      ) : (
        <Select
          label={`Saved ${what}`}
          value={open.id}
          options={[...names.keys()]}
          wording={(id) => names.get(id) ?? ""}
          onChange={(id) => show([id])}
        />
      )}
      <div class="actions">
        <button type="button" class="small" aria-label={`Rename ${what}`} onClick={() => setRenaming(true)}>
          Rename
        </button>
        <button type="button" class="small" aria-label={`Copy ${what}`} onClick={() => show([duplicate(open)])}>
          Copy
        </button>
        <button type="button" class="small" aria-label={`New ${what}`} onClick={() => startAnother(kind, label)}>
          New
        </button>
      </div>
    </div>
  );
}
