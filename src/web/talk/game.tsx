// A game in play. The core lists the legal moves, and this only matches touches against the list.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../pictures/board";
import type { Touch } from "../pictures/board";
import { Caption, Film, Quantities } from "../pictures/film";
import type { BoardOffer, Move, Play, Row } from "../reply";
import { tutor } from "../tutor";
import { Palette } from "./palette";

const MOST_BUTTONS = 60;

function handleOf(row: Row, index: number): string {
  const cell = row.cells[index];
  return (cell?.mark === "taken" ? null : (cell?.name ?? cell?.value)) ?? "";
}

/** Two equal handles are two cells. */
function touchesAll(move: Move, handles: readonly string[]): boolean {
  const left = [...move.handles];
  return handles.every(
    (handle) => left.includes(handle) && left.splice(left.indexOf(handle), 1).length > 0,
  );
}

/** The move that these touches make, if they leave no doubt. */
function settled(moves: readonly Move[], handles: readonly string[]): Move | undefined {
  if (moves.some((move) => move.handles.length > handles.length)) return undefined;
  const inOrder = moves.filter((move) => move.handles.every((handle, i) => handle === handles[i]));
  const likely =
    inOrder.length > 0 && moves.every(({ rule }) => rule === moves[0]?.rule) ? inOrder : moves;
  return likely.length === 1 ? likely[0] : undefined;
}

function task(row: Row, longer: readonly Move[], picked: number): string {
  const thing =
    row.shape === "grid" ? "square" : row.cells.at(-1)?.name === null ? "number" : "place";
  const sizes = new Set(longer.map((move) => move.handles.length - picked));
  const [more] = sizes;
  if (more === undefined) return "Pick a move.";
  if (picked > 0)
    return more === 1 || sizes.size > 1 ? `Pick another ${thing}.` : `Pick ${more} more.`;
  return more === 1 || sizes.size > 1 || thing === "square"
    ? `Pick a ${thing}.`
    : `Pick ${more} ${thing}s.`;
}

function MoveButtons(props: { moves: readonly Move[]; make: (move: Move) => void }): JSX.Element {
  const rules = [...new Set(props.moves.map(({ rule }) => rule))];
  const groups = rules.map((rule) => props.moves.filter((move) => move.rule === rule));
  const areSingle = groups.every((group) => group.length === 1);
  return (
    <>
      {(areSingle ? [props.moves] : groups).map((group) => {
        const name = areSingle || group.length === 1 ? "" : (group[0]?.rule ?? "");
        return (
          <div class={name ? "moves named-moves" : "moves"} role="group" aria-label="Moves">
            {name && <span class="rule">{name}</span>}
            {group.slice(0, MOST_BUTTONS).map((move) => (
              <button
                type="button"
                data-line={move.line}
                aria-label={move.line}
                onClick={() => props.make(move)}
              >
                {move.line.startsWith(name) ? move.line.slice(name.length) : move.line}
              </button>
            ))}
            {group.length > MOST_BUTTONS && (
              <span class="quiet">To make another move, type it.</span>
            )}
          </div>
        );
      })}
    </>
  );
}

export interface GameProps {
  readonly play: Play;
  /** Absent once the game is over. */
  readonly offer: BoardOffer | undefined;
  readonly isBusy: boolean;
  readonly hasRecord?: boolean;
  readonly send: (line: string) => void;
}

export function Game({
  play,
  offer,
  isBusy,
  hasRecord = true,
  send,
}: GameProps): JSX.Element | null {
  const [picked, setPicked] = useState<readonly number[]>([]);
  const [narrowed, setNarrowed] = useState<BoardOffer>();
  const [turned, setTurned] = useState(0);
  const [paint, setPaint] = useState<string>();
  useEffect(() => {
    setPicked([]);
    setNarrowed(undefined);
  }, [offer]);
  const row = play.rows.at(-1);
  if (!row) return null;

  const listed = picked.length > 0 ? (narrowed ?? offer) : offer;
  const handles = picked.map((index) => handleOf(row, index));
  const moves = listed?.moves.filter((move) => touchesAll(move, handles)) ?? [];
  const complete = moves.filter((move) => move.handles.length === handles.length);
  const longer = moves.filter((move) => move.handles.length > handles.length);
  const tile =
    row.shape === "grid" && picked.length > 0 ? longer[turned % longer.length] : undefined;
  const usesCells = offer?.moves.some((move) => move.handles.length > 0) ?? false;

  function make(move: Move): void {
    setPicked([]);
    send(move.line);
  }

  const canAdd = (index: number): boolean =>
    !!listed?.more_moves ||
    longer.some((move) => touchesAll(move, [...handles, handleOf(row, index)]));

  async function pick(shown: Row, index: number): Promise<void> {
    if (isBusy || !offer) return;
    const without = picked.filter((other) => other !== index);
    // A cell that goes with none of those picked begins a move of its own.
    const next =
      without.length < picked.length ? without : canAdd(index) ? [...picked, index] : [index];
    const touched = next.map((each) => handleOf(shown, each));
    const mayBeWhole = offer.moves.some((move) => move.handles.length <= touched.length);
    const all =
      offer.more_moves && mayBeWhole
        ? (await tutor.ask("look", touched.join("\n"))).offer.board
        : offer;
    const fitting = all?.moves.filter((move) => touchesAll(move, touched)) ?? [];
    const move = next.includes(index) ? settled(fitting, touched) : undefined;
    setNarrowed(all);
    setTurned(0);
    setPicked(fitting.length > 0 || all?.more_moves ? next : []);
    if (move) make(move);
  }

  const brush: Touch = {
    picked: [],
    previewed: [],
    canPick: (index) => !row.cells[index]?.counter,
    pick: (index) => send(`colour ${handleOf(row, index)} ${paint ?? ""}`),
  };
  const touch: Touch = {
    picked,
    previewed: [...row.cells.keys()].filter((index) =>
      tile?.handles.includes(handleOf(row, index)),
    ),
    canPick: (index) => picked.includes(index) || canAdd(index),
    pick: (index) => void pick(row, index),
  };
  const isPainting = offer !== undefined && paint !== undefined;
  const isGoing = offer !== undefined && offer.moves.length > 0;
  return (
    <div class="game">
      <div class="stage">
        <Caption row={row} large />
        <Board row={row} large touch={isPainting ? brush : usesCells ? touch : undefined} />
        <Quantities watch={play.watch} row={row} large />
        {isGoing && !isPainting && (
          <p class="turn">
            {isBusy ? (
              "…"
            ) : (
              <>
                {offer.mover && <b>{offer.mover} to move. </b>}
                {task(row, longer, picked.length)}
              </>
            )}
          </p>
        )}
        {tile && !isPainting && (
          <div class="moves">
            {longer.length > 1 && (
              <button type="button" onClick={() => setTurned(turned + 1)}>
                Turn ↻
              </button>
            )}
            <button type="button" class="primary" onClick={() => make(tile)}>
              Make this move
            </button>
          </div>
        )}
        {complete.length > 0 && !isPainting && <MoveButtons moves={complete} make={make} />}
        {offer && offer.paints.length > 0 && (
          <Palette
            paints={offer.paints}
            paint={paint}
            choose={setPaint}
            clear={() => send("colour none")}
          />
        )}
      </div>
      {hasRecord && play.rows.length > 1 && (
        <details open={!isGoing}>
          <summary>Every move of this game</summary>
          <Film play={play} />
        </details>
      )}
    </div>
  );
}
