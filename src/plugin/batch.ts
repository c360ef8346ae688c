import { setImmediate } from "node:timers/promises";
import { endsPlay } from "../game/ending.js";

interface WaitingRequest<Request> {
  readonly request: Request;
  resolve(guess: string): void;
  reject(thrown: unknown): void;
}

type AskAll<Request> = (requests: Request[]) => readonly string[] | PromiseLike<readonly string[]>;

/** A batch that fails is asked again in halves, until the request that fails is found. */
async function answer<Request>(
  batch: WaitingRequest<Request>[],
  askAll: AskAll<Request>,
  onSplit: () => void,
): Promise<void> {
  try {
    const guesses = await askAll(batch.map(({ request }) => request));
    if (!Array.isArray(guesses) || guesses.length !== batch.length)
      throw new Error("guessBatch must return an array with one guess for each view.");
    for (const [at, { resolve }] of batch.entries()) resolve(guesses[at]);
  } catch (thrown) {
    if (batch.length === 1 || endsPlay(thrown)) {
      for (const { reject } of batch) reject(thrown);
    } else {
      onSplit();
      await answer(batch.slice(0, batch.length >> 1), askAll, onSplit);
      await answer(batch.slice(batch.length >> 1), askAll, onSplit);
    }
  }
}

/** Collects the requests that are waiting at the same time, and passes them to `askAll`. */
export function batched<Request>(
  askAll: AskAll<Request>,
  player: { count(name: string, amount: number): void },
): (request: Request) => Promise<string> {
  const waiting: WaitingRequest<Request>[] = [];
  let lastBatch = Promise.resolve();
  async function askWaiting(): Promise<void> {
    // Lets every game that has just been answered make its next request.
    await setImmediate();
    await answer(waiting.splice(0), askAll, () =>
      player.count("batches that failed and were split", 1),
    );
  }
  return (request) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ request, resolve, reject }) === 1) lastBatch = lastBatch.then(askWaiting);
    });
}
