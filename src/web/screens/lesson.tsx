// A lesson, or a set of practice problems.
import type { ComponentChildren, JSX } from "preact";
import { classes } from "../pictures/text";
import { linkTo } from "../route";
import { Conversation } from "../talk/conversation";
import { useTalk } from "../talk/talk";
import type { Talk } from "../talk/talk";
import { useListing } from "../tutor";
import { useTitle } from "./title";

const AGAIN = "Begin this lesson again? Your earlier answers will no longer count.";

function Steps({ talk }: { talk: Talk }): JSX.Element {
  const here = talk.cards.at(-1)?.step;
  return (
    <nav class="steps" aria-label="Steps">
      {talk.lesson?.steps.map(({ line, done }, i) => (
        <button
          type="button"
          class={classes(done && "done")}
          aria-label={`Step ${i + 1}${done ? ", done" : ""}`}
          title={`Step ${i + 1}`}
          aria-current={i === here ? "step" : undefined}
          disabled={line === null || i > talk.lastStep}
          onClick={() => void talk.send(line ?? "")}
        />
      ))}
    </nav>
  );
}

function isOver(talk: Talk): boolean {
  return !talk.isBusy && (!talk.isOpen || talk.lesson?.here === talk.lesson?.steps.length);
}

/** `children` are the ways on from its end. */
export function Sitting(props: {
  talk: Talk;
  title: string;
  /** The screen that its arrow leads back to. Null for no arrow. */
  from?: string | null;
  children: ComponentChildren;
}): JSX.Element {
  const { talk } = props;
  const title = talk.lesson?.title ?? props.title;
  useTitle(title);
  return (
    <div class="lesson">
      <div class="lesson-bar">
        <div class="named">
          {props.from !== null && (
            <a href={linkTo(props.from ?? "")} aria-label={`Back to the ${props.from ?? "course"}`}>
              ←
            </a>
          )}
          <h1>{title}</h1>
        </div>
        <Steps talk={talk} />
      </div>
      <Conversation talk={talk}>
        {isOver(talk) && <div class="controls">{props.children}</div>}
      </Conversation>
    </div>
  );
}

function NextLesson(): JSX.Element | null {
  const next = useListing("lessons")?.find((lesson) => lesson.next);
  return next ? (
    <a class="button primary" href={linkTo("lesson", next.id)}>
      Next: {next.title}
    </a>
  ) : null;
}

/** A name from a link must stay one word, and never become a flag. */
export function asWord(name: string): string {
  return `-- "${name.replace(/["\n\r]/g, "")}"`;
}

export function LessonScreen({ name }: { name: string }): JSX.Element {
  const talk = useTalk(`lesson ${asWord(name)}`);
  return (
    <Sitting talk={talk} title="Lesson">
      {talk.lesson && <NextLesson />}
      <a class="button" href={linkTo("")}>
        See the course
      </a>
      {talk.lesson && (
        <button
          type="button"
          class="tool"
          onClick={() => {
            if (confirm(AGAIN)) talk.open(`lesson --restart ${asWord(name)}`);
          }}
        >
          Do this lesson again
        </button>
      )}
    </Sitting>
  );
}

export function ChallengeScreen({ name }: { name: string }): JSX.Element {
  const talk = useTalk(`lesson ${asWord(name)}`);
  return (
    <Sitting talk={talk} title="Challenge" from="challenges">
      <a class="button primary" href={linkTo("challenges")}>
        Pick another challenge
      </a>
    </Sitting>
  );
}

export function PracticeScreen({ name }: { name: string }): JSX.Element {
  const command = name === "" ? "practice" : `practice ${asWord(name)}`;
  const talk = useTalk(command);
  return (
    <Sitting talk={talk} title="Practice">
      <button type="button" class="primary" onClick={() => talk.open(command)}>
        Try another set
      </button>
      <a class="button" href={linkTo("")}>
        See the course
      </a>
    </Sitting>
  );
}
