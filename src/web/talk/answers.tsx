// The ways to answer a question, and the buttons for the words that work just now.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../pictures/board";
import { classes, Prose } from "../pictures/text";
import type { QuestionOffer } from "../reply";
import { Entry } from "./entry";
import type { Talk } from "./talk";

export function Question({ question, talk }: { question: QuestionOffer; talk: Talk }): JSX.Element {
  const [tried, setTried] = useState<readonly string[]>([]);
  const areShort = question.options.every(({ label }) => label.length < 16);
  return (
    <div class="question">
      {question.start?.rows[0] && (
        <div class="stage">
          <Board row={question.start.rows[0]} large />
        </div>
      )}
      {question.prediction && <p class="badge">Make a guess. A wrong one costs nothing.</p>}
      {question.options.length > 0 ? (
        <div class={classes("options", areShort && "short")}>
          {question.options.map(({ label, line }) => (
            <button
              type="button"
              class={classes(tried.includes(line) && "tried")}
              data-line={line}
              onClick={() => void talk.send(line, label).then(() => setTried([...tried, line]))}
            >
              <Prose text={label} />
            </button>
          ))}
        </div>
      ) : (
        <Entry
          label={question.entry === "words" ? "What do you think?" : "Your answer"}
          button={question.entry === "words" || question.prediction ? "Send" : "Check"}
          isMaths={question.entry === "maths"}
          wantsFocus
          send={(line) => talk.send(line, line)}
        />
      )}
    </div>
  );
}

// In the order in which they are shown. Any other word comes before `skip`, under its own name.
const LABELS = new Map([
  ["next", "Continue"],
  ["qed", "Finish the proof"],
  ["done", "I have finished"],
  ["hint", "Hint"],
  ["undo", "Undo"],
  ["redo", "Redo"],
  ["again", "Start again"],
  ["restart", "Start again"],
  ["rules", "Rules"],
  ["facts", "Named facts"],
  ["glossary", "Glossary"],
  ["recap", "Recap"],
]);
// The page has its own way to do each of these.
const UNSHOWN = ["goal", "back", "quit", "help", "moves", "board", "skip"];

export function Words({ talk }: { talk: Talk }): JSX.Element | null {
  const { words = [] } = talk.offer;
  return words.length === 0 ? null : (
    <p class="words">
      Explain a word:
      {words.map(({ label, line }) => (
        <button type="button" onClick={() => void talk.send(line)}>
          {label}
        </button>
      ))}
    </p>
  );
}

export function Controls({ talk }: { talk: Talk }): JSX.Element {
  // In a class that is held, an answer is the teacher's to show.
  const controls = talk.offer.controls.filter(
    (word) => word !== "skip" || talk.lastStep === Infinity,
  );
  const known = [...LABELS.keys()].filter((word) => controls.includes(word));
  const others = controls.filter((word) => !LABELS.has(word) && !UNSHOWN.includes(word));
  const words = [...known, ...others, ...controls.filter((word) => word === "skip")].filter(
    (word) => word !== "restart" || !controls.includes("again"),
  );
  return (
    <div class="controls">
      {words.map((word) => (
        <button
          key={word}
          type="button"
          class={word === "next" || word === "qed" ? "primary" : "tool"}
          data-line={word}
          onClick={() => void talk.send(word)}
        >
          {LABELS.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1)}
        </button>
      ))}
    </div>
  );
}
