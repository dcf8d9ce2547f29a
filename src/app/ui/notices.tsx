// What stands on every tab: the latest notice, and the jobs that are running out of sight.

import type { JSX } from "preact";
import { kindOf, understand } from "../library/kind.ts";
import { SHOWN } from "../work/address.ts";
import { type Job, runningJobs, stopJob } from "../work/jobs.ts";
import { current, library, type Notice, undo, update } from "../work/store.ts";
import { Scroller } from "./scroller.tsx";

const MOST_NOTES_SHOWN = 300;

function NoticeBar({ notice: { text, items, isFault, step } }: { notice: Notice }): JSX.Element {
  return (
    <div class={isFault ? "notice is-fault" : "notice"} role={isFault ? "alert" : undefined}>
      {items ? (
        <Scroller>
          {items.map((item) => (
            <>
              <p class={item.isFault ? "refused" : undefined}>{item.text}</p>
              {item.notes.length > 0 && (
                <ul>
                  {item.notes.slice(0, MOST_NOTES_SHOWN).map((note) => (
                    <li>{note}</li>
                  ))}
                  {item.notes.length > MOST_NOTES_SHOWN && <li>And {item.notes.length - MOST_NOTES_SHOWN} more.</li>}
                </ul>
              )}
            </>
          ))}
        </Scroller>
      ) : (
        <p>{text}</p>
      )}
      {step && step === library.done.at(-1) && (
        <button type="button" class="small" onClick={undo}>
          Undo
        </button>
      )}
      <button type="button" class="icon" aria-label="Dismiss" onClick={() => update({ notice: undefined })}>
        ×
      </button>
    </div>
  );
}

function JobBar({ job: { subject, progress } }: { job: Job }): JSX.Element {
  const stored = library.documents.get(subject);
  const document = stored && understand(stored);
  const name = stored?.name ?? "A job";
  return (
    <div class="job">
      <p>{name} is running</p>
      <progress value={progress} aria-label={`Progress of ${name}`} />
      {document && (
        <button type="button" class="small" onClick={() => kindOf(document)?.open?.(document)}>
          Show
        </button>
      )}
      <button type="button" class="small" aria-label={`Stop ${name}`} onClick={() => stopJob(subject)}>
        Stop
      </button>
    </div>
  );
}

export function Jobs(): JSX.Element {
  const shown = SHOWN[current().view.tab]().map(({ id }) => id);
  return (
    <>{runningJobs().flatMap((job) => (shown.includes(job.subject) ? [] : <JobBar key={job.subject} job={job} />))}</>
  );
}

export function Notices(): JSX.Element {
  const { notice } = current();
  return (
    <div class="notices" aria-live="polite">
      {notice && <NoticeBar notice={notice} />}
    </div>
  );
}
