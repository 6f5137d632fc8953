// The colours with which a board can be painted.
import type { JSX } from "preact";

export interface PaletteProps {
  readonly paints: readonly string[];
  /** Undefined while touches make moves. */
  readonly paint: string | undefined;
  readonly choose: (paint: string | undefined) => void;
  readonly clear: () => void;
}

export function Palette({ paints, paint, choose, clear }: PaletteProps): JSX.Element {
  const toggle = (
    <button
      key="toggle"
      type="button"
      class="paint"
      onClick={() => choose(paint === undefined ? paints[1] : undefined)}
    >
      {paint === undefined ? "Colour the board" : "Back to moving"}
    </button>
  );
  return (
    <>
      {paint !== undefined && (
        <div class="moves" role="group" aria-label="Colours">
          {paints.map((name) => (
            <button
              type="button"
              class={`swatch tint-${name}`}
              aria-pressed={name === paint}
              onClick={() => choose(name)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      <div class="moves">
        {toggle}
        {paint !== undefined && (
          <button type="button" class="paint" onClick={clear}>
            Clear the colours
          </button>
        )}
      </div>
    </>
  );
}
