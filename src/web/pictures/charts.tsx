// Tables, bar charts, and grids of winners.
import type { JSX } from "preact";
import type { Bars, Grid, Table } from "../reply";
import { followArrow } from "./arrows";
import { classes, Prose } from "./text";

export function TablePicture({ table }: { table: Table }): JSX.Element {
  return (
    <div class="wide" tabIndex={0} role="group" aria-label="Table">
      <table class="plain">
        {table.headings.length > 0 && (
          <thead>
            <tr>
              {table.headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {table.rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>
                  <Prose text={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function BarChart({ chart }: { chart: Bars }): JSX.Element {
  const full = chart.bars.reduce((most, bar) => Math.max(most, bar.count), Math.max(chart.full, 1));
  return (
    <table class="bars">
      <tbody>
        {chart.bars.map((bar) => (
          <tr>
            <th scope="row">
              {bar.label}
              {bar.right && " ✓"}
            </th>
            <td>
              <span
                class={classes("bar", bar.right && "right")}
                style={{ "--share": bar.count / full }}
              />
              {bar.count}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function WinnerGrid(props: { grid: Grid; playFrom: (line: string) => void }): JSX.Element {
  const { grid } = props;
  const meanings = grid.legend.map(({ mark }) => mark);

  function square(index: number, start: string): JSX.Element {
    const mark = grid.cells[index] ?? "";
    const line = grid.lines[index];
    const kind = meanings.indexOf(mark);
    const label = `${start}: ${grid.legend[kind]?.meaning ?? mark}`;
    const shared = { class: `square result-${kind}`, title: label, "aria-label": label };
    return line === undefined ? (
      <span {...shared} role="img">
        {mark}
      </span>
    ) : (
      <button
        {...shared}
        type="button"
        data-index={index}
        tabIndex={index > 0 ? -1 : 0}
        onClick={() => props.playFrom(line)}
      >
        {mark}
      </button>
    );
  }

  const across = (column: string): string => `${grid.column_name ?? ""} = ${column}`;
  return (
    <figure onKeyDown={(event) => followArrow(event, grid.columns.length, grid.cells.length)}>
      {grid.rows.length === 0 ? (
        <div class="strip">
          {grid.columns.map((column, i) => (
            <div>
              <span>{column}</span>
              {square(i, across(column))}
            </div>
          ))}
        </div>
      ) : (
        <div class="wide" tabIndex={0} role="group" aria-label="Grid of results">
          <table class="squares">
            <tbody>
              <tr>
                <th scope="col">
                  {grid.row_name}\{grid.column_name}
                </th>
                {grid.columns.map((column) => (
                  <th scope="col">{column}</th>
                ))}
              </tr>
              {grid.rows.map((row, r) => (
                <tr>
                  <th scope="row">{row}</th>
                  {grid.columns.map((column, c) => (
                    <td>
                      {square(
                        r * grid.columns.length + c,
                        `${grid.row_name ?? ""} = ${row}, ${across(column)}`,
                      )}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <figcaption class="legend">
        {grid.legend.map(({ mark, meaning, count }, kind) => (
          <span>
            <span class={`square result-${kind}`}>{mark}</span> {meaning}
            {count !== undefined && ` (${count})`}
          </span>
        ))}
        {grid.lines.length > 0 && <span class="invitation">Pick a square to play that game.</span>}
      </figcaption>
    </figure>
  );
}
