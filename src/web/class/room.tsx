// The class's projector. All that it draws comes by a key that can read nothing private.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Seated } from "../frame";
import type { Verb } from "../platform/tutor";
import { Projector, usePresenting } from "../screens/projector";
import { Follower } from "./follower";
import { Charts, HowToJoin, pupilCount, Shut, Spotlight } from "./pieces";
import type { Invitation, ScreenState } from "./protocol";
import { insist, useWatched } from "./wire";
import type { Fields } from "./wire";

function Lobby({ join, names }: { join: Invitation; names: ScreenState["names"] }): JSX.Element {
  return (
    <div class="flow lobby">
      <HowToJoin join={join} />
      {names && (
        <ul class="names" aria-label="Who has joined">
          {names.map((name) => (
            <li>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface RoomProps {
  readonly state: ScreenState;
  readonly isOffline: boolean;
  /** Absent unless the teacher's view opened this window. */
  readonly order: ((fields: Fields) => Promise<void>) | undefined;
}

function Room({ state, isOffline, order }: RoomProps): JSX.Element {
  const { pace, revealed, join, joined } = state;
  const presenting = usePresenting();
  const [follower] = useState(() => new Follower());
  useEffect(() => {
    const place = { ...pace, revealed };
    if (!follower.isPressed && !follower.isAt(place)) void presenting.show(follower.follow(place));
  }, [state]);

  async function ask(verb: Verb, text = ""): Promise<boolean> {
    if (!join) return presenting.show(follower.press(verb, text, order));
    if (verb === "forward") await order?.({ do: "invite", on: 0 });
    return true;
  }

  const { lesson, board, controls = [] } = presenting.reply?.offer ?? {};
  const stage = state.stage?.step === lesson?.here ? state.stage : null;
  const isCounted = stage && !join && (stage.answered > 0 || controls.includes("reveal"));
  const count = isCounted
    ? `${stage.answered} of ${state.taking_part} have ${board ? "played" : "answered"}`
    : pupilCount(joined);
  const live = {
    cover: join && <Lobby join={join} names={state.names} />,
    beside: stage && (stage.shown !== null || stage.charts.length > 0) && (
      <aside class="flow">
        <Spotlight shown={stage.shown} />
        <Charts charts={stage.charts} />
      </aside>
    ),
    status: isOffline ? "Offline" : count,
    isLeading: order !== undefined,
    version: state,
  };
  return <Projector presenting={presenting} ask={ask} live={live} />;
}

export function RoomPage(props: { secret: string; teacherSecret: string }): JSX.Element {
  const { state, trouble, refresh } = useWatched<ScreenState>("/screen", props.secret);
  // An order that fails leaves the class where it was, and the projector goes back there.
  async function order(fields: Fields): Promise<void> {
    await insist("/teacher", props.teacherSecret, fields).catch(() => undefined);
    refresh();
  }
  return state && trouble?.status !== 401 ? (
    <Seated seat={{ guest: "projector" }}>
      <main>
        <Room
          state={state}
          isOffline={trouble !== undefined}
          order={props.teacherSecret === "" ? undefined : order}
        />
      </main>
    </Seated>
  ) : (
    <Shut trouble={trouble} fix="Open the projector from the teacher's view." />
  );
}
