// Brings back what earlier visits left, and opens whatever the address holds.

import { attempt } from "../../engine/errors.ts";
import { LibraryStorage } from "../library/storage.ts";
import { followAddress, SHOWN } from "./address.ts";
import { allOf, takeIn } from "./documents.ts";
import { KINDS } from "./kinds.ts";
import { bringInReleased } from "./released-storage.ts";
import { complain, current, library, subscribe, TABS, update, viewSchema } from "./store.ts";

function warnUnsaved(): void {
  const text = "This browser will not store your work. Export the library before you leave.";
  update({ notice: { text, isFault: true } });
}

/** A new window starts where the last one was. */
function followView(key: string): void {
  let view = attempt(() => viewSchema.parse(JSON.parse(localStorage[key]))) ?? current().view;
  update({ view });
  subscribe(() => {
    if (view !== current().view) attempt(() => localStorage.setItem(key, JSON.stringify(current().view)));
    view = current().view;
  });
}

export async function restore(): Promise<void> {
  // Several sites may share one host, as on GitHub Pages.
  const site = location.pathname.replace(/index\.html$/, "");
  const name = `oddsmith:library:${site}`;
  const storage = new LibraryStorage(library, name, warnUnsaved);
  await storage.start();
  followView(`${name}:view`);
  await bringInReleased(site, () => storage.save()).catch(complain);
  takeIn(KINDS.flatMap((kind) => (allOf(kind).length > 0 ? [] : (kind.first ?? []))));
  // What is open stays open, whatever another window adds.
  const { view } = current();
  const open = TABS.flatMap((tab) => SHOWN[tab]()).map(({ id }) => id);
  update({ view: { ...view, recent: [...new Set([...view.recent, ...open])] } });
  await followAddress();
}
