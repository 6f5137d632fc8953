// A lesson in front of a room, driven by a clicker. Nothing is saved.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BlockPicture, Blocks } from "../pictures/block";
import { classes } from "../pictures/text";
import type { Verb } from "../platform/tutor";
import type { Block, Offer, Reply } from "../reply";
import { linkTo } from "../route";
import { Working } from "../talk/conversation";
import { Entry } from "../talk/entry";
import { Game } from "../talk/game";
import { tutor } from "../tutor";
import { noteOf } from "./asides";
import { asWord } from "./lesson";
import { useTitle } from "./title";

const PRESSES = new Map<string, Verb>([
  ["PageDown", "forward"],
  ["ArrowRight", "forward"],
  ["ArrowDown", "forward"],
  [" ", "forward"],
  ["PageUp", "back"],
  ["ArrowLeft", "back"],
  ["ArrowUp", "back"],
]);
const TOOLS = new Map([
  ["reveal", "Reveal"],
  ["hint", "Hint"],
  ["undo", "Undo"],
  ["again", "Play again"],
  ["computer", "Against the computer"],
  ["teams", "Two teams"],
  ["simulate", "Random games"],
  ["help", "Help"],
]);
const SMALLEST_TYPE = 15;

type Ask = (verb: Verb, text?: string) => Promise<boolean>;

function fillScreen(): void {
  document.documentElement.requestFullscreen().catch(() => undefined);
}

/** Whether the screen has been blanked. A held key counts once, so it cannot run past a question. */
function useClicker(ask: Ask): boolean {
  const [isBlank, setBlank] = useState(false);
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const { key, target } = event;
      const isTyping =
        target instanceof HTMLInputElement && (target.value !== "" || target.type === "number");
      const isOnBoard = target instanceof HTMLElement && target.matches(".cell:focus-visible");
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if ((isTyping || isOnBoard) && !key.startsWith("Page") && key !== "F5") return;
      const verb = PRESSES.get(key);
      const blanks =
        key === "." || (key.toLowerCase() === "b" && !(target instanceof HTMLInputElement));
      if (!verb && !blanks && key !== "F5") return;
      event.preventDefault();
      if (event.repeat) return;
      if (key === "F5")
        fillScreen(); // a clicker's button for starting a show
      else if (blanks || isBlank) setBlank(!isBlank);
      else if (verb) void ask(verb);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return isBlank;
}

/** The type is as large as lets the whole slide be seen. */
function useFitting(reply: Reply | undefined): { current: HTMLDivElement | null } {
  const slide = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    function fit(): void {
      const box = slide.current;
      for (let size = Math.min(innerWidth / 42, innerHeight / 24); box; size *= 0.92) {
        style.fontSize = `${Math.max(size, SMALLEST_TYPE)}px`;
        if (box.scrollHeight <= box.clientHeight || size < SMALLEST_TYPE) break;
      }
      box?.scrollTo({ top: box.scrollHeight, behavior: "instant" });
    }
    fit();
    addEventListener("resize", fit);
    return () => {
      removeEventListener("resize", fit);
      style.fontSize = "";
    };
  }, [reply]);
  return slide;
}

function Vote({ offer, ask }: { offer: Offer; ask: Ask }): JSX.Element | null {
  const options = offer.question?.options ?? [];
  function count(form: HTMLFormElement): void {
    const votes = [...form.querySelectorAll("input")].map(
      ({ name, value }) => `${name} ${value || "0"}`,
    );
    form.reset();
    form.querySelector<HTMLElement>(":focus")?.blur();
    void ask("line", `vote ${votes.join(", ")}`);
  }
  return options.length === 0 ? null : (
    <form
      class="vote"
      onSubmit={(event) => {
        event.preventDefault();
        count(event.currentTarget);
      }}
    >
      {options.map(({ line }) => {
        const answer = line.replace(/^answer /, "");
        return (
          <label>
            {answer}
            <input type="number" min={0} name={answer} placeholder="votes" />
          </label>
        );
      })}
      <button class="tool">Show the vote</button>
    </form>
  );
}

function Slide({ offer, ask }: { offer: Offer; ask: Ask }): JSX.Element {
  const { slide = [], board } = offer;
  const figure = slide.find((block) => block.kind === "play");
  const draw = (block: Block): JSX.Element | null =>
    block === figure ? (
      <Game
        play={board ?? figure}
        offer={board}
        isBusy={false}
        hasRecord={false}
        send={(line) => void ask("line", line)}
      />
    ) : (
      <BlockPicture block={block} />
    );
  return (
    <>
      {slide.map(draw)}
      <Vote offer={offer} ask={ask} />
    </>
  );
}

export function ProjectorScreen({ name }: { name: string }): JSX.Element {
  const [reply, setReply] = useState<Reply>();
  const [notes, setNotes] = useState<readonly Block[]>([]);
  const [waits, setWaits] = useState(0);
  async function ask(verb: Verb, text = ""): Promise<boolean> {
    setWaits((count) => count + 1);
    try {
      const answer = await tutor.ask(verb, text);
      setReply(answer);
      setNotes(answer.shown);
    } catch (halt) {
      setNotes([noteOf(halt)]);
    }
    setWaits((count) => count - 1);
    return true;
  }
  useEffect(() => void ask("open", `present ${asWord(name)}`), [name]);
  const isBlank = useClicker(ask);
  const slide = useFitting(reply);
  const { lesson, controls = [] } = reply?.offer ?? {};
  useTitle(lesson?.title ?? "Projector");
  const button = (label: string, act: () => unknown, look = "tool"): JSX.Element => (
    <button
      key={label}
      type="button"
      class={look}
      onClick={({ currentTarget, detail }) => {
        // Or the clicker's next press could press it again.
        if (detail > 0) currentTarget.blur();
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class={classes("projector", isBlank && "blank")}>
      <div class="top">
        <h1>{lesson?.title ?? "Projector"}</h1>
        {lesson && lesson.here < lesson.steps.length && (
          <span>
            Step {lesson.here + 1} of {lesson.steps.length}
          </span>
        )}
      </div>
      <div class="slide" ref={slide} tabIndex={0} role="group" aria-label="Slide">
        <div class="flow">
          {reply && <Slide offer={reply.offer} ask={ask} />}
          <Blocks blocks={notes} />
        </div>
      </div>
      <div class="desk">
        {button("Back", () => ask("back"))}
        {button("Next", () => ask("forward"))}
        {[...TOOLS].map(
          ([word, label]) =>
            controls.includes(word) &&
            button(label, () => ask("line", word), word === "reveal" ? "primary" : "tool"),
        )}
        <Entry
          label="answer 2y, tally 1 3 3, goto 7"
          button="Send"
          send={(line) => ask("line", line)}
        />
        {"requestFullscreen" in document.documentElement && button("Full screen", fillScreen)}
        <a href={linkTo("teach")}>Leave</a>
      </div>
      {waits > 0 && <Working />}
    </div>
  );
}
