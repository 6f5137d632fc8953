// A pupil's line to the class: it sends their work and votes, and hears the teacher's pace.
import { keep, recall } from "../memory";
import { tutor } from "../tutor";
import type { Pace, Poll, PupilState } from "./protocol";
import { CLASS_ID, post, Pulse } from "./wire";
import type { Fields, Refusal } from "./wire";

const ASK_MILLISECONDS = 1000;
// Long enough for a server to start again, and then the pupil is no longer kept waiting.
const PATIENCE_MILLISECONDS = 12_000;

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly token: string;
  /** As the teacher now has it. */
  readonly newName?: string;
}

export interface Vote {
  readonly lesson: string;
  readonly step: number;
  readonly text: string;
}

type NotedVote = Vote & { readonly isTaken?: boolean };

const MEMBERS = `members ${CLASS_ID ?? ""}`;

/** Those who have joined on this device, and have not signed out. */
export function members(): readonly Member[] {
  return (recall(MEMBERS, "localStorage") as Member[] | undefined) ?? [];
}

export function forgetMember({ token }: Member): void {
  const others = members().filter((other) => other.token !== token);
  keep(MEMBERS, others, "localStorage");
}

export function rememberMember(member: Member): void {
  keep(MEMBERS, [...members().filter(({ id }) => id !== member.id), member], "localStorage");
}

function renameMember({ token }: Member, newName: string): void {
  const renamed = members().map((each) => (each.token === token ? { ...each, newName } : each));
  keep(MEMBERS, renamed, "localStorage");
}

export function spaceOf({ id }: Member): string {
  return `class ${CLASS_ID ?? ""} ${id}`;
}

export class Attendance {
  state: PupilState | undefined;
  /** Why the pupil is out of the class. The teacher may yet let them back in. */
  dismissal: string | undefined;
  /** Why the server will not take the work. */
  complaint: string | undefined;
  voteComplaint: string | undefined;
  onChange: () => void = () => undefined;
  readonly #member: Member;
  readonly #pulse = new Pulse();
  #refusal: Refusal | undefined;
  #changes = 1;
  #sentChanges = 0;
  #work: { changes: number; text: string | undefined } | undefined;
  #unsentVote: { poll: Poll["id"]; vote: string } | undefined;
  #failingSince: number | undefined;

  constructor(member: Member) {
    this.#member = member;
  }

  get isSaved(): boolean {
    return this.#changes === this.#sentChanges && !this.#unsentVote && !this.complaint;
  }

  get isOffline(): boolean {
    return this.#failingSince !== undefined;
  }

  /** Offline for so long that the pupil goes on alone. */
  get isAdrift(): boolean {
    return performance.now() - (this.#failingSince ?? Infinity) > PATIENCE_MILLISECONDS;
  }

  get pace(): Pace | undefined {
    const pace = this.state?.pace;
    return pace && this.isAdrift ? { ...pace, mode: "free" } : pace;
  }

  get poll(): Poll | undefined {
    const poll = this.isAdrift ? null : this.state?.poll;
    if (!poll) return undefined;
    return this.#unsentVote?.poll === poll.id ? { ...poll, mine: this.#unsentVote.vote } : poll;
  }

  start(): () => void {
    const unwatch = tutor.watchWork(() => {
      this.#changes++;
      this.#hurry();
    });
    void this.#pulse.run(ASK_MILLISECONDS, () => this.#exchange());
    return () => {
      unwatch();
      this.#pulse.stop();
    };
  }

  vote(vote: string): void {
    if (!this.poll) return;
    this.#unsentVote = { poll: this.poll.id, vote };
    this.#noteVote();
    this.#hurry();
  }

  /** The first vote at each step, unless the lesson has had it as the pupil's answer. */
  owedVotes(): Vote[] {
    const { pace, voted } = this.state ?? {};
    if (pace && voted) this.#note(pace, voted, false);
    return this.#noted.filter(({ isTaken }) => !isTaken);
  }

  settle({ lesson, step }: Vote): void {
    this.#noted = this.#noted.map((vote) =>
      vote.lesson === lesson && vote.step === step ? { ...vote, isTaken: true } : vote,
    );
  }

  get #noted(): NotedVote[] {
    return (recall(`votes ${spaceOf(this.#member)}`, "localStorage") ?? []) as NotedVote[];
  }

  set #noted(votes: NotedVote[]) {
    keep(`votes ${spaceOf(this.#member)}`, votes.length > 0 ? votes : undefined, "localStorage");
  }

  /** Takes the pupil's work and votes off the device. */
  erase(): void {
    this.#noted = [];
    void tutor.erase();
  }

  #noteVote(): void {
    const { poll, pace } = this;
    if (poll?.mine && pace) this.#note(pace, poll.mine, poll.round === 1);
  }

  #note({ lesson, step }: Pace, text: string, replaces: boolean): void {
    const noted = this.#noted;
    const old = noted.find((vote) => vote.lesson === lesson && vote.step === step);
    if (!old || (replaces && !old.isTaken && old.text !== text))
      this.#noted = [...noted.filter((vote) => vote !== old), { lesson, step, text }];
  }

  #hurry(): void {
    if (!this.#refusal) this.#pulse.hurry();
    this.onChange();
  }

  /** Null if it could not be written out. */
  async #handIn(changes: number): Promise<Fields | null> {
    if (this.#work?.changes !== changes) {
      const reply = await tutor.aside(["hand-in", "--name=pupil"]).catch(() => null);
      if (!reply) return null;
      this.#work = { changes, text: reply.document };
    }
    return this.#work.text === undefined ? {} : { work: this.#work.text };
  }

  /** False if it is worth sending again. Otherwise `#refusal` says whether it was taken. */
  async #send(fields: Fields): Promise<boolean> {
    const started = performance.now();
    try {
      this.state = await post<PupilState>("/pupil", this.#member.token, fields);
      this.#refusal = this.dismissal = this.#failingSince = undefined;
      return true;
    } catch (fault) {
      const refusal = (this.#refusal = fault as Refusal);
      if (!refusal.isPassing) this.#failingSince = undefined;
      else if (refusal.status !== 429) this.#failingSince ??= started;
      if (refusal.status === 401) this.dismissal = refusal.message;
      return !refusal.isPassing && refusal.status !== 401;
    }
  }

  // A vote and the work go apart, so that a refusal of one cannot lose the other.
  async #exchange(): Promise<void> {
    const [vote, changes, name] = [this.#unsentVote, this.#changes, this.state?.name];
    const work = vote || changes === this.#sentChanges ? null : await this.#handIn(changes);
    const isSettled = await this.#send(vote ?? work ?? {});
    if (isSettled && vote) {
      this.voteComplaint = this.#refusal?.message;
      if (this.#unsentVote === vote) this.#unsentVote = undefined;
    } else if (isSettled && work) {
      this.complaint = this.#refusal?.message;
      this.#sentChanges = changes;
    }
    if (this.state && this.state.name !== name) renameMember(this.#member, this.state.name);
    this.#noteVote();
    this.onChange();
  }
}
