// One pupil, as the teacher sees them: their work at a step, and what can be done about them.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Spotlight } from "./pieces";
import type { ListedPupil, TeacherState } from "./protocol";
import { Sign } from "./register";
import type { Order } from "./wire";

export interface PupilFileProps {
  readonly pupil: ListedPupil;
  readonly step: number;
  readonly state: TeacherState;
  readonly order: Order;
  readonly refusal: string | undefined;
  readonly close: () => void;
}

function WorkAtStep({ pupil, state, order, close, ...props }: PupilFileProps): JSX.Element {
  const [step, setStep] = useState(props.step);
  const { marks, pace, names } = state;
  const work = { pupil: pupil.id, lesson: pace.lesson, step };
  useEffect(() => void order({ do: "look", ...work }), [step]);
  const looked = marks?.looked?.pupil === pupil.id && marks.looked.step === step && marks.looked;
  const cells = marks?.pupils.find(({ id }) => id === pupil.id)?.cells ?? [];
  const standing = cells[step] ?? "";
  return (
    <>
      <select
        aria-label="Step"
        value={step}
        onChange={(event) => setStep(Number(event.currentTarget.value))}
      >
        {marks?.steps.map(({ text }, i) => (
          <option value={i}>
            Step {i + 1}: {text}
          </option>
        ))}
      </select>
      <p>
        <Sign standing={standing} /> {standing || "not reached"}
      </p>
      {!looked ? (
        <p class="quiet">Fetching the work…</p>
      ) : looked.typed.length === 0 && !looked.text ? (
        <p class="quiet">Nothing has been written here.</p>
      ) : (
        looked.typed.length > 0 && <pre class="lines">{looked.typed.join("\n")}</pre>
      )}
      {looked && looked.text && (
        <Spotlight shown={{ text: looked.text, name: names ? pupil.name : null }} />
      )}
      {looked && looked.text && (
        <div class="controls">
          <button
            type="button"
            class="primary"
            onClick={() => void order({ do: "show", ...work }).then((done) => done && close())}
          >
            Put this on the projector, {names ? "with" : "without"} the name
          </button>
        </div>
      )}
    </>
  );
}

export function PupilFile(props: PupilFileProps): JSX.Element {
  const { pupil, order } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const [name, setName] = useState(pupil.name);
  useEffect(() => dialog.current?.showModal(), []);
  function remove(): void {
    if (confirm(`Remove ${pupil.name}? Their work leaves the marks until you let them back in.`))
      void order({ do: "remove", pupil: pupil.id });
  }
  return (
    <dialog ref={dialog} aria-label={pupil.name} onClose={props.close}>
      <div class="card">
        <div class="spread">
          <h2>
            <bdi>{pupil.name}</bdi> {pupil.removed && <small>removed</small>}
          </h2>
          <button type="button" class="tool" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
        {!pupil.removed && <WorkAtStep {...props} />}
        <hr />
        <form
          class="entry"
          onSubmit={(event) => {
            event.preventDefault();
            void order({ do: "rename", pupil: pupil.id, name });
          }}
        >
          <div class="line">
            <input
              aria-label="Name"
              required
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            <button>Rename</button>
          </div>
        </form>
        <div class="controls">
          <button type="button" onClick={() => void order({ do: "readmit", pupil: pupil.id })}>
            {pupil.removed ? "Let back in" : "Let back in, on any device"}
          </button>
          {!pupil.removed && (
            <button type="button" onClick={remove}>
              Remove
            </button>
          )}
        </div>
        {pupil.return_code !== null && (
          <p class="note good" role="status">
            <span>
              If their page is not open, give this pupil the code{" "}
              <b class="code">{pupil.return_code}</b>. Typed in place of the class's code, it brings
              back their work. It works once.
            </span>
          </p>
        )}
        {props.refusal && (
          <p class="note bad" role="alert">
            {props.refusal}
          </p>
        )}
      </div>
    </dialog>
  );
}
