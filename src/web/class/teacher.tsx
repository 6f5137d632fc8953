// The teacher's private view of a class.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Brand } from "../frame";
import { Blocks } from "../pictures/block";
import { Prose } from "../pictures/text";
import { download } from "../platform/download";
import { linkTo } from "../route";
import { useTitle } from "../screens/title";
import { Pacing } from "./pacing";
import { Charts, HowToJoin, pupilCount, Shut, Spotlight } from "./pieces";
import type { Marks, ScreenState, TeacherState } from "./protocol";
import { PupilFile } from "./pupil_file";
import { Key, listed, Register } from "./register";
import { insist, useWatched } from "./wire";
import type { Fields, Order } from "./wire";

// What these do would not be seen behind the way to join.
const ON_THE_SLIDE = ["go", "vote", "reveal", "show"];

interface PanelProps {
  readonly state: TeacherState;
  readonly order: Order;
}

function Switch(
  props: PanelProps & { what: "names" | "invite" | "joining"; label: string },
): JSX.Element {
  const isOn = props.state[props.what];
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={isOn}
      onClick={() => void props.order({ do: props.what, on: Number(!isOn) })}
    >
      {props.label}
    </button>
  );
}

function Preview({ state, order }: PanelProps): JSX.Element {
  const { stage, taking_part } = useWatched<ScreenState>("/screen", state.screen_key).state ?? {};
  const isCounted = !state.invite && state.marks?.steps[state.pace.step]?.takes_answer;
  return (
    <section class="card">
      <div class="spread">
        <h2>On the projector</h2>
        {stage && isCounted && (
          <span class="quiet">
            {stage.answered} of {taking_part} have answered
          </span>
        )}
      </div>
      {state.invite ? (
        <>
          <HowToJoin join={state.join} />
          <button type="button" class="primary" onClick={() => void order({ do: "invite", on: 0 })}>
            Show the lesson instead
          </button>
        </>
      ) : (
        stage && (
          <div class="flow preview" tabIndex={0} role="group" aria-label="The slide">
            <Spotlight shown={stage.shown} />
            <Charts charts={stage.charts} />
            <Blocks blocks={stage.slide} />
          </div>
        )
      )}
      {state.showing && (
        <button type="button" onClick={() => void order({ do: "unshow" })}>
          Take this work off the projector
        </button>
      )}
      <div class="controls">
        <Switch state={state} order={order} what="invite" label="Show how to join" />
        <Switch state={state} order={order} what="names" label="Show names" />
      </div>
    </section>
  );
}

