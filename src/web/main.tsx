// The page's frame, and the screen that the address names.
import { render } from "preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./styles/frame.css";
import "./styles/talk.css";
import "./styles/pictures.css";
import "./styles/screens.css";
import "./styles/teach.css";
import "./styles/class.css";
import "./styles/class_teacher.css";
import { ServedPage } from "./class/served";
import { CLASS_ID } from "./class/wire";
import { Brand, Seated } from "./frame";
import { DraftPlace } from "./memory";
import { guestOf, linkTo, useRoute } from "./route";
import type { Route } from "./route";
import { CheckScreen } from "./screens/check";
import { CourseScreen } from "./screens/course";
import { EditorScreen } from "./screens/editor";
import { LaboratoryScreen, PlayScreen } from "./screens/laboratory";
import { ChallengeScreen, LessonScreen, PracticeScreen } from "./screens/lesson";
import { ChallengesScreen, TheoremsScreen } from "./screens/lists";
import { ProjectorScreen } from "./screens/projector";
import { LinkScreen, SharedScreen, TrialScreen } from "./screens/shared";
import { TeachScreen } from "./screens/teach";
import { WorkScreen } from "./screens/work";
import type { WorkProps } from "./screens/work";
import { WorksheetScreen } from "./screens/worksheet";
import { rememberLearner, rememberedLearner } from "./tutor";

function Screen({ route: { screen, name }, seat }: { route: Route; seat: WorkProps }): JSX.Element {
  switch (screen) {
    case "lesson":
      return <LessonScreen name={name} />;
    case "practice":
      return <PracticeScreen name={name} />;
    case "challenges":
      return <ChallengesScreen />;
    case "challenge":
      return <ChallengeScreen name={name} />;
    case "check":
      return <CheckScreen />;
    case "theorems":
      return <TheoremsScreen />;
    case "lab":
      return <LaboratoryScreen name={name} />;
    case "play":
      return <PlayScreen />;
    case "work":
      return <WorkScreen {...seat} />;
    case "teach":
      return <TeachScreen />;
    case "present":
      return <ProjectorScreen name={name} />;
    case "worksheet":
      return <WorksheetScreen name={name} />;
    case "edit":
      return <EditorScreen name={name} />;
    case "try":
      return <TrialScreen name={name} />;
    case "link":
      return <LinkScreen link={name} />;
    case "shared":
      return <SharedScreen id={name} learner={seat.learner} />;
    default:
      return <CourseScreen />;
  }
}

function Header({ route, learner }: { route: Route; learner: string }): JSX.Element {
  const places = [
    ["", "Course"],
    ["practice", "Practice"],
    ["lab", "Laboratory"],
    ["teach", "Teach"],
    ["work", learner || "You"],
  ] as const;
  return (
    <header>
      <Brand href={linkTo("")} />
      <nav aria-label="Main">
        {places.map(([screen, label]) => (
          <a href={linkTo(screen)} aria-current={route.screen === screen ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Page(): JSX.Element {
  const route = useRoute();
  const [learner, become] = useState(rememberedLearner);
  const place = JSON.stringify([learner, route]);
  useEffect(() => rememberLearner(learner), [learner]);
  useEffect(() => scrollTo({ top: 0, behavior: "instant" }), [route]);
  return (
    <>
      {route.screen !== "present" && <Header route={route} learner={learner} />}
      <Seated seat={{ learner, guest: guestOf(route) }}>
        <main>
          <DraftPlace.Provider key={place} value={place}>
            <Screen route={route} seat={{ learner, become }} />
          </DraftPlace.Provider>
        </main>
      </Seated>
    </>
  );
}

render(
  CLASS_ID === undefined ? <Page /> : <ServedPage />,
  document.body.appendChild(document.createElement("div")),
);
