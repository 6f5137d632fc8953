// The worker, as one core that outlives it. A new worker is brought to the state of the old by
// running the same errands again, with their changes thrown away.
import type { Errand, Outcome } from "./core";
import type { FromWorker, HaltReason, Payload, ToWorker } from "./messages";

/** The build puts the text of worker.ts here. */
declare const WORKER_SCRIPT: string;

// Long work reports five times a second, so a worker that is silent for this long has died.
const SILENT_SECONDS = 15;
// WebAssembly never gives memory back, so a worker that has grown by this much is replaced.
const MOST_SPARE_MEGABYTES = 100;

const HALT_MESSAGES: Record<HaltReason, string> = {
  stopped: "That was stopped. Your work is as it was.",
  memory: "That needs more memory than the page may use. Your work is as it was.",
  crashed: "Something went wrong inside oddly, so that was not done. Your work is as it was.",
};

export class Halted extends Error {
  constructor(readonly reason: HaltReason) {
    super(HALT_MESSAGES[reason]);
  }
}

export type ProgressListener = (things: string, done: number) => void;

function payload(): Payload {
  const block = (id: string): string => document.getElementById(id)?.textContent ?? "";
  return { core: block("oddly-core"), course: block("oddly-course"), own: block("oddly-own") };
}

/** It takes one errand at a time. */
export class Engine {
  readonly #script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
  readonly #onProgress: ProgressListener;
  #worker: Worker | undefined;
  #history: Errand[] = [];
  #neededMegabytes = 0;
  #halt: ((reason: HaltReason) => void) | undefined;

  constructor(onProgress: ProgressListener) {
    this.#onProgress = onProgress;
    this.#worker = this.#spawn();
  }

  /** Starts again from a core that has done nothing. */
  reset(): void {
    if (this.#history.length > 0) this.#retire();
    this.#history = [];
    this.#neededMegabytes = 0;
  }

  /** Marks the errand just run as one that the core's state depends on. */
  remember(errand: Errand): void {
    this.#history.push(errand);
  }

  stop(): void {
    this.#halt?.("stopped");
  }

  /** A worker that dies gets one more try. */
  async run(errand: Errand, aside: boolean): Promise<Outcome> {
    try {
      return await this.#attempt(errand, aside);
    } catch (error) {
      if (error instanceof Halted && error.reason === "crashed")
        return this.#attempt(errand, aside);
      throw error;
    }
  }

  async #attempt(errand: Errand, aside: boolean): Promise<Outcome> {
    const outcome = await this.#send(this.#worker ?? (await this.#revive()), errand, aside);
    if (outcome.megabytes > this.#neededMegabytes + MOST_SPARE_MEGABYTES) this.#retire();
    return outcome;
  }

  #spawn(): Worker {
    const worker = new Worker(this.#script);
    worker.postMessage({ kind: "install", payload: payload() } satisfies ToWorker);
    return worker;
  }

  #retire(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #revive(): Promise<Worker> {
    const worker = this.#spawn();
    this.#worker = worker;
    for (const errand of this.#history)
      this.#neededMegabytes = (await this.#send(worker, errand, false)).megabytes;
    return worker;
  }

  #send(worker: Worker, errand: Errand, aside: boolean): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      // Ticks are counted, not time, since a tab that was asleep has heard nothing either.
      let silence = 0;
      const watch = setInterval(() => {
        if (++silence > SILENT_SECONDS) halt("crashed");
      }, 1000);
      const finish = (): void => {
        clearInterval(watch);
        this.#halt = undefined;
        worker.onmessage = worker.onerror = null;
      };
      const halt = (reason: HaltReason): void => {
        finish();
        this.#retire();
        reject(new Halted(reason));
      };
      this.#halt = halt;
      worker.onerror = () => {
        halt("crashed");
      };
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        silence = 0;
        if (data.kind === "progress") {
          this.#onProgress(data.things, data.done);
        } else if (data.kind === "halted") {
          halt(data.reason);
        } else {
          finish();
          resolve(data.outcome);
        }
      };
      worker.postMessage({ kind: "run", errand, aside } satisfies ToWorker);
    });
  }
}