function StepReport(props: PanelProps & { marks: Marks; step: number }): JSX.Element {
  const { marks, step, order, state } = props;
  const { text = "", wrong = [], takes_answer = false } = marks.steps[step] ?? {};
  return (
    <section class="card report">
      <div class="spread">
        <h2>How step {step + 1} is going</h2>
        {step !== state.pace.step && (
          <button
            type="button"
            class="tool"
            onClick={() => void order({ do: "go", lesson: marks.lesson, step })}
          >
            Take the class there
          </button>
        )}
      </div>
      <p class="quiet">
        <Prose text={text} />
      </p>
      <Key standings={marks.pupils.map(({ cells }) => cells[step])} />
      <h3>Commonest wrong answers</h3>
      {wrong.length === 0 && (
        <p class="quiet">{takes_answer ? "None so far." : "This step takes no answer."}</p>
      )}
      <ul class="wrong">
        {wrong.map(({ answer, count }) => (
          <li key={answer}>
            <b>{count} ×</b>
            <code>{answer}</code>
            <button
              type="button"
              class="tool"
              onClick={() => void order({ do: "show", text: answer })}
              aria-label={`Put ${answer} on the projector`}
            >
              To the projector
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Keeping(props: PanelProps & { secret: string }): JSX.Element {
  const { state } = props;
  const [note, setNote] = useState("");
  async function fetchMarks(what: string, name: string): Promise<void> {
    setNote("Judging every answer afresh…");
    try {
      download(name, (await insist<{ csv: string }>("/teacher", props.secret, { do: what })).csv);
      setNote("");
    } catch (refusal) {
      setNote((refusal as Error).message);
    }
  }
  return (
    <div class="panels">
      <section class="card">
        <h2>Marks</h2>
        <div class="controls">
          <button type="button" onClick={() => void fetchMarks("totals", "marks.csv")}>
            Download the marks
          </button>
          <button type="button" onClick={() => void fetchMarks("steps", "steps.csv")}>
            Download every step
          </button>
        </div>
        <small role="status">
          {note || (
            <>
              Each pupil's work is a file in <code>{state.folder}</code>. To delete the class, stop
              it and delete that folder.
            </>
          )}
        </small>
      </section>
      <section class="card">
        <h2>Joining</h2>
        <div class="controls">
          <Switch {...props} what="joining" label="New pupils can join" />
        </div>
        <label class="flow">
          <small>If the projector is on another computer, open this link there.</small>
          <input
            readOnly
            value={state.join.link.replace(/#.*/, "") + linkTo("screen", state.screen_key)}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      </section>
    </div>
  );
}

function Desk(props: { state: TeacherState; secret: string; refresh: () => void }): JSX.Element {
  const { pace, marks: latest } = props.state;
  const marks = latest?.lesson === pace.lesson ? latest : null;
  const state = { ...props.state, marks };
  const [refusal, setRefusal] = useState<string>();
  const [viewed, view] = useState(pace.step);
  const [picked, setPicked] = useState<{ id: number; step: number | undefined }>();
  useEffect(() => view(pace.step), [pace.lesson, pace.step]);

  async function order(fields: Fields): Promise<boolean> {
    setRefusal(undefined);
    try {
      await insist("/teacher", props.secret, fields);
      if (state.invite && ON_THE_SLIDE.includes(`${fields.do ?? ""}`))
        await insist("/teacher", props.secret, { do: "invite", on: 0 });
      return true;
    } catch (fault) {
      setRefusal((fault as Error).message);
      return false;
    } finally {
      props.refresh();
    }
  }

  const pupils = listed(state.pupils, marks);
  const pupil = pupils.find(({ id }) => id === picked?.id);
  return (
    <main class="flow">
      <Pacing state={state} order={order} />
      {refusal && !pupil && (
        <p class="note bad" role="alert">
          {refusal}
        </p>
      )}
      <div class="overview">
        <div class="panels">
          <Preview state={state} order={order} />
          {marks && <StepReport state={state} order={order} marks={marks} step={viewed} />}
        </div>
        <Register
          pupils={pupils}
          marks={marks}
          classStep={pace.step}
          viewed={viewed}
          view={(step) => {
            view(step);
            document.querySelector(".report")?.scrollIntoView({ block: "nearest" });
          }}
          pick={(id, step) => setPicked({ id, step })}
        />
      </div>
      <Keeping state={state} order={order} secret={props.secret} />
      {pupil && (
        <PupilFile
          pupil={pupil}
          step={picked?.step ?? viewed}
          state={state}
          order={order}
          refusal={refusal}
          close={() => setPicked(undefined)}
        />
      )}
    </main>
  );
}

export function TeacherPage({ secret }: { secret: string }): JSX.Element {
  useTitle("Your class (private)");
  const { state, trouble, refresh } = useWatched<TeacherState>("/teacher", secret);
  if (!state || trouble?.status === 401)
    return <Shut trouble={trouble} fix="Open the teacher's link that `oddly class` printed." />;
  const present = state.pupils.filter(({ removed }) => !removed);
  const offline = present.filter(({ online }) => !online).length;
  return (
    <div class="teacher">
      <header>
        <Brand />
        <div class="about">
          <h1>{state.lessons.find(({ id }) => id === state.pace.lesson)?.title}</h1>
          <small>
            {pupilCount(present.length)}
            {offline > 0 && `, ${offline} offline`} · code <b class="code">{state.join.code}</b> ·
            This view is private.
          </small>
        </div>
        <button
          type="button"
          class="primary"
          onClick={() =>
            open(
              `/${linkTo("screen", state.screen_key)}`,
              "oddly-projector",
              "popup,width=1280,height=720",
            )
          }
        >
          Open the projector
        </button>
      </header>
      {trouble && (
        <p class="trouble" role="alert">
          The class cannot be reached. If it has stopped, run the same <code>oddly class</code>{" "}
          command again. Pupils carry on meanwhile, and nothing is lost.
        </p>
      )}
      {state.trouble && (
        <p class="trouble" role="alert">
          Work cannot be saved just now, so it waits on the pupils' devices. {state.trouble}
        </p>
      )}
      <Desk state={state} secret={secret} refresh={refresh} />
    </div>
  );
}
