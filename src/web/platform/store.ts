// Files in IndexedDB, in spaces that cannot see each other. What cannot be stored is kept in
// memory, and tried again at the next chance.
import { withChanges } from "./files";
import type { Change, Contents, Files } from "./files";

const DATABASE = "oddly";
const TABLE = "files";
// Some browsers neither open the database nor refuse to.
const OPENING_MILLISECONDS = 5000;

interface Row extends Contents {
  readonly space: string;
  readonly path: string;
}

let connection: Promise<IDBDatabase> | undefined;

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    setTimeout(() => {
      reject(new DOMException("The database did not open.", "TimeoutError"));
    }, OPENING_MILLISECONDS);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore(TABLE, { keyPath: ["space", "path"] });
    };
    opening.onerror = () => {
      reject(opening.error ?? new Error("The database was refused."));
    };
    opening.onsuccess = () => {
      const database = opening.result;
      database.onversionchange = () => {
        database.close();
      };
      connection = Promise.resolve(database);
      resolve(database);
    };
  });
}

/** Reads a space and makes the changes in one transaction, so that no other tab comes between. */
async function transact(space: string, changes: readonly Change[]): Promise<Files> {
  const database = await (connection ??= connect());
  return new Promise((resolve, reject) => {
    const mode = changes.length > 0 ? "readwrite" : "readonly";
    const transaction = database.transaction(TABLE, mode, { durability: "strict" });
    const table = transaction.objectStore(TABLE);
    const reading = table.getAll(IDBKeyRange.bound([space], [space, []])) as IDBRequest<Row[]>;
    let after: Files = new Map();
    reading.onsuccess = () => {
      const before: Files = new Map(reading.result.map((row) => [row.path, row]));
      after = withChanges(before, changes);
      try {
        for (const path of before.keys()) if (!after.has(path)) table.delete([space, path]);
        for (const [path, file] of after)
          if (file !== before.get(path)) table.put({ ...file, space, path });
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)));
        transaction.abort();
      }
    };
    transaction.oncomplete = () => {
      resolve(after);
    };
    transaction.onabort = () => {
      reject(transaction.error ?? new Error("The changes were not stored."));
    };
  });
}

export type StorageTrouble = "full" | "refused";

export class Space {
  trouble: StorageTrouble | undefined;
  /** As of the last sync, with all that has been changed since. */
  files: Files = new Map();
  #unstored: Change[] = [];

  constructor(readonly name: string) {}

  get hasUnstoredWork(): boolean {
    return this.#unstored.length > 0;
  }

  /** Stores these changes and any that are owed, and takes in other tabs'. One call at a time. */
  async sync(changes: readonly Change[] = []): Promise<Files> {
    this.files = withChanges(this.files, changes);
    this.#unstored = this.#unstored.concat(changes);
    try {
      this.files = await transact(this.name, this.#unstored);
      this.#unstored = [];
      this.trouble = undefined;
    } catch (error) {
      const name = error instanceof DOMException ? error.name : "";
      this.trouble = name === "QuotaExceededError" ? "full" : "refused";
      if (name !== "TimeoutError" && name !== "QuotaExceededError") connection = undefined;
    }
    return this.files;
  }
}
