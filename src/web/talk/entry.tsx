// A line to type, or a line with gaps to fill, with keys for the signs that a phone hides.
import type { JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { DraftPlace, keep, recall } from "../memory";
import { classes, Maths } from "../pictures/text";
import { tutor } from "../tutor";

const SIGNS = ["+", "-", "*", "/", "^", "(", ")", "=", "≠", "<", "≤", ">", "≥", "|", "'", " mod "];
const PAUSE_MILLISECONDS = 120;

export interface EntryProps {
  readonly label: string;
  readonly button: string;
  /** The text around its gaps, if it has any. */
  readonly around?: readonly string[];
  readonly start?: string;
  readonly isMaths?: boolean;
  readonly isCommand?: boolean;
  readonly wantsFocus?: boolean;
  /** True if the line was taken, so that the field can be emptied. */
  readonly send: (line: string) => Promise<boolean>;
}

/** What the core says of a line that is still being typed, once the typing pauses. */
function useGlimpse<Result>(
  line: string,
  ask: (line: string) => Promise<Result>,
): Result | undefined {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    let isCurrent = true;
    const show = (seen?: Result): void => {
      if (isCurrent) setResult(seen);
    };
    const timer = setTimeout(
      () => {
        if (line === "") show();
        else ask(line).then(show, () => show());
      },
      line === "" ? 0 : PAUSE_MILLISECONDS,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [line, ask]);
  return result;
}

async function readingOf(line: string): Promise<string | undefined> {
  return (await tutor.ask("read", line)).offer.reading;
}

async function completionsOf(line: string): Promise<string[]> {
  const before = line.replace(/\S*$/, "");
  const lines = (await tutor.complete(line)).map((word) => before + word);
  return lines.filter((whole) => whole !== line);
}

export function Entry(props: EntryProps): JSX.Element {
  const hasGaps = props.around !== undefined && props.around.join("").trim() !== "";
  const around = hasGaps ? props.around : ["", ""];
  const draft = JSON.stringify([useContext(DraftPlace), props.label, around]);
  const [values, setValues] = useState<readonly string[]>(
    () => (recall(draft) as string[] | undefined) ?? [props.start ?? ""],
  );
  const form = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement | null>(null);
  const earlier = useRef({ lines: [] as string[], at: 0 });
  const gaps = around.slice(1).map((_, i) => values[i] ?? "");
  const isFilled = gaps.every((gap) => gap.trim() !== "");
  const line = around.map((text, i) => text + (gaps[i] ?? "")).join("");
  const reading = useGlimpse(props.isMaths && isFilled ? line : "", readingOf);
  const completions = useGlimpse(props.isCommand ? line : "", completionsOf) ?? [];

  function fill(gap: number, value: string): void {
    const filled = gaps.map((old, i) => (i === gap ? value : old));
    keep(draft, filled);
    setValues(filled);
  }

  useEffect(() => {
    field.current = form.current?.querySelector("input") ?? null;
    // On a touch screen a keyboard would spring up over the question.
    if (props.wantsFocus && matchMedia("(pointer: fine)").matches)
      field.current?.focus({ preventScroll: true });
  }, [props.wantsFocus]);

  async function submit(): Promise<void> {
    if (!isFilled) {
      form.current?.querySelectorAll("input")[gaps.findIndex((gap) => gap.trim() === "")]?.focus();
      return;
    }
    earlier.current.at = earlier.current.lines.push(line);
    // A line that is taken may bring on the next field before this one hears of it.
    keep(draft, undefined);
    if (await props.send(line)) setValues((now) => (now === values ? [] : now));
    else if (form.current && recall(draft) === undefined) keep(draft, values);
  }

  function insert(sign: string): void {
    const input = field.current;
    input?.setRangeText(sign, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input?.dispatchEvent(new Event("input"));
    input?.focus();
  }

  function browse(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { lines, at } = earlier.current;
    if (
      step === undefined ||
      hasGaps ||
      completions.length > 0 ||
      at + step < 0 ||
      at + step > lines.length
    )
      return;
    event.preventDefault();
    earlier.current.at += step;
    fill(0, lines[at + step] ?? "");
  }

  return (
    <form
      class={classes(
        "entry",
        hasGaps && "gaps",
        props.isCommand && "command",
        props.isMaths && "of-maths",
      )}
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <div class="line">
        {gaps.map((value, i) => (
          <>
            {hasGaps && <Maths text={around[i] ?? ""} />}
            <input
              value={value}
              style={{ "--length": value.length }}
              aria-label={hasGaps ? `The gap after: ${around[i] ?? ""}` : props.label}
              placeholder={hasGaps ? "" : props.label}
              list={props.isCommand ? "completions" : undefined}
              autocomplete="off"
              autocapitalize="off"
              autocorrect="off"
              spellcheck={false}
              enterkeyhint="send"
              onFocus={(event) => (field.current = event.currentTarget)}
              onInput={(event) => fill(i, event.currentTarget.value)}
              onKeyDown={browse}
            />
          </>
        ))}
        {hasGaps && <Maths text={around.at(-1) ?? ""} />}
        <button class={classes(props.wantsFocus && "primary")}>{props.button}</button>
      </div>
      {props.isCommand && (
        <datalist id="completions">
          {completions.map((whole) => (
            <option value={whole} />
          ))}
        </datalist>
      )}
      {props.isMaths && (
        <>
          <p class="reading">
            {reading !== undefined && (
              <>
                Read as <Maths text={reading} />
              </>
            )}
          </p>
          <div class="signs" role="group" aria-label="Signs">
            {SIGNS.map((sign) => (
              <button
                type="button"
                tabIndex={-1}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => insert(sign)}
              >
                <Maths text={sign === "*" ? "×" : sign.trim()} />
              </button>
            ))}
          </div>
        </>
      )}
    </form>
  );
}
