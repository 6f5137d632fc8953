// What has been said so far, sorted into cards: one for each step of a lesson, or each command.
import type { Block, Play, Row } from "../reply";

export type Entry =
  | Block
  | { readonly kind: "said"; readonly text: string }
  | { readonly kind: "file"; readonly text: string }
  | ({ readonly kind: "game"; readonly played: boolean } & Play);

export interface Card {
  readonly step: number | undefined;
  readonly opening: readonly Entry[];
  /** All since the learner first did something here. */
  readonly replies: readonly Entry[];
}

/** The blocks before the first step, and then those of each step. */
export function splitAtSteps(blocks: readonly Block[]): [Block[], ...Block[][]] {
  const parts: [Block[], ...Block[][]] = [[]];
  for (const block of blocks) {
    if (block.kind === "step") parts.push([]);
    if (block.kind !== "gap" && block.kind !== "pause") parts.at(-1)?.push(block);
  }
  return parts;
}

export function lastGame(card: Card): Extract<Entry, { kind: "game" }> | undefined {
  return [...card.opening, ...card.replies].filter((entry) => entry.kind === "game").at(-1);
}

function replacing(card: Card, old: Entry, entry: Entry): Card {
  const swap = (entries: readonly Entry[]): Entry[] =>
    entries.map((each) => (each === old ? entry : each));
  return { ...card, opening: swap(card.opening), replies: swap(card.replies) };
}

/** Rows join the card's last game, in place of any that were undone, unless they begin a new one. */
export function adding(
  card: Card,
  part: "opening" | "replies",
  entry: Entry,
  isSameGame = false,
): Card {
  if (entry.kind === "step") return { ...card, step: entry.step };
  if (entry.kind !== "play") return { ...card, [part]: [...card[part], entry] };
  const game = lastGame(card);
  const first = entry.rows[0]?.number ?? 0;
  const goesOn = game && (first > 0 || isSameGame);
  if (!goesOn)
    return { ...card, [part]: [...card[part], { ...entry, kind: "game", played: false }] };
  const rows = [...game.rows.filter(({ number }) => number < first), ...entry.rows];
  return replacing(card, game, { ...game, watch: entry.watch, rows });
}

/** Marks the card's last game as one that is being played, and brings it up to this board. */
export function playing(card: Card, watch: readonly string[], now: Row): Card {
  const game = lastGame(card);
  const before = game?.rows.filter(({ number }) => number < now.number) ?? [];
  const entry: Entry = { kind: "game", played: true, watch, rows: [...before, now] };
  return game ? replacing(card, game, entry) : { ...card, opening: [...card.opening, entry] };
}

export function cardOf(entries: readonly Entry[]): Card {
  const empty: Card = { step: undefined, opening: [], replies: [] };
  return entries.reduce((card, entry) => adding(card, "opening", entry), empty);
}
