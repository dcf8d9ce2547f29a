// Keeps the browser's address a link to what is on the screen, and opens links that arrive.

import { InputError } from "../../engine/errors.ts";
import { readLink, writeLink } from "./link.ts";
import { complain, current, replaceWork, setWork, subscribe } from "./store.ts";

/** Safari allows a hundred changes of address in half a minute. */
const SETTLE_MS = 350;
/** An encounter holds its own monsters, so its link can do without a large bestiary. */
const MOST_BESTIARY_BYTES = 50_000;
/** Marks an address that this page has written or read. After a reload it may be older than the saved work. */
const OWN = "oddsmith";

async function showLink(): Promise<string | undefined> {
  const { work, files, used } = current();
  const carried = [...files].filter(([name, { size }]) =>
    work.tab === "encounter"
      ? name === work.encounter.bestiary?.file && size <= MOST_BESTIARY_BYTES
      : work.tab === "scenario" && (used.includes(name) || work.scenario.text.includes(name)),
  );
  const hash = await writeLink(work, new Map(carried));
  history.replaceState(OWN, "", hash ?? `#${work.tab}`);
  return hash && location.href;
}

/** The address that restores the open tab. */
export async function currentLink(): Promise<string> {
  const link = await showLink();
  if (!link) throw new InputError("This is too large for a link. Download the scenario and send that.");
  return link;
}

async function openLink(): Promise<void> {
  if (location.hash.length <= 1 || history.state === OWN) return;
  history.replaceState(OWN, "");
  const { work, files } = await readLink(location.hash);
  const isNews = work.tab in work && JSON.stringify(work[work.tab]) !== JSON.stringify(current().work[work.tab]);
  if (isNews || files.size > 0) await replaceWork(work, "Opened the work in the link.", files);
  else setWork(work);
}

export async function followAddress(): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(showLink, SETTLE_MS);
  });
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    return openLink().catch(complain);
  });
  await openLink().catch(complain);
}
