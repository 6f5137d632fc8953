// All that the screens need of the core: send a request, get a reply, with the work saved.
import type { About, Reply } from "../reply";
import { download } from "./download";
import { Engine } from "./engine";
import type { ProgressListener } from "./engine";
import { WORKING_FOLDER, replacing, toBytes, toText, wholePath } from "./files";
import type { Change, Files } from "./files";
import { Space } from "./store";
import type { StorageTrouble } from "./store";

export { Halted } from "./engine";

export type Verb =
  "line" | "held" | "open" | "end" | "forward" | "back" | "look" | "read" | "start" | "desk";

export interface TutorListeners {
  readonly onProgress: ProgressListener;
  /** A sentence when work cannot be saved, and null when it can again. */
  readonly onStorage: (trouble: string | null) => void;
}

/** Each learner has a space of their own, and another for each stranger's lesson. */
export interface Seat {
  readonly learner?: string | undefined;
  readonly guest?: string | undefined;
}

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface Guest {
  readonly id: string;
  readonly names: readonly string[];
}

const STORAGE_MESSAGES: Record<StorageTrouble, string> = {
  full: "This browser has no room left to save your work. Download it before you close the page.",
  refused: "This browser will not let the page save your work. Download it before you close it.",
};

// A search that ran for longer than this is not run again for the sake of a new worker.
const SLOW_MILLISECONDS = 1000;

function tidyName(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ");
}

export function learnerKey(name: string): string {
  return tidyName(name).toLowerCase().toUpperCase();
}

function inWorkingFolder(name: string): string {
  return WORKING_FOLDER + wholePath(`/${name}`);
}

