// The page's one tutor, and who is sitting at it.
import { useEffect, useState } from "preact/hooks";
import { Tutor } from "./platform/tutor";
import type { ListedChallenge, ListedGame, ListedLesson, ListedTheorem } from "./reply";

export interface Status {
  /** How far a long search has got. */
  readonly progress: string;
  /** Why work cannot be saved. */
  readonly trouble: string | null;
}

let status: Status = { progress: "", trouble: null };
const watchers = new Set<(status: Status) => void>();

export function updateStatus(change: Partial<Status>): void {
  status = { ...status, ...change };
  for (const watcher of watchers) watcher(status);
}

export function useStatus(): Status {
  const [seen, see] = useState(status);
  useEffect(() => {
    watchers.add(see);
    see(status);
    return () => watchers.delete(see);
  }, []);
  return seen;
}

export const tutor = new Tutor({
  onProgress: (things, done) =>
    updateStatus({ progress: `${done.toLocaleString("en")} ${things} so far.` }),
  onStorage: (trouble) => updateStatus({ trouble }),
});

interface Listings {
  lessons: ListedLesson[];
  games: ListedGame[];
  challenge: ListedChallenge[];
  theorems: ListedTheorem[];
}

/** What that command lists; undefined until it comes. */
export function useListing<Command extends keyof Listings>(
  command: Command,
): Listings[Command] | undefined {
  const [items, setItems] = useState<Listings[Command]>();
  useEffect(() => {
    tutor.aside([command, "--json"]).then(
      ({ document = "" }) =>
        setItems(
          document
            .split("\n")
            .filter(Boolean)
            .map((line) => JSON.parse(line) as unknown) as Listings[Command],
        ),
      () => setItems([]),
    );
  }, [command]);
  return items;
}

const LEARNER = "oddly learner";

// A tab keeps its own learner through a reload, and a new tab starts with the last one.
export function rememberedLearner(): string {
  try {
    return sessionStorage.getItem(LEARNER) ?? localStorage.getItem(LEARNER) ?? "";
  } catch {
    return "";
  }
}

export function rememberLearner(learner: string): void {
  try {
    sessionStorage.setItem(LEARNER, learner);
    localStorage.setItem(LEARNER, learner);
  } catch {
    // The tutor reports storage that is refused.
  }
}
