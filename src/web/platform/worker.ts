// Runs the core off the page's thread. It stores nothing, so it can be ended at any moment.
import { Core, OutOfMemory } from "./core";
import type { Errand, Installation } from "./core";
import { filesFromTexts } from "./files";
import type { FromWorker, Payload, ToWorker } from "./messages";

const QUIET_MILLISECONDS = 400;
const REPORT_MILLISECONDS = 200;

interface OwnLessons {
  readonly folders?: string[];
  readonly files?: Record<string, string>;
}

let installation: Promise<Installation> | undefined;
const cores = new Map<boolean, Core>();
let nextReport = 0;

function send(message: FromWorker): void {
  postMessage(message);
}

function unpack(packed: string): Response {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

function onPulse(things: () => string, done: number): void {
  if (performance.now() < nextReport) return;
  nextReport = performance.now() + REPORT_MILLISECONDS;
  send({ kind: "progress", things: things(), done });
}

async function install(payload: Payload): Promise<Installation> {
  const module = await WebAssembly.compile(await unpack(payload.core).arrayBuffer());
  const course = (await unpack(payload.course).json()) as Record<string, string>;
  const own = JSON.parse(payload.own) as OwnLessons;
  return {
    module,
    files: new Map([
      ...filesFromTexts("/oddly/lessons", course),
      ...filesFromTexts("/own", own.files ?? {}),
    ]),
    lessonFolders: (own.folders ?? []).map((folder) => `/own/${folder}`),
    onPulse,
  };
}

async function run(errand: Errand, aside: boolean): Promise<void> {
  const start = performance.now();
  try {
    if (!installation) throw new Error("The core has not been installed.");
    const core = cores.get(aside) ?? new Core(await installation);
    cores.set(aside, core);
    nextReport = performance.now() + QUIET_MILLISECONDS;
    const outcome = core.run(errand);
    send({ kind: "done", outcome, milliseconds: performance.now() - start });
  } catch (error) {
    if (!(error instanceof OutOfMemory)) console.error(error);
    send({ kind: "halted", reason: error instanceof OutOfMemory ? "memory" : "crashed" });
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "install") installation = install(data.payload);
  else void run(data.errand, data.aside);
});
