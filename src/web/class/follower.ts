// Keeps `present`, which runs in the projector's own core, at the same place as the class.
import type { Verb } from "../platform/tutor";
import type { Reply } from "../reply";
import { asWord } from "../screens/lesson";
import { tutor } from "../tutor";
import type { Fields } from "./wire";

export interface Place {
  readonly lesson: string;
  readonly step: number;
  readonly revealed: boolean;
}

const hasSecret = ({ offer }: Reply): boolean => offer.controls.includes("reveal");
// A class knows only numbered steps, so what is revealed at a lead-up stays on the projector.
const isOn = ({ offer }: Reply, step: number): boolean => offer.lesson?.label === `${step + 1}`;

/** Each call gives only the last reply, so that nothing on the way is seen. */
export class Follower {
  #reply: Reply = { shown: [], exit: 0, offer: { controls: [] } };
  #place: Place | undefined;
  readonly #revealed = new Set<number>();
  #queue: Promise<unknown> = Promise.resolve();
  #presses = 0;

  /** While it is, what the server says may be older than the screen. */
  get isPressed(): boolean {
    return this.#presses > 0;
  }

  isAt({ lesson, step, revealed }: Place): boolean {
    const place = this.#place;
    return place?.lesson === lesson && place.step === step && place.revealed === revealed;
  }

  /** The step comes whole, since nobody is at this window to click through it. */
  follow(place: Place): Promise<Reply> {
    return this.#inTurn(async () => {
      await this.#goTo(place);
      while (this.#reply.offer.controls.includes("more")) await this.#ask("forward");
    });
  }

  /** A press or a line at this window. With no way to order the class, it stays on its step. */
  press(verb: Verb, text: string, order?: (fields: Fields) => Promise<void>): Promise<Reply> {
    this.#presses++;
    return this.#inTurn(async () => {
      const [before, place] = [this.#reply, this.#place];
      if (!place) return;
      await this.#ask(verb, text);
      const { here = place.step, steps = [] } = this.#reply.offer.lesson ?? {};
      const isSameStep = isOn(before, place.step) && isOn(this.#reply, place.step);
      if (!order) {
        await this.#goTo(place);
      } else if (isSameStep && hasSecret(before) && !hasSecret(this.#reply)) {
        this.#revealed.add(here);
        this.#place = { ...place, revealed: true };
        await order({ do: "reveal" });
      } else if (here !== place.step && here < steps.length) {
        this.#place = { ...place, step: here, revealed: this.#revealed.has(here) };
        await order({ do: "go", lesson: place.lesson, step: here });
      }
    }).finally(() => this.#presses--);
  }

  async #goTo(place: Place): Promise<void> {
    const isHiddenAgain = !place.revealed && this.#revealed.has(place.step);
    this.#place = place;
    if (this.#reply.offer.lesson?.id !== place.lesson || isHiddenAgain) {
      this.#revealed.clear();
      await this.#ask("open", `present ${asWord(place.lesson)}`);
    }
    if (!isOn(this.#reply, place.step)) await this.#ask("line", `goto ${place.step + 1}`);
    if (place.revealed) this.#revealed.add(place.step);
    if (place.revealed && hasSecret(this.#reply)) await this.#ask("line", "reveal");
  }

  async #ask(verb: Verb, text = ""): Promise<void> {
    this.#reply = await tutor.ask(verb, text);
  }

  #inTurn(work: () => Promise<void>): Promise<Reply> {
    const result = this.#queue.then(work).then(() => this.#reply);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
