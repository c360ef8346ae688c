import { Logbook } from "../engine/logbook.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { EntriesListener, Outcome, Reply } from "./runner.js";

const READ_EVERY_MS = 100;
const spares: Logbook[] = [];

/** Has a task played into a logbook, and collects its games however it ends. */
export async function withLogbook(
  task: Task,
  rules: Rules,
  onEntries: EntriesListener,
  play: (logbook: Logbook) => Promise<Outcome>,
): Promise<Reply> {
  const logbook = Logbook.for(task, rules, spares.pop());
  let told = 0;
  function tell(): void {
    const entries = logbook.entries(told);
    told += entries.length;
    if (entries.length > 0) onEntries(entries);
  }
  const reading = task.width > 1 ? setInterval(tell, READ_EVERY_MS).unref() : undefined;
  const outcome = await play(logbook).finally(() => clearInterval(reading));
  // After any other ending, a lane may yet write in it.
  if ("rest" in outcome) spares.push(logbook);
  return { ...outcome, entries: logbook.entries(told) };
}
