// A pupil's device in a class: the way in, and then the lesson, a vote or a pause.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Brand, Seated } from "../frame";
import { DraftPlace, keep, recall } from "../memory";
import { classes } from "../pictures/text";
import { linkTo } from "../route";
import type { Route } from "../route";
import { PlayScreen } from "../screens/laboratory";
import { tutor } from "../tutor";
import { Attendance, forgetMember, spaceOf } from "./attendance";
import type { Member } from "./attendance";
import { JoinScreen } from "./join";
import { Ballot, PacedLesson } from "./paced";
import type { ClassLesson, Pace } from "./protocol";
import { CLASS_ID } from "./wire";

const SEATED = `pupil ${CLASS_ID ?? ""}`;
const LEAVING = "Sign out? To come back to your work, you will need a code from your teacher.";
const LEAVING_UNSAVED =
  "Some of your work has not reached your teacher yet, and will stay on this device. Sign out anyway?";

type Leave = () => void;

function Bar(props: { attendance: Attendance; name: string; leave: Leave }): JSX.Element {
  const { isOffline, isSaved, complaint } = props.attendance;
  function signOut(): void {
    if (!confirm(isSaved ? LEAVING : LEAVING_UNSAVED)) return;
    if (isSaved) props.attendance.erase();
    props.leave();
  }
  return (
    <header class="pupil-bar">
      <Brand />
      <bdi>{props.name}</bdi>
      <span class={classes("sync", isOffline && "offline", !isOffline && isSaved && "saved")}>
        {isOffline ? "Offline" : isSaved ? "✓ Saved" : complaint ? "Not sent" : "Sending…"}
      </span>
      <button type="button" class="tool" onClick={signOut}>
        Sign out
      </button>
    </header>
  );
}

function Warning({ attendance }: { attendance: Attendance }): JSX.Element {
  const { isOffline, isAdrift, complaint, state } = attendance;
  return (
    <div class="flow" role="status">
      {(complaint ?? (state ? isAdrift : isOffline)) && (
        <p class="note hint offline-note">
          <span>
            {complaint ??
              (state
                ? "You are offline, so carry on by yourself. Keep this page open, and your work is sent when you are back."
                : "The teacher's computer cannot be reached. Trying again…")}{" "}
            <button type="button" onClick={() => void tutor.downloadWork(state?.name)}>
              Download my work
            </button>
          </span>
        </p>
      )}
    </div>
  );
}

function Lessons(props: { lessons: readonly ClassLesson[]; here: string }): JSX.Element {
  return (
    <nav class="controls" aria-label="Lessons">
      {props.lessons.map(({ id, title }) => (
        <a
          class="button tool"
          href={linkTo("lesson", id)}
          aria-current={id === props.here ? "page" : undefined}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}

/** A pause covers the screen, and leaves what is under it as it was. */
function useUnderPause<Value>(isPaused: boolean, value: Value, atFirst: Value): Value {
  const [kept] = useState({ value: atFirst });
  if (!isPaused) kept.value = value;
  return kept.value;
}

function Work(props: { attendance: Attendance; pace: Pace; route: Route }): JSX.Element | null {
  const { attendance, pace, route } = props;
  const lessons = attendance.state?.lessons ?? [];
  const isPaused = pace.mode === "pause";
  const under = useUnderPause(isPaused, { ...pace, poll: attendance.poll }, undefined);
  const held = under?.mode === "hold" ? under.step : undefined;
  const chosen = lessons.find(({ id }) => held === undefined && id === route.name);
  const lesson = chosen ?? lessons.find(({ id }) => id === (under ?? pace).lesson);
  const isPlaying = route.screen === "play" && held === undefined;
  useEffect(() => {
    if (lesson && !isPlaying && route.name !== lesson.id)
      location.replace(linkTo("lesson", lesson.id));
  });
  if (!lesson) return null;
  const next = lessons[lessons.indexOf(lesson) + 1];
  return (
    <>
      {isPaused && (
        <section class="card door paused" role="status">
          <h1>Paused</h1>
          <p>Look up at your teacher. Your work will be just as you left it.</p>
        </section>
      )}
      <div class="flow" hidden={isPaused}>
        {under?.mode === "free" && lessons.length > 1 && (
          <Lessons lessons={lessons} here={lesson.id} />
        )}
        {under?.poll ? (
          <Ballot
            key={under.poll.id}
            poll={under.poll}
            complaint={attendance.voteComplaint}
            vote={(text) => attendance.vote(text)}
          />
        ) : isPlaying ? (
          <PlayScreen />
        ) : (
          under && (
            <DraftPlace.Consumer key={lesson.id}>
              {(place) => (
                <DraftPlace.Provider value={`${place} ${lesson.id}`}>
                  <PacedLesson lesson={lesson} held={held} attendance={attendance}>
                    {held === undefined && next !== undefined && (
                      <a class="button primary" href={linkTo("lesson", next.id)}>
                        Next: {next.title}
                      </a>
                    )}
                  </PacedLesson>
                </DraftPlace.Provider>
              )}
            </DraftPlace.Consumer>
          )
        )}
        {held !== undefined && attendance.state?.voted && (
          <p class="cast">The answer is on the projector now. Your lesson keeps your first vote.</p>
        )}
      </div>
    </>
  );
}

function Outside({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <>
      <header>
        <Brand />
      </header>
      <main>{children}</main>
    </>
  );
}

function Attending(props: { member: Member; route: Route; leave: Leave }): JSX.Element {
  const { member, leave } = props;
  const [attendance] = useState(() => new Attendance(member));
  const [, redraw] = useState({});
  attendance.onChange = () => redraw({});
  useEffect(() => attendance.start(), [attendance]);
  const { pace, dismissal, state } = attendance;
  useEffect(() => {
    function warn(event: Event): void {
      if (attendance.isOffline) event.preventDefault();
    }
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [attendance]);
  if (dismissal !== undefined)
    return (
      <Outside>
        <section class="card door">
          <h1>You are not in the class</h1>
          <p>{dismissal}</p>
          <button type="button" onClick={leave}>
            Join again
          </button>
        </section>
      </Outside>
    );
  return (
    <>
      <Bar attendance={attendance} name={state?.name ?? member.name} leave={leave} />
      <main>
        <div class="lesson flow">
          <Warning attendance={attendance} />
          {pace && <Work attendance={attendance} pace={pace} route={props.route} />}
        </div>
      </main>
    </>
  );
}

export function PupilPage({ route, ticket }: { route: Route; ticket: string }): JSX.Element {
  const [member, setMember] = useState(recall(SEATED) as Member | undefined);
  function seat(next: Member | undefined): void {
    keep(SEATED, next);
    setMember(next);
    if (next) location.replace(linkTo("lesson"));
  }
  // Whoever opens the class's address afresh may not be the pupil who was here.
  const isAtDoor = !["lesson", "play"].includes(route.screen);
  useEffect(() => {
    if (isAtDoor) seat(undefined);
  }, [route]);
  function leave(): void {
    if (member) forgetMember(member);
    seat(undefined);
    location.replace(linkTo("join"));
  }
  return member && !isAtDoor ? (
    <Seated key={member.token} seat={{ guest: spaceOf(member) }}>
      <DraftPlace.Provider value={spaceOf(member)}>
        <Attending member={member} route={route} leave={leave} />
      </DraftPlace.Provider>
    </Seated>
  ) : (
    <Outside>
      <JoinScreen ticket={ticket} seat={seat} />
    </Outside>
  );
}
