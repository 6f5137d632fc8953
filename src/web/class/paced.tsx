// A lesson that goes at the teacher's pace, and the vote that stands in for one of its steps.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Blocks } from "../pictures/block";
import { classes, Prose } from "../pictures/text";
import type { Offer } from "../reply";
import { asWord, Sitting } from "../screens/lesson";
import { Entry } from "../talk/entry";
import { useTalk } from "../talk/talk";
import { tutor } from "../tutor";
import type { Attendance, Vote } from "./attendance";
import type { ClassLesson, Poll } from "./protocol";

const opening = (lesson: string): string => `lesson ${asWord(lesson)}`;
const goingTo = (step: number): string => `goto ${step + 1}`;

/** Undefined if the step is done already. */
function lineFor({ step, text }: Vote, { lesson, question }: Offer): string | undefined {
  if (lesson?.here !== step || lesson.steps[step]?.done) return undefined;
  return question?.options.find(({ label }) => label === text)?.line ?? text;
}

export interface PacedProps {
  readonly lesson: ClassLesson;
  /** The step that the class is held to. */
  readonly held: number | undefined;
  readonly attendance: Attendance;
  readonly children: JSX.Element | false;
}

export function PacedLesson({ lesson, held, attendance, children }: PacedProps): JSX.Element {
  const talk = useTalk();
  const moves = useRef(0);
  talk.lastStep = held ?? Infinity;
  talk.isRevealed = attendance.state?.revealed ?? false;

  /** The reply is not shown, since it may hold an answer that the teacher has not revealed. */
  async function answerUnseen(vote: Vote, move: number): Promise<void> {
    const [, { offer }] = await Promise.all([
      tutor.ask("open", opening(vote.lesson)),
      tutor.ask("line", goingTo(vote.step)),
    ]);
    if (move !== moves.current) return;
    const line = lineFor(vote, offer);
    attendance.settle(vote);
    if (line !== undefined) await tutor.ask("line", line);
  }

  /** It gives way to a later move, and leaves to that any votes that are still owed. */
  async function follow(move: number): Promise<void> {
    const votes = attendance.owedVotes();
    const step = held ?? votes.filter((vote) => vote.lesson === lesson.id).at(-1)?.step;
    const here = votes.find((vote) => vote.lesson === lesson.id && vote.step === step);
    for (const vote of votes)
      if (vote !== here && move === moves.current)
        await answerUnseen(vote, move).catch(() => undefined);
    if (move !== moves.current) return;
    await talk.openAt(opening(lesson.id), step === undefined ? undefined : goingTo(step));
    if (!here || move !== moves.current) return;
    const line = lineFor(here, talk.offer);
    attendance.settle(here);
    if (line !== undefined) await talk.send(line, `My first vote: ${here.text}`);
  }

  // One who is set free, or held where they are, goes on undisturbed.
  const following = useRef(Promise.resolve());
  useEffect(() => {
    const isThere = talk.cards.at(-1)?.step === held && !talk.isBusy;
    if (moves.current > 0 && (held === undefined || isThere)) return;
    const move = ++moves.current;
    following.current = following.current.then(() => follow(move));
  }, [held]);
  useEffect(() => () => (moves.current = -1), []);

  return (
    <Sitting talk={talk} title={lesson.title} from={null}>
      {children}
      {!talk.isOpen && (
        <button type="button" onClick={() => void follow(moves.current)}>
          Open the lesson again
        </button>
      )}
    </Sitting>
  );
}

export interface BallotProps {
  readonly poll: Poll;
  readonly complaint: string | undefined;
  readonly vote: (text: string) => void;
}

export function Ballot({ poll, complaint, vote }: BallotProps): JSX.Element {
  const areShort = poll.options.every((option) => option.length < 16);
  return (
    <section class="card ballot">
      <h1>{poll.round > 1 ? "Vote again" : "What do you think?"}</h1>
      <Blocks blocks={poll.asks} />
      {poll.options.length > 0 ? (
        <div class={classes("options", areShort && "short")}>
          {poll.options.map((option) => (
            <button type="button" aria-pressed={option === poll.mine} onClick={() => vote(option)}>
              <Prose text={option} />
            </button>
          ))}
        </div>
      ) : (
        <Entry
          label="Your answer"
          button="Vote"
          wantsFocus
          send={(line) => {
            vote(line);
            return Promise.resolve(true);
          }}
        />
      )}
      {complaint && (
        <p class="note bad" role="alert">
          {complaint}
        </p>
      )}
      <p class={poll.mine === null ? "badge" : "cast"} role="status">
        {poll.mine !== null ? (
          <span>
            You said: <b>{poll.mine}</b>
            <br />
            You can change it until the vote closes.
          </span>
        ) : poll.round > 1 ? (
          "You can keep your answer, or change your mind."
        ) : (
          "Make a guess. The class sees the count, and not who said what."
        )}
      </p>
    </section>
  );
}
