// Brings in, once, what the first release left in this browser. It is only read, so that release can still open it.

import { attempt } from "../../engine/errors.ts";
import { outcome } from "../library/storage.ts";
import { base64Of, toBase64 } from "./base64.ts";
import { takeIn } from "./documents.ts";
import { FILE } from "./files.ts";
import { type Bundle, fromSnapshot, RELEASED_TABS, type ReleasedTab, type Shelves, withFiles } from "./released.ts";
import { isTab, show, update } from "./store.ts";

async function readShelves(): Promise<Shelves> {
  const request = indexedDB.open("oddsmith");
  // There is none to read, and asking must not make one.
  request.onupgradeneeded = () => request.transaction?.abort();
  request.addEventListener("error", (event) => event.preventDefault());
  const database = await outcome(request).catch(() => undefined);
  const read = async (shelf: string): Promise<Map<string, string>> => {
    if (!database?.objectStoreNames.contains(shelf)) return new Map();
    const store = database.transaction(shelf).objectStore(shelf);
    const [names, blobs] = await Promise.all([outcome(store.getAllKeys()), outcome<Blob[]>(store.getAll())]);
    const contents = await Promise.all(blobs.map(base64Of));
    return new Map(names.map((name, i) => [String(name), contents[i]]));
  };
  const shelves = { files: await read("files"), photos: await read("photos") };
  database?.close();
  return shelves;
}

function bundleOf(tab: ReleasedTab, json: string, shelves: Shelves): Bundle {
  const bundle = attempt(() => fromSnapshot(tab, JSON.parse(json), shelves));
  if (bundle) return bundle;
  const name = `unreadable-${tab}.json`;
  update({ notice: { text: `Some saved work could not be read. It is in the Library as ${name}.`, isFault: true } });
  const content = { bytes: toBase64(new TextEncoder().encode(json)) };
  return { documents: [{ id: `@unreadable-${tab}`, kind: FILE.name, name, content }], open: [] };
}

/** The release kept one copy for the next window and one for each open window, and the two may differ. */
export async function bringInReleased(site: string, save: () => Promise<boolean>): Promise<void> {
  const keyOf = (part: string): string => `oddsmith:1:${site}:${part}`;
  const stores = (attempt(() => [localStorage, sessionStorage]) ?? []).filter(
    (store) => !store[keyOf("moved")] && ["tab", ...RELEASED_TABS].some((part) => store[keyOf(part)]),
  );
  if (stores.length === 0) return;
  const shelves = await readShelves();
  for (const store of stores) {
    const read = (part: string): string | undefined => store[keyOf(part)] ?? stores[0][keyOf(part)];
    const bundles = RELEASED_TABS.flatMap((tab) => {
      const json = read(tab);
      return json ? bundleOf(tab, json, shelves) : [];
    });
    const { documents, open } = withFiles(bundles, shelves);
    const ids = takeIn(documents);
    const tab = String(read("tab")).replaceAll('"', "");
    show(
      open.map((id) => ids.get(id) ?? id),
      isTab(tab) ? tab : undefined,
    );
  }
  if (await save()) for (const store of stores) attempt(() => store.setItem(keyOf("moved"), "true"));
}
