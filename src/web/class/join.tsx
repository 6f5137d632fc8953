// A pupil's way in. It shows nothing of those who used this device before.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toBytes } from "../platform/files";
import { learnerKey } from "../platform/tutor";
import { useTitle } from "../screens/title";
import { tutor } from "../tutor";
import { members, rememberMember, spaceOf } from "./attendance";
import type { Member } from "./attendance";
import type { Admission } from "./protocol";
import { post } from "./wire";

async function admitted(secret: string, typedName: string): Promise<Member> {
  const { id, name, token, work } = await post<Admission>("/join", secret, { name: typedName });
  const member = { id, name, token };
  rememberMember(member);
  if (work !== null) {
    await tutor.enter({ guest: spaceOf(member) });
    await tutor.asideWith(["import", "./work"], [{ name: "work", bytes: toBytes(work) }]);
  }
  return member;
}

export interface JoinProps {
  /** From the QR code. It stands in for the code. */
  readonly ticket: string;
  readonly seat: (member: Member) => void;
}

export function JoinScreen({ ticket, seat }: JoinProps): JSX.Element {
  useTitle("Join the class");
  const [code, setCode] = useState("");
  const [name, setName] = useState("");
  const [typesCode, setTypesCode] = useState(ticket === "");
  const [namesake, setNamesake] = useState<Member>();
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  async function join(): Promise<void> {
    setNamesake(undefined);
    setBusy(true);
    try {
      seat(await admitted(typesCode ? code : ticket, name));
    } catch (fault) {
      setRefusal((fault as Error).message);
    }
    setBusy(false);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const before = members().filter((member) =>
      [member.name, member.newName ?? member.name].map(learnerKey).includes(learnerKey(name)),
    );
    if (before.length > 0) setNamesake(before.at(-1));
    else void join();
  }

  return namesake ? (
    <section class="card door">
      <h1>Have you been here before?</h1>
      <p>
        Someone called <bdi>{name}</bdi> has joined this class on this device.
      </p>
      <button type="button" class="primary" onClick={() => seat(namesake)}>
        That was me
      </button>
      <button type="button" onClick={() => void join()}>
        No, I am new here
      </button>
    </section>
  ) : (
    <form class="card door" onSubmit={submit}>
      <h1>Join the class</h1>
      {typesCode && (
        <label class="field">
          The code from your teacher
          <input
            name="code"
            class="code"
            required
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
      )}
      <label class="field">
        Your name
        <input
          name="name"
          required
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {refusal && (
        <p class="note bad" role="alert">
          {refusal}
        </p>
      )}
      <button class="primary" disabled={isBusy}>
        Start
      </button>
      {!typesCode && (
        <button type="button" class="tool" onClick={() => setTypesCode(true)}>
          I have a code to come back with
        </button>
      )}
      <small>Your name and your answers go to your teacher's computer, and nowhere else.</small>
    </form>
  );
}
