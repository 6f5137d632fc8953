// Lessons and games that came from a link, a file or the editor. main.tsx seats each one apart.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Blocks } from "../pictures/block";
import type { Guest, NamedBytes } from "../platform/tutor";
import type { About, Block } from "../reply";
import { linkTo } from "../route";
import { unpacked } from "../sharing";
import type { Parcel } from "../sharing";
import { useTalk } from "../talk/talk";
import { tutor } from "../tutor";
import { bytesOf, FileChooser, noteOf } from "./asides";
import { asWord, Sitting } from "./lesson";
import { HandIn } from "./work";

interface Found extends About {
  readonly name: string;
}

/** Among files that came together, a lesson is the one to run, and otherwise a game. */
async function mainFile(names: readonly string[]): Promise<Found> {
  const found: Found[] = [];
  for (const name of names) found.push({ ...(await tutor.about(name)), name });
  const main =
    found.find(({ kind }) => kind === "lesson") ?? found.find(({ kind }) => kind) ?? found[0];
  if (!main)
    throw new Error("That lesson is not in this browser. Open its link or its file again.");
  return main;
}

function Running({ file, restart }: { file: Found; restart: boolean }): JSX.Element {
  const verb = { lesson: restart ? "lesson --restart" : "lesson", game: "play", faulty: "lint" }[
    file.kind ?? "faulty"
  ];
  const command = `${verb} ${asWord(`./${file.name}`)}`;
  const talk = useTalk(command);
  return (
    <Sitting talk={talk} title={file.kind === "lesson" ? (file.title ?? "") : file.name}>
      {file.kind === "game" && (
        <button type="button" class="primary" onClick={() => talk.open(command)}>
          Play again
        </button>
      )}
    </Sitting>
  );
}

function Unopened({ notes }: { notes: readonly Block[] }): JSX.Element | null {
  return notes.length === 0 ? null : (
    <section class="card">
      <h1>This does not open</h1>
      <Blocks blocks={notes} />
    </section>
  );
}

function useFound(find: () => Promise<Found>): [Found | undefined, JSX.Element] {
  const [found, setFound] = useState<Found>();
  const [notes, setNotes] = useState<readonly Block[]>([]);
  useEffect(
    () => void find().then(setFound, (trouble: unknown) => setNotes([noteOf(trouble)])),
    [],
  );
  return [found, <Unopened notes={notes} />];
}

export function SharedScreen({ id, learner }: { id: string; learner: string }): JSX.Element {
  const [file, notes] = useFound(async () =>
    mainFile((await tutor.guests()).find((guest) => guest.id === id)?.names ?? []),
  );
  return (
    <div class="lesson flow">
      {file && <Running file={file} restart={false} />}
      {file?.kind === "lesson" && (
        <details>
          <summary>Hand in this lesson</summary>
          <HandIn learner={learner} />
        </details>
      )}
      {notes}
    </div>
  );
}

export function LinkScreen({ link }: { link: string }): JSX.Element {
  const [notes, setNotes] = useState<readonly Block[]>([]);
  useEffect(() => {
    unpacked(link)
      .then((files) => tutor.addGuest(files))
      .then(
        (id) => location.replace(linkTo("shared", id)),
        (trouble: unknown) => setNotes([noteOf(trouble)]),
      );
  }, [link]);
  return (
    <div class="lesson">
      <Unopened notes={notes} />
    </div>
  );
}

let onTrial: Parcel = [];

export function tryOut(parcel: Parcel): void {
  onTrial = parcel;
  location.hash = linkTo("try", parcel[0]?.[0]);
}

export function TrialScreen({ name }: { name: string }): JSX.Element {
  const [parcel] = useState(onTrial);
  onTrial = [];
  const [file, notes] = useFound(async () => {
    for (const [path, text] of parcel) await tutor.writeFile(path, text);
    return mainFile([name]);
  });
  return (
    <div class="lesson flow">
      <a href={linkTo("edit", name)}>← Back to the editor</a>
      {file && <Running file={file} restart={parcel.length > 0} />}
      {notes}
    </div>
  );
}

async function receive(files: readonly NamedBytes[]): Promise<void> {
  location.hash = linkTo("shared", await tutor.addGuest(files));
}

export function Given(): JSX.Element {
  const [guests, setGuests] = useState<readonly Guest[]>([]);
  useEffect(() => void tutor.guests().then(setGuests), []);
  return (
    <section class="card">
      <h2>Were you given a lesson?</h2>
      {guests.length > 0 && (
        <ul class="controls">
          {guests.map(({ id, names }) => (
            <li>
              <a class="button" href={linkTo("shared", id)}>
                {names[0]}
              </a>
            </li>
          ))}
        </ul>
      )}
      <FileChooser label="Open its file" take={(files) => void bytesOf(files).then(receive)} />
    </section>
  );
}
