// What a class's server sends. docs/class-protocol.md describes every key.
import type { Block } from "../reply";

export interface Pace {
  readonly mode: "free" | "hold" | "pause";
  readonly lesson: string;
  readonly step: number;
}

export interface ClassLesson {
  readonly id: string;
  readonly title: string;
}

export interface Poll {
  readonly id: string | number;
  readonly round: number;
  readonly asks: readonly Block[];
  readonly options: readonly string[];
  readonly mine: string | null;
}

export interface PupilState {
  readonly id: number;
  readonly name: string;
  readonly lessons: readonly ClassLesson[];
  readonly pace: Pace;
  readonly revealed: boolean;
  readonly poll: Poll | null;
  readonly voted?: string | null;
}

export interface Admission extends PupilState {
  readonly token: string;
  readonly work: string | null;
}

export interface Invitation {
  readonly address: string;
  readonly code: string;
  readonly link: string;
  readonly qr: string;
}

export interface ListedPupil {
  readonly id: number;
  readonly name: string;
  readonly online: boolean;
  readonly removed: boolean;
  readonly return_code: string | null;
}

export type Standing =
  "unaided" | "helped" | "shown" | "stuck" | "working" | "voted" | "read" | "not graded" | "";

export interface MarkedStep {
  readonly kind: string;
  readonly text: string;
  readonly takes_answer: boolean;
  readonly can_vote: boolean;
  readonly has_secret: boolean;
  readonly wrong: readonly { readonly answer: string; readonly count: number }[];
}

export interface PupilMarks {
  readonly id: number;
  readonly at: number | null;
  readonly cells: readonly Standing[];
}

export interface Marks {
  readonly lesson: string;
  readonly steps: readonly MarkedStep[];
  readonly pupils: readonly PupilMarks[];
  readonly looked: {
    readonly pupil: number;
    readonly lesson: string;
    readonly step: number;
    readonly typed: readonly string[];
    readonly text: string | null;
  } | null;
}

export interface Versioned {
  readonly version?: string | number;
}

export interface TeacherState extends Versioned {
  readonly lessons: readonly ClassLesson[];
  readonly pace: Pace;
  readonly names: boolean;
  readonly invite: boolean;
  readonly joining: boolean;
  readonly revealed: boolean;
  readonly showing: boolean;
  readonly round: number;
  readonly join: Invitation;
  readonly screen_key: string;
  readonly folder: string;
  readonly trouble: string | null;
  readonly pupils: readonly ListedPupil[];
  readonly marks: Marks | null;
}

export interface Stage {
  readonly title: string;
  readonly step: number;
  readonly steps: number;
  readonly slide: readonly Block[];
  readonly charts: readonly (readonly Block[])[];
  readonly answered: number;
  readonly shown: { readonly text: string; readonly name: string | null } | null;
}

export interface ScreenState extends Versioned {
  readonly pace: Pace;
  readonly revealed: boolean;
  readonly join: Invitation | null;
  readonly joined: number;
  readonly taking_part: number;
  readonly names: readonly string[] | null;
  readonly stage: Stage | null;
}
