// One board of any shape, to look at or to touch.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cell, Row } from "../reply";
import { followArrow } from "./arrows";
import { Dots } from "./dots";
import { classes } from "./text";

const COLOURS = 7;
const LONGEST_ROUND_RING = 16;

/** Cells are known by their index in the row. */
export interface Touch {
  readonly picked: readonly number[];
  readonly previewed: readonly number[];
  readonly canPick: (index: number) => boolean;
  readonly pick: (index: number) => void;
}

function describe(cell: Cell): string {
  const value = [cell.called ?? cell.value ?? "more numbers", cell.tint_name]
    .filter(Boolean)
    .join(", ");
  const named = cell.name === null ? value : `${cell.name}: ${value}`;
  return cell.mark === "taken" ? `${named}, crossed out` : named;
}

/** Neighbours that one tile covers are drawn with no gap between them. */
function joins(row: Row, index: number): string {
  const { piece } = row.cells[index] ?? {};
  const columns = row.columns ?? row.cells.length;
  const same = (other: number): boolean => piece !== undefined && row.cells[other]?.piece === piece;
  return classes(
    (index + 1) % columns !== 0 && same(index + 1) && "joins-right",
    index % columns !== 0 && same(index - 1) && "joins-left",
    same(index + columns) && "joins-down",
    same(index - columns) && "joins-up",
  );
}

function look(row: Row, cell: Cell, index: number, touch: Touch | undefined): string {
  const colour = cell.piece === undefined ? cell.colour : cell.piece;
  return classes(
    "cell",
    cell.counter && "counter",
    cell.mark,
    cell.value === null && "left-out",
    colour !== undefined && colour > 0 && `colour-${1 + ((colour - 1) % COLOURS)}`,
    cell.piece !== undefined && `piece ${joins(row, index)}`,
    cell.figure !== undefined && `figure-${cell.figure}`,
    cell.tint_name !== undefined && `tint-${cell.tint_name}`,
    touch?.previewed.includes(index) && "previewed",
  );
}

function Labels({ row }: { row: Row }): JSX.Element {
  const side = (name: string, labels: readonly string[] = []): JSX.Element => (
    <div class={`labels ${name}`} aria-hidden="true">
      {labels.map((label) => (
        <span>{label}</span>
      ))}
    </div>
  );
  return (
    <>
      {side("down", row.row_labels)}
      {side("across", row.column_labels)}
    </>
  );
}

export function Board(props: {
  row: Row;
  large?: boolean;
  touch?: Touch | undefined;
}): JSX.Element {
  const { row, large, touch } = props;
  const [focused, setFocused] = useState(0);
  const isButton = (cell: Cell | undefined): boolean =>
    !!touch &&
    !!cell &&
    cell.value !== null &&
    cell.mark !== "taken" &&
    !cell.hole &&
    !cell.counter;
  const tabStop = isButton(row.cells[focused]) ? focused : row.cells.findIndex(isButton);

  function draw(cell: Cell, index: number, place: number): JSX.Element {
    if (cell.hole) return <span key={index} class="cell hole" />;
    const { counter } = cell;
    const shared = { class: look(row, cell, index, touch), style: { "--place": place } };
    // A new key plays the animation of its arrival again.
    const face = (
      <span
        class="face"
        key={cell.mark && row.number}
        data-label={
          large && !counter && row.shape !== "grid" ? row.column_labels?.[place] : undefined
        }
      >
        <span>
          {counter && <span class="name">{cell.name}</span>}
          <span class="value">{(cell.glyph ?? cell.value)?.replace(/^-/, "−") ?? "…"}</span>
        </span>
        {counter && large && cell.value && <Dots value={cell.value} />}
      </span>
    );
    return touch && isButton(cell) ? (
      <button
        key={index}
        {...shared}
        type="button"
        data-index={index}
        data-handle={cell.name ?? cell.value}
        tabIndex={index === tabStop ? 0 : -1}
        aria-label={describe(cell)}
        aria-pressed={touch.picked.includes(index)}
        aria-disabled={!touch.canPick(index)}
        onFocus={() => setFocused(index)}
        onClick={() => touch.pick(index)}
      >
        {face}
      </button>
    ) : (
      <span key={index} {...shared} role="img" aria-label={describe(cell)}>
        {face}
      </span>
    );
  }

  const numbered = [...row.cells.entries()];
  const places = numbered.filter(([, cell]) => !cell.counter);
  const counters = numbered.filter(([, cell]) => cell.counter);
  const isRound = row.shape === "ring" && large && places.length <= LONGEST_ROUND_RING;
  return (
    <div
      class={classes("board", large && "large")}
      role="group"
      aria-label="Board"
      onKeyDown={(event) => followArrow(event, row.columns ?? 1, row.cells.length)}
    >
      {places.length > 0 && (
        <div
          class={classes(
            "places",
            `shape-${row.shape ?? "bag"}`,
            isRound && "round",
            places.length > 40 && "crowded",
          )}
          style={{ "--columns": row.columns ?? places.length }}
        >
          {places.map(([index, cell], place) => draw(cell, index, place))}
          {large && row.shape === "grid" && <Labels row={row} />}
        </div>
      )}
      {counters.length > 0 && (
        <div class="places">{counters.map(([index, cell]) => draw(cell, index, 0))}</div>
      )}
      {row.cells.length === 0 && <span class="quiet">The board is empty.</span>}
    </div>
  );
}
