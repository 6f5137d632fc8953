// The files as the core sees them during one request, and a record of what it changes.
import { HOME, WORKING_FOLDER, applyChange, wholePath } from "./files";
import type { Change, Contents, Files } from "./files";

export class Disk {
  readonly changes: Change[] = [];
  readonly #files: Files;
  readonly #folders = new Set<string>(["/"]);

  constructor(
    fixed: Files,
    saved: Files,
    readonly now: number,
  ) {
    this.#files = new Map([...fixed, ...saved]);
    for (const path of [`${WORKING_FOLDER}/`, ...this.#files.keys()]) this.#addFoldersOf(path);
  }

  file(path: string): Contents | undefined {
    return this.#files.get(wholePath(path));
  }

  isFolder(path: string): boolean {
    return this.#folders.has(wholePath(path));
  }

  namesIn(folder: string): string[] {
    const start = wholePath(folder).replace(/\/?$/, "/");
    return [...this.#files.keys(), ...this.#folders]
      .filter((path) => path.startsWith(start) && !path.includes("/", start.length))
      .map((path) => path.slice(start.length))
      .filter((name) => name !== "");
  }

  makeFolder(path: string): boolean {
    const whole = wholePath(path);
    if (!whole.startsWith(`${HOME}/`)) return false;
    this.#addFoldersOf(`${whole}/`);
    return true;
  }

  /** Its paths must be whole. False if it reaches outside the learner's own files. */
  change(change: Change): boolean {
    const target = change.kind === "rename" ? change.to : change.path;
    if (![change.path, target].every((path) => path.startsWith(`${HOME}/`))) return false;
    // It may have been made in another tab meanwhile.
    if (change.kind === "remove" && !this.#files.has(target)) return true;
    applyChange(this.#files, change);
    this.#addFoldersOf(target);
    this.changes.push(change);
    return true;
  }

  #addFoldersOf(path: string): void {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1))
      this.#folders.add(path.slice(0, end));
  }
}
