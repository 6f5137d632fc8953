// A pasted proof, marked as `check --mark` marks it. The draft is saved as it is typed.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { BlockPicture, Blocks } from "../pictures/block";
import { classes } from "../pictures/text";
import { toBytes } from "../platform/files";
import type { Block, Checked } from "../reply";
import { Working } from "../talk/conversation";
import { tutor } from "../tutor";
import { noteOf } from "./asides";
import { useTitle } from "./title";

interface Draft {
  readonly theorem: string;
  readonly proof: string;
}

interface Marking {
  readonly draft: Draft;
  readonly verdict: Block;
  readonly lines: readonly { readonly text: string; readonly notes: readonly Block[] }[];
  /** Notes that belong to no line. */
  readonly others: readonly Block[];
}

const EXAMPLE: Draft = {
  theorem: "If n^2 is even, then n is even.",
  proof: [
    "We prove the contrapositive.",
    "Suppose n is odd, and write n = 2k + 1.",
    "Then n^2 = 4k^2 + 4k + 1 = 2(2k^2 + 2k) + 1, which is odd.",
  ].join("\n"),
};
const VERDICTS: Record<Checked["verdict"], Block> = {
  proved: { kind: "text", tone: "good", text: "Your proof holds. Every step has been checked." },
  wrong: { kind: "text", tone: "bad", text: "This is not a proof yet. See the notes below." },
  admitted: { kind: "text", tone: "hint", text: "The rest holds, but a part is still `todo`." },
  unknown: { kind: "text", tone: "hint", text: "I cannot tell yet whether this is a proof." },
};

const fileOf = (part: keyof Draft): string => `my-${part}.txt`;

async function marked(draft: Draft): Promise<Marking> {
  const theorem = draft.theorem.replace(/\s+/g, " ").trim();
  const texts = [...(theorem ? [`Theorem: ${theorem}`] : []), ...draft.proof.split("\n")];
  const file = { name: "proof", bytes: toBytes(texts.join("\n")) };
  const { shown, document } = await tutor.asideWith(["check", "--mark", "--json", "proof"], [file]);
  const {
    verdict = "unknown",
    problems = [],
    read_as = [],
  } = JSON.parse(document ?? "{}") as Partial<Checked>;
  const errors = shown.filter((block) => block.kind === "error");
  const flaws = problems.filter(
    ({ line, kind }) => kind !== "unreadable" || !errors.some((error) => error.line === line),
  );
  const notesAt = (fits: (line: number) => boolean): Block[] => [
    ...errors.filter(({ line }) => fits(line)).map((error) => ({ ...error, file: "" })),
    ...flaws
      .filter(({ line }) => fits(line))
      .map(({ kind, message }): Block => {
        return { kind: "text", tone: kind === "does not follow" ? "bad" : "hint", text: message };
      }),
  ];
  return {
    draft,
    verdict: VERDICTS[verdict],
    lines: texts.map((text, i) => ({ text, notes: notesAt((line) => line === i + 1) })),
    others: [
      ...notesAt((line) => line < 1 || line > texts.length),
      ...read_as.map((reading): Block => ({
        kind: "text",
        tone: "quiet",
        text: `Read as: \`${reading}\``,
      })),
    ],
  };
}

function MarkedCopy({ marking, isStale }: { marking: Marking; isStale: boolean }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [marking]);
  return (
    <section class="card" ref={card}>
      {isStale ? (
        <p class="quiet">You have changed it since this was marked. Check it again.</p>
      ) : (
        <BlockPicture block={marking.verdict} />
      )}
      <ol class="marked">
        {marking.lines.map(
          ({ text, notes }) =>
            (text.trim() !== "" || notes.length > 0) && (
              <li class={classes(notes.length > 0 && "flawed")}>
                <p>{text}</p>
                <Blocks blocks={notes} />
              </li>
            ),
        )}
      </ol>
      <Blocks blocks={marking.others} />
    </section>
  );
}

function Checker({ saved }: { saved: Draft }): JSX.Element {
  const [draft, setDraft] = useState(saved);
  const [marking, setMarking] = useState<Marking>();
  const [isBusy, setBusy] = useState(false);
  const isEmpty = (draft.theorem + draft.proof).trim() === "";

  function edit(part: keyof Draft, text: string): void {
    setDraft((old) => ({ ...old, [part]: text }));
    void tutor.writeFile(fileOf(part), text);
  }

  async function check(): Promise<void> {
    setBusy(true);
    setMarking(
      await marked(draft).catch((halt: unknown) => {
        return { draft, verdict: noteOf(halt), lines: [], others: [] };
      }),
    );
    setBusy(false);
  }

  function showExample(): void {
    if (!isEmpty && !confirm("Put the example in place of what you have written?")) return;
    edit("theorem", EXAMPLE.theorem);
    edit("proof", EXAMPLE.proof);
  }

  const field = (part: keyof Draft, label: string, rows: number, hint: string): JSX.Element => (
    <label class="field">
      {label}
      <textarea
        name={part}
        rows={rows}
        value={draft[part]}
        placeholder={hint}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={(event) => edit(part, event.currentTarget.value)}
      />
    </label>
  );
  return (
    <div class="checker">
      <section class="card">
        {field("theorem", "Theorem", 2, "What you are asked to prove")}
        {field("proof", "Proof", 10, "Type or paste it, in lines or paragraphs. LaTeX is fine.")}
        <div class="controls">
          <button
            type="button"
            class="primary"
            disabled={isEmpty || isBusy}
            onClick={() => void check()}
          >
            Check it
          </button>
          <button type="button" class="tool" onClick={showExample}>
            Start from an example
          </button>
        </div>
      </section>
      <div role="status">
        {marking && <MarkedCopy marking={marking} isStale={marking.draft !== draft} />}
        {isBusy && <Working />}
      </div>
    </div>
  );
}

async function savedDraft(): Promise<Draft> {
  const read = async (part: keyof Draft): Promise<string> =>
    (await tutor.readFile(fileOf(part))) ?? "";
  return { theorem: await read("theorem"), proof: await read("proof") };
}

export function CheckScreen(): JSX.Element | null {
  useTitle("Check my proof");
  const [saved, setSaved] = useState<Draft>();
  useEffect(() => void savedDraft().then(setSaved), []);
  return saved ? (
    <div class="flow">
      <h1>Check my proof</h1>
      <p class="quiet">
        Bring a proof about whole numbers. It is read as a teacher would read it, on this device.
      </p>
      <Checker saved={saved} />
    </div>
  ) : null;
}
