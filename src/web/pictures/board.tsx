// One board of any shape, to look at or to touch.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cell, Row } from "../reply";
import { followArrow } from "./arrows";
import { Dots } from "./dots";
import { classes } from "./text";

const COLOURS = 8;
const LONGEST_ROUND_RING = 16;

/** Cells are known by their index in the row. */
export interface Touch {
  readonly picked: readonly number[];
  readonly previewed: readonly number[];
  readonly canPick: (index: number) => boolean;
  readonly pick: (index: number) => void;
}

function isCounter(row: Row, cell: Cell): boolean {
  return cell.counter ?? (cell.name !== null && (row.shape ?? "counters") === "counters");
}

function describe(cell: Cell): string {
  const value = cell.value ?? "more numbers";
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
  const colour = cell.piece === undefined ? cell.colour : 1 + (cell.piece % (COLOURS - 1));
  return classes(
    "cell",
    isCounter(row, cell) && "counter",
    cell.mark,
    cell.value === null && "left-out",
    colour !== undefined && `colour-${colour % COLOURS}`,
    cell.piece !== undefined && `piece ${joins(row, index)}`,
    cell.tint !== undefined && `tint-${cell.tint % COLOURS}`,
    touch?.previewed.includes(index) && "previewed",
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
    !!touch && !!cell && cell.value !== null && cell.mark !== "taken" && !cell.hole;
  const tabStop = isButton(row.cells[focused]) ? focused : row.cells.findIndex(isButton);

  function draw(cell: Cell, index: number, place: number): JSX.Element {
    if (cell.hole) return <span key={index} class="cell hole" />;
    const counter = isCounter(row, cell);
    const shared = { class: look(row, cell, index, touch), style: { "--place": place } };
    // A new key plays the animation of its arrival again.
    const face = (
      <span class="face" key={cell.mark && row.number}>
        <span>
          {counter && <span class="name">{cell.name}</span>}
          <span class="value">{cell.value?.replace(/^-/, "−") ?? "…"}</span>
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
  const places = numbered.filter(([, cell]) => !isCounter(row, cell));
  const counters = numbered.filter(([, cell]) => isCounter(row, cell));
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
        </div>
      )}
      {counters.length > 0 && (
        <div class="places">{counters.map(([index, cell]) => draw(cell, index, 0))}</div>
      )}
      {row.cells.length === 0 && <span class="quiet">The board is empty.</span>}
    </div>
  );
}
