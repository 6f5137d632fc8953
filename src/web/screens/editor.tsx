// An author's file, beside what `lint` finds in it. It is saved as it is typed.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { BlockPicture } from "../pictures/block";
import { download } from "../platform/download";
import type { Block } from "../reply";
import { linkTo } from "../route";
import { packed } from "../sharing";
import type { Parcel } from "../sharing";
import { Working } from "../talk/conversation";
import { tutor } from "../tutor";
import { noteOf } from "./asides";
import { tryOut } from "./shared";
import { useTitle } from "./title";

const PAUSE_MILLISECONDS = 800;

async function parcelOf(name: string): Promise<Parcel> {
  const names = new Set([name, ...(await tutor.about(name)).files]);
  return Promise.all(
    [...names].map(async (each) => [each, (await tutor.readFile(each)) ?? ""] as const),
  );
}

/** Undefined while the text is newer than they are. */
function useFindings(name: string, text: string): readonly Block[] | undefined {
  const [found, setFound] = useState<{ text: string; blocks: readonly Block[] }>();
  useEffect(() => {
    const command = name.endsWith(".proof") ? "check" : "lint";
    const timer = setTimeout(() => {
      tutor.aside([command, "--", name]).then(
        ({ shown }) => setFound({ text, blocks: shown }),
        (halt: unknown) => setFound({ text, blocks: [noteOf(halt)] }),
      );
    }, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [name, text]);
  return found?.text === text ? found.blocks : undefined;
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.parentElement?.querySelector(`li:nth-child(${line})`)?.scrollIntoView({ block: "center" });
}

function Editor({ name, saved }: { name: string; saved: string }): JSX.Element {
  const [text, setText] = useState(saved);
  const [link, setLink] = useState("");
  const area = useRef<HTMLTextAreaElement>(null);
  const findings = useFindings(name, text);
  const lineOf = (block: Block): number =>
    block.kind === "error" && block.file.endsWith(name) ? block.line : 0;
  const faulty = findings?.map(lineOf) ?? [];

  function edit(edited: string): void {
    setText(edited);
    setLink("");
    void tutor.writeFile(name, edited);
  }

  async function share(): Promise<void> {
    setLink(location.href.replace(/#.*/, "") + linkTo("link", await packed(await parcelOf(name))));
  }

  async function downloadAll(): Promise<void> {
    for (const [path, contents] of await parcelOf(name)) download(path, contents);
  }

  // The list under the text area holds the same lines unseen, to number them and to give it its height.
  return (
    <div class="editor">
      <div class="source">
        <ol aria-hidden="true">
          {text.split("\n").map((line, i) => (
            <li class={faulty.includes(i + 1) ? "faulty" : undefined}>{line || " "}</li>
          ))}
        </ol>
        <textarea
          ref={area}
          aria-label={name}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </div>
      <section class="card panel">
        <div class="controls">
          {!name.endsWith(".proof") && (
            <>
              <button
                type="button"
                class="primary"
                onClick={() => void parcelOf(name).then(tryOut)}
              >
                Try it
              </button>
              <button type="button" onClick={() => void share()}>
                Make a link
              </button>
            </>
          )}
          <button type="button" onClick={() => void downloadAll()}>
            Download
          </button>
        </div>
        {link && (
          <label class="flow">
            <small>
              Copy this link. It holds the whole file, answers too.
              {location.protocol === "file:" &&
                " This page is on your disk, so for others, put the address of their copy before the #."}
            </small>
            <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          </label>
        )}
        <div class="flow findings" role="status">
          {findings?.map((block) => (
            <div>
              <BlockPicture block={block} />
              {lineOf(block) > 0 && (
                <button
                  type="button"
                  class="tool"
                  onClick={() => {
                    if (area.current) selectLine(area.current, lineOf(block));
                  }}
                >
                  Go to line {lineOf(block)}
                </button>
              )}
            </div>
          )) ?? <p class="quiet">Checking…</p>}
        </div>
        {!findings && (
          <div class="patient">
            <Working />
          </div>
        )}
      </section>
    </div>
  );
}

export function EditorScreen({ name }: { name: string }): JSX.Element {
  useTitle(name);
  const [saved, setSaved] = useState<string | null>();
  useEffect(() => void tutor.readFile(name).then((text) => setSaved(text ?? null)), [name]);
  return (
    <div class="flow">
      <a href={linkTo("teach")}>← For teachers</a>
      <h1>{name}</h1>
      {saved === null && <p class="note hint">There is no file of that name in this browser.</p>}
      {typeof saved === "string" && <Editor name={name} saved={saved} />}
    </div>
  );
}