/** FNV-1a, since a page on plain HTTP has no crypto.subtle. */
function guestId(files: readonly NamedBytes[]): string {
  let hash = 0xcbf29ce484222325n;
  for (const { name, bytes } of files)
    for (const part of [toBytes(`${name}\0${String(bytes.length)}\0`), bytes])
      for (const byte of part) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** Calls are served in the order in which they were made. Any may be rejected with Halted. */
export class Tutor {
  readonly #listeners: TutorListeners;
  readonly #engine: Engine;
  readonly #spaces = new Map<string, Space>();
  readonly #watchers = new Set<() => void>();
  #queue: Promise<unknown> = Promise.resolve();
  #space = this.#spaceNamed("work", "", "");
  #learner = "";
  #trouble: StorageTrouble | undefined;
  #deskCommand: string | undefined;
  #atDesk = false;

  constructor(listeners: TutorListeners) {
    this.#listeners = listeners;
    this.#engine = new Engine(listeners.onProgress);
    addEventListener("beforeunload", (event) => {
      if ([...this.#spaces.values()].some((space) => space.hasUnstoredWork)) event.preventDefault();
    });
  }

  /** Opens a fresh main prompt, over the files of this seat alone. */
  enter({ learner = "", guest = "" }: Seat = {}): Promise<Reply> {
    return this.#inTurn(async () => {
      const key = learnerKey(learner);
      this.#learner = tidyName(learner);
      this.#space = this.#spaceNamed("work", key, guest);
      const learners = this.#spaceNamed("learners");
      if (key !== "" && !(await learners.sync()).has(key))
        await learners.sync(replacing(key, toBytes(this.#learner)));
      if (guest !== "") await this.#copyIn(await this.#spaceNamed("guest", guest).sync());
      this.#engine.reset();
      this.#atDesk = false;
      const reply = await this.#converse("desk", "");
      this.#deskCommand = reply.prompt?.command;
      this.#atDesk = true;
      return reply;
    });
  }

  /** The reply comes once what it changed has been saved. */
  ask(verb: Verb, text = ""): Promise<Reply> {
    return this.#inTurn(() => this.#converse(verb, text));
  }

  complete(text: string): Promise<string[]> {
    return this.#inTurn(async () => {
      const reply = await this.#run(`complete ${text}`, this.#space.files, false);
      return (JSON.parse(reply) as { words: string[] }).words;
    });
  }

  about(name: string): Promise<About> {
    return this.#inTurn(async () => {
      const reply = await this.#run(`about ./${name}`, await this.#sync(), true);
      const about = JSON.parse(reply) as About;
      const own = about.files.filter((path) => path.startsWith(`${WORKING_FOLDER}/`));
      return { ...about, files: own.map((path) => path.slice(WORKING_FOLDER.length + 1)) };
    });
  }

  /** Runs a command line without closing the dialogue that is open. */
  aside(commandLine: readonly string[]): Promise<Reply> {
    return this.#inTurn(() => this.#aside(commandLine));
  }

  /** The same, with these files in the working folder for that command only. */
  asideWith(commandLine: readonly string[], files: readonly NamedBytes[]): Promise<Reply> {
    return this.#inTurn(() => this.#aside(commandLine, files));
  }

  /** Calls back whenever a request has changed the work. It returns the way to stop. */
  watchWork(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Removes all this seat's files from the device. */
  erase(): Promise<void> {
    return this.#inTurn(async () => {
      const paths = [...(await this.#sync()).keys()];
      await this.#sync(paths.map((path) => ({ kind: "remove", path })));
    });
  }

  /** Ends the request that is running, which is then rejected and has changed nothing. */
  stop(): void {
    this.#engine.stop();
  }

  learners(): Promise<string[]> {
    return this.#inTurn(async () => {
      const files = await this.#spaceNamed("learners").sync();
      return [...files.values()].map(({ bytes }) => toText(bytes));
    });
  }

  /** Keeps a stranger's files, and gives the id with which to enter. */
  addGuest(files: readonly NamedBytes[]): Promise<string> {
    return this.#inTurn(async () => {
      const id = guestId(files);
      const names = toBytes(JSON.stringify(files.map(({ name }) => name)));
      await this.#spaceNamed("guest", id).sync(
        files.flatMap(({ name, bytes }) => replacing(inWorkingFolder(name), bytes)),
      );
      await this.#spaceNamed("guests").sync(replacing(id, names));
      return id;
    });
  }

  guests(): Promise<Guest[]> {
    return this.#inTurn(async () =>
      [...(await this.#spaceNamed("guests").sync())].map(([id, { bytes }]) => ({
        id,
        names: JSON.parse(toText(bytes)) as string[],
      })),
    );
  }

  fileNames(): Promise<string[]> {
    return this.#inTurn(async () => (await this.#workingFiles()).map(({ name }) => name));
  }

  readFile(name: string): Promise<string | undefined> {
    return this.#inTurn(async () => {
      const file = (await this.#sync()).get(inWorkingFolder(name));
      return file && toText(file.bytes);
    });
  }

  writeFile(name: string, contents: string | Uint8Array<ArrayBuffer>): Promise<void> {
    const bytes = typeof contents === "string" ? toBytes(contents) : contents;
    return this.#inTurn(async () => {
      await this.#sync(replacing(inWorkingFolder(name), bytes));
    });
  }

  /** Adds the work in hand-ins or progress files to this seat's. */
  async importWork(files: readonly File[]): Promise<Reply> {
    const given = await Promise.all(
      files.map(async (file) => ({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      })),
    );
    return this.asideWith(["import", ...given.map(({ name }) => `./${name}`)], given);
  }

  /** Downloads all this seat's work as a hand-in, which `import` takes back, and its own files. */
  downloadWork(learner = ""): Promise<void> {
    return this.#inTurn(async () => {
      const name = learner || this.#learner || "my work";
      const { document } = await this.#aside(["hand-in", "--name", name]);
      if (document !== undefined) download(`${name}.txt`, document);
      for (const file of await this.#workingFiles()) download(file.name, file.bytes);
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #spaceNamed(...parts: string[]): Space {
    const name = JSON.stringify(parts);
    const space = this.#spaces.get(name) ?? new Space(name);
    this.#spaces.set(name, space);
    return space;
  }

  async #sync(changes: readonly Change[] = []): Promise<Files> {
    const files = await this.#space.sync(changes);
    const { trouble } = this.#space;
    if (trouble !== this.#trouble)
      this.#listeners.onStorage(trouble ? STORAGE_MESSAGES[trouble] : null);
    this.#trouble = trouble;
    return files;
  }

  async #workingFiles(): Promise<NamedBytes[]> {
    return [...(await this.#sync())]
      .filter(([path]) => path.startsWith(`${WORKING_FOLDER}/`))
      .map(([path, { bytes }]) => ({ name: path.slice(WORKING_FOLDER.length + 1), bytes }));
  }

  async #copyIn(files: Files): Promise<void> {
    const present = await this.#sync();
    const absent = [...files].filter(([path]) => !present.has(path));
    await this.#sync(absent.flatMap(([path, { bytes }]) => replacing(path, bytes)));
  }

  async #run(
    request: string,
    files: Files,
    aside: boolean,
    matters: (reply: string, changed: boolean) => boolean = () => false,
  ): Promise<string> {
    const errand = { request, files, seed: Math.floor(Math.random() * 2 ** 32), now: Date.now() };
    const { reply, changes } = await this.#engine.run(errand, aside);
    if (matters(reply, changes.length > 0)) this.#engine.remember(errand);
    if (changes.length === 0) return reply;
    await this.#sync(changes);
    for (const watcher of this.#watchers) watcher();
    return reply;
  }

  async #converse(verb: Verb, text: string): Promise<Reply> {
    if (verb === "look" || verb === "read")
      return JSON.parse(await this.#run(`${verb} ${text}`, this.#space.files, false)) as Reply;
    const files = await this.#sync();
    const started = performance.now();
    const reply = await this.#run(`${verb} ${text}`, files, false, (json, changed) => {
      const wasAtDesk = this.#atDesk;
      const { prompt } = JSON.parse(json) as Reply;
      this.#atDesk = prompt !== undefined && prompt.command === this.#deskCommand;
      const slow = performance.now() - started > SLOW_MILLISECONDS;
      return changed || !(wasAtDesk && this.#atDesk && slow);
    });
    return JSON.parse(reply) as Reply;
  }

  async #aside(commandLine: readonly string[], given: readonly NamedBytes[] = []): Promise<Reply> {
    const files = new Map(await this.#sync());
    for (const { name, bytes } of given)
      files.set(inWorkingFolder(name), { bytes, time: Date.now() });
    const words = commandLine.map((word) => word.replaceAll("\n", " "));
    return JSON.parse(await this.#run(`start ${words.join("\n")}`, files, true)) as Reply;
  }
}
