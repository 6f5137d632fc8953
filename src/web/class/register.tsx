// The teacher's table of every pupil at every step.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { classes } from "../pictures/text";
import type { ListedPupil, Marks, PupilMarks, Standing } from "./protocol";

const SIGNS: Record<Standing, string> = {
  unaided: "✓",
  helped: "h",
  shown: "s",
  stuck: "!",
  working: "…",
  voted: "v",
  read: "·",
  "not graded": "?",
  "": "",
};
const EXPLAINED: readonly Standing[] = ["unaided", "helped", "shown", "stuck", "working"];
const FEW_PUPILS = 12;
const MOST_STUCK_NAMES = 12;

export type Pick = (pupil: number, step: number | undefined) => void;

export function Sign({ standing }: { standing: Standing }): JSX.Element {
  return (
    <span class="sign" data-standing={standing} aria-hidden="true">
      {SIGNS[standing]}
    </span>
  );
}

/** With the standings of a step, it counts them too. */
export function Key({ standings }: { standings?: readonly (Standing | undefined)[] }): JSX.Element {
  const count = (standing: Standing): number | undefined =>
    standings?.filter((each) => each === standing).length;
  return (
    <ul class="key">
      {[...EXPLAINED, ...(count("voted") ? (["voted"] as const) : [])].map((standing) => (
        <li>
          <Sign standing={standing} /> {count(standing)} {standing}
        </li>
      ))}
    </ul>
  );
}

interface Listed extends ListedPupil {
  readonly marks: PupilMarks | undefined;
}

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

export function listed(pupils: readonly ListedPupil[], marks: Marks | null): Listed[] {
  const sorted = [...pupils].sort((a, b) => byName.compare(a.name, b.name) || a.id - b.id);
  const marksOf = new Map(marks?.pupils.map((each) => [each.id, each]));
  return sorted.map((pupil) => ({ ...pupil, marks: marksOf.get(pupil.id) }));
}

/** A row is drawn again only when it changes, since a class may have thousands of cells. */
function Row({ pupil, steps, pick }: { pupil: Listed; steps: number; pick: Pick }): JSX.Element {
  const { id, name, online, marks } = pupil;
  function cell(step: number): JSX.Element {
    const standing = marks?.cells[step] ?? "";
    const isHere = marks?.at === step;
    const said = `${name}, step ${step + 1}: ${standing || "not reached"}${isHere ? ", here now" : ""}`;
    return (
      <td class={classes(isHere && "here")}>
        <button
          type="button"
          tabIndex={-1}
          aria-label={said}
          title={said}
          onClick={() => pick(id, step)}
        >
          <Sign standing={standing} />
        </button>
      </td>
    );
  }
  return useMemo(
    () => (
      <tr>
        <th scope="row">
          <button type="button" title={name} onClick={() => pick(id, marks?.at ?? undefined)}>
            <bdi>{name}</bdi>
            {!online && <small>offline</small>}
          </button>
        </th>
        {Array.from({ length: steps }, (_, step) => cell(step))}
      </tr>
    ),
    [JSON.stringify(pupil), steps],
  );
}

function Chips(props: { title: string; pupils: Listed[]; most: number; pick: Pick }): JSX.Element {
  return (
    <div class="chips" hidden={props.pupils.length === 0}>
      <h3>{props.title}</h3>
      {props.pupils.slice(0, props.most).map((pupil) => {
        const step = pupil.marks?.at ?? undefined;
        return (
          <button key={pupil.id} type="button" onClick={() => props.pick(pupil.id, step)}>
            <bdi>{pupil.name}</bdi>
            {step !== undefined && <small> step {step + 1}</small>}
          </button>
        );
      })}
      {props.pupils.length > props.most && (
        <small>and {props.pupils.length - props.most} more</small>
      )}
    </div>
  );
}

const isStuck = ({ marks }: Listed): boolean => marks?.cells[marks.at ?? -1] === "stuck";
const ORDERS = new Map<string, (a: Listed, b: Listed) => number>([
  ["By name", () => 0],
  ["Stuck first", (a, b) => Number(isStuck(b)) - Number(isStuck(a))],
  ["Furthest behind first", (a, b) => (a.marks?.at ?? -1) - (b.marks?.at ?? -1)],
]);

export interface RegisterProps {
  readonly pupils: readonly Listed[];
  readonly marks: Marks | null;
  readonly classStep: number;
  readonly viewed: number;
  readonly view: (step: number) => void;
  readonly pick: Pick;
}

export function Register({ pupils, marks, pick, ...props }: RegisterProps): JSX.Element {
  const [sought, seek] = useState("");
  const [order, setOrder] = useState("By name");
  const present = pupils.filter(({ removed }) => !removed);
  const rows = present
    .filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort(ORDERS.get(order));
  const steps = marks?.steps ?? [];
  return (
    <section class="card everyone">
      <div class="spread">
        <h2>Everyone</h2>
        {(present.length > FEW_PUPILS || sought !== "") && (
          <div class="controls">
            <input
              type="search"
              aria-label="Find a pupil"
              placeholder="Find a pupil"
              value={sought}
              onInput={(event) => seek(event.currentTarget.value)}
            />
            <select aria-label="Order" onChange={(event) => setOrder(event.currentTarget.value)}>
              {[...ORDERS.keys()].map((name) => (
                <option>{name}</option>
              ))}
            </select>
          </div>
        )}
      </div>
      <Chips title="Stuck" pupils={present.filter(isStuck)} most={MOST_STUCK_NAMES} pick={pick} />
      {present.length === 0 ? (
        <>
          <p class="quiet">Nobody has joined yet.</p>
          <ol class="first-steps">
            <li>
              Open the projector, and move its window to the big screen. It shows how to join.
            </li>
            <li>Pupils give a name and start. You see each of them here, and who is stuck.</li>
            <li>
              Let them go at their own pace, or hold them to a step. At a prediction, holding opens
              a vote.
            </li>
          </ol>
        </>
      ) : (
        <>
          <div class="wide" tabIndex={0} role="group" aria-label="Each pupil at each step">
            <table class="register">
              <thead>
                <tr>
                  <th scope="col">Step</th>
                  {steps.map(({ text }, step) => (
                    <th scope="col" class={classes(step === props.classStep && "class-step")}>
                      <button
                        type="button"
                        title={text}
                        aria-label={`Look at step ${step + 1}`}
                        aria-pressed={step === props.viewed}
                        onClick={() => props.view(step)}
                      >
                        {step + 1}
                      </button>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((pupil) => (
                  <Row key={pupil.id} pupil={pupil} steps={steps.length} pick={pick} />
                ))}
              </tbody>
            </table>
          </div>
          <Key />
          <p class="quiet">
            <small>
              A frame marks where a pupil is now. Pick a square to read the work, a name to rename
              or remove, or a step's number for its wrong answers.
            </small>
          </p>
        </>
      )}
      <Chips
        title="Removed"
        pupils={pupils.filter(({ removed }) => removed)}
        most={Infinity}
        pick={pick}
      />
    </section>
  );
}
