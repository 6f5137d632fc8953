import { useEffect } from "preact/hooks";

/** Names the tab, and so the entry that Back lists. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === "" ? "oddly" : `${title} · oddly`;
  }, [title]);
}
