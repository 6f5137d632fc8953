// Files as values, and the changes that can be made to them.

export interface Contents {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** When it was last written, in milliseconds. */
  readonly time: number;
}

/** By whole path. Folders are implied by the paths. */
export type Files = Map<string, Contents>;

/** Appending makes the file if need be. Two tabs that append to one file keep each other's lines. */
export type Change =
  | ({ readonly kind: "append"; readonly path: string } & Contents)
  | { readonly kind: "remove"; readonly path: string }
  | { readonly kind: "rename"; readonly path: string; readonly to: string };

/** One learner's files are under here, and nothing else can be changed. */
export const HOME = "/home";
export const WORKING_FOLDER = "/home/files";

export function applyChange(files: Files, change: Change): void {
  const old = files.get(change.path);
  if (change.kind === "append") {
    const before = old?.bytes ?? new Uint8Array();
    const bytes = new Uint8Array(before.length + change.bytes.length);
    bytes.set(before);
    bytes.set(change.bytes, before.length);
    files.set(change.path, { bytes, time: change.time });
    return;
  }
  files.delete(change.path);
  if (change.kind === "rename" && old) files.set(change.to, old);
}

export function withChanges(files: Files, changes: readonly Change[]): Files {
  const changed = new Map(files);
  for (const change of changes) applyChange(changed, change);
  return changed;
}

export function replacing(path: string, bytes: Uint8Array<ArrayBuffer>): Change[] {
  return [
    { kind: "remove", path },
    { kind: "append", path, bytes, time: Date.now() },
  ];
}

export function wholePath(path: string): string {
  const parts: string[] = [];
  for (const part of (path.startsWith("/") ? path : `${WORKING_FOLDER}/${path}`).split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function toBytes(text: string): Uint8Array<ArrayBuffer> {
  return encoder.encode(text);
}

export function toText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function filesFromTexts(folder: string, texts: Record<string, string>): Files {
  return new Map(
    Object.entries(texts).map(([path, text]) => [
      `${folder}/${path}`,
      { bytes: toBytes(text), time: 0 },
    ]),
  );
}
