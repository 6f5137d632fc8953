// A teacher's desk: presenting, worksheets, grading, and lessons of their own.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TablePicture } from "../pictures/charts";
import { download } from "../platform/download";
import type { NamedBytes } from "../platform/tutor";
import type { About, Table } from "../reply";
import { linkTo } from "../route";
import { Entry } from "../talk/entry";
import { tutor, useListing } from "../tutor";
import { bytesOf, FileChooser, freeName, useShown } from "./asides";
import { useTitle } from "./title";

interface OwnFile extends About {
  readonly name: string;
}

async function ownFiles(): Promise<OwnFile[]> {
  const names = (await tutor.fileNames()).filter((name) => /\.(ya?ml|proof)$/.test(name)).sort();
  return Promise.all(names.map(async (name) => ({ ...(await tutor.about(name)), name })));
}

function Classroom({ lessons }: { lessons: readonly OwnFile[] }): JSX.Element {
  const course = useListing("lessons") ?? [];
  const choices = [...course, ...lessons.map(({ name, title }) => ({ id: `./${name}`, title }))];
  const [chosen, choose] = useState<string>();
  const id = chosen ?? choices[0]?.id ?? "";
  return (
    <section class="card">
      <h2>Teach a lesson</h2>
      <select
        aria-label="Lesson"
        value={id}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {choices.map((choice) => (
          <option value={choice.id}>{choice.title}</option>
        ))}
      </select>
      <div class="controls">
        <a class="button primary" href={linkTo("present", id)}>
          Show on a projector
        </a>
        <a class="button" href={linkTo("worksheet", id)}>
          Print a worksheet
        </a>
      </div>
    </section>
  );
}

/** The core's own CSV, in which every row ends with a newline. */
function tableOf(csv: string): Table {
  const rows: string[][] = [[]];
  for (const [, quoted, plain = "", end] of csv.matchAll(
    /(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n)/g,
  )) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? plain);
    if (end !== ",") rows.push([]);
  }
  return { headings: rows[0] ?? [], rows: rows.slice(1, -1) };
}

function LiveClass(): JSX.Element {
  return (
    <section class="card">
      <h2>Run a live class</h2>
      <p>
        With oddly installed on a laptop, <code>oddly class difference</code> serves this page to
        the room. Pupils join by a code, their votes reach the projector, and you see who is stuck.
      </p>
    </section>
  );
}

function Grading({ lessons }: { lessons: readonly OwnFile[] }): JSX.Element {
  const [shown, show] = useShown();
  const [handIns, setHandIns] = useState<readonly NamedBytes[]>([]);
  const [totals, setTotals] = useState<string>();

  async function grade(
    files: readonly NamedBytes[],
    ...flags: string[]
  ): Promise<string | undefined> {
    const own = lessons.map(({ name }) => `--lesson=./${name}`);
    const line = ["grade", ...flags, ...own, "--", ...files.map(({ name }) => name)];
    return (await show(tutor.asideWith(line, files)))?.document;
  }

  async function take(chosen: File[]): Promise<void> {
    // Pupils may all have given their files the same name.
    const files: NamedBytes[] = [];
    for (const { name, bytes } of await bytesOf(chosen))
      files.push({
        name: freeName(
          `hand-ins/${name}`,
          files.map((file) => file.name),
        ),
        bytes,
      });
    setTotals(undefined);
    setHandIns(files);
    setTotals(await grade(files, "--totals"));
  }

  async function downloadSteps(): Promise<void> {
    const steps = await grade(handIns);
    if (steps !== undefined) download("steps.csv", steps);
  }

  return (
    <section class="card">
      <h2>Grade hand-ins</h2>
      <p>Every answer is judged afresh, on this device.</p>
      <FileChooser label="Choose the hand-ins" take={(files) => void take(files)} />
      {totals !== undefined && (
        <div class="controls">
          <button type="button" class="primary" onClick={() => download("marks.csv", totals)}>
            Download the marks
          </button>
          <button type="button" onClick={() => void downloadSteps()}>
            Download every step
          </button>
        </div>
      )}
      {totals !== undefined && <TablePicture table={tableOf(totals)} />}
      {shown}
    </section>
  );
}

function Writing({ files }: { files: readonly OwnFile[] }): JSX.Element {
  const [shown, show] = useShown();
  const [basis, setBasis] = useState("lesson");
  const lessons = useListing("lessons") ?? [];
  const games = useListing("games") ?? [];

  async function create(typed: string): Promise<boolean> {
    const id = typed
      .trim()
      .replace(/\.yaml$/, "")
      .replace(/\s+/g, "-");
    const [kind = "", from] = basis.split(":");
    const reply = await show(
      tutor.aside(["new", ...(from ? [`--from=${from}`] : []), "--", kind, id]),
    );
    if (reply?.exit === 0) location.hash = linkTo("edit", `${id}.yaml`);
    return false;
  }

  async function open(chosen: File[]): Promise<void> {
    const taken = await tutor.fileNames();
    let last = "";
    for (const { name, bytes } of await bytesOf(chosen)) {
      taken.push((last = freeName(name, taken)));
      await tutor.writeFile(last, asUtf8(bytes));
    }
    location.hash = linkTo("edit", last);
  }

  return (
    <section class="card">
      <h2>Write your own</h2>
      {files.length > 0 && (
        <ul class="controls">
          {files.map(({ name }) => (
            <li>
              <a class="button" href={linkTo("edit", name)}>
                {name}
              </a>
            </li>
          ))}
        </ul>
      )}
      <select
        aria-label="Start from"
        value={basis}
        onChange={(event) => setBasis(event.currentTarget.value)}
      >
        <option value="lesson">A new lesson</option>
        <option value="game">A new game</option>
        <optgroup label="A copy of a lesson">
          {lessons.map(({ id, title }) => (
            <option value={`lesson:${id}`}>{title}</option>
          ))}
        </optgroup>
        <optgroup label="A copy of a game">
          {games.map(({ id, title }) => (
            <option value={`game:${id}`}>{title}</option>
          ))}
        </optgroup>
      </select>
      <Entry label="Its name, such as coins" button="Create" send={create} />
      {shown}
      <FileChooser label="Open a file to edit" take={(chosen) => void open(chosen)} />
    </section>
  );
}

/** Notepad may save UTF-16, which the core reads but a text area cannot. */
function asUtf8(bytes: Uint8Array<ArrayBuffer>): string | Uint8Array<ArrayBuffer> {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return encoding ? new TextDecoder(encoding).decode(bytes) : bytes;
}

export function TeachScreen(): JSX.Element | null {
  useTitle("For teachers");
  const [files, setFiles] = useState<readonly OwnFile[]>();
  useEffect(() => void ownFiles().then(setFiles, () => setFiles([])), []);
  if (!files) return null;
  const lessons = files.filter(({ kind }) => kind === "lesson");
  return (
    <div class="lesson flow">
      <h1>For teachers</h1>
      <Classroom lessons={lessons} />
      <LiveClass />
      <Grading lessons={lessons} />
      <Writing files={files} />
    </div>
  );
}
