// Keeps a library in IndexedDB, and in step with every other window.
// A change lands on whatever is stored at that moment, within one transaction, so no window overwrites another.

import { attempt } from "../../engine/errors.ts";
import { type Change, changeSchema, record, type Stored, storedSchema } from "./document.ts";
import type { Library } from "./library.ts";
import { landed } from "./merge.ts";

const STORE = "documents";
/** The first estimate has the processor to itself for this long. */
const SAVE_AFTER_MS = 100;
/** localStorage holds about five million letters. */
const MOST_JOURNAL_LETTERS = 2_000_000;

export function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
  return outcome(request);
}

export class LibraryStorage {
  private readonly library: Library;
  private readonly name: string;
  private readonly onFailure: () => void;
  private readonly database: Promise<IDBDatabase>;
  private readonly channel: BroadcastChannel;
  private writing: Change[] = [];
  private readonly waiting = new Map<string, Change>();
  /** The ids of what other windows have changed. */
  private readonly stale = new Set<string>();
  private latest = Promise.resolve(true);
  private hasFailed = false;

  constructor(library: Library, name: string, onFailure: () => void) {
    this.library = library;
    this.name = name;
    this.onFailure = onFailure;
    this.database = openDatabase(name);
    this.channel = new BroadcastChannel(name);
  }

  /** Fills the library, and from then on saves it as it changes. */
  async start(): Promise<void> {
    this.latest = this.load().then(() => true, this.fail);
    this.channel.onmessage = ({ data }: MessageEvent<string[]>) => {
      for (const id of data) this.stale.add(id);
      void this.save();
    };
    await this.latest;
    this.library.subscribe((own) => {
      for (const change of own) record(this.waiting, change);
      if (own.length > 0) setTimeout(() => this.save(), SAVE_AFTER_MS);
    });
    document.addEventListener("visibilitychange", () => this.save());
    this.replayJournals();
    addEventListener("storage", () => this.replayJournals());
    addEventListener("pagehide", () => this.writeJournal());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    addEventListener("beforeunload", (event) => {
      const { length } = this.journal();
      if (length > (this.hasFailed ? 0 : MOST_JOURNAL_LETTERS)) event.preventDefault();
    });
  }

  /** Whether everything changed so far could be stored. */
  save(): Promise<boolean> {
    this.latest = this.latest.then(() => this.exchange()).then(() => true, this.fail);
    return this.latest;
  }

  private readonly fail = (): boolean => {
    if (!this.hasFailed) this.onFailure();
    this.hasFailed = true;
    return false;
  };

  private async load(): Promise<void> {
    const all = await outcome((await this.database).transaction(STORE).objectStore(STORE).getAll());
    const documents = all.flatMap((each) => storedSchema.safeParse(each).data ?? []);
    this.library.receive(documents.map((document) => [document.id, document]));
  }

  /** Writes what is waiting and reads what is stale. What could not be written is tried again with the next change. */
  private async exchange(): Promise<void> {
    if (this.waiting.size + this.stale.size + this.writing.length === 0) return;
    const batch = new Map(this.writing.map((change) => [change.id, change]));
    for (const change of this.waiting.values()) record(batch, change);
    this.writing = [...batch.values()];
    const ids = new Set([...batch.keys(), ...this.stale]);
    this.waiting.clear();
    this.stale.clear();

    const land = (change: Change | undefined, stored: Stored | undefined): Stored | undefined =>
      change ? landed(change, stored, this.library.isSound) : stored;
    const transaction = (await this.database).transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    const found = new Map<string, Stored | undefined>();
    for (const id of ids) {
      const request = store.get(id);
      request.onsuccess = () => {
        const document = land(batch.get(id), storedSchema.safeParse(request.result).data);
        found.set(id, document);
        if (batch.has(id)) void (document ? store.put(document) : store.delete(id));
      };
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.writing = [];
    this.hasFailed = false;
    if (batch.size > 0) this.channel.postMessage([...batch.keys()]);
    // What was changed meanwhile now starts from what is stored.
    for (const [id, before] of found) {
      const change = this.waiting.get(id);
      found.set(id, land(change, before));
      if (change) this.waiting.set(id, { id, before, after: found.get(id) });
    }
    this.library.receive(found);
  }

  private journal(): string {
    const unsaved = [...this.writing, ...this.waiting.values()];
    return unsaved.length > 0 ? JSON.stringify(unsaved) : "";
  }

  /** A page that is closing cannot wait for IndexedDB, so it leaves what is unsaved in localStorage, which is instant. */
  private writeJournal(): void {
    const journal = this.journal();
    if (journal) attempt(() => localStorage.setItem(`${this.name}:journal:${Date.now()}:${Math.random()}`, journal));
  }

  private replayJournals(): void {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    for (const key of keys.filter((each) => each.startsWith(`${this.name}:journal:`)).sort()) {
      const changes = attempt(() => changeSchema.array().parse(JSON.parse(localStorage[key]))) ?? [];
      localStorage.removeItem(key);
      this.library.apply(changes);
    }
  }
}
