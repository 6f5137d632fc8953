// The map of the course, with how far the learner is and what they have proved.
import type { JSX } from "preact";
import { classes, Maths } from "../pictures/text";
import type { ListedLesson } from "../reply";
import { linkTo } from "../route";
import { useListing } from "../tutor";
import { Given } from "./shared";
import { useTitle } from "./title";

function standing(lesson: ListedLesson): string {
  if (lesson.finished) return lesson.skipped > 0 ? `Done, with ${lesson.skipped} skipped` : "Done";
  if (lesson.steps > 0) return `${lesson.done} of ${lesson.steps} steps`;
  return lesson.minutes > 0 ? `${lesson.minutes} minutes` : "";
}

function Stop({ lesson, number }: { lesson: ListedLesson; number: number }): JSX.Element {
  return (
    <li class={classes(lesson.finished && "finished", lesson.next && "next")}>
      <a href={linkTo("lesson", lesson.id)}>
        <span
          class="ring"
          style={{ "--share": lesson.done / Math.max(lesson.steps, 1) }}
          aria-hidden="true"
        >
          <span>{lesson.finished ? "✓" : number}</span>
        </span>
        <span>
          <b>{lesson.title}</b>
          <small>{standing(lesson)}</small>
        </span>
      </a>
    </li>
  );
}

function Theorems({ lessons }: { lessons: readonly ListedLesson[] }): JSX.Element {
  const proved = lessons.filter(({ theorems }) => theorems.length > 0);
  return (
    <section class="card theorems">
      <h2>Your theorems</h2>
      {proved.length === 0 && (
        <p class="quiet">Finish a lesson, and what you proved in it is kept here.</p>
      )}
      {proved.map(({ id, title, theorems }) => (
        <div>
          <a href={linkTo("lesson", id)}>{title}</a>
          <ul>
            {theorems.map((theorem) => (
              <li>
                <Maths text={theorem} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      {proved.length > 0 && <a href={linkTo("theorems")}>Read your proofs</a>}
    </section>
  );
}

export function CourseScreen(): JSX.Element | null {
  useTitle("");
  const lessons = useListing("lessons");
  if (!lessons) return null;
  const next = lessons.find((lesson) => lesson.next);
  const chapters = [...new Set(lessons.map(({ chapter }) => chapter))];
  return (
    <div class="course">
      <div class="welcome">
        <h1>Play a game. Spot what never changes. Prove it.</h1>
        <a class="button primary" href={next ? linkTo("lesson", next.id) : linkTo("practice")}>
          {next
            ? `${next.done > 0 ? "Go on with" : "Start"}: ${next.title}`
            : "Try some fresh problems"}
        </a>
        <a href={linkTo("check")}>Or check a proof of your own</a>
      </div>
      <div class="chapters">
        {chapters.map((chapter) => (
          <section class="card">
            <h2>{chapter ?? "Lessons"}</h2>
            <ol class="path">
              {lessons.map(
                (lesson, i) =>
                  lesson.chapter === chapter && <Stop lesson={lesson} number={i + 1} />,
              )}
            </ol>
          </section>
        ))}
        <section class="card">
          <h2>On your own</h2>
          <ul class="path">
            <li>
              <a href={linkTo("practice")}>
                <span>
                  <b>Practice</b>
                  <small>Fresh problems, most on what you missed</small>
                </span>
              </a>
            </li>
            <li>
              <a href={linkTo("challenges")}>
                <span>
                  <b>Challenges</b>
                  <small>New games, with no lesson to lead you</small>
                </span>
              </a>
            </li>
            <li>
              <a href={linkTo("check")}>
                <span>
                  <b>Check my proof</b>
                  <small>Paste your homework, and have it marked</small>
                </span>
              </a>
            </li>
          </ul>
        </section>
      </div>
      <Theorems lessons={lessons} />
      <Given />
      <p class="for-teachers">
        <a href={linkTo("teach")}>
          For teachers: projector, worksheets, grading and your own lessons
        </a>
      </p>
    </div>
  );
}
