import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { InputError } from "../../engine/errors.ts";
import { counted } from "../../report/figures.ts";
import type { Page } from "../../report/page.ts";
import { current } from "../work/store.ts";
import type { Answer } from "../workers/answerer.ts";
import { Blocks } from "./blocks.tsx";
import { Downloads } from "./downloads.tsx";
import type { Latest } from "./use-latest.ts";
import { Stopped, WorkBar } from "./work-bar.tsx";

export function statusOf({ value, error, isBusy }: Latest<Answer>): string {
  if (!value || error) return isBusy ? "Working…" : "";
  const { rows, scenario } = value.result;
  const trials = rows.reduce((most, row) => Math.max(most, row.trials), 0);
  const played = trials > 0 ? `${counted(trials, "simulated trial")}, seed ${scenario.seed}` : "Exact";
  const method = rows[0]?.method === "records" ? "Estimated from the games given" : played;
  if (value.saved) return isBusy ? "Working…" : method;
  return `${method}, ${isBusy ? "sharpening…" : "stopped early"}`;
}

export function Fault({ error }: { error: Error | undefined }): JSX.Element | undefined {
  return (
    error && (
      <p class="fault" role="alert">
        {error instanceof InputError ? error.message : `Something went wrong in oddsmith: ${error.message}`}
      </p>
    )
  );
}

/** The sentence, then any children, then everything else in each report. */
export function Report({ pages, children }: { pages: readonly Page[]; children?: ComponentChildren }): JSX.Element {
  const bodies = useMemo(() => pages.map(({ blocks }) => <Blocks blocks={blocks} />), [pages]);
  return (
    <>
      {pages.map(({ title, headline }, i) => (
        <article>
          {pages.length > 1 && <h3>{title}</h3>}
          <p class="headline">{headline}</p>
          {children}
          {bodies[i]}
        </article>
      ))}
    </>
  );
}

interface Props {
  title: string;
  /** For downloaded files, without an extension. */
  name: string;
  answer: Latest<Answer>;
  /** Stands in for the error, where a tab shows it better or elsewhere. */
  fault?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame around any answer: how far along it is, what went wrong, and its downloads. */
export function AnswerPanel({ title, name, answer, fault, children }: Props): JSX.Element {
  const { value, error, isBusy, progress, again } = answer;
  return (
    <section class="panel answer" aria-label="Answer" aria-busy={isBusy} data-stale={isBusy && !!value?.saved}>
      {isBusy && <progress value={progress} aria-hidden="true" />}
      <header>
        <h2>{title}</h2>
        <p class="status">{statusOf(answer)}</p>
      </header>
      <p class="unseen" role="status">
        {!isBusy && !error && value?.pages[0].headline}
      </p>
      {!isBusy && again && <Stopped again={again} />}
      {error ? (fault ?? <Fault error={error} />) : children}
      {isBusy && <WorkBar headway={answer} patience={1} onStop={answer.stop} />}
      <Downloads
        saved={isBusy || error ? undefined : value?.saved}
        name={name}
        isEditable={current().view.tab !== "scenario"}
      />
    </section>
  );
}

/** The rest of a report, which is drawn only once it is asked for. */
export function FullReport({ page }: { page: Page }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The full report, with rulings and method</summary>
      {isOpen && <Blocks blocks={page.blocks} />}
    </details>
  );
}
