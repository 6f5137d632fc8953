// Every play of a game. The core has placed the boxes and arrows.
import type { JSX } from "preact";
import type { Tree, TreeArrow, TreeBox } from "../reply";
import { classes } from "./text";

const LINE = 15;

function Arrow({ arrow }: { arrow: TreeArrow }): JSX.Element {
  const [x, y] = arrow.tip;
  return (
    <>
      <path class={classes("edge", arrow.upward && "upward")} d={arrow.path} />
      <path class="tip" d={`M${x} ${y}l-4 ${arrow.upward ? 7 : -7}h8z`} />
    </>
  );
}

function Label({ arrow }: { arrow: TreeArrow }): JSX.Element {
  const [x, y] = arrow.top;
  return (
    <g class="label">
      <rect x={x - arrow.width / 2} y={y} width={arrow.width} height={16} rx={4} />
      <text x={x} y={y + 12}>
        {arrow.label}
      </text>
    </g>
  );
}

function Box(props: {
  box: TreeBox;
  height: number;
  playFrom: (line: string) => void;
}): JSX.Element {
  const { box, height } = props;
  const [x, y] = box.top;
  const first = y + (height - (box.notes.length + 1) * LINE) / 2 + 12;
  const line = box.ends ? null : box.line;
  const play = (): void => {
    if (line !== null) props.playFrom(line);
  };
  return (
    <g
      class={classes("box", box.winner !== undefined && `winner-${box.winner}`, box.ends && "ends")}
      {...(line !== null && {
        role: "button",
        tabindex: 0,
        "aria-description": "Play from this board",
      })}
      onClick={play}
      onKeyDown={({ key }) => {
        if (key === "Enter" || key === " ") play();
      }}
    >
      <rect x={x - box.width / 2} y={y} width={box.width} height={height} rx={9} />
      <text class="name" x={x} y={first}>
        {box.board}
      </text>
      {box.notes.map((note, i) => (
        <text x={x} y={first + (i + 1) * LINE}>
          {note}
        </text>
      ))}
      {box.loop !== null && (
        <text class="loop" x={x + box.width / 2 + 6} y={y + height / 2 + 4}>
          ↺ {box.loop}
        </text>
      )}
    </g>
  );
}

export function TreePicture(props: { tree: Tree; playFrom: (line: string) => void }): JSX.Element {
  const { tree } = props;
  const [width, height] = tree.size;
  const showTheStart = (frame: HTMLElement | null): void => {
    if (frame?.scrollLeft === 0)
      frame.scrollLeft =
        ((tree.boxes[0]?.top[0] ?? 0) / width) * frame.scrollWidth - frame.clientWidth / 2;
  };
  return (
    <figure>
      <div class="wide" tabIndex={0} role="group" aria-label="Tree of plays" ref={showTheStart}>
        <svg class="tree" viewBox={`0 0 ${width} ${height}`} style={{ "--width": `${width}px` }}>
          {tree.arrows.map((arrow) => (
            <Arrow arrow={arrow} />
          ))}
          {tree.arrows.map((arrow) => (
            <Label arrow={arrow} />
          ))}
          {tree.boxes.map((box) => (
            <Box box={box} height={tree.box_height} playFrom={props.playFrom} />
          ))}
        </svg>
      </div>
      <figcaption>Pick a board to play from it.</figcaption>
    </figure>
  );
}
