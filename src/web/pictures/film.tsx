// A play as a strip of boards, one after each move.
import type { JSX } from "preact";
import type { Play, Row } from "../reply";
import { Board } from "./board";
import { Quantity } from "./dots";

export function Quantities(props: {
  watch: readonly string[];
  row: Row;
  large?: boolean;
}): JSX.Element {
  return (
    <div class="quantities">
      {props.row.watched.map((watched, i) => (
        <Quantity name={props.watch[i] ?? ""} watched={watched} large={props.large} />
      ))}
    </div>
  );
}

export function Caption({ row, large }: { row: Row; large?: boolean }): JSX.Element {
  return (
    <div class="caption">
      {row.move === null ? (
        row.number === 0 ? (
          "Start"
        ) : (
          "Board"
        )
      ) : (
        <>
          {row.mover && `${row.mover}${large ? " played" : ""}`} <code>{row.move}</code>
        </>
      )}
    </div>
  );
}

export function Film({ play }: { play: Play }): JSX.Element {
  return (
    <ol class="film">
      {play.rows.map((row) => (
        <li>
          <Caption row={row} />
          <Board row={row} />
          <Quantities watch={play.watch} row={row} />
        </li>
      ))}
    </ol>
  );
}
