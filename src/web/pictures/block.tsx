// Draws any block of a view.
import type { JSX } from "preact";
import type { Block, Fault } from "../reply";
import { playFrom } from "../route";
import { BarChart, TablePicture, WinnerGrid } from "./charts";
import { Film } from "./film";
import { classes, Prose } from "./text";
import { TreePicture } from "./tree";

function FaultNote({ fault }: { fault: Fault }): JSX.Element {
  const [, marked = "", rest = ""] = /^(\w+|[^]?)([^]*)$/u.exec(fault.after) ?? [];
  return (
    <div class="note bad">
      <p>
        {fault.file && `${fault.file}${fault.line ? `, line ${fault.line}` : ""}: `}
        <Prose text={fault.cause} />
      </p>
      {fault.before + fault.after !== "" && (
        <pre>
          {fault.before}
          <mark>{marked || " "}</mark>
          {rest}
        </pre>
      )}
      {fault.fix && (
        <p>
          <Prose text={fault.fix} />
        </p>
      )}
    </div>
  );
}

export function BlockPicture({ block }: { block: Block }): JSX.Element | null {
  switch (block.kind) {
    case "text":
      return block.tone === "title" ? (
        <h2>
          <Prose text={block.text} />
        </h2>
      ) : (
        <div class={classes("note", block.tone, block.text.startsWith("- ") && "item")}>
          <p>
            <Prose text={block.text.replace(/^- /, "")} />
          </p>
          {block.picture && <Film play={block.picture} />}
        </div>
      );
    case "lines":
      return <pre class={`lines ${block.tone}`}>{block.text}</pre>;
    case "error":
      return <FaultNote fault={block} />;
    case "table":
      return <TablePicture table={block} />;
    case "play":
      return <Film play={block} />;
    case "tree":
      return <TreePicture tree={block} playFrom={playFrom} />;
    case "bars":
      return <BarChart chart={block} />;
    case "grid":
      return <WinnerGrid grid={block} playFrom={playFrom} />;
    case "gap":
    case "pause":
    case "step":
      return null;
  }
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): JSX.Element {
  return (
    <>
      {blocks.map((block) => (
        <BlockPicture block={block} />
      ))}
    </>
  );
}
