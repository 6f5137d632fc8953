// A number as dots in pairs, so that an odd one has a dot left over.
import type { JSX } from "preact";
import type { Watched } from "../reply";
import { classes, Maths } from "./text";

const MOST_PAIRS = 30;
const PAIRS_FOR_MANY = 8;

export function Dots({ value }: { value: string }): JSX.Element | null {
  if (!/^-?\d+$/.test(value)) return null;
  const pairs = Math.floor(Math.abs(Number(value)) / 2);
  const many = pairs > MOST_PAIRS;
  return (
    <span class="dots" aria-hidden="true">
      {Array.from({ length: many ? PAIRS_FOR_MANY : pairs }, () => (
        <span class="pair" />
      ))}
      {many && <span class="more">…</span>}
      {/[13579]$/.test(value) && <span class="pair single" />}
    </span>
  );
}

export function Quantity(props: { name: string; watched: Watched; large?: boolean }): JSX.Element {
  const { value, parity, change } = props.watched;
  return (
    <span class={classes("quantity", props.large && "large")}>
      <span>
        <Maths text={props.name} />
        {/^-?\d/.test(value) ? " = " : ": "}
        <b>
          <Maths text={value} />
        </b>
      </span>
      {parity && <span class={`parity ${parity}`}>{parity}</span>}
      {change && <span class="change">{change}</span>}
      {props.large && parity && <Dots value={value} />}
    </span>
  );
}
