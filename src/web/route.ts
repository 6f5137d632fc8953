// Where the learner is, as the part of the address after "#". It only ever names things: a link
// cannot make the page run a command.
import { useEffect, useState } from "preact/hooks";

export interface Route {
  readonly screen: string;
  readonly name: string;
}

function readRoute(): Route {
  const [first] = new URLSearchParams(location.hash.slice(1));
  return { screen: first?.[0] ?? "", name: first?.[1] ?? "" };
}

export function linkTo(screen: string, name = ""): string {
  return name === "" ? `#${screen}` : `#${screen}=${encodeURIComponent(name)}`;
}

/** A lesson that may be a stranger's runs in a space of its own, away from the learner's work. */
export function guestOf({ screen, name }: Route): string {
  if (screen === "try") return "trial";
  if (screen === "shared") return name || "none";
  return screen === "play" ? name : "";
}

export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = (): void => setRoute(readRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

let lineToPlay: string | undefined;
let player: ((line: string) => void) | undefined;

/** Plays a board from a picture, in the laboratory. Back returns to the picture's lesson. */
export function playFrom(line: string): void {
  if (player) {
    player(line);
  } else {
    lineToPlay = line;
    location.hash = linkTo("play", guestOf(readRoute()));
  }
}

/** For the screen on which such a board is played. */
export function usePlayer(play: (line: string) => void): void {
  useEffect(() => {
    player = play;
    if (lineToPlay !== undefined) play(lineToPlay);
    lineToPlay = undefined;
    return () => (player = undefined);
  }, [play]);
}
