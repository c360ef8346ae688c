import { ResultBuffer } from "../engine/result-buffer.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { EntriesListener, Outcome, Reply } from "./runner.js";

const READ_EVERY_MS = 100;
const spares: ResultBuffer[] = [];

/** Has a task played into a result buffer, and collects its games however it ends. */
export async function collectResults(
  task: Task,
  rules: Rules,
  onEntries: EntriesListener,
  play: (resultBuffer: ResultBuffer) => Promise<Outcome>,
): Promise<Reply> {
  const resultBuffer = ResultBuffer.for(task, rules, spares.pop());
  let told = 0;
  function tell(): void {
    const entries = resultBuffer.entries(told);
    told += entries.length;
    if (entries.length > 0) onEntries(entries);
  }
  const reading = task.concurrency > 1 ? setInterval(tell, READ_EVERY_MS).unref() : undefined;
  const outcome = await play(resultBuffer).finally(() => clearInterval(reading));
  // After any other ending, a game slot may yet write in it.
  if ("rest" in outcome) spares.push(resultBuffer);
  return { ...outcome, entries: resultBuffer.entries(told) };
}
