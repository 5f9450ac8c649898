import type { SaveChange, SaveEntry } from "../../runtime/files/saves";

/** Of the stored format, which docs/reference/formats.md describes. */
const VERSION = 1;
const STORE = "entries";

/** A game's saves, in the browser's IndexedDB. Where that fails, they last until the page is closed. */
export class BrowserSaves {
  private readonly entries = new Map<string, SaveEntry>();
  /** The paths whose last write failed. They go with the next one. */
  private readonly unstored = new Set<string>();
  private readonly database: Promise<IDBDatabase | undefined>;

  constructor(
    saveId: string,
    private readonly onFailure: () => void,
  ) {
    this.database = open(`luastg-saves:${saveId}`).catch(() => undefined);
  }

  /** Reads them anew, since the game may have been played in another tab. */
  async load(): Promise<SaveEntry[]> {
    const stored = this.unstored.size === 0 && (await this.read().catch(() => undefined));
    if (stored) {
      this.entries.clear();
      for (const entry of stored) this.entries.set(entry.path, entry);
    }
    return [...this.entries.values()];
  }

  apply(changes: readonly SaveChange[]): void {
    for (const change of changes) {
      const { path, kind } = change;
      if (kind === "forgotten") this.entries.delete(path);
      else
        this.entries.set(path, kind === "file" ? { path, kind, contents: change.contents } : { path, kind });
    }
    const paths = [...this.unstored, ...changes.map(({ path }) => path)];
    this.unstored.clear();
    this.store(paths).catch(() => {
      for (const path of paths) this.unstored.add(path);
      this.onFailure();
    });
  }

  private async read(): Promise<SaveEntry[] | undefined> {
    const store = (await this.database)?.transaction(STORE).objectStore(STORE);
    return store && resultOf<SaveEntry[]>(store.getAll());
  }

  /** In one transaction, so that a game never finds half of what it saved in a frame. */
  private async store(paths: readonly string[]): Promise<void> {
    const transaction = (await this.database)?.transaction(STORE, "readwrite");
    if (!transaction) throw new Error("The browser gives this page no storage.");
    for (const path of paths) {
      const entry = this.entries.get(path);
      if (entry) transaction.objectStore(STORE).put(entry);
      else transaction.objectStore(STORE).delete(path);
    }
    transaction.commit();
    await new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
    );
  }
}

/** It rejects if the database is of a later version, which is then left as it is. */
async function open(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
  const database = await resultOf(request);
  // A later release in another tab must not wait for this one.
  database.onversionchange = () => database.close();
  return database;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB failed."));
  });
}
