// Who is working here, and moving their work in and out.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../platform/download";
import { Entry } from "../talk/entry";
import { tutor } from "../tutor";
import { FileChooser, useShown } from "./asides";
import { useTitle } from "./title";

export interface WorkProps {
  readonly learner: string;
  readonly become: (learner: string) => void;
}

function Learners({ learner, become }: WorkProps): JSX.Element {
  const [names, setNames] = useState<readonly string[]>([]);
  useEffect(() => void tutor.learners().then(setNames), []);
  return (
    <section class="card">
      <h2>Who is working?</h2>
      <p>If you share this device, give your name. Each name keeps its own work.</p>
      <div class="controls">
        {["", ...names].map((name) => (
          <button type="button" aria-pressed={name === learner} onClick={() => become(name)}>
            {name || "No name"}
          </button>
        ))}
      </div>
      <Entry
        label="A new name"
        button="Add"
        send={(name) => {
          become(name.trim());
          return Promise.resolve(true);
        }}
      />
    </section>
  );
}

export function HandIn({ learner }: { learner: string }): JSX.Element {
  const [shown, show] = useShown();
  async function handIn(name: string): Promise<boolean> {
    const reply = await show(tutor.aside(["hand-in", `--name=${name}`]));
    if (reply?.document !== undefined) download(`${name}.txt`, reply.document);
    return false;
  }
  return (
    <section class="card">
      <h2>Hand in your work</h2>
      <p>This makes one small file, to give to your teacher or to take to another device.</p>
      <Entry label="Your full name" button="Download" start={learner} send={handIn} />
      {shown}
    </section>
  );
}

function BringIn(): JSX.Element {
  const [shown, show] = useShown();
  return (
    <section class="card">
      <h2>Bring work in</h2>
      <p>Choose a file that you downloaded before. It is added to the work that is here.</p>
      <FileChooser label="Choose a file" take={(files) => void show(tutor.importWork(files))} />
      {shown}
    </section>
  );
}

export function WorkScreen(props: WorkProps): JSX.Element {
  useTitle("Your work");
  return (
    <div class="lesson flow">
      <h1>Your work</h1>
      <p class="quiet">It is saved in this browser as you go, and is never sent anywhere.</p>
      <Learners {...props} />
      <HandIn learner={props.learner} />
      <BringIn />
    </div>
  );
}
