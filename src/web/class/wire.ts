// The only code that uses the network, and only on a page that a class has served.
import { useEffect, useState } from "preact/hooks";
import type { Versioned } from "./protocol";

export const CLASS_ID = document.querySelector<HTMLMetaElement>("meta[name=oddly-class]")?.content;

const LONGEST_WAIT_MILLISECONDS = 8000;
const RETRY_MILLISECONDS = 500;
const WATCH_MILLISECONDS = 500;
const MOST_TRIES = 60;

export type Fields = Readonly<Record<string, string | number>>;

/** Gives the class one of the teacher's orders. True if it was carried out. */
export type Order = (fields: Fields) => Promise<boolean>;

export class Refusal extends Error {
  /** The status is 0 if the server was not reached. */
  constructor(
    readonly status: number,
    message = "The class cannot be reached just now. Try again in a moment.",
  ) {
    super(message);
  }

  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** It is rejected only with a Refusal. */
export async function post<State>(path: string, secret: string, fields: Fields): Promise<State> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), LONGEST_WAIT_MILLISECONDS);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { Authorization: `Bearer ${secret.normalize("NFKC").replace(/[^\w-]/g, "")}` },
      body: new URLSearchParams(Object.entries(fields).map(([key, value]) => [key, `${value}`])),
      // With the page's own policy, some browsers would hide the origin that the server checks.
      referrerPolicy: "same-origin",
      signal: giveUp.signal,
    });
    const reply = (await response.json()) as State & { error?: string };
    if (!response.ok) throw new Refusal(response.status, reply.error);
    return reply;
  } catch (fault) {
    throw fault instanceof Refusal ? fault : new Refusal(0);
  } finally {
    clearTimeout(timer);
  }
}

/** As post, but it waits its turn if the server says to. */
export async function insist<State>(path: string, secret: string, fields: Fields): Promise<State> {
  for (let tries = 1; ; tries++) {
    try {
      return await post<State>(path, secret, fields);
    } catch (refusal) {
      if (![429, 503].includes((refusal as Refusal).status) || tries === MOST_TRIES) throw refusal;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

/** Does its work over and over, one turn at a time. */
export class Pulse {
  #isRunning = false;
  #isWanted = false;
  #wake = (): void => undefined;

  async run(milliseconds: number, work: () => Promise<void>): Promise<void> {
    for (this.#isRunning = true; this.#goesOn();) {
      await work();
      if (this.#isWanted) continue;
      await new Promise<void>((resolve) => setTimeout((this.#wake = resolve), milliseconds));
    }
  }

  #goesOn(): boolean {
    this.#isWanted = false;
    return this.#isRunning;
  }

  hurry(): void {
    this.#isWanted = true;
    this.#wake();
  }

  stop(): void {
    this.#isRunning = false;
    this.#wake();
  }
}

export interface Watched<State> {
  readonly state: State | undefined;
  /** Why the state may be out of date. */
  readonly trouble: Refusal | undefined;
  /** Asks again now. The reply to a request that is under way is thrown away, as too old. */
  readonly refresh: () => void;
}

/** The teacher's or the projector's state, kept up to date. */
export function useWatched<State extends Versioned>(path: string, secret: string): Watched<State> {
  const [state, setState] = useState<State>();
  const [trouble, setTrouble] = useState<Refusal>();
  const [watch] = useState(() => ({ pulse: new Pulse(), refreshes: 0 }));
  useEffect(() => {
    let known: State | undefined;
    let last = "";
    void watch.pulse.run(WATCH_MILLISECONDS, async () => {
      const { refreshes } = watch;
      try {
        const seen = known?.version;
        const news = await post<State>(path, secret, seen === undefined ? {} : { seen });
        setTrouble(undefined);
        const said = `${refreshes} ${JSON.stringify(news)}`;
        if (refreshes !== watch.refreshes || said === last) return;
        last = said;
        setState((known = { ...known, ...news }));
      } catch (fault) {
        const refusal = fault as Refusal;
        if (refusal.status === 429) return;
        // A server that has started again may give the same version to something else.
        known = known && { ...known, version: undefined };
        setTrouble(refusal);
        if (refusal.status === 401) watch.pulse.stop();
      }
    });
    return () => watch.pulse.stop();
  }, [path, secret, watch]);
  function refresh(): void {
    watch.refreshes++;
    watch.pulse.hurry();
  }
  return { state, trouble, refresh };
}
