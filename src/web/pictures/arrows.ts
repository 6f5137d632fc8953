import type { TargetedKeyboardEvent } from "preact";

/** Moves the focus among a picture's buttons, which have a `data-index` each, stepping over gaps. */
export function followArrow(
  event: TargetedKeyboardEvent<HTMLElement>,
  columns: number,
  count: number,
): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const from = event.target instanceof HTMLElement ? event.target.dataset.index : undefined;
  if (step === undefined || from === undefined) return;
  event.preventDefault();
  for (let next = Number(from) + step; next >= 0 && next < count; next += step) {
    const button = event.currentTarget.querySelector<HTMLElement>(`[data-index="${next}"]`);
    button?.focus();
    if (button) return;
  }
}
