// An author's files inside a link, which no server ever sees: they follow the "#".
import { wholePath } from "./platform/files";
import type { NamedBytes } from "./platform/tutor";

/** The first is the lesson or game, and the rest are what it needs. */
export type Parcel = readonly (readonly [name: string, text: string])[];

const MOST_BYTES = 2_000_000;
const MOST_FILES = 50;

export async function packed(parcel: Parcel): Promise<string> {
  const stream = new Blob([JSON.stringify(parcel)])
    .stream()
    .pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function isParcel(value: unknown): value is Parcel {
  const isFile = (file: unknown): boolean =>
    Array.isArray(file) && file.length === 2 && file.every((part) => typeof part === "string");
  return (
    Array.isArray(value) && value.length > 0 && value.length <= MOST_FILES && value.every(isFile)
  );
}

async function inflated(link: string): Promise<string> {
  const base64 = link.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const pieces: BlobPart[] = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > MOST_BYTES) throw new RangeError();
    pieces.push(piece.value);
  }
  return new Blob(pieces).text();
}

export async function unpacked(link: string): Promise<NamedBytes[]> {
  let parcel: unknown;
  try {
    parcel = JSON.parse(await inflated(link));
  } catch (fault) {
    if (fault instanceof RangeError)
      throw new Error("This link holds more than the limit of 2 MB.");
  }
  if (!isParcel(parcel))
    throw new Error(
      "This link is damaged, or has been cut short. Ask for it again, or for the file.",
    );
  return parcel.map(([name, text]) => ({
    name: wholePath(`/${name}`).slice(1),
    bytes: new TextEncoder().encode(text),
  }));
}
