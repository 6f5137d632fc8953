// The files as the core sees them during a request, and a record of what it changes.
// Every path here is a whole one.
import { HOME, WORKING_FOLDER, applyChange } from "./files";
import type { Change, Contents, Files } from "./files";

function addFoldersOf(path: string, folders: Set<string>): void {
  for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1))
    folders.add(path.slice(0, end));
}

export class Disk {
  changes: Change[] = [];
  now = 0;
  readonly #fixed: Files;
  readonly #fixedFolders = new Set<string>(["/"]);
  #files: Files = new Map();
  #folders = new Set<string>();

  constructor(fixed: Files) {
    this.#fixed = fixed;
    for (const path of [`${WORKING_FOLDER}/`, ...fixed.keys()])
      addFoldersOf(path, this.#fixedFolders);
  }

  /** Starts a request, on the learner's files as they now are. */
  begin(files: Files, now: number): void {
    this.changes = [];
    this.now = now;
    this.#files = new Map(files);
    this.#folders = new Set(this.#fixedFolders);
    for (const path of files.keys()) addFoldersOf(path, this.#folders);
  }

  file(path: string): Contents | undefined {
    return this.#files.get(path) ?? this.#fixed.get(path);
  }

  isFolder(path: string): boolean {
    return this.#folders.has(path);
  }

  namesIn(folder: string): string[] {
    const start = folder.replace(/\/?$/, "/");
    return [...this.#fixed.keys(), ...this.#files.keys(), ...this.#folders]
      .filter((path) => path.startsWith(start) && !path.includes("/", start.length))
      .map((path) => path.slice(start.length))
      .filter((name) => name !== "");
  }

  makeFolder(path: string): boolean {
    if (!path.startsWith(`${HOME}/`)) return false;
    addFoldersOf(`${path}/`, this.#folders);
    return true;
  }

  /** False if it reaches outside the learner's own files. */
  change(change: Change): boolean {
    const target = change.kind === "rename" ? change.to : change.path;
    if (![change.path, target].every((path) => path.startsWith(`${HOME}/`))) return false;
    // It may have been made in another tab meanwhile.
    if (change.kind === "remove" && !this.#files.has(target)) return true;
    applyChange(this.#files, change);
    addFoldersOf(target, this.#folders);
    this.changes.push(change);
    return true;
  }
}
