// What the teacher's view and the projector both draw.
import type { JSX } from "preact";
import { Blocks } from "../pictures/block";
import { Prose } from "../pictures/text";
import type { Invitation, Stage } from "./protocol";
import type { Refusal } from "./wire";

export function pupilCount(count: number): string {
  return count === 1 ? "1 pupil" : `${count} pupils`;
}

export function HowToJoin({ join }: { join: Invitation }): JSX.Element {
  return (
    <div class="how-to-join">
      <img src={join.qr} alt="The QR code for joining" />
      <p>
        Scan this, or go to
        <b class="address">{join.address.replace(/^http:\/\/|\/$/g, "")}</b>
        and type the code
        <b class="code">{join.code}</b>
      </p>
    </div>
  );
}

export function Charts({ charts }: { charts: Stage["charts"] }): JSX.Element | null {
  return charts.length === 0 ? null : (
    <div class="charts">
      {charts.map((chart) => (
        <div class="flow">
          <Blocks blocks={chart} />
        </div>
      ))}
    </div>
  );
}

export function Spotlight({ shown }: { shown: Stage["shown"] }): JSX.Element | null {
  return (
    shown && (
      <blockquote class="spotlight">
        <small>
          <bdi>{shown.name ?? "Someone in this class"}</bdi> wrote
        </small>
        <p>{shown.text}</p>
      </blockquote>
    )
  );
}

/** For a window that has heard nothing yet, or has the wrong key. */
export function Shut({ trouble, fix }: { trouble: Refusal | undefined; fix: string }): JSX.Element {
  return (
    <main>
      {trouble && (
        <section class="card door">
          <h1>This does not open</h1>
          <p>
            <Prose text={trouble.isPassing ? "The class cannot be reached. Trying again…" : fix} />
          </p>
        </section>
      )}
    </main>
  );
}
