// The proof editor: the lines so far and the next, beside the goal and what is known.
import type { ComponentChildren, JSX } from "preact";
import { Film } from "../pictures/film";
import { classes, Maths, Prose } from "../pictures/text";
import type { ProofOffer } from "../reply";
import { Entry } from "./entry";

export interface ProofProps {
  readonly proof: ProofOffer;
  readonly send: (line: string) => Promise<boolean>;
  /** The reply to the last line. */
  readonly children: ComponentChildren;
}

export function ProofEditor({ proof, send, children }: ProofProps): JSX.Element {
  return (
    <div class="proof">
      <ol class="sheet" aria-label="The proof so far">
        {proof.lines.map(({ text, depth, heading }) => (
          <li class={classes(heading && "heading")} style={{ "--depth": depth }}>
            <Maths text={text} />
          </li>
        ))}
      </ol>
      {!proof.finished && (
        <p class="asked">
          <Prose text={proof.asked} />
        </p>
      )}
      <div class="bearings">
        {proof.goal !== null && (
          <div class="goal">
            <h3>Goal</h3>
            <Maths text={proof.goal} />
          </div>
        )}
        {proof.known.length > 0 && (
          <div>
            <h3>You know</h3>
            <ul>
              {proof.known.map((fact) => (
                <li>
                  <Maths text={fact} />
                </li>
              ))}
            </ul>
          </div>
        )}
        {proof.example && (
          <div class="example">
            <h3>One move, for example</h3>
            <Film play={proof.example} />
          </div>
        )}
      </div>
      <div class="writing">
        {!proof.finished && (
          <Entry
            key={`${proof.lines.length} ${proof.around_gaps.join("_")}`}
            label="Your next line"
            button="Check"
            around={proof.around_gaps}
            isMaths
            wantsFocus
            send={send}
          />
        )}
        {children}
      </div>
    </div>
  );
}
