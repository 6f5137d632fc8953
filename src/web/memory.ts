// What a tab remembers through a reload. Storage may be refused, and then it remembers nothing.
import { createContext } from "preact";

type Store = "sessionStorage" | "localStorage";

export function recall(key: string, store: Store = "sessionStorage"): unknown {
  try {
    return JSON.parse(window[store].getItem(`oddly ${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined forgets it. */
export function keep(key: string, value: unknown, store: Store = "sessionStorage"): void {
  try {
    if (value === undefined) window[store].removeItem(`oddly ${key}`);
    else window[store].setItem(`oddly ${key}`, JSON.stringify(value));
  } catch {
    // The tutor reports storage that is refused.
  }
}

/** Says who is typing, and where, so that an unsent line comes back to them there alone. */
export const DraftPlace = createContext("");
