// A lesson as a worksheet, to look at and to print.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../platform/download";
import { linkTo } from "../route";
import { tutor } from "../tutor";
import { useShown } from "./asides";
import { useTitle } from "./title";

/** The page's policy forbids a second style element, so the sheet's style is adopted instead. */
function showIn(frame: HTMLIFrameElement, html: string): void {
  const view = frame.contentWindow as (Window & typeof globalThis) | null;
  const [element = "", style = ""] = /<style>([^]*?)<\/style>/.exec(html) ?? [];
  if (!view) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(style);
  const { body, title } = new DOMParser().parseFromString(html.replace(element, ""), "text/html");
  view.document.adoptedStyleSheets = [sheet];
  view.document.documentElement.lang = "en";
  view.document.title = title;
  view.document.body.replaceWith(body);
}

export function WorksheetScreen({ name }: { name: string }): JSX.Element {
  useTitle("Worksheet");
  const [hasKey, setKey] = useState(false);
  const [isCompact, setCompact] = useState(false);
  const [version, setVersion] = useState("");
  const [html, setHtml] = useState("");
  const [shown, show] = useShown();
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const flags = [hasKey && "--key", isCompact && "--compact", version && `--seed=${version}`];
    void show(
      tutor.aside(["handout", ...flags.filter((flag): flag is string => !!flag), "--", name]),
    ).then((reply) => setHtml(reply?.document ?? ""));
  }, [name, hasKey, isCompact, version]);
  const fill = (): void => {
    if (frame.current) showIn(frame.current, html);
  };
  useEffect(fill, [html]);
  return (
    <div class="flow">
      <a href={linkTo("teach")}>← For teachers</a>
      <h1>Worksheet</h1>
      <div class="controls">
        <button
          type="button"
          class="primary"
          disabled={!html}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          Print
        </button>
        <button
          type="button"
          disabled={!html}
          onClick={() =>
            download(`${name.replace(/^.*\/|\.ya?ml$/g, "")}${hasKey ? "-key" : ""}.html`, html)
          }
        >
          Download
        </button>
        <button type="button" aria-pressed={hasKey} onClick={() => setKey(!hasKey)}>
          With answers
        </button>
        <button type="button" aria-pressed={isCompact} onClick={() => setCompact(!isCompact)}>
          Compact, to save paper
        </button>
        <select
          aria-label="Numbers"
          value={version}
          onChange={(event) => setVersion(event.currentTarget.value)}
        >
          <option value="">The lesson's own numbers</option>
          {["1", "2", "3", "4"].map((seed) => (
            <option value={seed}>Other numbers: sheet {seed}</option>
          ))}
        </select>
      </div>
      {shown}
      <iframe class="paper" title="The worksheet" ref={frame} onLoad={fill} />
    </div>
  );
}
