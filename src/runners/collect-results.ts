import { ResultBuffer } from "../engine/result-buffer.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { FinishedTask, ResultsListener, TaskEnding } from "./runner.js";

const READ_EVERY_MS = 100;
const spares: ResultBuffer[] = [];

/** Has a task played into a result buffer, and collects its games however it ends. */
export async function collectResults(
  task: Task,
  rules: Rules,
  onResults: ResultsListener,
  play: (buffer: ResultBuffer) => Promise<TaskEnding>,
): Promise<FinishedTask> {
  const buffer = ResultBuffer.for(task, rules, spares.pop());
  const reading = setInterval(() => onResults(buffer.read()), READ_EVERY_MS).unref();
  const ending = await play(buffer).finally(() => clearInterval(reading));
  // After any other ending, a game that was under way may still write to it.
  if ("rest" in ending) spares.push(buffer);
  return { ...ending, results: buffer.read() };
}
