// The page as a class serves it: a pupil's, the teacher's or the projector's, as the address says.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { keep, recall } from "../memory";
import { linkTo, useRoute } from "../route";
import { PupilPage } from "./pupil";
import { RoomPage } from "./room";
import { TeacherPage } from "./teacher";
import { CLASS_ID } from "./wire";

const WITH_SECRETS = ["join", "class", "screen"];

export function ServedPage(): JSX.Element {
  const route = useRoute();
  const hasSecret = WITH_SECRETS.includes(route.screen) && route.name !== "";
  const keyOf = (screen: string): string => `${screen} ${CLASS_ID ?? ""}`;
  const secretOf = (screen: string): string =>
    hasSecret && screen === route.screen ? route.name : ((recall(keyOf(screen)) ?? "") as string);
  // The address bar may be on the projector, so the tab keeps the secret instead.
  useEffect(() => {
    if (!hasSecret) return;
    keep(keyOf(route.screen), route.name);
    history.replaceState(null, "", linkTo(route.screen));
  }, [route]);
  switch (route.screen) {
    case "class":
      return <TeacherPage key={secretOf("class")} secret={secretOf("class")} />;
    case "screen":
      return <RoomPage secret={secretOf("screen")} teacherSecret={secretOf("class")} />;
    default:
      return <PupilPage route={route} ticket={secretOf("join")} />;
  }
}
