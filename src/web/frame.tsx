// What stands round every screen, on a disk or in a class.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "./platform/tutor";
import { tutor, useStatus } from "./tutor";

export function Brand({ href }: { href?: string }): JSX.Element {
  return (
    <a class="brand" href={href}>
      <span class="dots" aria-hidden="true">
        <span class="pair" />
        <span class="pair single" />
      </span>
      <span>oddly</span>
    </a>
  );
}

/** `children` are drawn once the tutor is over this seat's files, and no others. */
export function Seated({
  seat,
  children,
}: {
  seat: Seat;
  children: ComponentChildren;
}): JSX.Element {
  const { trouble } = useStatus();
  const wanted = JSON.stringify(seat);
  const [seated, setSeated] = useState<string>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    tutor.enter(seat).then(
      () => setSeated(wanted),
      (halt: unknown) => setFailure((halt as Error).message),
    );
  }, [wanted]);
  return (
    <>
      {trouble !== null && (
        <p class="trouble" role="alert">
          {trouble}{" "}
          <button type="button" onClick={() => void tutor.downloadWork()}>
            Download my work
          </button>
        </p>
      )}
      {failure !== undefined && (
        <p class="trouble" role="alert">
          {failure}
        </p>
      )}
      {seated === wanted && children}
    </>
  );
}
