// One running copy of the C core. The other side of each import is in host.c.
import { Disk } from "./disk";
import { HOME, toBytes, toText, wholePath } from "./files";
import type { Change, Files } from "./files";

/** All that decides the answer to a request, besides the requests before it. */
export interface Errand {
  readonly request: string;
  readonly files: Files;
  readonly seed: number;
  readonly now: number;
}

export interface Outcome {
  readonly reply: string;
  readonly changes: readonly Change[];
  readonly megabytes: number;
}

export interface Installation {
  readonly module: WebAssembly.Module;
  /** The course, and any lessons that a teacher has added. */
  readonly files: Files;
  readonly lessonFolders: readonly string[];
  readonly onPulse: (things: () => string, done: number) => void;
}

export class OutOfMemory extends Error {}

interface Exports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  ask(request: number, seed: number): number;
}

const MEGABYTE = 1e6;

function outOfMemory(): never {
  throw new OutOfMemory();
}

/** After an exception it must not be used again. */
export class Core {
  readonly #installation: Installation;
  readonly #exports: Exports;
  readonly #disk: Disk;

  constructor(installation: Installation) {
    this.#installation = installation;
    this.#disk = new Disk(installation.files);
    // Only GMP calls the C library's own system, to complain that it has no memory and to abort.
    const wasi = new Proxy({}, { get: () => outOfMemory });
    const imports = { page: this.#imports(), wasi_snapshot_preview1: wasi };
    const instance = new WebAssembly.Instance(installation.module, imports);
    this.#exports = instance.exports as unknown as Exports;
    this.#exports._initialize();
  }

  run(errand: Errand): Outcome {
    this.#disk.begin(errand.files, errand.now);
    const request = this.#give(errand.request.replaceAll("\0", ""));
    return {
      reply: this.#text(this.#exports.ask(request, errand.seed)),
      changes: this.#disk.changes,
      megabytes: this.#exports.memory.buffer.byteLength / MEGABYTE,
    };
  }

  #bytes(at: number, size?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#exports.memory.buffer, at, size);
  }

  #text(at: number): string {
    return toText(this.#bytes(at, this.#bytes(at).indexOf(0)));
  }

  #give(text: string): number {
    const bytes = toBytes(text);
    const at = this.#exports.allocate(bytes.length + 1);
    this.#bytes(at).set(bytes);
    return at;
  }

  #imports(): WebAssembly.ModuleImports {
    const settings = new Map([
      ["ODDLY_HOME", HOME],
      ["ODDLY_PATH", this.#installation.lessonFolders.join(":")],
    ]);
    const path = (at: number): string => wholePath(this.#text(at));
    return {
      setting: (name: number): number => {
        const value = settings.get(this.#text(name));
        return value === undefined ? 0 : this.#give(value);
      },
      whole_path: (at: number): number => this.#give(path(at)),
      list: (at: number): number => this.#give(this.#disk.namesIn(path(at)).join("\n")),
      is_folder: (at: number): boolean => this.#disk.isFolder(path(at)),
      size: (at: number): number => this.#disk.file(path(at))?.bytes.length ?? -1,
      time: (at: number): number => this.#disk.file(path(at))?.time ?? 0,
      read: (at: number, offset: number, into: number, size: number): number => {
        const part = this.#disk.file(path(at))?.bytes.subarray(offset, offset + size) ?? [];
        this.#bytes(into).set(part);
        return part.length;
      },
      append: (at: number, from: number, size: number): boolean => {
        const bytes = this.#bytes(from, size).slice();
        return this.#disk.change({ kind: "append", path: path(at), bytes, time: this.#disk.now });
      },
      make_folder: (at: number): boolean => this.#disk.makeFolder(path(at)),
      rename: (from: number, to: number): boolean =>
        this.#disk.change({ kind: "rename", path: path(from), to: path(to) }),
      remove: (at: number): boolean => this.#disk.change({ kind: "remove", path: path(at) }),
      pulse: (things: number, done: number): void => {
        this.#installation.onPulse(() => this.#text(things), done);
      },
      out_of_memory: outOfMemory,
    };
  }
}
