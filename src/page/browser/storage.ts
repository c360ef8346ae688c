import { useEffect, useState } from "preact/hooks";
import type { PageData } from "../data.js";
import { firstProgress, type Progress, parseProgress, withNewDay } from "./progress.js";

/** A browser may refuse storage, or have no room. The game then lasts as long as its tab. */
function ifAllowed<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The player's progress, which survives a reload and is shared by the page's tabs. */
export function useProgress(data: PageData): [Progress, (next: Progress) => void] {
  const key = `hangman-arena:${data.id}`;
  const load = (): Progress | undefined =>
    parseProgress(data, ifAllowed((storage) => storage.getItem(key)) ?? "");
  const save = (next: Progress): Progress => {
    ifAllowed((storage) => storage.setItem(key, JSON.stringify(next)));
    return next;
  };
  const forToday = (old: Progress): Progress => withNewDay(data, old);
  const [progress, setProgress] = useState(() => save(forToday(load() ?? firstProgress(data))));

  useEffect(() => {
    addEventListener("storage", (event) => {
      if (event.key === key) setProgress((old) => load() ?? old);
    });
    addEventListener("focus", () => setProgress(forToday));
  }, []);
  return [progress, (next) => setProgress(save(next))];
}
