// For commands that run once, outside any conversation, and for the files that they are given.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Blocks } from "../pictures/block";
import type { NamedBytes } from "../platform/tutor";
import type { Block, Reply } from "../reply";
import { Working } from "../talk/conversation";

export function noteOf(trouble: unknown): Block {
  return { kind: "text", tone: "hint", text: (trouble as Error).message };
}

/** A place for a command's reply, and the function that fills it. */
export function useShown(): [JSX.Element, (reply: Promise<Reply>) => Promise<Reply | undefined>] {
  const [shown, setShown] = useState<readonly Block[]>([]);
  const [isBusy, setBusy] = useState(false);
  async function show(asked: Promise<Reply>): Promise<Reply | undefined> {
    setBusy(true);
    try {
      const reply = await asked;
      setShown(reply.shown);
      return reply;
    } catch (halt) {
      setShown([noteOf(halt)]);
      return undefined;
    } finally {
      setBusy(false);
    }
  }
  return [
    <div class="flow" role="status">
      <Blocks blocks={shown} />
      {isBusy && <Working />}
    </div>,
    show,
  ];
}

const LARGEST_FILE = 20_000_000;

/** The core has smaller limits, and names them. This one only spares the tab's memory. */
export function bytesOf(files: readonly File[]): Promise<NamedBytes[]> {
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      bytes: new Uint8Array(await file.slice(0, LARGEST_FILE).arrayBuffer()),
    })),
  );
}

/** A name that is not among those taken: "work.txt", or else "work-2.txt". */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) free = name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
  return free;
}

export function FileChooser(props: { label: string; take: (files: File[]) => void }): JSX.Element {
  const [isFolder, setFolder] = useState(false);
  function take(files: FileList | null | undefined): void {
    setFolder(false);
    if (files?.length) props.take([...files]);
  }
  return (
    <label
      class="drop"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const items = [...(event.dataTransfer?.items ?? [])];
        if (items.some((item) => item.webkitGetAsEntry()?.isDirectory)) setFolder(true);
        else take(event.dataTransfer?.files);
      }}
    >
      <span class="button">{props.label}</span>
      <span role="status">
        {isFolder ? "That is a folder. Open it, and drop its files here." : "or drop it here"}
      </span>
      <input
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
