// A conversation with the core: it sends lines, and lets the replies in at a reader's pace.
import { useEffect, useState } from "preact/hooks";
import type { Verb } from "../platform/tutor";
import type { Block, LessonOffer, Offer, Reply } from "../reply";
import { tutor, updateStatus } from "../tutor";
import { adding, cardOf, playing, splitAtSteps } from "./transcript";
import type { Card, Entry } from "./transcript";

const MOVE_MILLISECONDS = 900;
const NO_OFFER: Offer = { controls: [] };

export class Talk {
  cards: readonly Card[] = [];
  /** Steps that have arrived, and wait for the learner to go on. */
  unread: readonly (readonly Block[])[] = [];
  offer = NO_OFFER;
  /** It outlasts the lesson's end. */
  lesson: LessonOffer | undefined;
  /** Whether a lesson, a game or a proof is waiting for a line. */
  isOpen = false;
  isBusy = false;
  /** It counts the replies. */
  turn = 0;
  /** In a class, the step beyond which nothing is shown. */
  lastStep = Infinity;
  /** Whether the teacher has shown the answer to that step. */
  isRevealed = false;
  onChange: () => void = () => undefined;
  #opened = 0;

  /** Leaves whatever is open, and runs a command on a clean page. */
  readonly open = (line: string): void => void this.openAt(line, undefined);

  /** The same, but if there is a line to give the command, only the reply to that is shown. */
  async openAt(command: string, line: string | undefined): Promise<void> {
    this.#opened++;
    this.cards = this.unread = [];
    this.offer = NO_OFFER;
    this.lesson = undefined;
    if (line !== undefined) tutor.ask("open", command).catch(() => undefined);
    await this.#ask(line === undefined ? "open" : "line", line ?? command, undefined);
  }

  /** Whether the next step to be read is one that the class has not come to. */
  get isHeld(): boolean {
    const [first] = this.unread[0] ?? [];
    return first?.kind === "step" && first.step > this.lastStep;
  }

  /** `said` is what to show of the line. True unless the line needs mending. */
  async send(line: string, said?: string): Promise<boolean> {
    const isSecret = !this.isRevealed && (this.offer.lesson?.here ?? -1) >= this.lastStep;
    return !this.isBusy && this.#ask(isSecret ? "held" : "line", line, said);
  }

  goOn(): void {
    const [next = [], ...rest] = this.unread;
    this.cards = [...this.cards, cardOf(next)];
    this.unread = rest;
    this.#settle();
  }

  #change(change: (card: Card) => Card): void {
    this.cards = [...this.cards.slice(0, -1), change(this.cards.at(-1) ?? cardOf([]))];
  }

  #add(entry: Entry, isSameGame = false): void {
    const part =
      this.isOpen && this.cards.length > 0 && this.offer !== NO_OFFER ? "replies" : "opening";
    this.#change((card) => adding(card, part, entry, isSameGame));
  }

  #settle(): void {
    const { board } = this.offer;
    const now = board?.rows[0];
    if (board && now && this.unread.length === 0)
      this.#change((card) => playing(card, board.watch, now));
    this.turn++;
    this.onChange();
  }

  async #ask(verb: Verb, line: string, said: string | undefined): Promise<boolean> {
    const opened = this.#opened;
    this.isBusy = true;
    this.onChange();
    const reply = await tutor.ask(verb, line).catch((halt: unknown) => (halt as Error).message);
    updateStatus({ progress: "" });
    if (opened !== this.#opened) return false;
    let taken = false;
    if (typeof reply === "string") this.#add({ kind: "text", tone: "hint", text: reply });
    else taken = await this.#receive(reply, said, opened);
    if (opened !== this.#opened) return false;
    this.isBusy = false;
    this.#settle();
    return taken;
  }

  async #receive(reply: Reply, said: string | undefined, opened: number): Promise<boolean> {
    const [answer, ...steps] = splitAtSteps(reply.shown);
    const { proof, board } = this.offer;
    const isStuck =
      proof && steps.length === 0 && JSON.stringify(proof) === JSON.stringify(reply.offer.proof);
    // A proof shows its own lines, so only the last reply is kept, with the hints for this line.
    if (proof) {
      const kept = (entry: Entry): boolean => !!isStuck && "tone" in entry && entry.tone === "hint";
      this.#change((card) => ({ ...card, replies: card.replies.filter(kept) }));
    }
    // A game shows its own moves, likewise.
    if (board)
      this.#change((card) => ({
        ...card,
        replies: card.replies.filter(({ kind }) => kind === "game"),
      }));
    const hasLeftGame = board && !reply.offer.board && !this.lesson && answer[0]?.kind !== "play";
    if ((!this.isOpen || hasLeftGame) && said !== undefined)
      this.cards = [...this.cards, cardOf([])];
    const isMove = board && answer[0]?.kind === "play";
    if (said !== undefined && !proof && !isMove) this.#add({ kind: "said", text: said });
    let moves = 0;
    for (const block of answer) {
      const isPaced =
        board &&
        block.kind === "play" &&
        block.rows.length <= 2 &&
        (block.rows[0]?.number ?? 0) > (board.rows[0]?.number ?? 0);
      for (const piece of isPaced
        ? block.rows.map((row) => ({ ...block, rows: [row] }))
        : [block]) {
        if (isPaced && moves++ > 0) await this.#pause();
        if (opened !== this.#opened) return false;
        this.#add(piece, board !== undefined && moves === 0);
      }
    }
    if (reply.document !== undefined) this.#add({ kind: "file", text: reply.document });
    const isFresh = answer.length === 0 || this.offer === NO_OFFER;
    this.offer = reply.offer;
    this.lesson = reply.offer.lesson ?? (steps.length > 0 ? this.#finished() : undefined);
    this.isOpen = reply.prompt?.command !== "desk";
    this.unread = steps;
    if (isFresh && steps.length > 0 && !this.isHeld) this.goOn();
    return !isStuck && !answer.some(({ kind }) => kind === "error");
  }

  #finished(): LessonOffer | undefined {
    const steps = this.lesson?.steps.map((step) => ({ ...step, done: true, line: null })) ?? [];
    return this.lesson && { ...this.lesson, steps, here: steps.length };
  }

  #pause(): Promise<void> {
    this.onChange();
    return new Promise((resolve) => setTimeout(resolve, MOVE_MILLISECONDS));
  }
}

/** A conversation that begins with this command, if one is given. */
export function useTalk(opening?: string): Talk {
  const [talk] = useState(() => new Talk());
  const [, redraw] = useState({});
  talk.onChange = () => redraw({});
  useEffect(() => {
    if (opening !== undefined) talk.open(opening);
  }, [talk, opening]);
  return talk;
}
