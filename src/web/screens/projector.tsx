// A lesson in front of a room, driven by a clicker. Nothing is saved.
import type { ComponentChildren, JSX } from "preact";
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
function useFitting(...contents: unknown[]): { current: HTMLDivElement | null } {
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
  }, contents);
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
  return <>{slide.map(draw)}</>;
}

export interface Presenting {
  readonly reply: Reply | undefined;
  readonly notes: readonly Block[];
  readonly isBusy: boolean;
  readonly show: (asked: Promise<Reply>) => Promise<boolean>;
}

export function usePresenting(): Presenting {
  const [reply, setReply] = useState<Reply>();
  const [notes, setNotes] = useState<readonly Block[]>([]);
  const [waits, setWaits] = useState(0);
  async function show(asked: Promise<Reply>): Promise<boolean> {
    setWaits((count) => count + 1);
    try {
      const answer = await asked;
      setReply(answer);
      setNotes(answer.shown);
    } catch (halt) {
      setNotes([noteOf(halt)]);
    }
    setWaits((count) => count - 1);
    return true;
  }
  return { reply, notes, isBusy: waits > 0, show };
}

/** What a live class adds to the projector. */
export interface Live {
  /** It stands in place of the slide. */
  readonly cover: ComponentChildren;
  readonly beside: ComponentChildren;
  readonly status: string;
  /** Whether this window may reveal answers. */
  readonly isLeading: boolean;
  /** It changes when the rest does. */
  readonly version: unknown;
}

export function Projector(props: { presenting: Presenting; ask: Ask; live?: Live }): JSX.Element {
  const { presenting, ask, live } = props;
  const { reply, notes } = presenting;
  const isBlank = useClicker(ask);
  const slide = useFitting(reply, live?.version);
  const { lesson, controls = [] } = reply?.offer ?? {};
  const hasTools = !live || (live.isLeading && !live.cover);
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
        {live && <span class="count">{live.status}</span>}
        {lesson?.label && !live?.cover && (
          <span>
            Step {lesson.label} of {lesson.steps.length}
          </span>
        )}
      </div>
      <div class="slide" ref={slide} tabIndex={0} role="group" aria-label="Slide">
        {live?.cover ?? (
          <>
            <div class="flow">
              {reply && <Slide offer={reply.offer} ask={ask} />}
              {reply && !live && <Vote offer={reply.offer} ask={ask} />}
              <Blocks blocks={notes} />
            </div>
            {live?.beside}
          </>
        )}
      </div>
      <div class="desk">
        {button("Back", () => ask("back"))}
        {button("Next", () => ask("forward"))}
        {[...TOOLS].map(
          ([word, label]) =>
            hasTools &&
            controls.includes(word) &&
            button(label, () => ask("line", word), word === "reveal" ? "primary" : "tool"),
        )}
        {hasTools && (
          <Entry
            label="Type a command, such as help"
            button="Send"
            send={(line) => ask("line", line)}
          />
        )}
        {"requestFullscreen" in document.documentElement && button("Full screen", fillScreen)}
        {!live && <a href={linkTo("teach")}>Leave</a>}
      </div>
      {presenting.isBusy && <Working />}
    </div>
  );
}

export function ProjectorScreen({ name }: { name: string }): JSX.Element {
  const presenting = usePresenting();
  const ask: Ask = (verb, text) => presenting.show(tutor.ask(verb, text));
  useEffect(() => void ask("open", `present ${asWord(name)}`), [name]);
  return <Projector presenting={presenting} ask={ask} />;
}
