// Sentences and formulas. Both are only ever split up, so a stranger's text stays text.
import type { ComponentChild, JSX } from "preact";

const LONGEST_UNBROKEN = 20;

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Backticks mark what can be typed. */
export function Prose({ text }: { text: string }): JSX.Element {
  const piece = (part: string, i: number): ComponentChild =>
    i % 2 === 1 ? (
      <code class={classes(part.length <= LONGEST_UNBROKEN && "unbroken")}>{part}</code>
    ) : (
      // A short board such as "1 2 3" stays on one line.
      part.replace(/(?<![\d] ?)\d{1,3}(?: \d{1,3}){1,6}(?! ?\d)/g, (run) =>
        run.replaceAll(" ", "\u00a0"),
      )
    );
  return <>{text.split(/`([^`]*)`/).map(piece)}</>;
}

const SIGNS = new Map([
  ["<=", "≤"],
  [">=", "≥"],
  ["!=", "≠"],
  ["==", "≡"],
  ["*", "·"],
  ["-", "−"],
  ["'", "′"],
]);

function exponentEnd(tokens: readonly string[], first: number): number {
  let depth = 0;
  for (let at = first; at < tokens.length; at++) {
    depth += Number(tokens[at] === "(") - Number(tokens[at] === ")");
    if (depth <= 0) return at + 1;
  }
  return first;
}

function typeset(tokens: readonly string[]): ComponentChild[] {
  const pieces: ComponentChild[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    const end =
      token === "^" && /^[\w(]/.test(tokens[at + 1] ?? "") ? exponentEnd(tokens, at + 1) : 0;
    if (end > at + 1) {
      const bracket = Number(tokens[at + 1] === "(");
      pieces.push(<sup>{typeset(tokens.slice(at + 1 + bracket, end - bracket))}</sup>);
      at = end - 1;
    } else {
      pieces.push(/^\p{L}$/u.test(token) ? <var>{token}</var> : (SIGNS.get(token) ?? token));
    }
  }
  return pieces;
}

/** Only the look of the signs changes: brackets and words stay as the core wrote them. */
export function Maths({ text }: { text: string }): JSX.Element {
  return <span class="maths">{typeset(text.match(/\p{L}+|\d+|<=>|[<>!=]=|[^]/gu) ?? [])}</span>;
}
