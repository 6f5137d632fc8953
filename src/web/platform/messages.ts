// What passes between the page and its worker.
import type { Errand, Outcome } from "./core";

/** The page's own data blocks. The first two are gzip in base 64, and the last is JSON. */
export interface Payload {
  readonly core: string;
  readonly course: string;
  readonly own: string;
}

export type ToWorker =
  | { readonly kind: "install"; readonly payload: Payload }
  // An errand aside runs in a second core, and so leaves the open dialogues as they are.
  | { readonly kind: "run"; readonly errand: Errand; readonly aside: boolean };

export type HaltReason = "stopped" | "memory" | "crashed";

export type FromWorker =
  | { readonly kind: "progress"; readonly things: string; readonly done: number }
  | { readonly kind: "done"; readonly outcome: Outcome; readonly milliseconds: number }
  | { readonly kind: "halted"; readonly reason: HaltReason };
