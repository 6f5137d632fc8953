// What the core sends back. docs/front-ends.md describes every key.

export type Tone = "plain" | "title" | "question" | "good" | "bad" | "hint" | "quiet";
export type Point = readonly [x: number, y: number];

export interface Cell {
  readonly name: string | null;
  /** Null for a run of entries that were left out. */
  readonly value: string | null;
  readonly mark: "taken" | "new" | null;
  readonly counter?: boolean;
  readonly hole?: boolean;
  readonly colour?: number;
  readonly piece?: number;
  readonly tint_name?: string;
  /** What stands on a place, such as "peg"; the sign for it; and its name in a sentence. */
  readonly figure?: string;
  readonly glyph?: string;
  readonly called?: string | null;
}

export interface Watched {
  readonly value: string;
  readonly parity: "odd" | "even" | null;
  readonly change: string | null;
}

export interface Row {
  readonly mover: string | null;
  readonly move: string | null;
  readonly number: number;
  readonly shape?: "bag" | "counters" | "row" | "ring" | "grid";
  readonly columns?: number;
  readonly row_labels?: readonly string[];
  readonly column_labels?: readonly string[];
  readonly cells: readonly Cell[];
  readonly watched: readonly Watched[];
}

export interface Play {
  readonly watch: readonly string[];
  readonly rows: readonly Row[];
}

export interface Fault {
  readonly cause: string;
  readonly fix: string;
  readonly file: string;
  readonly line: number;
  readonly before: string;
  readonly after: string;
}

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface TreeBox {
  readonly board: string;
  readonly notes: readonly string[];
  readonly loop: string | null;
  readonly line: string | null;
  readonly winner?: number;
  readonly ends: boolean;
  readonly top: Point;
  readonly width: number;
}

export interface TreeArrow {
  readonly path: string;
  readonly tip: Point;
  readonly upward: boolean;
  readonly label: string;
  readonly top: Point;
  readonly width: number;
}

export interface Tree {
  readonly size: Point;
  readonly box_height: number;
  readonly boxes: readonly TreeBox[];
  readonly arrows: readonly TreeArrow[];
}

export interface Bars {
  readonly full: number;
  readonly bars: readonly {
    readonly label: string;
    readonly count: number;
    readonly right: boolean;
  }[];
}

export interface Grid {
  readonly column_name: string | null;
  readonly row_name: string | null;
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  readonly cells: readonly string[];
  readonly lines: readonly string[];
  readonly legend: readonly {
    readonly mark: string;
    readonly meaning: string;
    readonly count?: number;
  }[];
}

export type Block = { readonly tone: Tone; readonly picture?: Play } & (
  | { readonly kind: "text" | "lines"; readonly text: string }
  | { readonly kind: "gap" | "pause" }
  | { readonly kind: "step"; readonly step: number }
  | ({ readonly kind: "error" } & Fault)
  | ({ readonly kind: "table" } & Table)
  | ({ readonly kind: "play" } & Play)
  | ({ readonly kind: "tree" } & Tree)
  | ({ readonly kind: "bars" } & Bars)
  | ({ readonly kind: "grid" } & Grid)
);

export interface Move {
  readonly line: string;
  readonly rule: string | null;
  readonly handles: readonly string[];
}

export interface BoardOffer extends Play {
  readonly mover: string | null;
  readonly moves: readonly Move[];
  readonly more_moves: boolean;
  readonly paints: readonly string[];
}

export interface Button {
  readonly label: string;
  readonly line: string;
}

export interface QuestionOffer {
  readonly options: readonly Button[];
  readonly prediction: boolean;
  readonly start?: Play;
  readonly entry: "line" | "number" | "maths" | "words";
}

export interface ProofOffer {
  readonly theorem: string;
  readonly lines: readonly {
    readonly text: string;
    readonly depth: number;
    readonly heading: boolean;
  }[];
  readonly asked: string;
  readonly goal: string | null;
  readonly known: readonly string[];
  readonly around_gaps: readonly string[];
  readonly example?: Play;
  readonly finished: boolean;
}

export interface LessonOffer {
  readonly id: string;
  readonly title: string;
  readonly steps: readonly {
    readonly kind: string;
    readonly line: string | null;
    readonly done: boolean;
  }[];
  readonly here: number;
  readonly label: string | null;
}

export interface Offer {
  readonly controls: readonly string[];
  readonly words?: readonly Button[];
  readonly reading?: string;
  readonly slide?: readonly Block[];
  readonly lesson?: LessonOffer;
  readonly board?: BoardOffer;
  readonly question?: QuestionOffer;
  readonly proof?: ProofOffer;
}

export interface Reply {
  readonly shown: readonly Block[];
  readonly document?: string;
  readonly exit: number;
  readonly prompt?: { readonly command: string; readonly text: string };
  readonly offer: Offer;
}

export interface About {
  /** Null if the file cannot be read as either. */
  readonly kind: "lesson" | "game" | null;
  readonly title: string | null;
  readonly files: readonly string[];
}

/** A line of `lessons --json`. */
export interface ListedLesson {
  readonly id: string;
  readonly title: string;
  readonly chapter: string | null;
  readonly minutes: number;
  readonly steps: number;
  readonly done: number;
  readonly skipped: number;
  readonly finished: boolean;
  readonly next: boolean;
  readonly theorems: readonly string[];
}

/** A line of `games --json`. */
export interface ListedGame {
  readonly id: string;
  readonly title: string;
  readonly rules: string;
  readonly players: readonly string[];
  readonly params: readonly { readonly name: string; readonly default: number | string }[];
  readonly start?: Play;
}

/** A line of `challenge --json`. */
export interface ListedChallenge {
  readonly lesson: string;
  readonly title: string;
  readonly level: number;
  readonly standing: string | null;
}

/** A line of `theorems --json`. */
export interface ListedTheorem {
  readonly theorem: string;
  readonly source: string;
  readonly proof: string;
  readonly paragraph: string | null;
}

/** What `check --json` prints. */
export interface Checked {
  readonly verdict: "proved" | "wrong" | "admitted" | "unknown";
  readonly read_as?: readonly string[];
  readonly problems: readonly {
    readonly line: number;
    readonly message: string;
    readonly kind: "unreadable" | "does not follow" | "too big a step" | "undecided";
  }[];
}
