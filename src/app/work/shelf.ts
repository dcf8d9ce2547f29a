// The user's files and photos, kept in IndexedDB because they are too large for localStorage.

export const SHELVES = ["files", "photos"] as const;
export type Shelf = (typeof SHELVES)[number];

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function open(shelf: Shelf, mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open("oddsmith", 1);
    request.onupgradeneeded = () => SHELVES.map((name) => request.result.createObjectStore(name));
    database = outcome(request);
  }
  return (await database).transaction(shelf, mode).objectStore(shelf);
}

export async function readShelf(shelf: Shelf): Promise<Map<string, Blob>> {
  const store = await open(shelf, "readonly");
  const [names, blobs] = await Promise.all([outcome(store.getAllKeys()), outcome<Blob[]>(store.getAll())]);
  return new Map(names.map((name, i) => [String(name), blobs[i]]));
}

/** Stores a blob, or with none, removes it. */
export async function writeShelf(shelf: Shelf, name: string, blob: Blob | undefined): Promise<void> {
  const store = await open(shelf, "readwrite");
  if (blob) store.put(blob, name);
  else store.delete(name);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
}
