// The teacher's controls: which step the class is at, how it is held, and its vote and answer.
import type { JSX } from "preact";
import type { Pace, TeacherState } from "./protocol";
import type { Order } from "./wire";

const MODES: readonly (readonly [Pace["mode"], label: string, meaning: string])[] = [
  ["free", "Own pace", "Pupils go at their own pace. The step here moves only the projector."],
  ["hold", "Hold to this step", "Everyone is brought to this step, and moves on when you do."],
  ["pause", "Pause", "Every pupil's screen is covered."],
];

export function Pacing({ state, order }: { state: TeacherState; order: Order }): JSX.Element {
  const { pace, marks, revealed, round } = state;
  const steps = marks?.steps ?? [];
  const here = steps[pace.step];
  const go = (step: number, lesson = pace.lesson): void => void order({ do: "go", lesson, step });
  const button = (label: string, what: string, look = ""): JSX.Element => (
    <button key={what} type="button" class={look} onClick={() => void order({ do: what })}>
      {label}
    </button>
  );
  return (
    <section class="card pacing" aria-label="Pace">
      <div class="controls stepper">
        {state.lessons.length > 1 && (
          <select
            aria-label="Lesson"
            value={pace.lesson}
            onChange={(event) => go(0, event.currentTarget.value)}
          >
            {state.lessons.map(({ id, title }) => (
              <option value={id}>{title}</option>
            ))}
          </select>
        )}
        <button type="button" disabled={pace.step === 0} onClick={() => go(pace.step - 1)}>
          ← Back
        </button>
        <select
          class="step-list"
          aria-label="The class's step"
          value={pace.step}
          onChange={(event) => go(Number(event.currentTarget.value))}
        >
          {steps.map(({ text }, i) => (
            <option value={i}>
              Step {i + 1} of {steps.length}: {text}
            </option>
          ))}
        </select>
        <button
          type="button"
          disabled={pace.step + 1 >= steps.length}
          onClick={() => go(pace.step + 1)}
        >
          Next →
        </button>
      </div>
      <div class="spread">
        <div class="controls modes" role="group" aria-label="Pupils' pace">
          {MODES.map(([mode, label]) => (
            <button
              type="button"
              aria-pressed={mode === pace.mode}
              onClick={() => void order({ do: mode })}
            >
              {label}
            </button>
          ))}
        </div>
        <div class="controls">
          {here?.can_vote &&
            !revealed &&
            round < 2 &&
            button(round === 0 ? "Take a vote" : "Take a second vote", "vote")}
          {here?.has_secret &&
            (revealed
              ? button("Hide the answer", "hide")
              : button("Reveal the answer", "reveal", "primary"))}
        </div>
      </div>
      <small role="status">
        {round > 0 && pace.mode !== "pause"
          ? `The ${round === 1 ? "first" : "second"} vote is open on every pupil's screen. Revealing the answer closes it.`
          : MODES.find(([mode]) => mode === pace.mode)?.[2]}
      </small>
    </section>
  );
}
